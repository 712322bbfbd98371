//! Looking for a place nearby from which a target can be hit.

use serde::{Deserialize, Serialize};

use super::avoidance::GOLDEN_ANGLE_DEG;
use super::friends::shot_endangers;
use super::path::Path;
use super::ranges::Ranges;
use super::score::Drawbacks;
use super::situation::BotSituation;
use crate::body::Posture;
use crate::probe::{Cast, Pending, Probes, Purpose, all_answered};
use crate::saved;
use crate::space::{DVec3, FORWARD, heading, turned};

/// Places are tried on circles of these radii, one circle after another.
const RADII_M: [f64; CIRCLES] = [1.5, 3.0, 5.0, 8.0, 12.0, 16.0];
const CIRCLES: usize = 6;
const PLACES_PER_CIRCLE: u32 = 10;
const CIRCLE_S: f64 = 0.05;

/// The first search tries only this many circles. Walking toward the target usually works better
/// than going to a place on the wider ones.
const NEAR_CIRCLES: usize = 4;

/// If a path ends further than this from the chosen place, the view is tested again from its end.
const NEAR_ENOUGH_M: f64 = 0.05;

/// A place is near only if its path is no longer than this many times its distance.
const LONGEST_DETOUR: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct VantageSearch {
    #[serde(deserialize_with = "saved::index::<CIRCLES, _, _>")]
    circle: usize,
    due_s: f64,
    /// How many searches came before this one. Each rotates its circles, so that it tries new
    /// places.
    attempt: u32,
}

/// The result of one circle: the nearest suitable place on it and the path there, if there is one.
pub(super) struct CircleResult(pub(super) Option<(DVec3, Path)>);

impl VantageSearch {
    pub(super) fn start(attempt: u32) -> Self {
        Self { circle: 0, due_s: 0.0, attempt }
    }

    /// Tries the next circle, if that is due, for a line of fire to `target`.
    pub(super) fn try_circle(
        &self,
        target: DVec3,
        now: &BotSituation,
        probes: &mut dyn Probes,
    ) -> Result<Option<CircleResult>, Pending> {
        if !now.is_past(self.due_s) {
            return Ok(None);
        }
        let radius_m = RADII_M[self.circle];
        let toward = heading(target - now.feet()).unwrap_or(FORWARD) * radius_m;
        let sensed = (0..PLACES_PER_CIRCLE).map(|index| {
            let share = f64::from(index) + f64::from(self.attempt) * GOLDEN_ANGLE_DEG / 360.0;
            let angle_deg = 360.0 * share / f64::from(PLACES_PER_CIRCLE);
            let place = now.feet() + turned(toward, angle_deg);
            if !now.may_be_at(place) || !has_view(place, target, now, probes)? {
                return Ok(None);
            }
            let path = Path::find(place, now, probes)?;
            let end = path.end(now).with_z(place.z);
            let is_suitable = path.arrives
                && path.corners.iter().all(|corner| now.may_be_at(*corner))
                && path.length_m <= LONGEST_DETOUR * radius_m
                && (end.distance(place) < NEAR_ENOUGH_M || has_view(end, target, now, probes)?);
            Ok(is_suitable.then_some((place, path)))
        });
        let sensed = all_answered(sensed)?.into_iter().flatten();
        // Costs are rounded so that all straight paths tie. The first of them wins, which is the one
        // most directly toward the target.
        let cost = |path: &Path| {
            Drawbacks { path_m: path.length_m, ..Drawbacks::default() }.cost(now.settings)
        };
        Ok(Some(CircleResult(sensed.min_by_key(|(_, path)| (cost(path) * 10.0).round() as u64))))
    }

    /// Moves on to the next circle, or returns `None` if this one was the last.
    pub(super) fn widened(self, now: &BotSituation) -> Option<Self> {
        let circle = self.circle + 1;
        let circles = if self.attempt == 0 { NEAR_CIRCLES } else { CIRCLES };
        (circle < circles).then_some(Self { circle, due_s: now.now_s + CIRCLE_S, ..self })
    }
}

fn has_view(
    feet: DVec3,
    target: DVec3,
    now: &BotSituation,
    probes: &mut dyn Probes,
) -> Result<bool, Pending> {
    let line = Cast::line(Purpose::Sight, now.muzzle_at(feet, Posture::Standing), target);
    let Ranges { near_m, wanted_m, far_m } = now.ranges;
    Ok((near_m * 1.15..=wanted_m.midpoint(far_m)).contains(&line.length_m)
        && !shot_endangers(line.origin, target, now)
        && !probes.is_blocked(line)?)
}
