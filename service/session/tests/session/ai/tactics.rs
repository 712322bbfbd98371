//! How well bots fight: as a squad, against a player who hides, and as kinds.

use defilade_proto::v1::event::Kind;
use defilade_proto::v1::{self, ActorOutput, Spawn};
use fastrand::Rng;
use glam::DVec3;

use super::bot;
use super::ground::Ground;
use crate::support::*;

const HZ: f64 = 30.0;
const KINDS: &str = include_str!("../../../../../examples/kinds/tuning.yaml");

fn is_up(actor: &ActorOutput) -> bool {
    !actor.state().dead
}

/// Plays until one team is dead. A draw after two minutes is no win.
fn squad_wins(ground: &Ground, seed: u64) -> bool {
    let [one, other] = ground.camps(&mut Rng::with_seed(seed / 2));
    // Each pair of camps is played from both sides, and the teams take turns to be first in a tick.
    let mut teams = [("squad", one), ("loners", other)];
    if seed % 2 == 1 {
        teams = [("loners", one), ("squad", other)];
    }
    let spawns = teams.iter().flat_map(|(team, places)| {
        (0..).zip(places).map(move |(number, place)| Spawn {
            profile: (*team).into(),
            ..with(&["rifle", "grenade"], bot(&format!("{team}{number}"), *place, team))
        })
    });
    let tuning = "{ai: {hunt: true}, profiles: {squad: {ai: {squad: true}}, loners: {}}}";
    let mut game = ground.setup().seed(seed).tuning(tuning).actors(spawns).start(Mode::Hosted);
    for _ in 0..120 * HZ as u32 {
        let result = game.tick(1.0 / HZ, [], []);
        if let Some(lost) = result.actors.chunks(4).position(|team| !team.iter().any(is_up)) {
            return teams[lost].0 == "loners";
        }
    }
    false
}

fn with(weapons: &[&str], spawn: Spawn) -> Spawn {
    Spawn { weapons: armed("", DVec3::ZERO, weapons).weapons, ..spawn }
}

/// Whether four bots with default settings hit a player in cover within 30 s.
fn player_is_hit(ground: &Ground, seed: u64, peeks: bool) -> bool {
    let (node, camp) = ground.cover_and_camp(&mut Rng::with_seed(seed));
    let player = Spawn { look: node.forward, ..armed("player", vector(node.position), &["rifle"]) };
    let ai = Some(v1::Ai { targets: vec!["player".into()], layers: Vec::new() });
    let bots = (0..)
        .zip(camp)
        .map(|(number, place)| Spawn { ai: ai.clone(), ..bot(&format!("{number}"), place, "red") });
    let mut game =
        ground.setup().seed(seed).actors([player].into_iter().chain(bots)).start(Mode::Hosted);
    game.input(input("player").tapping(|taps| taps.cover = 1));
    (0..30).any(|second| {
        let aims = peeks && second % 3 == 2;
        game.input(input("player").holding(|down| (down.aim, down.crouch) = (aims, !aims)));
        game.play(1.0, HZ).iter().any(|it| matches!(it.kind, Some(Kind::Damage(_))))
    })
}

/// Each kind with its weapons and its preferred range.
const CAST: [(&str, &[&str], f64); 4] = [
    ("rusher", &["shotgun", "knife"], 4.5),
    ("rifleman", &["rifle", "grenade"], 12.0),
    ("sniper", &["marksman"], 20.0),
    ("heavy", &["machine_gun"], 9.0),
];

/// Two teams of one of each kind fight for half a minute. This adds, for each kind, the distance to
/// the target of each round from its gun.
fn note_ranges(ground: &Ground, seed: u64, ranges_m: &mut [Vec<f64>; 4]) {
    let teams = ["blue", "red"].into_iter().zip(ground.camps(&mut Rng::with_seed(seed)));
    let spawns = teams.flat_map(|(team, places)| {
        CAST.into_iter().zip(places).map(move |((kind, weapons, _), place)| Spawn {
            profile: kind.into(),
            ..with(weapons, bot(&format!("{team} {kind}"), place, team))
        })
    });
    let tuning = format!("{KINDS}\nai: {{hunt: true}}");
    let mut game = ground.setup().seed(seed).tuning(&tuning).actors(spawns).start(Mode::Hosted);
    for _ in 0..30 * HZ as u32 {
        let result = game.tick(1.0 / HZ, [], []);
        for event in &result.events {
            let Some(Kind::ShotFired(round)) = &event.kind else { continue };
            let index = event.actor as usize - 1;
            let shooter = &result.actors[index];
            let target = shooter.ai.as_ref().unwrap().target as usize;
            if round.weapon == shooter.weapon.as_ref().unwrap().equipped && target != 0 {
                ranges_m[index % 4].push(shooter.feet().distance(result.actors[target - 1].feet()));
            }
        }
    }
}

/// Prints the figures for a ground, and says whether they meet the targets.
fn meets_the_targets(ground: &Ground, seeds: u64) -> bool {
    let percent = |holds: &dyn Fn(u64) -> bool| {
        100 * (0..seeds).filter(|it| holds(*it)).count() as u64 / seeds
    };
    let wins = percent(&|seed| squad_wins(ground, seed));
    let [hider, peeker] =
        [false, true].map(|peeks| percent(&|seed| player_is_hit(ground, seed, peeks)));
    let mut ranges_m = [const { Vec::new() }; 4];
    (0..seeds).for_each(|seed| note_ranges(ground, seed, &mut ranges_m));
    let medians_m = ranges_m.map(|mut all| {
        all.sort_by(f64::total_cmp);
        all[all.len() / 2]
    });
    println!(
        "{}: the squad wins {wins}%; hit in 30 s: hider {hider}%, peeker {peeker}%; median ranges {medians_m:.1?} m",
        ground.name
    );
    let keep_their_range = CAST
        .iter()
        .zip(medians_m)
        .all(|((.., preferred_m), it)| (it / preferred_m - 1.0).abs() <= 1.0 / 3.0);
    wins >= 75 && hider >= 95 && peeker >= 95 && keep_their_range
}

#[test]
fn bots_meet_their_targets_in_the_arena() {
    assert!(meets_the_targets(&Ground::arena(), 100));
}

#[test]
#[ignore = "takes minutes"]
fn long_bots_meet_their_targets_in_real_levels() {
    let met = ["nav_test.obj", "dive_level.glb", "zdm2.glb"]
        .map(|name| meets_the_targets(&Ground::real(name), 100));
    assert_eq!(met, [true; 3]);
}
