//! One carried weapon and its ammo.

use serde::{Deserialize, Serialize};

use super::definition::Weapon;
use super::id::WeaponId;

/// A weapon that an actor carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Carried {
    /// Which kind.
    pub weapon: WeaponId,
    /// All the ammo that it has left.
    pub ammo: u32,
    /// How much of that is in its magazine, if it has one.
    pub magazine: Option<u32>,
}

impl Carried {
    /// The ammo that it can fire without a reload.
    pub fn ready(&self) -> u32 {
        self.magazine.unwrap_or(self.ammo)
    }

    /// What is left after a round that costs this much.
    pub(super) fn less(self, cost: u32) -> Self {
        let magazine = self.magazine.map(|loaded| loaded.saturating_sub(cost));
        Self { ammo: self.ammo.saturating_sub(cost), magazine, ..self }
    }

    /// The same ammo, with the magazine as full as can be.
    pub(super) fn loaded(self, kind: &Weapon) -> Self {
        let size = Some(kind.settings.magazine_size).filter(|size| *size > 0);
        Self { magazine: size.map(|size| size.min(self.ammo)), ..self }
    }
}
