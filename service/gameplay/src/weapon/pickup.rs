//! Weapons that lie in the level, and the notifications for picking them up.

use serde::{Deserialize, Serialize};

use super::id::WeaponId;
use crate::body::Body;
use crate::probe::{Cast, Pending, Probes, Purpose};
use crate::space::{DVec3, UP};
use crate::time::reached;

/// A pickup may have sunk this far into what it lies on.
const SUNK_M: f64 = 0.1;

/// Identifies a pickup for as long as its session lasts. An id is never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PickupId(pub u32);

/// A weapon that lies in the level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pickup {
    /// Which pickup it is.
    pub id: PickupId,
    /// Which kind of weapon.
    pub weapon: WeaponId,
    /// The ammo that comes with it.
    pub ammo: u32,
    /// How much of that is in its magazine, for one that was dropped. Any other is loaded.
    #[serde(default)]
    pub magazine: Option<u32>,
    /// Where it is.
    pub position: DVec3,
}

impl Pickup {
    /// How far it is from a body's axis, if that is within `reach_m`.
    pub fn distance_m(&self, body: &Body, reach_m: f64) -> Option<f64> {
        let height_m = (self.position.z - body.position.z).clamp(0.0, body.height_m());
        let squared_m2 = self.position.distance_squared(body.at_height(height_m));
        (squared_m2 <= reach_m * reach_m).then(|| squared_m2.sqrt())
    }

    /// Whether a body can get at it: no wall lies between it and the head, or the hand that is level
    /// with it.
    pub fn is_open_to(&self, body: &Body, probes: &mut dyn Probes) -> Result<bool, Pending> {
        let (lowest_m, head_m) = (body.capsule.radius_m, body.height_m() - body.capsule.radius_m);
        let level_m = (self.position.z - body.position.z).min(head_m).max(lowest_m);
        let top = self.position + UP * SUNK_M;
        let lines = [(level_m, self.position), (level_m, top), (head_m, top)]
            .map(|(height_m, to)| Cast::line(Purpose::Bullet, body.at_height(height_m), to));
        Ok(probes.cast_all(lines)?.contains(&None))
    }
}

/// What a notification is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NoticeSubject {
    /// A carried weapon was topped up.
    Ammo,
    /// A new weapon was picked up.
    Weapon,
    /// The engine sent it with the `notify` command.
    Custom,
}

/// A notification that is being shown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    /// What it is about.
    pub subject: NoticeSubject,
    /// The weapon that it shows.
    pub weapon: Option<WeaponId>,
    /// When it is dismissed, in session time.
    pub until_s: f64,
}

impl Notice {
    /// Whether its time is up.
    pub fn is_over(&self, now_s: f64) -> bool {
        reached(now_s, self.until_s)
    }
}
