//! What all actors of a session share.

use std::ops::Deref;

use crate::state::{GamePhase, Limits, StateContext, TagTable};
use crate::tuning::Tuning;

/// The session's tuning, tags, game phase and time.
///
/// It dereferences to the part that the state manager may see, so it can be passed wherever a
/// [`StateContext`] is expected.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// The session's tuning.
    pub tuning: &'a Tuning,
    state: StateContext<'a>,
}

impl<'a> Context<'a> {
    /// The context at the session time `now_s`.
    pub fn new(
        tuning: &'a Tuning,
        tags: &'a TagTable,
        phase: GamePhase,
        now_s: f64,
        limits: Limits,
    ) -> Self {
        let state =
            StateContext { rules: tuning.rules(), profiles: tuning, tags, phase, now_s, limits };
        Self { tuning, state }
    }
}

impl<'a> Deref for Context<'a> {
    type Target = StateContext<'a>;

    fn deref(&self) -> &StateContext<'a> {
        &self.state
    }
}
