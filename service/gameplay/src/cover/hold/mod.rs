//! An actor at a wall: moving along it, and starting a turn, an aim or a vault.

mod actions;
mod corners;
mod move_input;

use serde::{Deserialize, Serialize};

use self::move_input::Remap;
use super::aim::Aim;
use super::corner::Turn;
use super::kind::CoverKind;
use super::output::CornerKind;
use super::reason::Reason;
use super::sense::{Plan, Sensor};
use super::sightline::AimPose;
use super::situation::Situation;
use super::soft::entry_reach_m;
use super::vault::Vault;
use super::wall::{Height, Wall};
use crate::probe::{Pending, Probes};
use crate::space::{DVec3, Side};

/// A low obstacle can push a moving body off the wall. Sticky cover holds on for this far beyond
/// the hold distance.
const WEDGE_M: f64 = 0.2;

/// How far a moving actor must go along wall of the other height before its cover changes between
/// low and high.
const CLASS_CHANGE_M: f64 = 0.15;

/// A body at rest in an engine's physics can still jitter at up to this speed.
const JITTER_M_S: f64 = 0.02;

/// An actor in cover.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Hold {
    pub(super) wall: Wall,
    #[serde(rename = "sticky")]
    pub(super) kind: CoverKind,
    pub(super) task: HoldTask,
    /// The side that the actor last moved to.
    pub(super) side: Option<Side>,
    /// Whether the actor has come within the hold distance. Until then, a longer reach applies.
    settled: bool,
    /// A lower bound on the hold distance, so that a change of posture does not lose the wall.
    hold_m: f64,
    /// The side on which a low obstacle pushes the body off the wall. The actor cannot move that
    /// way.
    #[serde(rename = "barred")]
    wedged_side: Option<Side>,
    /// How far the actor has moved along wall that is low while its cover is high, or the reverse.
    other_class_m: f64,
    pulling_away_s: f64,
    remap: Option<Remap>,
    /// Where the last aim started, so that the next one comes back to the same place.
    last_home: Option<DVec3>,
}

/// What an actor in cover is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum HoldTask {
    /// Free to move along the wall, and pushing toward an edge for this long.
    Along {
        pushing_s: f64,
    },
    Turning(Turn),
    Aiming(Aim),
    /// Turning to the wall before a vault.
    #[serde(rename = "Squaring")]
    TurningToWall {
        waited_s: f64,
    },
}

const FREE: HoldTask = HoldTask::Along { pushing_s: 0.0 };

/// The result of one tick in cover.
pub(super) enum Outcome {
    Held,
    /// Still held, but something else was refused.
    Refused(Reason),
    Turned {
        side: Side,
        corner: CornerKind,
    },
    Vaults(Vault),
    Lost(Reason),
}

impl Hold {
    pub(super) fn new(wall: Wall, kind: CoverKind, now: &Situation) -> Self {
        let distance_m = wall.face.distance_m(now.body.position, now.body);
        Self {
            wall,
            kind,
            task: FREE,
            side: None,
            settled: distance_m <= now.hold_distance_m(kind),
            hold_m: 0.0,
            wedged_side: None,
            other_class_m: 0.0,
            pulling_away_s: 0.0,
            remap: None,
            last_home: None,
        }
    }

    pub(super) fn make_sticky(&mut self) {
        // Sticky cover may use a different gap, and the pull to the wall may still be under way, so
        // the actor has to settle again.
        (self.kind, self.settled, self.pulling_away_s) = (CoverKind::Sticky, false, 0.0);
    }

    pub(super) fn aim_pose(&self) -> Option<AimPose> {
        if let HoldTask::Aiming(aim) = self.task { aim.pose } else { None }
    }

    /// Whether this cover crouches the actor by itself.
    pub(super) fn crouches(&self, now: &Situation) -> bool {
        self.kind.is_sticky() && self.wall.height.low && now.settings.auto_crouch
    }

    pub(super) fn advance(
        &mut self,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Outcome, Pending> {
        self.update_remap(now);
        if now.wants_to_aim() && matches!(self.task, HoldTask::Along { .. }) {
            self.task = HoldTask::Aiming(Aim::at(self.aim_home(now)));
        }
        match self.task {
            HoldTask::Along { pushing_s } => self.move_along(pushing_s, now, probes),
            HoldTask::Turning(turn) => Ok(match self.turn(turn.after(now.dt), now, probes)? {
                Outcome::Held if now.wants_to_vault() => Outcome::Refused(Reason::Blocked),
                outcome => outcome,
            }),
            HoldTask::Aiming(aim) => self.aim(aim, now, probes),
            HoldTask::TurningToWall { waited_s } => {
                self.turn_to_wall(waited_s + now.dt, now, probes)
            }
        }
    }

    fn move_along(
        &mut self,
        pushing_s: f64,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Outcome, Pending> {
        if let Some(reason) = self.pull_away(now) {
            return Ok(Outcome::Lost(reason));
        }
        let toward = self.toward(now);
        self.side = toward.or(self.side);
        let (pushing_s, corner) = self.push_at_edge(pushing_s, now);

        // The turn is planned from last tick's wall, so that its probes share a round with the
        // sensor's.
        let turn = corner.map(|side| self.plan_turn(side, now, probes));
        let sensed = self.sense_wall(toward, now, probes);
        let (turn, lost) = (turn.transpose()?, sensed?);
        if let Some(reason) = lost {
            return Ok(Outcome::Lost(reason));
        }
        self.task = HoldTask::Along { pushing_s };
        match turn {
            Some(Ok(turn)) => Ok(self.start_turn(turn, now)),
            Some(Err(reason)) => Ok(Outcome::Refused(reason)),
            None if now.wants_to_vault() => self.ask_to_vault(now, probes),
            None => self.handle_obstacle(toward, now, probes),
        }
    }

    /// Senses the wall again. Returns the reason if the cover is lost.
    fn sense_wall(
        &mut self,
        toward: Option<Side>,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Option<Reason>, Pending> {
        let feet = now.body.position;
        // When the gap narrows, the hold distance shrinks only as fast as the spring closes it.
        let hold_m = now.hold_distance_m(self.kind).max(self.hold_m);
        // An actor that keeps pushing into a recess would take this cover again in the next tick.
        // Use the entry reach for it, so that the cover does not flicker.
        let presses_on = !self.kind.is_sticky() && -self.away(now) >= now.settings.enter_input_dot;
        let drifted_m = self.wall.face.after(now.dt).distance_m(feet, now.body);
        let is_wedged = self.kind.is_sticky() && self.settled && drifted_m > hold_m;
        self.wedged_side =
            toward.filter(|_| self.wedged_side == toward || (is_wedged && self.is_receding(now)));
        let reach_m = match (self.settled && !presses_on, self.kind) {
            (true, CoverKind::Sticky) if is_wedged => (drifted_m + 0.01).min(hold_m + WEDGE_M),
            (true, _) => hold_m,
            (false, CoverKind::Sticky) => hold_m.max(now.settings.sticky_reach_m),
            (false, CoverKind::Soft) => hold_m.max(entry_reach_m(now)),
        };
        let stops_at_edges = self.stops_at_edges(now);
        let hide_offset_m = if stops_at_edges { self.wall.offset_to_hide_m(now) } else { 0.0 };
        let toward = if hide_offset_m == 0.0 { toward } else { Some(Side::of(hide_offset_m)) };
        let plan = Plan { toward, stops_at_edges, stops_at_ledges: self.kind.is_sticky() };
        let sensor = Sensor::again(now, feet, &self.wall, reach_m).recovering(stops_at_edges);
        let sensed = match sensor.wall(plan, probes)? {
            Ok(wall) => wall,
            Err(reason) => return Ok(Some(reason)),
        };
        self.wall = Wall { height: self.debounce_height(sensed.height, now), ..sensed };
        let distance_m = self.wall.face.distance_m(feet, now.body);
        let is_near = distance_m <= hold_m;
        self.hold_m = hold_m.min(distance_m + 0.02);
        self.settled = is_near || (self.settled && self.kind.is_sticky());
        let stood_up = !self.kind.is_sticky() && now.lacks_crouch(self.wall.height.low);
        Ok(stood_up.then_some(Reason::NeedsCrouch))
    }

    /// Delays a change between low and high cover, so that passing a notch or a post does not cause
    /// one.
    fn debounce_height(&mut self, sensed: Height, now: &Situation) -> Height {
        let speed_m_s = now.body.velocity.length();
        let step_m = if speed_m_s > JITTER_M_S { speed_m_s * now.dt } else { 0.0 };
        let is_other_class = sensed.low != self.wall.height.low;
        self.other_class_m = if is_other_class { self.other_class_m + step_m } else { 0.0 };
        if is_other_class && step_m > 0.0 && self.other_class_m < CLASS_CHANGE_M {
            return self.wall.height;
        }
        self.other_class_m = 0.0;
        sensed
    }

    fn is_receding(&self, now: &Situation) -> bool {
        (now.body.velocity - self.wall.drift).dot(self.wall.face.normal) > JITTER_M_S
    }

    fn stops_at_edges(&self, now: &Situation) -> bool {
        self.kind.is_sticky() || now.settings.stop_at_edges
    }

    pub(super) fn velocity(&self, now: &Situation) -> DVec3 {
        let Wall { face, drift, .. } = self.wall;
        let speed_m_s = match self.task {
            HoldTask::Turning(turn) => return turn.velocity(self.kind, now) + drift,
            HoldTask::Along { .. } if self.wedged_side.is_some() => 0.0,
            HoldTask::Along { .. } => {
                self.wall.speed_m_s(self.lateral(now), self.stops_at_edges(now), now)
            }
            HoldTask::Aiming(aim) => aim.speed_m_s(&self.wall, now),
            HoldTask::TurningToWall { .. } => 0.0,
        };
        let distance_m = face.distance_m(now.body.position, now.body);
        face.along(Side::Right) * speed_m_s + now.spring(face.normal, distance_m, self.kind) + drift
    }
}
