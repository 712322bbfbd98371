//! The cover run: a sprint to far cover for as long as the button is held.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::kind::CoverKind;
use super::reason::{Reason, figures};
use super::sense::Sensor;
use super::situation::{CoverResult, Situation};
use super::steering::StallDetector;
use super::target::Target;
use crate::probe::{Pending, Probes};
use crate::saved::{InvalidState, ensure};
use crate::space::{DVec3, flat};

/// A run aims this far in front of its wall.
const GOAL_M: f64 = 0.6;

/// The speed at which a run's time limit is worked out.
const NOMINAL_SPEED_M_S: f64 = 5.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Run {
    pub(super) target: Target,
    /// The corners on the way, without the goal, which moves with the wall.
    corners: Arc<[DVec3]>,
    passed: usize,
    elapsed_s: f64,
    limit_s: f64,
    #[serde(rename = "headway")]
    stall_detector: StallDetector,
}

/// How far a run has come.
pub(super) enum RunProgress {
    Running,
    /// The actor is close enough for the slide to take over.
    Arrived,
}

impl Run {
    pub(super) fn start(
        target: Target,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Self, Pending> {
        let mut corners = probes.path(now.body.position, goal(&target))?.unwrap_or_default();
        corners.pop();
        let mut run = Self {
            target,
            corners: corners.into(),
            passed: 0,
            elapsed_s: 0.0,
            limit_s: 0.0,
            stall_detector: StallDetector::START,
        };
        run.limit_s = run.remaining_m(now) / NOMINAL_SPEED_M_S + now.settings.run_spare_time_s;
        Ok(run)
    }

    /// The points that are still ahead, the goal last.
    pub(super) fn path(&self) -> impl Iterator<Item = DVec3> {
        self.corners[self.passed..].iter().copied().chain([goal(&self.target)])
    }

    /// Plays one tick of the run, or gives the reason why it ends early.
    pub(super) fn advance(
        &mut self,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> CoverResult<RunProgress> {
        if !now.input.cover.held {
            return Ok(Err(Reason::RunReleased));
        }
        if !now.allowed.walk {
            return Ok(Err(Reason::NotPermitted));
        }
        if self.elapsed_s > self.limit_s {
            return Ok(Err(Reason::RunTimedOut(figures(self.elapsed_s, self.limit_s))));
        }
        self.elapsed_s += now.dt;
        self.target = self.target.after(now.dt);
        let Target { face, stand } = self.target;
        match Sensor::new(now, stand, face, now.hold_distance_m(CoverKind::Sticky)).face(probes)? {
            Ok(sensed) => self.target.face.velocity = sensed.velocity,
            Err(reason) => return Ok(Err(reason)),
        }

        let is_near = |corner: &&DVec3| {
            flat(**corner - now.body.position).length() <= now.settings.run_path_tolerance_m
        };
        self.passed += self.corners[self.passed..].iter().take_while(is_near).count();
        let remaining_m = self.remaining_m(now);
        if self.is_on_last_leg() && remaining_m <= now.settings.run_arrive_distance_m {
            return Ok(Ok(RunProgress::Arrived));
        }
        let is_stuck =
            self.stall_detector.stalled_s(remaining_m, now) > now.settings.run_blocked_delay_s;
        Ok(if is_stuck { Err(Reason::Blocked) } else { Ok(RunProgress::Running) })
    }

    /// The velocity for a body that can go `top_speed_m_s`.
    pub(super) fn velocity(&self, top_speed_m_s: f64, now: &Situation) -> DVec3 {
        let settings = now.settings;
        let way = flat(self.path().next().unwrap_or_default() - now.body.position);
        if !self.is_on_last_leg() {
            return way.normalize_or_zero() * top_speed_m_s;
        }
        let braking_m = (way.length() - settings.run_arrive_distance_m).max(0.0);
        let arrive_m_s = settings.run_arrive_speed_m_s;
        let speed_m_s =
            (arrive_m_s * arrive_m_s + 2.0 * settings.run_brake_m_s2 * braking_m).sqrt();
        way.normalize_or_zero() * speed_m_s.min(top_speed_m_s)
    }

    fn is_on_last_leg(&self) -> bool {
        self.passed == self.corners.len()
    }

    fn remaining_m(&self, now: &Situation) -> f64 {
        let leg = |(total_m, from): (f64, DVec3), to| (total_m + flat(to - from).length(), to);
        self.path().fold((0.0, now.body.position), leg).0
    }

    pub(super) fn validate(&self) -> Result<(), InvalidState> {
        ensure(self.passed <= self.corners.len(), "passed", "the run has fewer corners")
    }
}

fn goal(target: &Target) -> DVec3 {
    (target.face.point + target.face.normal * GOAL_M).with_z(target.stand.z)
}
