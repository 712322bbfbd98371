//! Which parts of its tuning a session has set for itself.

use std::collections::BTreeMap;

use defilade_document::{Node, same_name};
use serde::{Deserialize, Serialize};

use super::Tuning;
use super::profile::SECTIONS;
use crate::setting::{Description, Field, Shape, is_removal};
use crate::weapon;

/// Stale names are pruned once a table has more than this. It is over twice what a tuning can hold.
const MOST_NAMES: usize = 2048;

/// The keys that a session's own tunings have named, as a tree with the shape of a tuning file.
///
/// It holds no values. The session's own values override all others, so they can be read from its
/// tuning.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OwnKeys {
    /// Whether the session owns everything at this key, because it has set the value or removed the
    /// entry.
    pub(super) is_whole: bool,
    pub(super) within: BTreeMap<String, OwnKeys>,
}

impl OwnKeys {
    /// Adds the keys of `root`, which has just been applied and has led to `tuning`.
    pub fn add(&mut self, root: &Node, tuning: &Tuning) {
        self.add_sections(root, &[], tuning);
        for entry in root.get("profiles").into_iter().flat_map(entries) {
            let path = ["profiles", entry.key()];
            let profile = self.child(&path[..1]).child(&path);
            match is_removal(entry.value()) {
                true => profile.mark_whole(),
                false => profile.add_sections(entry.value(), &path, tuning),
            }
        }
        if let Some(weapons) = root.get("weapons") {
            let shape = Shape::Table(&weapon::SHAPE);
            self.child(&["weapons"]).add_value(weapons, &shape, &["weapons"], tuning);
        }
    }

    /// Forgets the fields that the session changed in rules that `tuning` no longer has. If the
    /// file adds such a rule again, all its fields come from the file.
    pub fn forget_dropped_rules(&mut self, tuning: &Tuning) {
        let rules = self.within.get_mut("state").and_then(|state| state.within.get_mut("rules"));
        if let Some(rules) = rules {
            rules.within.retain(|name, own| own.is_whole || tuning.rules().has_rule(name));
        }
    }

    /// The keys beneath the last one of `path`, which is added if it is new.
    pub(super) fn child(&mut self, path: &[&str]) -> &mut Self {
        let key = known_key(path, self.within.keys()).or(path.last().copied());
        self.within.entry(key.unwrap_or_default().to_owned()).or_default()
    }

    pub(super) fn mark_whole(&mut self) {
        *self = Self { is_whole: true, within: BTreeMap::new() };
    }

    fn add_sections(&mut self, node: &Node, path: &[&str], tuning: &Tuning) {
        for section in SECTIONS {
            if let Some(node) = node.get(section.name) {
                let path = [path, &[section.name]].concat();
                let shape = Shape::Record(section.describe, section.shared);
                self.child(&path).add_value(node, &shape, &path, tuning);
            }
        }
    }

    fn add_value(&mut self, node: &Node, shape: &Shape, path: &[&str], tuning: &Tuning) {
        match shape {
            _ if self.is_whole => {}
            Shape::Name | Shape::Names => self.mark_whole(),
            Shape::Record(..) if is_removal(node) => self.mark_whole(),
            Shape::Record(describe, fields) => {
                self.add_record(node, &describe(), fields, path, tuning);
            }
            Shape::Additions => {
                let listed = items(node).iter().filter_map(|item| item.as_str().ok());
                for name in listed.chain(entries(node).iter().map(|entry| entry.key())) {
                    self.child(&[path, &[name]].concat()).mark_whole();
                }
            }
            Shape::Table(shape) | Shape::TableOrList(shape) => {
                for item in items(node) {
                    self.child(&[path, &[&item.to_json().to_string()]].concat()).mark_whole();
                }
                for entry in entries(node) {
                    let path = [path, &[entry.key()]].concat();
                    self.child(&path).add_value(entry.value(), shape, &path, tuning);
                }
                // A long session can add and remove rules and tags under ever new names, so prune
                // the stale ones.
                if self.within.len() > MOST_NAMES {
                    let known = tuning.rules().rule_and_tag_names();
                    self.within.retain(|name, _| known.contains(&name.to_ascii_lowercase()));
                }
            }
        }
    }

    fn add_record(
        &mut self,
        node: &Node,
        settings: &[Description],
        fields: &[Field],
        path: &[&str],
        tuning: &Tuning,
    ) {
        for entry in entries(node) {
            let is_named = |it: &&Description| it.is_named(entry.key());
            if let Some(field) = fields.iter().find(|field| field.keys.contains(&entry.key())) {
                let path = [path, &field.keys[..1]].concat();
                self.child(&path).add_value(entry.value(), &field.shape, &path, tuning);
            } else if let Some(setting) = settings.iter().find(is_named) {
                self.child(&[path, &[setting.key]].concat()).mark_whole();
            }
        }
    }
}

/// The last key of `path` as `known` spells it, in the tables whose names have several spellings.
pub(super) fn known_key<'a>(
    path: &[&str],
    known: impl IntoIterator<Item = &'a String>,
) -> Option<&'a str> {
    let mut known = known.into_iter().map(String::as_str);
    match path {
        ["state", "states" | "overlays" | "actions", name] => known.find(|it| same_name(it, name)),
        ["state", "states", _, "movement_with_tag", tag] => {
            known.find(|it| it.eq_ignore_ascii_case(tag))
        }
        _ => None,
    }
}

fn entries(node: &Node) -> &[defilade_document::Entry] {
    node.as_map().unwrap_or_default()
}

fn items(node: &Node) -> &[Node] {
    node.as_list().unwrap_or_default()
}
