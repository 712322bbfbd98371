//! Going round an outside corner.

use serde::{Deserialize, Serialize};

use super::kind::CoverKind;
use super::reason::{LimitSetting, Reason, figures};
use super::situation::{CoverResult, Situation};
use super::steering::StallDetector;
use crate::probe::{Pending, Probes};
use crate::saved;
use crate::sense::{Face, Flaw, Sight, Wall, exceeds, obstacle, round_corner};
use crate::space::{DVec3, Side, UP, flat, yaw_between_deg};

/// The share of the body's radius that must pass on the way round. More would touch the corner.
const GIRTH: f64 = 0.5;

/// The way round is tested through a point this many times further out than the body will go, since
/// two straight legs cut inside the arc.
const ARC_MARGIN: f64 = 1.2;

/// A turn ends this far along the new wall, beyond the radius of a trace, so that the wall is found.
const PAST_CORNER_M: f64 = 0.03;

/// A turn in progress. The path runs along the old wall, in an arc about the corner, and on along
/// the new wall. Positions on it are measured from the start of the arc.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Turn {
    /// The end of the old wall that is gone round.
    pub(super) side: Side,
    /// The turn was blocked, and this is the way back.
    pub(super) retreating: bool,
    from: Face,
    pub(super) to: Face,
    corner: DVec3,
    #[serde(deserialize_with = "saved::amount")]
    angle_rad: f64,
    start_m: f64,
    #[serde(rename = "headway")]
    stall_detector: StallDetector,
    /// In the tick in which it begins: how much of that tick it has.
    #[serde(default)]
    first_s: Option<f64>,
}

/// Where a body is in a turn.
struct Place {
    along_m: f64,
    normal: DVec3,
    distance_m: f64,
}

impl Turn {
    /// Plans a turn round one end of a wall, as that was felt in the last tick.
    pub(super) fn plan(
        wall: &Wall,
        side: Side,
        kind: CoverKind,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> CoverResult<Self> {
        let (face, end_m) = (&wall.face.after(now.dt), wall.flank(side).wall_m);
        let least_m = now.settings.corner_min_width_m;
        let flattest_deg = wall.flattest_corner_deg(side, &now.tolerances);
        let found = round_corner(face, side, end_m, least_m, flattest_deg, probes);
        let to = match now.explained(found)? {
            Ok(to) => to,
            Err(reason) => return Ok(Err(reason)),
        };
        let angle_deg = face.angle_to_deg(to.normal);
        let (max_angle_deg, setting) = match kind {
            CoverKind::Sticky => (now.settings.corner_max_deg, LimitSetting::CornerMax),
            CoverKind::Soft => (now.settings.max_turn_deg, LimitSetting::MaxTurn),
        };
        if exceeds(angle_deg, max_angle_deg) {
            return Ok(Err(Reason::TooSharp(figures(angle_deg, max_angle_deg).set_by(setting))));
        }
        let on_face = face.across_from(now.body.at_height(now.tolerances.waist_m()));
        let corner_m = -to.clearance_m(on_face) / to.normal.dot(face.along(side));
        let turn = Self {
            side,
            retreating: false,
            from: *face,
            to,
            corner: on_face + face.along(side) * corner_m,
            angle_rad: angle_deg.to_radians(),
            start_m: -corner_m,
            stall_detector: StallDetector::START,
            first_s: None,
        };
        Ok(turn.obstacle(now, probes)?.map_or(Ok(turn), Err))
    }

    /// What would stop a body on the way round, or keep it from taking the next wall.
    fn obstacle(
        &self,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Option<Reason>, Pending> {
        let (feet, tolerances, radius_m) = (now.body.position, &now.tolerances, self.radius_m(now));
        let (corner, along) = (self.corner.with_z(feet.z), self.to.along(self.side));
        let middle = corner + self.normal_at(self.angle_rad / 2.0) * radius_m * ARC_MARGIN;
        let past = corner + self.to.normal * radius_m + along * tolerances.edge_hidden_m();
        // The last leg tests that the body fits beside the next wall.
        let beside = past + self.to.normal * (1.0 - GIRTH) * tolerances.radius_m;
        let [first, second, width] = [(feet, middle), (middle, past), (past, beside)]
            .map(|(from, to)| obstacle(from, to, GIRTH, tolerances, probes));
        let least_m = now.settings.corner_min_width_m;
        let point = self.corner + along * tolerances.radius_m.min(least_m / 2.0);
        let next = Wall::survey(&Sight::of(Face { point, ..self.to }), tolerances, probes);
        let width = width?.filter(|obstacle| Reason::from(*obstacle) == Reason::Blocked);
        if let Some(obstacle) = first?.or(second?).or(width) {
            return Ok(Some(obstacle.into()));
        }
        let next = match next? {
            // The least depth may be less than a body's width, and then only that must be solid.
            Err(Flaw::MostlyOpen { solid, needed })
                if solid * 2.0 * tolerances.radius_m >= needed * least_m =>
            {
                Ok(())
            }
            next => next.map(drop),
        };
        let occupied = now.is_occupied(past, along).then_some(Reason::Occupied);
        Ok(now.explained(Ok(next))?.err().or(occupied))
    }

    /// Whether the body is far enough along the new wall to take it.
    pub(super) fn is_done(&self, now: &Situation) -> bool {
        self.place(now).along_m >= self.end_m(now)
    }

    /// Whether the body has yet to reach the corner itself.
    pub(super) fn is_still_at_old_wall(&self, now: &Situation) -> bool {
        !self.retreating && self.place(now).along_m <= 0.0
    }

    /// Where a body rests at the edge of the wall that the turn began at.
    pub(super) fn edge_spot(&self, now: &Situation) -> DVec3 {
        let (old, back) = if self.retreating {
            (&self.to, self.side)
        } else {
            (&self.from, self.side.opposite())
        };
        let foot = self.corner - UP * now.tolerances.waist_m();
        foot + old.along(back) * now.tolerances.edge_rest_m() + old.normal * self.radius_m(now)
    }

    /// Follows a wall that moves at `velocity`.
    pub(super) fn follow(&mut self, velocity: DVec3, now: &Situation) {
        // The turn was already moved at the wall's old velocity, so correct it by the difference.
        *self = self.moved((velocity - self.from.velocity) * now.dt);
        (self.from.velocity, self.to.velocity) = (velocity, velocity);
    }

    /// Turns back if the way is blocked, and fails if the way back is too.
    pub(super) fn check_progress(&mut self, now: &Situation) -> Result<(), Reason> {
        let remaining_m = self.end_m(now) - self.place(now).along_m;
        if self.stall_detector.is_stuck(remaining_m, now) {
            if self.retreating {
                return Err(Reason::Blocked);
            }
            *self = self.reversed(now);
        }
        Ok(())
    }

    /// The plane that the body is at.
    pub(super) fn face(&self, now: &Situation) -> Face {
        let Place { normal, distance_m, .. } = self.place(now);
        let waist = now.body.at_height(now.tolerances.waist_m());
        Face { point: waist - normal * distance_m, normal, ..self.from }
    }

    /// Where the turn is expected after `dt`.
    pub(super) fn after(self, dt: f64) -> Self {
        Self { first_s: None, ..self.moved(self.from.velocity * dt) }
    }

    /// The same turn, if it begins this long before the end of the present tick.
    pub(super) fn begun(self, first_s: f64) -> Self {
        Self { first_s: Some(first_s), ..self }
    }

    fn moved(mut self, shift: DVec3) -> Self {
        for point in [&mut self.corner, &mut self.from.point, &mut self.to.point] {
            *point += shift;
        }
        self
    }

    pub(super) fn reversed(self, now: &Situation) -> Self {
        let (from, to, side) = (self.to, self.from, self.side.opposite());
        let back =
            Self { from, to, side, retreating: true, stall_detector: StallDetector::START, ..self };
        Self { start_m: back.place(now).along_m, ..back }
    }

    /// The velocity at a `share` of the cover speed. It goes backward if that is negative.
    pub(super) fn velocity(&self, share: f64, kind: CoverKind, now: &Situation) -> DVec3 {
        let gained_m_s = |first_s: f64| now.body_settings.acceleration_m_s2 * first_s;
        let most_m_s = self
            .first_s
            .map_or(f64::INFINITY, |it| flat(now.body.velocity).length() + gained_m_s(it));
        let (place, speed_m_s) = (self.place(now), (share * now.cover_speed_m_s()).min(most_m_s));
        // The tangent half a step ahead is the direction of the whole step's chord.
        let ahead_m = place.along_m + speed_m_s * now.dt / 2.0;
        let angle_rad = (ahead_m / self.radius_m(now)).clamp(0.0, self.angle_rad);
        let tangent = self.normal_at(angle_rad + std::f64::consts::FRAC_PI_2);
        tangent * speed_m_s + now.spring(place.normal, place.distance_m, kind)
    }

    /// How much is done, from 0 to 1.
    pub(super) fn progress(&self, now: &Situation) -> f64 {
        let whole_m = (self.end_m(now) - self.start_m).max(1e-6);
        ((self.place(now).along_m - self.start_m) / whole_m).clamp(0.0, 1.0)
    }

    fn radius_m(&self, now: &Situation) -> f64 {
        now.wall_distance_m(CoverKind::Sticky)
    }

    fn end_m(&self, now: &Situation) -> f64 {
        self.angle_rad * self.radius_m(now) + now.settings.trace_radius_m + PAST_CORNER_M
    }

    /// The old wall's normal, turned round the corner by an angle.
    fn normal_at(&self, angle_rad: f64) -> DVec3 {
        let (sin, cos) = libm::sincos(angle_rad);
        self.from.normal * cos + self.from.along(self.side) * sin
    }

    fn place(&self, now: &Situation) -> Place {
        let offset = flat(now.body.position - self.corner);
        let beside = |face: &Face| (offset.dot(face.along(self.side)), offset.dot(face.normal));
        let ((before_m, old_m), (after_m, new_m)) = (beside(&self.from), beside(&self.to));
        if before_m <= 0.0 && old_m > 0.0 {
            Place { along_m: before_m, normal: self.from.normal, distance_m: old_m }
        } else if after_m >= 0.0 && new_m > 0.0 {
            let along_m = self.angle_rad * self.radius_m(now) + after_m;
            Place { along_m, normal: self.to.normal, distance_m: new_m }
        } else {
            let normal = offset.normalize_or(self.from.normal);
            let turned_rad = yaw_between_deg(self.from.normal, normal).abs().to_radians();
            Place { along_m: turned_rad * self.radius_m(now), normal, distance_m: offset.length() }
        }
    }
}
