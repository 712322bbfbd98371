//! Forced states, and the stack of those that they cover.

use super::error::check_length;
use super::transition::Control;
use super::{
    Cause, Credit, Events, Request, State, StateContext, StateError, StateEvent, StateManager,
};

/// A state beneath a forced one, and who had chosen it.
pub(super) type Covered = (State, Control);

impl StateManager {
    /// Enters a state whatever the rules say, and remembers the present one for
    /// [`restore`](Self::restore). Forcing the state that is already forced does nothing.
    pub fn force(
        &mut self,
        state: State,
        reason: &str,
        cx: &StateContext,
        events: Events,
    ) -> Result<(), StateError> {
        check_length("reason", reason)?;
        // The force that downs an actor is the service's own, and no restore is meant for it.
        let is_own =
            self.downed().is_some() && self.fall.is_some_and(|it| it.depth == self.force_depth());
        if self.control == Control::Forced(state) && !is_own {
            return Ok(());
        }
        let dies = state == State::DEAD && self.is_alive();
        if dies && self.downed().is_some() {
            self.die(cx, events);
            return Ok(());
        }
        if self.force_stack.len() >= cx.limits.force_depth && !dies {
            return Err(StateError::Full { what: "forced states", limit: cx.limits.force_depth });
        }
        self.push_forced((self.current, self.control), state, reason, cx, events);
        Ok(())
    }

    /// Ends the engine's latest forced state. With none, it ends a fall, or hands control back as
    /// `idle`.
    pub fn restore(&mut self, cx: &StateContext, events: Events) {
        self.cancel_transition(events);
        let depth = self.force_stack.len();
        if let Some(fall) = &mut self.fall
            && fall.is_from_wounds
            && fall.depth == depth
            && depth > 1
        {
            // The engine means to end what lies beneath, such as a stun, and not to raise the actor.
            fall.depth -= 1;
            self.force_stack.pop();
            return events(StateEvent::ForcePopped { state: self.current });
        }
        let was_downed = self.downed().is_some();
        let rises = self.fall.take_if(|fall| depth <= fall.depth).is_some();
        let covered = self.withdraw_force(depth, events);
        // An actor that came back without health could never be killed again.
        if rises && self.hosted_health_is_empty() {
            self.refill_health(cx, events);
        }
        self.return_to(covered.unwrap_or((State::IDLE, Control::Derived)), cx, events);
        if rises && was_downed {
            events(StateEvent::Revived(Credit::default()));
        }
    }

    /// How many forced states are stacked.
    pub fn force_depth(&self) -> usize {
        self.force_stack.len()
    }

    /// The states that forced states have interrupted. The last one is restored first.
    pub fn force_stack(&self) -> impl Iterator<Item = State> {
        self.force_stack.iter().map(|(state, _)| *state)
    }

    pub(super) fn push_forced(
        &mut self,
        covered: Covered,
        state: State,
        reason: &str,
        cx: &StateContext,
        events: Events,
    ) {
        self.cancel_transition(events);
        self.force_stack.push(covered);
        self.control = Control::Forced(state);
        events(StateEvent::ForcePushed { state, covered: covered.0, reason: reason.to_owned() });
        self.enter(state, Cause::Forced, reason, cx, events);
    }

    /// Takes out the force that brought the stack to `depth`. If no other lies over it, this returns
    /// what it had covered.
    pub(super) fn withdraw_force(&mut self, depth: usize, events: Events) -> Option<Covered> {
        if depth < self.force_stack.len() {
            self.force_stack.remove(depth);
            events(StateEvent::ForcePopped { state: self.current });
            return None;
        }
        self.force_stack.pop().inspect(|&(state, _)| events(StateEvent::ForcePopped { state }))
    }

    pub(super) fn return_to(
        &mut self,
        (state, control): Covered,
        cx: &StateContext,
        events: Events,
    ) {
        self.control = control;
        // What the actor was doing, such as a reload, may have ended under the forced state.
        let state = if control.derives() { self.derived(cx) } else { state };
        self.enter(state, Cause::Restored, "", cx, events);
    }

    /// The place in the stack of the state that a request for `idle` means to end, if the actor has
    /// fallen since the same requester asked for that state.
    pub(super) fn covered_by_fall(&self, request: &Request) -> Option<usize> {
        if request.state != State::IDLE || self.is_up() {
            return None;
        }
        self.force_stack.iter().position(|&(state, control)| {
            let is_own = |(held, by): &(State, String)| {
                *held == state && by.eq_ignore_ascii_case(&request.requester)
            };
            control == Control::Requested && state != State::DEAD && self.held_by.iter().any(is_own)
        })
    }

    /// Notes who has asked for the state that is about to be entered.
    pub(super) fn note_requester(&mut self, Request { state, requester, .. }: &Request) {
        let stack = &self.force_stack;
        self.held_by.retain(|(held, _)| held != state && stack.iter().any(|it| it.0 == *held));
        if *state != State::IDLE && !requester.is_empty() {
            self.held_by.push((*state, requester.clone()));
        }
    }
}
