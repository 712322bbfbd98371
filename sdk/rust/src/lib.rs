#![doc = include_str!("../README.md")]

mod client;
mod error;
mod names;
mod session;
mod watcher;

pub use client::{Client, DEFAULT_ENDPOINT, level_hash};
pub use defilade_proto::{object_number, v1};
pub use error::Error;
pub use names::Names;
pub use session::Session;
pub use watcher::{Watched, Watcher};
