//! Actors that hold cover, move along it and fire from it.

use anyhow::{Context, ensure};
use defilade_scenario::Host;
use defilade_scenario::vectors::{vector, wire};
use defilade_sdk::Client;
use defilade_sdk::v1::{
    Buttons, CoverPhase, Input, Loadout, MovementMode, Open, Spawn, Tick, TickResult, event, input,
};
use glam::DVec3;

use super::script::{Arena, Script, WARM_UP_TICKS};
use super::walls::{self, Spot};

const DT: f64 = 1.0 / 60.0;
/// For the walls that look sound to a few rays, and are not.
const SPARE_SPOTS: usize = 8;
const COVER_PRESS_TICK: usize = 20;
const ROLES_START_TICK: usize = 120;
/// How far from its spot a moving actor turns round.
const TURN_AT_M: f64 = 0.7;
/// Faster than this counts as moving.
const MOVING_M_S: f64 = 0.25;
/// The share of ticks in which a moving actor must be that fast. It is slower at each turn.
const MOVING_SHARE: f64 = 0.9;
/// What the built-in rifle fires.
const SHOTS_PER_S: f64 = 10.0;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
enum Role {
    Moving,
    Firing,
    Holding,
}

/// Half of the actors move, and a quarter fire.
fn role(actor: usize) -> Role {
    [Role::Moving, Role::Firing, Role::Moving, Role::Holding][actor % 4]
}

/// Finds walls on a arena in Godot's axes at which every actor does its part, and plays the warm-up
/// and `ticks` more there at 60 Hz. A rifle's ammo lasts for 3,500 ticks.
pub async fn rehearse(
    client: &Client,
    arena: &Arena,
    actors: usize,
    ticks: usize,
) -> anyhow::Result<Script> {
    let scout = Host::open(client, arena.open.clone(), &arena.meshes).await?;
    let mut spots = walls::find(scout.engine().level().world(), actors + SPARE_SPOTS);
    scout.close().await?;
    ensure!(spots.len() >= actors, "the level has {} usable walls, not {actors}", spots.len());
    let mut spares = spots.split_off(actors);
    loop {
        let (script, tallies) = play(client, arena, &spots, ticks).await?;
        let checks =
            tallies.iter().enumerate().map(|(actor, it)| (actor, it.check(role(actor), ticks)));
        let failures: Vec<_> = checks.filter_map(|(actor, it)| Some((actor, it.err()?))).collect();
        if failures.is_empty() {
            return Ok(script);
        }
        for (actor, failure) in failures {
            let place = spots[actor].feet;
            let spare = spares.pop().ok_or(failure);
            spots[actor] = spare.with_context(|| format!("the wall at {place:.1} is of no use"))?;
        }
    }
}

async fn play(
    client: &Client,
    arena: &Arena,
    spots: &[Spot],
    ticks: usize,
) -> anyhow::Result<(Script, Vec<Tally>)> {
    let actors = spots.len();
    let open = Open {
        actors: spots.iter().enumerate().map(|(number, spot)| spawn(number, spot)).collect(),
        ..arena.open.clone()
    };
    let mut host = Host::open(client, open.clone(), &arena.meshes).await?;
    let mut outputs = host.session().opened().actors.clone();
    let (mut sides, mut tallies) = (vec![1.0; actors], vec![Tally::default(); actors]);
    let mut sent = Vec::new();
    for number in 0..WARM_UP_TICKS + ticks {
        let mut tick = Tick { dt: DT, ..Tick::default() };
        for (actor, (output, spot)) in outputs.iter().zip(spots).enumerate() {
            if (vector(output.position) - spot.feet).dot(spot.along()) * sides[actor] > TURN_AT_M {
                sides[actor] *= -1.0;
            }
            let who = Some(input::Who::Handle(output.handle));
            tick.inputs.push(Input { who, ..input(number, role(actor), *spot, sides[actor]) });
        }
        host.engine().report_bodies(&mut tick);
        sent.push(tick.clone());
        let result = host.tick(tick).await?;
        ensure!(result.refusals.is_empty(), "an input was refused: {}", result.refusals[0]);
        if number >= WARM_UP_TICKS {
            Tally::count(&mut tallies, &result);
        }
        outputs = result.actors;
    }
    Ok((Script::of(client, host, open, sent).await?, tallies))
}

fn spawn(number: usize, spot: &Spot) -> Spawn {
    Spawn {
        id: format!("actor_{number}"),
        position: wire(spot.feet),
        look: wire(-spot.normal),
        // One team, so that nobody dies and leaves the service less to do.
        team: "blue".to_owned(),
        weapons: Some(Loadout { names: vec!["rifle".to_owned()] }),
        movement: MovementMode::Engine.into(),
        ..Spawn::default()
    }
}

/// A whole input, as an engine that does not track changes sends in every tick.
fn input(tick: usize, role: Role, spot: Spot, side: f64) -> Input {
    let role = if tick < ROLES_START_TICK { Role::Holding } else { role };
    let firing = role == Role::Firing;
    // Out into the level, so that the shots travel.
    let look = if firing { spot.normal + spot.along() * 0.5 } else { -spot.normal };
    let cover = tick == COVER_PRESS_TICK;
    Input {
        sequence: tick as u32 + 1,
        r#move: wire(if role == Role::Moving { spot.along() * side } else { DVec3::ZERO }),
        view: wire(look).map(input::View::Look),
        buttons: Some(Buttons { cover, aim: firing, fire: firing, ..Buttons::default() }),
        ..Input::default()
    }
}

/// What the service says that an actor did.
#[derive(Clone, Default)]
struct Tally {
    in_cover: usize,
    moving: usize,
    shots: usize,
}

impl Tally {
    /// The handles count from 1.
    fn count(all: &mut [Self], result: &TickResult) {
        for (tally, output) in all.iter_mut().zip(&result.actors) {
            let phase = output.cover.as_ref().map(|cover| cover.phase());
            tally.in_cover += usize::from(phase == Some(CoverPhase::Cover));
            tally.moving += usize::from(vector(output.velocity).length() > MOVING_M_S);
        }
        for event in &result.events {
            if let Some(event::Kind::ShotFired(_)) = event.kind {
                all[event.actor as usize - 1].shots += 1;
            }
        }
    }

    fn check(&self, role: Role, ticks: usize) -> anyhow::Result<()> {
        let Self { in_cover, moving, shots } = *self;
        ensure!(in_cover == ticks, "it was in cover for {in_cover} of {ticks} ticks");
        match role {
            Role::Moving => ensure!(
                moving as f64 >= ticks as f64 * MOVING_SHARE,
                "it moved in {moving} of {ticks} ticks"
            ),
            Role::Firing => ensure!(
                shots as f64 >= ticks as f64 * DT * SHOTS_PER_S - 1.0,
                "it fired {shots} shots in {ticks} ticks"
            ),
            Role::Holding => {}
        }
        Ok(())
    }
}
