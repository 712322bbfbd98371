//! What happens where the wall ends or meets another.

use super::move_input::Remap;
use super::{FREE, Hold, HoldTask, Outcome};
use crate::cover::corner::Turn;
use crate::cover::output::CornerKind;
use crate::cover::reason::Reason;
use crate::cover::sense::{Plan, Sensor};
use crate::cover::situation::Situation;
use crate::cover::wall::{Face, Flank, exceeds};
use crate::input::intent;
use crate::probe::{Pending, Probes};
use crate::space::{DVec3, Side};
use crate::time::reached;

/// The least cosine between a move input and a direction that counts as pushing that way.
const PUSHING: f64 = 0.5;

/// The least cosine between the camera's heading and the way into a wall that it looks at.
const LOOKING: f64 = 0.3;

impl Hold {
    /// Times how long the actor has pushed toward an edge. Returns the new time, and the side of
    /// the corner to turn if that is due.
    pub(super) fn push_at_edge(&self, pushing_s: f64, now: &Situation) -> (f64, Option<Side>) {
        let face = &self.wall.face;
        let pushes = |side: &Side| {
            intent(self.movement(now)).is_some_and(|way| way.dot(face.along(*side)) >= PUSHING)
                && self.wall.is_at_edge(*side, now.settings)
        };
        let Some(side) = Side::BOTH.into_iter().find(pushes) else {
            return (if self.remap.is_some() { pushing_s } else { 0.0 }, None);
        };
        if !self.kind.is_sticky() {
            let looks_at = |normal: DVec3| now.camera.heading.dot(-normal) > LOOKING;
            let follows = looks_at(face.normal) || looks_at(face.along(side));
            return (0.0, (follows && !now.settings.stop_at_edges).then_some(side));
        }
        if reached(pushing_s + now.dt, now.settings.corner_hold_s) {
            (0.0, Some(side))
        } else {
            (pushing_s + now.dt, None)
        }
    }

    pub(super) fn plan_turn(
        &self,
        side: Side,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Result<Turn, Reason>, Pending> {
        let settings = now.settings;
        let max_deg =
            if self.kind.is_sticky() { settings.corner_max_deg } else { settings.max_turn_deg };
        let face = self.wall.face.after(now.dt);
        let moved_m = (now.body.position - face.point).dot(face.along(side));
        Turn::plan(&face, side, self.wall.flank(side).wall_m - moved_m, max_deg, now, probes)
    }

    pub(super) fn start_turn(&mut self, turn: Turn, now: &Situation) -> Outcome {
        let held =
            intent(now.movement()).map(|held| Remap { held, side: turn.side, released_s: 0.0 });
        self.remap = self.remap.or(held);
        self.task = HoldTask::Turning(turn);
        self.wall.flanks = [Flank::OPEN; 2];
        Outcome::Held
    }

    pub(super) fn turn(
        &mut self,
        mut turn: Turn,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Outcome, Pending> {
        if turn.is_done(now) {
            (self.wall.face, self.task, self.settled) = (turn.to.after(-now.dt), FREE, false);
            self.remap = self.remap.filter(|_| !turn.retreating);
            return Ok(match self.sense_wall(self.toward(now), now, probes)? {
                Some(reason) if self.kind.is_sticky() && !turn.retreating => {
                    self.task = HoldTask::Turning(turn.reversed(now));
                    Outcome::Refused(reason)
                }
                Some(reason) => Outcome::Lost(reason),
                None if turn.retreating => Outcome::Refused(Reason::Blocked),
                None => Outcome::Turned { side: turn.side, corner: CornerKind::Outside },
            });
        }
        Ok(match turn.advance(now, probes)? {
            Ok(face) => {
                (self.wall.face, self.task, self.side) =
                    (face, HoldTask::Turning(turn), Some(turn.side));
                Outcome::Held
            }
            Err(reason) => Outcome::Lost(reason),
        })
    }

    /// Handles whatever stops the actor on the side that it moves to. At an inside corner it
    /// changes to the next wall, if it pushes and looks that way. At a ledge it gets a refusal.
    pub(super) fn handle_obstacle(
        &mut self,
        toward: Option<Side>,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Outcome, Pending> {
        let Some(side) = toward else { return Ok(Outcome::Held) };
        let flank = *self.wall.flank(side);
        if self.wedged_side.is_some() {
            return Ok(Outcome::Refused(Reason::Blocked));
        }
        if flank.floor_m == 0.0 {
            return Ok(Outcome::Refused(Reason::Ledge));
        }
        let (feet, hold_m) = (now.body.position, now.hold_distance_m(self.kind));
        let way = intent(self.movement(now)).unwrap_or_default();
        let is_wanted = |next: &Face| {
            next.distance_m(feet, now.body) <= now.body.capsule.radius_m + 0.05
                && way.dot(-next.normal) > PUSHING.max(way.dot(-self.wall.face.normal) + 0.1)
                && now.camera.heading.dot(-next.normal) > LOOKING
                && !exceeds(self.wall.face.angle_to_deg(next.normal), now.settings.max_turn_deg)
        };
        let across = flank.across.and_then(|hit| Face::of(&hit, now.settings).ok());
        if let Some(next) = across.filter(is_wanted)
            && let Ok(wall) = Sensor::new(now, feet, next, hold_m).wall(Plan::STILL, probes)?
            && (self.kind.is_sticky() || !now.lacks_crouch(wall.height.low))
        {
            (self.wall, self.remap, self.wedged_side) = (wall, None, None);
            return Ok(Outcome::Turned { side, corner: CornerKind::Inside });
        }
        Ok(Outcome::Held)
    }
}
