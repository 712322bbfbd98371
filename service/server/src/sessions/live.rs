//! One session, as its host, its keeper, its watchers and the registry share it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use defilade_proto::v1::command_result::Outcome;
use defilade_proto::v1::{CloseReason, SessionHealth, SessionView, TickResult, event};
use tokio_util::sync::CancellationToken;

use super::Running;
use crate::lock;
use crate::metrics::Metrics;
use crate::reply::Standing;
use crate::resume::Durability;
use crate::store::Claim;

/// The most `log` events of one tick that are copied to the service's log.
const MOST_LOG_LINES: usize = 64;

pub(crate) struct Live {
    id: String,
    state: Mutex<State>,
    /// As it was first made, if the session can be resumed.
    pub(super) claim: Option<Claim>,
    /// There if it is checkpointed.
    pub(crate) durability: Option<Arc<Durability>>,
    /// The epoch and the number of the stream that drives it. They change under the lock.
    epoch: AtomicU64,
    stream: AtomicU64,
    ended: CancellationToken,
}

enum State {
    Running(Box<Running>),
    Over {
        reason: CloseReason,
        /// The baseline for a watcher that was too slow to see the end.
        last_view: Option<Arc<SessionView>>,
    },
}

impl Live {
    pub(super) fn new(
        id: String,
        mut running: Box<Running>,
        claim: Option<Claim>,
        has_store: bool,
        dismissal: &CancellationToken,
    ) -> Self {
        let epoch = claim.as_ref().map_or(1, |claim| claim.epoch);
        running.connect(epoch, dismissal);
        Self {
            id,
            state: Mutex::new(State::Running(running)),
            durability: (has_store && claim.is_some()).then(Arc::default),
            claim,
            epoch: epoch.into(),
            stream: AtomicU64::new(0),
            ended: CancellationToken::new(),
        }
    }

    /// Gives the session to a new stream, and that its number. `running` is its own, under its lock.
    pub(super) fn hand_to(
        &self,
        running: &mut Running,
        epoch: u64,
        dismissal: &CancellationToken,
    ) -> u64 {
        self.epoch.store(epoch, Ordering::Relaxed);
        let stream = self.stream.fetch_add(1, Ordering::Relaxed) + 1;
        running.connect(epoch, dismissal);
        stream
    }

    pub(super) fn stream(&self) -> u64 {
        self.stream.load(Ordering::Relaxed)
    }

    pub(crate) fn id(&self) -> &str {
        &self.id
    }

    pub(crate) fn epoch(&self) -> u64 {
        self.epoch.load(Ordering::Relaxed)
    }

    /// Runs `call` under the lock, or tells why the session is over.
    pub(crate) fn with<T>(&self, call: impl FnOnce(&mut Running) -> T) -> Result<T, CloseReason> {
        match &mut *lock(&self.state) {
            State::Running(running) if running.is_faulty => Err(CloseReason::Fault),
            State::Running(running) => Ok(call(running)),
            State::Over { reason, .. } => Err(*reason),
        }
    }

    /// Ends the session with the last view that `see_off` gives, unless it is over already. Either
    /// way, it tells why the session ended.
    pub(super) fn end(
        &self,
        reason: CloseReason,
        see_off: impl FnOnce(&mut Running) -> Option<Arc<SessionView>>,
    ) -> CloseReason {
        let mut state = lock(&self.state);
        let (last_view, dismissal) = match &mut *state {
            State::Running(running) => (see_off(running), running.dismissal.clone()),
            State::Over { reason, .. } => return *reason,
        };
        *state = State::Over { reason, last_view };
        drop(state);
        dismissal.cancel();
        self.ended.cancel();
        reason
    }

    /// Waits for the session's end, and tells why it came.
    pub(crate) async fn ended(&self) -> CloseReason {
        self.ended.cancelled().await;
        self.with(|_| ()).err().unwrap_or_default()
    }

    /// After the end: waits until the store has heard of it.
    pub(crate) async fn settle(&self) {
        if let Some(durability) = &self.durability {
            durability.settle().await;
        }
    }

    /// Tells the host how much it may forget. Without a store, that is all that has been played.
    pub(crate) fn stamp(&self, standing: &mut Standing) {
        match &self.durability {
            Some(durability) => {
                standing.durable_tick = durability.tick(self.epoch());
                standing.not_durable = durability.is_behind();
            }
            None => standing.not_durable = true,
        }
    }

    pub(super) fn health(&self, tick_duration: f64) -> SessionHealth {
        let is_behind = self.durability.as_ref().map(|durability| durability.is_behind());
        let (durable, store_failing) = (is_behind == Some(false), is_behind == Some(true));
        SessionHealth { tick_duration, durable, store_failing }
    }

    /// The view that the session ended with, if anyone was watching.
    pub(super) fn last_view(&self) -> Option<Arc<SessionView>> {
        match &*lock(&self.state) {
            State::Running(_) => None,
            State::Over { last_view, .. } => last_view.clone(),
        }
    }

    /// Counts a tick's refusals, and copies its `log` events to the service's log.
    pub(super) fn report(&self, result: &TickResult, metrics: &Metrics) {
        let (session, tick) = (self.id(), result.tick);
        let of_commands = result.results.iter().filter_map(|result| match &result.outcome {
            Some(Outcome::Refusal(refusal)) => Some(refusal),
            _ => None,
        });
        for refusal in result.refusals.iter().chain(of_commands) {
            metrics.count_refusal(refusal);
            tracing::debug!(session, tick, %refusal, "part of a tick refused");
        }
        let mut logs = result.events.iter().filter_map(|event| match &event.kind {
            Some(event::Kind::Log(log)) => Some((event.actor, log)),
            _ => None,
        });
        for (actor, log) in logs.by_ref().take(MOST_LOG_LINES) {
            // A line can quote a client's text, which must not start a line of its own.
            let line = log.message.replace(char::is_control, " ");
            if log.warning {
                tracing::warn!(session, tick, actor, "{line}");
            } else {
                tracing::info!(session, tick, actor, "{line}");
            }
        }
        if let lines @ 1.. = logs.count() {
            tracing::warn!(session, tick, lines, "the rest of this tick's log was left out");
        }
    }
}
