//! From the API's messages to a file's text: the way back from [`super::message`].

use defilade_document::escape;
use defilade_proto::reflect;
use defilade_proto::v1::Level;
use prost::Message;
use prost_reflect::{DynamicMessage, FieldDescriptor, Kind, ReflectMessage, Value as Wire};
use serde_json::{Map, Value};

use super::json;
use super::message::{ON_IN_A_SCENARIO, REQUIRED, is_mesh_hash, key};

/// A line is broken up if it would be longer, where that helps.
const WIDTH: usize = 100;

/// The message of `defilade.v1` that has this name, as a scenario gives it. `path_of` turns a
/// mesh's hash into its path.
pub(crate) fn value(
    name: &str,
    typed: &impl Message,
    path_of: &mut dyn FnMut(&str) -> String,
) -> Value {
    message(&reflect::reflected(name, typed), path_of)
}

fn message(message: &DynamicMessage, path_of: &mut dyn FnMut(&str) -> String) -> Value {
    let kind = message.descriptor();
    let mut read = |field: &FieldDescriptor| item(&message.get_field(field), field, path_of);
    let fields: Vec<_> = kind.fields().collect();
    if reflect::is_vector(&kind) {
        return fields.iter().map(read).collect();
    }
    if let [only] = fields.as_slice()
        && (only.is_list() || only.kind() == Kind::String)
    {
        return match (kind.name(), read(only)) {
            // A service has accepted the text, or else it would not be written.
            ("Tuning", Value::String(text)) => {
                defilade_document::parse(&text).map_or(Value::Null, |root| root.to_json())
            }
            (_, alone) => alone,
        };
    }
    let is_needed = |field: &&FieldDescriptor| {
        if kind.name() == "Spawn" && ON_IN_A_SCENARIO.contains(&field.name()) {
            return !message.has_field(field);
        }
        let is_required = field.containing_oneof().is_none() && REQUIRED.contains(&key(field));
        is_required || message.has_field(field)
    };
    fields.iter().filter(is_needed).map(|field| (key(field), read(field))).collect()
}

fn item(wire: &Wire, field: &FieldDescriptor, path_of: &mut dyn FnMut(&str) -> String) -> Value {
    match wire {
        Wire::List(items) => items.iter().map(|one| item(one, field, path_of)).collect(),
        Wire::Message(inner) => message(inner, path_of),
        Wire::String(hash) if is_mesh_hash(field) => path_of(hash).into(),
        // No names are at hand, so a handle stays the number that it was sent as.
        Wire::U32(number) => (*number).into(),
        plain => json::value(plain, field, &Default::default()),
    }
}

/// A level whose one mesh is at `path`, as a scenario gives it.
pub fn level_to_json(level: &Level, path: &str) -> Value {
    value("Level", level, &mut |_| path.to_owned())
}

/// The text of a scenario file that has these keys.
pub fn to_yaml(entries: &Map<String, Value>) -> String {
    let mut text = String::new();
    block(entries, 0, &mut text);
    text
}

/// Adds the entries of a map as block YAML, with `indent` spaces before each key.
pub(crate) fn block(entries: &Map<String, Value>, indent: usize, text: &mut String) {
    for (key, value) in entries {
        let (margin, key, line) = (" ".repeat(indent), scalar(key), flow(value));
        match value {
            _ if indent + key.len() + 2 + line.len() <= WIDTH => {}
            Value::Object(inner) if !inner.is_empty() => {
                *text += &format!("{margin}{key}:\n");
                block(inner, indent + 2, text);
                continue;
            }
            Value::Array(items) if items.iter().any(Value::is_object) => {
                *text += &format!("{margin}{key}:\n");
                text.extend(items.iter().map(|item| format!("{margin}  - {}\n", flow(item))));
                continue;
            }
            _ => {}
        }
        *text += &format!("{margin}{key}: {line}\n");
    }
}

/// A value on one line. A number reads back as the very same one.
pub(crate) fn flow(value: &Value) -> String {
    match value {
        Value::String(text) => scalar(text),
        Value::Array(items) => {
            format!("[{}]", items.iter().map(flow).collect::<Vec<_>>().join(", "))
        }
        Value::Object(entries) => {
            let entry = |(key, value): (&String, _)| format!("{}: {}", scalar(key), flow(value));
            format!("{{{}}}", entries.iter().map(entry).collect::<Vec<_>>().join(", "))
        }
        other => {
            let text = other.to_string();
            text.strip_suffix(".0").unwrap_or(&text).to_owned()
        }
    }
}

/// Text, in quotes unless nothing could take it for something else.
fn scalar(text: &str) -> String {
    let is_keyword = ["null", "true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word));
    let is_word = text.starts_with(|first: char| first.is_ascii_alphabetic())
        && text.chars().all(|it| it.is_ascii_alphanumeric() || "_-./".contains(it));
    if is_word && !is_keyword {
        return text.to_owned();
    }
    // JSON leaves some characters bare that YAML does not allow.
    escape(Value::from(text))
}
