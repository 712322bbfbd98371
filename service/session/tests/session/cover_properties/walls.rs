//! Random walls: straight, modular, bent, round and square.

use defilade_gameplay::space::{right_of, turned};
use defilade_proto::v1::{self, Shape, shape};
use fastrand::Rng;
use glam::DVec3;

use super::approach::mirror;
use crate::support::*;

/// A wall near the origin, and the same mirrored in Y.
pub(super) fn random_wall(random: &mut Rng) -> [Vec<Shape>; 2] {
    let seed = random.u64(..);
    [|vector| vector, mirror].map(|place| wall(&mut Rng::with_seed(seed), place))
}

fn wall(random: &mut Rng, place: fn(DVec3) -> DVec3) -> Vec<Shape> {
    let kind = random.u8(..5);
    let mut between = |least: f64, most: f64| least + (most - least) * random.f64();
    let height = between(0.8, 2.8);
    let shape = |index: u8, geometry| Shape { id: index.to_string(), geometry, ..Shape::default() };
    if kind == 0 {
        let pillar = v1::Cylinder { radius: between(0.6, 3.0), height, ..Default::default() };
        return vec![shape(0, Some(shape::Geometry::Cylinder(pillar)))];
    }
    let thickness = if kind == 1 { between(0.6, 3.0) } else { between(0.01, 0.45) };
    let mut along = turned(DVec3::X, between(0.0, 360.0));
    let mut end = along * -2.0;
    let pieces = (0..if kind <= 2 { 1 } else { 4 }).map(|index| {
        let length = between(0.8, 3.0);
        let centre = end + along * length / 2.0 + DVec3::Z * height / 2.0;
        let solid = v1::Box {
            center: wire(place(centre)),
            size: wire([length, thickness, height]),
            forward: wire(place(right_of(along))),
            ..Default::default()
        };
        end += along * (length + if kind == 3 { between(-0.05, 0.08) } else { 0.0 });
        along = turned(along, if kind == 4 { between(-50.0, 50.0) } else { 0.0 });
        shape(index, Some(shape::Geometry::Box(solid)))
    });
    pieces.collect()
}
