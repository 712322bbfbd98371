//! The tolerances that say what a wall is. The constants hold for any body, and [`Tolerances`] has
//! those that follow from the body and the settings.

use serde::{Deserialize, Serialize};

/// What stands out of a wall or falls back from it by up to this much is a part of that wall. More
/// would make a crate in front of a wall a part of it, and less would split a counter from its top.
pub const RELIEF_M: f64 = 0.305;

/// A hollow of up to this depth, such as a wheel arch, counts as partly solid. More would take a
/// railing for solid because of the wall behind it, and a table because of its far legs.
pub(super) const HOLLOW_M: f64 = 2.0 * RELIEF_M;
pub(super) const HOLLOW_SHARE: f64 = 0.5;

/// A column whose wall is this far behind the face is in a groove. One further back is of another wall.
pub(super) const GROOVE_M: f64 = 1.5 * RELIEF_M;

/// An engine's controller may keep a capsule this far from floors and walls.
pub const SKIN_M: f64 = 0.1;

/// The greatest height that is measured, unless the body is taller. More makes no difference.
pub const TALLEST_M: f64 = 3.0;

/// The radius of a *feeler*, the small sphere that looks for openings. It fits through a gap of
/// 10 cm, and through no narrower seam or slit.
pub const FEELER_RADIUS_M: f64 = 0.049;

/// Feelers overlap at this spacing, so that nothing stands unnoticed between two of them.
pub(super) const FEELER_SPACING_M: f64 = 0.09;

/// A column has two feelers. It is shorter than a stair's tread, so a flight is not one drop.
pub(super) const COLUMN_WIDTH_M: f64 = 2.0 * FEELER_SPACING_M;

/// A feeler that gets this far past the face has gone through the wall. Less would take the groove
/// between two large barrels for a hole.
pub(super) const THROUGH_M: f64 = 1.0;

/// A sphere whose touch is turned by more than this has met the side of something, such as the lip
/// of a gap. Of two feelers in the narrowest gap, one is turned by at least 6 degrees.
pub(super) const LIP_DEG: f64 = 4.0;

/// An engine's casts can be wrong by this much. A repeated cast that differs by more means that the
/// level has changed.
pub(super) const NOISE_M: f64 = 0.01;

/// The least share of a wall that must be solid for it to be taken. Less is a railing.
pub(super) const SOLID_TO_TAKE: f64 = 0.5;

/// A wall that is held ends only where less than this share is solid. It is well under the share
/// above, so that the chance of a few rays puts no edge in a picket fence.
pub(super) const SOLID_TO_HOLD: f64 = 0.3;

/// A wall that is held may lean this much more than one that is taken, for the same reason.
pub(super) const LEAN_SLACK_DEG: f64 = 8.0;

/// Cover changes between low and high once this share of the body is behind the other class. Half
/// would let a post or a notch flip it.
pub(super) const CLASS_CHANGE_SHARE: f64 = 0.65;

/// A strip is straight, so it is laid anew once the wall has turned or strayed this far from it.
/// Lower limits cost casts on rough walls, and higher ones look at the wall too obliquely.
pub(super) const MOST_TURN_DEG: f64 = 20.0;
pub(super) const MOST_STRAY_M: f64 = 0.1;

/// The strip of a rough wall lies on one of a few planes, this far apart. So bodies that take nearly
/// the same way, as at two tick rates, feel the wall with the same casts.
pub(super) const GRID_DEG: f64 = 15.0;
pub(super) const GRID_M: f64 = 0.1;

/// Surfaces that differ by less than this angle are one plane.
pub(super) const PLANE_TURN_DEG: f64 = 0.02;

/// A column near the body is checked again at this age.
pub(super) const RENEWAL_S: f64 = 0.25;

/// A thing is round if it falls away by this angle on both sides. A row of barrels reaches 14.
pub(super) const ROUND_DEG: f64 = 18.0;

/// It then stays round down to this angle. Otherwise edges would come and go on the flat sides of a
/// pillar that has only a few.
pub(super) const STAYS_ROUND_DEG: f64 = 8.0;

/// A surface whose normal rises by more than this is a floor or a slope, and does not stop a body.
pub(super) const FLOOR_NORMAL_Z: f64 = 0.7;

/// The radius of the sphere that feels for floors. It does not fall through a crack.
pub(super) const CRACK_M: f64 = 0.05;

/// Two normals that differ by no more than this in any axis are those of one plane.
pub(super) const SAME_NORMAL: f64 = 0.02;

/// How near to a drop a body's axis may come.
pub(super) const LEDGE_MARGIN_M: f64 = 0.1;

/// The tolerance on angle limits, so that an angle that equals its limit passes.
pub const ANGLE_SLACK_DEG: f64 = 0.5;

/// The tolerance on height limits, so that a wall that just reaches one passes.
pub(super) const HEIGHT_SLACK_M: f64 = 0.005;

/// Whether an angle is beyond its limit.
pub fn exceeds(angle_deg: f64, limit_deg: f64) -> bool {
    angle_deg.abs() > limit_deg + ANGLE_SLACK_DEG
}

/// The body that feels, and what it takes for cover.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tolerances {
    /// The capsule's radius.
    pub radius_m: f64,
    /// The furthest from a wall that sticky cover holds its axis.
    pub stand_off_m: f64,
    /// Its height when standing.
    pub standing_m: f64,
    /// Its height when crouched.
    pub crouched_m: f64,
    /// The highest step that it walks up or down.
    pub step_m: f64,
    /// It slides down a surface whose normal rises by less than this.
    pub least_ground_z: f64,
    /// A lower wall is no cover.
    pub min_height_m: f64,
    /// Cover is low when its top is under this.
    pub high_m: f64,
    /// A wall of this height hides a standing head that is lowered as far as it goes.
    pub lowered_head_m: f64,
    /// A wall that leans further from upright is no cover.
    pub max_lean_deg: f64,
    /// A wall that turns by more than this has a corner.
    pub max_bend_deg: f64,
    /// A body this near to the end of a wall is at its edge.
    pub edge_m: f64,
    /// The radius of the spheres that look for a wall.
    pub trace_radius_m: f64,
}

impl Tolerances {
    /// The height just under the top of the lowest cover.
    pub fn waist_m(&self) -> f64 {
        self.min_height_m - HEIGHT_SLACK_M
    }

    /// How far from the end of a wall the capsule's axis stops. The body is hidden there, and still
    /// close enough to count as being at the edge.
    pub fn edge_rest_m(&self) -> f64 {
        self.radius_m.midpoint(self.edge_m).min(self.edge_m - 0.03)
    }

    /// The least distance from the end of a wall at which the whole capsule is hidden.
    pub fn edge_hidden_m(&self) -> f64 {
        (self.radius_m + 0.015).min(self.edge_rest_m() - 0.02)
    }

    /// A body must go this far before a change that its own move caused is undone. Less lets cover
    /// flicker on rough walls, and more makes it late.
    pub fn steady_m(&self) -> f64 {
        self.radius_m / 2.0
    }

    /// The radius of the spheres that stand in for the body. They are slimmer than it, so that they
    /// start clear of what it touches.
    pub(super) fn touch_radius_m(&self) -> f64 {
        0.75 * self.radius_m
    }

    /// The heights of those spheres, from just above a step to the standing head.
    pub(super) fn touch_heights_m(&self) -> [f64; 3] {
        let lowest_m = self.step_m + self.touch_radius_m() + NOISE_M;
        let highest_m = (self.standing_m - self.radius_m).max(lowest_m);
        [lowest_m, lowest_m.midpoint(highest_m), highest_m]
    }

    /// The heights at which a wall is tested for its top: the standing head, just above it, and the
    /// greatest that is measured.
    pub(super) fn top_levels_m(&self) -> [f64; 3] {
        let head_m = self.touch_heights_m()[2].max(self.min_height_m + RELIEF_M);
        let above_m = (self.standing_m + 2.0 * FEELER_RADIUS_M).max(head_m);
        [head_m, above_m, TALLEST_M.max(above_m).max(self.high_m)]
    }

    /// How far from the wall its floor is felt: under the axis, but outside any plinth.
    pub(super) fn floor_lane_m(&self) -> f64 {
        self.stand_off_m.max(self.radius_m + SKIN_M)
    }

    /// How far up and down a floor is looked for, `distance_m` from a known one. Stairs go no further.
    pub(super) fn floor_span_m(&self, distance_m: f64) -> f64 {
        self.step_m + 2.0 * CRACK_M + distance_m
    }

    /// The radius of the spheres that look for a wall's top, and for a wall across the way.
    pub(super) fn slim_radius_m(&self) -> f64 {
        0.4 * self.radius_m
    }

    /// A body slides past a groove or a niche that is narrower than this.
    pub(super) fn bridge_m(&self) -> f64 {
        2.0 * self.radius_m
    }

    /// How far the ruler reaches to each side. Less would let the normal swing in a row of barrels,
    /// and more would hold the body off a wall well before a rib.
    pub(super) fn ruler_m(&self) -> f64 {
        1.5 * self.radius_m
    }

    /// The greatest radius of a pillar. A wider thing is a curved wall, too far round to step out.
    pub(super) fn widest_pillar_m(&self) -> f64 {
        5.2 * self.radius_m
    }

    /// How far to each side a wall is felt to judge one place: the ruler, and some to spare.
    pub(super) fn survey_m(&self) -> f64 {
        self.ruler_m() + FEELER_SPACING_M / 2.0
    }
}
