//! The surface that a body slides along, as if a ruler lay against the wall.
//!
//! It is the convex hull of the touches near the body. So it is exact on a plane, runs straight
//! across grooves, and rises to a rib in a ramp. All points are in a strip's coordinates: X along
//! it, and Y out of it.

use glam::DVec2;

use super::tolerances::NOISE_M;

/// A touch that is out of reach counts as this much further back for each metre. So it comes into
/// reach gradually, and the outline never jumps.
const FADE: f64 = 0.7;

/// Touches this near to each other along the wall are one. Noise would set the angle between them.
const SAME_PLACE_M: f64 = 2.0 * NOISE_M;

/// Two casts that end this near to each other have met the same corner.
const SAME_TOUCH_M: f64 = 1e-5;

/// A touch this near to the strip's plane differs from it only by rounding.
const ON_PLANE_M: f64 = 1e-9;

/// The line that touches the outline where it is nearest to a body.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tangent {
    pub(super) point: DVec2,
    pub(super) normal: DVec2,
}

impl Tangent {
    /// There is at least one point. Past the points, the outline runs straight on.
    pub(super) fn nearest(points: &[DVec2], axis: DVec2, ruler_m: f64) -> Self {
        Self::on_strip_plane(points, axis, ruler_m).unwrap_or_else(|| {
            let mut points = points.to_vec();
            points.sort_by(|one, other| one.x.total_cmp(&other.x));
            Self::on_hull(&points, axis, ruler_m)
        })
    }

    /// The usual case, which needs no hull: the strip lies on the wall, nothing stands out of it,
    /// and the ruler touches it on both sides of the body.
    fn on_strip_plane(points: &[DVec2], axis: DVec2, ruler_m: f64) -> Option<Self> {
        let (mut left, mut right) = (false, false);
        for point in points {
            if point.y > ON_PLANE_M {
                return None;
            }
            let (aside_m, is_on) = (point.x - axis.x, point.y >= -ON_PLANE_M);
            left |= is_on & (-ruler_m..-SAME_PLACE_M).contains(&aside_m);
            right |= is_on & (SAME_PLACE_M..ruler_m).contains(&aside_m);
        }
        (left && right).then_some(Self { point: axis.with_y(0.0), normal: DVec2::Y })
    }

    /// `points` run from left to right.
    fn on_hull(points: &[DVec2], axis: DVec2, ruler_m: f64) -> Self {
        let hull = front_hull(points, axis.x, ruler_m);
        let edge_at = |index: usize| {
            let normal = (hull[index + 1] - hull[index]).perp().normalize();
            (index, normal, (axis - hull[index]).dot(normal))
        };
        let facing = (0..hull.len() - 1).map(edge_at).max_by(|a, b| a.2.total_cmp(&b.2));
        let Some((index, normal, distance_m)) = facing else {
            return Self { point: hull[0].with_x(axis.x), normal: DVec2::Y };
        };
        let (left, right) = (hull[index], hull[index + 1]);
        let corner = if index > 0 && (axis - left).dot(right - left) < 0.0 {
            Some(left)
        } else {
            (index + 2 < hull.len() && (axis - right).dot(right - left) > 0.0).then_some(right)
        };
        match corner.filter(|_| distance_m > 0.0) {
            Some(point) => Self { point, normal: (axis - point).normalize() },
            None => Self { point: axis - normal * distance_m, normal },
        }
    }

    /// The same line, at its point that is nearest to `axis`.
    pub(super) fn across_from(self, axis: DVec2) -> Self {
        Self { point: axis - self.normal * (axis - self.point).dot(self.normal), ..self }
    }
}

/// The side of the convex hull that faces the body, by the monotone chain.
fn front_hull(points: &[DVec2], along_m: f64, ruler_m: f64) -> Vec<DVec2> {
    let mut hull = Vec::<DVec2>::with_capacity(points.len());
    let faded_m = |point: &DVec2, reach_m: f64| {
        point.y - FADE * ((point.x - along_m).abs() - reach_m).max(0.0)
    };
    let front_m =
        points.iter().map(|point| faded_m(point, ruler_m)).fold(f64::NEG_INFINITY, f64::max);
    let faded = |point: &DVec2| {
        // Twice as far away, a touch still bridges a groove, but it lifts the ruler no higher.
        let bridging_m = faded_m(&point.with_y(point.y.min(front_m)), 2.0 * ruler_m);
        point.with_y(bridging_m.max(faded_m(point, ruler_m)))
    };
    for (index, point) in points.iter().map(faded).enumerate() {
        // Both neighbours are asked, so that the order of the points plays no part.
        let is_twin = |other: &&DVec2| (other.x - point.x).abs() < SAME_PLACE_M;
        let left = points[..index].iter().rev().take_while(is_twin);
        let right = points[index + 1..].iter().take_while(is_twin);
        if left.chain(right).any(|twin| faded(twin).y > point.y + ON_PLANE_M) {
            continue;
        }
        hull.pop_if(|last| point.x - last.x < SAME_TOUCH_M);
        while let [.., before, last] = hull[..]
            && (last - before).perp_dot(point - last) >= -1e-12
        {
            hull.pop();
        }
        hull.push(point);
    }
    hull
}
