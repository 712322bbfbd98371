//! Surviving: checkpoints as a session plays, and the way back from them.

mod attach;
mod checkpoint;
mod keeper;
#[cfg(test)]
mod simulation;

pub(crate) use self::attach::{Attached, open, resume};
pub(crate) use self::checkpoint::{Capture, Checkpoint};
pub(crate) use self::keeper::{Durability, Keepers};
