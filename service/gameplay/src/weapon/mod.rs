//! Weapons: what they are, who carries them, and what their shots hit.

mod arms;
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
pub use claim::{Claim, Pellet};
pub use definition::{Arsenal, ModeId, Trigger, Weapon, WeaponId};
pub(crate) use definition::{BUILT_IN, DESCRIPTION, SHAPE};
pub use event::{Emit, Impact, Line, Rejection, ReloadStep, Round, Struck, WeaponEvent};
pub use feel::{Feel, HandOverride, Recoil, Turn};
pub use history::History;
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
