//! Surviving: checkpoints as a session plays, and the way back from them.

mod attach;
mod build;
mod checkpoint;
mod keeper;
#[cfg(test)]
mod simulation;

use defilade_proto::v1::CloseReason;

pub(crate) use self::attach::{Attached, open, resume};
pub(crate) use self::checkpoint::{Capture, Checkpoint};
pub(crate) use self::keeper::{Durability, Keepers};
use crate::sessions::Failure;

const UNAVAILABLE: Failure = Failure::Over(CloseReason::Unavailable);
