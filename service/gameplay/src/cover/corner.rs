//! Going round an outside corner.

use serde::{Deserialize, Serialize};

use super::kind::CoverKind;
use super::reason::{Reason, figures};
use super::sense::{floor_room_m, waist_m};
use super::situation::{CoverResult, Situation};
use super::steering::StallDetector;
use super::wall::{Face, exceeds};
use crate::probe::{Cast, Pending, Probes, Purpose};
use crate::saved;
use crate::space::{DVec3, Side, UP, flat, yaw_between_deg};

/// On a bevelled corner, the real surface can lie this far inside the point where the two planes
/// meet.
const BEVEL_M: f64 = 0.35;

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
}

/// Where a body is in a turn.
struct Place {
    along_m: f64,
    normal: DVec3,
    distance_m: f64,
}

impl Turn {
    /// Plans a turn round the end of `face`, which is about `end_m` to one side.
    pub(super) fn plan(
        face: &Face,
        side: Side,
        end_m: f64,
        max_angle_deg: f64,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> CoverResult<Self> {
        let to = match side_wall(face, side, end_m, now, probes)? {
            Ok(to) => to,
            Err(reason) => return Ok(Err(reason)),
        };
        let angle_deg = face.angle_to_deg(to.normal);
        if exceeds(angle_deg, max_angle_deg) {
            return Ok(Err(Reason::TooSharp(figures(angle_deg, max_angle_deg))));
        }
        let on_face = face.across_from(now.body.at_height(waist_m(now)));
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
        };
        Ok(turn.obstacle(now, probes)?.map_or(Ok(turn), Err))
    }

    /// What would stop a body on the way round.
    fn obstacle(
        &self,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Option<Reason>, Pending> {
        let (corner, radius_m) = (self.corner.with_z(now.body.position.z), self.radius_m(now));
        let middle = self.normal_at(self.angle_rad / 2.0);
        let past = self.to.normal * radius_m + self.to.along(self.side) * now.edge_hidden_m();
        let points = [now.body.position, corner + middle * radius_m * 1.2, corner + past];
        let legs = [(points[0], points[1]), (points[1], points[2])].map(|(from, to)| {
            // The sphere is lifted above steps, and is thin enough not to touch the corner itself.
            let slim_m = now.body.capsule.radius_m / 2.0;
            let lift = UP * (now.body_settings.step_height_m + slim_m + 0.02);
            let sweep = Cast::line(Purpose::Cover, from + lift, to + lift).with_radius(slim_m);
            let floor_m = floor_room_m(now, from, sweep.direction, sweep.length_m, probes);
            (probes.cast(sweep), floor_m.map(|floor_m| floor_m >= sweep.length_m))
        });
        let elbow = points[2] + UP * waist_m(now);
        let width = Cast::ray(Purpose::Cover, elbow, self.to.normal, now.body.capsule.radius_m);
        let mut reason = probes.cast(width)?.map(|_| Reason::Blocked);
        for (hit, has_floor) in legs {
            let blocked = hit?.filter(|hit| hit.normal.z < 0.7).map(|_| Reason::Blocked);
            reason = reason.or(blocked).or((!has_floor?).then_some(Reason::Ledge));
        }
        Ok(reason)
    }

    /// Whether the body is far enough along the new wall for the sensor to find it.
    pub(super) fn is_done(&self, now: &Situation) -> bool {
        self.place(now).along_m >= self.end_m(now)
    }

    /// Follows a moving wall, and turns back if the path is blocked. Returns the face next to the
    /// actor.
    pub(super) fn advance(
        &mut self,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> CoverResult<Face> {
        let Place { normal, distance_m, .. } = self.place(now);
        let waist = now.body.at_height(waist_m(now));
        // Cast from hip height, since beside rising stairs the wall may not reach the waist.
        let hip = waist - UP * now.body.capsule.radius_m / 2.0;
        let wall_cast = Cast::ray(Purpose::Cover, hip, -normal, distance_m + BEVEL_M);
        let Some(hit) = probes.cast(wall_cast.with_radius(now.body.capsule.radius_m / 2.0))? else {
            return Ok(Err(Reason::NoWall));
        };
        // The turn was already moved at the wall's old velocity, so correct it by the difference.
        *self = self.moved((hit.velocity - self.from.velocity) * now.dt);
        (self.from.velocity, self.to.velocity) = (hit.velocity, hit.velocity);
        let Place { along_m, normal, distance_m } = self.place(now);
        if self.stall_detector.is_stuck(self.end_m(now) - along_m, now) {
            if self.retreating {
                return Ok(Err(Reason::Blocked));
            }
            *self = self.reversed(now);
        }
        Ok(Ok(Face { point: waist - normal * distance_m, normal, lean: 0.0, ..self.from }))
    }

    /// Where the turn is expected after `dt`.
    pub(super) fn after(self, dt: f64) -> Self {
        self.moved(self.from.velocity * dt)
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

    pub(super) fn velocity(&self, kind: CoverKind, now: &Situation) -> DVec3 {
        let (place, speed_m_s) = (self.place(now), now.cover_speed_m_s());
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
        self.angle_rad * self.radius_m(now) + now.settings.trace_radius_m + 0.03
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

/// The wall behind the corner, if it is deep enough.
fn side_wall(
    face: &Face,
    side: Side,
    end_m: f64,
    now: &Situation,
    probes: &mut dyn Probes,
) -> CoverResult<Face> {
    let (settings, along) = (now.settings, face.along(side));
    let on_face = face.across_from(now.body.at_height(waist_m(now)));
    // A little under the limit, since an obtuse or acute wall is less deep than it is wide.
    let depth_m = 0.984 * settings.corner_min_width_m;
    // The rays start beyond the side wall of the flattest corner that is more than a bend.
    let flattest = libm::tan(settings.bend_limit_deg().max(15.0).to_radians());
    let start_m = settings.edge_offset_m + depth_m / flattest + 0.07;
    let back = |depth_m: f64| {
        let origin = on_face + along * start_m - face.normal * depth_m;
        Cast::ray(Purpose::Cover, origin, -along, start_m + 2.0 * depth_m)
    };
    let behind = on_face - face.normal * depth_m;
    let thickness = Cast::ray(Purpose::Cover, behind, face.normal, depth_m);
    let [deep, middle, rear] = probes.cast_all([back(depth_m), back(depth_m / 2.0), thickness])?;

    let thickness_m = rear.filter(|hit| !hit.started_inside).map(|hit| depth_m - hit.distance_m);
    let too_narrow =
        Reason::TooNarrow(figures(thickness_m.unwrap_or(0.0), settings.corner_min_width_m));
    let (Some(deep), Some(middle)) = (deep, middle) else { return Ok(Err(too_narrow)) };
    Ok(Face::of(&deep, settings).and_then(|to| {
        let outward = to.normal.dot(along);
        let corner_m = -to.clearance_m(on_face) / outward;
        let is_joined = outward > 0.1 && (corner_m - end_m).abs() <= BEVEL_M;
        let is_whole =
            !middle.started_inside && to.clearance_m(middle.point).abs() <= BEVEL_M / 2.0;
        if is_joined && is_whole { Ok(to) } else { Err(too_narrow) }
    }))
}
