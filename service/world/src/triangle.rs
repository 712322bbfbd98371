//! Rays and nearest points on one triangle.

use glam::DVec3;

/// Each triangle is extended beyond its edges by this fraction of its size. That is far more than
/// the rounding error, so no ray slips between neighbours.
const EDGE_OVERLAP: f64 = 1e-9;

/// A ray that starts this near to a surface starts on it.
pub(crate) const ON_SURFACE_M: f64 = 1e-9;

/// Three corners.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Triangle(pub(crate) [DVec3; 3]);

impl Triangle {
    /// The normal of the front side. Its length is twice the triangle's area.
    pub(crate) fn scaled_normal(&self) -> DVec3 {
        let [a, b, c] = self.0;
        (b - a).cross(c - a)
    }

    /// Whether the corners are far enough from one line to give a normal.
    pub(crate) fn has_area(&self) -> bool {
        let [a, b, c] = self.0;
        let size_squared = a.distance_squared(b).max(a.distance_squared(c));
        self.scaled_normal().length() > 1e-12 * size_squared
    }

    /// The distance at which a ray hits either side, in lengths of `direction`. A ray that starts
    /// on the triangle and leaves by its front hits nothing, as with a solid.
    #[inline(always)]
    pub(crate) fn cast_ray(&self, origin: DVec3, direction: DVec3) -> Option<f64> {
        let [a, b, c] = self.0;
        let (ab, ac, to_origin) = (b - a, c - a, origin - a);
        let (normal, across) = (ab.cross(ac), to_origin.cross(direction));
        let approach = -normal.dot(direction);
        // These are barycentric coordinates multiplied by `whole`. Most rays miss, and this spares
        // them the division.
        let (side, whole) = (1.0_f64.copysign(approach), approach.abs());
        let (u, v, overlap) = (ac.dot(across) * side, -ab.dot(across) * side, whole * EDGE_OVERLAP);
        if !((u >= -overlap) & (v >= -overlap) & (u + v <= whole + overlap)) {
            return None;
        }
        if approach * approach <= 1e-24 * normal.length_squared() * direction.length_squared() {
            return None;
        }
        let distance = normal.dot(to_origin) / approach;
        (distance > -ON_SURFACE_M * side).then_some(if distance > 0.0 { distance } else { 0.0 })
    }

    /// Whether `point` is straight above or below it.
    #[inline]
    pub(crate) fn is_under(&self, point: DVec3) -> bool {
        let normal = self.scaled_normal();
        self.edges()
            .into_iter()
            .all(|(from, to)| (to - from).cross(point - from).dot(normal) >= 0.0)
    }

    /// The triangle's point nearest to `point`.
    pub(crate) fn nearest(&self, point: DVec3) -> DVec3 {
        let normal = self.scaled_normal();
        let mut best = None::<DVec3>;
        for (from, to) in self.edges() {
            let (edge, offset) = (to - from, point - from);
            if edge.cross(offset).dot(normal) < 0.0 {
                let on_edge = from + edge * share(offset.dot(edge), edge.length_squared());
                let distance_squared = on_edge.distance_squared(point);
                if best.is_none_or(|best| distance_squared < best.distance_squared(point)) {
                    best = Some(on_edge);
                }
            }
        }
        best.unwrap_or_else(|| point - (point - self.0[0]).project_onto(normal))
    }

    /// The nearest points of the upright line from `low` to `high` and of the triangle, in that
    /// order. They are the same point if the line passes through.
    pub(crate) fn nearest_to_axis(&self, low: DVec3, high: DVec3) -> (DVec3, DVec3) {
        let mut best = (low, self.nearest(low));
        if best.1.z <= low.z || high.z <= low.z {
            return best;
        }
        let below_top = self.nearest(high);
        if below_top.z > high.z {
            return (high, below_top);
        }
        if let Some(rise) = self.cast_ray(low, DVec3::Z).filter(|rise| low.z + rise <= high.z) {
            return (low + DVec3::Z * rise, low + DVec3::Z * rise);
        }
        // Neither end is nearest, so an edge passes the side of the line.
        let on_edges = self.edges().map(|(from, to)| {
            let (edge, offset) = ((to - from).truncate(), (low - from).truncate());
            from + (to - from) * share(offset.dot(edge), edge.length_squared())
        });
        for point in on_edges.into_iter().chain([below_top]) {
            let on_axis = low.with_z(point.z.clamp(low.z, high.z));
            if on_axis.distance_squared(point) < best.0.distance_squared(best.1) {
                best = (on_axis, point);
            }
        }
        best
    }

    fn edges(&self) -> [(DVec3, DVec3); 3] {
        let [a, b, c] = self.0;
        [(a, b), (b, c), (c, a)]
    }
}

fn share(part: f64, whole: f64) -> f64 {
    if whole > 0.0 { (part / whole).clamp(0.0, 1.0) } else { 0.0 }
}
