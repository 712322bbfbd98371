//! One actor's state manager: what it holds, and its tick.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::flags::{Flag, Matches};
use super::force::Covered;
use super::life::Fall;
use super::rules::{Cooldown, StateTraits};
use super::transition::{Control, Requests};
use super::vitals::Vitals;
use super::{
    Activity, Armed, Cause, Events, GamePhase, HealthOwner, Overlay, State, StateContext,
    StateEvent, StateSettings, Transition,
};
use crate::saved::{InvalidState, ensure_at_most};
use crate::setting::ProfileId;

/// What a state manager must know of its actor from the start.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spawn {
    /// Whose settings it uses.
    pub profile: ProfileId,
    /// Who keeps its health.
    pub health: HealthOwner,
    /// Whether it holds a weapon.
    pub armed: Armed,
}

/// One actor's state, overlay, tags and vital signs, and so what it may do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StateManager {
    profile: ProfileId,
    pub(super) current: State,
    previous: State,
    pub(super) control: Control,
    /// The states that forced states have interrupted, the most recent last.
    pub(super) force_stack: Vec<Covered>,
    /// The requested states that are current or covered, each with its requester.
    #[serde(default)]
    pub(super) held_by: Vec<(State, String)>,
    #[serde(default)]
    pub(super) fall: Option<Fall>,
    pub(super) requests: Requests,
    history: VecDeque<Transition>,
    overlay: Overlay,
    pub(super) activity: Activity,
    /// Sorted by tag.
    pub(super) flags: Vec<Flag>,
    pub(super) matches: Matches,
    pub(super) cooldowns: Vec<Cooldown>,
    pub(super) vitals: Vitals,
}

impl StateManager {
    /// A calm actor at full health, in its profile's default state and overlay.
    pub fn new(spawn: Spawn, cx: &StateContext) -> Self {
        let settings = cx.profiles.state_settings(spawn.profile);
        let state = cx.rules.states().get(&settings.default_state).unwrap_or(State::IDLE);
        Self {
            profile: spawn.profile,
            current: state,
            previous: state,
            control: Control::after_request(state),
            force_stack: Vec::new(),
            held_by: Vec::new(),
            fall: None,
            requests: Requests::default(),
            history: VecDeque::new(),
            overlay: overlay_named(&settings.default_overlay, cx),
            activity: Activity { armed: spawn.armed, ..Activity::default() },
            flags: Vec::new(),
            matches: Matches::default(),
            cooldowns: Vec::new(),
            vitals: Vitals::new(spawn.health, settings),
        }
    }

    /// Ends a tick of `dt_s` in which the actor did `activity`.
    pub fn tick(&mut self, dt_s: f64, activity: Activity, cx: &StateContext, events: Events) {
        self.observe(activity, cx);
        self.expire_flags(cx, events);
        self.cooldowns.retain(|cooldown| cooldown.left_s(cx).is_some());
        if cx.phase == GamePhase::Paused {
            self.postpone_wounds(dt_s);
        } else if dt_s > 0.0 {
            self.recover(dt_s, cx);
            self.bleed(cx, events);
        }
        self.update_injury(cx, events);
        self.process_queue(cx, events);
        self.derive(cx, events);
        self.update_heart(dt_s, cx, events);
    }

    /// Records that the actor took up or put away a weapon between two ticks.
    pub fn set_armed(&mut self, armed: Armed) {
        self.activity.armed = armed;
    }

    /// Switches to the settings of another profile.
    pub fn set_profile(&mut self, profile: ProfileId) {
        self.profile = profile;
    }

    /// Sets the pose of the upper body. The state stays as it is.
    pub fn set_overlay(&mut self, overlay: Overlay, events: Events) {
        let from = std::mem::replace(&mut self.overlay, overlay);
        if from != overlay {
            events(StateEvent::OverlayChanged { from, to: overlay });
        }
    }

    /// Takes the overlay of the weapon in hand, by name, or the default one for empty hands.
    pub(crate) fn apply_weapon_overlay(
        &mut self,
        name: Option<&str>,
        cx: &StateContext,
        events: Events,
    ) {
        let name = name.unwrap_or(&self.settings(cx).default_overlay);
        self.set_overlay(overlay_named(name, cx), events);
    }

    /// The state now.
    pub fn current(&self) -> State {
        self.current
    }

    /// The state before the last change.
    pub fn previous(&self) -> State {
        self.previous
    }

    /// The pose of the upper body.
    pub fn overlay(&self) -> Overlay {
        self.overlay
    }

    /// The last changes of state, the oldest first.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = &Transition> {
        self.history.iter()
    }

    /// Whether the actor does more than stand or move about.
    pub fn in_action(&self, cx: &StateContext) -> bool {
        self.traits(cx).in_action
    }

    /// How vigorous the state is, from 0 to 1, for animation.
    pub fn action_intensity(&self, cx: &StateContext) -> f64 {
        self.traits(cx).intensity
    }

    /// Whether the state is one of fighting.
    pub fn in_combat(&self, cx: &StateContext) -> bool {
        self.traits(cx).in_combat
    }

    /// Whether the actor must leave cover. A state that only stops its movement holds it there.
    pub fn ends_cover(&self, cx: &StateContext) -> bool {
        self.has_trait(|traits| traits.ends_cover, cx) || cx.phase == GamePhase::Cutscene
    }

    /// Whether the current state has a trait. For one who is dead or downed, and has been forced into
    /// another state, the traits of the state beneath count too.
    pub(super) fn has_trait(&self, has: impl Fn(&StateTraits) -> bool, cx: &StateContext) -> bool {
        has(self.traits(cx)) || self.fallen_in().is_some_and(|state| has(cx.rules.traits(state)))
    }

    /// The state whose limits hold for one who is dead or downed.
    pub(super) fn fallen_in(&self) -> Option<State> {
        (!self.is_up()).then(|| self.downed().map_or(State::DEAD, |downed| downed.state))
    }

    pub(super) fn traits<'a>(&self, cx: &StateContext<'a>) -> &'a StateTraits {
        cx.rules.traits(self.current)
    }

    pub(super) fn settings<'a>(&self, cx: &StateContext<'a>) -> &'a StateSettings {
        cx.profiles.state_settings(self.profile)
    }

    fn observe(&mut self, activity: Activity, cx: &StateContext) {
        let before = std::mem::replace(&mut self.activity, activity);
        if activity.tags() != before.tags() {
            self.match_tags(cx);
        }
        // The cooldown of a continuous action starts when it ends. If it started at the beginning,
        // it would interrupt the action itself.
        for action in activity.ended_since(&before) {
            self.action_done(action, cx);
        }
    }

    fn derive(&mut self, cx: &StateContext, events: Events) {
        if self.control.derives() {
            self.enter(self.derived(cx), Cause::Derived, "", cx, events);
        }
    }

    /// The state that follows from what the actor last did.
    pub(super) fn derived(&self, cx: &StateContext) -> State {
        let settings = self.settings(cx);
        match settings.derive_states {
            true => self.activity.state(self.is_injured(), settings),
            false => State::IDLE,
        }
    }

    /// The one place where the state changes.
    pub(super) fn enter(
        &mut self,
        state: State,
        cause: Cause,
        reason: &str,
        cx: &StateContext,
        events: Events,
    ) {
        if state == self.current {
            return;
        }
        let kill = (state == State::DEAD).then(|| self.note_death(cause, cx)).flatten();
        let transition = Transition { from: self.current, to: state, cause, at_s: cx.now_s };
        (self.previous, self.current) = (self.current, state);
        let settings = self.settings(cx);
        self.history.push_back(transition);
        self.history.drain(..self.history.len().saturating_sub(settings.history_length as usize));
        events(StateEvent::Changed(transition));
        if settings.log_transitions {
            events(StateEvent::LogTransition { transition, reason: reason.to_owned() });
        }
        kill.map(StateEvent::Killed).into_iter().for_each(events);
    }

    /// Replaces its state with `saved`, and shifts the timers by `later_s`. The owner of its health
    /// is not changed.
    pub(crate) fn load(&mut self, saved: Self, later_s: f64, cx: &StateContext) {
        let owner = self.vitals.owner;
        *self = saved;
        self.vitals.owner = owner;
        self.requests.postpone(later_s);
        self.postpone_flags(later_s);
        self.postpone_wounds(later_s);
        self.match_tags(cx);
        self.history.iter_mut().for_each(|transition| transition.at_s += later_s);
        self.cooldowns.iter_mut().for_each(|cooldown| cooldown.started_s += later_s);
    }

    /// Checks a value that was read from a snapshot.
    pub(crate) fn validate(&self, cx: &StateContext) -> Result<(), InvalidState> {
        cx.profiles.validate_profile(self.profile)?;
        // A death may exceed the limit by one.
        let forced = self.force_stack.len().saturating_sub(1);
        ensure_at_most(forced, cx.limits.force_depth, "force_stack")?;
        ensure_at_most(
            self.held_by.len(),
            self.force_stack.len().max(cx.limits.force_depth) + 2,
            "held_by",
        )?;
        let depth = self.fall.map_or(0, |fall| fall.depth);
        ensure_at_most(depth, self.force_stack.len(), "fall.depth")?;
        ensure_at_most(self.cooldowns.len(), cx.rules.rule_count(), "cooldowns")?;
        self.validate_flags(cx)
    }
}

/// Falls back to `empty`, because a retune may have removed the overlay.
fn overlay_named(name: &str, cx: &StateContext) -> Overlay {
    cx.rules.overlays().get(name).unwrap_or(Overlay::EMPTY)
}
