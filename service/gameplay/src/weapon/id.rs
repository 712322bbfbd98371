//! The ids of weapons and of their fire modes.

use serde::{Deserialize, Serialize};

use crate::input::Trigger;

/// The index of a kind of weapon in the session's [`Arsenal`](super::Arsenal).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WeaponId(pub(super) usize);

impl WeaponId {
    /// Its place, from 0.
    pub fn index(self) -> usize {
        self.0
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
