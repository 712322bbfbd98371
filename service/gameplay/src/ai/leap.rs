//! The ways on that no navmesh has: down from a ledge, and over low cover.

use serde::{Deserialize, Serialize};

use super::situation::BotSituation;
use crate::probe::{Cast, Hit, Pending, Probes, Purpose, all_answered};
use crate::space::{DVec3, UP, flat, heading};

/// The ground ahead is felt at this many places, this far apart. Each cast is a sphere that reaches
/// to the next, so that no thin wall is missed.
const SAMPLES: usize = 16;
const SPACING_M: f64 = 0.2;

/// A wall or a ledge must begin within this many samples.
const NEAR_SAMPLES: usize = 4;

/// A drop needs this many samples of level floor, since the body is still running when it lands.
const DROP_SAMPLES: usize = 5;

/// Low cover is looked for this far along the straight way to a goal.
const SHORTCUT_M: f64 = 12.0;

/// A vault or a drop.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Leap {
    pub(super) takeoff: DVec3,
    pub(super) landing: DVec3,
    pub(super) is_vault: bool,
}

impl Leap {
    /// The leap from `takeoff` in a horizontal direction, if there is one.
    pub(super) fn from(
        takeoff: DVec3,
        way: DVec3,
        now: &BotSituation,
        probes: &mut dyn Probes,
    ) -> Result<Option<Self>, Pending> {
        let (limits, settings) = (now.tolerances(), now.cover_settings);
        let ahead_m = |sample: usize| limits.radius_m + sample as f64 * SPACING_M;
        let ray =
            |height_m| Cast::ray(Purpose::Cover, takeoff + UP * height_m, way, ahead_m(SAMPLES));
        let walls = probes.cast_all([ray(limits.step_m + 0.05), ray(limits.high_m)]);
        let clear_m = |wall: Option<Hit>| wall.map_or(f64::INFINITY, |it| it.distance_m);
        if walls.is_ok_and(|[_, high]| clear_m(high) < ahead_m(NEAR_SAMPLES)) {
            return Ok(None);
        }
        let floors = all_answered((0..SAMPLES).map(|sample| {
            let above = takeoff + way * ahead_m(sample) + UP * (limits.high_m + SPACING_M / 2.0);
            let down = Cast::ray(
                Purpose::Cover,
                above,
                -UP,
                limits.high_m + settings.vault_max_drop_m + 0.02,
            );
            let floor = probes.cast(down.with_radius(SPACING_M / 2.0))?;
            Ok(floor.filter(|it| !it.started_inside).map(|it| it.point.z - takeoff.z))
        }));
        let ([low, high], floors) = (walls?, floors?);

        let is_level = |floor: &Option<f64>, with_m: f64| {
            floor.is_some_and(|it| (it - with_m).abs() <= limits.step_m)
        };
        let first = floors.iter().take_while(|floor| is_level(floor, 0.0)).count();
        let raised =
            floors[first..].iter().map_while(|floor| floor.filter(|it| *it > limits.step_m));
        let (depth, top_m) = raised.fold((0, 0.0), |(count, top_m), it| (count + 1, it.max(top_m)));
        let is_vault = depth > 0;
        let can_vault = now.may_vault
            && low.is_some_and(|wall| !wall.no_cover && wall.distance_m < ahead_m(NEAR_SAMPLES))
            && (limits.min_height_m..limits.high_m).contains(&top_m)
            && f64::from(depth - 1) * SPACING_M <= settings.vault_max_depth_m;
        let beyond = first + depth as usize;
        let body_samples = (2.0 * limits.radius_m / SPACING_M).ceil() as usize;
        let needed = if is_vault { body_samples } else { body_samples.max(DROP_SAMPLES) };
        let Some(ground @ [Some(floor_m), ..]) = floors.get(beyond..beyond + needed) else {
            return Ok(None);
        };
        let in_the_way = if is_vault { high } else { low };
        let is_possible = first < NEAR_SAMPLES
            && (can_vault || !is_vault)
            && ground.iter().all(|floor| is_level(floor, *floor_m))
            && clear_m(in_the_way) > ahead_m(beyond + body_samples);
        let landing = takeoff + way * (ahead_m(beyond) + limits.radius_m + 0.1) + UP * *floor_m;
        Ok(is_possible.then_some(Self { takeoff, landing, is_vault }))
    }

    /// The vault over low cover that stands on the straight way from the bot to `goal`.
    pub(super) fn toward(
        goal: DVec3,
        now: &BotSituation,
        probes: &mut dyn Probes,
    ) -> Result<Option<Self>, Pending> {
        let (limits, offset) = (now.tolerances(), flat(goal - now.feet()));
        let Some(way) = heading(offset).filter(|_| now.may_vault) else { return Ok(None) };
        let length_m = offset.length().min(SHORTCUT_M);
        let ray = |height_m| Cast::ray(Purpose::Cover, now.feet() + UP * height_m, way, length_m);
        let [low, high] = probes.cast_all([ray(limits.step_m + 0.05), ray(limits.high_m)])?;
        let is_low = |wall: &Hit| high.is_none_or(|it| it.distance_m > wall.distance_m + 1.0);
        let Some(wall) = low.filter(is_low) else { return Ok(None) };
        let Some(across) = heading(-wall.normal).filter(|it| it.dot(way) > 0.5) else {
            return Ok(None);
        };
        let takeoff = (wall.point - across * (limits.radius_m + 0.2)).with_z(now.feet().z);
        Self::from(takeoff, across, now, probes)
    }

    /// The horizontal unit vector along which it goes.
    pub(super) fn way(&self) -> DVec3 {
        flat(self.landing - self.takeoff).normalize_or_zero()
    }
}
