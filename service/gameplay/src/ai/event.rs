//! The events of bots and of node reservations.

use serde::{Deserialize, Serialize};

use super::node::NodeId;
use super::order::OrderEnd;
use crate::presence::ActorId;

/// Takes the events of one actor.
pub type Emit<'a> = &'a mut dyn FnMut(AiEvent);

/// Something that a bot, or another holder of a node, did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AiEvent {
    /// It holds this node now.
    Reserved(NodeId),
    /// It holds this node no longer.
    Released(NodeId, Release),
    /// Its activity changed.
    ActivityChanged {
        /// What it did.
        from: BotActivity,
        /// What it does now.
        to: BotActivity,
    },
    /// It fights another actor, or none.
    TargetChanged(Option<ActorId>),
    /// Its order is over.
    OrderEnded(OrderEnd),
}

/// What a bot is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum BotActivity {
    /// It has nobody to fight, or waits for a target to show itself.
    #[default]
    Idle,
    /// It is on its way to a node, or to a place with a view.
    Moving,
    /// It keeps down at its node.
    Hiding,
    /// It aims, and fires when it can hit.
    Attacking,
}

/// Why a node was given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    /// Its holder took another, or has somewhere to go.
    Moved,
    /// A threat is outside its angle limit.
    Flanked,
    /// A threat, or a node that an enemy holds, is too near.
    ThreatTooClose,
    /// There is nothing in front of it any more.
    CoverGone,
    /// No target can be hit from it.
    ViewBlocked,
    /// Its holder cannot get there.
    Unreachable,
    /// Its holder knows of no threat.
    NoThreat,
    /// Its holder died, or is downed.
    Died,
    /// It is no longer in the session.
    Removed,
    /// The host released it, or despawned, teleported or took over its holder.
    Command,
}
