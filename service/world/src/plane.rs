//! A plane, for the faces of convex solids.

use glam::DVec3;

/// The boundary of a half-space. The normal points out of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plane {
    pub(crate) normal: DVec3,
    pub(crate) offset: f64,
}

impl Plane {
    pub(crate) fn height_of(&self, point: DVec3) -> f64 {
        self.normal.dot(point) - self.offset
    }
}
