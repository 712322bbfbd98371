//! The walls that one tile of the navmesh borders on.

use defilade_gameplay::ai::Node;
use defilade_gameplay::space::{DVec3, UP, turned};

use super::feel::{Feeler, Stance, TALLEST_M};
use super::place::{self, FIELD_OF_FIRE_M};
use super::stretch::Stretch;
use crate::bounds::Bounds;
use crate::nav::{Border, Tile};

/// How often a border is looked over.
const LOOK_SPACING_M: f64 = 0.3;

/// A border keeps a radius from its wall, and its voxels add up to this much.
const BORDER_SLACK_M: f64 = 0.7;

/// A border cuts corners, so its wall need not lie straight across.
const LOOK_YAWS_DEG: [f64; 3] = [0.0, -50.0, 50.0];

/// The nodes at a tile's walls. They follow those walls into other tiles, so some are found twice.
#[derive(Debug)]
pub(super) struct Survey {
    pub(super) nodes: Box<[Node]>,
    /// No cast left these boxes.
    felt: Box<[Bounds]>,
}

impl Survey {
    pub(super) fn of(feeler: &Feeler, tile: &Tile) -> Self {
        let reach_m = feeler.body.radius_m + BORDER_SLACK_M;
        let mut stretches = Vec::<Stretch>::new();
        for (feet, outward) in tile.borders().flat_map(|border| lookouts(feeler, border)) {
            for yaw_deg in LOOK_YAWS_DEG {
                let found = feeler.approach(feet, turned(outward, yaw_deg), reach_m);
                let is_new =
                    |stance: &Stance| !stretches.iter().rev().any(|it| it.includes(stance));
                stretches.extend(found.filter(is_new).and_then(|at| Stretch::follow(feeler, at)));
            }
        }
        let nodes = stretches.iter().flat_map(|stretch| place::nodes(feeler, stretch)).collect();

        let upright_m = TALLEST_M + feeler.body.standing_height_m;
        let margin = DVec3::splat(furthest_cast_m(feeler)).with_z(upright_m);
        let borders = tile.borders().map(|border| Bounds::of([border.from, border.to]));
        let stood = borders.chain(stretches.iter().map(Stretch::bounds));
        Self { nodes, felt: stood.map(|bounds| bounds.grown(margin)).collect() }
    }

    pub(super) fn felt_any_of(&self, places: &[Bounds]) -> bool {
        places.iter().any(|place| self.felt.iter().any(|felt| felt.meets(place)))
    }
}

/// Places on the ground along a border, each with the way off it.
fn lookouts(feeler: &Feeler, border: Border) -> impl Iterator<Item = (DVec3, DVec3)> {
    let count = (border.from.distance(border.to) / LOOK_SPACING_M).ceil();
    (0..count as u32).map(move |index| {
        let point = border.from.lerp(border.to, (f64::from(index) + 0.5) / count);
        // A border is straight, though the ground under it may roll.
        let span_m = feeler.body.crouched_height_m;
        let floor = feeler.ray(point + UP * span_m, -UP, 2.0 * span_m);
        (floor.filter(|hit| !hit.started_inside).map_or(point, |hit| hit.point), border.outward())
    })
}

/// How far sideways a cast may get from a border or a stretch, with room to spare.
fn furthest_cast_m(feeler: &Feeler) -> f64 {
    let Feeler { body, cover, .. } = feeler;
    let leaning_m = TALLEST_M * libm::tan(cover.max_lean_deg.to_radians());
    let ahead_m =
        FIELD_OF_FIRE_M.max(leaning_m).max(cover.hold_distance_m + 2.0 * cover.edge_offset_m);
    ahead_m + 2.0 * body.radius_m + cover.enter_distance_m + cover.aim_edge_clearance_m
}
