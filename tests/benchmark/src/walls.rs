//! A seeded search of a level, in Godot's axes, for walls to take cover at.

use anyhow::ensure;
use defilade::engine::Engine;
use defilade_sdk::v1::{Answer, Cast, Probe, Purpose, answer, probe};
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
pub(crate) struct Spot {
    pub(crate) feet: DVec3,
    /// The wall's normal, which points at the feet.
    pub(crate) normal: DVec3,
}

impl Spot {
    pub(crate) fn along(self) -> DVec3 {
        self.normal.cross(DVec3::Y)
    }
}

struct Hit {
    distance: f64,
    point: DVec3,
    normal: DVec3,
}

/// Finds `count` spots in an engine's level, from points within `bounds`.
pub(crate) fn find(
    engine: &Engine,
    (min, max): (DVec3, DVec3),
    count: usize,
) -> anyhow::Result<Vec<Spot>> {
    let mut rng = Rng::with_seed(SEED);
    let mut spots: Vec<Spot> = Vec::new();
    for _ in 0..MAX_TRIES {
        let start = min + (max - min) * DVec3::from_array([(); 3].map(|()| rng.f64()));
        let heading = DVec3::new(rng.f64() - 0.5, 0.0, rng.f64() - 0.5).normalize_or(DVec3::X);
        let apart = |new: &Spot| spots.iter().all(|old| old.feet.distance(new.feet) >= SPACING_M);
        spots.extend(spot_from(engine, start, heading).filter(apart));
        if spots.len() == count {
            break;
        }
    }
    ensure!(spots.len() == count, "the level has {} usable walls, not {count}", spots.len());
    Ok(spots)
}

/// Drops to the floor and looks along `heading` for a wall.
fn spot_from(engine: &Engine, start: DVec3, heading: DVec3) -> Option<Spot> {
    let floor = ray(engine, start, DVec3::NEG_Y, 10.0)?.point;
    let wall = ray(engine, floor + DVec3::Y * 0.6, heading, 5.0)?;
    let normal = wall.normal.with_y(0.0).try_normalize()?;
    let spot = Spot { feet: wall.point.with_y(floor.y) + normal * STAND_OFF_M, normal };
    let suits = |along_m: &f64| suits_cover(engine, spot.feet + spot.along() * *along_m, normal);
    let open =
        |side: f64| ray(engine, spot.feet + DVec3::Y * 0.5, spot.along() * side, 2.0).is_none();
    (ALONG_M.iter().all(suits) && open(1.0) && open(-1.0)).then_some(spot)
}

fn suits_cover(engine: &Engine, feet: DVec3, normal: DVec3) -> bool {
    let meets = |origin, direction, distance_m: f64| {
        let hit = ray(engine, origin, direction, distance_m + 0.1);
        hit.is_some_and(|hit| {
            (hit.distance - distance_m).abs() < 0.02 && hit.normal.dot(direction) < -0.99
        })
    };
    let has_room = |feet: DVec3| {
        meets(feet + DVec3::Y, DVec3::NEG_Y, 1.0)
            && ray(engine, feet + DVec3::Y, DVec3::Y, 1.0).is_none()
    };
    [0.1, 0.5, 0.9].iter().all(|&height_m| meets(feet + DVec3::Y * height_m, -normal, STAND_OFF_M))
        && [0.4, 0.0, -0.5].iter().all(|&out_m| has_room(feet + normal * out_m))
}

fn ray(engine: &Engine, origin: DVec3, direction: DVec3, length: f64) -> Option<Hit> {
    let cast = Cast {
        seconds_ago: 0.0,
        purpose: Purpose::Cover.into(),
        origin: Some(origin.to_array().into()),
        direction: Some(direction.to_array().into()),
        length,
        radius: 0.0,
    };
    let probe = Probe { actor: 0, query: Some(probe::Query::Cast(cast)) };
    let Answer { found: Some(answer::Found::Hit(hit)) } = engine.level().answer(&probe) else {
        return None;
    };
    let (point, normal) =
        (DVec3::from_array(hit.point?.into()), DVec3::from_array(hit.normal?.into()));
    Some(Hit { distance: hit.distance, point, normal })
}
