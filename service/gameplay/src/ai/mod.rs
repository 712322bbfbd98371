//! Bots, and the cover nodes that they fight from. A bot plays its actor through the same input
//! as a player does.
//!
//! A [`Bot`]'s tick has two halves. First it senses, which asks probes but changes nothing, so it
//! can be repeated until an engine has answered. Then it decides, which needs no probes.

mod attack_cycle;
mod avoidance;
mod bot;
mod conditions;
mod event;
mod node;
mod perception;
mod query;
mod rating;
mod reservation;
mod roam;
mod route;
mod search;
mod settings;
mod situation;
mod table;
mod targeting;
mod vantage;

pub use bot::Bot;
pub use conditions::NodeRejection;
pub use event::{AiEvent, BotActivity, Emit, Release};
pub use node::{Layers, Node, NodeId, NodeKind};
pub use perception::{MOST_THREATS, Threat};
pub use query::{NodeEvaluation, NodeQuery};
pub use rating::Rating;
pub use settings::AiSettings;
pub use situation::BotSituation;
pub use table::Nodes;
