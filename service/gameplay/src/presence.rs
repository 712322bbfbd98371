//! What actors know of one another: position, team, and the shape that shots can hit.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use crate::body::Body;
use crate::hitbox::{BlendedBoxes, HitBox, Volume};
use crate::probe::{Cast, Purpose};
use crate::space::{DVec3, UP};

/// Identifies an actor for as long as its session lasts. An id is never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
    /// The horizontal unit vector that it faces along; in cover, that it looks along.
    pub heading: DVec3,
    /// Whether `body` is from the start of the tick, because the engine moves it only afterwards.
    pub before_move: bool,
    /// What shots hit in place of the capsule, relative to the feet.
    pub hit_boxes: Option<Arc<[HitBox]>>,
    /// How far its pose lowers it behind cover.
    pub lower_m: f64,
    /// It is at a wall, so others who slide along that wall stop beside it.
    pub in_cover: bool,
    /// It can be hurt.
    pub alive: bool,
    /// It is alive, but has no health until it is revived.
    pub downed: bool,
    /// It has some health. One whose health the engine keeps may be alive without any.
    pub has_health: bool,
    /// How often it has teleported or respawned.
    pub teleports: u32,
    /// It has not used a weapon since then, so what hits now did not come from where it is.
    pub has_jumped: bool,
    /// How often it has respawned.
    pub respawns: u32,
}

impl Presence {
    /// Finds an actor among `everyone`, which must be sorted by id.
    pub(crate) fn find(everyone: &[Self], id: ActorId) -> Option<&Self> {
        Some(&everyone[everyone.binary_search_by_key(&id, |other| other.id).ok()?])
    }

    /// Whether it is neither dead nor downed.
    pub fn is_up(&self) -> bool {
        self.alive && !self.downed
    }

    /// Whether it is up, and has health. Bots leave any other alone.
    pub fn can_fight(&self) -> bool {
        self.is_up() && self.has_health
    }

    /// Whether these two fight each other.
    pub fn is_enemy_of(&self, other: &Self) -> bool {
        self.id != other.id && !is_same_team(&self.team, &other.team)
    }

    pub(crate) fn damage_filter(&self, friendly_fire: bool) -> DamageFilter {
        DamageFilter {
            shooter: self.id,
            spared_team: self.team.clone().filter(|_| !friendly_fire),
            self_damage: false,
        }
    }

    /// From the feet to the top of the head, as it shows.
    pub fn height_m(&self) -> f64 {
        (self.body.height_m() - self.lower_m).max(2.0 * self.body.capsule.radius_m)
    }

    /// What shots can hit of it now.
    pub fn volume(&self) -> Volume<'_> {
        Volume {
            feet: self.body.position,
            radius_m: self.body.capsule.radius_m,
            height_m: self.height_m(),
            boxes: self.hit_boxes.as_deref().map(BlendedBoxes::fixed),
        }
    }
}

/// Team-mates usually share one copy of the name, which saves comparing it.
fn is_same_team(one: &Option<Arc<str>>, other: &Option<Arc<str>>) -> bool {
    one.as_ref()
        .zip(other.as_ref())
        .is_some_and(|(one, other)| Arc::ptr_eq(one, other) || one == other)
}

/// Who fired a shot, and so whom it can hurt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DamageFilter {
    pub(crate) shooter: ActorId,
    spared_team: Option<Arc<str>>,
    /// Its blast can hurt the shooter.
    #[serde(default)]
    self_damage: bool,
}

impl DamageFilter {
    /// For what hurts everyone. No actor has the id 0.
    pub(crate) fn of_nobody() -> Self {
        Self { shooter: ActorId(0), spared_team: None, self_damage: false }
    }

    pub(crate) fn with_self_damage(self, self_damage: bool) -> Self {
        Self { self_damage, ..self }
    }

    pub(crate) fn can_blast(&self, other: &Presence) -> bool {
        self.can_hurt(other) || (self.self_damage && other.alive && other.id == self.shooter)
    }

    pub(crate) fn can_hurt(&self, other: &Presence) -> bool {
        other.alive && other.id != self.shooter && !is_same_team(&self.spared_team, &other.team)
    }
}

/// All actors of a session at one moment. As a slice, they are in the roster's order.
#[derive(Debug, Default)]
pub struct Crowd {
    presences: Vec<Presence>,
    /// Built when it is first needed, since many ticks do not.
    sphere_index: OnceLock<SphereIndex>,
}

#[derive(Debug)]
struct SphereIndex {
    /// Sorted along X, so that a ray can skip most of them with a binary search.
    spheres: Vec<Sphere>,
    widest_m: f64,
}

/// The bounding sphere of the actor at `index`.
#[derive(Debug)]
struct Sphere {
    center: DVec3,
    radius_m: f64,
    index: usize,
}

impl Crowd {
    /// Replaces them all.
    pub fn refill(&mut self, presences: impl Iterator<Item = Presence>) {
        self.presences.clear();
        self.presences.extend(presences);
        self.sphere_index.take();
    }

    /// The actors whose bounding spheres a ray may hit, in no particular order.
    fn near(&self, ray: &Cast) -> impl Iterator<Item = &Presence> {
        let (from, to) = (ray.origin.x, ray.at(ray.length_m).x);
        let passed = self.spheres_between(from.min(to), from.max(to));
        passed.filter(|sphere| sphere.is_on_line(ray)).map(|sphere| &self.presences[sphere.index])
    }

    /// The actors whose capsules may come within `reach_m` of a place, seen from above. They are in
    /// no particular order.
    pub fn around(&self, place: DVec3, reach_m: f64) -> impl Iterator<Item = &Presence> {
        self.indices_around(place, reach_m).map(|index| &self.presences[index])
    }

    pub(crate) fn indices_around(&self, place: DVec3, reach_m: f64) -> impl Iterator<Item = usize> {
        let band = self.spheres_between(place.x - reach_m, place.x + reach_m);
        let near = band.filter(move |it| (it.center.y - place.y).abs() <= reach_m + it.radius_m);
        near.map(|sphere| sphere.index)
    }

    /// The spheres that may reach into a range of X.
    fn spheres_between(&self, least_x: f64, most_x: f64) -> impl Iterator<Item = &Sphere> {
        let SphereIndex { spheres, widest_m } =
            self.sphere_index.get_or_init(|| SphereIndex::of(&self.presences));
        let [first, end] = [least_x - widest_m, most_x + widest_m]
            .map(|x| spheres.partition_point(|sphere| sphere.center.x < x));
        spheres[..end].iter().skip(first)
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
        let spheres =
            presences.iter().enumerate().map(|(index, actor)| Sphere::around(actor, index));
        let mut spheres: Vec<_> = spheres.collect();
        spheres.sort_unstable_by(|one, other| one.center.x.total_cmp(&other.center.x));
        let widest_m = spheres.iter().map(|sphere| sphere.radius_m).fold(0.0, f64::max);
        Self { spheres, widest_m }
    }
}

impl Sphere {
    fn around(Presence { body, hit_boxes, .. }: &Presence, index: usize) -> Self {
        let half_m = body.height_m() / 2.0;
        // Hit boxes can reach out of the capsule.
        let radius_m =
            if hit_boxes.is_some() { body.capsule.standing_height_m.max(half_m) } else { half_m };
        Self { center: body.at_height(half_m), radius_m, index }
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
        let near = self.everyone.near(ray).filter(|other| filter.can_hurt(other));
        near.filter_map(|other| Some(other.volume().hit(ray)?.distance_m)).reduce(f64::min)
    }

    /// The other actors in cover who may be on a horizontal line from `feet`, of whatever team.
    pub(crate) fn in_cover_along(&self, feet: DVec3, way: DVec3, length_m: f64) -> Vec<&Presence> {
        let middle = feet + UP * self.me.body.capsule.crouched_height_m / 2.0;
        let line = Cast::ray(Purpose::Cover, middle, way, length_m);
        self.everyone.near(&line).filter(|other| other.in_cover && other.id != self.me.id).collect()
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::body::Capsule;

    fn point(random: &mut Rng) -> DVec3 {
        DVec3::new(random.f64() * 20.0 - 10.0, random.f64() * 20.0 - 10.0, random.f64() * 2.0)
    }

    fn anyone(number: u32, random: &mut Rng) -> Presence {
        let radius_m = 0.2 + random.f64();
        let capsule = Capsule { radius_m, standing_height_m: 1.8, crouched_height_m: 1.2 };
        Presence {
            id: ActorId(number),
            team: None,
            body: Body { crouched: random.bool(), ..Body::standing(point(random), capsule) },
            heading: DVec3::X,
            before_move: false,
            hit_boxes: None,
            lower_m: 0.0,
            in_cover: false,
            alive: true,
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
            let all = crowd[1..].iter().filter_map(|other| other.volume().hit(&ray));
            let first_m = all.map(|surface_hit| surface_hit.distance_m).reduce(f64::min);
            let targets = Targets { me: &crowd[0], everyone: &crowd, friendly_fire: false };
            assert_eq!(targets.first_on_m(&ray), first_m, "{ray:?}");
            hits += usize::from(first_m.is_some());
        }
        assert!(hits > 200, "only {hits} rays met anyone");
    }
}
