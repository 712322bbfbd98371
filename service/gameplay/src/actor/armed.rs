//! Where an actor's weapons meet its state manager, its cover and its body.

use super::{Actor, ActorTick, Context};
use crate::input::Input;
use crate::probe::{Pending, Probes};
use crate::space::DVec3;
use crate::state::{Action, Armed, Events, GamePhase, State};
use crate::time::TimeSpan;
use crate::weapon::{
    Arms, Emit, History, Line, NotCarried, Pickup, PickupId, ReloadStep, Scene, Shooter,
    WeaponEvent, WeaponId,
};

/// The most time for which weapons make up after ticks that left them no turn.
pub(super) const MOST_OWED_S: f64 = 0.25;

impl Actor {
    /// Puts a carried weapon in hand, or none. [`Self::take_overlay`] has to follow.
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

    /// Takes the overlay and the state that go with what it has in hand.
    pub fn take_overlay(&mut self, cx: &Context, events: Events) {
        let weapon = self.arms.as_ref().and_then(|arms| arms.inventory.equipped());
        let name = weapon.map(|weapon| cx.tuning.weapons().get(weapon).settings.overlay.as_str());
        self.state.take_overlay(name, cx, events);
        // The swap has cancelled any reload, which must not bar a shot in this very tick.
        if self.state.current() == State::RELOADING {
            self.settle(0.0, cx, events);
        }
    }

    /// Notes whether it may fire in this tick, for the claims that are still on their way.
    pub fn note_permission(&mut self, dt: f64, cx: &Context) {
        let may_fire = self.may_fire(cx);
        if let Some(arms) = &mut self.arms {
            arms.note_permission(cx.now_s - dt, may_fire);
        }
    }

    /// Asks for the probes of [`Self::shoot`], for a body that will not move before then.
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
                    // A bot presses in every tick, and nobody needs to be told why in vain.
                    WeaponEvent::Refused(..) if bot.is_some() => return,
                    _ => {}
                }
                emit(event);
            })?;
        }
        let Input { fire, alt_fire, reload, .. } = &mut self.input;
        (fire.presses, alt_fire.presses, reload.presses, self.arms_owed_s) = (0, 0, 0, 0.0);
        Ok(())
    }

    /// Leaves a tick of `dt` for the next [`Self::shoot`] to make up for.
    pub fn defer_shots(&mut self, dt: f64) {
        self.arms_owed_s = (self.arms_owed_s + dt).min(MOST_OWED_S);
    }

    /// The pickup that the interact button would take.
    pub fn prompt(&self, pickups: &[Pickup], cx: &Context) -> Option<PickupId> {
        let reach_m = self.profile(cx).combat.pickup_reach_m;
        let nearest = self.arms.as_ref()?.nearest_new(pickups, &self.body, reach_m);
        nearest.filter(|_| self.may_pick_up(cx))
    }

    /// The pickup that its press in this tick accepts.
    pub fn accepted(&self, pickups: &[Pickup], cx: &Context) -> Option<PickupId> {
        self.input.interact.pressed().then(|| self.prompt(pickups, cx)).flatten()
    }

    /// How far it is from a pickup, if it takes that one unless someone nearer does.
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
        // A vault or a reload is not always the state: it may have just begun, or the engine may
        // hold another.
        let is_busy =
            self.cover.is_vaulting() || self.arms.as_ref().is_some_and(Arms::is_reloading);
        !is_busy && self.state.permits(Action::FIRE, cx)
    }

    fn shoulder(&self, cx: &Context) -> DVec3 {
        self.body.at_height(self.profile(cx).cover.muzzle_height_m(self.body.posture()))
    }

    fn muzzle(&self) -> Option<DVec3> {
        self.muzzle_offset.map(|offset| self.body.position + offset)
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
            aiming: input.aim && permitted.contains(Action::AIM),
            may_fire: self.may_fire(cx),
            may_reload: permitted.contains(Action::RELOAD),
            paused: cx.phase == GamePhase::Paused || self.state.current() == State::IN_PAUSE_MENU,
            settings: &profile.combat,
            arsenal: cx.tuning.weapons(),
            dice: self.dice,
            span: TimeSpan { start_s: cx.now_s - dt - self.arms_owed_s, end_s: cx.now_s },
        }
    }
}
