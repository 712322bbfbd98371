//! Rays and swept spheres.

use defilade_gameplay::probe::{Cast, Hit, ObjectId, Pending, Probes};

use crate::World;
use crate::nearest::{Nearest, SPHERE_MARGIN_M};
use crate::object::{Form, Object};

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
        self.index.along(cast, nearest.limit_m(), |slot| {
            if let Some(object) = self.objects.get(slot).filter(|object| counts(object.id)) {
                search(object, &mut nearest);
            }
            nearest.limit_m()
        });
        nearest.hit()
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
