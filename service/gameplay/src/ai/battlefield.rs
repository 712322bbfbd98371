//! What bots can notice of a fight, beyond where everyone stands.

use serde::{Deserialize, Serialize};

use super::behaviour::Motive;
use super::contact::Report;
use crate::presence::ActorId;
use crate::space::DVec3;
use crate::weapon::LiveGrenade;

/// An actor's latest round from a gun.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    /// When it was fired, in session time.
    pub time_s: f64,
    /// Where it started and ended. That is not known if the engine keeps the weapons.
    pub line: Option<[DVec3; 2]>,
}

impl Shot {
    pub(super) fn passes_within(&self, reach_m: f64, point: DVec3) -> bool {
        self.line.is_some_and(|[start, end]| {
            let way = end - start;
            let share = (point - start).dot(way) / way.length_squared().max(1e-12);
            start.lerp(end, share.clamp(0.0, 1.0)).distance(point) <= reach_m
        })
    }
}

/// What one actor gives away, to its enemies and to its team.
#[derive(Clone, Copy, Debug, Default)]
pub struct Signs {
    pub(crate) shot: Option<Shot>,
    /// When it was last hurt, and by whom.
    pub(crate) hurt: Option<(f64, ActorId)>,
    /// What it tells its team, if it is a bot.
    pub(crate) report: Option<Report>,
    /// Its part in a squad, if it is in one.
    pub(crate) role: Option<Role>,
}

/// What a member of a squad is doing, so that the others can do something else.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Role {
    pub(super) motive: Motive,
    pub(super) target: Option<ActorId>,
    /// It is throwing a grenade, or has just done so.
    pub(super) has_thrown: bool,
}

/// The signs of all actors and the grenades in the level, at the start of a tick.
#[derive(Debug, Default)]
pub struct Battlefield {
    /// In the order of the crowd.
    pub(super) signs: Vec<Signs>,
    pub(super) grenades: Vec<LiveGrenade>,
}

impl Battlefield {
    /// Replaces it all. `signs` must be in the order of the crowd.
    pub fn refill(
        &mut self,
        signs: impl Iterator<Item = Signs>,
        grenades: impl Iterator<Item = LiveGrenade>,
    ) {
        self.signs.clear();
        self.signs.extend(signs);
        self.grenades.clear();
        self.grenades.extend(grenades);
    }
}
