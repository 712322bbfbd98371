//! Recordings: a snapshot and the messages after it, with the hash of every reply.
//!
//! A [`Recorder`] follows a session and gives [`Part`]s, which a [`Writer`] turns into a file away
//! from the tick path. A [`Recording`] reads one back, a [`RecordedTick`] at a time.

mod budget;
mod frame;
mod log;
mod meshes;
mod reader;
mod recorder;
mod schema;
mod tick;
mod writer;

pub use budget::{Budget, MemoryPool};
pub use frame::{Unreadable, is_recording};
pub use log::Log;
pub use reader::{Recording, Span, session_id, span};
pub use recorder::{Part, Recorder};
pub use tick::{Difference, PlayedTick, RecordedTick};
pub use writer::Writer;
