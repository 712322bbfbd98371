//! What a state manager tells its session.

use serde::{Deserialize, Serialize};

use super::{Credit, Overlay, Permission, Request, State, Tag, VitalSignal};
use crate::setting::choices;

/// Where a state manager sends its events.
pub type Events<'a> = &'a mut dyn FnMut(StateEvent);

choices! {
    /// Why a state changed.
    pub enum Cause {
        /// It follows from what the actor does.
        Derived = "derived",
        /// A request was granted.
        Requested = "requested",
        /// It was forced, by the engine or by the loss of all health.
        Forced = "forced",
        /// A forced state ended.
        Restored = "restored",
        /// A request brought a dead actor back, or a command began a new life.
        Respawned = "respawned",
    }
}

/// One change of state.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transition {
    /// The state before.
    pub from: State,
    /// The state after.
    pub to: State,
    /// Why it changed.
    pub cause: Cause,
    /// When, in session time.
    pub at_s: f64,
}

/// Something that happened to one actor. The last two kinds are for the log, not for the game.
#[derive(Clone, Debug, PartialEq)]
pub enum StateEvent {
    /// The state changed.
    Changed(Transition),
    /// A request arrived, and is about to be decided.
    Requested(Request),
    /// A request was refused, or has to wait.
    Denied {
        /// The request.
        request: Request,
        /// Why.
        permission: Permission,
    },
    /// The overlay changed.
    OverlayChanged {
        /// The overlay before.
        from: Overlay,
        /// The overlay after.
        to: Overlay,
    },
    /// A flag was set, or set again.
    FlagRegistered {
        /// The flag.
        tag: Tag,
        /// How long it lasts, unless it lasts until it is cleared.
        duration_s: Option<f64>,
    },
    /// A flag ran out or was cleared.
    FlagExpired {
        /// The flag.
        tag: Tag,
    },
    /// A state was forced.
    ForcePushed {
        /// The forced state.
        state: State,
        /// The state that it covers, to which a restore returns.
        covered: State,
        /// Why it was forced.
        reason: String,
    },
    /// A forced state ended.
    ForcePopped {
        /// The state to which the actor returns.
        state: State,
    },
    /// The vital signal changed.
    VitalSignalChanged {
        /// The signal before.
        from: VitalSignal,
        /// The signal after.
        to: VitalSignal,
    },
    /// The heart rate has moved by a step since the last such event.
    HeartRateChanged {
        /// The rate now.
        bpm: f64,
    },
    /// Health crossed the injury threshold.
    InjuryChanged {
        /// Whether the actor is injured now.
        injured: bool,
        /// Its share of full health.
        health_ratio: f64,
    },
    /// The actor died.
    Killed(Credit),
    /// It lost all health, and can still be revived.
    Downed(Credit),
    /// It was downed, and got up.
    Revived(Credit),
    /// The state changed, and `log_transitions` is on.
    LogTransition {
        /// The change.
        transition: Transition,
        /// The reason that came with the request or the force.
        reason: String,
    },
    /// A request named no requester, or one that is not a tag. It is still decided as usual.
    MissingRequester {
        /// The state that it asked for.
        state: State,
        /// What it gave as its requester.
        requester: String,
    },
}
