//! A seeded search of a level, in Godot's axes, for walls to take cover at.

use defilade_gameplay::probe::{Cast, Purpose};
use defilade_world::Coordinates::Godot;
use defilade_world::World;
use fastrand::Rng;
use glam::DVec3;

const SEED: u64 = 1;
const MAX_TRIES: usize = 200_000;
/// How far from its wall an actor starts.
const STAND_OFF_M: f64 = 0.8;
/// Where along the wall it must be flat, with an even floor and room to stand.
const ALONG_M: [f64; 7] = [0.0, -0.5, 0.5, -1.0, 1.0, -1.5, 1.5];
/// How far apart the actors are, at least.
const SPACING_M: f64 = 3.0;

/// A place to stand, with a wall just ahead.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) feet: DVec3,
    /// The wall's normal, which points at the feet.
    pub(super) normal: DVec3,
}

impl Spot {
    pub(super) fn along(self) -> DVec3 {
        self.normal.cross(DVec3::Y)
    }
}

struct Hit {
    distance: f64,
    point: DVec3,
    normal: DVec3,
}

/// Finds `count` spots, or as many as it can.
pub(super) fn find(world: &World, count: usize) -> Vec<Spot> {
    let corners = world.bounds().map(|(min, max)| [min, max].map(|it| Godot.point_out(it)));
    let [one, other] = corners.unwrap_or_default();
    let (min, max) = (one.min(other), one.max(other));
    let mut rng = Rng::with_seed(SEED);
    let mut spots: Vec<Spot> = Vec::new();
    for _ in 0..MAX_TRIES {
        let start = min + (max - min) * DVec3::from_array([(); 3].map(|()| rng.f64()));
        let heading = DVec3::new(rng.f64() - 0.5, 0.0, rng.f64() - 0.5).normalize_or(DVec3::X);
        let apart = |new: &Spot| spots.iter().all(|old| old.feet.distance(new.feet) >= SPACING_M);
        spots.extend(spot_from(world, start, heading).filter(apart));
        if spots.len() == count {
            break;
        }
    }
    spots
}

/// Drops to the floor and looks along `heading` for a wall.
fn spot_from(world: &World, start: DVec3, heading: DVec3) -> Option<Spot> {
    let floor = ray(world, start, DVec3::NEG_Y, 10.0)?.point;
    let wall = ray(world, floor + DVec3::Y * 0.6, heading, 5.0)?;
    let normal = wall.normal.with_y(0.0).try_normalize()?;
    let spot = Spot { feet: wall.point.with_y(floor.y) + normal * STAND_OFF_M, normal };
    let suits = |along_m: &f64| suits_cover(world, spot.feet + spot.along() * *along_m, normal);
    let open =
        |side: f64| ray(world, spot.feet + DVec3::Y * 0.5, spot.along() * side, 2.0).is_none();
    (ALONG_M.iter().all(suits) && open(1.0) && open(-1.0)).then_some(spot)
}

fn suits_cover(world: &World, feet: DVec3, normal: DVec3) -> bool {
    let meets = |origin, direction, distance_m: f64| {
        let hit = ray(world, origin, direction, distance_m + 0.1);
        hit.is_some_and(|hit| {
            (hit.distance - distance_m).abs() < 0.02 && hit.normal.dot(direction) < -0.99
        })
    };
    let has_room = |feet: DVec3| {
        meets(feet + DVec3::Y, DVec3::NEG_Y, 1.0)
            && ray(world, feet + DVec3::Y, DVec3::Y, 1.0).is_none()
    };
    [0.1, 0.5, 0.9].iter().all(|&height_m| meets(feet + DVec3::Y * height_m, -normal, STAND_OFF_M))
        && [0.4, 0.0, -0.5].iter().all(|&out_m| has_room(feet + normal * out_m))
}

fn ray(world: &World, origin: DVec3, direction: DVec3, length: f64) -> Option<Hit> {
    let (origin, direction) = (Godot.point_in(origin), Godot.direction_in(direction));
    let hit = world.cast(Cast::ray(Purpose::Cover, origin, direction, length))?;
    let (point, normal) = (Godot.point_out(hit.point), Godot.direction_out(hit.normal));
    Some(Hit { distance: hit.distance_m, point, normal })
}
