//! Weapons: what they are, who carries them, and what their shots hit.

mod arms;
mod arsenal;
mod cadence;
mod claim;
mod definition;
mod event;
mod feel;
mod history;
mod inventory;
mod ledger;
mod pickup;
mod projectile;
mod settings;
mod shot;
mod volume;

pub use arms::{Arms, Scene, ShotMode};
pub(crate) use arsenal::BUILT_IN;
pub use arsenal::{Arsenal, WeaponId};
pub use claim::{Claim, Pellet};
pub(crate) use definition::{DESCRIPTION, SHAPE};
pub use definition::{ModeId, Trigger, Weapon};
pub use event::{Emit, Impact, Line, Rejection, ReloadStep, Round, Struck, WeaponEvent};
pub use feel::{Feel, HandOverride, Recoil, Reticle, Turn};
pub use history::{History, LEAST_SPACING_S};
pub use inventory::{Carried, Inventory, NotCarried};
pub use ledger::{MOST_WAITING_CLAIMS, MOST_WAITING_PELLETS, TooManyClaims};
pub use pickup::{Notice, Pickup, PickupId, Subject};
pub use projectile::Projectile;
pub use settings::{
    CombatSettings, FireMode, FireType, LagSettings, MeshSettings, ModeSettings, SpreadSettings,
    SwaySettings, WeaponSettings,
};
pub use shot::Shooter;
pub use volume::{HitBox, Volume, Zone};
