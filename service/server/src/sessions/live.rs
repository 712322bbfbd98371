//! One session, as its host, its keeper, its watchers and the registry share it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, TryLockError};
use std::time::Duration;

use defilade_proto::v1::command_result::Outcome;
use defilade_proto::v1::{CloseReason, SessionHealth, SessionView, TickResult, event};
use tokio_util::sync::CancellationToken;

use super::{Durability, Running};
use crate::metrics::{Headcount, Metrics};
use crate::reply::Standing;

use crate::store::Claim;
use crate::{lock, watchdog};

/// The most `log` events of one tick that are copied to the service's log.
const MOST_LOG_LINES: usize = 64;
/// How soon a thread that must not wait for a tick tries the lock again.
const LOCK_RETRY: Duration = Duration::from_millis(1);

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
    /// Its actors as of the last scrape that found the lock free.
    headcount: Mutex<Headcount>,
}

enum State {
    Running(Box<Running>),
    Over {
        reason: CloseReason,
        /// The baseline for a watcher that was too slow to see the end.
        last_view: Option<Arc<SessionView>>,
    },
}

impl State {
    fn running(&mut self) -> Result<&mut Running, CloseReason> {
        match self {
            Self::Running(running) if running.is_faulty => Err(CloseReason::Fault),
            Self::Running(running) => Ok(running),
            Self::Over { reason, .. } => Err(*reason),
        }
    }
}

impl Live {
    pub(super) fn new(
        id: String,
        mut running: Box<Running>,
        claim: Option<Claim>,
        durability: Option<Arc<Durability>>,
        dismissal: &CancellationToken,
    ) -> Self {
        let epoch = claim.as_ref().map_or(1, |claim| claim.epoch);
        running.connect(epoch, dismissal);
        Self {
            id,
            state: Mutex::new(State::Running(running)),
            durability,
            claim,
            epoch: epoch.into(),
            stream: AtomicU64::new(0),
            ended: CancellationToken::new(),
            headcount: Mutex::default(),
        }
    }

    /// Gives the session to a new stream, and returns that stream's number. The caller holds the
    /// session's lock, and `running` is what that guards.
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
        lock(&self.state).running().map(call)
    }

    /// The same, for a thread that must not wait for a tick. It gives `None` if the lock is taken.
    pub(crate) fn try_with<T>(
        &self,
        call: impl FnOnce(&mut Running) -> T,
    ) -> Option<Result<T, CloseReason>> {
        let mut state = match self.state.try_lock() {
            Ok(state) => state,
            Err(TryLockError::Poisoned(poisoned)) => poisoned.into_inner(),
            Err(TryLockError::WouldBlock) => return None,
        };
        Some(state.running().map(call))
    }

    /// Waits for the end of any tick under way, and leaves the thread free for other sessions
    /// meanwhile. Call it right before taking the lock.
    pub(crate) async fn until_unlocked(&self) {
        while self.try_with(|_| ()).is_none() {
            tokio::time::sleep(LOCK_RETRY).await;
        }
    }

    /// Adds its actors to `total` without waiting. In the middle of a tick it adds those of the
    /// last call, so that the gauges do not dip.
    pub(super) fn add_actors_to(&self, total: &mut Headcount) {
        let mut known = lock(&self.headcount);
        if let Some(fresh) = self.try_with(|running| running.census.headcount()) {
            *known = fresh.unwrap_or_default();
        }
        total.add(&known);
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

    /// After a tick: counts its refusals, and copies its `log` events to the service's log.
    pub(super) fn report(&self, result: &TickResult, metrics: &Metrics) {
        watchdog::note_progress();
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
            let line = &log.message;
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
