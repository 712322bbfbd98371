//! The slide: the cover button pulls the actor to a wall.

use serde::{Deserialize, Serialize};

use super::kind::CoverKind;
use super::reason::Reason;
use super::sense::{Plan, Sensor};
use super::situation::{CoverResult, Situation};
use super::steering::StallDetector;
use super::target::{Target, stand_at};
use super::wall::Wall;
use crate::probe::Probes;
use crate::space::{DVec3, Side, flat};

/// The slide hands over to the wall spring this near to its goal, measured along the wall.
const ARRIVED_M: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Slide {
    pub(super) target: Target,
    /// The wall at the goal, once it has been sensed there.
    pub(super) wall: Option<Wall>,
    #[serde(rename = "headway")]
    stall_detector: StallDetector,
}

/// How far a slide has come.
// It lives only until the caller matches on it, so a box would only add an allocation.
#[allow(clippy::large_enum_variant)]
pub(super) enum SlideProgress {
    Sliding,
    /// The actor has arrived, and is to hold this wall.
    Arrived(Wall),
}

impl Slide {
    pub(super) fn new(target: Target) -> Self {
        Self { target, wall: None, stall_detector: StallDetector::START }
    }

    /// Plays one tick of the slide, or gives the reason why it ends early.
    pub(super) fn advance(
        &mut self,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> CoverResult<SlideProgress> {
        if self.wall.is_some() {
            self.target = self.target.after(now.dt);
        }
        let Target { face, stand } = self.target;
        let (feet, hold_m) = (now.body.position, now.hold_distance_m(CoverKind::Sticky));
        let is_stuck = self.stall_detector.is_stuck(flat(stand - feet).length(), now);
        let is_near = face.distance_m(feet, now.body) <= hold_m
            && (stand - feet).dot(face.along(Side::Right)).abs() <= ARRIVED_M;

        let last = self.wall;
        let sensor = |feet| match &last {
            Some(wall) => Sensor::again(now, feet, wall, hold_m),
            None => Sensor::new(now, feet, face, hold_m),
        };
        let here = (is_near || is_stuck).then(|| sensor(feet).wall(Plan::STILL, probes));
        let there = sensor(stand).wall(Plan::STILL, probes);
        match (here.transpose()?, there?) {
            (Some(Ok(wall)), _) => Ok(Ok(SlideProgress::Arrived(wall))),
            (_, Err(reason)) => Ok(Err(reason)),
            _ if is_stuck => Ok(Err(Reason::Blocked)),
            (_, Ok(wall)) => {
                // The goal is chosen only once. On a rough wall, choosing again would keep moving
                // it.
                let stand = match last {
                    Some(_) => stand + (wall.face.velocity - face.velocity) * now.dt,
                    None => {
                        let hide_offset = wall.face.along(Side::Right) * wall.offset_to_hide_m(now);
                        stand_at(&wall.face, stand + hide_offset, now)
                    }
                };
                self.target = Target { face: wall.face, stand };
                self.wall = Some(wall);
                Ok(Ok(SlideProgress::Sliding))
            }
        }
    }

    pub(super) fn velocity(&self, now: &Situation) -> DVec3 {
        let way = flat(self.target.stand - now.body.position);
        let speed_m_s = now.permitted_speed(now.settings.sticky_pull_speed_m_s);
        let drift = self.wall.map_or(DVec3::ZERO, |wall| wall.drift);
        way.normalize_or_zero() * speed_m_s.min(now.stopping_speed_m_s(way.length())) + drift
    }
}
