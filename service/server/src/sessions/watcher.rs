//! The watcher's side of watching. The copying for each watcher is done here, in its own task.

use std::sync::Arc;

use defilade_proto::v1::watch_response::Kind as Watched;
use defilade_proto::v1::{CloseReason, WatchGap, WatchUpdate};
use tokio::sync::broadcast::{self, error::RecvError};

use super::audience::{ProbePass, Ticket};
use super::live::Live;
use super::{Running, Sessions};
use crate::metrics::Counted;

/// The messages of one Watch stream.
pub(crate) struct Watcher {
    live: Arc<Live>,
    place: Place,
    probe_pass: Option<ProbePass>,
    _counted: Counted,
}

enum Place {
    Queued(Ticket),
    Seated(broadcast::Receiver<Arc<WatchUpdate>>),
    /// It has been told of a gap, and asks for a new seat once it reads on.
    Behind,
    Leaving(CloseReason),
    Gone,
}

impl Watcher {
    pub(super) fn new(
        live: Arc<Live>,
        ticket: Ticket,
        probe_pass: Option<ProbePass>,
        counted: Counted,
    ) -> Self {
        Self { live, place: Place::Queued(ticket), probe_pass, _counted: counted }
    }

    /// Waits for the next message. `None` follows `closed`.
    pub(crate) async fn next(&mut self, sessions: &Sessions) -> Option<Watched> {
        loop {
            let (place, message) = match &mut self.place {
                Place::Queued(ticket) => match ticket.await {
                    Ok(seat) => {
                        let baseline = Watched::Baseline(Arc::unwrap_or_clone(seat.baseline));
                        (Place::Seated(seat.updates), Some(baseline))
                    }
                    Err(_) => (self.leave(), None),
                },
                Place::Seated(updates) => match updates.recv().await {
                    Ok(update) => {
                        let mut update = Arc::unwrap_or_clone(update);
                        if self.probe_pass.is_none() {
                            update.probes.clear();
                        }
                        return Some(Watched::Update(update));
                    }
                    Err(RecvError::Lagged(overwritten)) => {
                        sessions.metrics.watch_gaps.inc();
                        let missed_updates = overwritten + updates.len() as u64;
                        (Place::Behind, Some(Watched::Gap(WatchGap { missed_updates })))
                    }
                    Err(RecvError::Closed) => (self.leave(), None),
                },
                Place::Behind => match sessions.guard(&self.live, Running::seat) {
                    Ok(ticket) => (Place::Queued(ticket), None),
                    Err(_) => {
                        let last_view = self.live.last_view().map(Arc::unwrap_or_clone);
                        (self.leave(), last_view.map(Watched::Baseline))
                    }
                },
                &mut Place::Leaving(reason) => (Place::Gone, Some(Watched::Closed(reason.into()))),
                Place::Gone => return None,
            };
            self.place = place;
            if message.is_some() {
                return message;
            }
        }
    }

    /// Only the end of a session breaks a ticket or a feed, so the reason is there to be read.
    fn leave(&self) -> Place {
        Place::Leaving(self.live.with(|_| ()).err().unwrap_or_default())
    }
}
