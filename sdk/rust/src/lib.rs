#![doc = include_str!("../README.md")]

mod claims;
mod client;
mod connection;
mod cues;
mod error;
mod link;
mod names;
mod session;
mod watcher;

pub use claims::{ClaimBatcher, pellet_offset};
pub use client::{Client, level_hash};
pub use connection::{Credentials, DEFAULT_ENDPOINT};
pub use cues::cues_to_play;
pub use defilade_proto::{object_number, v1};
pub use error::Error;
pub use link::{Replies, Requests, ResumePolicy, Transport};
pub use names::Names;
pub use session::Session;
pub use watcher::{Watched, Watcher};

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
