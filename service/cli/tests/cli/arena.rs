//! The demo's fight: cover is worth taking, and there is something to see.

use std::sync::Arc;

use defilade::demo;
use defilade_scenario::MeshFiles;
use defilade_sdk::v1::{Open, State, Tick, Tuning};
use defilade_session::{Environment, Limits, Progress, Session};

/// No node is in this layer.
const BARE_LAYER: u32 = 31;

/// Plays until one team is dead, with no respawns. A draw after two minutes is no win.
fn cover_wins(seed: u64, environment: &Environment) -> bool {
    let tuning = Some(Tuning { text: "ai: {hunt: true}".into() });
    let mut open = Open { seed, tuning, ..demo::opening() };
    // The teams take turns, since the one that is first in a tick has the first pick of nodes.
    let covered = if seed.is_multiple_of(2) { "blue" } else { "red" };
    for spawn in open.actors.iter_mut().filter(|spawn| spawn.team != covered) {
        spawn.ai.as_mut().unwrap().layers = vec![BARE_LAYER];
    }
    let (mut session, _) = Session::open(open.clone(), environment).unwrap();
    for _ in 0..120 * demo::TICK_RATE {
        let tick = Tick { dt: 1.0 / f64::from(demo::TICK_RATE), ..Tick::default() };
        let Ok(Progress::Done(result)) = session.tick(tick) else { panic!("the tick did not end") };
        let living = result.actors.iter().zip(&open.actors);
        let living =
            living.filter(|(actor, _)| actor.state.as_ref().unwrap().current() != State::Dead);
        let (own, others): (Vec<_>, Vec<_>) = living.partition(|(_, spawn)| spawn.team == covered);
        if own.is_empty() || others.is_empty() {
            return !own.is_empty();
        }
    }
    false
}

#[test]
fn a_team_that_uses_cover_wins_at_least_70_of_100_fights() {
    let environment = Environment {
        meshes: Arc::new(MeshFiles::default()),
        survey_cache: Arc::default(),
        tuning: Arc::default(),
        limits: Limits::default(),
    };
    let wins = (0..100).filter(|seed| cover_wins(*seed, &environment)).count();
    println!("the team in cover won {wins} of 100");
    assert!(wins >= 70);
}
