//! Blind fire: the weapon goes over the wall or round its end, and the body stays hidden.

use serde::{Deserialize, Serialize};

use super::situation::Situation;
use crate::sense::Wall;
use crate::space::{DVec3, Side, UP};

/// How far over the top or past the end the muzzle is held.
const REACH_M: f64 = 0.15;

/// The muzzle stays this far in front of the face, so that a line to it from the body is clear.
const SHORT_M: f64 = 0.02;

/// A throw can go over a wall whose top is this far above the standing head.
const OVERARM_M: f64 = 0.3;

/// At the edge of a low wall, an aim that leans toward the edge by this sine goes round it.
const LEANS_OUT: f64 = 0.25;

/// A way to fire from cover without aiming.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BlindFire {
    /// The weapon is held round an end of the wall.
    Edge(Side),
    /// The weapon is held over the top.
    Over,
}

impl BlindFire {
    /// Whether the actor pulls a trigger, without aiming, at something behind its wall.
    pub(super) fn is_wanted(wall: &Wall, now: &Situation) -> bool {
        let is_pulled =
            [now.input.fire, now.input.alt_fire].iter().any(|it| it.held || it.pressed());
        is_pulled && Self::is_permitted(wall, now)
    }

    /// Whether the actor may fire blind, if the shape of the wall allows a pose.
    pub(super) fn is_permitted(wall: &Wall, now: &Situation) -> bool {
        now.settings.blind_fire
            && now.allowed.fire
            && !now.wants_to_aim()
            && now.camera.heading.dot(wall.face.normal) < 0.0
    }

    /// The pose for the present aim, if the wall allows one.
    pub(super) fn choose(wall: &Wall, now: &Situation) -> Option<Self> {
        let lean = now.camera.heading.dot(wall.face.along(Side::Right));
        let first = if lean.abs() < 1e-6 { now.input.shoulder } else { Side::of(lean) };
        let over = Some(Self::Over).filter(|over| over.fits(wall, now));
        let edge = |side: Side| Some(Self::Edge(side)).filter(|edge| edge.fits(wall, now));
        let leaning = edge(first).filter(|_| lean.abs() >= LEANS_OUT);
        leaning.or(over).or(edge(first)).or(edge(first.opposite()))
    }

    /// Whether the wall is low enough for the pose, or ends near enough.
    pub(super) fn fits(self, wall: &Wall, now: &Situation) -> bool {
        match self {
            Self::Edge(side) => now.is_at_edge(wall, side),
            Self::Over => now.can_fire_over(wall),
        }
    }

    /// Where the muzzle is, relative to the feet.
    pub(super) fn muzzle_offset(self, wall: &Wall, now: &Situation) -> DVec3 {
        let usual_m = now.settings.muzzle_height_m(now.body.posture());
        let to_face = -wall.face.normal * (wall.face.clearance_m(now.body.position) - SHORT_M);
        match self {
            Self::Edge(side) => {
                to_face + wall.face.along(side) * (wall.flank(side).wall_m + REACH_M) + UP * usual_m
            }
            Self::Over => to_face + UP * usual_m.max(wall.height.top_m + REACH_M),
        }
    }
}

/// Where a throw at something behind the wall leaves, relative to the feet. The hand goes where the
/// weapon of blind fire would, and also over a wall that is a little higher.
pub(super) fn throw_offset(wall: &Wall, now: &Situation) -> Option<DVec3> {
    if !now.throws || now.camera.heading.dot(wall.face.normal) >= 0.0 {
        return None;
    }
    let overarm =
        (wall.height.top_m <= now.tolerances.standing_m + OVERARM_M).then_some(BlindFire::Over);
    Some(BlindFire::choose(wall, now).or(overarm)?.muzzle_offset(wall, now))
}
