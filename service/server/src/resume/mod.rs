//! Opens sessions, and resumes them after a lost link or a crash.

mod attach;
mod build;

#[cfg(test)]
mod simulation;

use defilade_proto::v1::CloseReason;

pub(crate) use self::attach::{Attached, open, resume};

use crate::sessions::SessionError;

const UNAVAILABLE: SessionError = SessionError::Closed(CloseReason::Unavailable);
