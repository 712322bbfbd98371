//! One convex piece of ground.

use glam::{DVec2, DVec3};

use crate::bounds::Bounds;

#[derive(Debug)]
pub(super) struct Polygon {
    /// Anticlockwise from above.
    pub(super) corners: Vec<DVec3>,
    /// Triangles that follow the ground's height.
    surface: Vec<[DVec3; 3]>,
    pub(super) bounds: Bounds,
}

impl Polygon {
    /// Without a `surface`, the ground is taken to be even between the corners.
    pub(super) fn new(corners: Vec<DVec3>, mut surface: Vec<[DVec3; 3]>) -> Self {
        if surface.is_empty() {
            surface.extend(corners[1..].windows(2).map(|pair| [corners[0], pair[0], pair[1]]));
        }
        let bounds = Bounds::of(corners.iter().chain(surface.as_flattened()).copied());
        Self { corners, surface, bounds }
    }

    pub(super) fn edges(&self) -> impl Iterator<Item = (DVec3, DVec3)> {
        self.corners.iter().copied().zip(self.corners.iter().copied().cycle().skip(1))
    }

    pub(super) fn area_m2(&self) -> f64 {
        self.edges().map(|(from, to)| from.cross(to).z).sum::<f64>() / 2.0
    }

    /// The ground under or over `point`, or else at the nearest edge.
    pub(super) fn nearest(&self, point: DVec2) -> DVec3 {
        let mut best = (f64::INFINITY, point);
        for (from, to) in self.edges() {
            let (from, edge) = (from.truncate(), (to - from).truncate());
            if edge.perp_dot(point - from) < 0.0 {
                let share = (edge.dot(point - from) / edge.length_squared()).clamp(0.0, 1.0);
                let on_edge = from + edge * share;
                if on_edge.distance_squared(point) < best.0 {
                    best = (on_edge.distance_squared(point), on_edge);
                }
            }
        }
        best.1.extend(self.height_at(best.1))
    }

    pub(super) fn height_at(&self, point: DVec2) -> f64 {
        if self.bounds.min.z == self.bounds.max.z {
            return self.bounds.min.z;
        }
        // Rounding may leave a point on an edge outside every triangle; take the least missed.
        let mut best = (f64::NEG_INFINITY, self.corners[0].z);
        for triangle in &self.surface {
            let [a, b, c] = triangle.map(|corner| corner.truncate() - point);
            let areas = DVec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
            let weights = areas / areas.element_sum();
            if areas.element_sum().abs() > 1e-6 && weights.min_element() > best.0 {
                best = (weights.min_element(), weights.dot(triangle.map(|corner| corner.z).into()));
            }
        }
        best.1.clamp(self.bounds.min.z, self.bounds.max.z)
    }

    pub(super) fn size_bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.corners) + size_of_val(&*self.surface)
    }
}
