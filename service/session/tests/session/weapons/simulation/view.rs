//! What a client shows, and what its own trace hits there. It uses parry, and none of the service's
//! geometry.

use defilade_proto::v1::{ActorOutput, AimPose, BlindFire, Shape, TickResult};
use glam::DVec3;
use rapier3d::parry::bounding_volume::Aabb;
use rapier3d::parry::query::{Ray, RayCast};
use rapier3d::parry::shape::Capsule;

use super::super::DT;
use crate::support::{Output, block, vector};

const RADIUS_M: f64 = 0.3;

/// The lower and upper corners of the floor, of low and of high cover, and of a wall that slides.
const WALLS: [([f64; 3], [f64; 3]); 10] = [
    ([-50.0, -50.0, -1.0], [50.0, 50.0, 0.0]),
    ([-8.0, -4.0, 0.0], [-3.0, -3.6, 1.1]),
    ([3.0, 4.0, 0.0], [8.0, 4.4, 1.1]),
    ([-1.0, -8.0, 0.0], [-0.6, -3.0, 1.42]),
    ([6.0, -2.0, 0.0], [7.0, 1.0, 1.0]),
    ([3.0, -6.0, 0.0], [7.0, -5.6, 2.5]),
    ([-7.0, 2.0, 0.0], [-6.6, 7.0, 2.5]),
    ([-2.0, 5.0, 0.0], [-1.0, 6.0, 2.5]),
    ([-9.5, -1.0, 0.0], [-8.5, 0.0, 2.5]),
    ([-1.5, -0.1, 0.0], [1.5, 0.1, 2.5]),
];

pub(super) const SLIDER: usize = WALLS.len() - 1;

pub(super) fn shapes() -> impl Iterator<Item = Shape> {
    WALLS.iter().enumerate().map(|(index, (min, max))| block(&index.to_string(), *min, *max))
}

/// Where the sliding wall's centre is at a tick: it goes to and fro at 3 m/s.
pub(super) fn slider_centre(tick: usize) -> DVec3 {
    let travelled_m = (tick as f64 * DT * 3.0 + 3.0) % 12.0;
    DVec3::new(3.0 - (travelled_m - 6.0).abs(), 0.0, 1.25)
}

/// The feet and the height of each actor, and the sliding wall, at one moment.
#[derive(Clone)]
pub(super) struct Frame {
    pub(super) bodies: Vec<(DVec3, f64)>,
    pub(super) statuses: Vec<Status>,
    slider: DVec3,
}

/// What is not blended of an actor.
#[derive(Clone, Copy)]
pub(super) struct Status {
    pub(super) dead: bool,
    /// How often it has respawned.
    pub(super) life: u32,
    /// The weapon in hand, by its number.
    pub(super) weapon: u32,
    pub(super) carried: usize,
    pub(super) pose: AimPose,
    pub(super) blind_muzzle: Option<DVec3>,
}

impl Frame {
    pub(super) fn of(result: &TickResult, tick: usize, last: Option<&Self>) -> Self {
        let height_m = |it: &ActorOutput| if it.crouched { 1.2 } else { 1.72 } - it.cover().lower;
        let bodies = result.actors.iter().map(|it| (it.feet(), height_m(it)));
        let statuses = result.actors.iter().enumerate().map(|(index, actor)| {
            let (cover, weapon) = (actor.cover(), actor.weapon.as_ref().unwrap());
            let (dead, last) =
                (actor.state.as_ref().unwrap().dead, last.map(|it| it.statuses[index]));
            Status {
                dead,
                life: last.map_or(0, |last| last.life + u32::from(last.dead && !dead)),
                weapon: weapon.equipped,
                carried: weapon.carried.len(),
                pose: cover.aim_pose(),
                blind_muzzle: (cover.blind_fire() != BlindFire::None).then(|| vector(cover.muzzle)),
            }
        });
        Self { bodies: bodies.collect(), statuses: statuses.collect(), slider: slider_centre(tick) }
    }

    /// The blend of two of `frames`, of which there is one for each tick from 0.
    pub(super) fn at(frames: &[Self], time_s: f64) -> Self {
        let ticks = (time_s / DT).clamp(0.0, (frames.len() - 1) as f64);
        let (from, to, share) =
            (&frames[ticks as usize], &frames[ticks.ceil() as usize], ticks.fract());
        let pairs = from.bodies.iter().zip(&to.bodies);
        let bodies = pairs.map(|(a, b)| (a.0.lerp(b.0, share), a.1 + (b.1 - a.1) * share));
        let (statuses, slider) = (to.statuses.clone(), from.slider.lerp(to.slider, share));
        Self { bodies: bodies.collect(), statuses, slider }
    }

    /// Whether walls hide all of a body from a point, with `margin_m` to spare.
    pub(super) fn hides(&self, (feet, height_m): (DVec3, f64), margin_m: f64, from: DVec3) -> bool {
        let aside = (feet - from).cross(DVec3::Z).normalize_or_zero() * (RADIUS_M + margin_m);
        let grid = (0..=8)
            .flat_map(|up| (-4..=4).map(move |out| (f64::from(up) / 8.0, f64::from(out) / 4.0)));
        grid.map(|(up, out)| feet + DVec3::Z * (height_m + margin_m) * up + aside * out).all(
            |point| f64::from(self.wall_m(from, (point - from).normalize())) < point.distance(from),
        )
    }

    /// How far a ray goes before it meets a wall.
    pub(super) fn wall_m(&self, origin: DVec3, direction: DVec3) -> f32 {
        let ray = Ray::new(origin.as_vec3(), direction.as_vec3());
        let hits = WALLS.iter().enumerate().filter_map(|(index, &(min, max))| {
            let shift = if index == SLIDER { self.slider.with_z(0.0) } else { DVec3::ZERO };
            let [min, max] = [min, max].map(|corner| (DVec3::from(corner) + shift).as_vec3());
            Aabb::new(min, max).cast_local_ray(&ray, f32::MAX, true)
        });
        hits.fold(f32::MAX, f32::min)
    }

    /// The first actor but `me` on a ray, and how far off it is, whatever walls there are.
    pub(super) fn actor_on(
        &self,
        me: usize,
        origin: DVec3,
        direction: DVec3,
    ) -> Option<(usize, f32)> {
        let ray = Ray::new(origin.as_vec3(), direction.as_vec3());
        let others = self
            .bodies
            .iter()
            .enumerate()
            .filter(|(index, _)| *index != me && !self.statuses[*index].dead);
        let hits = others.filter_map(|(index, &(feet, height_m))| {
            let [low, high] =
                [RADIUS_M, height_m - RADIUS_M].map(|up_m| (feet + DVec3::Z * up_m).as_vec3());
            Some((
                index,
                Capsule::new(low, high, RADIUS_M as f32).cast_local_ray(&ray, 99.0, true)?,
            ))
        });
        hits.min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The actor that a pellet is seen to hit.
    pub(super) fn hit(&self, me: usize, origin: DVec3, direction: DVec3) -> Option<usize> {
        let (index, distance_m) = self.actor_on(me, origin, direction)?;
        (distance_m < self.wall_m(origin, direction)).then_some(index)
    }
}
