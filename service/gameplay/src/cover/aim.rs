//! Aiming from cover: the actor keeps its spot, and takes the least exposed pose that can hit.

use serde::{Deserialize, Serialize};

use super::kind::CoverKind;
use super::output::LineOfFire;
use super::reason::{Reason, figures};
use super::sightline::{AimPose, Poses, Sightlines};
use super::situation::{CoverResult, SLACK_M, Situation};
use crate::body::Posture;
use crate::probe::{Pending, Probes};
use crate::sense::{Wall, has_headroom, obstacle};
use crate::space::{DVec3, Side};
use crate::time::reached;

/// The slowest share of the cover speed at which the actor steps out and back.
const SLOWEST: f64 = 0.25;

/// The share of the body's radius that must pass in a step out.
const GIRTH: f64 = 0.8;

/// A body that has not stood up within `RISING_S` is under an overhang, or under a bulge that was
/// felt as a little less than it is. It backs off to this far beyond the face.
const RISING_S: f64 = 0.1;
const UNTUCK_M: f64 = 0.06;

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
    /// How high the muzzle is, if the shot over the wall needs it higher than usual.
    #[serde(default)]
    pub(super) raised_muzzle_m: Option<f64>,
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
            raised_muzzle_m: None,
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
        let (last, was_past_m) = (wall.face.after(now.dt), wall.past_end_m());

        // These probes are independent, so all are asked before any is read, and they share a
        // round.
        let felt = wall.update(now.move_to(self.home), &now.tolerances, probes);
        let must_rise = now.wants_to_aim() && now.body.crouched && now.can_fire_over(wall);
        let headroom = must_rise.then(|| has_headroom(self.home, &now.tolerances, probes));
        let lines =
            now.wants_to_aim().then(|| Sightlines::new(self.home, last, hiding, now, probes));
        let change = match now.explained(felt)? {
            Ok(change) => change,
            Err(reason) => return Ok(Err(reason)),
        };
        if now.is_gone(wall, change, was_past_m) {
            return Ok(Err(Reason::NoWall));
        }
        self.home += (wall.face.velocity - last.velocity) * now.dt;
        // If the wall has moved toward the actor or away from it, move the spot with it.
        let moved_m = wall.face.clearance_m(self.home) - now.wall_distance_m(kind);
        if kind.is_sticky() || now.settings.move_into_cover {
            self.home -= wall.face.normal * moved_m;
        }
        (self.line, self.raised_muzzle_m) = (None, None);
        let Some(lines) = lines.transpose()? else {
            return Ok(self.walk_back(wall, kind, hiding, now));
        };
        let step_out_m =
            self.step_out_m.unwrap_or(Side::BOTH.map(|side| wanted_step_m(wall, side, now)));
        let has_room = headroom.transpose()?.unwrap_or(true);
        let can_rise = now.can_fire_over(wall) && has_room && !now.allowed.must_crouch;
        let lines = lines.with_poses(Poses { step_out_m, can_rise });
        self.choose(lines, wall, now, probes).inspect_err(|Pending| lines.declare(probes))?;
        Ok(Ok(AimLock::Held))
    }

    fn choose(
        &mut self,
        lines: Sightlines,
        wall: &Wall,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<(), Pending> {
        let step_out_m = match self.step_out_m {
            Some(step_out_m) => step_out_m,
            None => self.free_steps_m(lines.poses.step_out_m, wall, now, probes)?,
        };
        self.step_out_m = Some(step_out_m);
        let lines = lines.with_poses(Poses { step_out_m, ..lines.poses });
        self.pick_pose(&lines, now, probes)?;
        let Some(pose) = self.pose else { return Ok(()) };
        self.line =
            Some(LineOfFire { target: lines.target, is_clear: lines.can_hit(pose, probes)? });
        if pose == AimPose::Over && lines.needs_raised_muzzle(probes)? {
            self.raised_muzzle_m = Some(now.standing_eyes_m());
        }
        Ok(())
    }

    /// Those of the steps out that nothing blocks. It is measured once for each aim.
    fn free_steps_m(
        &mut self,
        wanted_m: [Option<f64>; 2],
        wall: &Wall,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<[Option<f64>; 2], Pending> {
        let [left, right] = Side::BOTH.map(|side| {
            let Some(out_m) = wanted_m[side as usize] else { return Ok(None) };
            // The sweep goes on by as much as it is slimmer than the body.
            let length_m = out_m + (1.0 - GIRTH) * now.body.capsule.radius_m;
            let spot = self.home + wall.face.along(side) * length_m;
            obstacle(self.home, spot, GIRTH, &now.tolerances, probes)
        });
        let (left, right) = (left?, right?);
        self.step_out_refusal = left.or(right).map(Reason::from);
        Ok([wanted_m[0].filter(|_| left.is_none()), wanted_m[1].filter(|_| right.is_none())])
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
    fn walk_back(
        &mut self,
        wall: &Wall,
        kind: CoverKind,
        hiding: Posture,
        now: &Situation,
    ) -> Result<AimLock, Reason> {
        if self.pose.is_some() {
            self.switch_to(None);
        } else if now.allowed.walk {
            self.pose_s += now.dt;
        }
        let is_home = self.way_m(wall, now).abs() <= now.settings.aim_arrive_tolerance_m
            && (now.body.crouched || hiding == Posture::Standing);
        let is_late = reached(self.pose_s, now.settings.aim_return_timeout_s);
        // What keeps the body out may also hide the wall's end, so go by the end that it stepped past.
        let out_m = -self.way_m(wall, now);
        let step_m = self.step_out_m.and_then(|steps_m| steps_m[Side::of(out_m) as usize]);
        let past_end_m = step_m.map_or(0.0, |step_m| out_m.abs() - step_m + past_edge_m(now));
        if is_late && past_end_m > now.hold_distance_m(kind) {
            return Err(Reason::WallEnded);
        }
        Ok(if is_home || is_late { AimLock::Released } else { AimLock::Held })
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

    /// The speed away from the wall, for a body that is to stand up and is under an overhang.
    pub(super) fn backing_speed_m_s(
        &self,
        distance_m: f64,
        kind: CoverKind,
        now: &Situation,
    ) -> Option<f64> {
        let goal_m =
            (now.body.capsule.radius_m + UNTUCK_M).min(now.hold_distance_m(kind) - SLACK_M);
        let way_m = goal_m - distance_m;
        let is_stuck =
            self.pose == Some(AimPose::Over) && now.body.crouched && reached(self.pose_s, RISING_S);
        is_stuck.then(|| (SLOWEST * now.cover_speed_m_s()).min(now.stopping_speed_m_s(way_m)))
    }

    /// How far the body is from the wall, or from the stretch along which it steps out and back.
    pub(super) fn distance_m(&self, wall: &Wall, now: &Situation) -> f64 {
        let right_m = (now.body.position - self.home).dot(wall.face.along(Side::Right));
        let step_m = self.step_out_m.and_then(|steps_m| steps_m[Side::of(right_m) as usize]);
        // An aim that starts on the move brakes first.
        let braking_m = now.stopping_distance_m(now.body_settings.cover_speed_m_s);
        let astray_m = right_m.abs() - step_m.unwrap_or(0.0) - braking_m;
        wall.face.clearance_m(now.body.position).max(astray_m)
    }

    /// Why the actor leaves, if its move input asks for that.
    pub(super) fn exit(&self, away: f64, now: &Situation) -> Option<Reason> {
        let leaves = self.pose.is_some() && away >= now.settings.exit_input_dot;
        leaves.then_some(Reason::PulledAway(figures(0.0, 0.0)))
    }
}

/// How far the actor would step out to one side, if it is at an edge there, or behind a pillar that
/// it cannot fire over.
fn wanted_step_m(wall: &Wall, side: Side, now: &Situation) -> Option<f64> {
    ((wall.is_round && !now.can_fire_over(wall)) || now.is_at_edge(wall, side))
        .then(|| wall.flank(side).wall_m.max(0.0) + past_edge_m(now))
}

/// How far past the end of the wall the axis is in an edge pose.
fn past_edge_m(now: &Situation) -> f64 {
    now.body.capsule.radius_m + now.settings.aim_edge_clearance_m
}
