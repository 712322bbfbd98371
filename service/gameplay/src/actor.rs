//! One actor, and the stages of its tick. This is where the systems meet: each is handed what the
//! state manager permits, and none sees another's insides.

use std::sync::Arc;

use crate::ai::Bot;
use crate::body::{Body, Capsule};
use crate::cover::{Allowed, Cover, CoverEvent, CoverMode, CoverPhase, Reason, Situation};
use crate::input::{Camera, Input};
use crate::presence::{ActorId, Presence};
use crate::probe::{Pending, Probes};
use crate::space::{DVec3, flat, heading};
use crate::state::{
    Action, Activity, Armed, Context, Events, HealthOwner, Overlay, Spawn, StateManager,
};
use crate::tuning::{Profile, ProfileId};
use crate::weapon::{Inventory, NotCarried, Shooter, WeaponEvent, WeaponId};

/// A character in a session.
#[derive(Clone, Debug, PartialEq)]
pub struct Actor {
    /// Who it is.
    pub id: ActorId,
    /// An actor without a team is the enemy of all.
    pub team: Option<Arc<str>>,
    profile: ProfileId,
    /// Where it is.
    pub body: Body,
    /// Its size, where the engine overrides the tuning.
    pub own_capsule: Option<Capsule>,
    /// Where shots leave, relative to the feet, if the engine says so.
    pub muzzle_offset: Option<DVec3>,
    /// The engine put it where it is since its cover last ran.
    pub teleported: bool,
    /// What it wants.
    pub input: Input,
    /// What sets its input, unless a player does.
    pub bot: Option<Bot>,
    /// Its cover.
    pub cover: Cover,
    /// Who works that out.
    pub cover_mode: CoverMode,
    /// Keep track of the cover under its crosshair.
    pub shows_target: bool,
    /// Its state, and what it may do.
    pub state: StateManager,
    /// Its weapons, unless the engine keeps them to itself.
    pub inventory: Option<Inventory>,
    /// Its triggers fire shots.
    pub fires: bool,
}

impl Actor {
    /// A player at rest, who takes cover and whose weapons are the engine's.
    pub fn new(
        id: ActorId,
        (position, look): (DVec3, DVec3),
        (profile, health): (ProfileId, HealthOwner),
        cx: &Context,
    ) -> Self {
        let standing = Body::standing(position, cx.tuning.profile(profile).body.capsule());
        let body = Body { facing: heading(look).unwrap_or(standing.facing), ..standing };
        Self {
            id,
            team: None,
            profile,
            body,
            own_capsule: None,
            muzzle_offset: None,
            teleported: false,
            input: Input::looking(look),
            bot: None,
            cover: Cover::new(body.facing),
            cover_mode: CoverMode::Simulated,
            shows_target: false,
            state: StateManager::new(Spawn { profile, health, armed: Armed::Engine }, cx),
            inventory: None,
            fires: true,
        }
    }

    /// Which settings it has.
    pub fn profile_id(&self) -> ProfileId {
        self.profile
    }

    /// Its settings.
    pub fn profile<'a>(&self, cx: &Context<'a>) -> &'a Profile {
        cx.tuning.profile(self.profile)
    }

    /// Takes up a profile, or what has changed in its own.
    pub fn retune(&mut self, profile: ProfileId, cx: &Context) {
        self.profile = profile;
        self.state.set_profile(profile);
        self.body.capsule = self.own_capsule.unwrap_or(self.profile(cx).body.capsule());
        if let Some(inventory) = &mut self.inventory {
            inventory.fit_to(cx.tuning.weapons());
        }
    }

    /// The actor as the others see it.
    pub fn presence(&self) -> Presence {
        let alive = self.state.is_alive();
        Presence { id: self.id, team: self.team.clone(), body: self.body, alive }
    }

    /// The ray under its crosshair.
    pub fn camera(&self, cx: &Context) -> Camera {
        self.input.camera(&self.body, &self.profile(cx).body)
    }

    /// Puts it somewhere else, at rest and out of cover.
    pub fn teleport(&mut self, position: DVec3, emit: &mut dyn FnMut(CoverEvent)) {
        (self.body.position, self.body.velocity) = (position, DVec3::ZERO);
        self.cover.end(Reason::Teleported, emit);
    }

    /// Puts a carried weapon in hand, or none, and takes its overlay.
    pub fn equip(
        &mut self,
        weapon: Option<WeaponId>,
        cx: &Context,
        events: Events,
    ) -> Result<(), NotCarried> {
        self.inventory.as_mut().ok_or(NotCarried)?.equip(weapon)?;
        self.state.set_armed(self.armed());
        let name = weapon.map(|weapon| &cx.tuning.weapons().get(weapon).settings.overlay);
        let overlay = name.and_then(|name| cx.rules().overlays().find(name).ok());
        self.state.set_overlay(overlay.unwrap_or(Overlay::EMPTY), events);
        Ok(())
    }

    /// The first stage: a bot decides its input.
    pub fn think(
        &mut self,
        me: &Presence,
        everyone: &[Presence],
        cx: &Context,
        probes: &mut dyn Probes,
    ) -> Result<(), Pending> {
        let profile = self.profile(cx);
        let Some(bot) = &mut self.bot else { return Ok(()) };
        let eyes = self.body.eyes(&profile.body);
        bot.think((me, eyes), &mut self.input, &profile.ai, everyone, probes)
    }

    /// The second stage: cover decides how the body is to move.
    pub fn steer(
        &mut self,
        dt: f64,
        cx: &Context,
        probes: &mut dyn Probes,
        emit: &mut dyn FnMut(CoverEvent),
    ) -> Result<(), Pending> {
        let profile = self.profile(cx);
        let now = Situation {
            dt,
            body: &self.body,
            teleported: self.teleported,
            input: &self.input,
            camera: self.camera(cx),
            allowed: self.allowed(cx),
            shows_target: self.shows_target,
            settings: &profile.cover,
            body_settings: &profile.body,
        };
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
        Ok(())
    }

    /// Asks for the first probes of [`Self::shoot`], for a body that will not move before then.
    pub fn ask_ahead_for_shots(
        &self,
        me: &Presence,
        dt: f64,
        cx: &Context,
        probes: &mut dyn Probes,
    ) {
        if let Some(inventory) = self.inventory.as_ref().filter(|_| self.may_fire(cx)) {
            let input = &self.input;
            inventory.ask_ahead(&self.shooter(me, input, dt, cx), cx.tuning.weapons(), probes);
        }
    }

    /// The stage after the movement: its triggers fire.
    pub fn shoot(
        &mut self,
        (me, everyone): (&Presence, &[Presence]),
        dt: f64,
        cx: &Context,
        probes: &mut dyn Probes,
        emit: &mut dyn FnMut(WeaponEvent),
    ) -> Result<(), Pending> {
        if self.may_fire(cx) {
            let input = self.input;
            let shooter = self.shooter(me, &input, dt, cx);
            let state = &mut self.state;
            if let Some(inventory) = &mut self.inventory {
                inventory.fire(&shooter, cx.tuning.weapons(), everyone, probes, &mut |event| {
                    state.action_done(Action::FIRE, cx);
                    emit(event);
                })?;
            }
        }
        (self.input.fire.presses, self.input.alt_fire.presses) = (0, 0);
        Ok(())
    }

    /// After the tick's damage: cover does not outlast a state that ends it.
    pub fn fall_out_of_cover(&mut self, cx: &Context, emit: &mut dyn FnMut(CoverEvent)) {
        if self.cover.output().phase != CoverPhase::Normal && self.state.ends_cover(cx) {
            self.cover.end(Reason::NotPermitted, emit);
        }
    }

    /// The last stage: the state and the vitals follow what the actor did.
    pub fn settle(&mut self, dt: f64, cx: &Context, events: Events) {
        let cover = self.cover.output();
        let activity = Activity {
            speed_m_s: flat(self.body.velocity).length(),
            sprinting: cover.sprint,
            crouched: self.body.crouched,
            airborne: !self.body.grounded,
            aiming: self.input.aim && self.state.permits(Action::AIM, cx),
            firing: self.inventory.as_ref().is_some_and(|inventory| inventory.is_firing(cx.now_s)),
            reloading: false,
            vaulting: self.cover.is_vaulting(),
            sliding: cover.phase == CoverPhase::Sliding,
            in_cover: cover.phase == CoverPhase::Cover,
            sticky_cover: cover.sticky,
            low_cover: cover.height.is_some_and(|height| height.low),
            cover_aiming: cover.aim_pose.is_some(),
            armed: self.armed(),
        };
        self.state.tick(dt, activity, cx, events);
    }

    fn armed(&self) -> Armed {
        match self.inventory.as_ref().map(Inventory::in_hand) {
            None => Armed::Engine,
            Some(None) => Armed::Unarmed,
            Some(Some(_)) => Armed::Armed,
        }
    }

    fn allowed(&self, cx: &Context) -> Allowed {
        let (state, movement) = (&self.state, self.state.movement(cx));
        let enter = state.may_take_cover(cx);
        let on_the_way =
            matches!(self.cover.output().phase, CoverPhase::Running | CoverPhase::Sliding);
        Allowed {
            enter,
            stay: !state.ends_cover(cx) && (enter || !on_the_way),
            walk: movement.walk,
            sprint: movement.sprint,
            crouch: state.crouches(true, cx),
            must_crouch: movement.must_crouch,
            jump: movement.jump,
            vault: state.may_vault(cx),
            aim: state.permits(Action::AIM, cx),
            speed_multiplier: movement.speed_multiplier,
        }
    }

    fn may_fire(&self, cx: &Context) -> bool {
        let is_pulled = [self.input.fire, self.input.alt_fire]
            .iter()
            .any(|trigger| trigger.held || trigger.pressed());
        // A vault that began in this tick is not yet the state.
        is_pulled && self.fires && !self.cover.is_vaulting() && self.state.permits(Action::FIRE, cx)
    }

    fn shooter<'a>(
        &self,
        me: &'a Presence,
        input: &'a Input,
        dt: f64,
        cx: &Context,
    ) -> Shooter<'a> {
        let profile = self.profile(cx);
        Shooter {
            presence: me,
            input,
            camera: self.camera(cx),
            shoulder: self.body.at_height(profile.cover.muzzle_height_m(self.body.crouched)),
            muzzle: self.muzzle_offset.map(|offset| self.body.position + offset),
            friendly_fire: profile.combat.friendly_fire,
            span_s: (cx.now_s - dt, cx.now_s),
        }
    }
}
