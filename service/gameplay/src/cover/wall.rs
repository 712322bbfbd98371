//! What is known of the wall that an actor is at.

use serde::{Deserialize, Serialize};

use super::reason::{Reason, figures};
use super::settings::CoverSettings;
use crate::body::Body;
use crate::probe::{Hit, ObjectId};
use crate::space::{DVec3, Side, UP, flat, heading, right_of, yaw_between_deg};

/// The tolerance on angle limits, so that an angle that equals its limit passes.
const ANGLE_SLACK_DEG: f64 = 0.5;

/// Whether an angle is beyond its limit.
pub(super) fn exceeds(angle_deg: f64, limit_deg: f64) -> bool {
    angle_deg.abs() > limit_deg + ANGLE_SLACK_DEG
}

/// A wall's plane, at one of its points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Face {
    /// A point of the surface.
    pub point: DVec3,
    /// The horizontal unit normal.
    pub normal: DVec3,
    /// What the wall is a part of.
    pub object: ObjectId,
    /// How far the surface leans back, in metres for each metre of height.
    #[serde(rename = "batter")]
    pub(super) lean: f64,
    /// In metres a second.
    pub(super) velocity: DVec3,
}

impl Face {
    /// The face that a cast met, if cover can be taken at such a surface.
    pub(super) fn of(hit: &Hit, settings: &CoverSettings) -> Result<Self, Reason> {
        if hit.started_inside {
            return Err(Reason::Blocked);
        }
        if hit.no_cover {
            return Err(Reason::MarkedNoCover);
        }
        let spread = flat(hit.normal).length();
        let lean_deg =
            if hit.normal.z == 0.0 { 0.0 } else { libm::atan2(hit.normal.z, spread).to_degrees() };
        match heading(hit.normal) {
            Some(normal) if !exceeds(lean_deg, settings.max_lean_deg) => Ok(Self {
                point: hit.point,
                normal,
                object: hit.object,
                lean: hit.normal.z / spread,
                velocity: hit.velocity,
            }),
            _ => Err(Reason::TooSlanted(figures(lean_deg.abs(), settings.max_lean_deg))),
        }
    }

    /// The way along the wall to one side.
    pub(super) fn along(&self, side: Side) -> DVec3 {
        right_of(-self.normal) * side.sign()
    }

    /// The angle between this face's normal and another normal.
    pub(super) fn angle_to_deg(&self, normal: DVec3) -> f64 {
        if normal == self.normal { 0.0 } else { yaw_between_deg(self.normal, normal).abs() }
    }

    /// How far `point` is in front of the plane, horizontally.
    pub(super) fn clearance_m(&self, point: DVec3) -> f64 {
        let offset = point - self.point;
        offset.dot(self.normal) + offset.z * self.lean
    }

    /// The point of the plane that is level with `point` and straight across from it.
    pub(super) fn across_from(&self, point: DVec3) -> DVec3 {
        point - self.normal * self.clearance_m(point)
    }

    /// The distance from the plane to the axis of a body with its feet at `feet`. A wall that
    /// leans is nearest at one end of the axis.
    pub(super) fn distance_m(&self, feet: DVec3, body: &Body) -> f64 {
        let radius_m = body.capsule.radius_m;
        let nearest_m = if self.lean >= 0.0 { radius_m } else { body.height_m() - radius_m };
        self.clearance_m(feet + UP * nearest_m) / (1.0 + self.lean * self.lean).sqrt()
    }

    /// Where the face is expected after `dt`.
    pub(super) fn after(self, dt: f64) -> Self {
        Self { point: self.point + self.velocity * dt, ..self }
    }
}

/// How tall a wall is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Height {
    /// It hides only someone who crouches.
    pub low: bool,
    /// Its top above the actor's feet, up to [`Height::TALLEST_M`].
    pub top_m: f64,
}

impl Height {
    /// The greatest height that is measured. Anything taller makes no difference to cover.
    pub const TALLEST_M: f64 = 3.0;
}

/// What lies along the wall to one side. Distances run from the actor's axis.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Flank {
    /// How far the wall is known to go on.
    pub(super) wall_m: f64,
    /// Whether the wall ends at that distance, as opposed to not being sensed any further.
    pub(super) ends: bool,
    /// How far the body can go before a drop.
    pub(super) floor_m: f64,
    /// How far the floor is above the feet at the edge probe's offset.
    pub(super) rise_m: f64,
    /// A wall across the way, at more than a bend.
    pub(super) across: Option<Hit>,
}

impl Flank {
    /// Nothing is known to stop the actor.
    pub(super) const OPEN: Self = Self {
        wall_m: f64::INFINITY,
        ends: false,
        floor_m: f64::INFINITY,
        rise_m: 0.0,
        across: None,
    };
}

/// The wall in use.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Wall {
    pub(super) face: Face,
    pub(super) height: Height,
    /// Left, then right.
    pub(super) flanks: [Flank; 2],
    /// The wall's velocity relative to the floor that the actor stands on.
    pub(super) drift: DVec3,
}

impl Wall {
    pub(super) fn flank(&self, side: Side) -> &Flank {
        &self.flanks[side as usize]
    }

    /// Adjusts the flanks' distances for a body that has moved by `shift` since they were sensed.
    pub(super) fn shift_flanks(&mut self, shift: DVec3) {
        for side in Side::BOTH {
            self.flanks[side as usize].wall_m -= shift.dot(self.face.along(side));
        }
    }

    pub(super) fn is_at_edge(&self, side: Side, settings: &CoverSettings) -> bool {
        let flank = self.flank(side);
        flank.ends && flank.wall_m < settings.edge_offset_m
    }
}
