//! A tuning's settings as a document again, whole or as its difference from another.

use std::collections::BTreeMap;

use defilade_document::{Error, Node};
use serde_json::{Value as Json, json};

use super::profile::SECTIONS;
use super::{Profile, Tuning, Value};
use crate::state;

/// A setting, by the keys that lead to it.
type Entry = (Vec<String>, Value);

impl Tuning {
    /// Every setting of the sections and the weapons, and what each profile sets.
    pub fn settings(&self) -> Json {
        document(self.entries(), self.profile_names())
    }

    /// The settings that turn `base` into this, as far as settings can: none removes a weapon.
    pub fn changes_from(&self, base: &Self) -> Json {
        let known: BTreeMap<_, _> = base.entries().into_iter().collect();
        let is_changed = |(path, value): &Entry| known.get(path) != Some(value);
        let mut changed = self.entries();
        changed.retain(is_changed);
        // A profile cannot forget a setting, but it can take the value that it would now follow.
        for path in known.keys().filter(|path| path[0] == "profiles") {
            let Some(profile) = self.named.iter().find(|it| it.name == path[1]) else { continue };
            let resolved = sections(&path[..2], &profile.resolved);
            changed.extend(resolved.filter(|entry| entry.0 == *path && is_changed(entry)));
        }
        document(changed, self.profile_names().filter(|name| base.profile_id(name).is_err()))
    }

    /// Whether its tables of states, overlays, actions and rules are those of `other`.
    pub fn has_tables_of(&self, other: &Self) -> bool {
        self.rules == other.rules
    }

    /// What takes a running session from `earlier` to this, which was read from `file`. Settings
    /// that the two agree on are left out, so a session keeps its own values for them.
    pub fn retune_from(&self, earlier: &Self, file: &Node) -> Result<Json, Error> {
        let mut retune = self.changes_from(earlier);
        let Some(section) = file.get("state").filter(|_| !self.has_tables_of(earlier)) else {
            return Ok(retune);
        };
        for field in state::TABLE_FIELDS {
            if let Some(table) = field.find(section)? {
                retune["state"][field.keys[0]] = table.to_json();
            }
        }
        Ok(retune)
    }

    fn entries(&self) -> Vec<Entry> {
        let mut entries: Vec<_> = sections(&[], &self.own).collect();
        for weapon in self.weapons.all() {
            entries.extend(weapon.values().into_iter().map(|(path, value)| {
                let keys = ["weapons", &weapon.name].into_iter().chain(path.split('.'));
                (keys.map(str::to_owned).collect(), value)
            }));
        }
        for profile in &self.named {
            entries.extend(profile.changes.named().map(|(section, key, value)| {
                (["profiles", &profile.name, section, key].map(str::to_owned).into(), value.clone())
            }));
        }
        entries
    }
}

fn sections(start: &[String], profile: &Profile) -> impl Iterator<Item = Entry> {
    SECTIONS.iter().flat_map(move |section| {
        let path = move |key: &str| [start, &[section.name.to_owned(), key.to_owned()]].concat();
        (section.values)(profile).into_iter().map(move |(key, value)| (path(key), value))
    })
}

/// Each of `profiles` is named even if it sets nothing, since that is what adds it.
fn document<'a>(entries: Vec<Entry>, profiles: impl Iterator<Item = &'a str>) -> Json {
    let mut root = json!({});
    for (path, value) in entries {
        *path.iter().fold(&mut root, |map, key| &mut map[key]) = value.to_json();
    }
    for name in profiles {
        if root["profiles"][name].is_null() {
            root["profiles"][name] = json!({});
        }
    }
    root
}

impl Value {
    /// A whole number has no fraction, so that it fits a count.
    pub(super) fn to_json(&self) -> Json {
        match *self {
            Self::Switch(on) => json!(on),
            Self::Number(number) if number as i64 as f64 == number => json!(number as i64),
            Self::Number(number) => json!(number),
            Self::Text(ref text) => json!(text),
        }
    }
}
