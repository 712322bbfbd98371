//! The API's messages as a scenario sees them. All of it comes from the descriptors, so a new
//! command, output or event needs no code here.

use std::sync::LazyLock;

use defilade_proto::v1::NameTable;
use prost_reflect::{
    DescriptorPool, EnumDescriptor, EnumValueDescriptor, FieldDescriptor, Kind, MessageDescriptor,
};

/// The fields whose numbers stand for names. For `bytes`, the numbers are those of the set bits.
const NAMED_FIELDS: [(&str, NameTable); 15] = [
    ("reviver", NameTable::Actors),
    ("actor", NameTable::Actors),
    ("handle", NameTable::Actors),
    ("target", NameTable::Actors),
    ("holder", NameTable::Actors),
    ("node", NameTable::Nodes),
    ("permitted", NameTable::Actions),
    ("tags", NameTable::Tags),
    ("equipped", NameTable::Weapons),
    ("weapon", NameTable::Weapons),
    ("previous", NameTable::Weapons),
    ("movement_mode", NameTable::Labels),
    ("tag", NameTable::Labels),
    ("pickup", NameTable::Pickups),
    ("prompt", NameTable::Pickups),
];

/// The enums that a tuning can add values to.
const OPEN_ENUMS: [(&str, NameTable); 2] =
    [("State", NameTable::States), ("Overlay", NameTable::Overlays)];

/// The components of a vector, in order.
pub(crate) const AXES: [&str; 3] = ["x", "y", "z"];

static POOL: LazyLock<DescriptorPool> = LazyLock::new(|| {
    DescriptorPool::decode(defilade_proto::DESCRIPTORS).expect("the build made the descriptors")
});

/// The type that a field has in a file and in the JSON output.
#[derive(Clone, Debug)]
pub(crate) enum Type {
    Switch,
    Number,
    Text,
    Vector,
    Enum(EnumDescriptor),
    /// A number on the wire, and its name here.
    Name(NameTable),
    List(Box<Type>),
    Message(MessageDescriptor),
}

impl Type {
    pub(crate) fn of(field: &FieldDescriptor) -> Self {
        let item = match (field.kind(), name_table(field)) {
            (_, Some(table)) => Self::Name(table),
            (Kind::Bool, _) => Self::Switch,
            (Kind::String, _) => Self::Text,
            (Kind::Enum(values), _) => Self::Enum(values),
            (Kind::Message(message), _) if is_vector(&message) => Self::Vector,
            (Kind::Message(message), _) => Self::Message(message),
            _ => Self::Number,
        };
        if field.is_list() || field.kind() == Kind::Bytes { Self::List(item.into()) } else { item }
    }

    /// The type in words, for an error.
    pub(crate) fn describe(&self) -> &'static str {
        match self {
            Self::Switch => "true or false",
            Self::Number => "a number",
            Self::Text => "text",
            Self::Vector => "a vector",
            Self::Enum(_) | Self::Name(_) => "a name",
            Self::List(_) => "a list",
            Self::Message(_) => "a group of fields",
        }
    }
}

/// The message of `defilade.v1` that has this name.
pub(crate) fn descriptor(name: &str) -> MessageDescriptor {
    POOL.get_message_by_name(&format!("defilade.v1.{name}")).expect("a message of the API")
}

pub(crate) fn is_vector(message: &MessageDescriptor) -> bool {
    message.name() == "Vec3"
}

/// The table that names the numbers in a field.
pub(crate) fn name_table(field: &FieldDescriptor) -> Option<NameTable> {
    let numbered = matches!(field.kind(), Kind::Uint32 | Kind::Bytes);
    look_up(&NAMED_FIELDS, field.name()).filter(|_| numbered)
}

/// The table that names the values that a tuning added to an enum.
pub(crate) fn added_values(values: &EnumDescriptor) -> Option<NameTable> {
    look_up(&OPEN_ENUMS, values.name())
}

pub(crate) fn look_up(tables: &[(&str, NameTable)], name: &str) -> Option<NameTable> {
    tables.iter().find(|(key, _)| *key == name).map(|&(_, table)| table)
}

/// `COVER_PHASE_SLIDING` as `sliding`, and any unspecified value as `none`.
pub(crate) fn word(value: &EnumValueDescriptor) -> String {
    if value.number() == 0 {
        return "none".to_owned();
    }
    let unspecified = value.parent_enum().default_value();
    let prefix = unspecified.name().trim_end_matches("UNSPECIFIED");
    value.name().strip_prefix(prefix).unwrap_or(value.name()).to_ascii_lowercase()
}

/// Each kind of event, with the message that holds its further fields.
pub(crate) fn event_kinds() -> Vec<(String, MessageDescriptor)> {
    let event = descriptor("Event");
    let kinds = event.fields().filter(|field| field.containing_oneof().is_some());
    kinds
        .filter_map(|kind| Some((kind.name().to_owned(), kind.kind().as_message()?.clone())))
        .collect()
}

/// The fields of a message, less the members of its `kind`, which an event shows flat.
pub(crate) fn own_fields(message: &MessageDescriptor) -> impl Iterator<Item = FieldDescriptor> {
    let is_event = message.name() == "Event";
    message.fields().filter(move |field| !(is_event && field.containing_oneof().is_some()))
}
