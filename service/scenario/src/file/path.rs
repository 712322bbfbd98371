//! Dotted paths into an output or an event, such as `cover.normal.x`.

use defilade_document::unknown_name;
use defilade_proto::reflect;
use prost_reflect::MessageDescriptor;
use serde_json::Value;

use super::schema::{AXES, Type};

/// A path that is known to exist.
#[derive(Clone, Debug)]
pub(crate) struct Path(Vec<Segment>);

#[derive(Clone, Debug)]
enum Segment {
    Field(String),
    Index(usize),
}

impl Path {
    /// Follows `text` from the fields of `messages`, and gives the type at its end.
    pub(crate) fn resolve(
        text: &str,
        messages: &[MessageDescriptor],
    ) -> Result<(Self, Type), String> {
        let mut keys = text.split('.');
        let (first, mut reached) = field(keys.next().unwrap_or_default(), messages)?;
        let mut segments = vec![first];
        for key in keys {
            let (segment, inner) = descend(key, reached)?;
            segments.push(segment);
            reached = inner;
        }
        Ok((Self(segments), reached))
    }

    /// The value at the path; null past the end of a list.
    pub(crate) fn pick<'a>(&self, root: &'a Value) -> &'a Value {
        self.0.iter().fold(root, |value, segment| match segment {
            Segment::Field(name) => &value[name],
            Segment::Index(index) => &value[index],
        })
    }

    /// The name of the outermost field.
    pub(crate) fn head(&self) -> &str {
        match self.0.first() {
            Some(Segment::Field(name)) => name,
            _ => "",
        }
    }
}

fn descend(key: &str, outer: Type) -> Result<(Segment, Type), String> {
    match outer {
        Type::Message(message) => field(key, &[message]),
        Type::Vector => match AXES.iter().position(|axis| *axis == key) {
            Some(index) => Ok((Segment::Index(index), Type::Number)),
            None => Err(unknown_name("axis", key, AXES)),
        },
        Type::List(item) => match key.parse() {
            Ok(index) => Ok((Segment::Index(index), *item)),
            Err(_) => Err(format!("a list has no `{key}`; pick an item by its number, from 0")),
        },
        plain => Err(format!("{} has no `{key}`", plain.describe())),
    }
}

fn field(key: &str, messages: &[MessageDescriptor]) -> Result<(Segment, Type), String> {
    let fields: Vec<_> = messages.iter().flat_map(reflect::own_fields).collect();
    match fields.iter().find(|field| field.name() == key) {
        Some(field) => Ok((Segment::Field(key.to_owned()), Type::of(field))),
        None => Err(unknown_name("field", key, fields.iter().map(|field| field.name()))),
    }
}
