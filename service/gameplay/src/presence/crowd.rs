//! All actors at one moment, and quick searches for those near a place or on a ray.

use std::ops::Deref;
use std::slice::Iter;
use std::sync::OnceLock;

use super::{ActorId, Presence};
use crate::hitbox::{HitBox, SurfaceHit};
use crate::probe::{Cast, Purpose};
use crate::space::{DVec3, UP};

/// All actors of a session at one moment. As a slice, they are in the roster's order.
#[derive(Debug, Default)]
pub struct Crowd {
    presences: Vec<Presence>,
    /// Built when it is first needed, since many ticks do not.
    sphere_index: OnceLock<SphereIndex>,
}

/// A bounding sphere is this much wider than it need be, so that it keeps a ray that grazes the head.
const ROUNDING_M: f64 = 1e-3;

#[derive(Debug)]
struct SphereIndex {
    /// The indices of all actors, sorted along X.
    order: Vec<usize>,
    /// Those of the living in that order, so that a search can skip most of them.
    spheres: Vec<Sphere>,
    /// The greatest radius of those, and the greatest girth.
    widest_m: f64,
    stoutest_m: f64,
}

/// The bounding sphere of the actor at `index`.
#[derive(Debug)]
struct Sphere {
    center: DVec3,
    radius_m: f64,
    /// The radius of the actor as seen from above.
    girth_m: f64,
    index: usize,
}

impl Crowd {
    /// Replaces them all.
    pub fn refill(&mut self, presences: impl Iterator<Item = Presence>) {
        self.presences.clear();
        self.presences.extend(presences);
        self.sphere_index.take();
    }

    /// The living who may come within `reach_m` of a place, seen from above. They are in
    /// no particular order.
    pub fn around(&self, place: DVec3, reach_m: f64) -> impl Iterator<Item = &Presence> {
        let band = self.sphere_index().band(place.x, reach_m + self.sphere_index().stoutest_m);
        let near = band.filter(move |it| (it.center.y - place.y).abs() <= reach_m + it.girth_m);
        near.map(|sphere| &self.presences[sphere.index])
    }

    /// Where an actor is in the roster's order.
    pub fn index_of(&self, id: ActorId) -> Option<usize> {
        Presence::index_in(self, id)
    }

    /// The indices of all, in the order of their X.
    pub(crate) fn indices_along_x(&self) -> impl Iterator<Item = usize> {
        self.sphere_index().order.iter().copied()
    }

    /// The first living actor that a ray hits and `counts` accepts. The lower id wins a tie.
    pub(crate) fn first_on(
        &self,
        ray: &Cast,
        counts: impl Fn(&Presence) -> bool,
    ) -> Option<(SurfaceHit, &Presence)> {
        let (from_x, to_x) = (ray.origin.x, ray.at(ray.length_m).x);
        let mut passed = self.spheres_passed(from_x, to_x);
        let (widest_m, mut first) = (self.sphere_index().widest_m, None::<(SurfaceHit, &Presence)>);
        // They are tried in the order in which the ray passes them, so a hit ends the search.
        let mut reach_x = f64::INFINITY;
        let try_sphere = |sphere: &Sphere| {
            let other = &self.presences[sphere.index];
            if sphere.is_on_line(ray)
                && counts(other)
                && let Some(hit) = other.volume().hit(ray)
                && first
                    .is_none_or(|(it, who)| (hit.distance_m, other.id) < (it.distance_m, who.id))
            {
                first = Some((hit, other));
                reach_x = hit.distance_m * ray.direction.x.abs() + widest_m;
            }
            (sphere.center.x - from_x).abs() <= reach_x
        };
        if from_x <= to_x {
            passed.all(try_sphere)
        } else {
            passed.rev().all(try_sphere)
        };
        first
    }

    fn sphere_index(&self) -> &SphereIndex {
        self.sphere_index.get_or_init(|| SphereIndex::of(&self.presences))
    }

    /// The spheres that may reach in between two values of X.
    fn spheres_passed(&self, from_x: f64, to_x: f64) -> Iter<'_, Sphere> {
        let index = self.sphere_index();
        index.band(from_x.midpoint(to_x), (to_x - from_x).abs() / 2.0 + index.widest_m)
    }
}

impl Deref for Crowd {
    type Target = [Presence];

    fn deref(&self) -> &[Presence] {
        &self.presences
    }
}

impl SphereIndex {
    fn of(presences: &[Presence]) -> Self {
        let mut places: Vec<_> = presences.iter().map(|it| it.body.position.x).zip(0..).collect();
        places.sort_unstable_by(|one, other| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1)));
        let order: Vec<usize> = places.into_iter().map(|(_, index)| index).collect();
        let living = order.iter().filter(|index| presences[**index].alive);
        let spheres: Vec<_> =
            living.map(|&index| Sphere::around(&presences[index], index)).collect();
        let widest_m = spheres.iter().map(|sphere| sphere.radius_m).fold(0.0, f64::max);
        let stoutest_m = spheres.iter().map(|sphere| sphere.girth_m).fold(0.0, f64::max);
        Self { order, spheres, widest_m, stoutest_m }
    }

    /// The spheres whose centres are within `reach_m` of `x`, along X.
    fn band(&self, x: f64, reach_m: f64) -> Iter<'_, Sphere> {
        band(&self.spheres, x, reach_m, |sphere| sphere.center.x).iter()
    }
}

/// Of things that are sorted by `x_of`, those within `reach_m` of `x`.
pub(crate) fn band<T>(sorted: &[T], x: f64, reach_m: f64, x_of: impl Fn(&T) -> f64) -> &[T] {
    let from = &sorted[sorted.partition_point(|it| x_of(it) < x - reach_m)..];
    &from[..from.partition_point(|it| x_of(it) <= x + reach_m)]
}

impl Sphere {
    fn around(Presence { body, hit_boxes, .. }: &Presence, index: usize) -> Self {
        let half_m = body.height_m() / 2.0;
        // Hit boxes can reach out of the capsule.
        let reach_m = |part: &HitBox| {
            let [start, end] = [part.start, part.end].map(|it| it.distance_squared(UP * half_m));
            start.max(end).sqrt() + part.radius_m
        };
        let radius_m =
            hit_boxes.iter().flat_map(|it| it.iter()).map(reach_m).fold(half_m, f64::max);
        let girth_m = if hit_boxes.is_some() { radius_m } else { body.capsule.radius_m };
        let [radius_m, girth_m] = [radius_m, girth_m].map(|it| it + ROUNDING_M);
        Self { center: body.at_height(half_m), radius_m, girth_m, index }
    }

    fn is_on_line(&self, ray: &Cast) -> bool {
        let offset = self.center - ray.origin;
        let along_m = offset.dot(ray.direction);
        offset.length_squared() - along_m * along_m <= self.radius_m * self.radius_m
    }
}

/// The actors that one actor's shots can hurt.
#[derive(Clone, Copy)]
pub struct Targets<'a> {
    /// The actor.
    pub me: &'a Presence,
    /// All actors.
    pub everyone: &'a Crowd,
    /// Its shots hurt its own team too.
    pub friendly_fire: bool,
}

impl Targets<'_> {
    /// How far along a ray the first of them is.
    pub(crate) fn first_on_m(&self, ray: &Cast) -> Option<f64> {
        let filter = self.me.damage_filter(self.friendly_fire);
        self.everyone.first_on(ray, |other| filter.can_hurt(other)).map(|(hit, _)| hit.distance_m)
    }

    /// The other actors in cover who may be on a horizontal line from `feet`, of whatever team.
    pub(crate) fn in_cover_along(&self, feet: DVec3, way: DVec3, length_m: f64) -> Vec<&Presence> {
        let middle = feet + UP * self.me.body.capsule.crouched_height_m / 2.0;
        let line = Cast::ray(Purpose::Cover, middle, way, length_m);
        let passed = self.everyone.spheres_passed(middle.x, line.at(length_m).x);
        let met = passed.filter(|it| it.is_on_line(&line)).map(|it| &self.everyone[it.index]);
        met.filter(|other| other.in_cover && other.id != self.me.id).collect()
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::body::{Body, Capsule};
    use crate::hitbox::Zone;

    fn point(random: &mut Rng) -> DVec3 {
        DVec3::new(random.f64() * 20.0 - 10.0, random.f64() * 20.0 - 10.0, random.f64() * 2.0)
    }

    fn anyone(number: u32, random: &mut Rng) -> Presence {
        let radius_m = 0.2 + random.f64();
        let capsule = Capsule { radius_m, standing_height_m: 1.8, crouched_height_m: 1.2 };
        let arm = HitBox { start: UP, end: point(random) / 3.0, radius_m: 0.3, zone: Zone::Body };
        Presence {
            id: ActorId(number),
            team: None,
            body: Body { crouched: random.bool(), ..Body::standing(point(random), capsule) },
            heading: DVec3::X,
            before_move: false,
            hit_boxes: random.bool().then(|| [arm].into()),
            lower_m: 0.0,
            in_cover: false,
            alive: random.u8(..5) > 0,
            downed: false,
            has_health: true,
            has_jumped: false,
            teleports: 0,
            respawns: 0,
        }
    }

    #[test]
    fn a_crowd_finds_whom_a_search_of_all_would() {
        let (mut random, mut crowd, mut hits) = (Rng::with_seed(1), Crowd::default(), 0);
        for _ in 0..2000 {
            crowd.refill((0..20).map(|number| anyone(number, &mut random)));
            let ray = Cast::line(Purpose::Bullet, point(&mut random), point(&mut random));
            let all =
                crowd[1..].iter().filter(|it| it.alive).filter_map(|it| it.volume().hit(&ray));
            let first_m = all.map(|surface_hit| surface_hit.distance_m).reduce(f64::min);
            let targets = Targets { me: &crowd[0], everyone: &crowd, friendly_fire: false };
            assert_eq!(targets.first_on_m(&ray), first_m, "{ray:?}");
            let is_near = |it: &&Presence| {
                let nearest = it.volume().nearest_to(ray.origin);
                it.alive && nearest.is_some_and(|nearest| nearest.distance_m < 2.0)
            };
            let found = crowd.around(ray.origin, 2.0).filter(is_near).count();
            assert_eq!(found, crowd.iter().filter(is_near).count(), "{ray:?}");
            hits += usize::from(first_m.is_some());
        }
        assert!(hits > 200, "only {hits} rays met anyone");
    }
}
