//! Weapons: what they are, who carries them, and what their shots hit.

mod arms;
mod arsenal;
mod blast;
mod cadence;
mod carried;
mod claim;
mod claim_check;
mod claim_log;
mod claim_origin;
mod claim_trace;
mod definition;
mod event;
mod feel;
mod flight;
mod grenade;
mod history;
mod hit;
mod id;
mod inventory;
mod melee;
mod pattern;
mod pickup;
mod projectile;
mod round;
mod settings;
mod shot;
mod throw;

pub use arms::{Arms, Attack, ShotMode};
pub use arsenal::Arsenal;
pub(crate) use arsenal::BUILT_IN;
pub use blast::{Blast, BlastScene};
pub use carried::Carried;
pub use claim::{Claim, Pellet};
pub use claim_log::{MOST_WAITING_CLAIMS, MOST_WAITING_PELLETS, Stance, TooManyClaims};
pub use definition::Weapon;
pub(crate) use definition::{DESCRIPTION, SHAPE};
pub use event::{Emit, FlightEnd, Rejection, ReloadStep, WeaponEvent};
pub use feel::{Feel, HandOverride, PitchYaw, Recoil, Reticle};
pub use flight::Flight;
pub use grenade::{Fuse, LiveGrenade};
pub use history::{History, LEAST_SPACING_S, Scene};
pub(crate) use id::ADDED_SINCE_VERSION_1;
pub use id::{ModeId, WeaponId};
pub use inventory::{Inventory, NotCarried};
pub use pattern::reaimed;
pub use pickup::{Notice, NoticeSubject, Pickup, PickupId};
pub use projectile::Projectile;
pub use round::{Impact, Line, Round, Struck};
pub use settings::{
    CombatSettings, FireMode, FireType, LagSettings, MeshSettings, ModeSettings, SpreadSettings,
    SwaySettings, WeaponSettings, WeaponSlot,
};
pub use shot::{OwnCover, Shooter};
