//! The slide: the cover button pulls the actor to a wall.

use serde::{Deserialize, Serialize};

use super::kind::CoverKind;
use super::reason::Reason;
use super::situation::{CoverResult, Situation};
use super::steering::StallDetector;
use super::target::{Target, stand_at};
use crate::probe::Probes;
use crate::sense::{Move, Wall};
use crate::space::{DVec3, Side, flat};

/// The slide hands over to the wall spring this near to its goal, measured along the wall.
const ARRIVED_M: f64 = 0.1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Slide {
    pub(super) target: Target,
    /// The wall at the goal, once it has been sensed there.
    pub(super) wall: Option<Wall>,
    #[serde(rename = "headway")]
    stall_detector: StallDetector,
    /// It ends a run that has braked, so it must not speed up along the wall.
    #[serde(default)]
    ends_run: bool,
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
        Self { target, wall: None, stall_detector: StallDetector::START, ends_run: false }
    }

    pub(super) fn after_run(target: Target) -> Self {
        Self { ends_run: true, ..Self::new(target) }
    }

    /// Plays one tick of the slide, or gives the reason why it ends early.
    pub(super) fn advance(
        &mut self,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> CoverResult<SlideProgress> {
        self.target = self.target.after(now.dt);
        let (Target { face, stand, .. }, tolerances) = (self.target, &now.tolerances);
        let felt = match self.wall.take() {
            Some(mut wall) => wall.update(now.move_to(stand), tolerances, probes)?.map(|_| {
                self.target.stand += (wall.face.velocity - face.velocity) * now.dt;
                wall
            }),
            // The goal is chosen only once. On a rough wall, choosing again would keep moving it.
            None => Wall::find_sighted(face, now.move_to(stand), tolerances, probes)?
                .inspect(|wall| self.target.stand = goal_at(wall, stand, now)),
        };
        let wall = match now.explained(Ok(felt))? {
            Ok(wall)
                if wall.face.clearance_m(self.target.stand)
                    <= now.hold_distance_m(CoverKind::Sticky) =>
            {
                wall
            }
            Ok(_) => return Ok(Err(Reason::NoWall)),
            Err(reason) => return Ok(Err(reason)),
        };
        self.target.face = wall.face;

        let (feet, hold_m) = (now.body.position, now.hold_distance_m(CoverKind::Sticky));
        let way = flat(self.target.stand - feet);
        let is_stuck = self.stall_detector.is_stuck(way.length(), now);
        let is_near = wall.face.clearance_m(feet) <= hold_m
            && way.dot(wall.face.along(Side::Right)).abs() <= ARRIVED_M;
        if is_near || is_stuck {
            let mut here = wall.clone();
            let holds =
                here.update(Move { dt: 0.0, ..now.move_to(feet) }, tolerances, probes)?.is_ok()
                    && (0.0..=hold_m).contains(&here.face.clearance_m(feet))
                    && here.past_end_m() <= now.settings.trace_radius_m;
            if holds {
                return Ok(Ok(SlideProgress::Arrived(here)));
            }
        }
        self.wall = Some(wall);
        Ok(if is_stuck { Err(Reason::Blocked) } else { Ok(SlideProgress::Sliding) })
    }

    pub(super) fn velocity(&self, now: &Situation) -> DVec3 {
        let (way, length_m) = flat(self.target.stand - now.body.position).normalize_and_length();
        let way = if length_m > 0.0 { way } else { DVec3::ZERO };
        let mut speed_m_s = now.permitted_speed(now.settings.sticky_pull_speed_m_s);
        if self.ends_run {
            let lateral = way.dot(self.target.face.along(Side::Right)).abs();
            speed_m_s = speed_m_s.min(now.settings.run_arrive_speed_m_s / lateral);
        }
        let drift = self.wall.as_ref().map_or(DVec3::ZERO, |wall| wall.drift);
        way * speed_m_s.min(now.stopping_speed_m_s(length_m)) + drift
    }
}

/// The place nearest to `stand` at which the body is hidden, and clear of corners and of others.
fn goal_at(wall: &Wall, stand: DVec3, now: &Situation) -> DVec3 {
    let overlap_m = |side: Side| {
        let neighbour_m = now.neighbour_m(stand, wall.face.along(side)).unwrap_or(0.0);
        -wall.flank(side).free_m.min(neighbour_m).min(0.0)
    };
    let wanted_m = now.offset_to_hide_m(wall) + overlap_m(Side::Left) - overlap_m(Side::Right);
    let [left_m, right_m] = wall.flanks.map(|flank| flank.wall_m.min(flank.floor_m).max(0.0));
    let offset = wall.face.along(Side::Right) * wanted_m.clamp(-left_m, right_m);
    stand_at(&wall.face, stand + offset, now)
}
