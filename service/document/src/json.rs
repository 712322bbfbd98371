//! Reads JSON.
//!
//! serde_json does not say where a value was. But a [`RawValue`] is a slice of the input, so its
//! address gives its line. Each list or map is therefore parsed into the raw values of its children.

use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::node::Path;
use crate::raw::{RawContent, RawNode, check_depth};
use crate::text::Lines;
use crate::{Error, Node};

/// A text that is known to have the syntax of JSON.
pub(crate) struct Json<'a> {
    text: &'a str,
    root: &'a RawValue,
}

impl<'a> Json<'a> {
    pub(crate) fn check_syntax(text: &'a str) -> Result<Self, Error> {
        let root = serde_json::from_str(text).map_err(|error| to_error(&error, 1))?;
        Ok(Self { text, root })
    }

    /// Builds the tree. Returns `None` if the document is only a null.
    pub(crate) fn parse(&self) -> Result<Option<Node>, Error> {
        let root = self.read(self.root, &Lines::new(self.text), 0)?;
        Ok(Some(root.expand(Arc::new(Path::Root))?).filter(|root| !root.is_null()))
    }

    fn read(&self, value: &RawValue, lines: &Lines, depth: usize) -> Result<Rc<RawNode>, Error> {
        let source = value.get();
        let line = lines.number_at(source.as_ptr().addr() - self.text.as_ptr().addr());
        check_depth(depth, line)?;
        let located = |error| to_error(&error, line);
        let read_all = |children: Vec<&RawValue>| -> Result<Vec<_>, Error> {
            children.into_iter().map(|child| self.read(child, lines, depth + 1)).collect()
        };
        let shape = match source.as_bytes().first() {
            Some(b'{') => {
                let mut parser = serde_json::Deserializer::from_str(source);
                RawContent::Map(read_all(parser.deserialize_map(KeysAndValues).map_err(located)?)?)
            }
            Some(b'[') => {
                RawContent::List(read_all(serde_json::from_str(source).map_err(located)?)?)
            }
            Some(b'"') => {
                let text: String = serde_json::from_str(source).map_err(located)?;
                RawContent::Scalar { text: text.into(), quoted: true }
            }
            // A number, a boolean or null stays text until a reader asks for a type, as in YAML.
            _ => RawContent::Scalar { text: source.into(), quoted: false },
        };
        Ok(Rc::new(RawNode::new(line, shape)))
    }
}

/// Converts an error from parsing a part of the document that starts on `first_line`.
fn to_error(error: &serde_json::Error, first_line: usize) -> Error {
    let (message, place) =
        (error.to_string(), format!(" at line {} column {}", error.line(), error.column()));
    let line = first_line + error.line().saturating_sub(1);
    Error::at_line(line, message.strip_suffix(&place).unwrap_or(&message))
}

/// Collects a map's keys and values alternately. A map type would hide a duplicate key.
struct KeysAndValues;

impl<'de> Visitor<'de> for KeysAndValues {
    type Value = Vec<&'de RawValue>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut children = Vec::new();
        while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            children.extend([key, value]);
        }
        Ok(children)
    }
}
