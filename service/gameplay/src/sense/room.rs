//! Whether a body has a floor to walk on, and room to stand or to pass.

use super::tolerances::{
    COLUMN_WIDTH_M, CRACK_M, FLOOR_NORMAL_Z, HEIGHT_SLACK_M, LEDGE_MARGIN_M, NOISE_M, SAME_NORMAL,
    Tolerances,
};
use crate::probe::{Cast, Hit, Pending, Probes, Purpose};
use crate::space::{DVec3, UP, flat};

/// Enough for the longest cover run.
const MOST_FLOOR_SAMPLES: usize = 600;

/// What keeps a body from walking somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Something stands in the way.
    Blocked,
    /// The floor drops by more than a step.
    Ledge,
}

/// The floor under `point`, within `depth_m`.
pub fn floor_below(
    point: DVec3,
    depth_m: f64,
    probes: &mut dyn Probes,
) -> Result<Option<DVec3>, Pending> {
    let hit = probes.cast(Cast::ray(Purpose::Cover, point, -UP, depth_m).with_radius(CRACK_M))?;
    Ok(hit.filter(|hit| !hit.started_inside).map(|hit| point.with_z(hit.point.z)))
}

/// The rise of the normal that a cast for the floor has met, if that is too steep to stand on.
pub(super) fn steep_z(hit: &Hit, tolerances: &Tolerances) -> Option<f64> {
    Some(hit.normal.z).filter(|up_z| !hit.started_inside && *up_z < tolerances.least_ground_z)
}

/// Whether two neighbouring results of [`steep_z`] are of one slope. The edge of a stair has a steep
/// normal too, but not the same one twice.
pub(super) fn is_one_slope(one: Option<f64>, other: Option<f64>) -> bool {
    one.zip(other).is_some_and(|(one, other)| (one - other).abs() <= SAME_NORMAL)
}

/// How far a body can walk along a horizontal `direction` before a drop deeper than a step, or a
/// slope that it would slide down. It looks at least `travel_m` ahead.
pub fn floor_room_m(
    feet: DVec3,
    direction: DVec3,
    travel_m: f64,
    tolerances: &Tolerances,
    probes: &mut dyn Probes,
) -> Result<f64, Pending> {
    // One more at a round figure, where rounding would leave the walk a hair short.
    let count = ((travel_m + LEDGE_MARGIN_M + 1e-6) / COLUMN_WIDTH_M).ceil() as usize;
    let samples = (1..=count.min(MOST_FLOOR_SAMPLES)).map(|sample| {
        let distance_m = sample as f64 * COLUMN_WIDTH_M;
        let span_m = tolerances.floor_span_m(distance_m);
        let above_m = span_m.min(tolerances.crouched_m - CRACK_M);
        let origin = feet + direction * distance_m + UP * above_m;
        let down = Cast::ray(Purpose::Cover, origin, -UP, above_m + span_m);
        (distance_m, probes.declare(down.with_radius(CRACK_M)))
    });
    let (mut level_z, mut firm_m, mut slope_before) = (feet.z, 0.0, None);
    for (distance_m, down) in samples.collect::<Vec<_>>() {
        let lowest_z = level_z - tolerances.step_m - HEIGHT_SLACK_M;
        let is_firm = |hit: &Hit| hit.started_inside || hit.point.z >= lowest_z;
        let Some(floor) = down.read(probes)?.filter(is_firm) else { break };
        let slope = steep_z(&floor, tolerances);
        if is_one_slope(slope_before, slope) {
            firm_m -= COLUMN_WIDTH_M;
            break;
        }
        slope_before = slope.filter(|_| floor.point.z < level_z - NOISE_M);
        // What is too high to step on stops the body by itself, and sets no new level.
        if !floor.started_inside && floor.point.z <= level_z + tolerances.step_m {
            level_z = floor.point.z;
        }
        firm_m = distance_m;
    }
    Ok((firm_m - LEDGE_MARGIN_M).max(0.0))
}

/// What keeps a body from walking straight from one place of its feet to another. `girth` is the
/// share of its radius that must pass: it slides by what the rest would brush.
pub fn obstacle(
    from: DVec3,
    to: DVec3,
    girth: f64,
    tolerances: &Tolerances,
    probes: &mut dyn Probes,
) -> Result<Option<Obstacle>, Pending> {
    let (direction, length_m) = flat(to - from).normalize_and_length();
    if length_m < NOISE_M {
        return Ok(None);
    }
    let radius_m = girth * tolerances.radius_m;
    let lowest_m = tolerances.step_m + radius_m + 2.0 * NOISE_M;
    let highest_m = (tolerances.crouched_m - tolerances.radius_m).max(lowest_m);
    let sweeps = [lowest_m, highest_m].map(|height_m| {
        Cast::line(Purpose::Cover, from + UP * height_m, to + UP * height_m).with_radius(radius_m)
    });
    let floor_m = floor_room_m(from, direction, length_m, tolerances, probes);
    let is_wall = |hit: &Hit| hit.started_inside || hit.normal.z <= FLOOR_NORMAL_Z;
    let is_blocked = probes.cast_all(sweeps)?.iter().flatten().any(is_wall);
    let ledge = (floor_m? < length_m).then_some(Obstacle::Ledge);
    Ok(if is_blocked { Some(Obstacle::Blocked) } else { ledge })
}

/// Whether a crouched body has room to stand up.
pub fn has_headroom(
    feet: DVec3,
    tolerances: &Tolerances,
    probes: &mut dyn Probes,
) -> Result<bool, Pending> {
    let Tolerances { radius_m, standing_m, crouched_m, .. } = *tolerances;
    let slim_m = 0.8 * radius_m;
    let [from, to] = [crouched_m - radius_m, standing_m - slim_m].map(|up_m| feet + UP * up_m);
    let ceiling = probes.cast(Cast::line(Purpose::Cover, from, to).with_radius(slim_m))?;
    Ok(ceiling.is_none_or(|hit| hit.started_inside))
}

/// Whether a standing body has room. What is lower than a step does not count.
pub fn has_room_to_stand(
    feet: DVec3,
    tolerances: &Tolerances,
    probes: &mut dyn Probes,
) -> Result<bool, Pending> {
    let Tolerances { radius_m, standing_m, step_m, .. } = *tolerances;
    let low_m = radius_m + step_m / 2.0;
    let up =
        Cast::ray(Purpose::Cover, feet + UP * low_m, UP, (standing_m - radius_m - low_m).max(0.0));
    Ok(probes.cast(up.with_radius(radius_m - NOISE_M))?.is_none())
}

/// Whether a crouched body can fly straight from one place of its feet to another.
pub fn has_room_to_pass(
    from: DVec3,
    to: DVec3,
    tolerances: &Tolerances,
    probes: &mut dyn Probes,
) -> Result<bool, Pending> {
    let Tolerances { radius_m, crouched_m, .. } = *tolerances;
    let (lowest_m, highest_m) = (radius_m, crouched_m - radius_m);
    let spheres = [lowest_m, lowest_m.midpoint(highest_m), highest_m].map(|height_m| {
        let lift = UP * height_m;
        Cast::line(Purpose::Cover, from + lift, to + lift).with_radius(0.9 * radius_m)
    });
    Ok(probes.cast_all(spheres)?.iter().all(Option::is_none))
}

/// How far a body can sink from a place of its feet, up to `depth_m`.
pub fn room_to_sink_m(
    feet: DVec3,
    depth_m: f64,
    tolerances: &Tolerances,
    probes: &mut dyn Probes,
) -> Result<f64, Pending> {
    let radius_m = tolerances.radius_m;
    let down = Cast::ray(Purpose::Cover, feet + UP * radius_m, -UP, depth_m);
    Ok(probes.cast(down.with_radius(0.9 * radius_m))?.map_or(depth_m, |hit| hit.distance_m))
}
