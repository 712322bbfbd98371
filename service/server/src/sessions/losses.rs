//! Logs and counts each lost match once, and remembers why sessions have ended.

use std::sync::Arc;

use defilade_proto::v1::CloseReason;

use super::Live;
use crate::metrics::{Loss, Metrics, ResumeOutcome};
use crate::store::{Claim, Endings};

pub(crate) struct Losses {
    endings: Endings,
    metrics: Arc<Metrics>,
}

impl Losses {
    pub(super) fn new(metrics: Arc<Metrics>) -> Self {
        Self { endings: Endings::default(), metrics }
    }

    /// Why the session that had this claim's id and token has ended here for good, if it has.
    pub(crate) fn ending(&self, claim: &Claim) -> Option<CloseReason> {
        self.endings.find(&claim.session, &claim.token)
    }

    /// For a session that cannot be resumed. Its host may ask more than once.
    pub(crate) fn note_failed_resume(&self, claim: &Claim, loss: Loss) {
        if self.ending(claim) != Some(CloseReason::SessionLost) {
            self.endings.note(&claim.session, &claim.token, CloseReason::SessionLost);
            self.report(&claim.session, loss);
        }
    }

    pub(super) fn note_start(&self, live: &Live) {
        if let Some(claim) = &live.claim {
            self.endings.forget(&claim.session, &claim.token);
        }
    }

    pub(super) fn note_end(&self, live: &Live, reason: CloseReason) {
        if let Some(claim) = live.claim.as_ref().filter(|_| is_final(reason)) {
            self.endings.note(&claim.session, &claim.token, reason);
        }
        match reason {
            CloseReason::Expired => self.report(live.id(), Loss::Expired),
            CloseReason::SessionLost => {
                // Its host found this out after the resume had been counted as a success.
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
