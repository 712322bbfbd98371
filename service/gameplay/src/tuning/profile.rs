//! The settings that may differ from one actor to the next.

use std::collections::BTreeMap;

use defilade_document::{Error, Node};
use serde::{Deserialize, Serialize};

use crate::ai::AiSettings;
use crate::body::BodySettings;
use crate::cover::CoverSettings;
use crate::saved::InvalidState;
use crate::setting::{
    Description, Field, Settings, Value, Values, describe, is_removal, read_settings,
    validate_settings,
};
use crate::state::{self, Rules, State, StateSettings};
use crate::weapon::CombatSettings;

/// Declares [`Profile`] and [`SECTIONS`] from one list. A section reads `name: Type`, and then
/// `+ FIELDS` if it has further keys that all profiles share.
macro_rules! sections {
    ($( #[doc = $doc:literal] $name:ident: $type:ident $(+ $shared:expr)?, )*) => {
        /// The settings of one actor.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Profile {$( #[doc = $doc] pub $name: $type, )*}

        impl Profile {
            /// Checks a profile that was read from a snapshot.
            pub(super) fn validate(&self, rules: &Rules) -> Result<(), InvalidState> {
                $( validate_settings(&self.$name, stringify!($name))?; )*
                self.check(rules).map_err(|it| InvalidState::new(it.section, it.message))
            }
        }

        pub(super) const SECTIONS: &[Section] = &[$(Section {
            name: stringify!($name),
            description: $doc.trim_ascii(),
            shared: sections!(@shared $($shared)?),
            describe: describe::<$type>,
            keys: || <$type>::SETTINGS.iter().map(|setting| setting.key).collect(),
            values: |profile| {
                <$type>::SETTINGS.iter().map(|it| (it.key, (it.get)(&profile.$name))).collect()
            },
            read: read_settings::<$type>,
            write: |profile, index, value| (<$type>::SETTINGS[index].set)(&mut profile.$name, value),
        }),*];
    };
    (@shared) => { &[] };
    (@shared $shared:expr) => { $shared };
}

sections! {
    /// The size of a body, and how it moves.
    body: BodySettings,
    /// Taking, holding and leaving cover.
    cover: CoverSettings,
    /// How an actor's shots count.
    combat: CombatSettings,
    /// How a bot behaves.
    ai: AiSettings,
    /// States, permissions and vital signs.
    state: StateSettings + state::TABLE_FIELDS,
}

impl Profile {
    /// Checks the settings that depend on each other.
    pub(super) fn check(&self, rules: &Rules) -> Result<(), Conflict> {
        at_most("body", &self.body, "crouched_height_cm", "standing_height_cm")?;
        at_most("body", &self.body, "eye_drop_cm", "crouched_height_cm")?;

        at_most("ai", &self.ai, "hide_min_s", "hide_max_s")?;
        at_most("ai", &self.ai, "attack_min_s", "attack_max_s")?;
        at_most("ai", &self.ai, "peeks_min", "peeks_max")?;

        let state = &self.state;
        at_most("state", state, "walking_above_cm_s", "jogging_above_cm_s")?;
        at_most("state", state, "heart_rate_base_bpm", "heart_rate_max_bpm")?;
        at_most("state", state, "elevated_above_bpm", "high_above_bpm")?;
        at_most("state", state, "high_above_bpm", "critical_above_bpm")?;
        let unknown = |key| {
            move |error| Conflict { section: "state", keys: vec![key], message: format!("{error}") }
        };
        rules.states().find(&state.default_state).map_err(unknown("default_state"))?;
        if state.downed_s > 0.0 {
            let downed =
                rules.states().find(&state.downed_state).map_err(unknown("downed_state"))?;
            if [State::IDLE, State::DEAD].contains(&downed) {
                let message = "`downed_state` must be neither `idle` nor `dead`".to_owned();
                return Err(Conflict { section: "state", keys: vec!["downed_state"], message });
            }
        }
        rules.overlays().find(&state.default_overlay).map_err(unknown("default_overlay"))?;
        Ok(())
    }
}

/// One field of [`Profile`], whatever its type.
pub(super) struct Section {
    pub(super) name: &'static str,
    pub(super) description: &'static str,
    pub(super) shared: &'static [Field],
    pub(super) describe: fn() -> Vec<Description>,
    keys: fn() -> Vec<&'static str>,
    pub(super) values: fn(&Profile) -> Vec<(&'static str, Value)>,
    read: fn(&Node, &[&str]) -> Result<Values, Error>,
    write: fn(&mut Profile, usize, &Value),
}

pub(super) fn section_names() -> Vec<&'static str> {
    SECTIONS.iter().map(|section| section.name).collect()
}

/// The settings that files have named, by the indices of section and setting.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "NamedChanges", try_from = "NamedChanges")]
pub(super) struct Changes(BTreeMap<(usize, usize), Value>);

impl Changes {
    /// Adds what the sections of `root` name, but for the fields that all profiles share.
    pub(super) fn read_for_session(&mut self, root: &Node) -> Result<(), Error> {
        for (index, section) in SECTIONS.iter().enumerate() {
            if let Some(node) = root.get(section.name) {
                self.read_section(index, node, &Field::keys_of(section.shared))?;
            }
        }
        Ok(())
    }

    /// Adds what the sections of `profile` name, and drops the settings that they remove.
    pub(super) fn read_for_profile(&mut self, profile: &Node) -> Result<(), Error> {
        for (index, section) in SECTIONS.iter().enumerate() {
            let Some(node) = profile.get(section.name) else { continue };
            let mut removed = Vec::new();
            for entry in node.as_map()?.iter().filter(|entry| is_removal(entry.value())) {
                let is_named = |it: &Description| it.is_named(entry.key());
                if let Some(setting) = (section.describe)().iter().position(is_named) {
                    self.0.remove(&(index, setting));
                    removed.push(entry.key());
                }
            }
            self.read_section(index, node, &removed)?;
        }
        Ok(())
    }

    fn read_section(&mut self, index: usize, node: &Node, skipped: &[&str]) -> Result<(), Error> {
        let values = (SECTIONS[index].read)(node, skipped)?;
        self.0.extend(values.into_iter().map(|(setting, value)| ((index, setting), value)));
        Ok(())
    }

    /// Each value, after its section and its key.
    pub(super) fn named(&self) -> impl Iterator<Item = (&'static str, &'static str, &Value)> {
        self.0.iter().map(|(&(section, setting), value)| {
            let Section { name, keys, .. } = &SECTIONS[section];
            (*name, keys()[setting], value)
        })
    }

    pub(super) fn write(&self, profile: &mut Profile) {
        for (&(section, setting), value) in &self.0 {
            (SECTIONS[section].write)(profile, setting, value);
        }
    }
}

/// [`Changes`] in a snapshot: by section and key, since a later release may have other indices.
type NamedChanges = BTreeMap<String, BTreeMap<String, Value>>;

impl From<Changes> for NamedChanges {
    fn from(changes: Changes) -> Self {
        let mut named = Self::new();
        for (section, key, value) in changes.named() {
            named.entry(section.to_owned()).or_default().insert(key.to_owned(), value.clone());
        }
        named
    }
}

impl TryFrom<NamedChanges> for Changes {
    type Error = InvalidState;

    fn try_from(named: NamedChanges) -> Result<Self, InvalidState> {
        let mut changes = Self::default();
        for (name, values) in named {
            let section = SECTIONS.iter().position(|section| section.name == name);
            let section =
                section.ok_or_else(|| InvalidState::new(&name, "no section has this name"))?;
            let keys = (SECTIONS[section].keys)();
            for (key, value) in values {
                let unknown = || InvalidState::new(&key, "no setting has this key").within(&name);
                let setting = keys.iter().position(|known| *known == key).ok_or_else(unknown)?;
                changes.0.insert((section, setting), value);
            }
        }
        Ok(changes)
    }
}

/// Settings that are each in range but do not go together.
pub(super) struct Conflict {
    section: &'static str,
    keys: Vec<&'static str>,
    pub(super) message: String,
}

impl Conflict {
    /// The node of one of the settings, or else the nearest one above it that the file has.
    pub(super) fn locate<'a>(&self, profile: &'a Node) -> &'a Node {
        let Some(node) = profile.get(self.section) else { return profile };
        let sections = SECTIONS.iter().filter(|section| section.name == self.section);
        sections
            .flat_map(|section| (section.describe)())
            .filter(|setting| self.keys.contains(&setting.key))
            .find_map(|setting| setting.keys().find_map(|key| node.get(key)))
            .unwrap_or(node)
    }
}

fn at_most<S: Settings>(
    section: &'static str,
    settings: &S,
    lower_key: &'static str,
    upper_key: &'static str,
) -> Result<(), Conflict> {
    let number = |key| match (S::SETTINGS.iter().find(|s| s.key == key)?.get)(settings) {
        Value::Number(number) => Some(number),
        _ => None,
    };
    let numbers = number(lower_key).zip(number(upper_key));
    debug_assert!(numbers.is_some(), "{lower_key} and {upper_key} must be numbers of {section}");
    match numbers {
        Some((lower, upper)) if lower > upper => Err(Conflict {
            section,
            keys: vec![lower_key, upper_key],
            message: format!("`{lower_key}` ({lower}) must be at most `{upper_key}` ({upper})"),
        }),
        _ => Ok(()),
    }
}
