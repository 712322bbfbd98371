//! The part of a game engine that Defilade talks to: it holds a level, answers probes, and moves
//! bodies as the outputs tell it to.

mod character;
mod transcript;

use std::collections::BTreeMap;
use std::sync::Arc;

use defilade_gameplay::tuning::Tuning;
use defilade_sdk::v1::command::Kind;
use defilade_sdk::v1::command_result::Outcome;
use defilade_sdk::v1::{
    self, Command, CommandResult, Input, MovementMode, Open, Refusal, RefusalCode, Spawn, Tick,
    TickResult, Traces, input,
};
use defilade_sdk::{Client, Error, Session};
use defilade_session::recording::Log;
use defilade_session::{HostedLevel, LevelNodes, Limits, coordinates_in};
use defilade_world::Coordinates;

use crate::meshes::MeshFiles;
use character::Character;

/// The host of one session. It does whatever the session's modes leave to the engine.
pub struct Engine {
    session: Session,
    traces: Traces,
    coordinates: Coordinates,
    level: HostedLevel,
    /// The level's nodes that the session has been told of. It is told only with engine traces.
    told_nodes: LevelNodes,
    tuning: Tuning,
    /// The actors that it moves, by their handles.
    characters: BTreeMap<u32, Character>,
    /// What has gone over the wire, if that is being recorded.
    log: Option<Log>,
}

impl Engine {
    /// Opens a session. With engine traces, the level stays here.
    pub async fn open(client: &Client, mut open: Open, meshes: &MeshFiles) -> Result<Self, Error> {
        let traces = open.traces();
        let coordinates = coordinates_in(open.coordinates()).unwrap_or(Coordinates::Unreal);
        let shapes = open.level.clone().unwrap_or_default();
        let limits = Limits { max_shapes: usize::MAX, ..Limits::default() };
        let level = HostedLevel::new(&shapes, coordinates, Arc::new(meshes.clone()), &limits)
            .map_err(|refusal| Error::Refused(refusal.within("level")))?;
        if traces == Traces::Engine {
            open.level =
                Some(v1::Level { cover_nodes: shapes.cover_nodes, ..v1::Level::default() });
            open.client.get_or_insert_default().push_capabilities(v1::Capability::PathProbes);
        } else {
            meshes.upload(client).await?;
        }
        let session = client.open(open.clone()).await?;
        let (told_nodes, tuning, characters) = Default::default();
        let mut engine =
            Self { session, traces, coordinates, level, told_nodes, tuning, characters, log: None };
        open.tuning.iter().try_for_each(|tuning| engine.retune(tuning)).map_err(Error::Refused)?;
        for (spawn, output) in open.actors.iter().zip(engine.session.opened().actors.clone()) {
            if let Some(character) = engine.adopt(spawn, output.handle) {
                character.stand(&output);
            }
        }
        Ok(engine)
    }

    /// The session.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The level, as it is now.
    pub fn level(&self) -> &HostedLevel {
        &self.level
    }

    /// Adds to a tick the bodies that the engine moves. [`Engine::tick`] does this itself.
    pub fn report_bodies(&self, tick: &mut Tick) {
        for (&handle, character) in &self.characters {
            let despawns = |command: &Command| matches!(&command.kind, Some(Kind::Despawn(gone)) if gone.actor == character.id);
            if tick.commands.iter().any(despawns) {
                continue;
            }
            let own = tick.inputs.iter_mut().find(|input| match &input.who {
                Some(input::Who::Actor(id)) => *id == character.id,
                who => *who == Some(input::Who::Handle(handle)),
            });
            let body = character.reported;
            match own {
                Some(input) => input.body = body,
                None => {
                    let who = Some(input::Who::Handle(handle));
                    tick.inputs.push(Input { who, body, ..Input::default() });
                }
            }
        }
    }

    /// Plays a tick. In the result, a body that the engine moves is where its move has left it.
    pub async fn tick(&mut self, tick: Tick) -> Result<TickResult, Error> {
        self.tick_observed(tick, |_, _| {}).await
    }

    /// As [`Self::tick`]. `observe` sees the tick as it is sent, and the level that answers it.
    pub async fn tick_observed(
        &mut self,
        mut tick: Tick,
        observe: impl FnOnce(&Tick, &HostedLevel),
    ) -> Result<TickResult, Error> {
        let commands = tick.commands.clone();
        let dt = tick.dt.min(defilade_session::MAX_DT_S);
        let own_results = self.move_shapes(&mut tick, dt);
        let node_commands = self.tell_of_nodes(&mut tick).map_err(Error::Refused)?;
        self.report_bodies(&mut tick);
        observe(&tick, &self.level);
        let mut result = self.send(tick).await?;
        result.results.drain(..node_commands);
        for (index, outcome) in own_results {
            result.results.insert(index.min(result.results.len()), CommandResult { outcome });
        }
        self.follow(&commands, &result).map_err(Error::Refused)?;
        self.move_bodies(&mut result, dt);
        Ok(result)
    }

    /// Plays a tick just as it is given, and answers its probes. Nothing here moves.
    pub(crate) async fn send(&mut self, tick: Tick) -> Result<TickResult, Error> {
        match &mut self.log {
            Some(log) => transcript::play(&mut self.session, tick, &self.level, log).await,
            None => self.session.tick_with(tick, |probe| self.level.answer(probe)).await,
        }
    }

    /// From now on, writes down what goes over the wire.
    pub(crate) fn keep_log(&mut self) {
        self.log = Some(Log::default());
    }

    /// What has been written down since the last call.
    pub(crate) fn take_log(&mut self) -> Log {
        self.log.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Ends the session.
    pub async fn close(self) -> Result<(), Error> {
        self.session.close().await.map(drop)
    }

    /// Runs a tick's shape commands here, and lets the shapes and their riders move. With engine
    /// traces those commands are taken out of the tick, and their results are returned by index.
    fn move_shapes(&mut self, tick: &mut Tick, dt: f64) -> Vec<(usize, Option<Outcome>)> {
        let mut own_results = Vec::new();
        for (index, command) in std::mem::take(&mut tick.commands).into_iter().enumerate() {
            match self.change_level(&command) {
                Some(changed) if self.traces == Traces::Engine => {
                    own_results.push((index, changed.err().map(Outcome::Refusal)));
                }
                _ => tick.commands.push(command),
            }
        }
        self.level.advance(dt);
        for character in self.characters.values_mut() {
            character.ride(self.level.world(), self.coordinates, character.settings(&self.tuning));
        }
        own_results
    }

    /// With engine traces, starts a tick with the commands that bring the level's nodes up to date.
    /// Returns how many they are.
    fn tell_of_nodes(&mut self, tick: &mut Tick) -> Result<usize, Refusal> {
        if self.traces != Traces::Engine {
            return Ok(0);
        }
        let commands = self.level.node_commands(&mut self.told_nodes)?;
        let count = commands.len();
        tick.commands.splice(..0, commands);
        Ok(count)
    }

    /// Carries out a command, if it is one that changes the level.
    fn change_level(&mut self, command: &Command) -> Option<Result<(), Refusal>> {
        Some(match command.kind.as_ref()? {
            Kind::AddShape(shape) => self.level.add(shape),
            Kind::MoveShape(shift) => self.level.shift(shift),
            Kind::RemoveShape(shape) => self.level.remove(&shape.id),
            _ => return None,
        })
    }

    /// Keeps up with who is there, and with the settings of their bodies.
    fn follow(&mut self, commands: &[Command], result: &TickResult) -> Result<(), Refusal> {
        for tuning in &result.retunes {
            // A change of the service's file may name what only that file had defined.
            let is_from_file = defilade_session::is_from_file(tuning);
            self.retune(tuning).or_else(|refusal| is_from_file.then_some(()).ok_or(refusal))?;
        }
        for (command, outcome) in carried_out(commands, result) {
            match (&command.kind, outcome) {
                (Some(Kind::Spawn(spawn)), Some(&Outcome::Handle(handle))) => {
                    self.adopt(spawn, handle);
                }
                (Some(Kind::Despawn(gone)), _) => {
                    self.characters.retain(|_, character| character.id != gone.actor);
                }
                (Some(Kind::SetProfile(change)), _) => {
                    let mut characters = self.characters.values_mut();
                    if let Some(character) = characters.find(|other| other.id == change.actor) {
                        character.profile.clone_from(&change.profile);
                    }
                }
                (Some(Kind::SetTuning(tuning)), _) => self.retune(tuning)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Takes on an actor, if the engine is to move it.
    fn adopt(&mut self, spawn: &Spawn, handle: u32) -> Option<&mut Character> {
        let own = spawn.movement() != MovementMode::Hosted;
        own.then(|| self.characters.entry(handle).or_insert(Character::new(spawn)))
    }

    fn retune(&mut self, tuning: &v1::Tuning) -> Result<(), Refusal> {
        let applied =
            defilade_document::parse(&tuning.text).and_then(|root| self.tuning.apply(&root));
        self.level.retune(&self.tuning);
        applied.map_err(|error| Refusal::new(RefusalCode::Invalid, "tuning", "", error.to_string()))
    }

    fn move_bodies(&mut self, result: &mut TickResult, dt: f64) {
        for output in &mut result.actors {
            if let Some(character) = self.characters.get_mut(&output.handle) {
                let settings = character.settings(&self.tuning);
                character.obey(output, self.level.world(), self.coordinates, settings, dt);
            }
        }
    }
}

/// The commands that were not refused, with what came of each.
fn carried_out<'a>(
    commands: &'a [Command],
    result: &'a TickResult,
) -> impl Iterator<Item = (&'a Command, Option<&'a Outcome>)> {
    let outcomes = result.results.iter().map(|result| result.outcome.as_ref());
    commands
        .iter()
        .zip(outcomes)
        .filter(|(_, outcome)| !matches!(outcome, Some(Outcome::Refusal(_))))
}
