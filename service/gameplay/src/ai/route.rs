//! Finding a path, and walking along it.

use serde::{Deserialize, Serialize};

use super::situation::BotSituation;
use crate::probe::{Cast, Pending, Probes, Purpose};
use crate::space::{DVec3, UP, flat, heading, right_of};

/// The navmesh keeps clear of walls, so a path that ends this close to its goal counts as reaching
/// it.
const SHORTFALL_M: f64 = 0.5;

/// A place this far above or below is on another storey.
const STOREY_M: f64 = 1.0;

/// A body this near to a corner or a goal is there.
const THERE_M: f64 = 0.12;

/// A path is planned again this often, because the level can change and bodies get pushed.
const REPLAN_S: f64 = 1.0;

/// A body that moves less than `STALL_M` in `STALL_S` has stalled.
const STALL_M: f64 = 0.2;
const STALL_S: f64 = 0.7;

/// After a stall, it walks diagonally for `SIDESTEP_S`. After `MOST_STALLS` of them it gives up.
const SIDESTEP_S: f64 = 0.3;
const MOST_STALLS: u32 = 3;

/// The share of its acceleration that a body plans to brake with. The rest is a margin.
const BRAKING: f64 = 0.6;

/// A path from where an actor stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Path {
    corners: Vec<DVec3>,
    pub(super) length_m: f64,
    /// Whether it reaches the goal. Otherwise it ends at the nearest reachable point.
    pub(super) arrives: bool,
}

impl Path {
    /// Finds a path toward `goal`. It ends on the navmesh even if the goal is slightly off it,
    /// because there may be a drop beyond the navmesh's edge.
    pub(super) fn find(
        goal: DVec3,
        now: &BotSituation,
        probes: &mut dyn Probes,
    ) -> Result<Self, Pending> {
        let corners = match probes.path(now.feet(), goal)? {
            Some(corners) => corners,
            None => vec![straight_to(goal, now, probes)?],
        };
        let starts = [now.feet()].into_iter().chain(corners.iter().copied());
        let length_m = starts.zip(&corners).map(|(from, to)| from.distance(*to)).sum();
        let path = Self { corners, length_m, arrives: false };
        Ok(Self { arrives: is_within(SHORTFALL_M, path.end(now), goal), ..path })
    }

    /// Extends the path to the goal itself. Use it only for a goal that is known to have a floor,
    /// such as a node.
    pub(super) fn onto(mut self, goal: DVec3, now: &BotSituation) -> Self {
        let end = self.end(now);
        if self.arrives && end != goal {
            self.corners.push(goal);
            self.length_m += end.distance(goal);
        }
        self
    }

    pub(super) fn end(&self, now: &BotSituation) -> DVec3 {
        self.corners.last().copied().unwrap_or(now.feet())
    }
}

/// The furthest point toward `goal` that can be reached in a straight line. It is used when there
/// is no navigation.
fn straight_to(goal: DVec3, now: &BotSituation, probes: &mut dyn Probes) -> Result<DVec3, Pending> {
    let radius_m = now.radius_m() / 2.0;
    let lift = UP * (now.body_settings.step_height_m + radius_m);
    let sweep = Cast::line(Purpose::Cover, now.feet() + lift, goal + lift).with_radius(radius_m);
    let wall = probes.cast(sweep)?.filter(|hit| hit.normal.z < 0.7);
    Ok(wall.map_or(goal, |wall| sweep.at((wall.distance_m - 2.0 * radius_m).max(0.0)) - lift))
}

pub(super) fn is_within(reach_m: f64, a: DVec3, b: DVec3) -> bool {
    flat(a - b).length() <= reach_m && (a.z - b.z).abs() <= STOREY_M
}

/// The result of one tick of walking.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Step {
    /// The walk goes on, with this move input.
    On(DVec3),
    Arrived,
    Stuck,
}

/// The straight stretch from a body to the next corner of its route.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    /// A horizontal unit vector.
    pub(super) along: DVec3,
    pub(super) remaining_m: f64,
}

/// A path that is being walked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Route {
    /// The corners still to pass, in reverse order. It is `None` until a path is found.
    ahead: Option<Vec<DVec3>>,
    replan_s: f64,
    /// Where the body was when it last made progress, and when that was.
    mark: (DVec3, f64),
    stalls: u32,
}

impl Route {
    /// A route that has no path yet.
    pub(super) fn unplanned(now: &BotSituation) -> Self {
        Self { ahead: None, replan_s: 0.0, mark: (now.feet(), now.now_s), stalls: 0 }
    }

    pub(super) fn along(path: Path, now: &BotSituation) -> Self {
        let mut route = Self::unplanned(now);
        route.follow(path, now);
        route
    }

    pub(super) fn corners(&self) -> impl Iterator<Item = DVec3> {
        self.ahead.iter().flatten().rev().copied()
    }

    /// The stretch that the body is walking now.
    pub(super) fn leg(&self, now: &BotSituation) -> Option<Leg> {
        let offset = flat(self.corners().next()? - now.feet());
        Some(Leg { along: heading(offset)?, remaining_m: offset.length() })
    }

    /// Makes it plan its path again in the next tick.
    pub(super) fn doubt(&mut self) {
        self.replan_s = 0.0;
    }

    pub(super) fn has_stalled(&self) -> bool {
        self.stalls > 0
    }

    /// Plans the path to `goal` again, if that is due.
    pub(super) fn replan(
        &self,
        goal: DVec3,
        now: &BotSituation,
        probes: &mut dyn Probes,
    ) -> Result<Option<Path>, Pending> {
        let is_due = now.is_past(self.replan_s) && now.me.body.grounded;
        is_due.then(|| Path::find(goal, now, probes)).transpose()
    }

    pub(super) fn follow(&mut self, mut path: Path, now: &BotSituation) {
        path.corners.reverse();
        (self.ahead, self.replan_s) = (Some(path.corners), now.now_s + REPLAN_S);
    }

    pub(super) fn step(&mut self, now: &BotSituation) -> Step {
        let Some(ahead) = &mut self.ahead else { return Step::On(DVec3::ZERO) };
        while has_passed(ahead, now) {
            ahead.pop();
        }
        let movement = match *ahead.as_slice() {
            [] => return Step::Arrived,
            [goal] => approach(goal, 0.0, now),
            [.., after, corner] => approach(corner, straightness(corner, after, now), now),
        };
        self.watch_progress(now);
        if self.stalls >= MOST_STALLS {
            return Step::Stuck;
        }
        if self.stalls == 0 || now.is_past(self.mark.1 + SIDESTEP_S) {
            return Step::On(movement);
        }
        let side = if self.stalls.is_multiple_of(2) { -1.0 } else { 1.0 };
        Step::On((movement + right_of(movement) * side).normalize_or_zero())
    }

    fn watch_progress(&mut self, now: &BotSituation) {
        let (place, since_s) = self.mark;
        // A sidestep moves the body without bringing it closer, so each stall raises the distance
        // that counts as progress.
        let needed_m = STALL_M + f64::from(self.stalls);
        if !now.may_walk || now.feet().distance(place) >= needed_m {
            (self.mark, self.stalls) = ((now.feet(), now.now_s), 0);
        } else if now.is_past(since_s + STALL_S) {
            self.mark.1 = now.now_s;
            (self.stalls, self.replan_s) = (self.stalls.saturating_add(1), now.now_s + SIDESTEP_S);
        }
    }
}

/// Whether the body has reached the next corner, or has already gone round it.
fn has_passed(ahead: &[DVec3], now: &BotSituation) -> bool {
    let feet = now.feet();
    match *ahead {
        [] => false,
        [goal] => is_within(THERE_M, feet, goal),
        [.., after, corner] => {
            let stride_m = flat(now.me.body.velocity).length() * now.dt / 2.0;
            let is_round = flat(feet - corner).dot(after - corner) > 0.0
                && flat(corner - feet).dot(now.me.body.velocity) <= 0.0;
            is_within(if is_round { SHORTFALL_M } else { THERE_M + stride_m }, feet, corner)
        }
    }
}

/// The share of its speed that a body can keep through a corner.
fn straightness(corner: DVec3, after: DVec3, now: &BotSituation) -> f64 {
    let turn = heading(corner - now.feet()).zip(heading(after - corner));
    let share = turn.map_or(1.0, |(before, after)| before.dot(after).max(0.3));
    // Also leave room to stop at the next corner, which may be the goal or a sharp turn.
    share.min(stopping_speed_m_s(corner.distance(after), now) / top_speed_m_s(now) + 0.2)
}

/// The move input that reaches `place` at `arrival_share` of the top speed.
pub(super) fn approach(place: DVec3, arrival_share: f64, now: &BotSituation) -> DVec3 {
    let (offset, top_m_s) = (flat(place - now.feet()), top_speed_m_s(now));
    let arrival_m_s = arrival_share * top_m_s;
    let speed_m_s = libm::hypot(arrival_m_s, stopping_speed_m_s(offset.length(), now));
    let speed_m_s = speed_m_s.min(arrival_m_s + offset.length() / now.dt);
    offset.normalize_or_zero() * (speed_m_s / top_m_s).min(1.0)
}

fn stopping_speed_m_s(distance_m: f64, now: &BotSituation) -> f64 {
    (2.0 * BRAKING * now.body_settings.acceleration_m_s2 * distance_m).sqrt()
}

fn top_speed_m_s(now: &BotSituation) -> f64 {
    let body = now.body_settings;
    (if now.me.body.crouched { body.crouch_speed_m_s } else { body.run_speed_m_s }).max(0.01)
}
