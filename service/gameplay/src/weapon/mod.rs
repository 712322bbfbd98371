//! Weapons: what they are, who carries them, and what their shots hit.

mod definition;
mod inventory;
mod shot;

pub use definition::{
    Arsenal, CombatSettings, FireMode, FireType, ModeSettings, Trigger, Weapon, WeaponId,
    WeaponSettings,
};
pub(crate) use definition::{BUILT_IN, DESCRIPTION, SHAPE};
pub use inventory::{Carried, Inventory, NotCarried};
pub use shot::{Impact, Shooter, Struck, WeaponEvent};
