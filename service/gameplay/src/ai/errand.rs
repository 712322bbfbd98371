//! A walk to a place that a behaviour has chosen.

use serde::{Deserialize, Serialize};

use super::order::Area;
use super::path::{Path, SHORTFALL_M, is_within};
use super::route::{Route, Step};
use super::situation::BotSituation;
use crate::probe::{Pending, Probes};
use crate::space::DVec3;

/// It gives up after this many paths in a row that do not get there. They are a second apart, which
/// gives the navmesh time to follow a door that has just opened.
const MOST_VAIN_PATHS: u32 = 2;

/// It also gives up after getting stuck this often.
const MOST_STUCK: u32 = 3;

/// A place on the way counts as passed from this near.
const VIA_M: f64 = 1.5;

/// Where a bot is to go.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Trip {
    pub(super) goal: DVec3,
    /// It is there once it is this near.
    pub(super) reach_m: f64,
    /// If no path leads so near, this near will do.
    pub(super) enough_m: f64,
    /// A place that it goes by first.
    pub(super) via: Option<DVec3>,
    /// The goal is an actor, which may yet come to where it can be reached.
    pub(super) goal_moves: bool,
    pub(super) gait: Gait,
}

/// How a bot goes somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Gait {
    /// It fires at what it can hit on the way.
    Fighting,
    /// It sprints, and holds its fire.
    Sprinting,
}

impl Trip {
    pub(super) fn to(goal: DVec3, reach_m: f64, gait: Gait) -> Self {
        Self { goal, reach_m, enough_m: reach_m, via: None, goal_moves: false, gait }
    }

    fn is_near_enough(&self, place: DVec3) -> bool {
        Area { centre: self.goal, radius_m: self.enough_m.max(SHORTFALL_M) }.contains(place)
    }
}

/// How a trip has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Arrived,
    Unreachable,
}

/// A trip that is under way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Errand {
    pub(super) route: Route,
    has_passed_via: bool,
    /// The latest path gets there.
    arrives: bool,
    vain_paths: u32,
    stuck: u32,
}

impl Errand {
    pub(super) fn new(now: &BotSituation) -> Self {
        let route = Route::unplanned(now);
        Self { route, has_passed_via: false, arrives: false, vain_paths: 0, stuck: 0 }
    }

    /// Plans its path again, if that is due.
    pub(super) fn sense(
        &self,
        trip: &Trip,
        now: &BotSituation,
        probes: &mut dyn Probes,
    ) -> Result<Option<Path>, Pending> {
        self.route.replan(self.via(trip).unwrap_or(trip.goal), now, probes)
    }

    /// The move input, or else how the trip has ended.
    pub(super) fn advance(
        &mut self,
        path: Option<Path>,
        trip: &Trip,
        now: &BotSituation,
    ) -> Result<DVec3, Outcome> {
        let via = self.via(trip);
        if let Some(path) = path {
            self.arrives = path.arrives || (via.is_none() && trip.is_near_enough(path.end(now)));
            let gets_on =
                !path.leaps.is_empty() || (trip.goal_moves && path.length_m > SHORTFALL_M);
            let is_vain = !self.arrives && !gets_on;
            self.vain_paths = if is_vain { self.vain_paths.saturating_add(1) } else { 0 };
            self.route.follow(path, now);
        }
        // A goal may be near, and yet behind a wall.
        let is_last_leg = via.is_none() && self.route.corners().nth(1).is_none();
        if is_last_leg && now.me.body.grounded && is_within(trip.reach_m, now.feet(), trip.goal) {
            return Err(Outcome::Arrived);
        }
        if self.vain_paths >= MOST_VAIN_PATHS || self.stuck >= MOST_STUCK {
            return Err(Outcome::Unreachable);
        }
        if via.is_some_and(|via| is_within(VIA_M, now.feet(), via)) {
            self.has_passed_via = true;
            self.route.doubt();
        }
        match self.route.step(now) {
            Step::On(movement) => return Ok(movement),
            Step::Arrived if !self.arrives || via.is_some() => {}
            Step::Arrived if trip.goal_moves && !trip.is_near_enough(now.feet()) => {
                self.arrives = false;
                self.route.doubt();
            }
            Step::Arrived => return Err(Outcome::Arrived),
            Step::Stuck => {
                (self.route, self.stuck) = (Route::unplanned(now), self.stuck.saturating_add(1));
            }
        }
        Ok(DVec3::ZERO)
    }

    fn via(&self, trip: &Trip) -> Option<DVec3> {
        trip.via.filter(|_| !self.has_passed_via)
    }
}
