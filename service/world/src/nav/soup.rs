//! The polygon soup that a tile is baked from, clipped to the tile and in its own frame. Tiles with
//! the same geometry, such as those of a wide floor, therefore hash the same and are baked once.

use std::ops::Range;

use defilade_gameplay::space::cos_deg;
use glam::{DVec3, Vec3};

use super::Walker;
use super::tile::Square;
use super::voxels::VoxelSizes;
use crate::World;
use crate::bounds::Bounds;
use crate::digest::digest;
use crate::object::{Form, Object};
use crate::piece::Piece;

/// Lengths are rounded to this, so that the last bits of a sum do not tell equal tiles apart.
const QUANTUM_M: f64 = 1.0 / 8192.0;

/// A flat, convex face.
pub(super) struct Face {
    corners: Range<usize>,
    /// The normal points out of a solid, or upwards for a triangle of a mesh.
    pub(super) normal: Vec3,
    pub(super) walkable: bool,
}

/// The faces in one tile and its margin.
pub(super) struct Soup {
    pub(super) walker: Walker,
    pub(super) origin: DVec3,
    pub(super) faces: Vec<Face>,
    /// The faces of each convex solid.
    pub(super) solids: Vec<Range<usize>>,
    corners: Vec<DVec3>,
    /// The faces of each `no_cover` shape. They do not affect the navmesh, but are hashed because
    /// they affect the cover nodes that are found in the tile.
    no_cover: Vec<Range<usize>>,
}

impl Soup {
    pub(super) fn gather(world: &World, square: Square, walker: Walker) -> Self {
        let sizes = VoxelSizes::new(walker);
        let column = square.column(sizes.margin_m());
        let mut objects = Vec::new();
        world.for_each_near(column, |object| objects.push(object));
        objects.retain(|object| object.is_at_rest());
        objects.sort_unstable_by_key(|object| object.id);

        let (faces, solids, corners, no_cover) = Default::default();
        let mut soup = Self { walker, origin: DVec3::ZERO, faces, solids, corners, no_cover };
        for object in objects {
            soup.add_object(object, column);
        }
        let ground = soup.faces.iter().filter(|face| face.walkable);
        let heights = ground.flat_map(|face| soup.corners(face)).map(|corner| corner.z);
        let lowest_m = heights.reduce(f64::min).unwrap_or_default();
        soup.origin = square.corner().extend(lowest_m.floor() - 1.0);
        for corner in &mut soup.corners {
            *corner = ((*corner - soup.origin) / QUANTUM_M).round() * QUANTUM_M + 0.0;
        }
        soup
    }

    pub(super) fn corners(&self, face: &Face) -> &[DVec3] {
        &self.corners[face.corners.clone()]
    }

    /// A hash that is equal for soups that give the same tile.
    pub(super) fn hash(&self) -> u128 {
        let Walker { radius_m, height_m, step_m, max_slope_deg } = self.walker;
        let counts = [self.faces.len(), self.solids.len()].map(|count| count as f64);
        let mut numbers = vec![radius_m, height_m, step_m, max_slope_deg, counts[0], counts[1]];
        for face in &self.faces {
            numbers.extend([face.corners.len() as f64, face.walkable.into()]);
            numbers.extend(face.normal.as_dvec3().to_array());
        }
        numbers.extend(self.corners.iter().flat_map(DVec3::to_array));
        let ranges = self.solids.iter().chain(&self.no_cover);
        numbers.extend(ranges.flat_map(|faces| [faces.start as f64, faces.end as f64]));
        digest(numbers.into_iter().map(f64::to_le_bytes))
    }

    fn add_object(&mut self, object: &Object, column: Bounds) {
        let first = self.faces.len();
        let min_ground_z = cos_deg(self.walker.max_slope_deg + 0.01);
        let mut add = |corners: &[DVec3], normal: DVec3| {
            let start = self.corners.len();
            self.corners.extend(clip(corners, column));
            if self.corners.len() > start {
                let (corners, walkable) = (start..self.corners.len(), normal.z >= min_ground_z);
                self.faces.push(Face { corners, normal: normal.as_vec3() + 0.0, walkable });
            }
        };
        let Bounds { min, max } = object.placement.bounds;
        let near = Bounds { min: column.min.with_z(min.z), max: column.max.with_z(max.z) };
        object.for_each_piece(&object.placement, near, |_, piece| match piece {
            Piece::Triangle(triangle) => {
                let normal = triangle.scaled_normal().normalize_or_zero();
                add(&triangle.0, normal * normal.z.signum());
            }
            Piece::Solid(solid, placement) => solid.for_each_polygon(|corners, normal| {
                let to_world = placement.to_world;
                let placed = corners.iter().map(|corner| to_world.transform_point3(*corner));
                add(&placed.collect::<Vec<_>>(), to_world.transform_vector3(normal));
            }),
        });
        let added = first..self.faces.len();
        if !added.is_empty() && object.shape.no_cover {
            self.no_cover.push(added.clone());
        }
        if !added.is_empty() && matches!(object.form, Form::Solid(_)) {
            self.solids.push(added);
        }
    }
}

/// The part of a convex polygon that is in an upright column. It may be empty.
fn clip(corners: &[DVec3], column: Bounds) -> Vec<DVec3> {
    let mut kept = corners.to_vec();
    for axis in 0..2 {
        for (limit, side) in [(column.min[axis], 1.0), (column.max[axis], -1.0)] {
            let depth = |corner: DVec3| (corner[axis] - limit) * side;
            if kept.iter().all(|corner| depth(*corner) >= 0.0) {
                continue;
            }
            let whole = std::mem::take(&mut kept);
            for (&from, &to) in whole.iter().zip(whole.iter().cycle().skip(1)) {
                if depth(from) >= 0.0 {
                    kept.push(from);
                }
                if (depth(from) >= 0.0) != (depth(to) >= 0.0) {
                    kept.push(from + (to - from) * (depth(from) / (depth(from) - depth(to))));
                }
            }
        }
    }
    kept
}
