//! From a map in a file to the fields of a settings struct.

use defilade_document::{Error, Node, same_name};

use super::{Description, Kind, MAX_TEXT_BYTES, Setting, Settings, Value};

/// The values that a file gives for a settings struct, each with the index of its setting.
pub(crate) type Values = Vec<(usize, Value)>;

/// Sets the fields that a map names, by key or by alias. On an error nothing changes.
pub fn apply_settings<S: Settings>(settings: &mut S, node: &Node) -> Result<(), Error> {
    apply_settings_except(settings, node, &[])
}

/// As [`apply_settings`], but leaves the keys in `others` to the caller.
pub fn apply_settings_except<S: Settings>(
    settings: &mut S,
    node: &Node,
    others: &[&str],
) -> Result<(), Error> {
    for (index, value) in read_settings::<S>(node, others)? {
        (S::SETTINGS[index].set)(settings, &value);
    }
    Ok(())
}

pub(crate) fn read_settings<S: Settings>(node: &Node, others: &[&str]) -> Result<Values, Error> {
    let mut named_as = vec![None; S::SETTINGS.len()];
    let mut values = Values::new();
    for entry in node.as_map()?.iter().filter(|entry| !others.contains(&entry.key())) {
        let is_named = |setting| keys(setting).any(|key| same_name(key, entry.key()));
        let Some(index) = S::SETTINGS.iter().position(is_named) else {
            let valid = S::SETTINGS.iter().flat_map(keys).map(|key| -> &str { key });
            return Err(entry.unknown_key(valid.chain(others.iter().copied())));
        };
        if let Some(first) = named_as[index].replace(entry.key()) {
            return Err(entry.error(named_twice(first, entry.key())));
        }
        values.push((index, read_value(&S::SETTINGS[index], entry.value())?));
    }
    Ok(values)
}

fn keys<S>(setting: &Setting<S>) -> impl Iterator<Item = &'static str> {
    [setting.key].into_iter().chain(setting.aliases.iter().copied())
}

fn named_twice(first: &str, second: &str) -> String {
    format!("`{first}` and `{second}` are the same setting; give only one")
}

fn read_value<S>(setting: &Setting<S>, node: &Node) -> Result<Value, Error> {
    let in_range = |number: f64, widest| {
        let range = setting.range.clone().unwrap_or(widest);
        if range.contains(&number) {
            return Ok(Value::Number(number));
        }
        let (written, least, most) = (node.as_str()?, range.start(), range.end());
        Err(node.error(format!("{written} is out of range; it must be from {least} to {most}")))
    };
    match setting.kind {
        Kind::Switch => node.as_bool().map(Value::Switch),
        Kind::Number => in_range(node.as_f64()?, f64::MIN..=f64::MAX),
        Kind::Count => in_range(node.as_u64()? as f64, 0.0..=f64::from(u32::MAX)),
        Kind::Choice(names) => Ok(Value::Text(names[node.one_of(names)?].to_owned())),
        Kind::Text => match node.as_str()? {
            text if text.len() <= MAX_TEXT_BYTES => Ok(Value::Text(text.to_owned())),
            text => Err(node.error(format!("{} bytes; at most {MAX_TEXT_BYTES} fit", text.len()))),
        },
    }
}

/// Whether a file takes out the entry of a table that has this value.
pub(crate) fn is_removal(node: &Node) -> bool {
    node.as_str().is_ok_and(|word| word.eq_ignore_ascii_case("remove"))
}

/// A key whose value is more than a plain setting: a list, or a table.
pub(crate) struct Field {
    /// Our own key, and then its aliases.
    pub(crate) keys: &'static [&'static str],
    pub(crate) description: &'static str,
    pub(crate) shape: Shape,
}

/// What the value of a [`Field`] looks like, for the schema and the reference page.
pub(crate) enum Shape {
    /// One name.
    Name,
    /// A name or a list of names.
    Names,
    /// A list of names to add, or a map of names to `add` or `remove`.
    Additions,
    /// Settings and further fields.
    Record(fn() -> Vec<Description>, &'static [Field]),
    /// A map of names to values of a shape, or to `remove`.
    Table(&'static Shape),
    /// A table that may also be written as a list of its values.
    TableOrList(&'static Shape),
}

impl Field {
    /// The field's value in a map, under whichever of its keys.
    pub(crate) fn find<'a>(&self, map: &'a Node) -> Result<Option<&'a Node>, Error> {
        let mut entries = map.as_map()?.iter().filter(|entry| self.keys.contains(&entry.key()));
        match (entries.next(), entries.next()) {
            (Some(first), Some(second)) => {
                Err(second.error(named_twice(first.key(), second.key())))
            }
            (first, _) => Ok(first.map(|entry| entry.value())),
        }
    }

    pub(crate) fn keys_of(fields: &[Self]) -> Vec<&'static str> {
        fields.iter().flat_map(|field| field.keys).copied().collect()
    }
}
