//! A tuning's settings as a document again, whole or as its difference from another.

use std::collections::BTreeMap;

use serde_json::{Map, Value as Json, json};

use super::Tuning;
use super::profile::SECTIONS;
use crate::setting::Value;
use crate::weapon::Weapon;

/// A setting, by the keys that lead to it.
type Entry = (Vec<String>, Value);

impl Tuning {
    /// Every setting of the sections and the weapons, and what each profile sets.
    pub fn settings(&self) -> Json {
        document(self.entries(), self.profiles().map(|profile| profile.name.as_str()))
    }

    /// The settings that turn `base` into this tuning. Removals, such as that of a weapon, are not
    /// included.
    pub fn changes_from(&self, base: &Self) -> Json {
        let known: BTreeMap<_, _> = base.entries().into_iter().collect();
        let mut changed = self.entries();
        changed.retain(|(path, value)| known.get(path) != Some(value));
        let profiles = self.profiles().map(|profile| profile.name.as_str());
        document(changed, profiles.filter(|name| base.profile_id(name).is_err()))
    }

    /// Whether its tables of states, overlays, actions and rules are those of `other`.
    pub fn has_tables_of(&self, other: &Self) -> bool {
        self.rules == other.rules
    }

    fn entries(&self) -> Vec<Entry> {
        let mut entries = Vec::new();
        for section in SECTIONS {
            let path = |key| [section.name, key].map(str::to_owned).into();
            entries
                .extend((section.values)(&self.own).into_iter().map(|(key, it)| (path(key), it)));
        }
        for weapon in self.weapons.all().iter().filter(|weapon| !weapon.is_removed()) {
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

/// Every setting of a weapon, as a file nests them.
pub(super) fn weapon_tree(weapon: &Weapon) -> Map<String, Json> {
    let mut tree = Map::new();
    for (path, value) in weapon.values() {
        match path.split_once('.') {
            Some((part, key)) => tree.entry(part).or_insert(Json::Null)[key] = value.to_json(),
            None => drop(tree.insert(path, value.to_json())),
        }
    }
    tree
}

/// Builds the document. Each of `profiles` is listed even if it sets nothing, because listing a
/// profile is what creates it.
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
