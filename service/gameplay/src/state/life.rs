//! Being downed, dying, and getting up again.
//!
//! Both last under whatever state is forced over them, so they are kept beside the state.

use serde::{Deserialize, Serialize};

use super::transition::Control;
use super::{Cause, Credit, Events, State, StateContext, StateEvent, StateManager};
use crate::presence::ActorId;
use crate::time::reached;

/// A death that the engine declares is credited to damage that is at most this old.
const CREDIT_S: f64 = 1.0;

const NO_HEALTH: &str = "no health left";

/// An actor is downed or dead.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Fall {
    /// The depth of the force stack once it had fallen.
    pub(super) depth: usize,
    /// The service forced it, and not the engine.
    pub(super) is_from_wounds: bool,
    /// It is `None` for the dead.
    downed: Option<Downed>,
}

/// An actor has no health, and can still be revived.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Downed {
    /// When it dies, in session time.
    pub until_s: f64,
    /// Who is reviving it, and for how long that has gone on.
    pub help: Option<(ActorId, f64)>,
    pub(super) state: State,
    /// The damage that finishes it.
    pub(super) health: f64,
    /// It went down in the present tick.
    pub(super) is_fresh: bool,
    /// Who gets the kill.
    pub(super) credit: Credit,
}

impl StateManager {
    /// False from entering `dead` until a respawn, a restore from it, or new health in another state.
    /// One who is downed is alive.
    pub fn is_alive(&self) -> bool {
        self.current != State::DEAD && self.fall.is_none_or(|fall| fall.downed.is_some())
    }

    /// Whether it is neither dead nor downed.
    pub fn is_up(&self) -> bool {
        self.current != State::DEAD && self.fall.is_none()
    }

    /// How it is downed, if it is.
    pub fn downed(&self) -> Option<&Downed> {
        self.fall.as_ref()?.downed.as_ref()
    }

    pub(super) fn downed_mut(&mut self) -> Option<&mut Downed> {
        self.fall.as_mut()?.downed.as_mut()
    }

    /// How far its revival has come, from 0 to 1.
    pub fn revive_progress(&self, cx: &StateContext) -> f64 {
        let help = self.downed().and_then(|downed| downed.help);
        help.map_or(0.0, |(_, helped_s)| (helped_s / self.settings(cx).revive_s).min(1.0))
    }

    /// Says who has helped a downed actor in a tick of `dt_s`. Its time does not run out meanwhile,
    /// and a tick without help starts the revival over.
    pub fn receive_help(
        &mut self,
        helper: Option<ActorId>,
        dt_s: f64,
        cx: &StateContext,
        events: Events,
    ) {
        let settings = self.settings(cx);
        let Some(downed) = self.downed_mut() else { return };
        let helped_s = downed.help.take().map_or(0.0, |(_, helped_s)| helped_s) + dt_s;
        let Some(helper) = helper else { return };
        (downed.help, downed.until_s) = (Some((helper, helped_s)), downed.until_s + dt_s);
        if reached(helped_s, settings.revive_s) {
            self.set_health(settings.revive_health_ratio * settings.max_health, cx, events);
            self.get_up(Some(helper), cx, events);
        }
    }

    /// Starts a clean life, whether or not the actor is dead.
    pub fn respawn(&mut self, cx: &StateContext, events: Events) {
        self.forget_requests(events);
        self.drop_timed_flags(cx, events);
        self.cooldowns.clear();
        self.vitals.calm_down();
        self.control = Control::Derived;
        self.rise("", cx, events);
    }

    /// Enters `idle` with full health, and with nothing forced.
    pub(super) fn rise(&mut self, reason: &str, cx: &StateContext, events: Events) {
        self.fall = None;
        while self.force_stack.pop().is_some() {
            events(StateEvent::ForcePopped { state: State::IDLE });
        }
        self.enter(State::IDLE, Cause::Respawned, reason, cx, events);
        self.refill_health(cx, events);
    }

    /// The actor has lost its last health.
    pub(super) fn collapse(&mut self, cx: &StateContext, events: Events) {
        let settings = self.settings(cx);
        if settings.downed_s == 0.0 {
            return self.die(cx, events);
        }
        let state = cx.rules.states().get(&settings.downed_state).unwrap_or(State::KNOCKED_DOWN);
        let (until_s, credit) = (cx.now_s + settings.downed_s, self.credit(cx));
        let health = settings.downed_health;
        let downed = Some(Downed { until_s, help: None, state, health, is_fresh: true, credit });
        self.push_forced((self.current, self.control), state, NO_HEALTH, cx, events);
        self.fall = Some(Fall { depth: self.force_stack.len(), is_from_wounds: true, downed });
        events(StateEvent::Downed(credit));
    }

    /// Forces `dead` for want of health. It takes the place of the force that had downed the actor.
    pub(super) fn die(&mut self, cx: &StateContext, events: Events) {
        let covered = self.fall.and_then(|fall| self.withdraw_force(fall.depth, events));
        let covered = covered.unwrap_or((self.current, self.control));
        self.push_forced(covered, State::DEAD, NO_HEALTH, cx, events);
        self.fall.iter_mut().for_each(|fall| fall.is_from_wounds = true);
    }

    /// Notes that the state is about to become `dead`. Returns who gets the kill, if this is one.
    pub(super) fn note_death(&mut self, cause: Cause, cx: &StateContext) -> Option<Credit> {
        if !self.is_alive() {
            return None;
        }
        let credit = self.downed().map_or_else(|| self.credit(cx), |downed| downed.credit);
        let depth = self.force_stack.len();
        self.fall = Some(Fall { depth, is_from_wounds: false, downed: None });
        (cause != Cause::Restored).then_some(credit)
    }

    /// Ends a fall, now that the actor has health again. The state `dead` lasts until it is changed.
    pub(super) fn get_up(&mut self, helper: Option<ActorId>, cx: &StateContext, events: Events) {
        let Some(Fall { depth, downed: Some(_), .. }) = self.fall.take() else { return };
        if let Some(covered) = self.withdraw_force(depth, events) {
            self.return_to(covered, cx, events);
        }
        events(StateEvent::Revived(Credit { actor: helper, weapon: None }));
    }

    /// Ends a tick for one who may be downed.
    pub(super) fn bleed(&mut self, cx: &StateContext, events: Events) {
        let Some(downed) = self.downed_mut() else { return };
        downed.is_fresh = false;
        if cx.until(downed.until_s).is_none() {
            self.die(cx, events);
        }
    }

    /// Moves the times of recovery and of bleeding out.
    pub(super) fn postpone_wounds(&mut self, by_s: f64) {
        self.vitals.last_hurt.iter_mut().for_each(|(at_s, _)| *at_s += by_s);
        self.downed_mut().into_iter().for_each(|downed| downed.until_s += by_s);
    }

    /// Snapshots of format 1 tell a death only by the state and the health.
    pub(crate) fn migrate(&mut self) {
        if self.fall.is_none() && self.hosted_health_is_empty() {
            let above = self.force_stack.iter().position(|(state, _)| *state == State::DEAD);
            let depth = above.unwrap_or(self.force_stack.len());
            self.fall = Some(Fall { depth, is_from_wounds: depth > 0, downed: None });
        }
    }

    fn credit(&self, cx: &StateContext) -> Credit {
        let recent = self.vitals.last_hurt.filter(|(at_s, _)| cx.now_s - at_s <= CREDIT_S);
        recent.map(|(_, credit)| credit).unwrap_or_default()
    }
}
