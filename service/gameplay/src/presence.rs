//! What actors know of one another: who is where, on which side, and what a ray hits of them.

use std::sync::Arc;

use crate::body::Body;
use crate::space::{DVec3, flat};

/// Names an actor for as long as its session lasts. It is never used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ActorId(pub u32);

/// An actor as the others see it.
#[derive(Clone, Debug, PartialEq)]
pub struct Presence {
    /// Who it is.
    pub id: ActorId,
    /// An actor without a team is the enemy of all.
    pub team: Option<Arc<str>>,
    /// Where it is.
    pub body: Body,
    /// It can be hurt.
    pub alive: bool,
}

impl Presence {
    /// Whether these two fight each other.
    pub fn is_enemy_of(&self, other: &Self) -> bool {
        self.id != other.id && (self.team.is_none() || self.team != other.team)
    }
}

impl Body {
    /// How far along the unit vector `direction` a ray meets the capsule, and the normal there. A
    /// ray that starts inside meets it at once.
    pub fn ray_hit(&self, origin: DVec3, direction: DVec3) -> Option<(f64, DVec3)> {
        let radius_m = self.capsule.radius_m;
        let (bottom, top) = (self.at_height(radius_m), self.at_height(self.height_m() - radius_m));
        let from_axis = |point: DVec3| point - bottom.with_z(point.z.min(top.z).max(bottom.z));
        if from_axis(origin).length() <= radius_m {
            return Some((0.0, -direction));
        }
        // Where `offset + t * way` is first one radius long.
        let entry_m = |offset: DVec3, way: DVec3| {
            let (a, b) = (way.length_squared(), offset.dot(way));
            let discriminant = b * b - a * (offset.length_squared() - radius_m * radius_m);
            (a > 0.0 && discriminant >= 0.0)
                .then(|| (-b - discriminant.sqrt()) / a)
                .filter(|distance_m| *distance_m >= 0.0)
        };
        let side_m = entry_m(flat(origin - bottom), flat(direction)).filter(|distance_m| {
            (bottom.z..=top.z).contains(&(origin.z + direction.z * distance_m))
        });
        let caps_m =
            || [bottom, top].into_iter().filter_map(|end| entry_m(origin - end, direction));
        let distance_m = side_m.or_else(|| caps_m().min_by(f64::total_cmp))?;
        Some((distance_m, from_axis(origin + direction * distance_m).normalize_or(-direction)))
    }
}
