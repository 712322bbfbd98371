//! Convex hulls.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use glam::DVec3;
use parry3d::transformation::try_convex_hull;

use crate::bounds::Bounds;
use crate::digest::digest;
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
    /// What it was made from.
    pub(crate) points: Arc<[DVec3]>,
    faces: Box<[(Triangle, Plane)]>,
    pub(crate) bounds: Bounds,
    key: u128,
}

/// The hulls of all worlds, by the hashes of their points. Faces take far more memory than points, and
/// the sessions on one level have the same ones.
static IN_USE: Mutex<BTreeMap<u128, Weak<Hull>>> = Mutex::new(BTreeMap::new());

impl Drop for Hull {
    fn drop(&mut self) {
        let mut in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        // Another thread may have made the same hull again by now.
        if in_use.get(&self.key).is_some_and(|hull| hull.strong_count() == 0) {
            in_use.remove(&self.key);
        }
    }
}

impl Hull {
    /// The hull of these points, which is shared with every other shape that has them.
    pub(crate) fn shared(points: &Arc<[DVec3]>) -> Result<Arc<Self>, ShapeError> {
        if points.len() > MAX_POINTS {
            return Err(ShapeError::TooManyPoints { points: points.len(), limit: MAX_POINTS });
        }
        let key = digest(points.iter().flat_map(DVec3::to_array).map(f64::to_le_bytes));
        let in_use = || IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = in_use().get(&key).and_then(Weak::upgrade) {
            return Ok(known);
        }
        let hull = Arc::new(Self::new(points, key)?);
        in_use().insert(key, Arc::downgrade(&hull));
        Ok(hull)
    }

    fn new(points: &Arc<[DVec3]>, key: u128) -> Result<Self, ShapeError> {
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

        let faces: Box<[_]> = faces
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
        if faces.len() < 4 {
            return Err(ShapeError::FlatHull);
        }
        Ok(Self { points: points.clone(), faces, bounds, key })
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
