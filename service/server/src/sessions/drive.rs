//! A stream's right to play a session.

use std::sync::Arc;

use defilade_proto::v1::CloseReason;
use defilade_proto::v1::play_response::Kind;

use super::{Failure, Live, Running, Sessions, Step};
use crate::reply::Reply;

/// It holds until a later stream resumes the session. Dropping it before the session has ended is a
/// lost link, never a close: a cancelled stream and one that was ended on purpose look the same.
pub(crate) struct Drive {
    pub(super) sessions: Arc<Sessions>,
    pub(crate) live: Arc<Live>,
    pub(super) stream: u64,
}

impl Drive {
    pub(crate) fn is_superseded(&self) -> bool {
        self.live.stream() != self.stream
    }

    pub(crate) fn step(&self, step: Step, wire: &[u8]) -> Result<Reply, Failure> {
        let metrics = &self.sessions.metrics;
        let (reply, kind) = self.run(|running| running.step(step, wire, metrics))??;
        if let Kind::Result(result) = &kind {
            self.live.report(result, metrics);
        }
        Ok(reply)
    }

    /// Runs `call` under the session's lock.
    pub(crate) fn run<T>(&self, call: impl FnOnce(&mut Running) -> T) -> Result<T, Failure> {
        let outcome = |running: &mut Running| (!self.is_superseded()).then(|| call(running));
        self.sessions.guard(&self.live, outcome)?.ok_or(Failure::Over(CloseReason::Superseded))
    }
}

impl Drop for Drive {
    fn drop(&mut self) {
        if self.run(Running::lose_link).is_ok() {
            self.sessions.metrics.links_lost.inc();
            tracing::warn!(session = self.live.id(), "link lost");
        }
    }
}
