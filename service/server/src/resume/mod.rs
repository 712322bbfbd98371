//! Surviving: checkpoints as a session plays, and the way back from them.

mod attach;
mod build;
mod checkpoint;
mod durability;
mod keeper;
mod keepers;
#[cfg(test)]
mod simulation;
mod slots;

use defilade_proto::v1::CloseReason;

pub(crate) use self::attach::{Attached, open, resume};
pub(crate) use self::checkpoint::{Capture, Checkpoint};
pub(crate) use self::durability::Durability;
pub(crate) use self::keepers::Keepers;
use crate::sessions::Failure;

const UNAVAILABLE: Failure = Failure::Over(CloseReason::Unavailable);
