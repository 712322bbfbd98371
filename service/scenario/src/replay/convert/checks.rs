//! What a step expects: the things that a person would notice, and only when they change.

use std::collections::BTreeMap;

use defilade_sdk::Names;
use defilade_sdk::v1::{ActorOutput, Event};
use serde_json::{Map, Value, json};

use crate::file::json;

/// The outputs that are expected whenever they have changed.
const WATCHED: [&str; 10] = [
    "cover.phase",
    "cover.sticky",
    "cover.aim_pose",
    "crouched",
    "health",
    "state.current",
    "weapon.equipped",
    "weapon.ammo",
    "ai.activity",
    "ai.node",
];

/// The kinds of event that are not counted, by how their names start. They repeat a command, follow
/// from another event, or are only for show.
const UNCOUNTED: [&str; 9] = [
    "shape_",
    "node_added",
    "node_removed",
    "weapon_defined",
    "log",
    "cue",
    "impact",
    "ammo_changed",
    "heart_rate_changed",
];

/// The values that the scenario has shown so far, by the keys that check them.
pub(super) struct Expected {
    shown: BTreeMap<String, Value>,
}

impl Expected {
    pub(super) fn new(outputs: &[ActorOutput], names: &Names) -> Self {
        let mut expected = Self { shown: BTreeMap::new() };
        expected.changes(outputs, names, false);
        expected
    }

    /// Checks on what has changed since the last call.
    pub(super) fn changes(
        &mut self,
        outputs: &[ActorOutput],
        names: &Names,
        with_positions: bool,
    ) -> Map<String, Value> {
        let (actors, mut checks) = (json::actors(outputs, names), Map::new());
        for (actor, output) in actors.as_object().into_iter().flatten() {
            let position = with_positions.then_some("position");
            for path in WATCHED.into_iter().chain(position) {
                let value = rounded(path.split('.').fold(output, |inner, key| &inner[key]));
                let key = format!("{actor}.{path}");
                if self.shown.insert(key.clone(), value.clone()).as_ref() != Some(&value) {
                    checks.insert(key, value);
                }
            }
        }
        checks
    }
}

/// To three decimals. That keeps even a vector within the 0.001 that a check allows.
fn rounded(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(rounded).collect(),
        Value::Number(number) if number.is_f64() => {
            ((number.as_f64().unwrap_or_default() * 1e3).round() / 1e3 + 0.0).into()
        }
        other => other.clone(),
    }
}

/// A step's events by kind and actor, in the order in which they first came.
#[derive(Default)]
pub(super) struct EventCounts(Vec<([Value; 2], u64)>);

impl EventCounts {
    pub(super) fn add(&mut self, events: &[Event], names: &Names) {
        for mut event in events.iter().map(|event| json::event(event, names)) {
            let kind = event["kind"].as_str().unwrap_or_default();
            if UNCOUNTED.iter().any(|start| kind.starts_with(start)) {
                continue;
            }
            let key = [event["kind"].take(), event["actor"].take()];
            match self.0.iter_mut().find(|(known, _)| *known == key) {
                Some((_, count)) => *count += 1,
                None => self.0.push((key, 1)),
            }
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn into_checks(self) -> Value {
        let check = |([kind, actor], count): ([Value; 2], u64)| json!({"kind": kind, "actor": actor, "count": count});
        self.0.into_iter().map(check).collect()
    }
}
