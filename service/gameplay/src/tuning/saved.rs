//! A tuning in a snapshot. Every setting is stored in the rules' own units, so that none is rounded
//! and a later change of a default does not affect it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::profile::Changes;
use super::{MAX_PROFILES, NamedProfile, Profile, SharedRules, Tuning};
use crate::saved::{self, InvalidState, each, ensure};
use crate::setting::ProfileId;
use crate::state::{Rules, StateProfiles, StateSettings};
use crate::weapon::Arsenal;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedTuning {
    own: Profile,
    #[serde(deserialize_with = "saved::list::<MAX_PROFILES, _, _, _>")]
    named: Vec<SavedProfile>,
    rules: Arc<Rules>,
    weapons: Arsenal,
}

#[derive(Serialize, Deserialize)]
struct SavedProfile {
    name: String,
    changes: Changes,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_removed: bool,
}

impl From<Tuning> for SavedTuning {
    fn from(Tuning { own, named, rules, weapons }: Tuning) -> Self {
        let unresolved = |NamedProfile { name, changes, is_removed, resolved: _ }| SavedProfile {
            name,
            changes,
            is_removed,
        };
        Self { own, named: named.into_iter().map(unresolved).collect(), rules: rules.0, weapons }
    }
}

impl TryFrom<SavedTuning> for Tuning {
    type Error = InvalidState;

    fn try_from(
        SavedTuning { own, named, rules, weapons }: SavedTuning,
    ) -> Result<Self, InvalidState> {
        let resolve = |SavedProfile { name, changes, is_removed }| {
            let mut resolved = own.clone();
            changes.write(&mut resolved);
            NamedProfile { name, changes, resolved, is_removed }
        };
        let named: Vec<_> = named.into_iter().map(resolve).collect();
        own.validate(&rules).map_err(|fault| fault.within("own"))?;
        each("named", &named, |profile| profile.resolved.validate(&rules))?;
        weapons.validate()?;
        let rules =
            Some(SharedRules::default()).filter(|it| it.0 == rules).unwrap_or(SharedRules(rules));
        let weapons = Some(Arsenal::default()).filter(|it| *it == weapons).unwrap_or(weapons);
        Ok(Self { own, named, rules, weapons })
    }
}

impl StateProfiles for Tuning {
    fn state_settings(&self, id: ProfileId) -> &StateSettings {
        &self.profile(id).state
    }

    fn validate_profile(&self, id: ProfileId) -> Result<(), InvalidState> {
        ensure(id.0 <= self.named.len(), "profile", "the tuning has no such profile")
    }
}
