//! A fired round, and where its pellets end.

use super::id::ModeId;
use crate::hitbox::Zone;
use crate::presence::ActorId;
use crate::probe::ObjectId;
use crate::space::DVec3;

/// A muzzle, and where it points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    /// The muzzle.
    pub origin: DVec3,
    /// A unit vector.
    pub direction: DVec3,
}

/// A round that has left its weapon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    /// Its number among its shooter's rounds.
    pub shot_id: u64,
    /// What fired it.
    pub mode: ModeId,
    /// When, in session time.
    pub time_s: f64,
    /// How it was aimed.
    pub line: Line,
    /// How far off that line its pellets could go.
    pub spread_deg: f64,
    /// How far the world was rewound to check it. It is zero for a simulated shot.
    pub rewind_s: f64,
}

/// What a pellet hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Struck {
    /// A zone of an actor.
    Actor(ActorId, Zone),
    /// A piece of the level.
    Level(ObjectId),
}

/// Where a pellet ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    /// What it hit.
    pub struck: Struck,
    /// Where.
    pub point: DVec3,
    /// The unit normal there.
    pub normal: DVec3,
    /// How far it had flown.
    pub distance_m: f64,
}
