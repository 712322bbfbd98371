//! Logs and counts each lost match once, and remembers why sessions have ended.

use std::sync::Arc;

use defilade_proto::v1::CloseReason;

use super::LiveSession;
use crate::metrics::{Loss, Metrics, ResumeOutcome};
use crate::store::{Claim, CloseHistory};

pub(crate) struct LossTracker {
    close_history: CloseHistory,
    metrics: Arc<Metrics>,
}

impl LossTracker {
    pub(super) fn new(metrics: Arc<Metrics>) -> Self {
        Self { close_history: CloseHistory::default(), metrics }
    }

    /// Why the session with this claim's id and token has ended permanently on this replica, if it
    /// has.
    pub(crate) fn ending(&self, claim: &Claim) -> Option<CloseReason> {
        self.close_history.find(&claim.session, &claim.token)
    }

    /// Reports a session that cannot be resumed. It is counted once, even if its host asks
    /// repeatedly.
    pub(crate) fn note_failed_resume(&self, claim: &Claim, loss: Loss) {
        if self.ending(claim) != Some(CloseReason::SessionLost) {
            self.close_history.note(&claim.session, &claim.token, CloseReason::SessionLost);
            self.report(&claim.session, loss);
        }
    }

    pub(super) fn note_start(&self, live: &LiveSession) {
        if let Some(claim) = &live.claim {
            self.close_history.forget(&claim.session, &claim.token);
        }
    }

    pub(super) fn note_end(&self, live: &LiveSession, reason: CloseReason) {
        if let Some(claim) = live.claim.as_ref().filter(|_| is_final(reason)) {
            self.close_history.note(&claim.session, &claim.token, reason);
        }
        match reason {
            CloseReason::Expired => self.report(live.id(), Loss::Expired),
            CloseReason::SessionLost => {
                // The resume was counted as a success before the host found that the match had
                // diverged.
                self.metrics.count_resume(ResumeOutcome::Closed(reason));
                self.report(live.id(), Loss::Diverged);
            }
            _ => {}
        }
    }

    pub(crate) fn report(&self, session: &str, loss: Loss) {
        self.metrics.count_lost(loss);
        tracing::warn!(session, cause = loss.label(), "session lost");
    }
}

/// Whether a session that ends for this reason is over, rather than waiting for its host.
pub(crate) fn is_final(reason: CloseReason) -> bool {
    use CloseReason::{Admin, Expired, Host, SessionLost};
    matches!(reason, Host | Admin | Expired | SessionLost)
}
