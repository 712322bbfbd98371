//! The walls that one tile of the navmesh borders on.

use defilade_gameplay::ai::Node;
use defilade_gameplay::sense::{Look, TALLEST_M};
use defilade_gameplay::space::{DVec3, UP, turned};

use super::place::{self, FIELD_OF_FIRE_M};
use super::segment::WallSegment;
use super::stance::Scout;
use crate::bounds::Bounds;
use crate::nav::{Border, Tile};

/// The distance between the points on a border from which walls are looked for.
const LOOK_SPACING_M: f64 = 0.3;

/// A border is one radius from its wall, plus up to this much from voxelization.
const BORDER_SLACK_M: f64 = 0.7;

/// A border cuts corners, so its wall need not lie straight across.
const LOOK_YAWS_DEG: [f64; 3] = [0.0, -50.0, 50.0];

/// The nodes at a tile's walls. They follow those walls into other tiles, so some are found twice.
#[derive(Debug)]
pub(super) struct TileScan {
    pub(super) nodes: Box<[Node]>,
    /// All casts of the scan stayed within these boxes, so a change outside them cannot affect it.
    probed: Box<[Bounds]>,
}

impl TileScan {
    pub(super) fn of(scout: &Scout, tile: &Tile) -> Self {
        let mut segments = Vec::<WallSegment>::new();
        for (feet, outward) in tile.borders().flat_map(|border| sample_points(scout, border)) {
            for yaw_deg in LOOK_YAWS_DEG {
                segments.extend(new_segment(scout, feet, turned(outward, yaw_deg), &segments));
            }
        }
        let nodes = segments.iter().flat_map(|segment| place::nodes(scout, segment)).collect();

        let upright_m = TALLEST_M + scout.body.standing_height_m;
        let margin = DVec3::splat(furthest_cast_m(scout)).with_z(upright_m);
        let borders = tile.borders().map(|border| Bounds::of([border.from, border.to]));
        let stood = borders.chain(segments.iter().map(WallSegment::bounds));
        Self { nodes, probed: stood.map(|bounds| bounds.grown(margin)).collect() }
    }

    pub(super) fn is_affected_by(&self, places: &[Bounds]) -> bool {
        places.iter().any(|place| self.probed.iter().any(|probed| probed.meets(place)))
    }
}

/// The wall that lies along `direction`, if it is cover and is in none of the `known` segments.
fn new_segment(
    scout: &Scout,
    feet: DVec3,
    direction: DVec3,
    known: &[WallSegment],
) -> Option<WallSegment> {
    let radius_m = scout.body.radius_m;
    let look = Look::level(feet, direction, radius_m + BORDER_SLACK_M, &scout.tolerances);
    let spot = scout.sense(|_, probes| look.glance(probes)).ok()?;
    if known.iter().rev().any(|segment| segment.includes(spot.face.point, feet, radius_m)) {
        return None;
    }
    let face = scout.sense(|tolerances, probes| look.sight(tolerances, probes)).ok()?.face;
    let (wall, stance) = scout.take_cover(scout.stance(&face, face.point.with_z(feet.z))?)?;
    Some(WallSegment::follow(scout, &wall, stance))
}

/// Points on the ground along a border, each with the border's outward direction.
fn sample_points(scout: &Scout, border: Border) -> impl Iterator<Item = (DVec3, DVec3)> {
    let count = (border.from.distance(border.to) / LOOK_SPACING_M).ceil();
    (0..count as u32).map(move |index| {
        let point = border.from.lerp(border.to, (f64::from(index) + 0.5) / count);
        // A border is straight, though the ground under it may roll.
        let span_m = scout.body.crouched_height_m;
        let floor = scout.ray(point + UP * span_m, -UP, 2.0 * span_m);
        (floor.filter(|hit| !hit.started_inside).map_or(point, |hit| hit.point), border.outward())
    })
}

/// How far sideways a cast may get from a border or a wall segment, with room to spare.
fn furthest_cast_m(scout: &Scout) -> f64 {
    let Scout { body, cover, .. } = scout;
    let leaning_m = TALLEST_M * libm::tan(cover.max_lean_deg.to_radians());
    let ahead_m =
        FIELD_OF_FIRE_M.max(leaning_m).max(cover.hold_distance_m + 2.0 * cover.edge_offset_m);
    ahead_m + 2.0 * body.radius_m + cover.enter_distance_m + cover.aim_edge_clearance_m
}
