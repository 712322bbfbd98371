//! A session's tuning: the settings of all systems, gathered into profiles, with the state rules
//! and the weapons.
//!
//! This module sits above the systems, and none of them imports it. They declare their settings
//! with [`setting`](crate::setting).

mod describe;
mod layers;
mod own_keys;
mod profile;
mod saved;
mod schema;
mod values;

use std::sync::Arc;

use defilade_document::{Entry, Error, Node, unknown_name};
use serde::{Deserialize, Serialize};

pub use self::describe::{Group, defaults_yaml, sections, settings_markdown, weapon_groups};
pub use self::own_keys::OwnKeys;
pub use self::profile::Profile;
use self::profile::{Changes, SECTIONS};
use self::saved::SavedTuning;
pub use self::schema::json_schema;
use crate::setting::{ProfileId, is_removal};
use crate::state::Rules;
use crate::weapon::{ADDED_SINCE_VERSION_1, Arsenal};

const MAX_PROFILES: usize = 256;
const MAX_PROFILE_NAME_BYTES: usize = 256;

/// Everything that a designer can set in one session.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "SavedTuning", try_from = "SavedTuning")]
pub struct Tuning {
    own: Profile,
    /// Append-only, so that a [`ProfileId`] stays valid.
    named: Vec<NamedProfile>,
    rules: SharedRules,
    weapons: Arsenal,
}

#[derive(Clone, Debug, PartialEq)]
struct NamedProfile {
    name: String,
    changes: Changes,
    /// The session's own profile with `changes` over it.
    resolved: Profile,
    /// A removed profile cannot be given to further actors. Those that still have it get the
    /// session's own settings.
    is_removed: bool,
}

/// Most sessions never change the rules, and so share one copy.
#[derive(Clone, Debug, PartialEq)]
struct SharedRules(Arc<Rules>);

impl Default for SharedRules {
    fn default() -> Self {
        Self(Rules::built_in())
    }
}

impl Tuning {
    /// The defaults, changed by a YAML or JSON text.
    pub fn from_text(text: &str) -> Result<Self, Error> {
        let mut tuning = Self::default();
        tuning.apply(&defilade_document::parse(text)?)?;
        Ok(tuning)
    }

    /// Changes what `root` names and keeps the rest. On an error nothing changes.
    pub fn apply(&mut self, root: &Node) -> Result<(), Error> {
        let mut next = self.clone();
        next.read(root)?;
        next.resolve(root)?;
        *self = next;
        Ok(())
    }

    /// The settings of the actors that have this profile.
    pub fn profile(&self, id: ProfileId) -> &Profile {
        let named = id.0.checked_sub(1).and_then(|index| self.named.get(index));
        named.map_or(&self.own, |profile| &profile.resolved)
    }

    /// The session's own profile, and then all others.
    pub fn profile_ids(&self) -> impl Iterator<Item = ProfileId> {
        (0..=self.named.len()).map(ProfileId)
    }

    /// The profile of a name. The empty name is the session's own.
    pub fn profile_id(&self, name: &str) -> Result<ProfileId, UnknownProfile> {
        if name.is_empty() {
            return Ok(ProfileId::default());
        }
        let index = self.named.iter().position(|it| it.name == name && !it.is_removed);
        let known = self.profiles().map(|profile| profile.name.as_str());
        let unknown = || UnknownProfile(unknown_name("profile", name, known));
        index.map(|index| ProfileId(index + 1)).ok_or_else(unknown)
    }

    /// The profiles that have not been removed.
    fn profiles(&self) -> impl Iterator<Item = &NamedProfile> {
        self.named.iter().filter(|profile| !profile.is_removed)
    }

    /// The names of the profiles, removed ones too, in the order in which they were added.
    fn profile_names(&self) -> impl Iterator<Item = &str> {
        self.named.iter().map(|profile| profile.name.as_str())
    }

    /// The states, overlays, actions and gating rules, which all profiles share.
    pub fn rules(&self) -> &Rules {
        &self.rules.0
    }

    /// The kinds of weapon, which all profiles share.
    pub fn weapons(&self) -> &Arsenal {
        &self.weapons
    }

    /// The name of a profile; empty for the session's own.
    pub fn profile_name(&self, id: ProfileId) -> &str {
        id.0.checked_sub(1).and_then(|index| self.profile_names().nth(index)).unwrap_or_default()
    }

    /// The names in the tables that an actor refers to by number, each in the order of those
    /// numbers.
    pub fn numbered_names(&self) -> [Vec<&str>; 4] {
        let (weapons, rules) = (self.weapons.all().iter(), self.rules());
        [
            weapons.map(|weapon| weapon.name.as_str()).collect(),
            self.profile_names().collect(),
            rules.states().added().iter().map(String::as_str).collect(),
            rules.overlays().added().iter().map(String::as_str).collect(),
        ]
    }

    /// As [`Self::numbered_names`], for the same tuning under rules version 1.
    pub fn numbered_names_in_version_1(&self) -> [Vec<&str>; 4] {
        let mut names = self.numbered_names();
        if self.has_weapons_added_since_version_1() {
            names[0].drain(ADDED_SINCE_VERSION_1);
        }
        names
    }

    /// A tuning that was restored from rules version 1 has only the weapons that it had then.
    pub(crate) fn has_weapons_added_since_version_1(&self) -> bool {
        self.numbered_names()[0].get(ADDED_SINCE_VERSION_1) == Some(&["grenade", "knife"])
    }

    /// Corrects a stored tuning of rules version 1, and keeps what its user set.
    pub fn migrate_from_version_1(&mut self) {
        Arc::make_mut(&mut self.rules.0).migrate_from_version_1();
    }

    /// Warnings about settings that are valid but probably not intended.
    pub fn warnings(&self) -> Vec<String> {
        self.rules().warnings()
    }

    fn read(&mut self, root: &Node) -> Result<(), Error> {
        let mut keys = profile::section_names();
        keys.extend(["weapons", "profiles"]);
        root.check_keys(&keys)?;

        let mut changes = Changes::default();
        changes.read_for_session(root)?;
        changes.write(&mut self.own);
        if let Some(state) = root.get("state").filter(|state| Rules::are_named_in(state)) {
            Arc::make_mut(&mut self.rules.0).apply(state)?;
        }
        if let Some(weapons) = root.get("weapons") {
            self.weapons.apply(weapons, &self.rules.0)?;
        }
        if let Some(profiles) = root.get("profiles") {
            profiles.as_map()?.iter().try_for_each(|entry| self.read_profile(entry))?;
        }
        Ok(())
    }

    fn read_profile(&mut self, entry: &Entry) -> Result<(), Error> {
        let (name, node) = (entry.key(), entry.value());
        if name.is_empty() || name.len() > MAX_PROFILE_NAME_BYTES {
            return Err(entry.error(format!("a name has 1 to {MAX_PROFILE_NAME_BYTES} bytes")));
        }
        let known = self.profile_names().position(|known| known == name);
        if is_removal(node) {
            let unknown = || entry.error(unknown_name("profile", name, self.profile_names()));
            let index = known.ok_or_else(unknown)?;
            (self.named[index].changes, self.named[index].is_removed) = (Changes::default(), true);
            return Ok(());
        }
        node.check_keys(&profile::section_names())?;
        refuse_shared_fields(node)?;
        let index = known.unwrap_or(self.named.len());
        if index == MAX_PROFILES {
            return Err(entry.error(format!("a session has at most {MAX_PROFILES} profiles")));
        }
        if known.is_none() {
            let (name, changes, resolved) =
                (name.to_owned(), Changes::default(), Profile::default());
            self.named.push(NamedProfile { name, changes, resolved, is_removed: false });
        }
        self.named[index].is_removed = false;
        self.named[index].changes.read_for_profile(node)
    }

    /// Lays each profile over the session's own, and checks settings against each other.
    fn resolve(&mut self, root: &Node) -> Result<(), Error> {
        let rules = &self.rules.0;
        self.own.check(rules).map_err(|conflict| conflict.locate(root).error(conflict.message))?;
        for NamedProfile { name, changes, resolved, is_removed: _ } in &mut self.named {
            resolved.clone_from(&self.own);
            changes.write(resolved);
            resolved.check(rules).map_err(|conflict| {
                let own_node = root.get("profiles").and_then(|profiles| profiles.get(name));
                let node = conflict.locate(own_node.unwrap_or(root));
                node.error(format!("in the profile `{name}`, {}", conflict.message))
            })?;
        }
        Ok(())
    }
}

fn refuse_shared_fields(profile: &Node) -> Result<(), Error> {
    for section in SECTIONS {
        let Some(node) = profile.get(section.name) else { continue };
        for field in section.shared {
            if let Some(value) = field.find(node)? {
                let name = section.name;
                return Err(value.error(format!("all profiles share this; set it in `{name}`")));
            }
        }
    }
    Ok(())
}

/// No profile has the name that was asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownProfile(String);
