//! An actor's part in a session: joining it, and each frame's input and output.

use std::mem::take;
use std::rc::Rc;

use defilade_gameplay::body::BodySettings;
use defilade_gameplay::tuning::Tuning;
use defilade_proto::reflect;
use defilade_sdk::Names;
use defilade_sdk::v1::command::Kind;
use defilade_sdk::v1::input::{View, Who};
use defilade_sdk::v1::{self, ActorOutput};
use godot::prelude::*;
use prost_reflect::Value;

use super::body::{Body, Mover};
use super::{Control, DefiladeActor};
use crate::animation::{Animator, Pose};
use crate::commands::Request;
use crate::controls::{self, Controls};
use crate::convert::{self, flat, vector, wire};
use crate::scene::alive;

pub(super) struct Part {
    /// As the session knows it: later changes of the team, the profile and the bot are in it.
    pub(super) spawn: v1::Spawn,
    body: Body,
    controls: Option<Controls>,
    animator: Option<Animator>,
    /// The latest of the inputs that pose a figure.
    look: Option<View>,
    buttons: v1::Buttons,
}

impl DefiladeActor {
    /// The id that it would like, and whether it has to be that one.
    pub(crate) fn wanted_id(&self) -> (String, bool) {
        let parent = self.base().get_parent().map(|it| it.get_name().to_string());
        match self.custom_id.is_empty() {
            true => (parent.unwrap_or_default(), false),
            false => (self.custom_id.to_string(), true),
        }
    }

    /// The properties that a spawn is made of, to tell when one has changed.
    pub(crate) fn wishes(&self) -> String {
        let Self { custom_id, team, profile, weapons, spawn_options, .. } = self;
        format!("{custom_id} {team} {profile} {weapons} {spawn_options}")
    }

    /// The spawn for it, and its body's id in the physics server. Whatever is wrong goes to the log.
    pub(crate) fn join(&mut self, id: &str) -> Option<(v1::Spawn, Rid)> {
        self.problems().iter().for_each(|problem| self.source().error(problem));
        let mut body = Body::find(self.base().get_parent()).ok()?;
        body.start(self.mover());
        let is_player = self.control == Control::Player;
        let plain = v1::Spawn {
            position: wire(body.feet()),
            look: wire(self.facing(&body)),
            team: self.team.to_string(),
            profile: self.profile.to_string(),
            weapons: Some(v1::Loadout { names: self.weapon_names() }),
            ai: (self.control == Control::Bot).then(v1::Ai::default),
            cover_target: is_player,
            cosmetics: is_player,
            ..v1::Spawn::default()
        };
        let spawn = convert::merge("Spawn", &plain, &self.spawn_options).ok()?;
        let (spawn, rid) = (v1::Spawn { id: id.to_owned(), ..spawn }, body.node.get_rid());
        let (controls, animator, look, buttons) = Default::default();
        self.part = Some(Part { spawn: spawn.clone(), body, controls, animator, look, buttons });
        (self.team, self.profile) = (GString::from(&spawn.team), GString::from(&spawn.profile));
        self.show_control(spawn.ai.is_some());
        Some((spawn, rid))
    }

    pub(crate) fn leave(&mut self) {
        self.part.take().into_iter().for_each(|part| part.body.release());
    }

    /// Whether it still has the body that it joined with.
    pub(crate) fn is_intact(&self) -> bool {
        let parent = self.base().get_parent();
        let is_own =
            |body: &Body| parent.is_some_and(|it| it.instance_id() == body.node.instance_id());
        self.part.as_ref().is_some_and(|part| part.body.is_intact() && is_own(&part.body))
    }

    /// What the editor can tell is wrong with it under a session's tuning.
    pub(crate) fn problems_under(&self, tuning: &Tuning) -> Vec<String> {
        let names = self.weapon_names();
        let weapons = names.iter().filter_map(|it| tuning.weapons().find(it).err());
        let mut problems: Vec<_> = weapons.map(|error| error.to_string()).collect();
        problems
            .extend(tuning.profile_id(&self.profile.to_string()).err().map(|it| it.to_string()));
        problems.extend(self.size_problem(tuning));
        problems
    }

    /// Paths are made for the tuning's body, so a bot that is wider gets stuck on them.
    pub(crate) fn size_problem(&self, tuning: &Tuning) -> Option<String> {
        let body =
            Body::find(self.base().get_parent()).ok().filter(|_| self.control == Control::Bot)?;
        let (radius, height) = body.size();
        let BodySettings { radius_m, standing_height_m, .. } = *self.settings(tuning);
        (f64::from(radius) > radius_m + 0.01 || f64::from(height) > standing_height_m + 0.01).then(|| {
            format!(
                "its capsule is larger than the tuning's body, which its paths are made for. Give the \
                 capsule a radius of {radius_m} m and a height of {standing_height_m} m, or change the tuning"
            )
        })
    }

    /// The commands for the properties that have changed, and then those of its scripts.
    pub(crate) fn take_requests(&mut self) -> Vec<Request> {
        let Some(Part { spawn, .. }) = &self.part else { return Vec::new() };
        let (actor, mut changes) = (|| spawn.id.clone(), Vec::new());
        if self.team != spawn.team.as_str() {
            changes
                .push(Kind::SetTeam(v1::SetTeam { actor: actor(), team: self.team.to_string() }));
        }
        if self.profile != spawn.profile.as_str() {
            let profile = self.profile.to_string();
            changes.push(Kind::SetProfile(v1::SetProfile { actor: actor(), profile }));
        }
        if (self.control == Control::Bot) != spawn.ai.is_some() {
            let ai = (self.control == Control::Bot).then(v1::Ai::default);
            changes.push(Kind::SetControl(v1::SetControl { actor: actor(), ai }));
        }
        let mut requests: Vec<_> =
            changes.into_iter().map(|it| Request::new(it, self.source())).collect();
        let own = take(&mut self.requests).into_iter();
        requests.extend(own.map(|it| Request { command: addressed(it.command, &spawn.id), ..it }));
        requests
    }

    /// Does the engine's share of a command that is about to be sent, and says whether the session has
    /// a share too. The body is moved now, or the ticks before the result would report the old place.
    pub(crate) fn anticipate(&mut self, command: &Kind) -> bool {
        let (mover, figure) = (self.mover(), alive(&self.figure).cloned());
        let Some(Part { spawn, body, buttons, .. }) = &mut self.part else { return true };
        body.measure();
        let finite =
            |wire: Option<v1::Vec3>| wire.map(|_| vector(wire)).filter(|it| it.is_finite());
        match command {
            Kind::Teleport(it) => {
                finite(it.position).into_iter().for_each(|to| body.teleport(to, mover))
            }
            Kind::Respawn(it) => {
                body.teleport(finite(it.position).unwrap_or(body.feet()), mover);
                turn(
                    figure.unwrap_or(body.node.clone().upcast()),
                    finite(it.look).unwrap_or_default(),
                );
                *buttons = v1::Buttons::default();
            }
            Kind::Push(it) => {
                return finite(it.velocity).map(|velocity| body.push(velocity)).is_none();
            }
            Kind::SetTeam(it) => {
                (spawn.team, self.team) = (it.team.clone(), GString::from(&it.team));
            }
            Kind::SetProfile(it) => {
                (spawn.profile, self.profile) = (it.profile.clone(), GString::from(&it.profile));
            }
            Kind::SetControl(it) => {
                spawn.ai.clone_from(&it.ai);
                self.show_control(it.ai.is_some());
            }
            _ => {}
        }
        true
    }

    /// Adds this frame's inputs: the body with the player's controls, and what scripts have given.
    pub(crate) fn add_inputs(&mut self, who: &Who, tuning: &Tuning, tick: &mut v1::Tick) {
        let Some(mut part) = self.part.take() else { return };
        let mut own = match self.control {
            Control::Player => {
                let known = part.controls.take().filter(|it| it.chosen == self.actions);
                let controls =
                    part.controls.insert(known.unwrap_or_else(|| Controls::new(&self.actions)));
                controls.read(controls::camera(&self.camera, &self.base()))
            }
            // What the player held is let go when something else takes over.
            _ if part.controls.take().is_some() => {
                let buttons = Some(v1::Buttons::default());
                v1::Input { r#move: wire(Vector3::ZERO), buttons, ..v1::Input::default() }
            }
            _ => v1::Input::default(),
        };
        let facing = self.facing(&part.body);
        own.body =
            Some(part.body.report(facing, self.mover(), self.settings(tuning), tick.dt as f32));
        for input in [own].into_iter().chain(take(&mut self.given)) {
            (part.look, part.buttons) =
                (input.view.or(part.look), input.buttons.unwrap_or(part.buttons));
            tick.inputs.push(v1::Input { who: Some(who.clone()), ..input });
        }
        self.part = Some(part);
    }

    /// Takes a tick's output, and moves and poses the character by it.
    pub(crate) fn obey(
        &mut self,
        output: ActorOutput,
        names: &Rc<Names>,
        tuning: &Tuning,
        dt: f32,
    ) {
        (self.output, self.names) = (output, names.clone());
        self.dictionaries.clear();
        let Some(mut part) = self.part.take() else { return };
        if let Some(cover) = self.output.cover.as_ref().filter(|_| dt > 0.0) {
            if self.moves_body {
                part.body.set_dead(self.output.state.as_ref().is_some_and(|it| it.dead));
                part.body.obey(cover, self.settings(tuning), dt);
                let eased = cover.animation.as_ref().and_then(|it| it.smoothed_facing);
                turn(self.turned(&part.body), vector(eased.or(cover.facing)));
            }
            self.animate(&mut part, cover, dt);
        }
        self.part = Some(part);
    }

    /// Plays the one-shot animation of an event, if the tree has one.
    pub(crate) fn play_one_shot(&mut self, event: &str) {
        let animator = self.part.as_mut().and_then(|part| part.animator.as_mut());
        animator.filter(|it| it.tree.is_instance_valid()).into_iter().for_each(|it| it.fire(event));
    }

    fn animate(&self, part: &mut Part, cover: &v1::CoverOutput, dt: f32) {
        let Some(tree) = alive(&self.animation_tree) else { return };
        let known =
            part.animator.take().filter(|it| it.tree.is_instance_valid() && it.tree == *tree);
        let animator = part.animator.insert(known.unwrap_or_else(|| Animator::new(tree.clone())));
        let chest = || part.body.feet() + Vector3::UP * (0.8 * part.body.size().1);
        let (look, aims) = match (&self.output.ai, part.look) {
            (Some(ai), _) => (vector(ai.look), ai.aiming || ai.firing),
            (None, look) => {
                let look = match look {
                    Some(View::Look(way)) => vector(Some(way)),
                    Some(View::LookAt(at) | View::Cursor(at)) => vector(Some(at)) - chest(),
                    None => Vector3::ZERO,
                };
                (look, part.buttons.aim || part.buttons.fire || part.buttons.alt_fire)
            }
        };
        let axes = self.turned(&part.body).get_global_basis().orthonormalized();
        let velocity = axes.transposed() * part.body.node.get_velocity();
        let share = 1.0 - (-dt / self.blend_time.max(0.0)).exp();
        animator.pose(&Pose { output: &self.output, cover, velocity, look, aims }, share);
    }

    /// Makes the property say what the session has been told.
    fn show_control(&mut self, is_bot: bool) {
        self.control = match self.control {
            _ if is_bot => Control::Bot,
            Control::Bot => Control::Script,
            control => control,
        };
    }

    pub(super) fn stands_on_something(&self) -> bool {
        self.part
            .as_ref()
            .is_some_and(|it| it.body.is_intact() && it.body.is_grounded(self.mover()))
    }

    fn mover(&self) -> Mover {
        if self.moves_body { Mover::Actor } else { Mover::Game }
    }

    fn turned(&self, body: &Body) -> Gd<Node3D> {
        let figure = alive(&self.figure).filter(|it| it.is_inside_tree());
        figure.cloned().unwrap_or_else(|| body.node.clone().upcast())
    }

    fn facing(&self, body: &Body) -> Vector3 {
        flat(-self.turned(body).get_global_basis().col_c())
            .try_normalized()
            .unwrap_or(Vector3::FORWARD)
    }

    /// A profile that only a sidecar's own tuning file has is unknown here.
    fn settings<'a>(&self, tuning: &'a Tuning) -> &'a BodySettings {
        &tuning.profile(tuning.profile_id(&self.profile.to_string()).unwrap_or_default()).body
    }

    fn weapon_names(&self) -> Vec<String> {
        self.weapons.as_slice().iter().map(GString::to_string).collect()
    }
}

/// Points a node's -Z axis along a heading.
fn turn(mut node: Gd<Node3D>, facing: Vector3) {
    let Some(facing) = flat(facing).try_normalized() else { return };
    let present = flat(-node.get_global_basis().col_c());
    let angle = present.signed_angle_to(facing, Vector3::UP);
    // Turning a body moves it in the physics server, which is not free.
    if angle.abs() > 1e-5 {
        node.global_rotate(Vector3::UP, angle);
    }
}

/// The command with this id as its `actor`.
fn addressed(command: Kind, id: &str) -> Kind {
    let mut whole = reflect::reflected("Command", &v1::Command { kind: Some(command.clone()) });
    for (_, fields) in whole.fields_mut() {
        if let Value::Message(fields) = fields {
            fields.try_set_field_by_name("actor", Value::String(id.to_owned())).ok();
        }
    }
    reflect::typed::<v1::Command>(&whole).kind.unwrap_or(command)
}
