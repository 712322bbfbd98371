//! From a file's nodes to the API's messages, by reflection.

use std::path::Path;

use defilade_document::{Entry, Error, Node};
use defilade_proto::reflect;
use prost::Message;
use prost_reflect::{
    DynamicMessage, EnumDescriptor, FieldDescriptor, Kind, MessageDescriptor, ReflectMessage, Value,
};

use super::schema::AXES;
use super::vocabulary::Vocabulary;
use crate::meshes::MeshFiles;

/// The fields that say whom or what a message is about. A file must give them wherever a message
/// has them.
pub(super) const REQUIRED: [&str; 3] = ["actor", "id", "path"];

/// The fields of `Spawn` that are opt-in for an engine, and that a scenario may check at any time.
pub(super) const ON_IN_A_SCENARIO: [&str; 2] = ["cover_target", "cosmetics"];

/// Reads the messages of one scenario, in the order in which they are played.
pub(crate) struct Reader<'a> {
    /// Where the paths of meshes start.
    pub(super) folder: &'a Path,
    pub(crate) known: Vocabulary,
    pub(crate) meshes: MeshFiles,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(folder: &'a Path) -> Self {
        Self { folder, known: Vocabulary::default(), meshes: MeshFiles::default() }
    }

    /// Reads a node as the message of `defilade.v1` that has this name.
    pub(crate) fn read<M: Message + Default>(
        &mut self,
        node: &Node,
        name: &str,
    ) -> Result<M, Error> {
        Ok(reflect::typed(&self.message(node, reflect::descriptor(name))?))
    }

    /// Sets the field that an entry names. No other of its `oneof` may be set.
    pub(crate) fn set(
        &mut self,
        message: &mut DynamicMessage,
        field: &FieldDescriptor,
        entry: &Entry,
    ) -> Result<(), Error> {
        let oneof = field.containing_oneof();
        let alternative =
            oneof.and_then(|oneof| oneof.fields().find(|other| message.has_field(other)));
        if let Some(alternative) = alternative {
            let (first, second) = (alternative.name(), field.name());
            return Err(entry.error(format!("give `{first}` or `{second}`, not both")));
        }
        message.set_field(field, self.field(entry.value(), field)?);
        Ok(())
    }

    fn message(&mut self, node: &Node, kind: MessageDescriptor) -> Result<DynamicMessage, Error> {
        let fields: Vec<_> = kind.fields().collect();
        let mut message = DynamicMessage::new(kind);
        if reflect::is_vector(&message.descriptor()) {
            for (axis, number) in AXES.into_iter().zip(vector(node)?) {
                message.set_field_by_name(axis, Value::F64(number));
            }
        } else if message.descriptor().name() == "Tuning" {
            self.known.retune(node)?;
            message.set_field_by_name("text", Value::String(node.to_json().to_string()));
        } else if let ([only], false) = (fields.as_slice(), node.is_map()) {
            message.set_field(only, self.field(node, only)?);
        } else {
            if message.descriptor().name() == "Spawn" {
                for name in ON_IN_A_SCENARIO {
                    message.set_field_by_name(name, Value::Bool(true));
                }
            }
            for entry in node.as_map()? {
                let field = fields.iter().find(|field| key(field) == entry.key());
                let field = field.ok_or_else(|| entry.unknown_key(fields.iter().map(key)))?;
                self.set(&mut message, field, entry)?;
            }
            let plain = fields.iter().filter(|field| field.containing_oneof().is_none());
            for key in plain.map(key).filter(|key| REQUIRED.contains(key)) {
                node.require(key)?;
            }
        }
        Ok(message)
    }

    fn field(&mut self, node: &Node, field: &FieldDescriptor) -> Result<Value, Error> {
        if !field.is_list() {
            return self.item(node, field);
        }
        let items = node.as_list()?.iter().map(|item| self.item(item, field));
        items.collect::<Result<_, _>>().map(Value::List)
    }

    fn item(&mut self, node: &Node, field: &FieldDescriptor) -> Result<Value, Error> {
        Ok(match field.kind() {
            Kind::Message(kind) => Value::Message(self.message(node, kind)?),
            Kind::Enum(values) => Value::EnumNumber(enum_number(node, &values)?),
            Kind::String if is_mesh_hash(field) => Value::String(self.load_mesh(node)?),
            Kind::String => {
                self.known.check_text(node, field.parent_message().name(), field.name())?;
                Value::String(node.as_str()?.to_owned())
            }
            Kind::Bool => Value::Bool(node.as_bool()?),
            Kind::Double => Value::F64(node.as_f64()?),
            Kind::Float => Value::F32(node.as_f64()? as f32),
            Kind::Uint64 | Kind::Fixed64 => Value::U64(node.as_u64()?),
            Kind::Uint32 | Kind::Fixed32 => Value::U32(narrow(node, node.as_u64()?)?),
            Kind::Int64 | Kind::Sint64 | Kind::Sfixed64 => Value::I64(node.as_i64()?),
            Kind::Int32 | Kind::Sint32 | Kind::Sfixed32 => {
                Value::I32(narrow(node, node.as_i64()?)?)
            }
            Kind::Bytes => {
                let bytes =
                    node.as_list()?.iter().map(|byte| narrow::<_, u8>(byte, byte.as_i64()?));
                Value::Bytes(bytes.collect::<Result<Vec<_>, _>>()?.into())
            }
        })
    }

    pub(super) fn load_mesh(&mut self, node: &Node) -> Result<String, Error> {
        let path = self.folder.join(node.as_str()?);
        self.meshes.load(&path).map_err(|error| node.error(format!("{error:#}")))
    }
}

pub(crate) fn vector(node: &Node) -> Result<[f64; 3], Error> {
    match node.as_list() {
        Ok([x, y, z]) => Ok([x.as_f64()?, y.as_f64()?, z.as_f64()?]),
        _ => Err(node.error("expected a vector: three numbers, as in [1, 0, 0]")),
    }
}

fn enum_number(node: &Node, values: &EnumDescriptor) -> Result<i32, Error> {
    let values: Vec<_> = values.values().filter(|value| value.number() != 0).collect();
    let words: Vec<_> = values.iter().map(reflect::word).collect();
    let index = node.one_of(&words.iter().map(String::as_str).collect::<Vec<_>>())?;
    Ok(values[index].number())
}

/// The key that a file has for a field.
pub(super) fn key(field: &FieldDescriptor) -> &str {
    if is_mesh_hash(field) { "path" } else { field.name() }
}

pub(super) fn is_mesh_hash(field: &FieldDescriptor) -> bool {
    field.full_name() == "defilade.v1.Mesh.hash"
}

fn narrow<Wide, Narrow: TryFrom<Wide>>(node: &Node, number: Wide) -> Result<Narrow, Error> {
    number.try_into().map_err(|_| node.error("the number is out of range"))
}
