//! One convex piece of ground.

use std::sync::Arc;

use glam::{DVec2, DVec3};

use super::height_map::HeightMap;
use crate::bounds::Bounds;

#[derive(Debug)]
pub(super) struct Polygon {
    /// Anticlockwise from above.
    pub(super) corners: Vec<DVec3>,
    /// The ground's height, unless it is level.
    height_map: Option<Arc<HeightMap>>,
    pub(super) bounds: Bounds,
}

impl Polygon {
    pub(super) fn new(corners: Vec<DVec3>, height_map: Option<Arc<HeightMap>>) -> Self {
        let flat = Bounds::of(corners.iter().copied());
        let heights = height_map.iter().flat_map(|height_map| height_map.within(flat));
        let bounds = flat.with(Bounds::of(heights.map(|height_m| flat.min.with_z(height_m))));
        Self { corners, height_map, bounds }
    }

    pub(super) fn edges(&self) -> impl Iterator<Item = (DVec3, DVec3)> {
        self.corners.iter().copied().zip(self.corners.iter().copied().cycle().skip(1))
    }

    pub(super) fn area_m2(&self) -> f64 {
        self.edges().map(|(from, to)| from.cross(to).z).sum::<f64>() / 2.0
    }

    /// The ground under or over `point`, or else at the nearest edge.
    pub(super) fn nearest(&self, point: DVec2) -> DVec3 {
        let is_outside =
            |(from, to): &(DVec3, DVec3)| (to - from).cross(point.extend(0.0) - from).z < 0.0;
        let flat =
            nearest_on(self.edges().filter(is_outside), point).map_or(point, DVec3::truncate);
        flat.extend(self.height_at(flat))
    }

    pub(super) fn height_at(&self, point: DVec2) -> f64 {
        let Bounds { min, max } = self.bounds;
        if min.z == max.z {
            return min.z;
        }
        // A straightened outline may take in a sliver of another region.
        let at_edge = || nearest_on(self.edges(), point).map(|point| point.z);
        let height_m =
            self.height_map.as_ref().and_then(|height_map| height_map.at(point)).or_else(at_edge);
        height_m.unwrap_or(min.z).clamp(min.z, max.z)
    }

    pub(super) fn size_bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.corners)
    }
}

/// The point of `edges` that is nearest to `point`, seen from above.
fn nearest_on(edges: impl Iterator<Item = (DVec3, DVec3)>, point: DVec2) -> Option<DVec3> {
    let on_edges = edges.map(|(from, to)| {
        let edge = (to - from).truncate();
        let share = edge.dot(point - from.truncate()) / edge.length_squared().max(1e-12);
        from.lerp(to, share.clamp(0.0, 1.0))
    });
    let distance = |other: &DVec3| other.truncate().distance_squared(point);
    on_edges.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
