//! Applying the inputs of a tick. An input with any bad field is refused as a whole.

use std::collections::BTreeSet;

use std::sync::Arc;

use defilade_gameplay::body::{Body, Capsule};
use defilade_gameplay::cover::{CoverMode, Report};
use defilade_gameplay::hitbox::{HitBox, Zone};
use defilade_gameplay::input::{Input, View};
use defilade_gameplay::presence::ActorId;
use defilade_gameplay::space::{DVec3, flat, heading};
use defilade_proto::v1::command::Kind;
use defilade_proto::v1::{self, Refusal, RefusalCode, input};

use crate::outbox::Outbox;
use crate::roster::{Member, MovementMode, Roster};
use crate::wire::{FURTHEST_M, Space, choice, invalid, side_in, unexpected, unknown};

/// No part of a body is larger, or further from its feet.
const LARGEST_M: f64 = 10.0;

impl Roster {
    /// Takes the inputs that can be taken before the tick's commands. Returns the indices of the
    /// others, whose actor does not exist yet or is taken over by one of those commands.
    pub(crate) fn take_early_inputs(&mut self, tick: &v1::Tick, outbox: &mut Outbox) -> Vec<usize> {
        let taken_over = self.taken_over_by(&tick.commands);
        let mut late = Vec::new();
        for (index, input) in tick.inputs.iter().enumerate() {
            match self.recipient(input) {
                Some(member) if !taken_over.contains(&member) => {
                    self.take_input_at(index, input, outbox)
                }
                _ => late.push(index),
            }
        }
        late
    }

    /// Takes the inputs that had to wait for the tick's commands.
    pub(crate) fn take_late_inputs(
        &mut self,
        late: &[usize],
        tick: &v1::Tick,
        outbox: &mut Outbox,
    ) {
        for &index in late {
            let mut input = tick.inputs[index].clone();
            let recipient = self.recipient(&input);
            let carried_out = tick.commands.iter().zip(&outbox.result.results);
            for (command, _) in carried_out.filter(|(_, result)| result.outcome.is_none()) {
                // The engine reported the body before it knew of the respawn, which is the later news.
                if let (Some(Kind::Respawn(respawn)), Some(body)) = (&command.kind, &mut input.body)
                    && self.index_of_id(&respawn.actor) == recipient
                {
                    body.position = body.position.filter(|_| respawn.position.is_none());
                    body.facing = body.facing.filter(|_| respawn.look.is_none());
                    (body.velocity, body.crouched) = (None, false);
                }
            }
            self.take_input_at(index, &input, outbox);
        }
    }

    /// Takes one input of a tick, or adds its refusal to the reply.
    fn take_input_at(&mut self, index: usize, input: &v1::Input, outbox: &mut Outbox) {
        if let Err(refusal) = self.take_input(input, outbox.space) {
            outbox.result.refusals.push(refusal.within(format_args!("inputs[{index}]")));
        }
    }

    /// The index of the actor that an input is for, if that actor exists now.
    fn recipient(&self, input: &v1::Input) -> Option<usize> {
        match input.who.as_ref()? {
            input::Who::Actor(id) => self.index_of_id(id),
            input::Who::Handle(handle) => self.index_of(ActorId(*handle)),
        }
    }

    /// The indices of the actors whose controls these commands reset: by handing one to a player or
    /// a bot, by loading or respawning it, or by giving its id to a new actor.
    fn taken_over_by(&self, commands: &[v1::Command]) -> BTreeSet<usize> {
        let (mut despawned, mut taken_over) = (BTreeSet::new(), BTreeSet::new());
        for kind in commands.iter().filter_map(|command| command.kind.as_ref()) {
            match kind {
                Kind::Despawn(despawn) => despawned.extend([despawn.actor.as_str()]),
                Kind::Spawn(spawn) if despawned.contains(spawn.id.as_str()) => {
                    taken_over.extend(self.index_of_id(&spawn.id))
                }
                Kind::SetControl(control) => taken_over.extend(self.index_of_id(&control.actor)),
                Kind::Respawn(respawn) => taken_over.extend(self.index_of_id(&respawn.actor)),
                Kind::LoadActor(load) => taken_over.extend(self.index_of_id(&load.actor)),
                _ => {}
            }
        }
        taken_over
    }

    fn take_input(&mut self, input: &v1::Input, space: Space) -> Result<(), Refusal> {
        let index = match &input.who {
            None => return Err(invalid("actor", "", "an input names an actor or a handle")),
            Some(input::Who::Actor(id)) => self.find("actor", id)?,
            Some(input::Who::Handle(handle)) => self
                .index_of(ActorId(*handle))
                .ok_or_else(|| unknown("handle", handle, "no actor has this handle"))?,
        };
        self.members_mut()[index].take_input(input, space)
    }
}

/// A body as an engine reported it.
struct Reported {
    body: Body,
    own_capsule: Option<Capsule>,
    muzzle_offset: Option<DVec3>,
    teleported: bool,
    before_move: bool,
}

impl Member {
    pub(crate) fn take_input(&mut self, input: &v1::Input, space: Space) -> Result<(), Refusal> {
        let controls = controls(self.actor.input, input, space)?;
        let reported = input.body.as_ref().map(|body| self.reported(body, space));
        let reported = reported.transpose().map_err(|refusal| refusal.within("body"))?;
        let cover_mode = self.cover_mode(input)?;
        let hit_boxes = input.hit_boxes.as_ref().map(|all| hit_boxes(&all.boxes, space));
        let hit_boxes = hit_boxes.transpose().map_err(|refusal| refusal.within("hit_boxes"))?;

        let actor = &mut self.actor;
        if actor.bot.is_none() {
            actor.input = controls;
        }
        if let Some(Reported { body, own_capsule, muzzle_offset, teleported, before_move }) =
            reported
        {
            (actor.body, actor.own_capsule, actor.muzzle_offset) =
                (body, own_capsule, muzzle_offset);
            actor.before_move = before_move;
            if teleported {
                actor.teleported = true;
                actor.count_teleport();
            }
        }
        if let Some(boxes) = hit_boxes {
            actor.hit_boxes = Some(boxes).filter(|boxes| !boxes.is_empty());
        }
        actor.cover_mode = cover_mode;
        if input.sequence != 0 {
            self.sequence = input.sequence;
        }
        Ok(())
    }

    fn reported(&self, body: &v1::Body, space: Space) -> Result<Reported, Refusal> {
        if self.movement == MovementMode::Hosted {
            return Err(unexpected("", "the service moves this actor, so it takes no body"));
        }
        let last = &self.actor.body;
        let position = space.optional_point_in("position", body.position)?.unwrap_or(last.position);
        let facing = body.facing.map(|facing| space.direction_in("facing", facing)).transpose()?;
        let capsule = body.capsule.map(|capsule| self::capsule(capsule, space)).transpose()?;
        Ok(Reported {
            body: Body {
                position,
                velocity: space
                    .optional_point_in("velocity", body.velocity)?
                    .unwrap_or(last.velocity),
                launch_velocity: DVec3::ZERO,
                facing: facing.and_then(heading).unwrap_or(last.facing),
                grounded: body.grounded,
                crouched: body.crouched,
                capsule: capsule.unwrap_or(last.capsule),
            },
            own_capsule: capsule.or(self.actor.own_capsule),
            muzzle_offset: space.optional_point_in("muzzle", body.muzzle)?.map(|at| at - position),
            teleported: body.teleported,
            before_move: body.before_move,
        })
    }

    fn cover_mode(&self, input: &v1::Input) -> Result<CoverMode, Refusal> {
        let Some(input::Report::ReportedCover(compact)) = input.report else {
            return Ok(self.actor.cover_mode);
        };
        if !matches!(self.actor.cover_mode, CoverMode::Reported(_)) {
            return Err(unexpected("reported_cover", "this actor's cover is not reported"));
        }
        let report = Report::unpack(compact).map(CoverMode::Reported);
        report.ok_or_else(|| invalid("reported_cover", compact, "no cover state has this number"))
    }
}

fn capsule(capsule: v1::Capsule, space: Space) -> Result<Capsule, Refusal> {
    let size_m = |field: &str, size: f64| match space.size_in(field, size)? {
        size_m @ 0.01..=LARGEST_M => Ok(size_m),
        _ => {
            let (least, most) = (space.length(0.01), space.length(LARGEST_M));
            Err(invalid(field, size, format!("it must be from {least} to {most}")))
        }
    };
    Ok(Capsule {
        radius_m: size_m("capsule.radius", capsule.radius)?,
        standing_height_m: size_m("capsule.standing_height", capsule.standing_height)?,
        crouched_height_m: size_m("capsule.crouched_height", capsule.crouched_height)?,
    })
}

fn hit_boxes(boxes: &[v1::HitBox], space: Space) -> Result<Arc<[HitBox]>, Refusal> {
    if boxes.len() > HitBox::MOST {
        let rule = format!("an actor has at most {}", HitBox::MOST);
        return Err(Refusal::new(RefusalCode::Limit, "boxes", boxes.len(), rule));
    }
    let boxes = boxes.iter().enumerate().map(|(index, one)| {
        hit_box(one, space).map_err(|refusal| refusal.within(format_args!("boxes[{index}]")))
    });
    boxes.collect()
}

fn hit_box(given: &v1::HitBox, space: Space) -> Result<HitBox, Refusal> {
    let start = space.required_point_in("start", given.start)?;
    let end = space.optional_point_in("end", given.end)?.unwrap_or(start);
    let radius_m = space.size_in("radius", given.radius)?;
    for (field, size_m) in [("start", start.length()), ("end", end.length()), ("radius", radius_m)]
    {
        if size_m > LARGEST_M {
            let rule = format!("it must be within {} of the feet", space.length(LARGEST_M));
            return Err(invalid(field, space.length(size_m), rule));
        }
    }
    let zone = match choice("zone", given.zone)? {
        v1::HitZone::Head => Zone::Head,
        v1::HitZone::Unspecified | v1::HitZone::Body => Zone::Body,
        v1::HitZone::Legs => Zone::Legs,
    };
    Ok(HitBox { start, end, radius_m, zone })
}

pub(crate) fn seen_target_in(distance: f64, space: Space) -> Result<f64, Refusal> {
    space.distance_in("seen_target_distance", distance, FURTHEST_M)
}

/// `last`, with what `input` changes.
fn controls(last: Input, input: &v1::Input, space: Space) -> Result<Input, Refusal> {
    let mut next = last;
    if let Some(movement) = input.r#move {
        next.movement = flat(space.vector_in("move", movement)?).clamp_length_max(1.0);
    }
    next.view = match input.view {
        None => last.view,
        Some(input::View::Look(look)) => View::Along(space.direction_in("look", look)?),
        Some(input::View::LookAt(point)) => View::At(space.point_in("look_at", point)?),
        Some(input::View::Cursor(point)) => View::Cursor(space.point_in("cursor", point)?),
    };
    next.camera = match input.viewpoint {
        None | Some(input::Viewpoint::CameraAtEyes(false)) => last.camera,
        Some(input::Viewpoint::CameraAtEyes(true)) => None,
        Some(input::Viewpoint::Camera(position)) => Some(space.point_in("camera", position)?),
    };
    next.shoulder = side_in("shoulder", input.shoulder)?.unwrap_or(last.shoulder);
    if let Some(input::Perspective::FirstPerson(first_person)) = input.perspective {
        next.first_person = first_person;
    }
    if let Some(input::SeenTarget::SeenTargetDistance(distance)) = input.seen_target {
        next.seen_target_m = Some(seen_target_in(distance, space)?);
    }
    if let Some(buttons) = input.buttons {
        (next.crouch, next.sprint, next.aim) = (buttons.crouch, buttons.sprint, buttons.aim);
    }
    let (down, presses) = (input.buttons, input.presses.unwrap_or_default());
    next.cover.update(down.map_or(last.cover.held, |down| down.cover), presses.cover);
    next.jump.update(down.map_or(last.jump.held, |down| down.jump), presses.jump);
    next.fire.update(down.map_or(last.fire.held, |down| down.fire), presses.fire);
    next.alt_fire.update(down.map_or(last.alt_fire.held, |down| down.alt_fire), presses.alt_fire);
    next.reload.update(down.map_or(last.reload.held, |down| down.reload), presses.reload);
    next.interact.update(down.map_or(last.interact.held, |down| down.interact), presses.interact);
    next.throw.update(down.map_or(last.throw.held, |down| down.throw), presses.throw);
    next.melee.update(down.map_or(last.melee.held, |down| down.melee), presses.melee);
    Ok(next)
}
