//! A session that is open, and its work in each physics frame.

use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use defilade_gameplay::tuning::{OwnKeys, Tuning};
use defilade_sdk::v1::command::Kind;
use defilade_sdk::v1::command_result::Outcome;
use defilade_sdk::v1::{self, ActorOutput, CommandResult, Tick};
use defilade_sdk::{Error, Frame, Names};
use godot::classes::PhysicsDirectSpaceState3D;
use godot::prelude::*;

use super::drawing::{self, Drawing};
use super::events;
use super::link::{Link, Opened, index_in};
use super::roster::Roster;
use crate::commands::Request;
use crate::convert;
use crate::navigation::Navigation;
use crate::news::News;
use crate::probes::{Layers, Queries};
use crate::problems::Source;
use crate::tuning::Valid;

/// The service refuses a shorter one, which `Engine.time_scale` gives as it eases toward 0.
const SHORTEST_TICK_S: f64 = 1e-6;

/// What a session has gathered from the scene by the time that it opens.
pub(super) struct Scene {
    pub(super) roster: Roster,
    pub(super) navigation: Option<Navigation>,
    /// The resource's tuning, as the session was last told it.
    pub(super) resource: Rc<Valid>,
}

/// The session's node and its properties in one frame.
pub(super) struct Context {
    pub(super) node: Gd<Node>,
    pub(super) space: Gd<PhysicsDirectSpaceState3D>,
    pub(super) layers: Layers,
    pub(super) wait: Duration,
    pub(super) debug_draw: u32,
}

pub(super) struct Game {
    pub(super) link: Link,
    pub(super) scene: Scene,
    source: Source,
    is_hosted: bool,
    /// The tuning with all its later changes, from which bodies take their acceleration and the like.
    tuning: Tuning,
    names: Rc<Names>,
    queries: Queries,
    drawing: Drawing,
    /// The commands that have been sent and not answered, in order.
    awaited: VecDeque<Request>,
    /// The handle of the actor of each input of the last tick.
    input_senders: Vec<u32>,
}

impl Game {
    pub(super) fn new(opened: Opened, mut scene: Scene, source: Source) -> Self {
        let Opened { link, open, nodes, refused_actors, level_errors } = opened;
        refused_actors.iter().for_each(|(id, refusal)| scene.roster.reject(id, refusal));
        level_errors.iter().for_each(|(who, cause)| who.as_ref().unwrap_or(&source).error(cause));
        link.session().opened().warnings.iter().for_each(|warning| source.warning(warning));
        for member in &mut scene.roster.members {
            member.handle = link.session().actor(&member.id).map_or(0, |output| output.handle);
        }
        let is_hosted = open.traces() == v1::Traces::Hosted;
        scene.navigation = scene.navigation.zip(open.level).map(|(mut navigation, level)| {
            navigation.opened_with(level.shapes.into_iter().map(|shape| shape.id));
            navigation
        });
        let mut queries = Queries::new();
        queries.ignore(&scene.roster.bodies());
        let (tuning, names) =
            (scene.resource.tuning.clone(), Rc::new(link.session().names().clone()));
        let (drawing, awaited, input_senders) = (Drawing::new(nodes), VecDeque::new(), Vec::new());
        Self {
            link,
            scene,
            source,
            is_hosted,
            tuning,
            names,
            queries,
            drawing,
            awaited,
            input_senders,
        }
    }

    /// The commands that make the session follow a tuning resource that has changed.
    pub(super) fn follow_resource(&mut self, resource: Rc<Valid>) -> Vec<Request> {
        let before = std::mem::replace(&mut self.scene.resource, resource.clone());
        if Rc::ptr_eq(&before, &resource) {
            return Vec::new();
        }
        self.scene.roster.forgive();
        let changes = before.tuning.changes_to_follow(&resource.tuning, &OwnKeys::default());
        let commands =
            changes.iter().map(|it| Kind::SetTuning(v1::Tuning { text: it.to_string() }));
        commands.map(|command| Request::new(command, self.source.clone())).collect()
    }

    /// Plays a tick. `first` are commands that even the spawns depend on.
    pub(super) fn play(
        &mut self,
        dt: f64,
        [first, own]: [Vec<Request>; 2],
        context: &mut Context,
        news: &mut News,
    ) -> Result<(), Error> {
        let dt = if dt < SHORTEST_TICK_S { 0.0 } else { dt };
        let return_probes = self.is_hosted && context.debug_draw & drawing::PROBES != 0;
        let mut tick = Tick { dt, return_probes, ..Tick::default() };
        self.scene.navigation.iter_mut().for_each(|it| it.follow_layers(context.layers.cover));
        let requests = [first, self.follow_scene(&context.node), own].into_iter().flatten();
        requests.for_each(|request| self.add_command(request, &mut tick, news));
        for index in 0..self.scene.roster.members.len() {
            let requests = self.scene.roster.members[index].actor.bind_mut().take_requests();
            requests.into_iter().for_each(|request| self.add_command(request, &mut tick, news));
        }
        // A tick that has to wait for an earlier one may be merged, which renumbers its inputs.
        let is_alone = self.link.is_up_to_date();
        self.input_senders.clear();
        for member in &mut self.scene.roster.members {
            let who = member.who();
            member.actor.bind_mut().add_inputs(&who, &self.tuning, &mut tick);
            self.input_senders.resize(if is_alone { tick.inputs.len() } else { 0 }, member.handle);
        }

        let mut space = self.queries.space(context.space.clone(), context.layers);
        let played = self.link.tick(tick, context.wait, |probe| {
            let answer = space.answer(probe);
            if context.debug_draw & drawing::PROBES != 0 {
                self.drawing.add_probe(probe, &answer);
            }
            answer
        });
        if let Err(Error::Refused(_)) = played {
            self.awaited.clear();
        }
        self.take(played?, dt, context, news);
        Ok(())
    }

    /// Does what must go on while the game is paused.
    pub(super) fn idle(&mut self, context: &mut Context, news: &mut News) -> Result<(), Error> {
        let mut space = self.queries.space(context.space.clone(), context.layers);
        if let Some(frame) = self.link.poll(|probe| space.answer(probe))? {
            self.take(frame, 0.0, context, news);
        }
        Ok(())
    }

    fn follow_scene(&mut self, node: &Gd<Node>) -> Vec<Request> {
        let Scene { roster, navigation, .. } = &mut self.scene;
        let mut requests = roster.follow_actors(node, &self.source);
        if !requests.is_empty() {
            self.queries.ignore(&roster.bodies());
        }
        requests.extend(roster.follow_cover_nodes(node, &self.source));
        requests.extend(
            navigation.iter_mut().flat_map(|it| it.take_requests(&self.link.client, &self.source)),
        );
        requests
    }

    fn add_command(&mut self, request: Request, tick: &mut Tick, news: &mut News) {
        let member = moved_by(&request.command).and_then(|id| self.scene.roster.with_id(id));
        if member.is_none_or(|it| it.actor.bind_mut().anticipate(&request.command)) {
            tick.commands.push(v1::Command { kind: Some(request.command.clone()) });
            self.awaited.push_back(request);
        } else if let Some(on_result) = request.on_result {
            news.result(on_result, VarDictionary::new());
        }
    }

    fn take(&mut self, frame: Frame, dt: f64, context: &mut Context, news: &mut News) {
        let (mut result, is_away) = (frame.result, self.link.is_away());
        if self.is_hosted {
            self.adapt_hosted(&mut result, context.debug_draw);
        }
        if !result.names.is_empty() {
            self.names = Rc::new(self.link.session().names().clone());
        }
        result.retunes.iter().for_each(|retune| self.retune(retune));
        for result in &result.results {
            let Some(request) = self.awaited.pop_front() else { break };
            self.settle(request, result, news);
        }
        result.refusals.iter().for_each(|refusal| self.log_refusal(refusal));
        self.drawing.add_actors(&result.actors, context.debug_draw);
        for mut output in result.actors {
            let Some(member) = self.scene.roster.with_handle(output.handle) else { continue };
            if is_away {
                halt_bot(&mut output);
            }
            member.actor.clone().bind_mut().obey(output, &self.names, &self.tuning, dt as f32);
            news.signal(&member.actor, "updated", None);
        }
        for event in &result.events {
            self.drawing.follow(event);
            self.log(event);
            events::announce(event, &context.node, &self.scene.roster, &self.names, news);
        }
        self.drawing.show(&mut context.node, context.debug_draw);
        news.signal(&context.node, "ticked", None);
    }

    /// Makes a result with hosted traces show what one with Godot's would: colliders, and probes.
    fn adapt_hosted(&mut self, result: &mut v1::TickResult, debug_draw: u32) {
        let walls = result.actors.iter_mut().filter_map(|it| Some(&mut it.cover.as_mut()?.object));
        let struck = result.events.iter_mut().filter_map(|event| match &mut event.kind {
            Some(v1::event::Kind::Impact(impact)) => Some(&mut impact.object),
            _ => None,
        });
        if let Some(copy) = &self.scene.navigation {
            walls.chain(struck).for_each(|object| copy.name_collider(object));
        }
        let drawn = result.probes.iter().filter(|_| debug_draw & drawing::PROBES != 0);
        for (probe, answer) in drawn.filter_map(|it| it.probe.as_ref().zip(it.answer.as_ref())) {
            self.drawing.add_probe(probe, answer);
        }
    }

    /// Takes what came of a command. A script that asked for the result handles a refusal itself.
    fn settle(&mut self, request: Request, result: &CommandResult, news: &mut News) {
        let roster = &mut self.scene.roster;
        match (&request.command, &result.outcome) {
            (Kind::Spawn(spawn), Some(Outcome::Refusal(refusal))) => {
                roster.reject(&spawn.id, refusal);
                self.queries.ignore(&roster.bodies());
            }
            (Kind::Spawn(spawn), Some(Outcome::Handle(handle))) => {
                roster.with_id(&spawn.id).into_iter().for_each(|member| member.handle = *handle);
            }
            (_, Some(Outcome::Refusal(refusal))) if request.on_result.is_none() => {
                request.source.error(without_index(refusal));
            }
            (Kind::SetTuning(change), None) => self.retune(change),
            _ => {}
        }
        if let Some(on_result) = request.on_result {
            news.result(on_result, convert::dictionary("CommandResult", result, &self.names));
        }
    }

    /// A sidecar's change may name what only its own file defines. Bodies then move as they did.
    fn retune(&mut self, change: &v1::Tuning) {
        defilade_document::parse(&change.text).and_then(|root| self.tuning.apply(&root)).ok();
    }

    fn log_refusal(&self, refusal: &v1::Refusal) {
        match index_in("inputs", refusal) {
            // Its spawn was refused, which the log says already.
            Some(_) if refusal.field.ends_with(".actor") => {}
            Some(index) => {
                let sender = self.input_senders.get(index).copied().unwrap_or_default();
                self.source_of(sender).error(without_index(refusal));
            }
            None => self.source.error(refusal),
        }
    }

    /// The actor with this handle, or else the session.
    fn source_of(&self, handle: u32) -> Source {
        let member = self.scene.roster.with_handle(handle);
        member.map_or_else(|| self.source.clone(), |member| Source::of(&member.actor))
    }

    fn log(&self, event: &v1::Event) {
        if let Some(v1::event::Kind::Log(v1::Log { warning: true, message })) = &event.kind {
            self.source_of(event.actor).warning(message);
        }
    }
}

/// A script knows nothing of the place that its command or input had in the tick.
fn without_index(refusal: &v1::Refusal) -> v1::Refusal {
    let field = refusal.field.split_once("].").map_or(&*refusal.field, |(_, rest)| rest);
    v1::Refusal { field: field.to_owned(), ..refusal.clone() }
}

/// The actor of a command in which the engine has a share.
fn moved_by(command: &Kind) -> Option<&str> {
    match command {
        Kind::Teleport(v1::Teleport { actor, .. })
        | Kind::Respawn(v1::Respawn { actor, .. })
        | Kind::Push(v1::Push { actor, .. })
        | Kind::SetTeam(v1::SetTeam { actor, .. })
        | Kind::SetProfile(v1::SetProfile { actor, .. })
        | Kind::SetControl(v1::SetControl { actor, .. }) => Some(actor),
        _ => None,
    }
}

/// Without its sidecar, a bot would keep walking in a straight line.
fn halt_bot(output: &mut ActorOutput) {
    if let Some(cover) = output.cover.as_mut().filter(|_| output.ai.is_some()) {
        (cover.desired_velocity, cover.move_input, cover.guided) = (None, None, false);
    }
}
