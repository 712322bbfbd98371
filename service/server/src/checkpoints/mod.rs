//! Writes the checkpoints of running sessions to the store, on a thread that plays no ticks.

mod slots;
mod writer;
mod writers;

pub(crate) use self::slots::{Saved, Slots};
pub(crate) use self::writer::{CheckpointWriter, WriterContext};
pub(crate) use self::writers::CheckpointWriters;
