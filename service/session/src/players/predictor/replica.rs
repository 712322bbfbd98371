//! The stages of a tick for one actor, among others that it cannot move. They follow `tick.rs`.

use std::sync::Arc;

use defilade_gameplay::actor::{Actor, ActorTick, Context};
use defilade_gameplay::ai::Nodes;
use defilade_gameplay::body::{Body, Capsule};
use defilade_gameplay::presence::{ActorId, Crowd, Presence};
use defilade_gameplay::probe::{Cast, Hit, Pending, Probes};
use defilade_gameplay::space::DVec3;
use defilade_gameplay::state::GamePhase;
use defilade_gameplay::time::TimeSpan;
use defilade_gameplay::tuning::Tuning;
use defilade_gameplay::weapon::{Arsenal, History, Line, Round, WeaponEvent};
use defilade_proto::v1::{self, ActorOutput, Controls, Event, PlayerClaim, Refusal, SeenActor};
use defilade_world::{World, reach_m};

use super::others::Others;
use crate::clock::Clock;
use crate::environment::Limits;
use crate::globals::Globals;
use crate::labels::Labels;
use crate::level::HostedLevel;
use crate::multiplayer::Terms;
use crate::outbox::Outbox;
use crate::players::controls::{Intent, Surroundings, input_of};
use crate::players::correction::{Correction, digest};
use crate::players::inbox::{MAX_CLAIMS, MAX_PELLETS};
use crate::roster::Member;
use crate::wire::{self, Space, invalid};

const ANY: usize = 1 << 30;

/// The service has applied its own limits, which may be higher than the usual ones.
pub(super) const NO_LIMITS: Limits = Limits {
    max_actors: ANY,
    max_shapes: ANY,
    max_navmesh_tiles: ANY,
    max_nodes: ANY,
    max_id_bytes: ANY,
    max_force_depth: ANY,
    max_flags: ANY,
};

/// A claim that is dated at the very start of a step is judged by the step before, in which its weapon
/// may not have been in hand yet.
const INTO_STEP_S: f64 = 1e-5;

const ANSWERED: &str = "a world answers every probe at once";

/// What has come of a step.
pub(super) struct Played {
    pub(super) member: Member,
    pub(super) events: Vec<Event>,
    /// They have no `seen_time` yet.
    pub(super) claims: Vec<PlayerClaim>,
    pub(super) digest: u32,
}

/// All that a step is played in. Its level and its clock are at the end of the coming step, so that
/// step can be tried any number of times.
pub(super) struct Replica {
    pub(super) terms: Terms,
    pub(super) space: Space,
    globals: Globals,
    labels: Labels,
    world: World,
    step: u32,
}

impl Replica {
    pub(super) fn new(tuning: Tuning, terms: Terms, space: Space) -> Self {
        let globals = Globals::new(Arc::new(tuning), Arc::default(), NO_LIMITS);
        Self { terms, space, globals, labels: Labels::default(), world: World::default(), step: 0 }
    }

    pub(super) fn retune(&mut self, tuning: Tuning) {
        self.globals.set_tuning(Arc::new(tuning));
    }

    pub(super) fn arsenal(&self) -> &Arsenal {
        self.globals.tuning().weapons()
    }

    /// Takes what a correction says of the session, and returns its actor.
    pub(super) fn take(&mut self, correction: Correction) -> Result<Member, Refusal> {
        let Correction { member, phase, mut tags, later_tags, labels } = correction;
        let damaged = |error: &dyn ToString| invalid("correction", "", error.to_string());
        tags.restore_later(&later_tags).map_err(|error| damaged(&error))?;
        labels.validate(self.arsenal()).map_err(|fault| damaged(&fault))?;
        (self.globals.tags, self.globals.phase, self.labels) = (tags, phase, labels);
        member.validate(&self.globals, true).map_err(|fault| damaged(&fault))?;
        Ok(member)
    }

    /// Goes back to just after a step, at which the service had this `level` and this time.
    pub(super) fn rewind(&mut self, level: &HostedLevel, step: u32, time_s: f64) {
        (self.world, self.step) = (level.world().clone(), step);
        self.globals.clock = Clock::after(step.into(), time_s);
        self.advance();
    }

    /// Goes on to the next step.
    pub(super) fn advance(&mut self) {
        self.step += 1;
        self.globals.clock.finish_tick();
        self.globals.clock.advance(self.terms.step_s());
        self.world.advance(self.terms.step_s());
    }

    /// The earliest `seen_time` that a claim of the coming step may have.
    pub(super) fn oldest_seen_s(&self, member: &Member) -> f64 {
        let cx = self.globals.context();
        cx.now_s - member.actor.profile(&cx).combat.max_claim_age_s
    }

    /// The controls for the coming step, with what the player sees along its aim.
    pub(super) fn intent(&self, before: &Member, controls: Controls, others: &Others) -> Intent {
        let intent = Intent { controls, seen_target: None };
        if !controls.buttons.is_some_and(|down| down.aim) {
            return intent;
        }
        let (mut member, cx) = (before.clone(), self.globals.context());
        self.take_intent(&mut member, intent, &mut Outbox::new(0, self.space));
        let (me, dt) = (member.actor.presence(), self.terms.step_s());
        let tick = ActorTick { me: &me, everyone: &crowd(&me, &others.seen), dt, cx: &cx };
        let seen_m = member.actor.first_target_m(tick).unwrap_or(0.0);
        Intent { controls, seen_target: Some(self.space.length(seen_m)) }
    }

    /// Plays the coming step for an actor, and changes nothing.
    pub(super) fn play(&self, before: &Member, intent: Intent, others: &Others) -> Played {
        let (mut member, cx, dt) = (before.clone(), self.globals.context(), self.terms.step_s());
        let mut outbox = Outbox::new(0, self.space);
        self.take_intent(&mut member, intent, &mut outbox);
        let actor = &mut member.actor;
        if let (GamePhase::Paused, Some(arms)) = (cx.phase, &mut actor.arms) {
            arms.pause(TimeSpan { start_s: cx.now_s - dt, end_s: cx.now_s });
        }
        actor.body = self.world.carry(&actor.body, &actor.profile(&cx).body);
        actor.detect_respawn();
        self.move_body(actor, &others.guess(&actor.presence(), cx.now_s - dt), &cx, &mut outbox);
        let claims = self.shoot(actor, before.actor.body.position, &others.seen, &cx, &mut outbox);
        actor.input.interact.presses = 0;
        actor.notice.take_if(|notice| notice.is_over(cx.now_s));
        actor.leave_cover_if_forbidden(&cx, &mut outbox.cover_events(actor.id));
        actor.update_state(dt, &cx, &mut outbox.state_events(actor.id, &cx));
        member.sequence_done = member.sequence;
        Played { digest: digest(&member.actor, &cx), member, events: outbox.result.events, claims }
    }

    /// Inputs and commands see the time at the start of the step.
    fn take_intent(&self, member: &mut Member, intent: Intent, outbox: &mut Outbox) {
        let cx = self.globals.context_at(self.globals.clock.finished_s());
        let (terms, space) = (self.terms, self.space);
        let at = Surroundings { world: Some(&self.world), cx: &cx, terms, space };
        // The service refuses the same input and the same weapon, so there is nothing to mend.
        member.take_input(&input_of(intent, self.step, &member.actor, at), space).ok();
        if let Some(weapon) = wire::numbered_weapon(intent.controls.equip, self.arsenal()) {
            member.equip(Some(weapon), &cx, &self.labels, outbox).ok();
        }
    }

    fn move_body(&self, actor: &mut Actor, others: &[Presence], cx: &Context, outbox: &mut Outbox) {
        let (dt, me) = (self.terms.step_s(), actor.presence());
        let tick = ActorTick { me: &me, everyone: &crowd(&me, others), dt, cx };
        actor
            .steer(tick, &mut Casts(&self.world), &mut outbox.cover_events(me.id))
            .expect(ANSWERED);
        let (body, drive) = (actor.body, actor.cover.output().drive);
        let is_moving = drive.velocity != DVec3::ZERO || body.velocity != DVec3::ZERO;
        let near = tick.everyone.around(body.position, reach_m(&body, &drive, dt));
        let mut blockers: Vec<_> =
            near.filter(|it| is_moving && me.alive && me.is_enemy_of(it)).collect();
        blockers.sort_unstable_by_key(|it| it.id);
        let enemies: Vec<_> = blockers.into_iter().map(|it| it.body).collect();
        actor.body =
            self.world.move_capsule_among(&enemies, &body, &drive, &actor.profile(cx).body, dt);
    }

    /// The claims of an actor that began the step at `feet`.
    fn shoot(
        &self,
        actor: &mut Actor,
        feet: DVec3,
        others: &[Presence],
        cx: &Context,
        outbox: &mut Outbox,
    ) -> Vec<PlayerClaim> {
        let (me, mut rounds) = (actor.presence(), Vec::new());
        let tick =
            ActorTick { me: &me, everyone: &crowd(&me, others), dt: self.terms.step_s(), cx };
        let mut emit = outbox.weapon_events(me.id, self.arsenal(), &self.labels);
        let mut note = |event| {
            if let WeaponEvent::Fired(round) = event {
                rounds.push(round);
            }
            emit(event);
        };
        actor.shoot(tick, &History::default(), &mut Casts(&self.world), &mut note).expect(ANSWERED);
        let (claims, mut pellets) =
            (rounds.iter().map(|round| self.claim(round, actor, feet, tick)), 0);
        let fits = |claim: &PlayerClaim| {
            pellets += claim.pellets.len();
            pellets <= MAX_PELLETS
        };
        claims.take(MAX_CLAIMS).take_while(fits).collect()
    }

    fn claim(&self, round: &Round, actor: &Actor, feet: DVec3, tick: ActorTick) -> PlayerClaim {
        let pellets = actor.pellets_of(round, tick, &mut Casts(&self.world)).expect(ANSWERED);
        let Line { origin, direction } = round.line;
        let distance_m =
            actor.aimed_distance_m(round, &pellets, tick, &mut Casts(&self.world)).expect(ANSWERED);
        let pellets = pellets.into_iter().map(|pellet| v1::PlayerPellet {
            direction: self.space.direction(pellet.direction),
            target: pellet.target.map_or(0, |target| target.0),
        });
        PlayerClaim {
            shot_id: round.shot_id,
            weapon: wire::weapon_number(round.mode.weapon),
            trigger: wire::trigger(round.mode.trigger),
            fired_time: round.time_s + INTO_STEP_S,
            seen_time: 0.0,
            origin: self.space.point(origin),
            pellets: pellets.collect(),
            feet: self.space.point(feet),
            aimed_at: self.space.point(origin + direction * distance_m),
        }
    }

    pub(super) fn output(&self, member: &Member) -> ActorOutput {
        member.output(&Nodes::default(), &self.globals.context(), self.space)
    }

    /// Another actor as the rules see it.
    pub(super) fn presence_of(&self, actor: &SeenActor) -> Option<Presence> {
        let (length_m, cover) = (|length| self.space.0.length_in(length), actor.cover.as_ref()?);
        let (radius_m, height_m) = (length_m(actor.radius), length_m(actor.height));
        let capsule =
            Capsule { radius_m, standing_height_m: height_m, crouched_height_m: height_m };
        let body = Body {
            velocity: self.space.point_in("", actor.velocity.unwrap_or_default()).ok()?,
            ..Body::standing(self.space.point_in("", actor.position?).ok()?, capsule)
        };
        Some(Presence {
            id: ActorId(actor.handle),
            team: (!actor.team.is_empty()).then(|| actor.team.as_str().into()),
            body,
            heading: body.facing,
            before_move: false,
            hit_boxes: None,
            lower_m: length_m(cover.lower),
            in_cover: cover.phase() == v1::CoverPhase::Cover,
            alive: !actor.dead,
            downed: actor.downed,
            has_health: !actor.dead && !actor.downed,
            teleports: 0,
            has_jumped: false,
            respawns: 0,
        })
    }

    /// The shapes of `level` that have a velocity, as they are `ago_s` before the coming step ends.
    pub(super) fn moving_shapes(&self, level: &HostedLevel, ago_s: f64) -> Vec<v1::Shape> {
        if self.world.still_revision().is_some() {
            return Vec::new();
        }
        let moving = self.world.shapes().filter(|(_, shape)| shape.velocity != DVec3::ZERO);
        let described = moving.filter_map(|(object, shape)| {
            let mut then = shape.clone();
            then.pose.position -= shape.velocity * ago_s;
            level.describe_shape(object, &then)
        });
        described.collect()
    }
}

/// All actors, in the order of their handles.
fn crowd(me: &Presence, others: &[Presence]) -> Crowd {
    let (before, after) = others.split_at(others.partition_point(|other| other.id < me.id));
    let mut crowd = Crowd::default();
    crowd.refill(before.iter().chain([me]).chain(after).cloned());
    crowd
}

/// A world's casts. It has no paths, and no revision, since a rewind uses the same ones again.
struct Casts<'a>(&'a World);

impl Probes for Casts<'_> {
    fn cast(&mut self, cast: Cast) -> Result<Option<Hit>, Pending> {
        Ok(self.0.cast(cast))
    }

    fn may_wait(&self) -> bool {
        false
    }
}
