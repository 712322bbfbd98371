//! The ids of weapons and of their fire modes.

use serde::{Deserialize, Serialize};

use crate::input::Trigger;

/// The indices of the built-in weapons that rules version 1 lacked.
pub(crate) const ADDED_SINCE_VERSION_1: std::ops::Range<usize> = 4..6;

/// The index of a kind of weapon in the session's [`Arsenal`](super::Arsenal).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WeaponId(pub(super) usize);

impl WeaponId {
    /// Its place, from 0.
    pub fn index(self) -> usize {
        self.0
    }

    /// The number that a weapon of rules version 1 has now that more weapons are built in.
    pub(super) fn migrate_from_version_1(&mut self) {
        if self.0 >= ADDED_SINCE_VERSION_1.start {
            self.0 = self.0.saturating_add(ADDED_SINCE_VERSION_1.len());
        }
    }
}

/// One mode of one kind of weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ModeId {
    /// The weapon.
    pub weapon: WeaponId,
    /// Which of its modes.
    pub trigger: Trigger,
}
