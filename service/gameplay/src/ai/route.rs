//! Walking along a path.

use serde::{Deserialize, Serialize};

use super::leap::Leap;
use super::path::{Path, SHORTFALL_M, is_within};
use super::situation::BotSituation;
use crate::probe::{Pending, Probes};
use crate::space::{DVec3, flat, heading, right_of};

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

/// A vault that has not got under way by now has been refused.
const VAULT_S: f64 = 2.0;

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
    /// The leaps of the path that it has yet to finish.
    #[serde(default)]
    leaps: Vec<Leap>,
    /// A vault was refused, so it goes on by walking alone.
    #[serde(default)]
    only_walks: bool,
}

impl Route {
    /// A route that has no path yet.
    pub(super) fn unplanned(now: &BotSituation) -> Self {
        let mark = (now.feet(), now.now_s);
        Self { ahead: None, replan_s: 0.0, mark, stalls: 0, leaps: Vec::new(), only_walks: false }
    }

    pub(super) fn along(path: Path, now: &BotSituation) -> Self {
        let (mut route, is_detour) = (Self::unplanned(now), path.is_detour(now));
        route.follow(path, now);
        // It was found without looking for a vault, which may be shorter.
        if is_detour {
            route.doubt();
        }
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

    /// The leap whose takeoff the body has reached.
    fn leap(&self) -> Option<&Leap> {
        self.leaps.first().filter(|leap| self.corners().next() == Some(leap.landing))
    }

    /// The horizontal unit vector along which it has to vault now.
    pub(super) fn vault(&self) -> Option<DVec3> {
        self.leap().filter(|leap| leap.is_vault).map(Leap::way)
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
        let is_leaping = !now.me.body.grounded || now.cover.drive.guided || self.leap().is_some();
        let find = if self.only_walks { Path::find } else { Path::find_best };
        let is_due = now.is_past(self.replan_s) && now.may_walk && !is_leaping;
        is_due.then(|| find(goal, now, probes)).transpose()
    }

    pub(super) fn follow(&mut self, mut path: Path, now: &BotSituation) {
        path.corners.reverse();
        (self.ahead, self.replan_s) = (Some(path.corners), now.now_s + REPLAN_S);
        self.leaps = path.leaps;
    }

    pub(super) fn step(&mut self, now: &BotSituation) -> Step {
        if let Some(&leap) = self.leap() {
            return Step::On(self.go_over(leap, now));
        }
        let Some(ahead) = &mut self.ahead else { return Step::On(DVec3::ZERO) };
        let landing = self.leaps.first().map(|leap| &leap.landing);
        while ahead.last() != landing && has_passed(ahead, now) {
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

    /// The move input for a leap that is under way.
    fn go_over(&mut self, leap: Leap, now: &BotSituation) -> DVec3 {
        let is_down = now.me.body.grounded && !now.cover.drive.guided;
        let is_over = now.feet().distance(leap.landing) < now.feet().distance(leap.takeoff)
            && (now.feet().z - leap.landing.z).abs() <= now.body_settings.step_height_m;
        if !is_down || !now.may_walk {
            self.mark = (now.feet(), now.now_s);
        } else if is_over || now.is_past(self.mark.1 + VAULT_S) {
            // It may have landed further on than it meant to, so it plans anew from here.
            *self = Self { only_walks: self.only_walks || !is_over, ..Self::unplanned(now) };
        }
        approach(leap.landing, 0.5, now)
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
