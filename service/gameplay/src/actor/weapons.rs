//! The stages in which an actor's weapons run, with what its state, cover and body allow.

use super::{Actor, ActorTick, Context};
use crate::cover::CoverPhase;
use crate::input::Input;
use crate::probe::{Pending, Probes};
use crate::space::DVec3;
use crate::state::{Action, Armed, Events, GamePhase, State};
use crate::time::TimeSpan;
use crate::weapon::{
    Arms, Emit, History, Line, NotCarried, OwnCover, Pickup, PickupId, ReloadStep, Scene, Shooter,
    WeaponEvent, WeaponId,
};

/// The most time that weapons make up for after ticks in which they could not run.
pub(super) const MOST_DEFERRED_S: f64 = 0.25;

impl Actor {
    /// Puts a carried weapon in hand, or none. Call [`Self::apply_weapon_overlay`] afterwards.
    pub fn equip(
        &mut self,
        weapon: Option<WeaponId>,
        cx: &Context,
        emit: Emit,
    ) -> Result<(), NotCarried> {
        let origin = self.muzzle().unwrap_or(self.shoulder(cx));
        let line = Line { origin, direction: self.camera(cx).forward };
        self.arms.as_mut().ok_or(NotCarried)?.equip(weapon, line, emit)?;
        self.state.set_armed(self.armed());
        Ok(())
    }

    /// Sets the overlay and the state that go with the weapon in hand.
    pub fn apply_weapon_overlay(&mut self, cx: &Context, events: Events) {
        let weapon = self.arms.as_ref().and_then(|arms| arms.inventory.equipped());
        let name = weapon.map(|weapon| cx.tuning.weapons().get(weapon).settings.overlay.as_str());
        self.state.apply_weapon_overlay(name, cx, events);
        // The swap has cancelled any reload. Update the state now, or `reloading` would still block
        // a shot in this tick.
        if self.state.current() == State::RELOADING {
            self.update_state(0.0, cx, events);
        }
    }

    /// Records whether it may fire in this tick. Claims arrive later, and are checked against this.
    pub fn record_fire_permission(&mut self, dt: f64, cx: &Context) {
        let may_fire = self.may_fire(cx);
        if let Some(arms) = &mut self.arms {
            arms.record_fire_permission(cx.now_s - dt, may_fire);
        }
    }

    /// Requests the probes that [`Self::shoot`] will need, assuming the body does not move before
    /// then.
    pub fn ask_ahead_for_shots(&self, tick: ActorTick, probes: &mut dyn Probes) {
        if let Some(arms) = self.arms.as_ref().filter(|arms| !arms.is_at_rest(&self.input)) {
            arms.ask_ahead(&self.shooter(&self.input, tick), tick.everyone, probes);
        }
    }

    /// The stage after the movement: its weapons fire and reload.
    pub fn shoot(
        &mut self,
        tick: ActorTick,
        history: &History,
        probes: &mut dyn Probes,
        emit: Emit,
    ) -> Result<(), Pending> {
        if self.arms.as_ref().is_some_and(|arms| !arms.is_at_rest(&self.input)) {
            let (input, cx) = (self.input, tick.cx);
            let shooter = self.shooter(&input, tick);
            let scene = Scene { everyone: tick.everyone, history };
            let Self { arms: Some(arms), state, bot, .. } = self else { return Ok(()) };
            arms.tick(&shooter, scene, probes, &mut |event| {
                match event {
                    WeaponEvent::Fired(_) => state.action_done(Action::FIRE, cx),
                    WeaponEvent::Reload(_, ReloadStep::Finished) => {
                        state.action_done(Action::RELOAD, cx)
                    }
                    // A bot presses the trigger in every tick, so its refusals would flood the
                    // events.
                    WeaponEvent::Refused(..) if bot.is_some() => return,
                    _ => {}
                }
                emit(event);
            })?;
        }
        let Input { fire, alt_fire, reload, .. } = &mut self.input;
        (fire.presses, alt_fire.presses, reload.presses, self.deferred_weapon_s) = (0, 0, 0, 0.0);
        Ok(())
    }

    /// Adds a tick of length `dt` to the time that the next [`Self::shoot`] makes up for.
    pub fn defer_shots(&mut self, dt: f64) {
        self.deferred_weapon_s = (self.deferred_weapon_s + dt).min(MOST_DEFERRED_S);
    }

    /// The pickup that the interact button would take.
    pub fn prompt(&self, pickups: &[Pickup], cx: &Context) -> Option<PickupId> {
        let reach_m = self.profile(cx).combat.pickup_reach_m;
        let nearest = self.arms.as_ref()?.nearest_new(pickups, &self.body, reach_m);
        nearest.filter(|_| self.may_pick_up(cx))
    }

    /// The pickup that it accepts by pressing the interact button in this tick.
    pub fn accepted(&self, pickups: &[Pickup], cx: &Context) -> Option<PickupId> {
        self.input.interact.pressed().then(|| self.prompt(pickups, cx)).flatten()
    }

    /// Its distance from a pickup, if it wants that pickup. The nearest such actor gets it.
    pub fn would_take(
        &self,
        pickup: &Pickup,
        accepted: Option<PickupId>,
        cx: &Context,
    ) -> Option<f64> {
        let arms = self.arms.as_ref()?;
        let distance_m = pickup.distance_m(&self.body, self.profile(cx).combat.pickup_reach_m)?;
        let tops_up = arms.is_topped_up_by(pickup, cx.tuning.weapons()) && self.may_pick_up(cx);
        (tops_up || accepted == Some(pickup.id)).then_some(distance_m)
    }

    pub(super) fn armed(&self) -> Armed {
        match self.arms.as_ref().map(|arms| arms.inventory.equipped()) {
            None => Armed::Engine,
            Some(None) => Armed::Unarmed,
            Some(Some(_)) => Armed::Armed,
        }
    }

    fn may_pick_up(&self, cx: &Context) -> bool {
        self.state.is_alive() && self.state.permits(Action::INTERACT, cx)
    }

    fn may_fire(&self, cx: &Context) -> bool {
        // The state alone does not show every vault or reload: one may have begun in this tick, or
        // the engine may be holding another state.
        let is_busy =
            self.cover.is_vaulting() || self.arms.as_ref().is_some_and(Arms::is_reloading);
        !is_busy && self.state.permits(Action::FIRE, cx)
    }

    fn shoulder(&self, cx: &Context) -> DVec3 {
        self.body.at_height(self.profile(cx).cover.muzzle_height_m(self.body.posture()))
    }

    /// Where shots leave, if the engine says so or cover has moved the muzzle.
    fn muzzle(&self) -> Option<DVec3> {
        let cover = self.cover.output();
        // A body that has yet to stand up for its aim holds its weapon no higher than its head.
        let is_posed = cover.blind_fire.is_some() || !self.body.crouched;
        let offset = self.muzzle_offset.or(cover.muzzle_offset.filter(|_| is_posed));
        offset.map(|offset| self.body.position + offset)
    }

    fn own_cover(&self, cx: &Context) -> Option<OwnCover> {
        let (cover, settings) = (self.cover.output(), &self.profile(cx).cover);
        cover.face.filter(|_| cover.phase == CoverPhase::Cover).map(|face| OwnCover {
            face,
            depth_m: settings.aim_cover_depth_m,
            blind_spread_deg: cover.blind_fire.map(|_| settings.blind_fire_spread_deg),
        })
    }

    fn shooter<'a>(&self, input: &'a Input, tick: ActorTick<'a>) -> Shooter<'a> {
        let ActorTick { me, dt, cx, .. } = tick;
        let (profile, permitted) = (self.profile(cx), self.state.permitted(cx));
        Shooter {
            presence: me,
            input,
            camera: self.camera(cx),
            eyes: self.body.eyes(&profile.body),
            shoulder: self.shoulder(cx),
            muzzle: self.muzzle(),
            cover: self.own_cover(cx),
            aiming: input.aim && permitted.contains(Action::AIM),
            may_fire: self.may_fire(cx),
            may_reload: permitted.contains(Action::RELOAD),
            paused: cx.phase == GamePhase::Paused || self.state.current() == State::IN_PAUSE_MENU,
            settings: &profile.combat,
            arsenal: cx.tuning.weapons(),
            rng: self.rng,
            span: TimeSpan { start_s: cx.now_s - dt - self.deferred_weapon_s, end_s: cx.now_s },
        }
    }
}
