//! What holds for cover at any wall: at random ones, and at those of the real levels.

mod approach;
mod routine;
mod walls;

use defilade_gameplay::probe::{Cast, Purpose};
use defilade_proto::v1::{self, ActorOutput, AimPose, CoverPhase, CoverReason};
use defilade_world::World;
use fastrand::Rng;
use glam::DVec3;

use self::approach::{Approach, Moment, Rate, mirror};
use crate::support::*;

const OTHER_RATES: [Rate; 3] = [Rate::Hz(20), Rate::Hz(240), Rate::Uneven(7)];

/// The approaches that broke each property.
#[derive(Default)]
struct Tally {
    approaches: usize,
    in_cover: usize,
    flipped: Vec<String>,
    lost: Vec<String>,
    fell: Vec<String>,
    jumped: Vec<String>,
    unlike_mirror: Vec<String>,
    other_path: Vec<String>,
    other_end: Vec<String>,
    starved: Vec<String>,
}

impl Tally {
    fn add(&mut self, approach: Approach, [level, mirrored]: &[Setup; 2], world: &World) {
        let play = approach.play(level, Rate::Hz(60));
        let case = format!("#{} {approach:.3?}", self.approaches);
        let note = |list: &mut Vec<_>, fault: Option<String>| {
            list.extend(fault.map(|fault| format!("{fault} in {case}")));
        };
        self.approaches += 1;
        self.in_cover += usize::from(play.iter().any(|at| phase(&at.output) == CoverPhase::Cover));
        let others = OTHER_RATES.map(|rate| (rate, approach.play(level, rate)));
        let all = || {
            [(Rate::Hz(60), &play)]
                .into_iter()
                .chain(others.iter().map(|(rate, play)| (*rate, play)))
        };
        let at = |rate: Rate| move |fault: String| format!("{rate:?}: {fault}");
        note(&mut self.flipped, all().find_map(|(rate, play)| flip(play).map(at(rate))));
        note(&mut self.lost, all().find_map(|(rate, play)| causeless_loss(play).map(at(rate))));
        note(&mut self.fell, all().find_map(|(rate, play)| fall(play).map(at(rate))));
        note(&mut self.jumped, all().find_map(|(rate, play)| jump(play, world).map(at(rate))));
        let on_engine = approach.play_in(Mode::Engine, level, Rate::Hz(20));
        // Work may wait for the next tick, but it must not need too many rounds again and again.
        let starved = on_engine.windows(3).find(|three| three.iter().all(|at| at.output.deferred));
        note(&mut self.starved, starved.map(|three| format!("at {:.3} s", three[0].time_s)));
        if let Some(pair) = unlike(&play, &approach.mirrored().play(mirrored, Rate::Hz(60))) {
            // A navmesh is cut from a grid, and so is not quite the mirror image of its twin's.
            let runs = pair.iter().any(|at| phase(&at.output) == CoverPhase::Running);
            let list = if runs { &mut self.other_path } else { &mut self.unlike_mirror };
            note(list, Some(format!("from {:.3} s", pair[0].time_s)));
        }

        let end = |play: &[Moment]| {
            (phase(&play[play.len() - 1].output), play[play.len() - 1].output.feet())
        };
        let (own_phase, own_place) = end(&play);
        let ends = || all().map(|(rate, play)| (rate, end(play)));
        // Out of cover, the 50 ms by which a slow tick can be late are run at full speed.
        let near_m = if own_phase == CoverPhase::Cover { 0.3 } else { 0.6 };
        let other_end = ends().find(|(_, (phase, place))| {
            *phase != own_phase || (*place - own_place).truncate().length() > near_m
        });
        let own_end = format!("{own_phase:?} at {own_place:.2}");
        note(&mut self.other_end, other_end.map(|end| format!("{end:.2?}, not {own_end}")));
    }

    /// The properties that do not hold. An approach that passes near a limit can fall on either side
    /// of it, so `borderline` of them may end otherwise at another tick rate.
    fn faults(&self, name: &str, borderline: usize) -> Vec<String> {
        let properties = [
            ("flipped back and forth", &self.flipped, 0),
            ("lost sticky cover without a cause", &self.lost, 0),
            ("lost their footing in sticky cover", &self.fell, 0),
            ("jumped or entered a wall", &self.jumped, 0),
            ("kept running out of probe rounds", &self.starved, 0),
            ("differed from their mirror image", &self.unlike_mirror, 0),
            ("ran another path than their mirror image", &self.other_path, borderline / 5),
            ("ended otherwise at another rate", &self.other_end, borderline),
        ];
        println!("{name}: {} approaches, {} of them in cover", self.approaches, self.in_cover);
        for (what, cases, _) in properties {
            println!("  {} {what}", cases.len());
            cases.iter().take(12).for_each(|case| println!("    {case}"));
        }
        assert!(2 * self.in_cover > self.approaches, "{name}: too few approaches took cover");
        let broken = properties.into_iter().filter(|(_, cases, allowed)| cases.len() > *allowed);
        broken
            .map(|(what, cases, _)| format!("{name}: {} approaches {what}", cases.len()))
            .collect()
    }
}

fn phase(output: &ActorOutput) -> CoverPhase {
    output.cover().phase()
}

/// Finds a flicker: a change that is undone under steady input, before the body has moved.
fn flip(play: &[Moment]) -> Option<String> {
    type Read = fn(&v1::CoverOutput) -> Option<i32>;
    let watched: [(&str, Read); 3] = [
        ("phase", |cover| Some(cover.phase)),
        ("class", |cover| (cover.phase() == CoverPhase::Cover).then_some(cover.low.into())),
        ("aim pose", |cover| (cover.phase() == CoverPhase::Cover).then_some(cover.aim_pose)),
    ];
    watched.into_iter().find_map(|(name, read)| {
        let read = |at: &Moment| read(at.output.cover());
        let mut changes: Vec<_> = play.iter().filter(|at| at.is_steady).collect();
        changes.dedup_by_key(|at| read(at));
        let undone = changes.windows(3).find(|three| {
            let is_back =
                read(three[0]) == read(three[2]) && three.iter().all(|at| read(at).is_some());
            is_back && three[1].output.feet().distance(three[2].output.feet()) < 0.1
        });
        undone.map(|three| format!("the {name} flipped at {:.3} s", three[2].time_s))
    })
}

/// Nothing moves in these levels, so the only causes are the actor's own pull and a fall.
fn causeless_loss(play: &[Moment]) -> Option<String> {
    play.windows(2).find_map(|two| {
        let reason = two[1].left_for.filter(|_| two[0].output.cover().sticky)?;
        (!matches!(reason, CoverReason::PulledAway | CoverReason::Airborne))
            .then(|| format!("{reason:?} at {:.3} s", two[1].time_s))
    })
}

fn fall(play: &[Moment]) -> Option<String> {
    let fell = |two: &&[Moment]| {
        two[0].output.cover().sticky && two[1].left_for == Some(CoverReason::Airborne)
    };
    play.windows(2).find(fell).map(|two| format!("at {:.3} s", two[1].time_s))
}

fn jump(play: &[Moment], world: &World) -> Option<String> {
    const FASTEST_M_S: f64 = 6.0;
    play.windows(2).find_map(|two| {
        let (feet, height_m) =
            (two[1].output.feet(), if two[1].output.crouched { 1.2 } else { 1.72 });
        let step_m = (feet - two[0].output.feet()).truncate().length();
        let axis =
            Cast::line(Purpose::Cover, feet + DVec3::Z * 0.3, feet + DVec3::Z * (height_m - 0.3));
        let is_inside = world.cast(axis.with_radius(0.29)).is_some();
        (is_inside || step_m > FASTEST_M_S * two[1].dt + 0.005)
            .then(|| format!("{step_m:.3} m, inside: {is_inside}, at {:.3} s", two[1].time_s))
    })
}

/// The first moment at which the two differ.
fn unlike<'a>(play: &'a [Moment], mirrored: &'a [Moment]) -> Option<[&'a Moment; 2]> {
    let swapped = |pose| match pose {
        AimPose::EdgeLeft => AimPose::EdgeRight,
        AimPose::EdgeRight => AimPose::EdgeLeft,
        pose => pose,
    };
    let differs = |(own, other): &(&Moment, &Moment)| {
        let (a, b) = (own.output.cover(), other.output.cover());
        (a.phase, a.low, a.edge_left, a.edge_right, a.aim_pose())
            != (b.phase, b.low, b.edge_right, b.edge_left, swapped(b.aim_pose()))
            || own.output.feet().distance(mirror(other.output.feet())) > 0.01
    };
    play.iter().zip(mirrored).find(differs).map(Into::into)
}

fn at_random_walls(count: usize, borderline: usize) -> Vec<String> {
    let (mut random, mut tally) = (Rng::with_seed(1), Tally::default());
    while tally.approaches < count {
        let setups = walls::random_wall(&mut random).map(|wall| Setup::on_floor().shapes(wall));
        let game = setups[0].start(Mode::Hosted);
        let is_free = |start: &DVec3| {
            let up = Cast::ray(Purpose::Cover, *start + DVec3::Z * 0.4, DVec3::Z, 1.0);
            game.world().cast(up.with_radius(0.35)).is_none()
        };
        let approach = (0..100).find_map(|_| {
            let start = DVec3::new(10.0 * random.f64() - 5.0, 10.0 * random.f64() - 5.0, 0.0);
            Approach::from(Some(start).filter(is_free)?, game.world(), &mut random)
        });
        approach.into_iter().for_each(|approach| tally.add(approach, &setups, game.world()));
    }
    tally.faults("random walls", borderline)
}

/// Random approaches in a level, without end.
fn approaches(level: &RealLevel, world: &World, seed: u64) -> impl Iterator<Item = Approach> {
    let mut random = Rng::with_seed(seed);
    let batch = move || -> Vec<_> {
        let starts = level.standing_places(500, &mut random);
        starts.into_iter().filter_map(|start| Approach::from(start, world, &mut random)).collect()
    };
    std::iter::repeat_with(batch).flatten()
}

fn in_real_level(name: &'static str, count: usize, borderline: usize) -> Vec<String> {
    tally_of(name, 1, 0..count).faults(name, borderline)
}

/// Plays the approaches with this seed and these rising numbers.
fn tally_of(name: &'static str, seed: u64, numbers: impl IntoIterator<Item = usize>) -> Tally {
    let (level, mut tally) = (RealLevel::load(name), Tally::default());
    // Read with the other handedness, the same file is its own mirror image.
    let mut setups = [Setup::in_level(&level), Setup::in_level(&level)];
    let mesh = setups[1].open.level.as_mut().and_then(|level| level.mesh.as_mut());
    mesh.unwrap().set_coordinates(v1::Coordinates::Unity);
    let game = setups[0].start(Mode::Hosted);
    let mut all = approaches(&level, game.world(), seed).enumerate();
    for number in numbers {
        let (_, approach) = all.find(|(index, _)| *index == number).unwrap();
        tally.add(approach, &setups, game.world());
    }
    tally
}

/// The real levels that have walls.
const WALLED: [&str; 6] = [
    "nav_test.obj",
    "dive_level.glb",
    "zdm2.glb",
    "pandora.obj.gz",
    "dungeon.obj",
    "avian_demo.glb",
];

#[test]
fn cover_is_sound_at_random_walls() {
    assert_eq!(at_random_walls(150, 3), [""; 0]);
}

#[test]
#[ignore = "needs ../shared"]
fn shared_cover_is_sound_in_real_levels() {
    assert_eq!(WALLED.map(|name| in_real_level(name, 100, 3)).concat(), [""; 0]);
}

/// Plays the approach with this level, seed and number. A twin checks the snapshot of each tick.
fn play_one(case: (&'static str, u64, usize), mode: Mode, rate: Rate) -> Vec<Moment> {
    let (name, seed, number) = case;
    let level = RealLevel::load(name);
    let setup = Setup::in_level(&level);
    let game = setup.start(Mode::Hosted);
    let approach = approaches(&level, game.world(), seed).nth(number).unwrap();
    approach.play_in(mode, &setup.restored_every(1), rate)
}

#[test]
#[ignore = "needs ../shared"]
fn shared_awkward_places_neither_drop_an_actor_nor_flicker() {
    let cases = [
        ("a wall's plane behind the body", ("pandora.obj.gz", 5, 324), 60),
        ("a slide that arrives at speed", ("pandora.obj.gz", 2, 341), 60),
        ("a plinth that holds the body off", ("pandora.obj.gz", 6, 553), 20),
        ("running past high cover that turns low", ("pandora.obj.gz", 3, 565), 60),
        ("running past the end of a wall", ("zdm2.glb", 4, 443), 60),
        ("soft cover at the very limit", ("pandora.obj.gz", 2, 959), 60),
        ("soft cover that reads as low once it is taken", ("dungeon.obj", 1, 434), 240),
    ];
    for (place, case, hz) in cases {
        let play = play_one(case, Mode::Hosted, Rate::Hz(hz));
        assert_eq!(flip(&play).or(causeless_loss(&play)).or(fall(&play)), None, "{place}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn shared_awkward_places_play_alike_at_any_rate_and_in_the_mirror() {
    let cases = [
        ("a step under an overhang", "zdm2.glb", 1, vec![45, 508]),
        ("a slide that creeps to a stop", "zdm2.glb", 1, vec![930]),
        ("a pillar with few sides", "dungeon.obj", 2, vec![149, 221, 343]),
        ("three touches of one corner", "dungeon.obj", 1, vec![296]),
        ("a wall half way between two strips", "pandora.obj.gz", 3, vec![237, 255]),
    ];
    for (place, name, seed, numbers) in cases {
        assert_eq!(tally_of(name, seed, numbers).faults(place, 0), [""; 0]);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn shared_a_corner_is_turned_when_the_face_has_followed_some_of_its_rounding() {
    let play = play_one(("dungeon.obj", 1, 445), Mode::Hosted, Rate::Hz(60));
    let normal = play[play.len() - 1].output.cover().normal.unwrap();
    assert!(normal.x > 0.99, "{normal:?}");
}

#[test]
#[ignore = "needs ../shared"]
fn shared_a_search_that_needs_more_rounds_than_a_tick_has_ends_in_the_next() {
    for case in [100, 365, 608].map(|number| ("zdm2.glb", 1, number)) {
        let [hosted, asked] =
            [Mode::Hosted, Mode::Engine].map(|it| play_one(case, it, Rate::Hz(20)));
        assert!(asked.iter().any(|at| at.output.deferred), "{case:?}");
        assert!(!asked.windows(2).any(|two| two.iter().all(|at| at.output.deferred)), "{case:?}");
        let [hosted, asked] = [hosted, asked].map(|mut play| play.pop().unwrap().output);
        assert_eq!(phase(&asked), phase(&hosted), "{case:?}");
        assert!(asked.feet().distance(hosted.feet()) < 0.1, "{case:?}");
    }
}

#[test]
#[ignore = "needs ../shared, and takes minutes"]
fn long_cover_is_sound_over_thousands_of_approaches() {
    let real = WALLED.map(|name| in_real_level(name, 1000, 9));
    assert_eq!([at_random_walls(2000, 19), real.concat()].concat(), [""; 0]);
}
