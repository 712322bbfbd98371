//! Aiming from cover: the actor keeps its spot, and takes the least exposed pose that can hit.

use serde::{Deserialize, Serialize};

use super::kind::CoverKind;
use super::output::LineOfFire;
use super::reason::{Reason, figures};
use super::sense::{Sensor, floor_room_m};
use super::sightline::{AimPose, Sightlines};
use super::situation::{CoverResult, Situation};
use super::wall::Wall;
use crate::body::Posture;
use crate::probe::{Cast, Pending, Probes, Purpose};
use crate::space::{DVec3, Side, UP};
use crate::time::reached;

/// The slowest share of the cover speed at which the actor steps out and back.
const SLOWEST: f64 = 0.25;

/// The path of a step out is tested at the capsule's centre, and again this much lower.
pub const KNEE_DROP_M: f64 = 0.4;

/// The lock that holds an actor to its spot from the start of an aim until it is back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Aim {
    /// Where the feet return to.
    pub(super) home: DVec3,
    /// The present pose. It is `None` while the actor walks back to `home`.
    pub(super) pose: Option<AimPose>,
    /// The distance from `home` to the left and the right edge pose, where that pose is possible.
    /// The outer `None` means that they have not been measured yet.
    step_out_m: Option<[Option<f64>; 2]>,
    /// Why an edge that the actor is at cannot be stepped out of.
    pub(super) step_out_refusal: Option<Reason>,
    /// What it aims at, unless it is on its way back.
    pub(super) line: Option<LineOfFire>,
    /// The time in this pose, or on the way back.
    pose_s: f64,
    blocked_s: f64,
    safer_s: f64,
}

/// Whether an aim still holds the actor to its spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AimLock {
    /// The actor is aiming, or is on its way back to its spot.
    Held,
    /// The actor is free to move along the wall again.
    Released,
}

impl Aim {
    pub(super) fn at(home: DVec3) -> Self {
        Self {
            home,
            pose: None,
            step_out_m: None,
            step_out_refusal: None,
            line: None,
            pose_s: 0.0,
            blocked_s: 0.0,
            safer_s: 0.0,
        }
    }

    pub(super) fn is_measured(&self) -> bool {
        self.step_out_m.is_some()
    }

    /// Updates `wall` and picks the aim pose for this tick.
    pub(super) fn advance(
        &mut self,
        wall: &mut Wall,
        kind: CoverKind,
        hiding: Posture,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> CoverResult<AimLock> {
        self.home += wall.face.velocity * now.dt;
        let last = *wall;
        let reach_m = now.hold_distance_m(kind).max(last.face.distance_m(self.home, now.body));
        let sensor =
            Sensor::again(now, self.home, &last, reach_m + 0.05).recovering(kind.is_sticky());

        // These probes are independent, so all are asked before any is read, and they share a
        // round.
        let sensed = sensor.face_and_drift(probes);
        let ends_m =
            Side::BOTH.map(|side| self.end_to_measure_m(side, &last, &sensor, now, probes));
        let lines = now
            .wants_to_aim()
            .then(|| Sightlines::new(self.home, last.face.after(now.dt), hiding, now, probes));
        (wall.face, wall.drift) = match sensed? {
            Ok(sensed) => sensed,
            Err(reason) => return Ok(Err(reason)),
        };
        self.home += (wall.face.velocity - last.face.velocity) * now.dt;
        // If the wall has moved toward the actor or away from it, move the spot with it.
        let moved_m = wall.face.distance_m(self.home, now.body) - now.wall_distance_m(kind);
        if kind.is_sticky() || now.settings.move_into_cover {
            self.home -= wall.face.normal * moved_m;
        }
        self.line = None;
        let Some(lines) = lines.transpose()? else {
            return Ok(Ok(self.walk_back(wall, hiding, now)));
        };
        let [left_m, right_m] = ends_m;
        let step_out_m = self.step_out_m([left_m?, right_m?], wall, &lines, now, probes)?;
        self.step_out_m = Some(step_out_m);
        let lines = lines.with_poses(step_out_m, wall.height.low);
        self.pick_pose(&lines, now, probes)?;
        if let Some(pose) = self.pose {
            self.line =
                Some(LineOfFire { target: lines.target, is_clear: lines.can_hit(pose, probes)? });
        }
        Ok(Ok(AimLock::Held))
    }

    fn end_to_measure_m(
        &self,
        side: Side,
        wall: &Wall,
        sensor: &Sensor,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Option<f64>, Pending> {
        let is_wanted = self.step_out_m.is_none() && wall.is_at_edge(side, now.settings);
        is_wanted.then(|| sensor.outline_m(side, probes)).transpose()
    }

    /// The distance to each edge pose, where nothing blocks the step. It is measured once for each
    /// aim.
    fn step_out_m(
        &mut self,
        ends_m: [Option<f64>; 2],
        wall: &Wall,
        lines: &Sightlines,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<[Option<f64>; 2], Pending> {
        let past_m = now.body.capsule.radius_m + now.settings.aim_edge_clearance_m;
        let wanted_m = self.step_out_m.unwrap_or(ends_m.map(|end_m| Some(end_m? + past_m)));
        lines.with_poses(wanted_m, wall.height.low).ask_ahead(probes);
        if self.step_out_m.is_some() {
            return Ok(wanted_m);
        }
        let [left, right] = Side::BOTH.map(|side| match wanted_m[side as usize] {
            Some(distance_m) => self.obstacle(wall.face.along(side), distance_m, now, probes),
            None => Ok(None),
        });
        let (left, right) = (left?, right?);
        self.step_out_refusal = left.or(right);
        Ok([wanted_m[0].filter(|_| left.is_none()), wanted_m[1].filter(|_| right.is_none())])
    }

    /// What blocks a step out, if anything does.
    fn obstacle(
        &self,
        along: DVec3,
        distance_m: f64,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Option<Reason>, Pending> {
        let centre_m = now.body.capsule.standing_height_m / 2.0;
        let rays = [centre_m, centre_m - KNEE_DROP_M].map(|height_m| {
            let length_m = distance_m + now.body.capsule.radius_m;
            Cast::ray(Purpose::Cover, self.home + UP * height_m, along, length_m)
        });
        let floor_m = floor_room_m(now, self.home, along, distance_m, probes);
        let is_slope = |normal: DVec3| normal.z > 0.7;
        let is_clear = probes.cast_all(rays)?.iter().flatten().all(|hit| is_slope(hit.normal));
        let ledge = (floor_m? < distance_m).then_some(Reason::Ledge);
        Ok(if is_clear { ledge } else { Some(Reason::Blocked) })
    }

    fn pick_pose(
        &mut self,
        lines: &Sightlines,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<(), Pending> {
        let settings = now.settings;
        let Some(pose) = self.pose else {
            self.switch_to(Some(lines.best(None, probes)?.unwrap_or(lines.fallback())));
            return Ok(());
        };
        self.pose_s += now.dt;
        let (next, waited_s, delay_s) = if lines.can_hit(pose, probes)? {
            let safer = lines.clearly_safer_than(pose, probes)?;
            self.blocked_s = 0.0;
            self.safer_s = if safer.is_some() { self.safer_s + now.dt } else { 0.0 };
            (safer, self.safer_s, settings.aim_return_delay_s)
        } else {
            let best = lines.best(Some(pose), probes)?;
            self.safer_s = 0.0;
            self.blocked_s = if best == Some(pose) { 0.0 } else { self.blocked_s + now.dt };
            (best.filter(|best| *best != pose), self.blocked_s, settings.aim_blocked_delay_s)
        };
        let is_due = reached(waited_s, delay_s) && reached(self.pose_s, settings.aim_min_pose_s);
        if is_due && next.is_some() {
            self.switch_to(next);
        }
        Ok(())
    }

    fn switch_to(&mut self, pose: Option<AimPose>) {
        *self = Self { pose, pose_s: 0.0, blocked_s: 0.0, safer_s: 0.0, ..*self };
    }

    /// Continues the way back after an aim. The lock ends on arrival, or after a timeout.
    fn walk_back(&mut self, wall: &Wall, hiding: Posture, now: &Situation) -> AimLock {
        if self.pose.is_some() {
            self.switch_to(None);
        } else if now.allowed.walk {
            self.pose_s += now.dt;
        }
        let is_home = self.way_m(wall, now).abs() <= now.settings.aim_arrive_tolerance_m
            && (now.body.crouched || hiding == Posture::Standing);
        let is_late = reached(self.pose_s, now.settings.aim_return_timeout_s);
        if is_home || is_late { AimLock::Released } else { AimLock::Held }
    }

    /// Where the feet belong in the present pose.
    pub(super) fn spot(&self, wall: &Wall) -> DVec3 {
        let Some(AimPose::Edge(side)) = self.pose else { return self.home };
        let out_m = self.step_out_m.and_then(|step_out_m| step_out_m[side as usize]);
        self.home + wall.face.along(side) * out_m.unwrap_or(0.0)
    }

    /// How far to the right the spot is.
    fn way_m(&self, wall: &Wall, now: &Situation) -> f64 {
        (self.spot(wall) - now.body.position).dot(wall.face.along(Side::Right))
    }

    /// The speed along the wall, to the right.
    pub(super) fn speed_m_s(&self, wall: &Wall, now: &Situation) -> f64 {
        let (way_m, settings) = (self.way_m(wall, now), now.settings);
        if way_m.abs() <= settings.aim_arrive_tolerance_m {
            return 0.0;
        }
        let share = (way_m.abs() / settings.aim_slow_radius_m).clamp(SLOWEST, 1.0);
        (now.cover_speed_m_s() * share).min(now.stopping_speed_m_s(way_m.abs())).copysign(way_m)
    }

    /// Why the actor leaves, if its move input asks for that.
    pub(super) fn exit(&self, away: f64, now: &Situation) -> Option<Reason> {
        let leaves = self.pose.is_some() && away >= now.settings.exit_input_dot;
        leaves.then_some(Reason::PulledAway(figures(0.0, 0.0)))
    }
}
