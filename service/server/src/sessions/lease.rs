//! A stream's right to play a session.

use std::sync::Arc;

use defilade_proto::v1::CloseReason;
use defilade_proto::v1::play_response::Kind;
use defilade_session::Step;

use super::{LiveSession, Played, RunningSession, SessionError, Sessions};

/// A stream's lease on a session, which lasts until another stream resumes the session. Dropping it
/// while the session runs counts as a lost link and not as a close, because a cancelled stream
/// cannot be told from one that was ended on purpose.
pub(crate) struct SessionLease {
    pub(super) sessions: Arc<Sessions>,
    pub(crate) live: Arc<LiveSession>,
    pub(super) stream: u64,
}

impl SessionLease {
    pub(crate) fn is_superseded(&self) -> bool {
        self.live.stream() != self.stream
    }

    pub(crate) fn step(&self, step: Step, wire: &[u8]) -> Result<Played, SessionError> {
        let metrics = &self.sessions.metrics;
        let played = self.run(|running| running.step(step, wire, metrics))??;
        if let Kind::Result(result) = &played.kind {
            self.live.report(result, metrics);
        }
        Ok(played)
    }

    /// Runs `call` under the session's lock.
    pub(crate) fn run<T>(
        &self,
        call: impl FnOnce(&mut RunningSession) -> T,
    ) -> Result<T, SessionError> {
        let outcome = |running: &mut RunningSession| (!self.is_superseded()).then(|| call(running));
        self.sessions
            .run_guarded(&self.live, outcome)?
            .ok_or(SessionError::Closed(CloseReason::Superseded))
    }
}

impl Drop for SessionLease {
    fn drop(&mut self) {
        if self.run(RunningSession::lose_link).is_ok() {
            self.sessions.metrics.links_lost.inc();
            tracing::warn!(session = self.live.id(), "link lost");
        }
    }
}
