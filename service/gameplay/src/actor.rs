//! One actor, and the stages of its tick.
//!
//! This is the only place where the systems meet. Each is told what the state manager permits, and
//! none reads another's private state.

mod ai;
mod context;
mod predicted;
mod reach;
mod saved;
mod weapons;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::context::Context;
pub use self::reach::Reach;
pub use self::saved::SavedActor;
use crate::ai::{Bot, Shot};
use crate::body::{Body, Capsule};
use crate::cover::{Allowed, Cover, CoverEvent, CoverMode, CoverPhase, Reason, Situation};
use crate::hitbox::HitBox;
use crate::input::{Camera, Input};
use crate::presence::{ActorId, Crowd, Presence, Targets};
use crate::probe::{Pending, Probes};
use crate::random::ActorRng;
use crate::saved::{InvalidState, ensure, ensure_at_most};
use crate::setting::ProfileId;
use crate::space::{DVec3, flat, heading};
use crate::state::{
    Abilities, Action, Activity, Armed, Events, FreeLook, GamePhase, HealthOwner, Spawn, State,
    StateManager,
};
use crate::tuning::Profile;
use crate::weapon::{Arms, Attack, Notice};

/// A character in a session.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Actor {
    /// Who it is.
    pub id: ActorId,
    /// An actor without a team is the enemy of all.
    pub team: Option<Arc<str>>,
    profile: ProfileId,
    /// Its capsule: position, velocity and posture.
    pub body: Body,
    /// The capsule size that the engine has reported, which overrides the tuning's.
    pub own_capsule: Option<Capsule>,
    /// Where shots leave, relative to the feet, if the engine says so.
    pub muzzle_offset: Option<DVec3>,
    /// What shots hit in place of its capsule, relative to the feet, if the engine says so.
    pub hit_boxes: Option<Arc<[HitBox]>>,
    /// Whether the engine reports the body as it is at the start of a tick, and moves it
    /// afterwards.
    pub before_move: bool,
    /// How many times it has teleported or respawned. A change tells the hit history not to
    /// interpolate across the gap.
    #[serde(rename = "jumps")]
    teleports: u32,
    /// It has used no weapon since it last did so.
    #[serde(default)]
    has_jumped: bool,
    /// How many times it has respawned. A shot at an earlier life hurts no later one.
    #[serde(default)]
    respawns: u32,
    /// Whether it was dead at the last call of `detect_respawn`.
    was_dead: bool,
    /// Whether the engine has teleported it since cover last ran.
    pub teleported: bool,
    /// Its controls in this tick.
    pub input: Input,
    /// The bot that sets its input. It is `None` for a player.
    pub bot: Option<Box<Bot>>,
    /// Its cover.
    pub cover: Cover,
    /// Whether the service simulates its cover, or its client reports it.
    pub cover_mode: CoverMode,
    /// Whether to look for cover under its crosshair, so that the engine can mark it.
    pub shows_target: bool,
    /// Its state, and what it may do.
    pub state: StateManager,
    /// Its weapons. It is `None` if the engine handles them itself.
    pub arms: Option<Arms>,
    /// The notification that it is shown.
    #[serde(default)]
    pub notice: Option<Notice>,
    /// Its latest round from a gun, which bots can hear.
    #[serde(default)]
    last_shot: Option<Shot>,
    /// Time that its weapons have yet to make up for, because earlier ticks ran out of probe rounds
    /// before they could fire.
    #[serde(rename = "arms_owed_s")]
    deferred_weapon_s: f64,
    /// Its random numbers.
    #[serde(rename = "dice")]
    pub rng: ActorRng,
}

/// What a new actor starts with.
#[derive(Clone, Copy, Debug)]
pub struct ActorSpawn {
    /// Its random numbers, which also carry its id.
    pub rng: ActorRng,
    /// Where its feet are.
    pub position: DVec3,
    /// The unit vector that it looks along.
    pub look: DVec3,
    /// Which settings it uses.
    pub profile: ProfileId,
    /// Who keeps its health.
    pub health: HealthOwner,
}

/// What every stage of an actor's tick is given.
#[derive(Clone, Copy)]
pub struct ActorTick<'a> {
    /// The actor as the others see it at the start of the stage.
    pub me: &'a Presence,
    /// All actors, this one included.
    pub everyone: &'a Crowd,
    /// The tick's length, in seconds.
    pub dt: f64,
    /// What all actors of the session share.
    pub cx: &'a Context<'a>,
}

impl Actor {
    /// A player at rest, with simulated cover and with its weapons left to the engine.
    pub fn new(spawn: ActorSpawn, cx: &Context) -> Self {
        let ActorSpawn { rng, position, look, profile, health } = spawn;
        let standing = Body::standing(position, cx.tuning.profile(profile).body.capsule());
        let body = Body { facing: heading(look).unwrap_or(standing.facing), ..standing };
        Self {
            id: rng.actor,
            team: None,
            profile,
            body,
            own_capsule: None,
            muzzle_offset: None,
            hit_boxes: None,
            before_move: false,
            teleports: 0,
            has_jumped: false,
            respawns: 0,
            was_dead: false,
            teleported: false,
            input: Input::looking(look),
            bot: None,
            cover: Cover::new(body.facing),
            cover_mode: CoverMode::Simulated,
            shows_target: false,
            state: StateManager::new(Spawn { profile, health, armed: Armed::Engine }, cx),
            arms: None,
            notice: None,
            last_shot: None,
            deferred_weapon_s: 0.0,
            rng,
        }
    }

    /// Moves what a snapshot of format 1 keeps in other places. It leaves any other actor as it is.
    pub fn migrate(&mut self) {
        self.state.migrate();
        self.notice =
            self.notice.or(self.arms.as_mut().and_then(|it| it.notice_of_format_1.take()));
    }

    /// Checks an actor that was read from a snapshot.
    pub fn validate(&self, cx: &Context) -> Result<(), InvalidState> {
        cx.profiles.validate_profile(self.profile)?;
        self.body.capsule.validate("body.capsule")?;
        self.own_capsule.map_or(Ok(()), |capsule| capsule.validate("own_capsule"))?;
        let boxes = self.hit_boxes.as_deref().unwrap_or_default();
        ensure_at_most(boxes.len(), HitBox::MOST, "hit_boxes")?;
        let is_in_range = (0.0..=weapons::MOST_DEFERRED_S).contains(&self.deferred_weapon_s);
        ensure(is_in_range, "arms_owed_s", "it is out of range")?;
        self.cover.validate().map_err(|fault| fault.within("cover"))?;
        self.state.validate(cx).map_err(|fault| fault.within("state"))?;
        cx.tuning.weapons().validate_ids("notice", self.notice.and_then(|notice| notice.weapon))?;
        let Some(arms) = &self.arms else { return Ok(()) };
        arms.validate(cx.tuning.weapons()).map_err(|fault| fault.within("arms"))
    }

    /// Which settings it has.
    pub fn profile_id(&self) -> ProfileId {
        self.profile
    }

    /// Its settings.
    pub fn profile<'a>(&self, cx: &Context<'a>) -> &'a Profile {
        cx.tuning.profile(self.profile)
    }

    /// Switches to a profile. Also call it after a retune has changed the present one.
    pub fn retune(&mut self, profile: ProfileId, cx: &Context) {
        self.profile = profile;
        self.state.set_profile(profile);
        self.body.capsule = self.own_capsule.unwrap_or(self.profile(cx).body.capsule());
        if let Some(arms) = &mut self.arms {
            arms.inventory.fit_to(cx.tuning.weapons());
        }
    }

    /// The actor as the others see it.
    pub fn presence(&self) -> Presence {
        Presence {
            id: self.id,
            team: self.team.clone(),
            body: self.body,
            heading: self.heading(),
            before_move: self.before_move,
            hit_boxes: self.hit_boxes.clone(),
            lower_m: self.cover.output().lower_m,
            in_cover: self.cover.output().phase == CoverPhase::Cover,
            alive: self.state.is_alive(),
            downed: self.state.downed().is_some(),
            has_health: self.state.health() > 0.0,
            teleports: self.teleports,
            has_jumped: self.has_jumped && self.arms.is_some(),
            respawns: self.respawns,
        }
    }

    /// The direction in which it is paying attention. In cover the body is turned to suit the wall,
    /// so the camera's heading is used in its place.
    fn heading(&self) -> DVec3 {
        match self.cover.output().phase {
            CoverPhase::Normal => self.body.facing,
            _ => self.input.heading(&self.body),
        }
    }

    /// The ray under its crosshair.
    pub fn camera(&self, cx: &Context) -> Camera {
        self.input.camera(&self.body, &self.profile(cx).body)
    }

    /// Puts it somewhere else, at rest and out of cover.
    pub fn teleport(&mut self, position: DVec3, emit: &mut dyn FnMut(CoverEvent)) {
        (self.body.position, self.body.velocity) = (position, DVec3::ZERO);
        self.body.launch_velocity = DVec3::ZERO;
        self.cover.end(Reason::Teleported, emit);
        self.count_teleport();
    }

    /// Starts a new life. The state manager and the weapons have to be renewed too.
    pub fn respawn(&mut self, position: DVec3, look: DVec3, emit: &mut dyn FnMut(CoverEvent)) {
        self.teleport(position, emit);
        self.respawns = self.respawns.wrapping_add(1);
        self.body.facing = heading(look).unwrap_or(self.body.facing);
        (self.body.crouched, self.input) = (false, Input::looking(look));
        (self.cover, self.was_dead, self.deferred_weapon_s) =
            (Cover::new(self.body.facing), false, 0.0);
    }

    /// Records that the actor did not travel to where it is now, so that no shot is checked against
    /// a position from before.
    pub fn count_teleport(&mut self) {
        self.teleports = self.teleports.wrapping_add(1);
        // Its earlier shots must not tell bots where it is now.
        (self.has_jumped, self.last_shot) = (true, None);
        if let Some(bot) = &mut self.bot {
            bot.reset();
        }
    }

    /// Counts a respawn as a teleport. Call it after anything that can kill or revive the actor.
    pub fn detect_respawn(&mut self) {
        let is_dead = !self.state.is_alive();
        if std::mem::replace(&mut self.was_dead, is_dead) && !is_dead {
            self.respawns = self.respawns.wrapping_add(1);
            self.cover.forget_reason();
            self.count_teleport();
        }
    }

    /// Runs cover, which decides how the body is to move in this tick.
    pub fn steer(
        &mut self,
        tick: ActorTick,
        probes: &mut dyn Probes,
        emit: &mut dyn FnMut(CoverEvent),
    ) -> Result<(), Pending> {
        let (body, input, cx) = (self.body, self.input, tick.cx);
        let now = self.cover_situation(&body, &input, tick);
        let state = &mut self.state;
        self.cover.tick(self.cover_mode, &now, probes, &mut |event| {
            match event {
                CoverEvent::Entered { .. } => state.action_done(Action::HIDE, cx),
                CoverEvent::VaultReady { .. } => state.action_done(Action::VAULT, cx),
                _ => {}
            }
            emit(event);
        })?;
        if self.cover.output().drive.jump {
            self.state.action_done(Action::JUMP, cx);
        }
        (self.teleported, self.input.cover.presses, self.input.jump.presses) = (false, 0, 0);
        self.input.seen_target_m = None;
        Ok(())
    }

    /// Asks for the probes that [`Self::steer`] will need if the input stays as it is.
    pub fn ask_ahead_for_cover(&self, tick: ActorTick, probes: &mut dyn Probes) {
        let now = self.cover_situation(&self.body, &self.input, tick);
        let _asked = self.cover.clone().tick(self.cover_mode, &now, probes, &mut |_| {});
    }

    /// Has its paths found again, if navigation has changed along a straight part of one.
    pub fn doubt_paths(&mut self, has_changed: &dyn Fn(DVec3, DVec3) -> bool) {
        let feet = self.body.position;
        let is_affected = |corners: &mut dyn Iterator<Item = DVec3>| {
            let mut last = feet;
            corners
                .map(|to| (std::mem::replace(&mut last, to), to))
                .any(|it| has_changed(it.0, it.1))
        };
        if is_affected(&mut self.cover.run_path()) {
            self.cover.doubt_run_path();
        }
        if let Some(bot) = self.bot.as_mut().filter(|bot| is_affected(&mut bot.path())) {
            bot.doubt_path();
        }
    }

    /// Ends cover if the actor's state forbids it, as after a death. Call it after the tick's
    /// damage.
    pub fn leave_cover_if_forbidden(&mut self, cx: &Context, emit: &mut dyn FnMut(CoverEvent)) {
        if self.cover.output().phase != CoverPhase::Normal && self.state.ends_cover(cx) {
            self.cover.end(Reason::not_permitted(self.state.state_barring_cover(cx)), emit);
        }
    }

    /// The last stage of a tick: updates the state and the vitals from what the actor did.
    pub fn update_state(&mut self, dt: f64, cx: &Context, events: Events) {
        let (cover, arms) = (self.cover.output(), self.arms.as_ref());
        let attack = arms.and_then(|arms| arms.attack(cx.now_s, cx.tuning.weapons()));
        let attack = attack.filter(|_| cx.phase != GamePhase::Paused);
        let activity = Activity {
            speed_m_s: flat(self.body.velocity).length(),
            sprinting: cover.sprint,
            crouched: self.body.crouched,
            airborne: !self.body.grounded,
            aiming: self.input.aim && self.state.permits(Action::AIM, cx),
            firing: attack == Some(Attack::Fire),
            aiming_throw: arms.is_some_and(Arms::is_aiming_throw),
            throwing: attack == Some(Attack::Throw),
            striking: attack == Some(Attack::Melee),
            reloading: arms.is_some_and(Arms::is_reloading),
            vaulting: self.cover.is_vaulting(),
            sliding: cover.phase == CoverPhase::Sliding,
            in_cover: cover.phase == CoverPhase::Cover,
            sticky_cover: cover.kind.is_sticky(),
            low_cover: cover.height.is_some_and(|height| height.low),
            cover_aiming: cover.aim_pose.is_some(),
            armed: self.armed(),
        };
        self.state.tick(dt, activity, cx, events);
        if self.arms.is_none() && self.state.current() == State::FIRING_FIREARM {
            self.last_shot = Some(Shot { time_s: cx.now_s, line: None });
        }
        self.detect_respawn();
    }

    fn cover_situation<'a>(
        &self,
        body: &'a Body,
        input: &'a Input,
        tick: ActorTick<'a>,
    ) -> Situation<'a> {
        let ActorTick { dt, cx, .. } = tick;
        let profile = self.profile(cx);
        Situation {
            dt,
            body,
            has_footing: body.grounded,
            teleported: self.teleported,
            input,
            camera: self.camera(cx),
            targets: self.targets(tick),
            allowed: self.allowed(cx),
            shows_target: self.shows_target,
            throws: self.throws(),
            takes_soft_cover: self.bot.is_none(),
            settings: &profile.cover,
            body_settings: &profile.body,
            tolerances: profile.cover.tolerances(body.capsule, &profile.body),
        }
    }

    fn targets<'a>(&self, ActorTick { me, everyone, cx, .. }: ActorTick<'a>) -> Targets<'a> {
        Targets { me, everyone, friendly_fire: self.profile(cx).combat.friendly_fire }
    }

    fn allowed(&self, cx: &Context) -> Allowed {
        let Abilities { permitted, movement, may_take_cover, may_vault, may_crouch } =
            self.state.abilities(cx);
        let stay = !self.state.ends_cover(cx);
        let is_free = may_take_cover && stay && may_vault;
        let barring_state = if is_free { None } else { self.state.state_barring_cover(cx) };
        Allowed {
            refusal: Reason::not_permitted(barring_state),
            enter: may_take_cover,
            stay,
            walk: movement.walk,
            sprint: movement.sprint,
            crouch: may_crouch,
            must_crouch: movement.must_crouch,
            jump: movement.jump,
            vault: may_vault,
            aim: permitted.contains(Action::AIM),
            turn: movement.free_look == FreeLook::Free && self.state.is_alive(),
            fire: permitted.contains(Action::FIRE),
            speed_multiplier: movement.speed_multiplier,
        }
    }
}
