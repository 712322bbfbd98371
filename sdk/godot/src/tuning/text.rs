//! Reads and changes one setting in the text of a tuning, which may spell its keys in any way.

use defilade_document::{Error, parse};
use serde_json::{Map, Value as Json, json};

use super::properties::Property;

type Tree = Map<String, Json>;

pub(super) fn get(text: &str, property: &Property) -> Option<Json> {
    let mut root = parse(text).ok()?.to_json();
    let mut settings = settings_of(&mut root, property).iter();
    settings.find(|(key, _)| property.setting.is_named(key)).map(|(_, value)| value.clone())
}

/// The text with this value for the setting, or without the setting. Comments are not kept.
pub(super) fn with(text: &str, property: &Property, value: Option<Json>) -> Result<String, Error> {
    let mut root = parse(text)?.to_json();
    let (settings, own_key) = (settings_of(&mut root, property), property.setting.key);
    settings.retain(|key, _| !property.setting.is_named(key) || key == own_key && value.is_some());
    settings.extend(value.map(|value| (own_key.to_owned(), value)));
    // An empty section means nothing. An empty weapon, fire mode or profile still makes one.
    let root = tree(&mut root);
    root.retain(|_, section| *section != json!({}));
    Ok(yaml(root, 0))
}

/// A text that has been accepted, as a JSON file.
pub(super) fn as_json(text: &str) -> String {
    let mut root = parse(text).map_or(Json::Null, |it| it.to_json());
    format!("{:#}\n", Json::from(tree(&mut root).clone()))
}

/// The map that holds the setting. It is made if it is missing.
fn settings_of<'a>(root: &'a mut Json, property: &Property) -> &'a mut Tree {
    let mut map = tree(root);
    for key in property.entry.into_iter().flat_map(<[&str; 2]>::from) {
        map = tree(map.entry(key).or_insert(Json::Null));
    }
    let spellings = &property.group.keys;
    match spellings.iter().find(|key| map.contains_key(**key)).or(spellings.first()) {
        Some(key) => tree(map.entry(*key).or_insert(Json::Null)),
        None => map,
    }
}

fn tree(value: &mut Json) -> &mut Tree {
    if !value.is_object() {
        *value = json!({});
    }
    value.as_object_mut().expect("it is a map now")
}

/// Maps as indented blocks. All else is written as JSON, which YAML reads.
fn yaml(map: &Tree, depth: usize) -> String {
    let lines = map.iter().map(|(key, value)| {
        let is_word =
            !key.is_empty() && key.chars().all(|it| it.is_ascii_alphanumeric() || it == '_');
        let key = if is_word { key.clone() } else { json!(key).to_string() };
        let indent = "  ".repeat(depth);
        match value.as_object().filter(|inner| !inner.is_empty()) {
            Some(inner) => format!("{indent}{key}:\n{}", yaml(inner, depth + 1)),
            None => format!("{indent}{key}: {value}\n"),
        }
    });
    lines.collect()
}
