//! Convex hulls.

use glam::DVec3;
use parry3d::transformation::try_convex_hull;

use crate::bounds::Bounds;
use crate::plane::Plane;
use crate::shape::{ShapeError, check_vector};
use crate::triangle::Triangle;

/// Every face of a hull is tested, so a detailed form is better off as a mesh.
const MAX_POINTS: usize = 1024;

/// A set of points counts as flat if its thickness is less than this fraction of its length.
const MIN_THICKNESS: f64 = 1e-5;

/// A convex solid with flat faces.
#[derive(Debug)]
pub(crate) struct Hull {
    faces: Vec<(Triangle, Plane)>,
    pub(crate) bounds: Bounds,
}

impl Hull {
    pub(crate) fn new(points: &[DVec3]) -> Result<Self, ShapeError> {
        if points.len() > MAX_POINTS {
            return Err(ShapeError::TooManyPoints { points: points.len(), limit: MAX_POINTS });
        }
        points.iter().try_for_each(|point| check_vector("points", *point))?;
        let inside = inner_point(points).ok_or(ShapeError::FlatHull)?;
        let bounds = Bounds::of(points.iter().copied());

        // parry picks the corners in `f32`; the faces are then made of the exact points.
        let size = bounds.half_size().max_element();
        let rounded: Vec<_> = points.iter().map(|p| ((*p - inside) / size).as_vec3()).collect();
        let (corners, faces) = try_convex_hull(&rounded).map_err(|_| ShapeError::FlatHull)?;
        let exact = |corner: &glam::Vec3| {
            let corner = inside + corner.as_dvec3() * size;
            furthest(points, |point| -point.distance_squared(corner))
        };
        let corners: Vec<_> = corners.iter().map(exact).collect();

        let faces: Vec<_> = faces
            .into_iter()
            .map(|face| Triangle(face.map(|corner| corners[corner as usize])))
            .filter(Triangle::has_area)
            .map(|face| {
                let normal = face.scaled_normal().normalize();
                let normal = normal * normal.dot(face.0[0] - inside).signum();
                let offset = normal.dot(furthest(&corners, |corner| normal.dot(corner)));
                (face, Plane { normal, offset })
            })
            .collect();
        if faces.len() < 4 { Err(ShapeError::FlatHull) } else { Ok(Self { faces, bounds }) }
    }

    pub(crate) fn faces(&self) -> &[(Triangle, Plane)] {
        &self.faces
    }

    pub(crate) fn planes(&self) -> impl Iterator<Item = Plane> + '_ {
        self.faces.iter().map(|(_, plane)| *plane)
    }

    /// The solid's point nearest to `point`, which is `point` itself if that is inside.
    pub(crate) fn nearest(&self, point: DVec3) -> DVec3 {
        self.faces
            .iter()
            .filter(|(_, plane)| plane.height_of(point) > 0.0)
            .map(|(face, _)| face.nearest(point))
            .min_by(|a, b| a.distance_squared(point).total_cmp(&b.distance_squared(point)))
            .unwrap_or(point)
    }
}

/// The middle of a large tetrahedron of the points, unless they are flat.
fn inner_point(points: &[DVec3]) -> Option<DVec3> {
    let a = *points.first()?;
    let b = furthest(points, |point| point.distance_squared(a));
    let c = furthest(points, |point| (point - a).cross(b - a).length_squared());
    let normal = (b - a).cross(c - a).try_normalize()?;
    let d = furthest(points, |point| normal.dot(point - a).abs());
    let thick = normal.dot(d - a).abs() > MIN_THICKNESS * a.distance(b);
    thick.then(|| (a + b + c + d) / 4.0)
}

fn furthest(points: &[DVec3], measure: impl Fn(DVec3) -> f64) -> DVec3 {
    let measured = points.iter().map(|point| (measure(*point), *point));
    measured.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(DVec3::ZERO, |(_, point)| point)
}
