//! Actors that hold cover, move along it and fire from it.
//!
//! The play is rehearsed once with an engine that moves the bodies, and its ticks are kept. The same
//! messages give the same replies, so the measured rounds send those ticks back to back, with no
//! engine's work between them.

use std::path::Path;

use anyhow::{Context, ensure};
use defilade::engine::Engine;
use defilade::meshes::MeshFiles;
use defilade_sdk::Client;
use defilade_sdk::v1::{
    Buttons, Coordinates, CoverPhase, Input, Level, Loadout, Mesh, MovementMode, Open, Spawn, Tick,
    TickResult, Vec3, event, input,
};
use glam::DVec3;
use prost::Message;

use crate::process::ServerProcess;
use crate::round::{Meter, Round};
use crate::walls::{self, Spot};

pub(crate) const ACTORS: usize = 16;
/// The ticks in which the actors take cover and get going. They are not measured.
pub(crate) const WARM_UP_TICKS: usize = 180;
const DT: f64 = 1.0 / 60.0;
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

/// A session, and all that its host sends.
pub(crate) struct Recording {
    open: Open,
    ticks: Vec<Tick>,
}

impl Recording {
    /// Finds walls in the level, and plays the warm-up and `ticks` more there.
    pub(crate) async fn rehearse(
        client: &Client,
        level: &Path,
        ticks: usize,
    ) -> anyhow::Result<Self> {
        let mut meshes = MeshFiles::default();
        let hash = meshes.load(level)?;
        let mesh = Some(Mesh { hash: hash.clone(), ..Mesh::default() });
        let mut open = Open {
            coordinates: Coordinates::Godot.into(),
            level: Some(Level { mesh, ..Level::default() }),
            ..Open::default()
        };
        let scout = Engine::open(client, open.clone(), &meshes).await?;
        let summary = client.level(&hash).await?.context("the service lost the level")?;
        let spots = walls::find(&scout, (vector(summary.min), vector(summary.max)), ACTORS)?;
        scout.close().await?;

        open.actors = spots.iter().enumerate().map(spawn).collect();
        let mut engine = Engine::open(client, open.clone(), &meshes).await?;
        let mut outputs = engine.session().opened().actors.clone();
        let mut sides = [1.0; ACTORS];
        let mut recorded = Vec::new();
        for number in 0..WARM_UP_TICKS + ticks {
            let mut tick = Tick { dt: DT, ..Tick::default() };
            for (actor, (output, spot)) in outputs.iter().zip(&spots).enumerate() {
                if (vector(output.position) - spot.feet).dot(spot.along()) * sides[actor]
                    > TURN_AT_M
                {
                    sides[actor] *= -1.0;
                }
                let who = Some(input::Who::Handle(output.handle));
                tick.inputs.push(Input { who, ..input(number, role(actor), *spot, sides[actor]) });
            }
            engine.report_bodies(&mut tick);
            recorded.push(tick.clone());
            outputs = engine.tick(tick).await?.actors;
        }
        engine.close().await?;
        Ok(Self { open, ticks: recorded })
    }

    /// Plays the ticks in a new session. It fails unless every actor did its part while measured.
    pub(crate) async fn measure(
        &self,
        client: &Client,
        server: &ServerProcess,
    ) -> anyhow::Result<Round> {
        let mut session = client.open(self.open.clone()).await?;
        let mut ticks = self.ticks.clone().into_iter();
        for tick in ticks.by_ref().take(WARM_UP_TICKS) {
            session.tick(tick).await?;
        }
        let mut tally = Tally::default();
        let mut meter = Meter::start(server)?;
        for tick in ticks {
            let bytes_in = tick.encoded_len();
            let result = session.tick(tick).await?;
            meter.count(bytes_in, result.encoded_len());
            tally.count(&result);
        }
        let round = meter.stop()?;
        session.close().await?;
        tally.check().context("the actors did not play as the benchmark says")?;
        Ok(round)
    }
}

fn spawn((number, spot): (usize, &Spot)) -> Spawn {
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

/// What the service says that the actors did.
#[derive(Default)]
struct Tally {
    ticks: usize,
    refusals: usize,
    in_cover: [usize; ACTORS],
    moving: [usize; ACTORS],
    shots: [usize; ACTORS],
}

impl Tally {
    fn count(&mut self, result: &TickResult) {
        self.ticks += 1;
        self.refusals += result.refusals.len();
        for (actor, output) in result.actors.iter().enumerate() {
            let phase = output.cover.as_ref().map(|cover| cover.phase());
            let own = result.events.iter().filter(|event| event.actor == output.handle);
            self.in_cover[actor] += usize::from(phase == Some(CoverPhase::Cover));
            self.moving[actor] += usize::from(vector(output.velocity).length() > MOVING_M_S);
            self.shots[actor] +=
                own.filter(|event| matches!(event.kind, Some(event::Kind::ShotFired(_)))).count();
        }
    }

    fn check(&self) -> anyhow::Result<()> {
        let ticks = self.ticks;
        ensure!(self.refusals == 0, "{} inputs were refused", self.refusals);
        for actor in 0..ACTORS {
            let (held, moved, shots) =
                (self.in_cover[actor], self.moving[actor], self.shots[actor]);
            ensure!(held == ticks, "actor {actor} was in cover for {held} of {ticks} ticks");
            match role(actor) {
                Role::Moving => ensure!(
                    moved as f64 >= ticks as f64 * MOVING_SHARE,
                    "actor {actor} moved in {moved} of {ticks} ticks"
                ),
                Role::Firing => ensure!(
                    shots as f64 >= ticks as f64 * DT * SHOTS_PER_S - 1.0,
                    "actor {actor} fired {shots} shots in {ticks} ticks"
                ),
                Role::Holding => {}
            }
        }
        Ok(())
    }
}

fn vector(wire: Option<Vec3>) -> DVec3 {
    DVec3::from_array(wire.unwrap_or_default().into())
}

fn wire(vector: DVec3) -> Option<Vec3> {
    Some(vector.to_array().into())
}
