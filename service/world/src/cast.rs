//! Rays and swept spheres.

use std::cell::{Cell, RefCell};

use defilade_gameplay::probe::{Cast, Hit, ObjectId, Pending, Probes};
use glam::DVec3;
use rapier3d::parry::partitioning::BvhNode;

use crate::World;
use crate::nearest::{Nearest, SPHERE_MARGIN_M};
use crate::object::{Form, Object};

/// Among this few objects, an index costs more than it saves.
const FEW_OBJECTS: usize = 2;

impl World {
    /// The first thing on a cast's path. Of two at the same distance, the lower id wins.
    pub fn cast(&self, cast: Cast) -> Option<Hit> {
        self.cast_among(&cast, |_| true)
    }

    /// The first thing on a cast's path, of the objects that count.
    pub(crate) fn cast_among(&self, cast: &Cast, counts: impl Fn(ObjectId) -> bool) -> Option<Hit> {
        let sound = (cast.origin + cast.direction + cast.radius_m).is_finite();
        if !(sound && cast.length_m >= 0.0) {
            return None;
        }
        let mut nearest = Nearest::new(cast);
        if self.objects.len() <= FEW_OBJECTS {
            let objects = self.objects.iter().filter(|object| counts(object.id));
            objects.for_each(|object| search(object, &mut nearest));
            return nearest.hit();
        }
        let limit_m = Cell::new(nearest.limit_m());
        let slabs = Slabs::of(cast);
        let enters = |node: &BvhNode, _| slabs.entry_m(node, limit_m.get());
        let nearest = RefCell::new(nearest);
        // The best so far is kept here and not by rapier, whose `f32` would blur ties.
        self.index.find_best::<f32>(f32::MAX, enters, |slot, _| {
            let (object, nearest) = (&self.objects[slot as usize], &mut *nearest.borrow_mut());
            if counts(object.id) {
                search(object, nearest);
                limit_m.set(nearest.limit_m());
            }
            None
        });
        nearest.into_inner().hit()
    }
}

/// A cast, prepared for testing against the boxes of the index.
struct Slabs {
    /// Moved by the radius, to be measured against a box's least corner and its greatest.
    origins: [DVec3; 2],
    inverse: DVec3,
}

impl Slabs {
    fn of(cast: &Cast) -> Self {
        let inverse = cast.direction.map(|part| part.recip().clamp(f64::MIN, f64::MAX));
        Self { origins: [cast.origin + cast.radius_m, cast.origin - cast.radius_m], inverse }
    }

    /// `f32::MAX` if the cast does not enter within `limit_m`.
    #[inline]
    fn entry_m(&self, node: &BvhNode, limit_m: f64) -> f32 {
        // Unlike `min` and `max`, these compile to one instruction.
        let less = |one: f64, other: f64| if one < other { one } else { other };
        let more = |one: f64, other: f64| if one > other { one } else { other };
        let low = ((node.mins().as_dvec3() - self.origins[0]) * self.inverse).to_array();
        let high = ((node.maxs().as_dvec3() - self.origins[1]) * self.inverse).to_array();
        let (mut enters_m, mut leaves_m) = (0.0, limit_m);
        for (low, high) in low.into_iter().zip(high) {
            (enters_m, leaves_m) =
                (more(enters_m, less(low, high)), less(leaves_m, more(low, high)));
        }
        if enters_m <= leaves_m { enters_m as f32 } else { f32::MAX }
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
    let mut nearest = Nearest::new(cast);
    search(object, &mut nearest);
    nearest.hit()
}

fn search<'a>(object: &'a Object, nearest: &mut Nearest<'a>) {
    let ray = nearest.ray_in(object);
    match &object.form {
        Form::Solid(solid) => nearest.try_solid(object, solid, ray),
        Form::Mesh { mesh, .. } => {
            let radius_m = nearest.sphere_radius_m().map_or(0.0, |it| it + SPHERE_MARGIN_M);
            let radius = radius_m * object.placement.units_per_m;
            mesh.tree.along(ray, radius, nearest.limit_m(), |number| {
                nearest.try_triangle(object, (number, mesh.triangle(number)), ray);
                nearest.limit_m()
            });
        }
    }
}
