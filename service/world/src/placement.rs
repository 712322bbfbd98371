//! The transforms between an object's frame and the world's.

use glam::DAffine3;

use crate::bounds::Bounds;
use crate::triangle::Triangle;

/// The transforms and the bounding box that are precomputed from a pose.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub(crate) to_local: DAffine3,
    pub(crate) to_world: DAffine3,
    pub(crate) bounds: Bounds,
    /// The length of a metre in the object's frame.
    pub(crate) units_per_m: f64,
}

impl Placement {
    pub(crate) fn new(to_world: DAffine3, local_bounds: Bounds) -> Self {
        let (to_local, bounds) = (to_world.inverse(), local_bounds.transformed(&to_world));
        Self { to_local, to_world, bounds, units_per_m: to_local.matrix3.x_axis.length() }
    }

    pub(crate) fn place(&self, triangle: Triangle) -> Triangle {
        Triangle(triangle.0.map(|corner| self.to_world.transform_point3(corner)))
    }
}
