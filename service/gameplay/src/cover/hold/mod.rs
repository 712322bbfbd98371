//! An actor at a wall: moving along it, and starting a turn, a swat turn, an aim or a vault.

mod actions;
mod corners;
mod grip;
mod move_input;

use serde::{Deserialize, Serialize};

use self::move_input::{Bearing, Remap};
use super::aim::Aim;
use super::corner::Turn;
use super::kind::CoverKind;
use super::output::CornerKind;
use super::reason::{CoverMove, Reason};
use super::sightline::AimPose;
use super::situation::{SLACK_M, Situation};
use super::steering::Stops;
use super::swat_turn::SwatTurn;
use super::vault::Vault;
use crate::probe::{Pending, Probes};
use crate::sense::{Face, Wall};
use crate::space::{DVec3, Side};

/// An actor in cover.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Hold {
    pub(super) wall: Wall,
    #[serde(rename = "sticky")]
    pub(super) kind: CoverKind,
    pub(super) task: HoldTask,
    /// The side that the actor last moved to.
    pub(super) side: Option<Side>,
    /// Whether the actor has come within the hold distance. Until then, a longer reach applies.
    settled: bool,
    /// How far the body has yet to go before its own move can take soft cover out of reach.
    #[serde(default)]
    fresh_m: f64,
    /// A lower bound on the hold distance, so that neither a change of posture nor the relief of
    /// the wall loses it.
    hold_m: f64,
    /// The side on which a low obstacle pushes the body off the wall. The actor cannot move that
    /// way.
    #[serde(rename = "barred")]
    wedged_side: Option<Side>,
    pulling_away_s: f64,
    remap: Option<Remap>,
    #[serde(default)]
    bearing: Option<Bearing>,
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
    Crossing(SwatTurn),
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
    Refused(CoverMove, Reason),
    Turned {
        side: Side,
        corner: CornerKind,
    },
    Vaults(Vault),
    Lost(Reason),
}

impl Hold {
    pub(super) fn new(wall: Wall, kind: CoverKind, now: &Situation) -> Self {
        let distance_m = wall.face.clearance_m(now.body.position);
        Self {
            wall,
            kind,
            task: FREE,
            side: None,
            settled: distance_m <= now.hold_distance_m(kind),
            fresh_m: now.tolerances.steady_m(),
            hold_m: (distance_m + SLACK_M).min(now.hold_distance_m(kind)),
            wedged_side: None,
            pulling_away_s: 0.0,
            remap: None,
            bearing: None,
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

    /// The spot of the aim that is under way.
    pub(super) fn aim_spot(&self) -> Option<DVec3> {
        if let HoldTask::Aiming(aim) = self.task { Some(aim.home) } else { None }
    }

    /// Whether this cover crouches the actor by itself.
    pub(super) fn crouches(&self, now: &Situation) -> bool {
        self.kind.is_sticky() && self.wall.height.shows_head && now.settings.auto_crouch
    }

    /// The plane that the body is at. Round a corner, it is that of neither wall.
    pub(super) fn face(&self, now: &Situation) -> Face {
        match &self.task {
            HoldTask::Turning(turn) => turn.face(now),
            HoldTask::Crossing(_) => {
                let waist = now.body.at_height(now.tolerances.waist_m());
                Face { point: self.wall.face.across_from(waist), ..self.wall.face }
            }
            _ => self.wall.face,
        }
    }

    /// Whether the actor is on its way from one wall to another.
    pub(super) fn is_between_walls(&self) -> bool {
        matches!(self.task, HoldTask::Turning(_) | HoldTask::Crossing(_))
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
        let was_between_walls = self.is_between_walls();
        let outcome = match self.task {
            HoldTask::Along { pushing_s } => self.move_along(pushing_s, now, probes),
            HoldTask::Turning(turn) => self.turn(turn.after(now.dt), now, probes),
            HoldTask::Crossing(swat_turn) => self.cross(swat_turn.after(now.dt), now, probes),
            HoldTask::Aiming(aim) => self.aim(aim, now, probes),
            HoldTask::TurningToWall { waited_s } => {
                self.turn_to_wall(waited_s + now.dt, now, probes)
            }
        };
        Ok(match outcome? {
            Outcome::Held if was_between_walls && now.wants_to_vault() => {
                Outcome::Refused(CoverMove::Vault, Reason::Blocked)
            }
            outcome => outcome,
        })
    }

    fn move_along(
        &mut self,
        pushing_s: f64,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Outcome, Pending> {
        let toward = self.toward(now);
        self.side = toward.or(self.side);
        let was_at_edge = self.pushed_edge(now).is_some();
        let (pushing_s, corner) = self.push_at_edge(pushing_s, now);

        // The turn is planned from last tick's wall, so that its probes share a round with those
        // that feel it.
        let turn = corner.map(|side| Turn::plan(&self.wall, side, self.kind, now, probes));
        let sensed = self.keep_grip(toward, now, probes);
        let (turn, lost) = (turn.transpose()?, sensed?);
        self.follow_curve(now);
        if let Some(reason) = self.pull_away(now).or(lost) {
            return Ok(Outcome::Lost(reason));
        }
        // The hold is timed from the moment within a tick at which the edge was reached, and the turn
        // begins at the moment at which it is over. So corners take as long at any tick rate.
        let late_s = (pushing_s - now.settings.corner_hold_s).max(0.0);
        let pushing_s = match self.time_at_edge_s(now).filter(|_| !was_at_edge) {
            _ if corner.is_some() => 0.0,
            Some(at_edge_s) => at_edge_s + now.dt,
            None => pushing_s,
        };
        self.task = HoldTask::Along { pushing_s };
        match turn {
            Some(Ok(turn)) if self.kind.is_sticky() => Ok(self.start_turn(turn.begun(late_s), now)),
            Some(Ok(turn)) => Ok(self.start_turn(turn, now)),
            Some(Err(reason)) => Ok(Outcome::Refused(CoverMove::Corner, reason)),
            None if now.wants_to_vault() => self.ask_to_vault(now, probes),
            None => self.handle_obstacle(toward, now, probes),
        }
    }

    fn stops_at(&self, now: &Situation) -> Stops {
        let ledges = self.kind.is_sticky();
        Stops { edges: ledges || now.settings.stop_at_edges, ledges }
    }

    pub(super) fn velocity(&self, now: &Situation) -> DVec3 {
        let Wall { face, drift, .. } = self.wall;
        let speed_m_s = match self.task {
            HoldTask::Turning(turn) => {
                return turn.velocity(self.turning_share(&turn, now), self.kind, now) + drift;
            }
            HoldTask::Crossing(swat_turn) => return swat_turn.velocity(now) + drift,
            HoldTask::Along { .. } if self.wedged_side.is_some() => 0.0,
            HoldTask::Along { .. } => {
                now.speed_along_m_s(&self.wall, self.lateral(now), self.stops_at(now))
            }
            HoldTask::Aiming(aim) => aim.speed_m_s(&self.wall, now),
            HoldTask::TurningToWall { .. } => 0.0,
        };
        let distance_m = face.clearance_m(now.body.position);
        let outward = match self.task {
            HoldTask::Aiming(aim) => aim.backing_speed_m_s(distance_m, self.kind, now),
            _ => None,
        };
        // Sticky cover does not pull the body into a gap at the foot of the wall.
        let lacks_floor = self.stops_at(now).ledges
            && self.wall.flanks.iter().all(|flank| flank.floor_m == 0.0)
            && distance_m > now.wall_distance_m(self.kind);
        let spring = outward
            .or(lacks_floor.then_some(0.0))
            .map_or_else(|| now.spring(face.normal, distance_m, self.kind), |it| face.normal * it);
        face.along(Side::Right) * speed_m_s + spring + drift
    }
}
