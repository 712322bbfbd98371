//! The JSON Schema of a tuning file, for editors.

use serde_json::{Map, Value as Json, json};

use super::describe::PROFILES;
use super::profile::SECTIONS;
use crate::setting::{Description, Field, Kind, Shape};
use crate::weapon;

/// The JSON Schema of a tuning file. It knows each key and alias in its usual spelling.
pub fn json_schema() -> Json {
    let mut properties = sections(Scope::Session);
    let weapons = json!({"type": "object", "additionalProperties": of_shape(&weapon::SHAPE)});
    properties.insert("weapons".to_owned(), described(weapons, weapon::DESCRIPTION));
    let profiles =
        json!({"type": "object", "additionalProperties": closed_object(sections(Scope::Profile))});
    properties.insert("profiles".to_owned(), described(profiles, PROFILES));
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Defilade tuning",
        "type": "object",
        "properties": properties,
        "additionalProperties": false,
    })
}

/// Where in a tuning file a section stands.
#[derive(PartialEq)]
enum Scope {
    /// At the top level, where it also has the tables that all profiles share.
    Session,
    /// Inside a profile.
    Profile,
}

fn sections(scope: Scope) -> Map<String, Json> {
    let schemas = SECTIONS.iter().map(|section| {
        let fields = if scope == Scope::Session { section.shared } else { &[] };
        let schema = described(record(&(section.describe)(), fields), section.description);
        (section.name.to_owned(), schema)
    });
    schemas.collect()
}

fn record(settings: &[Description], fields: &[Field]) -> Json {
    let mut properties = Map::new();
    for setting in settings {
        properties.extend(setting.keys().map(|key| (key.to_owned(), of_setting(setting))));
    }
    for field in fields {
        let schema = described(of_shape(&field.shape), field.description);
        properties.extend(field.keys.iter().map(|&key| (key.to_owned(), schema.clone())));
    }
    closed_object(properties)
}

fn of_setting(setting: &Description) -> Json {
    let mut schema = match setting.kind {
        Kind::Switch => json!({"type": "boolean"}),
        Kind::Number => json!({"type": "number"}),
        Kind::Count => json!({"type": "integer", "minimum": 0}),
        Kind::Choice(names) => json!({"anyOf": [{"enum": names}, any_spelling(names)]}),
        Kind::Text => json!({"type": "string"}),
    };
    if let Some(range) = &setting.range {
        schema["minimum"] = json!(range.start());
        schema["maximum"] = json!(range.end());
    }
    schema["default"] = setting.default.to_json();
    described(schema, &setting.lines.join(" "))
}

/// A pattern that matches the names in any case, with or without underscores. JSON Schema patterns
/// have no flag for ignoring case.
fn any_spelling(names: &[&str]) -> Json {
    let spelling = |name: &&str| -> String {
        let letters = name.chars().filter(|letter| *letter != '_');
        letters.map(|letter| format!("[{letter}{}]_*", letter.to_ascii_uppercase())).collect()
    };
    let spellings: Vec<_> = names.iter().map(spelling).collect();
    json!({"type": "string", "pattern": format!("^({})$", spellings.join("|"))})
}

fn of_shape(shape: &Shape) -> Json {
    let list = |items: Json| json!({"type": "array", "items": items});
    let map = |values: Json| json!({"type": "object", "additionalProperties": values});
    let table = |shape| map(json!({"anyOf": [of_shape(shape), {"const": "remove"}]}));
    let name = json!({"type": "string"});
    match shape {
        Shape::Name => json!({"type": ["string", "null"]}),
        Shape::Names => json!({"anyOf": [list(name.clone()), name]}),
        Shape::Additions => json!({"anyOf": [list(name), map(json!({"enum": ["add", "remove"]}))]}),
        Shape::Record(describe, fields) => record(&describe(), fields),
        Shape::Table(shape) => table(shape),
        Shape::TableOrList(shape) => json!({"anyOf": [table(shape), list(of_shape(shape))]}),
    }
}

/// A key with nothing after it is an empty map.
fn closed_object(properties: Map<String, Json>) -> Json {
    json!({"type": ["object", "null"], "properties": properties, "additionalProperties": false})
}

fn described(mut schema: Json, description: &str) -> Json {
    schema["description"] = json!(description);
    schema
}
