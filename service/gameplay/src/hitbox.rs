//! What a shot can hit of an actor.

use serde::{Deserialize, Serialize};

use crate::probe::Cast;
use crate::saved;
use crate::space::{DVec3, UP};

/// The share of a capsule's height that is legs. Its upper cap is the head.
const LEGS: f64 = 0.45;

/// A part of a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Zone {
    /// The head.
    Head,
    /// The trunk and the arms.
    Body,
    /// The legs.
    Legs,
}

/// All points within a radius of a line: a capsule at any angle, or a sphere.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HitBox {
    /// One end of the line.
    pub start: DVec3,
    /// The other.
    pub end: DVec3,
    /// The radius.
    #[serde(deserialize_with = "saved::amount")]
    pub radius_m: f64,
    /// What a hit on it counts as.
    pub zone: Zone,
}

impl HitBox {
    /// The most that an actor has.
    pub const MOST: usize = 32;

    fn axis_point_nearest(&self, point: DVec3) -> DVec3 {
        let axis = self.end - self.start;
        let share = (point - self.start).dot(axis) / axis.length_squared().max(1e-18);
        self.start + axis * share.clamp(0.0, 1.0)
    }

    /// The distance along a cast at which it first touches this box, ignoring the cast's length. A
    /// negative radius shrinks the box by that much.
    fn entry_m(&self, &Cast { origin, direction, radius_m, .. }: &Cast) -> Option<f64> {
        let radius_m = (self.radius_m + radius_m).max(0.0);
        if origin.distance_squared(self.axis_point_nearest(origin)) <= radius_m * radius_m {
            return Some(0.0);
        }
        // The least `t` at which `offset + t * way` is one radius long.
        let entry_m = |offset: DVec3, way: DVec3| {
            let (a, b) = (way.length_squared(), offset.dot(way));
            let discriminant = b * b - a * (offset.length_squared() - radius_m * radius_m);
            (a > 1e-18 && discriminant >= 0.0)
                .then(|| (-b - discriminant.sqrt()) / a)
                .filter(|distance_m| *distance_m >= 0.0)
        };
        let (axis, axis_m) = (self.end - self.start).normalize_and_length();
        let offset = origin - self.start;
        let across = |vector: DVec3| vector.reject_from_normalized(axis);
        let side_m = entry_m(across(offset), across(direction)).filter(|distance_m| {
            (0.0..=axis_m).contains(&(offset + direction * *distance_m).dot(axis))
        });
        let ends = [self.start, self.end].into_iter();
        side_m.or_else(|| ends.filter_map(|end| entry_m(origin - end, direction)).reduce(f64::min))
    }

    /// The point of a ray that is nearest to the axis.
    fn closest_on(&self, ray: &Cast) -> DVec3 {
        let on_ray =
            |point: DVec3| ray.at((point - ray.origin).dot(ray.direction).clamp(0.0, ray.length_m));
        let across = |point: DVec3| (point - ray.origin).reject_from_normalized(ray.direction);
        let seen = Self { start: across(self.start), end: across(self.end), ..*self };
        let seen_m = seen.start.distance(seen.end).max(1e-9);
        let share = seen.axis_point_nearest(DVec3::ZERO).distance(seen.start) / seen_m;
        // Where the ray ends short of that point, another point of the axis may be nearer.
        on_ray(self.axis_point_nearest(on_ray(self.start.lerp(self.end, share))))
    }
}

/// A point on the surface of an actor's shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SurfaceHit {
    /// For a hit, how far the cast travelled. For a nearest point, the distance to it.
    pub(crate) distance_m: f64,
    pub(crate) point: DVec3,
    pub(crate) normal: DVec3,
    pub(crate) zone: Zone,
}

/// An actor's shape at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volume<'a> {
    pub(crate) feet: DVec3,
    pub(crate) radius_m: f64,
    pub(crate) height_m: f64,
    /// What shots hit in place of the capsule, if the engine has given hit boxes.
    pub(crate) boxes: Option<BlendedBoxes<'a>>,
}

/// An actor's hit boxes at a moment between two samples.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct BlendedBoxes<'a> {
    pub(crate) from: &'a [HitBox],
    /// The same boxes in the later sample.
    pub(crate) to: &'a [HitBox],
    /// How far they have moved from `from` to `to`, from 0 to 1.
    pub(crate) share: f64,
}

impl<'a> BlendedBoxes<'a> {
    /// Boxes that are exactly as given.
    pub(crate) fn fixed(boxes: &'a [HitBox]) -> Self {
        Self { from: boxes, to: boxes, share: 0.0 }
    }
}

impl Volume<'_> {
    /// The point of the upright line from the feet to the top that is nearest to `point`, but
    /// `inset_m` from both ends.
    pub(crate) fn axis_point_nearest(&self, point: DVec3, inset_m: f64) -> DVec3 {
        self.feet + UP * (point.z - self.feet.z).min(self.height_m - inset_m).max(inset_m)
    }

    /// Where a ray or a swept sphere first touches it. One that starts inside does so at once.
    #[inline]
    pub(crate) fn hit(&self, cast: &Cast) -> Option<SurfaceHit> {
        let is_far = self.boxes.is_none() && self.is_far_from_line(cast);
        if is_far { None } else { self.hit_parts(cast) }
    }

    fn hit_parts(&self, cast: &Cast) -> Option<SurfaceHit> {
        let entries = self.parts().filter_map(|part| Some((part.entry_m(cast)?, part)));
        let (distance_m, part) = entries.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let surface_hit = self.surface_hit(&part, cast.at(distance_m), -cast.direction);
        (distance_m <= cast.length_m).then_some(SurfaceHit { distance_m, ..surface_hit })
    }

    /// A quick test that rules out most capsules of a crowd.
    #[inline]
    fn is_far_from_line(&self, cast: &Cast) -> bool {
        let offset = self.feet + UP * (self.height_m / 2.0) - cast.origin;
        let reach_m = self.height_m / 2.0 + self.radius_m + cast.radius_m;
        offset.cross(cast.direction).length_squared() > reach_m * reach_m
    }

    /// Its point that is nearest to a ray that misses it.
    pub(crate) fn nearest_to_ray(&self, ray: &Cast) -> Option<SurfaceHit> {
        let surface_hits =
            self.parts().map(|part| self.surface_hit(&part, part.closest_on(ray), -ray.direction));
        surface_hits.min_by(|a, b| a.distance_m.total_cmp(&b.distance_m))
    }

    /// Its point that is nearest to `point`.
    pub(crate) fn nearest_to(&self, point: DVec3) -> Option<SurfaceHit> {
        let surface_hits = self.parts().map(|part| self.surface_hit(&part, point, UP));
        surface_hits.min_by(|a, b| a.distance_m.total_cmp(&b.distance_m))
    }

    /// The point of a part that is nearest to `from`, which is `from` itself if that is inside.
    fn surface_hit(&self, part: &HitBox, from: DVec3, default_normal: DVec3) -> SurfaceHit {
        let offset = from - part.axis_point_nearest(from);
        let normal = offset.normalize_or(default_normal);
        let distance_m = (offset.length() - part.radius_m).max(0.0);
        let point = from - normal * distance_m;
        let zone = match point.z - self.feet.z {
            _ if self.boxes.is_some() => part.zone,
            height_m if height_m > self.height_m - self.radius_m => Zone::Head,
            height_m if height_m < self.height_m * LEGS => Zone::Legs,
            _ => Zone::Body,
        };
        SurfaceHit { distance_m, point, normal, zone }
    }

    fn parts(&self) -> impl Iterator<Item = HitBox> {
        let Self { feet, radius_m, height_m, boxes } = *self;
        let capsule = boxes.is_none().then(|| HitBox {
            start: feet + UP * radius_m,
            end: feet + UP * (height_m - radius_m),
            radius_m,
            zone: Zone::Body,
        });
        let BlendedBoxes { from, to, share } = boxes.unwrap_or_default();
        let blended = from.iter().zip(to).map(move |(before, after)| HitBox {
            start: feet + before.start.lerp(after.start, share),
            end: feet + before.end.lerp(after.end, share),
            radius_m: before.radius_m + (after.radius_m - before.radius_m) * share,
            zone: after.zone,
        });
        capsule.into_iter().chain(blended)
    }
}
