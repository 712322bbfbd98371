//! One watcher's stream of messages. Updates are copied here, in the watcher's own task, and not
//! during the tick.

use std::sync::Arc;

use defilade_proto::v1::watch_response::Kind as Watched;
use defilade_proto::v1::{CloseReason, WatchGap, WatchUpdate};
use tokio::sync::broadcast::{self, error::RecvError};

use super::broadcaster::{PendingSubscription, ProbeInterest};
use super::live::LiveSession;
use super::{RunningSession, Sessions};
use crate::metrics::GaugeGuard;

/// The messages of one Watch stream.
pub(crate) struct Watcher {
    live: Arc<LiveSession>,
    state: WatcherState,
    probe_interest: Option<ProbeInterest>,
    _gauge: GaugeGuard,
}

enum WatcherState {
    Queued(PendingSubscription),
    Subscribed(broadcast::Receiver<Arc<WatchUpdate>>),
    /// It has been sent a gap, and subscribes again when it is next read.
    Behind,
    Closing(CloseReason),
    Ended,
}

impl Watcher {
    pub(super) fn new(
        live: Arc<LiveSession>,
        pending: PendingSubscription,
        probe_interest: Option<ProbeInterest>,
        gauge: GaugeGuard,
    ) -> Self {
        Self { live, state: WatcherState::Queued(pending), probe_interest, _gauge: gauge }
    }

    /// Waits for the next message. `None` follows `closed`.
    pub(crate) async fn next(&mut self, sessions: &Sessions) -> Option<Watched> {
        loop {
            let (state, message) = match &mut self.state {
                WatcherState::Queued(pending) => match pending.await {
                    Ok(subscription) => {
                        let baseline =
                            Watched::Baseline(Arc::unwrap_or_clone(subscription.baseline));
                        (WatcherState::Subscribed(subscription.updates), Some(baseline))
                    }
                    Err(_) => (self.closing_state(), None),
                },
                WatcherState::Subscribed(updates) => match updates.recv().await {
                    Ok(update) => {
                        let mut update = Arc::unwrap_or_clone(update);
                        if self.probe_interest.is_none() {
                            update.probes.clear();
                        }
                        return Some(Watched::Update(update));
                    }
                    Err(RecvError::Lagged(overwritten)) => {
                        sessions.metrics.watch_gaps.inc();
                        let missed_updates = overwritten + updates.len() as u64;
                        (WatcherState::Behind, Some(Watched::Gap(WatchGap { missed_updates })))
                    }
                    Err(RecvError::Closed) => (self.closing_state(), None),
                },
                WatcherState::Behind => {
                    match sessions.run_when_free(&self.live, RunningSession::subscribe).await {
                        Ok(pending) => (WatcherState::Queued(pending), None),
                        Err(_) => {
                            let last_view = self.live.last_view().map(Arc::unwrap_or_clone);
                            (self.closing_state(), last_view.map(Watched::Baseline))
                        }
                    }
                }
                &mut WatcherState::Closing(reason) => {
                    (WatcherState::Ended, Some(Watched::Closed(reason.into())))
                }
                WatcherState::Ended => return None,
            };
            self.state = state;
            if message.is_some() {
                return message;
            }
        }
    }

    /// The state after the subscription has broken. Only the end of the session does that, so there
    /// is a close reason to report.
    fn closing_state(&self) -> WatcherState {
        WatcherState::Closing(self.live.with(|_| ()).err().unwrap_or_default())
    }
}
