//! What an engine does for a session: it keeps a level, and moves bodies as the outputs say.

use std::collections::BTreeMap;

use defilade_gameplay::body::{Body, Drive};
use defilade_gameplay::tuning::Tuning;
use defilade_proto::v1::command::Kind;
use defilade_proto::v1::command_result::Outcome;
use defilade_proto::v1::input::Who;
use defilade_proto::v1::{
    self, ActorOutput, Command, CommandResult, Input, MovementMode, Open, Opened, Refusal, Spawn,
    Tick, TickResult,
};
use defilade_session::{Environment, HostedLevel, LevelNodes, MAX_DT_S, coordinates_in};
use defilade_world::Coordinates;

use super::{refusal, vector, wire};

pub(super) struct Engine {
    pub(super) level: HostedLevel,
    coordinates: Coordinates,
    told_nodes: LevelNodes,
    tuning: Tuning,
    /// The actors that it moves, by their handles.
    characters: BTreeMap<u32, Character>,
}

struct Character {
    id: String,
    profile: String,
    /// What the next tick is told.
    body: Option<v1::Body>,
}

impl Engine {
    pub(super) fn new(
        open: &Open,
        opened: &Opened,
        environment: &Environment,
    ) -> Result<Self, Refusal> {
        let coordinates = coordinates_in(open.coordinates()).unwrap_or(Coordinates::Unreal);
        let (level, meshes) = (open.level.clone().unwrap_or_default(), environment.meshes.clone());
        let level = HostedLevel::new(&level, coordinates, meshes, &environment.limits)?;
        let level = level.with_bakery(environment.bakery.clone());
        let (told_nodes, tuning, characters) = Default::default();
        let mut engine = Self { level, coordinates, told_nodes, tuning, characters };
        open.tuning.iter().for_each(|change| engine.retune(change));
        for (spawn, output) in open.actors.iter().zip(&opened.actors) {
            engine.adopt(spawn, output.handle);
        }
        Ok(engine)
    }

    /// Adds its bodies after the tick's own inputs, except where one of those has a body.
    pub(super) fn report_bodies(&self, tick: &mut Tick) {
        for (&handle, Character { id, body, .. }) in &self.characters {
            let who = Some(Who::Handle(handle));
            let is_reported = tick.inputs.iter().any(|input| {
                input.body.is_some()
                    && (input.who == who || input.who == Some(Who::Actor(id.clone())))
            });
            if !is_reported {
                tick.inputs.push(Input { who, body: *body, ..Input::default() });
            }
        }
    }

    /// Runs the tick's shape commands here, and lets the shapes and their riders move. If it
    /// `keeps_level` to itself, it takes those commands out, and returns their places and results.
    pub(super) fn move_shapes(
        &mut self,
        tick: &mut Tick,
        keeps_level: bool,
    ) -> Vec<(usize, CommandResult)> {
        let mut results = Vec::new();
        for (index, command) in std::mem::take(&mut tick.commands).into_iter().enumerate() {
            match self.change_level(&command).map(Result::err) {
                Some(refusal) if keeps_level => {
                    results.push((index, CommandResult { outcome: refusal.map(Outcome::Refusal) }));
                }
                _ => tick.commands.push(command),
            }
        }
        self.level.advance(tick.dt.min(MAX_DT_S));
        for Character { profile, body, .. } in self.characters.values_mut() {
            let Some(reported) = body else { continue };
            let settings = &self.tuning.profile(self.tuning.profile_id(profile).unwrap()).body;
            let position = self.coordinates.point_in(vector(reported.position));
            let standing = Body::standing(position, settings.capsule());
            let body =
                Body { grounded: reported.grounded, crouched: reported.crouched, ..standing };
            let carried = self.level.world().carry(&body, settings).position;
            if carried != position {
                reported.position = wire(self.coordinates.point_out(carried));
            }
        }
        results
    }

    /// Starts a tick with the commands that bring the level's nodes up to date, and counts them.
    pub(super) fn tell_of_nodes(&mut self, tick: &mut Tick) -> usize {
        let commands = self.level.node_commands(&mut self.told_nodes).unwrap();
        let count = commands.len();
        tick.commands.splice(..0, commands);
        count
    }

    fn change_level(&mut self, command: &Command) -> Option<Result<(), Refusal>> {
        Some(match command.kind.as_ref()? {
            Kind::AddShape(shape) => self.level.add(shape),
            Kind::MoveShape(shift) => self.level.shift(shift),
            Kind::RemoveShape(shape) => self.level.remove(&shape.id),
            _ => return None,
        })
    }

    /// Keeps up with who is there, and with the settings of their bodies.
    pub(super) fn follow(&mut self, commands: &[Command], done: &TickResult) {
        done.retunes.iter().for_each(|change| self.retune(change));
        for (command, result) in carried_out(commands, done) {
            match (&command.kind, &result.outcome) {
                (Some(Kind::Spawn(spawn)), Some(Outcome::Handle(handle))) => {
                    self.adopt(spawn, *handle);
                }
                (Some(Kind::Despawn(gone)), _) => {
                    self.characters.retain(|_, character| character.id != gone.actor);
                }
                (Some(Kind::SetProfile(change)), _) => {
                    let named = self.characters.values_mut().find(|one| one.id == change.actor);
                    named.into_iter().for_each(|one| one.profile.clone_from(&change.profile));
                }
                (Some(Kind::SetTuning(change)), _) => self.retune(change),
                _ => {}
            }
        }
    }

    fn adopt(&mut self, spawn: &Spawn, handle: u32) {
        if spawn.movement() != MovementMode::Hosted {
            let (id, profile) = (spawn.id.clone(), spawn.profile.clone());
            self.characters.insert(handle, Character { id, profile, body: None });
        }
    }

    fn retune(&mut self, change: &v1::Tuning) {
        self.tuning.apply(&defilade_document::parse(&change.text).unwrap()).unwrap();
        self.level.retune(&self.tuning);
    }

    /// Makes the moves that the outputs ask for, and writes the moved bodies over the outputs'.
    pub(super) fn move_bodies(&mut self, result: &mut TickResult, dt: f64) {
        for output in &mut result.actors {
            let Some(character) = self.characters.get(&output.handle) else { continue };
            if dt > 0.0 {
                self.move_body(output, &character.profile, dt.min(MAX_DT_S));
            }
            let ActorOutput { position, velocity, facing, grounded, crouched, .. } = *output;
            let unmoved = v1::Body { before_move: true, ..Default::default() };
            let body = v1::Body { position, velocity, facing, grounded, crouched, ..unmoved };
            self.characters.entry(output.handle).and_modify(|moved| moved.body = Some(body));
        }
    }

    fn move_body(&self, output: &mut ActorOutput, profile: &str, dt: f64) {
        let settings = &self.tuning.profile(self.tuning.profile_id(profile).unwrap()).body;
        let (space, cover) = (self.coordinates, output.cover.as_ref().unwrap());
        let body = Body {
            position: space.point_in(vector(output.position)),
            velocity: space.point_in(vector(output.velocity)),
            facing: space.direction_in(vector(output.facing)),
            grounded: output.grounded,
            crouched: output.crouched,
            capsule: settings.capsule(),
        };
        let facing = cover.animation.as_ref().and_then(|animation| animation.smoothed_facing);
        let drive = Drive {
            velocity: space.point_in(vector(cover.desired_velocity)),
            facing: facing.map_or(body.facing, |_| space.direction_in(vector(facing))),
            crouch: cover.crouch,
            jump: cover.jump,
            guided: cover.guided,
        };
        let moved = self.level.world().move_capsule(&body, &drive, settings, dt);
        output.position = wire(space.point_out(moved.position));
        output.velocity = wire(space.point_out(moved.velocity));
        output.facing = wire(space.direction_out(moved.facing));
        (output.grounded, output.crouched) = (moved.grounded, moved.crouched);
    }
}

fn carried_out<'a>(
    commands: &'a [Command],
    done: &'a TickResult,
) -> impl Iterator<Item = (&'a Command, &'a CommandResult)> {
    commands.iter().zip(&done.results).filter(|(_, result)| refusal(result).is_none())
}
