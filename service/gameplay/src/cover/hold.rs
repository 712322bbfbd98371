//! At the wall: moving along it, and all that starts there.

use super::aim::Aim;
use super::corner::{Remap, Turn};
use super::reason::{Reason, figures};
use super::sense::{Plan, Sensor};
use super::sightline::AimPose;
use super::situation::Situation;
use super::soft::entry_reach_m;
use super::vault::Vault;
use super::wall::{Face, Flank, Wall, exceeds};
use crate::input::intent;
use crate::probe::{Pending, Probes};
use crate::space::{DVec3, Side};
use crate::time::reached;

/// The least cosine between a move input and a direction that counts as pushing that way.
const PUSHING: f64 = 0.5;

/// The least cosine between the camera's heading and the way into a wall that it looks at.
const LOOKING: f64 = 0.3;

/// A move input within 45 degrees of the one that began a corner is still that one.
const SAME_INPUT: f64 = 0.7;

/// Less input along the wall than this is the error of someone who pushes straight at it.
const ALONG_DEAD_ZONE: f64 = 0.05;

/// An actor in cover.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Hold {
    pub(super) wall: Wall,
    pub(super) sticky: bool,
    pub(super) task: Task,
    /// The side that the actor last moved to.
    pub(super) side: Option<Side>,
    /// The actor has come within the hold distance, which counts from then on.
    settled: bool,
    pulling_away_s: f64,
    remap: Option<Remap>,
    /// Where the last aim started, so that the next one comes back to the same place.
    last_home: Option<DVec3>,
}

/// What an actor in cover is busy with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Task {
    /// Free to move along the wall, and pushing toward an edge for this long.
    Along {
        pushing_s: f64,
    },
    Turning(Turn),
    Aiming(Aim),
    /// Turning to the wall before a vault.
    Squaring {
        waited_s: f64,
    },
}

const FREE: Task = Task::Along { pushing_s: 0.0 };

/// What a tick in cover came to.
pub(super) enum Outcome {
    Held,
    /// Still held, but something else was refused.
    Refused(Reason),
    Turned(Side),
    Vaults(Vault),
    Lost(Reason),
}

impl Hold {
    pub(super) fn new(wall: Wall, sticky: bool, now: &Situation) -> Self {
        let distance_m = wall.face.distance_m(now.body.position, now.body);
        Self {
            wall,
            sticky,
            task: FREE,
            side: None,
            settled: distance_m <= now.hold_distance_m(sticky),
            pulling_away_s: 0.0,
            remap: None,
            last_home: None,
        }
    }

    pub(super) fn make_sticky(&mut self) {
        // The gap may be another, and the pull may not have ended.
        (self.sticky, self.settled, self.pulling_away_s) = (true, false, 0.0);
    }

    pub(super) fn aim_pose(&self) -> Option<AimPose> {
        if let Task::Aiming(aim) = self.task { aim.pose } else { None }
    }

    /// Whether this cover crouches the actor by itself.
    pub(super) fn crouches(&self, now: &Situation) -> bool {
        self.sticky && self.wall.height.low && now.settings.auto_crouch
    }

    pub(super) fn advance(
        &mut self,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Outcome, Pending> {
        self.update_remap(now);
        if now.wants_to_aim() && matches!(self.task, Task::Along { .. }) {
            self.task = Task::Aiming(Aim::at(self.aim_home(now)));
        }
        match self.task {
            Task::Along { pushing_s } => self.move_along(pushing_s, now, probes),
            Task::Turning(turn) => self.turn(turn.after(now.dt), now, probes),
            Task::Aiming(aim) => self.aim(aim, now, probes),
            Task::Squaring { waited_s } => self.square_up(waited_s + now.dt, now, probes),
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

        // The corner is planned from the wall as it was, so that both share a round.
        let turn = corner.map(|side| self.plan_turn(side, now, probes));
        let felt = self.feel(toward, now, probes);
        let (turn, lost) = (turn.transpose()?, felt?);
        if let Some(reason) = lost {
            return Ok(Outcome::Lost(reason));
        }
        self.task = Task::Along { pushing_s };
        match turn {
            Some(Ok(turn)) => Ok(self.start_turn(turn, now)),
            Some(Err(reason)) => Ok(Outcome::Refused(reason)),
            None if now.input.jump.pressed() && now.allowed.walk => self.ask_to_vault(now, probes),
            None => self.meet_obstacle(toward, now, probes),
        }
    }

    /// Feels for the wall again, and says why it is lost, if it is.
    fn feel(
        &mut self,
        toward: Option<Side>,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Option<Reason>, Pending> {
        let (feet, hold_m) = (now.body.position, now.hold_distance_m(self.sticky));
        // Someone who presses on into a recess would take this cover again in the next tick.
        let presses_on = !self.sticky && -self.away(now) >= now.settings.enter_input_dot;
        let reach_m = match (self.settled && !presses_on, self.sticky) {
            (true, _) => hold_m,
            (false, true) => hold_m.max(now.settings.sticky_reach_m),
            (false, false) => hold_m.max(entry_reach_m(now)),
        };
        let stops_at_edges = self.stops_at_edges(now);
        let plan = Plan { toward, stops_at_edges, stops_at_ledges: self.sticky };
        let sensor = Sensor::again(now, feet, &self.wall, reach_m).recovering(stops_at_edges);
        self.wall = match sensor.wall(plan, probes)? {
            Ok(wall) => wall,
            Err(reason) => return Ok(Some(reason)),
        };
        self.settled = self.wall.face.distance_m(feet, now.body) <= hold_m;
        let stood_up = !self.sticky && now.lacks_crouch(self.wall.height.low);
        Ok(stood_up.then_some(Reason::NeedsCrouch))
    }

    fn pull_away(&mut self, now: &Situation) -> Option<Reason> {
        let settings = now.settings;
        let (least_dot, delay_s) = if self.sticky {
            (settings.sticky_exit_input_dot, settings.sticky_exit_delay_s)
        } else {
            (settings.exit_input_dot, settings.exit_delay_s)
        };
        let away = self.away(now);
        if away <= 0.0 || away < least_dot - 1e-9 {
            self.pulling_away_s = 0.0;
            return None;
        }
        self.pulling_away_s += now.dt;
        reached(self.pulling_away_s, delay_s)
            .then_some(Reason::PulledAway(figures(self.pulling_away_s, delay_s)))
    }

    /// Counts the push toward an edge. Gives the new count, and the corner to try now.
    fn push_at_edge(&self, pushing_s: f64, now: &Situation) -> (f64, Option<Side>) {
        let face = &self.wall.face;
        let pushes = |side: &Side| {
            intent(self.movement(now)).is_some_and(|way| way.dot(face.along(*side)) >= PUSHING)
                && self.wall.is_at_edge(*side, now.settings)
        };
        let Some(side) = Side::BOTH.into_iter().find(pushes) else {
            return (if self.remap.is_some() { pushing_s } else { 0.0 }, None);
        };
        if !self.sticky {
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

    fn plan_turn(
        &self,
        side: Side,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Result<Turn, Reason>, Pending> {
        let settings = now.settings;
        let max_deg = if self.sticky { settings.corner_max_deg } else { settings.max_turn_deg };
        let face = self.wall.face.after(now.dt);
        let moved_m = (now.body.position - face.point).dot(face.along(side));
        Turn::plan(&face, (side, self.wall.flank(side).wall_m - moved_m), max_deg, now, probes)
    }

    fn start_turn(&mut self, turn: Turn, now: &Situation) -> Outcome {
        let held =
            intent(now.movement()).map(|held| Remap { held, side: turn.side, released_s: 0.0 });
        self.remap = self.remap.or(held);
        self.task = Task::Turning(turn);
        self.wall.flanks = [Flank::OPEN; 2];
        Outcome::Held
    }

    fn turn(
        &mut self,
        mut turn: Turn,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Outcome, Pending> {
        if turn.is_done(now) {
            (self.wall.face, self.task, self.settled) = (turn.to.after(-now.dt), FREE, false);
            self.remap = self.remap.filter(|_| !turn.retreating);
            return Ok(match self.feel(self.toward(now), now, probes)? {
                Some(reason) => Outcome::Lost(reason),
                None if turn.retreating => Outcome::Refused(Reason::Blocked),
                None => Outcome::Turned(turn.side),
            });
        }
        Ok(match turn.advance(now, probes)? {
            Ok(face) => {
                (self.wall.face, self.task, self.side) =
                    (face, Task::Turning(turn), Some(turn.side));
                Outcome::Held
            }
            Err(reason) => Outcome::Lost(reason),
        })
    }

    /// At an inside corner, changes to the wall across the way if the actor pushes and looks that
    /// way. At a ledge, says so.
    fn meet_obstacle(
        &mut self,
        toward: Option<Side>,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Outcome, Pending> {
        let Some(flank) = toward.map(|side| *self.wall.flank(side)) else {
            return Ok(Outcome::Held);
        };
        if flank.floor_m == 0.0 {
            return Ok(Outcome::Refused(Reason::Ledge));
        }
        let (feet, hold_m) = (now.body.position, now.hold_distance_m(self.sticky));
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
            && (self.sticky || !now.lacks_crouch(wall.height.low))
        {
            (self.wall, self.remap) = (wall, None);
        }
        Ok(Outcome::Held)
    }

    fn aim_home(&self, now: &Situation) -> DVec3 {
        let (feet, along) = (now.body.position, self.wall.face.along(Side::Right));
        let offset_m = self.last_home.map(|home| (home - feet).dot(along));
        let came_back =
            |offset_m: &f64| offset_m.abs() <= 2.0 * now.settings.aim_arrive_tolerance_m;
        // The lock's first step moves the spot on with the wall, where the body already is.
        feet + along * offset_m.filter(came_back).unwrap_or(0.0) - self.wall.face.velocity * now.dt
    }

    fn aim(
        &mut self,
        mut aim: Aim,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Outcome, Pending> {
        if let Some(reason) = aim.exit(self.away(now), now).or_else(|| self.pull_away(now)) {
            return Ok(Outcome::Lost(reason));
        }
        let posture = (self.sticky, self.crouches(now) || now.input.crouch);
        Ok(match aim.advance(&mut self.wall, posture, now, probes)? {
            Ok(is_locked) => {
                self.task = if is_locked { Task::Aiming(aim) } else { FREE };
                self.last_home = Some(aim.home);
                if let Some(AimPose::Edge(side)) = aim.pose {
                    self.side = Some(side);
                }
                Outcome::Held
            }
            Err(reason) => Outcome::Lost(reason),
        })
    }

    fn ask_to_vault(
        &mut self,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Outcome, Pending> {
        Ok(match Vault::plan(&self.wall, now, probes)? {
            Ok(vault) if self.is_square(now) => Outcome::Vaults(vault),
            Ok(_) => {
                self.task = Task::Squaring { waited_s: 0.0 };
                Outcome::Held
            }
            Err(reason) => Outcome::Refused(reason),
        })
    }

    fn square_up(
        &mut self,
        waited_s: f64,
        now: &Situation,
        probes: &mut dyn Probes,
    ) -> Result<Outcome, Pending> {
        if let Some(reason) = self.feel(None, now, probes)? {
            return Ok(Outcome::Lost(reason));
        }
        if !self.is_square(now) && !reached(waited_s, now.settings.vault_facing_timeout_s) {
            self.task = Task::Squaring { waited_s };
            return Ok(Outcome::Held);
        }
        self.task = FREE;
        Ok(Vault::plan(&self.wall, now, probes)?.map_or_else(Outcome::Refused, Outcome::Vaults))
    }

    fn is_square(&self, now: &Situation) -> bool {
        now.body.facing.dot(-self.wall.face.normal) >= now.settings.vault_facing_dot
    }

    fn update_remap(&mut self, now: &Situation) {
        let Some(remap) = &mut self.remap else { return };
        let is_held = intent(now.movement()).is_some_and(|way| way.dot(remap.held) >= SAME_INPUT);
        remap.released_s = if is_held { 0.0 } else { remap.released_s + now.dt };
        if !is_held && reached(remap.released_s, now.settings.corner_remap_release_s) {
            self.remap = None;
        }
    }

    /// The move input, after the corner remap.
    fn movement(&self, now: &Situation) -> DVec3 {
        match self.remap {
            Some(remap) => self.wall.face.along(remap.side) * now.movement().length(),
            None => now.movement(),
        }
    }

    /// The cosine between the move input and the wall's normal; zero without input.
    fn away(&self, now: &Situation) -> f64 {
        intent(self.movement(now)).map_or(0.0, |way| way.dot(self.wall.face.normal))
    }

    /// The share of the move input that runs along the wall, to the right.
    fn lateral(&self, now: &Situation) -> f64 {
        let lateral = self.movement(now).dot(self.wall.face.along(Side::Right));
        if lateral.abs() < ALONG_DEAD_ZONE { 0.0 } else { lateral }
    }

    fn toward(&self, now: &Situation) -> Option<Side> {
        let lateral = self.lateral(now);
        (lateral != 0.0).then(|| Side::of(lateral))
    }

    fn stops_at_edges(&self, now: &Situation) -> bool {
        self.sticky || now.settings.stop_at_edges
    }

    pub(super) fn velocity(&self, now: &Situation) -> DVec3 {
        let Wall { face, drift, .. } = self.wall;
        let speed_m_s = match self.task {
            Task::Turning(turn) => return turn.velocity(self.sticky, now) + drift,
            Task::Along { .. } => {
                self.wall.speed_m_s(self.lateral(now), self.stops_at_edges(now), now)
            }
            Task::Aiming(aim) => aim.speed_m_s(&self.wall, now),
            Task::Squaring { .. } => 0.0,
        };
        let distance_m = face.distance_m(now.body.position, now.body);
        face.along(Side::Right) * speed_m_s
            + now.spring(face.normal, distance_m, self.sticky)
            + drift
    }
}
