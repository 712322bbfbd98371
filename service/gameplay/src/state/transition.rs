//! Changes of state that the engine asks for: requests, and their queue.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::error::{AMOUNTS, check_length, check_range};
use super::tags::check_tag;
use super::{
    Cause, Events, Permission, PermissionResult, State, StateContext, StateError, StateEvent,
    StateManager,
};
use crate::saved;

const MAX_QUEUED: usize = 16;

/// A request for an actor to enter a state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// The state.
    pub state: State,
    /// The tag of the system that asks. Rules for that tag apply too.
    pub requester: String,
    /// 0 is normal; see [`Request::HIGH`] and [`Request::OVERRIDE`].
    pub priority: i32,
    /// Why, for the log.
    pub reason: String,
    /// How long the transition lasts. The state changes at once, and further requests queue.
    pub duration_s: Option<f64>,
}

impl Request {
    /// From this priority up, a request skips the delay between requests.
    pub const HIGH: i32 = 50;
    /// From this priority up, nothing refuses a request.
    pub const OVERRIDE: i32 = 100;

    /// A request of normal priority that takes no time.
    pub fn new(state: State, requester: impl Into<String>) -> Self {
        let requester = requester.into();
        Self { state, requester, priority: 0, reason: String::new(), duration_s: None }
    }
}

/// Who chose the current state.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Control {
    Derived,
    Requested,
    Forced(State),
}

impl Control {
    pub(super) fn after_request(state: State) -> Self {
        if state == State::IDLE { Self::Derived } else { Self::Requested }
    }

    /// Whether the state follows what the actor does. `idle` hands control back, even if forced.
    pub(super) fn derives(self) -> bool {
        matches!(self, Self::Derived | Self::Forced(State::IDLE))
    }
}

/// The queue of requests, and the timers that make a request wait.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Requests {
    last_granted_s: Option<f64>,
    transition_ends_s: Option<f64>,
    #[serde(deserialize_with = "saved::list::<MAX_QUEUED, _, _, _>")]
    queue: VecDeque<Request>,
}

impl Requests {
    pub(super) fn postpone(&mut self, by_s: f64) {
        let moments = self.last_granted_s.iter_mut().chain(&mut self.transition_ends_s);
        moments.for_each(|moment_s| *moment_s += by_s);
    }
}

impl StateManager {
    /// Enters a state if the rules permit it. During a transition the request is refused for now,
    /// and decided again when its turn comes. Requesting `idle` for the dead respawns them.
    pub fn request(
        &mut self,
        request: Request,
        cx: &StateContext,
        events: Events,
    ) -> Result<Permission, StateError> {
        check_length("requester", &request.requester)?;
        check_length("reason", &request.reason)?;
        check_range("duration_s", request.duration_s, AMOUNTS)?;
        if check_tag("requester", &request.requester).is_err() {
            let requester = request.requester.clone();
            events(StateEvent::MissingRequester { state: request.state, requester });
        }
        events(StateEvent::Requested(request.clone()));

        if request.priority >= Request::OVERRIDE {
            self.cancel_transition(events);
        }
        if !self.is_transitioning(cx) {
            return Ok(self.decide(request, cx, events));
        }
        let reason = if self.requests.queue.len() < MAX_QUEUED {
            self.requests.queue.push_back(request.clone());
            "Another change is under way; this one waits its turn."
        } else {
            "Another change is under way, and too many are waiting."
        };
        Ok(deny(
            request,
            Permission::refused(PermissionResult::BlockedCurrentState, reason),
            events,
        ))
    }

    /// What [`request`](Self::request) would answer, with nothing changed.
    pub fn can_transition_to(&self, request: &Request, cx: &StateContext) -> Permission {
        if request.priority >= Request::OVERRIDE {
            return Permission::GRANTED;
        }
        if self.is_transitioning(cx) {
            return Permission::refused(
                PermissionResult::BlockedCurrentState,
                "Another change is under way.",
            );
        }
        let dead = !self.is_alive();
        if dead && request.state != State::IDLE {
            return Permission::refused(PermissionResult::BlockedDead, "You are dead.");
        }
        if let Some(left_s) = self.delay_left_s(request, cx) {
            let reason = format!("Too soon after the last change ({left_s:.2} s left).");
            return Permission::refused(PermissionResult::BlockedCooldown, reason);
        }
        if self.covered_by_fall(request).is_some() {
            return Permission::GRANTED;
        }
        if self.downed().is_some()
            && request.state == State::IDLE
            && self.control != Control::Requested
        {
            return Permission::refused(PermissionResult::BlockedCurrentState, "You are down.");
        }
        if dead {
            // A respawn skips the rules, so that no rule can keep an actor dead for ever.
            return Permission::GRANTED;
        }
        cx.rules.evaluate_request(request, &self.facts(cx), cx)
    }

    /// Whether a transition with a duration is under way.
    pub fn is_transitioning(&self, cx: &StateContext) -> bool {
        self.requests.transition_ends_s.is_some_and(|end_s| cx.until(end_s).is_some())
    }

    /// The requests that wait for a transition to end, the next first.
    pub fn queued(&self) -> impl ExactSizeIterator<Item = &Request> {
        self.requests.queue.iter()
    }

    /// Decides the queued requests whose turn has come. They wait for the delay between requests to
    /// pass, and are not refused for it.
    pub(super) fn process_queue(&mut self, cx: &StateContext, events: Events) {
        while let Some(next) = self.requests.queue.front()
            && !self.is_transitioning(cx)
            && self.delay_left_s(next, cx).is_none()
            && let Some(request) = self.requests.queue.pop_front()
        {
            self.decide(request, cx, events);
        }
    }

    fn decide(&mut self, request: Request, cx: &StateContext, events: Events) -> Permission {
        let permission = self.can_transition_to(&request, cx);
        if !permission.is_granted() {
            return deny(request, permission, events);
        }
        if let Some(covered) = self.covered_by_fall(&request) {
            self.force_stack[covered] = (State::IDLE, Control::Derived);
            return permission;
        }
        self.requests.last_granted_s = Some(cx.now_s);
        self.requests.transition_ends_s = request.duration_s.map(|time_s| cx.now_s + time_s);
        self.start_cooldowns(cx.rules.cooldowns_of_request(&request, self.current), cx);
        self.note_requester(&request);
        self.control = Control::after_request(request.state);
        if let Some(state) =
            self.downed().map(|it| it.state).filter(|_| request.state == State::IDLE)
        {
            // One who is downed may open a menu, but does not get up by closing it.
            self.control = Control::Forced(state);
            self.enter(state, Cause::Requested, &request.reason, cx, events);
            return permission;
        }
        // A dead actor may have been forced into another state, such as a flashback. A request for
        // `idle` respawns it then too.
        match request.state == State::IDLE && !self.is_alive() {
            true => self.rise(&request.reason, cx, events),
            false => self.enter(request.state, Cause::Requested, &request.reason, cx, events),
        }
        permission
    }

    /// Refuses the queued requests, and ends every wait for the next.
    pub(super) fn forget_requests(&mut self, events: Events) {
        self.cancel_transition(events);
        self.requests.last_granted_s = None;
    }

    fn delay_left_s(&self, request: &Request, cx: &StateContext) -> Option<f64> {
        let last_s = self.requests.last_granted_s.filter(|_| request.priority < Request::HIGH)?;
        cx.until(last_s + self.settings(cx).transition_delay_s)
    }

    /// Ends the transition and refuses all queued requests. They must not undo an override later,
    /// as a queued `idle` would undo a death.
    pub(super) fn cancel_transition(&mut self, events: Events) {
        self.requests.transition_ends_s = None;
        for request in self.requests.queue.drain(..) {
            let reason = "Something more urgent came first.";
            deny(
                request,
                Permission::refused(PermissionResult::BlockedCurrentState, reason),
                events,
            );
        }
    }
}

fn deny(request: Request, permission: Permission, events: Events) -> Permission {
    events(StateEvent::Denied { request, permission: permission.clone() });
    permission
}
