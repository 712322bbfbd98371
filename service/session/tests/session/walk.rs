//! Actors with random input roam whole levels, while rapier watches that they stay out of them.

use std::hash::{DefaultHasher, Hasher};

use defilade_gameplay::body::{BodySettings, Posture};
use defilade_proto::v1::command::Kind;
use defilade_proto::v1::{ActorOutput, Input, Spawn, State, TickResult, event};
use fastrand::Rng;
use glam::DVec3;
use prost::Message;
use rapier3d::math::Pose;
use rapier3d::parry::query::Ray;
use rapier3d::parry::shape::{Cuboid, SharedShape};

use crate::support::{
    Controls, Mode, Output, RealLevel, Setup, armed, block, command, input, is_finite, vector, wire,
};

const ACTORS: [&str; 4] = ["a", "b", "c", "d"];
/// How far the capsule may appear to be inside the level, since rapier checks it in `f32`.
const TOLERANCE_M: f64 = 2e-3;
/// The mean time between changes of an actor's input, and between its teleports.
const WHIM_S: f64 = 0.5;
const VISIT_S: f64 = 12.0;

/// The least and the most ticks a second. Between them, each tick has its own length.
type Rates = (f64, f64);
const UNEVEN: Rates = (4.0, 240.0);

pub(crate) fn any_direction(random: &mut Rng) -> DVec3 {
    (DVec3::new(random.f64(), random.f64(), random.f64()) - 0.5).normalize_or(DVec3::X)
}

/// A random input. Moving and looking the same way is made common, because that is what takes
/// cover.
pub(crate) fn any_input(id: &str, random: &mut Rng) -> Input {
    let look = any_direction(random) * DVec3::new(1.0, 1.0, 0.3);
    let ways = [DVec3::ZERO, look * 2.0, look * 2.0, any_direction(random)];
    let way = ways[random.usize(..ways.len())];
    let mut one_in = |count| random.u8(..count) == 0;
    let whim = input(id).moving(way).looking(look).holding(|down| {
        (down.cover, down.crouch, down.sprint) = (one_in(5), one_in(5), one_in(4));
        (down.jump, down.aim, down.fire) = (one_in(10), one_in(4), one_in(5));
    });
    whim.tapping(|presses| presses.cover = one_in(8).into())
}

struct Ground {
    name: &'static str,
    setup: Setup,
    places: Vec<DVec3>,
    /// rapier's own copy of the surfaces.
    surfaces: SharedShape,
}

/// What came of a walk.
#[derive(Debug, Default, PartialEq)]
struct Tally {
    /// A hash of every byte of every reply.
    digest: u64,
    walked_m: f64,
    covers: u32,
    shots: u32,
}

impl Ground {
    fn new(name: &'static str, setup: Setup, places: Vec<DVec3>, faces: &[[DVec3; 3]]) -> Self {
        let vertices = faces.iter().flatten().map(|corner| corner.as_vec3()).collect();
        let corners = (0..faces.len() as u32).map(|at| [3 * at, 3 * at + 1, 3 * at + 2]).collect();
        Self { name, setup, places, surfaces: SharedShape::trimesh(vertices, corners).unwrap() }
    }

    fn real(name: &'static str) -> Self {
        let level = RealLevel::load(name);
        let places = level.standing_places(200, &mut Rng::with_seed(1));
        Self::new(name, Setup::in_level(&level), places, &level.triangles)
    }

    /// Boxes of all heights on a floor, with a clear strip to start from.
    fn yard() -> Self {
        let mut random = Rng::with_seed(1);
        let mut boxes = vec![(DVec3::new(-12.0, -12.0, -1.0), DVec3::new(12.0, 12.0, 0.0))];
        boxes.extend((0..40).map(|index| {
            let size = DVec3::new(random.f64(), random.f64(), random.f64()) * 2.4 + 0.1;
            let y = 0.5 + random.f64() * 6.0;
            let y = if index % 2 == 0 { y } else { -y - size.y };
            let min = DVec3::new(random.f64() * 18.0 - 10.0, y, 0.0);
            (min, min + size)
        }));
        let faces = boxes.iter().flat_map(|&(min, max)| {
            let (vertices, corners) = Cuboid::new((max - min).as_vec3() / 2.0).to_trimesh();
            let place = move |at: u32| min.midpoint(max) + vertices[at as usize].as_dvec3();
            corners.into_iter().map(move |triangle| triangle.map(&place))
        });
        let shapes =
            boxes.iter().zip(0..).map(|(&(min, max), id)| block(&id.to_string(), min, max));
        let places = (-8..=8).map(|x| DVec3::X * f64::from(x)).collect();
        Self::new("the yard", Setup::empty().shapes(shapes), places, &faces.collect::<Vec<_>>())
    }

    fn any_place(&self, random: &mut Rng) -> DVec3 {
        self.places[random.usize(..self.places.len())]
    }

    fn walk(&self, mode: Mode, (slowest, fastest): Rates, seconds: f64, seed: u64) -> Tally {
        let mut random = Rng::with_seed(seed);
        let actors = ACTORS.map(|id| Spawn {
            cover_target: true,
            ..armed(id, self.any_place(&mut random), &["rifle"])
        });
        let mut game = self.setup.clone().actors(actors).seed(seed).start(mode);
        let (mut tally, mut digest) = (Tally::default(), DefaultHasher::new());
        let mut last = game.tick(0.0, [], []);
        while last.time < seconds {
            let dt = 1.0 / (slowest + (fastest - slowest) * random.f64() * random.f64());
            let (inputs, commands) = self.whims(&last, dt, &mut random);
            let result = game.tick(dt, inputs, commands.clone());
            for ((before, after), id) in last.actors.iter().zip(&result.actors).zip(ACTORS) {
                let is_placed = |kind: &Kind| matches!(kind, Kind::Teleport(to) if to.actor == id);
                let before = if commands.iter().any(is_placed) { after } else { before };
                if let Err(fault) = self.judge(before, after) {
                    let walk = (self.name, mode, slowest, seed, result.tick);
                    panic!("{walk:?}: {fault} in {dt} s\nfrom {before:?}\nto {after:?}");
                }
                tally.walked_m += before.feet().distance(after.feet()) * f64::from(after.grounded);
            }
            tally.note(&result);
            digest.write(&result.encode_to_vec());
            last = result;
        }
        Tally { digest: digest.finish(), ..tally }
    }

    /// New inputs for some, and a new start for those who died, fell off, or have stayed long.
    fn whims(&self, last: &TickResult, dt: f64, random: &mut Rng) -> (Vec<Input>, Vec<Kind>) {
        let (mut inputs, mut commands) = (Vec::new(), Vec::new());
        for (actor, id) in last.actors.iter().zip(ACTORS) {
            if random.f64() < dt / WHIM_S {
                inputs.push(any_input(id, random));
            }
            if actor.state().current() == State::Dead {
                commands.push(command!(RequestState id, state: "idle".into(), priority: 100));
            }
            if random.f64() < dt / VISIT_S || vector(actor.velocity).z < -25.0 {
                commands.push(command!(Teleport id, position: wire(self.any_place(random))));
            }
        }
        (inputs, commands)
    }

    fn judge(&self, before: &ActorOutput, after: &ActorOutput) -> Result<(), String> {
        let capsule = BodySettings::default().capsule();
        let (radius_m, height_m) =
            (capsule.radius_m, capsule.height_m(Posture::crouched_if(after.crouched)));
        let gaps_m = [radius_m, height_m / 2.0, height_m - radius_m].map(|up_m| {
            let point = (after.feet() + DVec3::Z * up_m).as_vec3();
            f64::from(self.surfaces.distance_to_point(&Pose::IDENTITY, point, true)) - radius_m
        });
        if let Some(gap_m) = gaps_m.iter().find(|gap_m| **gap_m < -TOLERANCE_M) {
            return Err(format!("it sank {} m into the level", -gap_m));
        }
        // A long move may go round a corner, so only a short one or a fall must be straight.
        let way = after.feet() - before.feet();
        let ray = Ray::new((before.feet() + DVec3::Z * 0.6).as_vec3(), way.as_vec3());
        let is_straight = way.length() < 2.0 * radius_m || way.truncate().length() < radius_m;
        match is_straight && self.surfaces.intersects_ray(&Pose::IDENTITY, &ray, 1.0) {
            true => Err("it passed through a surface".into()),
            false => Ok(()),
        }
    }

    /// Walks in every mode, at several rates, and twice over. Returns how often cover was taken.
    fn check(&self, seconds: f64, seed: u64) -> u32 {
        let walks = [
            (Mode::Hosted, (20.0, 20.0), seconds),
            (Mode::Engine, (30.0, 30.0), seconds),
            (Mode::Moved, (60.0, 60.0), seconds / 2.0),
            (Mode::Hosted, (240.0, 240.0), seconds / 4.0),
            (Mode::Hosted, UNEVEN, seconds / 2.0),
        ];
        let mut covers = 0;
        for ((mode, rates, seconds), seed) in walks.into_iter().zip(seed * 10..) {
            let tally = self.walk(mode, rates, seconds, seed);
            assert!(tally.walked_m > seconds && tally.shots > 0, "{}: {tally:?}", self.name);
            covers += tally.covers;
        }
        for mode in [Mode::Hosted, Mode::Engine] {
            let walk = || self.walk(mode, UNEVEN, seconds / 6.0, seed);
            assert_eq!(walk(), walk(), "{}", self.name);
        }
        covers
    }
}

impl Tally {
    fn note(&mut self, result: &TickResult) {
        assert!(is_finite(result) && result.refusals.is_empty(), "{result:?}");
        for event in &result.events {
            self.covers += u32::from(matches!(event.kind, Some(event::Kind::CoverEntered(_))));
            self.shots += u32::from(matches!(event.kind, Some(event::Kind::ShotFired(_))));
        }
    }
}

#[test]
fn walks_among_boxes_stay_sound() {
    assert!(Ground::yard().check(60.0, 1) > 20);
}

fn walk_real_levels(seconds: f64, seeds: std::ops::Range<u64>) {
    for name in RealLevel::NAMES {
        let ground = Ground::real(name);
        let covers: u32 = seeds.clone().map(|seed| ground.check(seconds, seed)).sum();
        println!("{name}: cover was taken {covers} times");
        assert!(covers > 0, "nobody took cover in {name}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn shared_walks_over_real_levels_stay_sound() {
    walk_real_levels(60.0, 1..2);
}

#[test]
#[ignore = "needs ../shared, and takes minutes"]
fn long_shared_walks_over_real_levels_stay_sound() {
    walk_real_levels(600.0, 2..6);
}
