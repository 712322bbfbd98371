//! What lies past the end of a wall: another wall round the corner, or one across a gap.

use super::face::{Face, Flaw, Sensed};
use super::tolerances::{COLUMN_WIDTH_M, FEELER_RADIUS_M, NOISE_M, RELIEF_M, Tolerances};
use crate::probe::{Cast, Probes, Purpose};
use crate::space::{DVec3, Side, UP, heading, right_of};

/// On a bevelled or round corner, the real surface can lie this far from the two planes.
const BEVEL_M: f64 = 0.35;

/// A wall of just the least depth is a little less deep behind an obtuse or an acute corner.
const DEPTH_SHARE: f64 = 0.984;

/// The wall round the corner that is `end_m` to one side along `face`, if it is at least
/// `least_depth_m` deep and turns by at least `flattest_deg`.
pub fn round_corner(
    face: &Face,
    side: Side,
    end_m: f64,
    least_depth_m: f64,
    flattest_deg: f64,
    probes: &mut dyn Probes,
) -> Sensed<Face> {
    let (along, depth_m) = (face.along(side), DEPTH_SHARE * least_depth_m);
    let on_face = face.point + UP * FEELER_RADIUS_M;
    // The feelers start beyond the side wall of the flattest corner.
    let flattest = libm::tan(flattest_deg.max(15.0).to_radians());
    let start_m = end_m + (depth_m + FEELER_RADIUS_M) / flattest + COLUMN_WIDTH_M;
    let back = |depth_m: f64| {
        let origin = on_face + along * start_m - face.normal * depth_m;
        Cast::ray(Purpose::Cover, origin, -along, start_m + 2.0 * depth_m)
            .with_radius(FEELER_RADIUS_M)
    };
    let rear = Cast::ray(Purpose::Cover, face.point - face.normal * depth_m, face.normal, depth_m);
    let [deep, middle, rear] =
        probes.cast_all([back(depth_m + FEELER_RADIUS_M), back(depth_m / 2.0), rear])?;

    let thickness_m = rear.filter(|hit| !hit.started_inside).map(|hit| depth_m - hit.distance_m);
    let too_narrow = Flaw::TooNarrow(thickness_m.unwrap_or(0.0));
    // Not every engine says that a cast began inside something, but none lets it get far.
    if [deep, middle].iter().flatten().any(|hit| hit.distance_m < COLUMN_WIDTH_M / 2.0) {
        return Ok(Err(Flaw::Blocked));
    }
    let (Some(deep), Some(middle)) = (deep, middle) else { return Ok(Err(too_narrow)) };
    Ok(Face::of(&deep).and_then(|deep| {
        let middle = Face::of(&middle).map_err(|_| too_narrow)?;
        // On a plane the two normals agree. On a drum or a rough wall, the squarer one is truer.
        let chord = heading(right_of(middle.point - deep.point) * -side.sign()).unwrap_or(along);
        let normal =
            if chord.dot(along) > middle.normal.dot(along) + 1e-9 { chord } else { middle.normal };
        let point =
            if normal.dot(deep.point - middle.point) > 0.0 { deep.point } else { middle.point };
        let next = Face { point, normal, ..middle };
        let outward = normal.dot(along);
        let is_joined =
            outward > 0.1 && (-next.clearance_m(on_face) / outward - end_m).abs() <= BEVEL_M;
        let is_whole = [deep, middle].iter().all(|it| next.clearance_m(it.point) >= -RELIEF_M);
        if is_joined && is_whole { Ok(next) } else { Err(too_narrow) }
    }))
}

/// The first thing in line with `face`, within `most_gap_m` past the end that is `end_m` to one
/// side. The point is a little way into it.
pub fn across_gap(
    face: &Face,
    side: Side,
    end_m: f64,
    most_gap_m: f64,
    tolerances: &Tolerances,
    probes: &mut dyn Probes,
) -> Sensed<Face> {
    let along = face.along(side);
    let end = face.point + along * end_m + UP * FEELER_RADIUS_M;
    let count = (most_gap_m / COLUMN_WIDTH_M).ceil() as u32 + 1;
    let feelers = (1..=count).map(|column| {
        let on_plane = end + along * (f64::from(column) * COLUMN_WIDTH_M + NOISE_M);
        let origin = on_plane + face.normal * (RELIEF_M + FEELER_RADIUS_M);
        let inward = Cast::ray(Purpose::Cover, origin, -face.normal, 2.0 * RELIEF_M);
        probes.declare(inward.with_radius(FEELER_RADIUS_M))
    });
    for feeler in feelers.collect::<Vec<_>>() {
        if let Some(hit) = feeler.read(probes)? {
            let inside = |met: Face| -> DVec3 { met.point + along * tolerances.radius_m / 2.0 };
            return Ok(Face::of(&hit).map(|met| Face {
                point: inside(met),
                normal: face.normal,
                ..met
            }));
        }
    }
    Ok(Err(Flaw::NoWall))
}
