//! Rays and swept spheres.

use std::cell::Cell;

use defilade_gameplay::probe::{Cast, Hit, ObjectId, Pending, Probes};
use glam::DVec3;
use rapier3d::parry::partitioning::BvhNode;

use crate::object::{Form, Object};
use crate::piece::{OVERLAP_M, Piece, Pill};
use crate::solid::{Entry, Solid};
use crate::{Mesh, World};

/// The indexes look this much wider than a sphere, which may stop just short of a surface.
const SPHERE_MARGIN_M: f64 = 1e-4;

/// Where a cast meets one object.
#[derive(Clone, Copy)]
struct Meeting {
    distance_m: f64,
    point: DVec3,
    normal: DVec3,
    started_inside: bool,
}

impl Meeting {
    fn inside(cast: &Cast) -> Self {
        Self { distance_m: 0.0, point: cast.origin, normal: -cast.direction, started_inside: true }
    }

    fn on_ray(cast: &Cast, distance_m: f64, normal: DVec3) -> Self {
        Self { distance_m, point: cast.at(distance_m), normal, started_inside: false }
    }

    fn hit(self, object: &Object) -> Hit {
        Hit {
            distance_m: self.distance_m,
            point: self.point,
            normal: self.normal,
            object: object.id,
            velocity: object.velocity_at(self.point),
            no_cover: object.shape.no_cover,
            started_inside: self.started_inside,
        }
    }

    /// Orders meetings. Starting inside comes before all else.
    fn rank(&self) -> f64 {
        if self.started_inside { -1.0 } else { self.distance_m }
    }
}

impl World {
    /// The first thing on a cast's path. Of two at the same distance, the lower id wins.
    pub fn cast(&self, cast: Cast) -> Option<Hit> {
        self.cast_among(cast, |_| true)
    }

    /// The first thing on a cast's path, of the objects that count.
    pub(crate) fn cast_among(&self, cast: Cast, counts: impl Fn(ObjectId) -> bool) -> Option<Hit> {
        let sound = (cast.origin + cast.direction + cast.radius_m).is_finite();
        if !(sound && cast.length_m >= 0.0) {
            return None;
        }
        let best = Cell::new(None::<(Meeting, &Object)>);
        let limit_m = Cell::new(cast.length_m.min(1e12));
        let inverse = cast.direction.recip().clamp(DVec3::MIN, DVec3::MAX);
        let enters = |node: &BvhNode, _| {
            let low = (node.mins().as_dvec3() - cast.radius_m - cast.origin) * inverse;
            let high = (node.maxs().as_dvec3() + cast.radius_m - cast.origin) * inverse;
            let enters_m = low.min(high).max_element().max(0.0);
            let leaves_m = low.max(high).min_element().min(limit_m.get());
            if enters_m <= leaves_m { enters_m as f32 } else { f32::MAX }
        };
        // The best so far is kept here and not by rapier, whose `f32` would blur ties.
        self.index.find_best::<f32>(f32::MAX, enters, |slot, _| {
            let object = Some(&self.objects[slot as usize]).filter(|object| counts(object.id))?;
            let meeting = meet(object, &cast, limit_m.get())?;
            let order = (meeting.rank(), object.id);
            if best.get().is_none_or(|(other, holder)| order < (other.rank(), holder.id)) {
                best.set(Some((meeting, object)));
                limit_m.set(meeting.distance_m);
            }
            None
        });
        best.get().map(|(meeting, object)| meeting.hit(object))
    }
}

impl Probes for &World {
    fn cast(&mut self, cast: Cast) -> Result<Option<Hit>, Pending> {
        Ok(World::cast(self, cast))
    }

    fn cast_past(&mut self, cast: Cast, ago_s: f64) -> Result<Option<Hit>, Pending> {
        Ok(World::cast_past(self, cast, ago_s))
    }
}

/// Where a cast meets one object.
pub(crate) fn hit_on(object: &Object, cast: &Cast) -> Option<Hit> {
    meet(object, cast, cast.length_m).map(|meeting| meeting.hit(object))
}

fn meet(object: &Object, cast: &Cast, limit_m: f64) -> Option<Meeting> {
    let is_ray = cast.radius_m <= OVERLAP_M;
    match &object.form {
        Form::Solid(solid) if is_ray => ray_on_solid(object, solid, cast),
        Form::Solid(solid) => sphere_on_piece(Piece::Solid(solid, &object.placement), cast),
        Form::Mesh { mesh, .. } if is_ray => ray_on_mesh(object, mesh, cast, limit_m),
        Form::Mesh { mesh, .. } => sphere_on_mesh(object, mesh, cast, limit_m),
    }
    .filter(|meeting| meeting.distance_m <= limit_m)
}

/// The cast's origin and direction in the object's frame. Distances along it stay in metres.
fn local_ray(object: &Object, cast: &Cast) -> (DVec3, DVec3) {
    let to_local = &object.placement.to_local;
    (to_local.transform_point3(cast.origin), to_local.transform_vector3(cast.direction))
}

fn ray_on_solid(object: &Object, solid: &Solid, cast: &Cast) -> Option<Meeting> {
    let (origin, direction) = local_ray(object, cast);
    Some(match solid.cast_ray(origin, direction)? {
        Entry::StartedInside => Meeting::inside(cast),
        Entry::At { distance_m, normal } => {
            Meeting::on_ray(cast, distance_m, object.placement.to_world.transform_vector3(normal))
        }
    })
}

fn ray_on_mesh(object: &Object, mesh: &Mesh, cast: &Cast, limit_m: f64) -> Option<Meeting> {
    const NONE: u32 = u32::MAX;
    let (origin, direction) = local_ray(object, cast);
    let mut best = (limit_m, NONE);
    mesh.tree.along((origin, direction), 0.0, limit_m, |index| {
        if let Some(distance_m) = mesh.triangle(index).cast_ray(origin, direction)
            && (distance_m, index) < best
        {
            best = (distance_m, index);
        }
        best.0
    });
    let (distance_m, index) = Some(best).filter(|(_, index)| *index != NONE)?;
    let normal = mesh.triangle(index).scaled_normal();
    let normal = if normal.dot(direction) > 0.0 { -normal } else { normal };
    let normal = object.placement.to_world.transform_vector3(normal).normalize_or(-cast.direction);
    Some(Meeting::on_ray(cast, distance_m, normal))
}

fn sphere_on_mesh(object: &Object, mesh: &Mesh, cast: &Cast, limit_m: f64) -> Option<Meeting> {
    let units_per_m = object.placement.to_local.matrix3.x_axis.length();
    let radius = (cast.radius_m + SPHERE_MARGIN_M) * units_per_m;
    let mut best = None::<(Meeting, u32)>;
    mesh.tree.along(local_ray(object, cast), radius, limit_m, |index| {
        let piece = Piece::Triangle(object.placement.place(mesh.triangle(index)));
        if let Some(meeting) = sphere_on_piece(piece, cast)
            && best.is_none_or(|(other, holder)| (meeting.rank(), index) < (other.rank(), holder))
        {
            best = Some((meeting, index));
        }
        best.map_or(limit_m, |(meeting, _)| meeting.distance_m.min(limit_m))
    });
    best.map(|(meeting, _)| meeting)
}

fn sphere_on_piece(piece: Piece, cast: &Cast) -> Option<Meeting> {
    let sphere = Pill { low: cast.origin, axis_m: 0.0, radius_m: cast.radius_m };
    let start = piece.contact(sphere);
    if start.gap_m < -OVERLAP_M {
        return Some(Meeting::inside(cast));
    }
    let (distance_m, contact) = piece.sweep(sphere, start, cast.direction, cast.length_m)?;
    Some(Meeting {
        distance_m,
        point: contact.point,
        normal: contact.normal,
        started_inside: false,
    })
}
