//! Two teams of bots on real levels, watched for what must never happen.

use std::collections::{BTreeMap, BTreeSet};

use defilade_proto::v1::command::Kind as Command;
use defilade_proto::v1::event::Kind;
use defilade_proto::v1::{ActorOutput, AiActivity, AiReason, Spawn, State, TickResult};
use fastrand::Rng;
use glam::DVec3;

use super::bot;
use super::ground::Ground;
use crate::support::*;

/// Every other pair of bots is in a squad. All can hurt their friends.
const TUNING: &str = "
ai: {hunt: true}
combat: {friendly_fire: true}
profiles: {squad: {ai: {squad: true}}}
";
const BOTS: usize = 16;
const RESPAWN_S: f64 = 3.0;
/// From the wind-up of a throw, which cannot be taken back, to its blast.
const THROW_S: f64 = 0.5 + 2.5;

/// What one bot did.
#[derive(Debug, Default)]
struct Record {
    /// The nodes at which it hid or attacked.
    nodes: BTreeSet<u32>,
    shots: u32,
    last_on_the_ground: Option<ActorOutput>,
    deaths: u32,
    friends_hurt: u32,
    vaults: u32,
    dead_s: f64,
    life_s: f64,
    /// Where and when it last made half a metre of progress, or was not walking at all.
    mark: (DVec3, f64),
    longest_stuck_s: f64,
    overlap_s: f64,
    longest_overlap_s: f64,
}

struct Fight {
    game: Match,
    homes: Vec<DVec3>,
    records: Vec<Record>,
    lowest_m: f64,
    random: Rng,
}

impl Fight {
    fn start(ground: &Ground, mode: Mode, seed: u64) -> Self {
        Self::start_with(ground.setup(), ground, mode, seed)
    }

    fn start_with(setup: Setup, ground: &Ground, mode: Mode, seed: u64) -> Self {
        let (random, homes) = (Rng::with_seed(seed), ground.places.clone());
        let bots = (0..BOTS).map(|index| Spawn {
            profile: ["", "squad"][index / 2 % 2].into(),
            weapons: armed("", DVec3::ZERO, &["rifle", "grenade"]).weapons,
            ..bot(&index.to_string(), homes[index], ["blue", "red"][index % 2])
        });
        let records = (0..BOTS).map(|_| Record::default()).collect();
        let game = setup.seed(seed).tuning(TUNING).actors(bots).start(mode);
        Self { game, homes, records, lowest_m: ground.lowest_m, random }
    }

    fn play(&mut self, seconds: f64, hz: f64) {
        for _ in 0..(seconds * hz) as u32 {
            let commands = self.respawns();
            let result = self.game.tick(1.0 / hz, [], commands);
            assert_eq!(result.refusals, []);
            self.watch(&result, 1.0 / hz);
        }
    }

    fn respawns(&mut self) -> Vec<Command> {
        let due = self.records.iter_mut().enumerate().filter(|(_, it)| it.dead_s >= RESPAWN_S);
        let commands = due.map(|(index, record)| {
            (record.deaths, record.life_s) = (record.deaths + 1, 0.0);
            let home = self.homes[self.random.usize(..self.homes.len())];
            command!(Respawn & index.to_string(), position: wire(home))
        });
        commands.collect()
    }

    fn watch(&mut self, result: &TickResult, dt: f64) {
        let is_alive = |actor: &ActorOutput| actor.state().current() != State::Dead;
        let stands = |actor: &ActorOutput| is_alive(actor) && vector(actor.velocity).length() < 0.2;
        let mut holders = BTreeMap::new();
        for (actor, record) in result.actors.iter().zip(&mut self.records) {
            let (ai, feet) = (actor.ai.as_ref().unwrap(), actor.feet());
            if actor.grounded {
                record.last_on_the_ground = Some(actor.clone());
            }
            assert!(feet.z > self.lowest_m - 1.0, "fell from {:?}", record.last_on_the_ground);
            if ai.node != 0 {
                assert_eq!(holders.insert(ai.node, actor.handle), None, "held twice: {actor:?}");
                if ai.activity() != AiActivity::Moving {
                    record.nodes.insert(ai.node);
                }
            }
            // A bot pauses between two attempts, so standing still does not show that it is no
            // longer stuck. Only being at a node or fighting does.
            let is_content = matches!(ai.activity(), AiActivity::Hiding | AiActivity::Attacking)
                || ai.reason() == AiReason::Evading;
            if is_content || !is_alive(actor) || feet.distance(record.mark.0) > 0.5 {
                record.mark = (feet, result.time);
            }
            if (result.time - record.mark.1 - 3.0).abs() < dt / 2.0 {
                println!(
                    "at {:.1} s, {} is held up at {feet:.2}: {ai:?}",
                    result.time, actor.handle
                );
            }
            record.longest_stuck_s = record.longest_stuck_s.max(result.time - record.mark.1);
            let mut others = result.actors.iter().filter(|other| other.handle != actor.handle);
            let overlaps =
                stands(actor) && others.any(|it| stands(it) && it.feet().distance(feet) < 0.5);
            record.overlap_s = if overlaps { record.overlap_s + dt } else { 0.0 };
            record.longest_overlap_s = record.longest_overlap_s.max(record.overlap_s);
            record.life_s += dt;
            record.dead_s = if is_alive(actor) { 0.0 } else { record.dead_s + dt };
        }
        for event in result.events.iter().filter(|it| it.actor != 0) {
            // The test may have put a bot down beside a live grenade.
            let was_warned = |target: u32| self.records[target as usize - 1].life_s > THROW_S;
            let hurts_friend = matches!(&event.kind, Some(Kind::Damage(hit)) if hit.target % 2 == event.actor % 2 && was_warned(hit.target));
            let record = &mut self.records[event.actor as usize - 1];
            match &event.kind {
                Some(Kind::ShotFired(_)) => record.shots += 1,
                Some(Kind::VaultReady(_)) => record.vaults += 1,
                Some(Kind::Damage(hit)) if hurts_friend => {
                    println!("at {:.1} s, {} hurt a friend: {hit:?}", result.time, event.actor);
                    record.friends_hurt += 1;
                }
                _ => {}
            }
        }
    }

    /// Prints the figures, and says whether each bot used this many nodes and did nothing wrong.
    fn went_well(&self, title: &str, nodes: usize) -> bool {
        let records = || self.records.iter();
        let fewest_nodes = records().map(|it| it.nodes.len()).min().unwrap();
        let fewest_shots = records().map(|it| it.shots).min().unwrap();
        let stuck_s = records().map(|it| it.longest_stuck_s).fold(0.0, f64::max);
        let overlap_s = records().map(|it| it.longest_overlap_s).fold(0.0, f64::max);
        let sum = |count: fn(&Record) -> u32| records().map(count).sum::<u32>();
        let (deaths, vaults, friends_hurt) =
            (sum(|it| it.deaths), sum(|it| it.vaults), sum(|it| it.friends_hurt));
        println!(
            "{title}: each bot used at least {fewest_nodes} nodes and fired {fewest_shots} rounds; \
             {deaths} deaths, {vaults} vaults, {friends_hurt} hits on friends; longest hold-up {stuck_s:.1} s, longest overlap {overlap_s:.1} s"
        );
        fewest_nodes >= nodes
            && fewest_shots > 0
            && stuck_s < 3.0
            && overlap_s < 1.0
            && friends_hurt == 0
    }
}

fn grounds() -> impl Iterator<Item = Ground> {
    let real = ["nav_test.obj", "dive_level.glb", "zdm2.glb"].into_iter().map(Ground::real);
    [Ground::arena()].into_iter().chain(real)
}

fn fight_everywhere(plays: &[(Mode, f64, u64)], seconds: f64, nodes: usize) {
    let mut went_well = true;
    for level in grounds() {
        for &(mode, hz, seed) in plays {
            let mut fight = Fight::start(&level, mode, seed);
            fight.play(seconds, hz);
            went_well &= fight.went_well(&format!("{}, {mode:?}, {hz} Hz", level.name), nodes);
        }
    }
    assert!(went_well);
}

#[test]
#[ignore = "needs the real levels"]
fn shared_sixteen_bots_fight_for_five_minutes() {
    fight_everywhere(&[(Mode::Hosted, 30.0, 1)], 300.0, 3);
}

#[test]
#[ignore = "takes minutes"]
fn long_sixteen_bots_fight_in_every_mode_and_at_every_rate() {
    let plays = [
        (Mode::Hosted, 60.0, 2),
        (Mode::Hosted, 20.0, 3),
        (Mode::Hosted, 144.0, 4),
        (Mode::Moved, 30.0, 5),
        (Mode::Engine, 60.0, 6),
    ];
    // In zdm2 a bot lives for seconds, and by chance one of eighty gets to few nodes in five minutes.
    fight_everywhere(&plays, 600.0, 3);
}

#[test]
#[ignore = "takes minutes"]
fn long_restores_change_no_fight() {
    for level in grounds() {
        // A hosted level finds its nodes anew after each restore, which takes a while.
        for (mode, period) in [(Mode::Hosted, 29), (Mode::Moved, 31), (Mode::Engine, 1)] {
            let setup = level.setup().restored_every(period);
            let mut fight = Fight::start_with(setup, &level, mode, 7);
            fight.play(60.0, 30.0);
            assert!(fight.records.iter().any(|record| record.deaths > 0));
        }
    }
}
