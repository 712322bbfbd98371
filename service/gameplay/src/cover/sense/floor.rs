//! Where the floor ends.

use crate::cover::situation::Situation;
use crate::probe::{Cast, Hit, Pending, Probes, Purpose};
use crate::space::{DVec3, UP};

/// Shorter than a stair's tread, so that a flight is not taken for one drop.
const SPACING_M: f64 = 0.15;
const MOST_SAMPLES: usize = 160;

/// How near to a drop the axis may come.
const MARGIN_M: f64 = 0.1;

/// A ray that finds a drop is checked with a sphere, which does not fit through a crack.
const CRACK_M: f64 = 0.05;

/// The samples of a walk, each with its distance. They reach as far up and down as stairs can.
fn samples(
    now: &Situation,
    feet: DVec3,
    direction: DVec3,
    travel_m: f64,
) -> impl Iterator<Item = (f64, Cast)> {
    // One more at a round figure, where rounding would leave the walk a hair short.
    let count = ((travel_m + MARGIN_M + 1e-6) / SPACING_M).ceil() as usize;
    let step_m = now.body_settings.step_height_m + 2.0 * CRACK_M;
    let head_m = now.body.capsule.crouched_height_m;
    (1..=count.min(MOST_SAMPLES)).map(move |sample| {
        let distance_m = sample as f64 * SPACING_M;
        let span_m = step_m + distance_m;
        let above_m = span_m.min(head_m);
        let origin = feet + direction * distance_m + UP * above_m;
        (distance_m, Cast::ray(Purpose::Cover, origin, -UP, above_m + span_m))
    })
}

pub(super) fn floor_casts(
    now: &Situation,
    feet: DVec3,
    direction: DVec3,
    travel_m: f64,
    ask: &mut dyn FnMut(Cast),
) {
    for (_, ray) in samples(now, feet, direction, travel_m) {
        ask(ray);
        ask(ray.with_radius(CRACK_M));
    }
}

/// How far the body can walk before a drop deeper than a step. It looks at least `travel_m` ahead.
pub(in crate::cover) fn floor_room_m(
    now: &Situation,
    feet: DVec3,
    direction: DVec3,
    travel_m: f64,
    probes: &mut dyn Probes,
) -> Result<f64, Pending> {
    if !probes.answers_at_once() {
        floor_casts(now, feet, direction, travel_m, &mut |cast| probes.ask_ahead(cast));
    }
    let (mut level_m, mut firm_m) = (feet.z, 0.0);
    for (distance_m, ray) in samples(now, feet, direction, travel_m) {
        let lowest_m = level_m - now.body_settings.step_height_m - 0.005;
        let is_firm = |hit: &Hit| hit.started_inside || hit.point.z >= lowest_m;
        let floor = match probes.cast(ray)?.filter(is_firm) {
            Some(floor) => Some(floor),
            None => probes.cast(ray.with_radius(CRACK_M))?.filter(is_firm),
        };
        let Some(floor) = floor else { break };
        // What is too high to step on stops the body by itself, and sets no new level.
        if !floor.started_inside && floor.point.z <= level_m + now.body_settings.step_height_m {
            level_m = floor.point.z;
        }
        firm_m = distance_m;
    }
    Ok((firm_m - MARGIN_M).max(0.0))
}

/// The floor under `point`, within `depth_m`.
pub(in crate::cover) fn floor_below(
    point: DVec3,
    depth_m: f64,
    probes: &mut dyn Probes,
) -> Result<Option<DVec3>, Pending> {
    let hit = probes.cast(Cast::ray(Purpose::Cover, point, -UP, depth_m).with_radius(CRACK_M))?;
    Ok(hit.filter(|hit| !hit.started_inside).map(|hit| point.with_z(hit.point.z)))
}
