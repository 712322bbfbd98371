//! Surviving: checkpoints as a session plays, and the way back from them.

mod attach;
mod build;

#[cfg(test)]
mod simulation;

use defilade_proto::v1::CloseReason;

pub(crate) use self::attach::{Attached, open, resume};

use crate::sessions::Failure;

const UNAVAILABLE: Failure = Failure::Over(CloseReason::Unavailable);
