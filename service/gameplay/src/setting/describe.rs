//! Descriptions of settings, from which the schema and the reference page are made.

use std::ops::RangeInclusive;

use defilade_document::same_name;
use serde_json::{Map, Value as Json};

use super::{Kind, Settings, Value};

/// A [`Setting`](super::Setting) without the type of its struct, so that one list can hold the
/// settings of different structs.
pub struct Description {
    /// The key in a file. It ends in the unit, if there is one.
    pub key: &'static str,
    pub(crate) aliases: &'static [&'static str],
    /// What the setting does, a line at a time.
    pub lines: Vec<&'static str>,
    /// What values it takes.
    pub kind: Kind,
    /// The allowed numbers, in the key's unit.
    pub range: Option<RangeInclusive<f64>>,
    /// The value that it has unless a file gives one.
    pub default: Value,
}

pub(crate) fn describe<S: Settings>() -> Vec<Description> {
    let defaults = S::default();
    let descriptions = S::SETTINGS.iter().map(|setting| Description {
        key: setting.key,
        aliases: setting.aliases,
        lines: setting.description.iter().map(|line| line.trim()).collect(),
        kind: setting.kind,
        range: setting.range.clone(),
        default: (setting.get)(&defaults),
    });
    descriptions.collect()
}

impl Description {
    /// Whether a file means this setting by `name`, in any spelling of its key or of an alias.
    pub fn is_named(&self, name: &str) -> bool {
        self.keys().any(|key| same_name(key, name))
    }

    /// The key, and then its aliases.
    pub(crate) fn keys(&self) -> impl Iterator<Item = &'static str> {
        [self.key].into_iter().chain(self.aliases.iter().copied())
    }
}

/// The settings as the map that a tuning file would hold.
pub(crate) fn settings_tree<S: Settings>(settings: &S) -> Map<String, Json> {
    S::SETTINGS.iter().map(|it| (it.key.to_owned(), (it.get)(settings).to_json())).collect()
}
