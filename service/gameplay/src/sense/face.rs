//! A wall's plane, and the reasons why something is no cover.

use serde::{Deserialize, Serialize};

use super::tolerances::{GRID_DEG, GRID_M};
use crate::probe::{Hit, ObjectId, Pending};
use crate::saved;
use crate::space::{DVec3, FORWARD, Side, heading, right_of, turned, yaw_between_deg};

/// The result of sensing. The outer error means that a probe is unanswered, and the inner one that
/// there is no cover.
pub type Sensed<T> = Result<Result<T, Flaw>, Pending>;

/// Why something is no cover.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    /// There is nothing.
    NoWall,
    /// The place from which it would be felt is inside something.
    Blocked,
    /// The object is marked as no cover.
    Marked,
    /// Its top is only this far above the floor, in metres.
    TooLow(f64),
    /// It leans this far from upright, in degrees.
    TooSlanted(f64),
    /// Only `solid` of it stops a ray, and `needed` must. Both are shares from 0 to 1.
    MostlyOpen {
        /// What was measured.
        solid: f64,
        /// The limit.
        needed: f64,
    },
    /// The wall behind a corner is only this deep, in metres.
    TooNarrow(f64),
    /// There is no floor at its foot.
    NoFloor,
}

/// An upright plane along a wall, at one of its points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Face {
    /// A point of the plane.
    pub point: DVec3,
    /// The horizontal unit normal.
    #[serde(deserialize_with = "saved::direction")]
    pub normal: DVec3,
    /// What the wall is a part of.
    pub object: ObjectId,
    /// In metres a second.
    pub velocity: DVec3,
}

impl Face {
    /// A plane at rest, where a wall is expected.
    pub fn expected(point: DVec3, normal: DVec3) -> Self {
        Self { point, normal, object: ObjectId::default(), velocity: DVec3::ZERO }
    }

    /// The plane of the one spot that a cast met. On a rough wall it is only a guess.
    pub(super) fn of(hit: &Hit) -> Result<Self, Flaw> {
        if hit.started_inside {
            return Err(Flaw::Blocked);
        }
        if hit.no_cover {
            return Err(Flaw::Marked);
        }
        let normal = heading(hit.normal).ok_or(Flaw::NoWall)?;
        Ok(Self { point: hit.point, normal, object: hit.object, velocity: hit.velocity })
    }

    /// The way along the wall to one side.
    pub fn along(&self, side: Side) -> DVec3 {
        right_of(-self.normal) * side.sign()
    }

    /// The angle between this face's normal and another normal.
    pub fn angle_to_deg(&self, normal: DVec3) -> f64 {
        if normal == self.normal { 0.0 } else { yaw_between_deg(self.normal, normal).abs() }
    }

    /// How far `point` is in front of the plane.
    pub fn clearance_m(&self, point: DVec3) -> f64 {
        (point - self.point).dot(self.normal)
    }

    /// The point of the plane that is level with `point` and straight across from it.
    pub fn across_from(&self, point: DVec3) -> DVec3 {
        point - self.normal * self.clearance_m(point)
    }

    /// The nearest of the planes on which the strip of a rough wall may lie.
    pub(super) fn on_grid(&self) -> Self {
        let yaw_deg = snapped(yaw_between_deg(FORWARD, self.normal), GRID_DEG);
        let normal = turned(FORWARD, yaw_deg);
        let out_m = self.point.dot(normal);
        let point = self.point + normal * (snapped(out_m, GRID_M) - out_m);
        Self { point, normal, ..*self }
    }

    /// Where the face is expected after `dt`.
    pub fn after(self, dt: f64) -> Self {
        Self { point: self.point + self.velocity * dt, ..self }
    }
}

/// The nearest multiple of `step`. Levels are full of round figures that lie just half way, so those
/// go to the even multiple, which mirroring keeps, and not where rounding errors would take them.
pub(super) fn snapped(value: f64, step: f64) -> f64 {
    ((value / step * 1e4).round() / 1e4).round_ties_even() * step
}
