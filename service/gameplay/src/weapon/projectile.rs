//! The state of a projectile. `flight` moves it.

use serde::{Deserialize, Serialize};

use super::arsenal::Arsenal;
use super::blast::Blast;
use super::grenade::Fuse;
use super::id::ModeId;
use super::round::Round;
use super::settings::ModeSettings;
use crate::presence::{ActorId, DamageFilter};
use crate::saved::{InvalidState, LATEST_S, ensure};
use crate::space::DVec3;

/// A pellet in flight. It outlives its shooter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Projectile {
    /// What fired it.
    pub mode: ModeId,
    /// Its round.
    pub shot_id: u64,
    /// Its place in that round.
    pub pellet: u32,
    /// Where it is at `time_s`.
    pub position: DVec3,
    /// In metres a second.
    pub velocity: DVec3,
    /// How fast it gains speed downward.
    pub gravity_m_s2: f64,
    /// The session time up to which it has flown.
    pub time_s: f64,
    /// It is `None` for one that bursts where it hits.
    #[serde(default)]
    pub fuse: Option<Fuse>,
    pub(super) launched_s: f64,
    /// The time of the level geometry that `position` refers to. It can be later than `time_s`,
    /// because a muzzle's position is known only at the end of a tick.
    pub(super) placed_s: f64,
    pub(super) flown_m: f64,
    /// While it is leaving its shooter's cover: how far it has to fly to the face of that.
    #[serde(default)]
    pub(super) own_cover_m: Option<f64>,
    #[serde(rename = "side")]
    pub(super) filter: DamageFilter,
}

impl Projectile {
    /// Launches one pellet of `round`. The round's origin refers to the level as it was at
    /// `placed_s`.
    pub(super) fn new(
        round: &Round,
        placed_s: f64,
        pellet: u32,
        direction: DVec3,
        mode: &ModeSettings,
        filter: DamageFilter,
    ) -> Self {
        Self {
            mode: round.mode,
            shot_id: round.shot_id,
            pellet,
            position: round.line.origin,
            velocity: direction * mode.projectile_speed_m_s,
            gravity_m_s2: mode.projectile_gravity_m_s2,
            time_s: round.time_s,
            fuse: (mode.fuse_s > 0.0).then_some(Fuse {
                ends_s: round.time_s + mode.fuse_s,
                resting_on: None,
                has_struck: false,
            }),
            launched_s: round.time_s,
            placed_s,
            flown_m: 0.0,
            own_cover_m: None,
            filter,
        }
    }

    /// Who fired it.
    pub fn shooter(&self) -> ActorId {
        self.filter.shooter
    }

    /// Makes it wait, as in a pause.
    pub fn postpone(&mut self, by_s: f64) {
        let fuse = self.fuse.iter_mut().map(|fuse| &mut fuse.ends_s);
        let moments = [&mut self.time_s, &mut self.launched_s, &mut self.placed_s];
        moments.into_iter().chain(fuse).for_each(|moment_s| *moment_s += by_s);
    }

    /// Its blast, if its mode has one.
    pub(super) fn blast(&self, centre: DVec3, mode: &ModeSettings) -> Option<Blast> {
        (mode.splash_radius_m > 0.0).then(|| Blast {
            centre,
            radius_m: mode.splash_radius_m,
            damage: mode.splash_damage,
            weapon: Some(self.mode.weapon),
            filter: self.filter.clone(),
        })
    }

    /// Checks a projectile that was read from a snapshot.
    pub fn validate(&self, arsenal: &Arsenal) -> Result<(), InvalidState> {
        arsenal.validate_mode("mode", self.mode)?;
        let times_s =
            [self.time_s, self.launched_s, self.placed_s, self.fuse.map_or(0.0, |it| it.ends_s)];
        ensure(times_s.iter().all(|it| it.abs() <= LATEST_S), "time_s", "it is out of range")?;
        let is_finite = self.gravity_m_s2.is_finite() && self.flown_m.is_finite();
        ensure(is_finite, "flown_m", "it and the gravity must be finite")
    }
}
