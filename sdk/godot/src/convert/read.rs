//! From dictionaries to messages. An error names the key and what is wrong with it.

use defilade_document::{same_name, unknown_name};
use defilade_proto::reflect;
use godot::global::type_string;
use godot::prelude::*;
use prost::Message;
use prost_reflect::{DynamicMessage, EnumDescriptor, FieldDescriptor, Kind, ReflectMessage, Value};

/// The message of `defilade.v1` that has this name.
pub(crate) fn read<M: Message + Default>(name: &str, fields: &AnyDictionary) -> Result<M, String> {
    merge(name, &M::default(), fields)
}

/// `base`, with the fields that the dictionary names in place of its own. A `null` clears one.
pub(crate) fn merge<M: Message + Default>(
    name: &str,
    base: &M,
    fields: &AnyDictionary,
) -> Result<M, String> {
    let mut message = reflect::reflected(name, base);
    set_fields(&mut message, fields, "")?;
    Ok(reflect::typed(&message))
}

fn set_fields(
    message: &mut DynamicMessage,
    fields: &AnyDictionary,
    path: &str,
) -> Result<(), String> {
    let kind = message.descriptor();
    for (key, given) in fields.iter_shared() {
        let key = key.to_string();
        let Some(field) = kind.get_field_by_name(&key) else {
            let known: Vec<_> = kind.fields().collect();
            let noun = if kind.name() == "Command" { "command" } else { "key" };
            let cause = unknown_name(noun, &key, known.iter().map(FieldDescriptor::name));
            return Err(if path.is_empty() { cause } else { format!("{path}: {cause}") });
        };
        let rivals =
            field.containing_oneof().into_iter().flat_map(|it| it.fields().collect::<Vec<_>>());
        let is_given = |it: &FieldDescriptor| fields.get(it.name()).is_some_and(|it| !it.is_nil());
        let rivals: Vec<_> = rivals.filter(is_given).collect();
        let path = if path.is_empty() { key } else { format!("{path}.{key}") };
        if let [one, other, ..] = &rivals[..] {
            return Err(format!(
                "{path}: give only one of `{}` and `{}`",
                one.name(),
                other.name()
            ));
        }
        if given.is_nil() {
            message.clear_field(&field);
            continue;
        }
        let value = match field.is_list() {
            true => Value::List(list(&given, &field, &path)?),
            false => item(&given, &field, &path)?,
        };
        message.set_field(&field, value);
    }
    Ok(())
}

fn list(given: &Variant, field: &FieldDescriptor, path: &str) -> Result<Vec<Value>, String> {
    // This takes packed and typed arrays too.
    let items: AnyArray = given.try_to_relaxed().map_err(|_| expected("an Array", given, path))?;
    let items = items.iter_shared().enumerate();
    items.map(|(index, it)| item(&it, field, &format!("{path}[{index}]"))).collect()
}

fn item(given: &Variant, field: &FieldDescriptor, path: &str) -> Result<Value, String> {
    let is_text = [VariantType::STRING, VariantType::STRING_NAME].contains(&given.get_type());
    let whole = given.try_to::<i64>().ok();
    let number = given.try_to::<f64>().ok().or(whole.map(|whole| whole as f64));
    let (value, wanted) = match field.kind() {
        Kind::Message(kind) if reflect::is_vector(&kind) => {
            let wire = given.try_to::<Vector3>().ok().and_then(super::wire);
            (wire.map(|it| Value::Message(reflect::reflected("Vec3", &it))), "a Vector3")
        }
        Kind::Message(kind) => {
            let fields = given.try_to().map_err(|_| expected("a Dictionary", given, path))?;
            let mut message = DynamicMessage::new(kind);
            set_fields(&mut message, &fields, path)?;
            return Ok(Value::Message(message));
        }
        Kind::Enum(values) if is_text => return enum_number(&given.to_string(), &values, path),
        Kind::Enum(_) => (None, "a String"),
        Kind::String => (is_text.then(|| Value::String(given.to_string())), "a String"),
        Kind::Bool => (given.try_to().ok().map(Value::Bool), "a bool"),
        Kind::Double => (number.map(Value::F64), "a number"),
        Kind::Float => (number.map(|it| Value::F32(it as f32)), "a number"),
        Kind::Uint64 | Kind::Fixed64 => (whole.map(|it| Value::U64(it.cast_unsigned())), "an int"),
        Kind::Int64 | Kind::Sint64 | Kind::Sfixed64 => (whole.map(Value::I64), "an int"),
        Kind::Uint32 | Kind::Fixed32 => {
            (given.try_to().ok().map(Value::U32), "an int from 0 to 4294967295")
        }
        Kind::Int32 | Kind::Sint32 | Kind::Sfixed32 => {
            (given.try_to().ok().map(Value::I32), "an int of 32 bits")
        }
        Kind::Bytes => {
            let bytes = given.try_to::<PackedByteArray>().ok();
            (bytes.map(|it| Value::Bytes(it.to_vec().into())), "a PackedByteArray")
        }
    };
    value.ok_or_else(|| expected(wanted, given, path))
}

fn enum_number(word: &str, values: &EnumDescriptor, path: &str) -> Result<Value, String> {
    let known: Vec<_> =
        values.values().skip(1).map(|it| (reflect::word(&it), it.number())).collect();
    let found = known.iter().find(|(name, _)| same_name(name, word));
    let unknown = || unknown_name("value", word, known.iter().map(|(name, _)| name.as_str()));
    found
        .map(|&(_, number)| Value::EnumNumber(number))
        .ok_or_else(|| format!("{path}: {}", unknown()))
}

fn expected(wanted: &str, given: &Variant, path: &str) -> String {
    format!("{path}: expected {wanted}, found {}", type_string(given.get_type().ord().into()))
}
