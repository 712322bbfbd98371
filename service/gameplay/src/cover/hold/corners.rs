//! What happens where the wall ends or meets another.

use super::move_input::Remap;
use super::{FREE, Hold, HoldTask, Outcome};
use crate::cover::corner::Turn;
use crate::cover::kind::CoverKind;
use crate::cover::output::CornerKind;
use crate::cover::reason::{CoverMove, Reason};
use crate::cover::situation::{CoverResult, Situation};
use crate::cover::steering::AT_REST_M;
use crate::cover::swat_turn::{Crossing, SwatTurn};
use crate::input::intent;
use crate::probe::{Pending, Probes};
use crate::sense::{Face, RELIEF_M, SKIN_M, Wall, exceeds};
use crate::space::{DVec3, Side};
use crate::time::reached;

/// The least cosine between a move input and a direction that counts as pushing that way.
const PUSHING: f64 = 0.5;

/// The least cosine between the camera's heading and the way into a wall that it looks at.
pub(super) const LOOKING: f64 = 0.3;

impl Hold {
    /// The edge that the actor is at and pushes toward.
    pub(super) fn pushed_edge(&self, now: &Situation) -> Option<Side> {
        let way = intent(self.movement(now))?;
        Side::BOTH.into_iter().find(|side| {
            way.dot(self.wall.face.along(*side)) >= PUSHING && now.is_at_edge(&self.wall, *side)
        })
    }

    /// Times how long the actor has pushed toward an edge. Returns the new time, and the side of
    /// the corner to turn if that is due.
    pub(super) fn push_at_edge(&self, pushing_s: f64, now: &Situation) -> (f64, Option<Side>) {
        let face = &self.wall.face;
        // The ends of a round thing keep ahead of the actor, so it has no corners.
        let Some(side) = self.pushed_edge(now).filter(|_| !self.wall.is_round) else {
            return (if self.remap.is_some() { pushing_s } else { 0.0 }, None);
        };
        if !self.kind.is_sticky() {
            let looks_at = |normal: DVec3| now.camera.heading.dot(-normal) > LOOKING;
            let follows = looks_at(face.normal) || looks_at(face.along(side));
            return (0.0, (follows && !now.settings.stop_at_edges).then_some(side));
        }
        let pushed_s = pushing_s + now.dt;
        (pushed_s, Some(side).filter(|_| reached(pushed_s, now.settings.corner_hold_s)))
    }

    /// How long ago the actor came to the edge that it pushes toward, if that was in the last tick.
    pub(super) fn time_at_edge_s(&self, now: &Situation) -> Option<f64> {
        let side =
            self.pushed_edge(now).filter(|_| self.kind.is_sticky() && !self.wall.is_round)?;
        let speed_m_s = (now.body.velocity - self.wall.drift).dot(self.wall.face.along(side));
        let inside_m = now.settings.edge_offset_m - self.wall.flank(side).wall_m;
        Some(if speed_m_s > 0.0 { (inside_m / speed_m_s).min(now.dt) } else { 0.0 })
    }

    pub(super) fn start_turn(&mut self, turn: Turn, now: &Situation) -> Outcome {
        let held =
            intent(now.movement()).map(|held| Remap { held, side: turn.side, released_s: 0.0 });
        self.remap = self.remap.or(held);
        self.task = HoldTask::Turning(turn);
        Outcome::Held
    }

    pub(super) fn turn(
        &mut self,
        mut turn: Turn,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Outcome, Pending> {
        if turn.is_done(now) {
            self.remap = self.remap.filter(|_| !turn.retreating);
            return Ok(match self.arrive_at(turn.to, now, probes)? {
                Err(reason) if self.kind.is_sticky() && !turn.retreating => {
                    self.task = HoldTask::Turning(turn.reversed(now));
                    Outcome::Refused(CoverMove::Corner, reason)
                }
                Err(reason) => Outcome::Lost(reason),
                Ok(()) if turn.retreating => Outcome::Refused(CoverMove::Corner, Reason::Blocked),
                Ok(()) => Outcome::Turned { side: turn.side, corner: CornerKind::Outside },
            });
        }
        // The old wall is held until the new one is reached.
        let felt = self.wall.update(now.move_to(turn.edge_spot(now)), &now.tolerances, probes);
        if let Err(reason) = now.explained(felt)? {
            return Ok(Outcome::Lost(reason));
        }
        turn.follow(self.wall.face.velocity, now);
        let lost = match self.kind {
            CoverKind::Sticky => turn.check_progress(now).err(),
            CoverKind::Soft => self.pull_away(now),
        };
        // Soft cover goes round only while the player pushes on.
        let is_given_up = self.turning_share(&turn, now) <= 0.0 && turn.is_still_at_old_wall(now);
        self.task = if is_given_up { FREE } else { HoldTask::Turning(turn) };
        self.side = Some(turn.side);
        Ok(lost.map_or(Outcome::Held, Outcome::Lost))
    }

    /// The share of the cover speed at which a corner is turned. In soft cover the move input sets
    /// it, unless the actor wants to aim, which it can do only at a wall.
    pub(super) fn turning_share(&self, turn: &Turn, now: &Situation) -> f64 {
        let pushed = self.lateral(now) * turn.side.sign();
        let must_finish = now.wants_to_aim() && !turn.is_still_at_old_wall(now);
        if self.kind.is_sticky() || must_finish { 1.0 } else { pushed }
    }

    /// Takes the wall at `face` in place of the present one.
    fn arrive_at(
        &mut self,
        face: Face,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> CoverResult<()> {
        let (feet, hold_m) = (now.body.position, now.hold_distance_m(self.kind));
        let found = now.explained(Wall::find(face, now.move_to(feet), &now.tolerances, probes))?;
        Ok(found.and_then(|wall| {
            let distance_m = wall.face.clearance_m(feet);
            if distance_m > hold_m + RELIEF_M || wall.past_end_m() > now.settings.trace_radius_m {
                return Err(Reason::NoWall);
            }
            if !self.kind.is_sticky() && now.lacks_crouch(wall.height.low) {
                return Err(Reason::NeedsCrouch);
            }
            (self.wall, self.task, self.wedged_side) = (wall, FREE, None);
            (self.settled, self.hold_m) = (false, 0.0);
            Ok(())
        }))
    }

    /// The side to which a tap of the button would start a swat turn.
    pub(in crate::cover) fn swat_turn_side(&self, now: &Situation) -> Option<Side> {
        let is_free = match &self.task {
            HoldTask::Along { .. } => true,
            // The push that a swat turn needs may already have begun a turn round the corner.
            HoldTask::Turning(turn) => turn.is_still_at_old_wall(now),
            _ => false,
        };
        self.pushed_edge(now).filter(|_| is_free && now.settings.swat_turn)
    }

    /// Starts a swat turn, and returns where it will end.
    pub(in crate::cover) fn start_swat_turn(
        &mut self,
        side: Side,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> CoverResult<DVec3> {
        let planned = SwatTurn::plan(&self.wall, side, now, probes)?;
        // After a refusal the corner waits anew, so that its own refusal does not hide this one.
        if let HoldTask::Along { pushing_s } = &mut self.task {
            *pushing_s = 0.0;
        }
        Ok(planned.map(|swat_turn| {
            self.wall.face = self.wall.face.after(now.dt);
            (self.task, self.side) = (HoldTask::Crossing(swat_turn), Some(side));
            swat_turn.goal
        }))
    }

    pub(super) fn cross(
        &mut self,
        mut swat_turn: SwatTurn,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Outcome, Pending> {
        self.wall.face = self.wall.face.after(now.dt);
        let outcome = match swat_turn.advance(now, probes)? {
            Ok(Crossing::UnderWay) => {
                self.task = HoldTask::Crossing(swat_turn);
                Ok(())
            }
            Ok(Crossing::Arrived) => self.arrive_at(swat_turn.to, now, probes)?,
            Err(reason) => Err(reason),
        };
        Ok(outcome.map_or_else(Outcome::Lost, |()| Outcome::Held))
    }

    /// Handles whatever stops the actor on the side that it moves to. At an inside corner it
    /// changes to the next wall, if it pushes and looks that way. At a ledge or at another actor
    /// it gets a refusal.
    pub(super) fn handle_obstacle(
        &mut self,
        toward: Option<Side>,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Outcome, Pending> {
        let Some(side) = toward else { return Ok(Outcome::Held) };
        let flank = *self.wall.flank(side);
        if self.wedged_side.is_some() {
            return Ok(Outcome::Refused(CoverMove::Along, Reason::Blocked));
        }
        if self.kind.is_sticky() && flank.floor_m < 2.0 * AT_REST_M && flank.free_m > SKIN_M {
            return Ok(Outcome::Refused(CoverMove::Along, Reason::Ledge));
        }
        let feet = now.body.position;
        if now.neighbour_m(feet, self.wall.face.along(side)).is_some_and(|it| it < AT_REST_M) {
            return Ok(Outcome::Refused(CoverMove::Along, Reason::Occupied));
        }
        let way = intent(self.movement(now)).unwrap_or_default();
        let is_wanted = |next: &Face| {
            next.clearance_m(feet) <= now.body.capsule.radius_m + SKIN_M + AT_REST_M
                && way.dot(-next.normal) > PUSHING.max(way.dot(-self.wall.face.normal) + 0.1)
                && now.camera.heading.dot(-next.normal) > LOOKING
                && !exceeds(self.wall.face.angle_to_deg(next.normal), now.settings.max_turn_deg)
        };
        let Some(next) = flank.barrier.filter(is_wanted) else { return Ok(Outcome::Held) };
        let hold_m = now.hold_distance_m(self.kind);
        let is_next = |wall: &Wall| {
            wall.face.clearance_m(feet) <= hold_m
                && wall.past_end_m() == 0.0
                && exceeds(
                    self.wall.face.angle_to_deg(wall.face.normal),
                    now.tolerances.max_bend_deg / 2.0,
                )
                && (self.kind.is_sticky() || !now.lacks_crouch(wall.height.low))
        };
        let found = Wall::find(next, now.move_to(feet), &now.tolerances, probes)?;
        let taken = found.and_then(|wall| wall.judged(feet));
        let Some(wall) = taken.ok().filter(is_next) else { return Ok(Outcome::Held) };
        (self.wall, self.remap, self.wedged_side) = (wall, None, None);
        Ok(Outcome::Turned { side, corner: CornerKind::Inside })
    }
}
