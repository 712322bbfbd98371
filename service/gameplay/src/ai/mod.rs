//! Bots, and the cover nodes that they fight from. A bot plays its actor through the same input
//! as a player does.
//!
//! A [`Bot`]'s tick has two halves. First it senses, which asks probes but changes nothing, so it
//! can be repeated until an engine has answered. Then it decides, which needs no probes.

mod advice;
mod bot;
mod conditions;
mod crowd;
mod event;
mod gunnery;
mod node;
mod perception;
mod post;
mod roam;
mod route;
mod search;
mod settings;
mod shelter;
mod situation;
mod table;
mod tenure;
mod vantage;

pub use advice::{Question, Verdict};
pub use bot::Bot;
pub use conditions::Objection;
pub use event::{Activity, AiEvent, Emit, Release};
pub use node::{Layers, Node, NodeId, NodeKind};
pub use perception::{MOST_THREATS, Threat};
pub use settings::AiSettings;
pub use shelter::Rating;
pub use situation::Situation;
pub use table::Nodes;
