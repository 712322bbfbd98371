//! The types that the API's fields have in a scenario.

use defilade_proto::reflect::{is_vector, name_table};
use defilade_proto::v1::NameTable;
use prost_reflect::{EnumDescriptor, FieldDescriptor, Kind, MessageDescriptor};

/// The components of a vector, in order.
pub(crate) const AXES: [&str; 3] = ["x", "y", "z"];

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
