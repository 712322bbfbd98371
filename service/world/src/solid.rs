//! Boxes, cylinders and hulls, each in its own frame.

use std::sync::Arc;

use glam::{DVec2, DVec3};

use crate::bounds::Bounds;
use crate::hull::Hull;
use crate::plane::Plane;
use crate::triangle::ON_SURFACE_M;

/// A point this far from a surface cannot be moved onto it by rounding.
const CLEAR_M: f64 = 1e-6;

/// A convex shape with an inside.
#[derive(Clone, Debug)]
pub(crate) enum Solid {
    Box { half_size: DVec3 },
    Cylinder { radius_m: f64, height_m: f64 },
    Hull(Arc<Hull>),
}

/// How a ray meets a solid.
pub(crate) enum Entry {
    StartedInside,
    At { distance_m: f64, normal: DVec3 },
}

impl Solid {
    pub(crate) fn bounds(&self) -> Bounds {
        match *self {
            Self::Box { half_size } => Bounds::about(DVec3::ZERO, half_size),
            Self::Cylinder { radius_m, height_m } => Bounds {
                min: DVec3::new(-radius_m, -radius_m, 0.0),
                max: DVec3::new(radius_m, radius_m, height_m),
            },
            Self::Hull(ref hull) => hull.bounds,
        }
    }

    /// The solid's point nearest to `point`, which is `point` itself if that is inside.
    pub(crate) fn nearest(&self, point: DVec3) -> DVec3 {
        match *self {
            Self::Box { half_size } => point.clamp(-half_size, half_size),
            Self::Cylinder { radius_m, height_m } => {
                point.truncate().clamp_length_max(radius_m).extend(point.z.clamp(0.0, height_m))
            }
            Self::Hull(ref hull) => hull.nearest(point),
        }
    }

    /// Visits the plane of each face. A round side is given where it is nearest to `point`.
    pub(crate) fn for_each_face(&self, point: DVec3, mut visit: impl FnMut(Plane)) {
        if let Self::Cylinder { radius_m, .. } = *self {
            visit(Plane { normal: point.with_z(0.0).normalize_or(DVec3::X), offset: radius_m });
        }
        self.for_each_flat_face(visit);
    }

    /// Visits the corners and the normal of each face. A cylinder's side is approximated by flat
    /// faces that enclose it.
    pub(crate) fn for_each_polygon(&self, mut visit: impl FnMut(&[DVec3], DVec3)) {
        let outline: Vec<_> = match *self {
            Self::Box { half_size: DVec3 { x, y, .. } } => {
                [(x, y), (-x, y), (-x, -y), (x, -y)].map(DVec2::from).into()
            }
            Self::Cylinder { radius_m, .. } => {
                let sides = (16.0 * radius_m.sqrt()).clamp(8.0, 256.0) as u32;
                let half = std::f64::consts::PI / f64::from(sides);
                let corner = |side| DVec2::from_angle(half * f64::from(2 * side + 1));
                (0..sides).map(|side| corner(side) * radius_m / libm::cos(half)).collect()
            }
            Self::Hull(ref hull) => {
                return hull.faces().iter().for_each(|(face, plane)| visit(&face.0, plane.normal));
            }
        };
        let Bounds { min, max } = self.bounds();
        for (z, normal) in [(min.z, DVec3::NEG_Z), (max.z, DVec3::Z)] {
            visit(&outline.iter().map(|corner| corner.extend(z)).collect::<Vec<_>>(), normal);
        }
        for (a, b) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            let corners = [a.extend(min.z), b.extend(min.z), b.extend(max.z), a.extend(max.z)];
            visit(&corners, (a - b).perp().normalize().extend(0.0));
        }
    }

    /// Where a ray along the unit vector `direction` enters.
    #[inline(always)]
    pub(crate) fn cast_ray(&self, origin: DVec3, direction: DVec3) -> Option<Entry> {
        let Self::Box { half_size } = *self else { return self.cut_ray(origin, direction) };
        // Fast path for boxes: nearly every ray clearly misses, or hits well inside a face. Only
        // the borderline cases need the general clipping.
        let heights = origin.abs() - half_size;
        let mut is_outside = false;
        for axis in 0..3 {
            let side = 1.0_f64.copysign(origin[axis]);
            let closing = -side * direction[axis];
            if heights[axis] <= CLEAR_M {
                continue;
            }
            if closing <= 0.0 {
                return None;
            }
            let distance_m = heights[axis] / closing;
            let beyond = (origin + direction * distance_m).abs() - half_size;
            let (one, other) = (beyond[(axis + 1) % 3], beyond[(axis + 2) % 3]);
            if one < -CLEAR_M && other < -CLEAR_M {
                return Some(Entry::At { distance_m, normal: DVec3::AXES[axis] * side });
            }
            if one <= CLEAR_M && other <= CLEAR_M {
                return self.cut_ray(origin, direction);
            }
            is_outside = true;
        }
        if is_outside { None } else { self.cut_ray(origin, direction) }
    }

    #[inline(never)]
    fn cut_ray(&self, origin: DVec3, direction: DVec3) -> Option<Entry> {
        let mut span = Span::new(origin, direction);
        self.for_each_flat_face(|plane| span.cut_by_plane(plane));
        if let Self::Cylinder { radius_m, .. } = *self {
            span.cut_by_tube(radius_m);
        }
        span.entry()
    }

    #[inline]
    fn for_each_flat_face(&self, mut visit: impl FnMut(Plane)) {
        match *self {
            Self::Box { half_size } => {
                for (normal, offset) in DVec3::AXES.into_iter().zip(half_size.to_array()) {
                    visit(Plane { normal, offset });
                    visit(Plane { normal: -normal, offset });
                }
            }
            Self::Cylinder { height_m, .. } => {
                visit(Plane { normal: DVec3::Z, offset: height_m });
                visit(Plane { normal: DVec3::NEG_Z, offset: 0.0 });
            }
            Self::Hull(ref hull) => hull.planes().for_each(visit),
        }
    }
}

/// The part of a ray that is inside all the faces seen so far. Each face is moved out by
/// [`ON_SURFACE_M`], so that no ray slips between two solids that touch.
struct Span {
    origin: DVec3,
    direction: DVec3,
    started_inside: bool,
    enters_m: f64,
    leaves_m: f64,
    /// The distance to the last face that the ray entered, without the offset, and that face's
    /// normal.
    face: Option<(f64, DVec3)>,
}

impl Span {
    fn new(origin: DVec3, direction: DVec3) -> Self {
        let (enters_m, leaves_m) = (f64::NEG_INFINITY, f64::INFINITY);
        Self { origin, direction, started_inside: true, enters_m, leaves_m, face: None }
    }

    #[inline]
    fn cut_by_plane(&mut self, plane: Plane) {
        let (height_m, rate) = (plane.height_of(self.origin), plane.normal.dot(self.direction));
        let outside = height_m > -ON_SURFACE_M;
        self.started_inside &= !outside;
        if rate > 1e-12 {
            self.leaves_m = self.leaves_m.min((ON_SURFACE_M - height_m) / rate);
        } else if rate >= -1e-12 {
            if height_m > ON_SURFACE_M {
                self.leaves_m = f64::NEG_INFINITY;
            }
        } else if outside {
            self.enter((ON_SURFACE_M - height_m) / rate, -height_m / rate, plane.normal);
        }
    }

    fn cut_by_tube(&mut self, radius_m: f64) {
        let (origin, direction) = (self.origin.truncate(), self.direction.truncate());
        let height_m = origin.length() - radius_m;
        let outside = height_m > -ON_SURFACE_M;
        self.started_inside &= !outside;
        let speed_squared = direction.length_squared();
        let nearest_m =
            if speed_squared > 0.0 { -origin.dot(direction) / speed_squared } else { 0.0 };
        let miss_m = (origin + direction * nearest_m).length();
        if miss_m > radius_m + ON_SURFACE_M {
            self.leaves_m = f64::NEG_INFINITY;
        } else if speed_squared > 0.0 {
            let half_m = ((radius_m * radius_m - miss_m * miss_m).max(0.0) / speed_squared).sqrt();
            self.leaves_m = self.leaves_m.min(nearest_m + half_m + ON_SURFACE_M);
            if outside && nearest_m > 0.0 {
                let distance_m = nearest_m - half_m;
                let normal = (origin + direction * distance_m).extend(0.0).normalize_or(DVec3::X);
                self.enter(distance_m - ON_SURFACE_M, distance_m, normal);
            }
        }
    }

    fn enter(&mut self, enters_m: f64, distance_m: f64, normal: DVec3) {
        if enters_m > self.enters_m {
            self.enters_m = enters_m;
            self.face = Some((distance_m.max(0.0), normal));
        }
    }

    fn entry(&self) -> Option<Entry> {
        if self.started_inside {
            return Some(Entry::StartedInside);
        }
        let (distance_m, normal) = self.face?;
        (self.enters_m.max(0.0) <= self.leaves_m).then_some(Entry::At { distance_m, normal })
    }
}
