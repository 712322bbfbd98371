//! Tracks the nearest hit while a cast is tested against pieces.
//!
//! The result does not depend on the order of the tests, or on tests that miss. So every method of
//! finding candidate pieces gives bit-identical results.

use defilade_gameplay::probe::{Cast, Hit, ObjectId};
use glam::{DAffine3, DVec3};

use crate::object::{Form, Object};
use crate::piece::{Capsule, OVERLAP_M, Piece};
use crate::ray::Ray;
use crate::solid::{Entry, Solid};
use crate::triangle::Triangle;

/// Index queries for a sphere are widened by this much, because a sweep may stop just short of a
/// surface.
pub(crate) const SPHERE_MARGIN_M: f64 = 1e-4;

/// A sphere that approaches a face by less than this per metre travelled may only graze it, and
/// needs the general sweep.
const MIN_APPROACH: f64 = 0.01;

/// The distance that stands for starting inside a solid. It sorts before every real hit.
const INSIDE: f64 = -1.0;

/// Identifies a triangle of a mesh, or a solid, which is its object's only piece.
#[derive(Clone, Copy)]
pub(crate) struct PieceId<'a> {
    pub(crate) object: &'a Object,
    pub(crate) number: u32,
}

impl<'a> PieceId<'a> {
    #[inline(always)]
    fn of_solid(object: &'a Object) -> Self {
        Self { object, number: 0 }
    }
}

pub(crate) struct Nearest<'a> {
    cast: &'a Cast,
    /// The sort key of the best hit so far: its distance or [`INSIDE`], then the object's id and
    /// the piece's number to break ties.
    order: (f64, ObjectId, u32),
    met: Option<(&'a Object, Surface)>,
}

#[derive(Clone, Copy)]
enum Surface {
    /// A face, given by its normal in the object's frame. The normal may have any length and either
    /// sign.
    Face(DVec3),
    /// Where a sphere touches, in the world's frame.
    Touch { point: DVec3, normal: DVec3 },
}

impl<'a> Nearest<'a> {
    #[inline]
    pub(crate) fn new(cast: &'a Cast) -> Self {
        let length_m = if cast.length_m < 1e12 { cast.length_m } else { 1e12 };
        Self { cast, order: (length_m, ObjectId(u64::MAX), u32::MAX), met: None }
    }

    /// Where a cast hits one solid. For a ray, the whole test is inlined so that its state stays in
    /// registers.
    #[inline(always)]
    pub(crate) fn on_solid(cast: &'a Cast, object: &'a Object, solid: &Solid) -> Option<Hit> {
        let mut nearest = Self::new(cast);
        let ray = nearest.ray_in(object);
        if let Some(radius_m) = nearest.sphere_radius_m() {
            let mut swept = Self::new(cast);
            swept.sweep_solid(object, solid, ray, radius_m);
            return swept.hit();
        }
        nearest.try_solid(object, solid, ray);
        nearest.hit()
    }

    /// Where a cast meets one object.
    pub(crate) fn on_object(cast: &'a Cast, object: &'a Object) -> Option<Hit> {
        let mut nearest = Self::new(cast);
        nearest.try_object(object);
        nearest.hit()
    }

    #[inline]
    pub(crate) fn try_object(&mut self, object: &'a Object) {
        let ray = self.ray_in(object);
        match &object.form {
            Form::Solid(solid) => self.try_solid(object, solid, ray),
            Form::Mesh { mesh, .. } => {
                let radius_m = self.sphere_radius_m().map_or(0.0, |it| it + SPHERE_MARGIN_M);
                let radius = radius_m * object.placement.units_per_m;
                mesh.tree.along(ray, radius, self.limit_m(), |number| {
                    self.try_triangle(PieceId { object, number }, mesh.triangle(number), ray);
                    self.limit_m()
                });
            }
        }
    }

    /// Tests one piece of an object.
    #[inline]
    pub(crate) fn try_piece(&mut self, object: &'a Object, number: u32) {
        let ray = self.ray_in(object);
        match &object.form {
            Form::Solid(solid) => self.try_solid(object, solid, ray),
            Form::Mesh { mesh, .. } => {
                self.try_triangle(PieceId { object, number }, mesh.triangle(number), ray);
            }
        }
    }

    /// The object that was hit, and the number of its piece.
    pub(crate) fn piece(&self) -> Option<(ObjectId, u32)> {
        self.met.map(|_| (self.order.1, self.order.2))
    }

    /// Nothing further along than this matters any more.
    #[inline]
    pub(crate) fn limit_m(&self) -> f64 {
        if self.order.0 > 0.0 { self.order.0 } else { 0.0 }
    }

    /// `None` for a ray.
    #[inline]
    pub(crate) fn sphere_radius_m(&self) -> Option<f64> {
        Some(self.cast.radius_m).filter(|radius_m| *radius_m > OVERLAP_M)
    }

    #[inline(always)]
    pub(crate) fn ray_in(&self, object: &Object) -> Ray {
        let (to_local, cast) = (&object.placement.to_local, self.cast);
        Ray {
            origin: transform_vector(to_local, cast.origin) + to_local.translation,
            direction: transform_vector(to_local, cast.direction),
        }
    }

    #[inline(always)]
    pub(crate) fn try_solid(&mut self, object: &'a Object, solid: &Solid, ray: Ray) {
        if let Some(radius_m) = self.sphere_radius_m() {
            return self.sweep_solid(object, solid, ray, radius_m);
        }
        match solid.cast_ray(ray.origin, ray.direction) {
            Some(Entry::StartedInside) => {
                self.keep_if_nearer(INSIDE, PieceId::of_solid(object), Surface::Face(ray.direction))
            }
            Some(Entry::At { distance_m, normal }) => {
                self.keep_if_nearer(distance_m, PieceId::of_solid(object), Surface::Face(normal));
            }
            None => {}
        }
    }

    #[inline(always)]
    pub(crate) fn try_triangle(&mut self, piece: PieceId<'a>, triangle: Triangle, ray: Ray) {
        if let Some(radius_m) = self.sphere_radius_m() {
            self.sweep_triangle(piece, triangle, ray, radius_m);
        } else if let Some(distance_m) = triangle.cast_ray(ray.origin, ray.direction) {
            self.keep_if_nearer(distance_m, piece, Surface::Face(triangle.scaled_normal()));
        }
    }

    #[inline(always)]
    pub(crate) fn hit(&self) -> Option<Hit> {
        let ((object, surface), cast) = (self.met?, self.cast);
        let (distance_m, started_inside) = (self.limit_m(), self.order.0 == INSIDE);
        let (point, normal) = match surface {
            _ if started_inside => (cast.origin, -cast.direction),
            Surface::Touch { point, normal } => (point, normal),
            Surface::Face(normal) => {
                let mut normal = transform_vector(&object.placement.to_world, normal);
                if let Form::Mesh { .. } = object.form {
                    normal = if normal.dot(cast.direction) > 0.0 { -normal } else { normal };
                    normal = normal.normalize_or(-cast.direction);
                }
                (cast.at(distance_m) - normal * self.sphere_radius_m().unwrap_or(0.0), normal)
            }
        };
        let (velocity, no_cover) = (object.velocity_at(point), object.shape.no_cover);
        Some(Hit {
            distance_m,
            point,
            normal,
            object: object.id,
            velocity,
            no_cover,
            started_inside,
        })
    }

    #[inline]
    fn keep_if_nearer(
        &mut self,
        rank: f64,
        PieceId { object, number }: PieceId<'a>,
        surface: Surface,
    ) {
        let (best, holder) = (self.order.0, (self.order.1, self.order.2));
        if rank < best || (rank == best && (object.id, number) <= holder) {
            (self.order, self.met) = ((rank, object.id, number), Some((object, surface)));
        }
    }

    #[inline(never)]
    fn sweep_solid(&mut self, object: &'a Object, solid: &Solid, ray: Ray, radius_m: f64) {
        if let Solid::Box { half_size } = *solid {
            let Ray { origin, direction } = ray;
            let (start, end) = (origin.abs() - half_size, origin + direction * self.limit_m());
            let stays_out = (end * origin.signum() - half_size).min(start).max_element();
            if stays_out > radius_m + SPHERE_MARGIN_M {
                return;
            }
            for axis in 0..3 {
                let side = origin[axis].signum();
                let landing = self.landing_m(start[axis] - radius_m, -side * direction[axis]);
                let Some(distance_m) = landing else { continue };
                let mut beyond = (origin + direction * distance_m).abs() - half_size;
                beyond[axis] = 0.0;
                if beyond.max_element() <= 0.0 {
                    return self.keep_if_nearer(
                        distance_m,
                        PieceId::of_solid(object),
                        Surface::Face(DVec3::AXES[axis] * side),
                    );
                }
            }
        }
        self.sweep(PieceId::of_solid(object), Piece::Solid(solid, &object.placement), radius_m);
    }

    #[inline(never)]
    fn sweep_triangle(
        &mut self,
        piece: PieceId<'a>,
        triangle: Triangle,
        Ray { origin, direction }: Ray,
        radius_m: f64,
    ) {
        let (placement, normal) = (&piece.object.placement, triangle.scaled_normal());
        let height = normal.dot(origin - triangle.0[0]);
        let to_metres = (normal.length() * placement.units_per_m).recip().copysign(height);
        let (gap_m, closing) = (height * to_metres - radius_m, -normal.dot(direction) * to_metres);
        if gap_m.min(gap_m - closing * self.limit_m()) > SPHERE_MARGIN_M {
            return;
        }
        if let Some(distance_m) = self.landing_m(gap_m, closing)
            && triangle.is_under(origin + direction * distance_m)
        {
            return self.keep_if_nearer(distance_m, piece, Surface::Face(normal));
        }
        self.sweep(piece, Piece::Triangle(placement.place(triangle)), radius_m);
    }

    /// The distance at which a sphere hits a plane, if the hit is head-on and clearly before the
    /// end of the cast.
    #[inline]
    fn landing_m(&self, gap_m: f64, closing: f64) -> Option<f64> {
        let lands =
            closing > MIN_APPROACH && gap_m < closing * self.cast.length_m - SPHERE_MARGIN_M;
        (lands && gap_m > SPHERE_MARGIN_M).then(|| gap_m / closing)
    }

    /// The general case: edges, corners, round sides and grazes.
    fn sweep(&mut self, place: PieceId<'a>, piece: Piece, radius_m: f64) {
        let Cast { origin, direction, length_m, .. } = *self.cast;
        let sphere = Capsule { low: origin, axis_m: 0.0, radius_m };
        let start = piece.contact(sphere);
        if start.gap_m < -OVERLAP_M {
            return self.keep_if_nearer(INSIDE, place, Surface::Face(direction));
        }
        // The gap is a convex function of the travel, so it stays above its tangent.
        if start.gap_m + start.normal.dot(direction) * self.limit_m() > SPHERE_MARGIN_M {
            return;
        }
        if let Some((distance_m, contact)) = piece.sweep(sphere, start, direction, length_m) {
            let (point, normal) = (contact.point, contact.normal);
            self.keep_if_nearer(distance_m, place, Surface::Touch { point, normal });
        }
    }
}

/// Applies a transform to a vector. glam's own method is not inlined on this hot path.
#[inline(always)]
fn transform_vector(DAffine3 { matrix3, .. }: &DAffine3, vector: DVec3) -> DVec3 {
    matrix3.x_axis * vector.x + matrix3.y_axis * vector.y + matrix3.z_axis * vector.z
}
