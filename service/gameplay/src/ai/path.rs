//! Finding a path: on the navmesh, and over low cover or down ledges where that helps.

use serde::{Deserialize, Serialize};

use super::leap::Leap;
use super::situation::BotSituation;
use crate::probe::{Cast, Pending, Probes, Purpose, all_answered};
use crate::space::{DVec3, FORWARD, UP, flat, heading, turned};

/// The navmesh keeps clear of walls, so a path that ends this close to its goal counts as reaching
/// it.
pub(super) const SHORTFALL_M: f64 = 0.5;

/// A place this far above or below is on another storey.
const STOREY_M: f64 = 1.0;

/// A vault takes as long as walking this far.
const VAULT_M: f64 = 0.5;

/// A bot that is cut off from its goal also looks for a way out where its ground ends toward points
/// this far off, on all sides.
const FAR_OFF_M: f64 = 10.0;

/// A path from where an actor stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Path {
    pub(super) corners: Vec<DVec3>,
    pub(super) length_m: f64,
    /// Whether it reaches the goal. Otherwise it ends at the nearest reachable point.
    pub(super) arrives: bool,
    /// Both ends of each are among the corners.
    #[serde(default)]
    pub(super) leaps: Vec<Leap>,
}

impl Path {
    /// Finds a walk toward `goal`. It ends on the navmesh even if the goal is slightly off it,
    /// because there may be a drop beyond the navmesh's edge.
    pub(super) fn find(
        goal: DVec3,
        now: &BotSituation,
        probes: &mut dyn Probes,
    ) -> Result<Self, Pending> {
        Self::between(now.feet(), goal, now, probes)
    }

    pub(super) fn between(
        start: DVec3,
        goal: DVec3,
        now: &BotSituation,
        probes: &mut dyn Probes,
    ) -> Result<Self, Pending> {
        let corners = match probes.path(start, goal)? {
            Some(corners) => corners,
            None => vec![straight_to(start, goal, now, probes)?],
        };
        let starts = [start].into_iter().chain(corners.iter().copied());
        let length_m = starts.zip(&corners).map(|(from, to)| from.distance(*to)).sum();
        let arrives = is_within(SHORTFALL_M, corners.last().copied().unwrap_or(start), goal);
        Ok(Self { corners, length_m, arrives, leaps: Vec::new() })
    }

    /// As [`Self::find`], with a leap if no walk arrives.
    pub(super) fn find_or_leap(
        goal: DVec3,
        now: &BotSituation,
        probes: &mut dyn Probes,
    ) -> Result<Self, Pending> {
        let walk = Self::find(goal, now, probes)?;
        if walk.arrives {
            return Ok(walk);
        }
        Ok(walk.leap_toward(goal, goal, now, probes)?.filter(|it| it.arrives).unwrap_or(walk))
    }

    /// The best way that it can find to `goal`. It vaults to save a detour. If no walk arrives, it takes
    /// a leap that leads nearer, and is planned again from there.
    pub(super) fn find_best(
        goal: DVec3,
        now: &BotSituation,
        probes: &mut dyn Probes,
    ) -> Result<Self, Pending> {
        let walk = Self::find(goal, now, probes)?;
        if walk.arrives && !walk.is_detour(now) {
            return Ok(walk);
        }
        let shortcut = Leap::toward(goal, now, probes).and_then(|leap| {
            let Some(leap) = leap else { return Ok(None) };
            let to_wall = Self::find(leap.takeoff, now, probes);
            let onward = Self::between(leap.landing, goal, now, probes)?;
            Ok(Some(to_wall?).filter(|it| it.arrives).map(|it| it.then_leap(leap, onward)))
        });
        let escapes = if walk.arrives { Vec::new() } else { walk.escapes(goal, now, probes)? };
        let gap_m = |path: &Self| if path.arrives { 0.0 } else { path.end(now).distance(goal) };
        let is_better = |path: &Self| match walk.arrives {
            true => path.arrives && path.length_m < walk.length_m,
            false => path.arrives || gap_m(path) < gap_m(&walk) - SHORTFALL_M,
        };
        let ways = escapes.into_iter().chain(shortcut?).filter(is_better);
        let best = ways
            .min_by(|a, b| gap_m(a).total_cmp(&gap_m(b)).then(a.length_m.total_cmp(&b.length_m)));
        Ok(best.unwrap_or(walk))
    }

    /// The ways off the ground on which this walk has ended short of `goal`.
    fn escapes(
        &self,
        goal: DVec3,
        now: &BotSituation,
        probes: &mut dyn Probes,
    ) -> Result<Vec<Self>, Pending> {
        let ahead = heading(goal - now.feet()).unwrap_or(FORWARD) * FAR_OFF_M;
        let sides =
            [0.0, 90.0, -90.0, 180.0].map(|angle_deg| now.feet() + turned(ahead, angle_deg));
        let escapes = [goal].into_iter().chain(sides).map(|toward| {
            let walk = if toward == goal { self.clone() } else { Self::find(toward, now, probes)? };
            walk.leap_toward(toward, goal, now, probes)
        });
        Ok(all_answered(escapes)?.into_iter().flatten().collect())
    }

    /// This path, a leap from its end in the direction of `toward`, and a walk on toward `goal`.
    fn leap_toward(
        &self,
        toward: DVec3,
        goal: DVec3,
        now: &BotSituation,
        probes: &mut dyn Probes,
    ) -> Result<Option<Self>, Pending> {
        let takeoff = self.end(now);
        let Some(way) = heading(toward - takeoff) else { return Ok(None) };
        let Some(leap) = Leap::from(takeoff, way, now, probes)? else { return Ok(None) };
        Ok(Some(self.clone().then_leap(leap, Self::between(leap.landing, goal, now, probes)?)))
    }

    fn then_leap(mut self, leap: Leap, onward: Self) -> Self {
        self.corners.pop();
        self.corners.extend([leap.takeoff, leap.landing]);
        self.length_m +=
            leap.takeoff.distance(leap.landing) + if leap.is_vault { VAULT_M } else { 0.0 };
        self.leaps.push(leap);
        self.then(onward)
    }

    /// This path, and another from its end.
    pub(super) fn then(mut self, onward: Self) -> Self {
        self.corners.extend(onward.corners);
        Self { length_m: self.length_m + onward.length_m, arrives: onward.arrives, ..self }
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

    /// Whether it is enough longer than the straight way for a vault to be shorter.
    pub(super) fn is_detour(&self, now: &BotSituation) -> bool {
        self.length_m > now.feet().distance(self.end(now)) + VAULT_M
    }

    pub(super) fn end(&self, now: &BotSituation) -> DVec3 {
        self.corners.last().copied().unwrap_or(now.feet())
    }

    /// Points along it, `spacing_m` apart.
    pub(super) fn samples(&self, spacing_m: f64, now: &BotSituation) -> Vec<DVec3> {
        let (mut samples, mut from, mut next_m) = (Vec::new(), now.feet(), spacing_m / 2.0);
        for &to in &self.corners {
            let length_m = from.distance(to);
            while next_m < length_m {
                samples.push(from.lerp(to, next_m / length_m));
                next_m += spacing_m;
            }
            (from, next_m) = (to, next_m - length_m);
        }
        samples
    }
}

/// The furthest point toward `goal` that can be reached in a straight line. It is used when there
/// is no navigation.
fn straight_to(
    start: DVec3,
    goal: DVec3,
    now: &BotSituation,
    probes: &mut dyn Probes,
) -> Result<DVec3, Pending> {
    let radius_m = now.radius_m() / 2.0;
    let lift = UP * (now.body_settings.step_height_m + radius_m);
    let sweep = Cast::line(Purpose::Cover, start + lift, goal + lift).with_radius(radius_m);
    let wall = probes.cast(sweep)?.filter(|hit| hit.normal.z < 0.7);
    Ok(wall.map_or(goal, |wall| sweep.at((wall.distance_m - 2.0 * radius_m).max(0.0)) - lift))
}

pub(super) fn is_within(reach_m: f64, a: DVec3, b: DVec3) -> bool {
    flat(a - b).length() <= reach_m && (a.z - b.z).abs() <= STOREY_M
}
