//! One session behind its lock, shared by its Play stream, its checkpoint writer, its watchers and
//! the registry.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, TryLockError};
use std::time::Duration;

use defilade_proto::v1::command_result::Outcome;
use defilade_proto::v1::{CloseReason, SessionSummary, SessionView, TickResult, event};
use tokio_util::sync::CancellationToken;

use super::{Durability, RunningSession};
use crate::metrics::{ActorCounts, Metrics};
use crate::players::TicketKey;
use crate::reply::ReplyStatus;
use crate::store::Claim;
use crate::{lock, watchdog};

/// The most `log` events of one tick that are copied to the service's log.
const MAX_LOG_LINES: usize = 64;
/// How soon a thread that must not wait for a tick tries the lock again.
const LOCK_RETRY: Duration = Duration::from_millis(1);
/// After this many tries, the host is asked to give way.
const PATIENT_TRIES: u64 = 20;

pub(crate) struct LiveSession {
    id: String,
    state: Mutex<State>,
    /// The claim with which this copy was started. `None` if the session cannot be resumed.
    pub(super) claim: Option<Claim>,
    /// This is set if the session is checkpointed.
    pub(crate) durability: Option<Arc<Durability>>,
    ticket_key: OnceLock<TicketKey>,
    /// The epoch and the number of the stream that drives it. They change under the lock.
    epoch: AtomicU64,
    stream: AtomicU64,
    ended: CancellationToken,
    /// Each caller that has long waited for the lock holds a clone.
    starving: Arc<()>,
    /// The latest counts that were made while the lock was free.
    actor_counts: Mutex<ActorCounts>,
    /// The session as it was when its lock was last let go, for those who must not wait for that.
    summary: Mutex<SessionSummary>,
}

enum State {
    Running(Box<RunningSession>),
    Over {
        reason: CloseReason,
        /// The baseline for a watcher that was too slow to see the end.
        last_view: Option<Arc<SessionView>>,
    },
}

impl State {
    fn running(&mut self) -> Result<&mut RunningSession, CloseReason> {
        match self {
            Self::Running(running) if running.is_faulty => Err(CloseReason::Fault),
            Self::Running(running) => Ok(running),
            Self::Over { reason, .. } => Err(*reason),
        }
    }
}

impl LiveSession {
    pub(super) fn new(
        id: String,
        mut running: Box<RunningSession>,
        claim: Option<Claim>,
        durability: Option<Arc<Durability>>,
        disconnect: &CancellationToken,
    ) -> Self {
        let epoch = claim.as_ref().map_or(1, |claim| claim.epoch);
        running.connect(epoch, disconnect);
        let mut summary = running.summary();
        running.update_summary(&mut summary);
        Self {
            id,
            summary: summary.into(),
            state: Mutex::new(State::Running(running)),
            durability,
            claim,
            ticket_key: OnceLock::new(),
            epoch: epoch.into(),
            stream: AtomicU64::new(0),
            ended: CancellationToken::new(),
            starving: Arc::default(),
            actor_counts: Mutex::default(),
        }
    }

    /// Gives the session to a new stream, and returns that stream's number. The caller holds the
    /// session's lock, and `running` is what that guards.
    pub(super) fn hand_to(
        &self,
        running: &mut RunningSession,
        epoch: u64,
        disconnect: &CancellationToken,
    ) -> u64 {
        self.epoch.store(epoch, Ordering::Relaxed);
        let stream = self.stream.fetch_add(1, Ordering::Relaxed) + 1;
        running.connect(epoch, disconnect);
        stream
    }

    pub(super) fn stream(&self) -> u64 {
        self.stream.load(Ordering::Relaxed)
    }

    pub(crate) fn id(&self) -> &str {
        &self.id
    }

    pub(crate) fn ticket_key(&self) -> &TicketKey {
        self.ticket_key.get_or_init(|| TicketKey::of(self.claim.as_ref()))
    }

    pub(crate) fn epoch(&self) -> u64 {
        self.epoch.load(Ordering::Relaxed)
    }

    /// Runs `call` under the lock, or tells why the session is over.
    pub(crate) fn with<T>(
        &self,
        call: impl FnOnce(&mut RunningSession) -> T,
    ) -> Result<T, CloseReason> {
        self.call(&mut lock(&self.state), call)
    }

    /// Like [`Self::with`], for a thread that must not wait for a tick. Returns `None` if the lock
    /// is taken.
    pub(crate) fn try_with<T>(
        &self,
        call: impl FnOnce(&mut RunningSession) -> T,
    ) -> Option<Result<T, CloseReason>> {
        self.try_lock().map(|mut state| self.call(&mut state, call))
    }

    /// Like [`Self::with`], but leaves the thread to other work while a tick holds the lock.
    pub(crate) async fn when_free<T>(
        &self,
        call: impl FnOnce(&mut RunningSession) -> T,
    ) -> Result<T, CloseReason> {
        let (mut tries, mut _starving) = (0, None);
        loop {
            if let Some(mut state) = self.try_lock() {
                return self.call(&mut state, call);
            }
            tries += 1;
            if tries == PATIENT_TRIES {
                _starving = Some(self.starving.clone());
            }
            tokio::time::sleep(LOCK_RETRY).await;
        }
    }

    /// For the host, before a tick. If its ticks follow each other so closely that another caller
    /// cannot get the lock, this leaves a gap.
    pub(crate) async fn give_way(&self) {
        if Arc::strong_count(&self.starving) > 1 {
            Box::pin(tokio::time::sleep(3 * LOCK_RETRY)).await;
        }
    }

    fn try_lock(&self) -> Option<MutexGuard<'_, State>> {
        match self.state.try_lock() {
            Ok(state) => Some(state),
            Err(TryLockError::Poisoned(poisoned)) => Some(poisoned.into_inner()),
            Err(TryLockError::WouldBlock) => None,
        }
    }

    fn call<T>(
        &self,
        state: &mut State,
        call: impl FnOnce(&mut RunningSession) -> T,
    ) -> Result<T, CloseReason> {
        let running = state.running()?;
        let outcome = call(running);
        running.update_summary(&mut lock(&self.summary));
        Ok(outcome)
    }

    /// Waits for the end of any tick under way, and leaves the thread free for other sessions
    /// meanwhile. Call it right before taking the lock.
    pub(crate) async fn until_unlocked(&self) {
        self.when_free(|_| ()).await.ok();
    }

    /// Counts the session's actors without blocking. During a tick it gives the counts of the
    /// previous call, so that the gauges do not dip.
    pub(super) fn count_actors(&self) -> MutexGuard<'_, ActorCounts> {
        let mut known = lock(&self.actor_counts);
        if let Some(fresh) = self.try_with(RunningSession::actor_counts) {
            *known = fresh.unwrap_or_default();
        }
        known
    }

    /// Ends the session, unless it has already ended, and keeps the view that `finish` returns.
    /// Returns the reason that the session ended for, which may be an earlier one.
    pub(super) fn end(
        &self,
        reason: CloseReason,
        finish: impl FnOnce(&mut RunningSession) -> Option<Arc<SessionView>>,
    ) -> CloseReason {
        let mut state = lock(&self.state);
        let (last_view, disconnect) = match &mut *state {
            State::Running(running) => (finish(running), running.disconnect.clone()),
            State::Over { reason, .. } => return *reason,
        };
        *state = State::Over { reason, last_view };
        drop(state);
        disconnect.cancel();
        self.ended.cancel();
        reason
    }

    /// Waits for the session's end, and tells why it came.
    pub(crate) async fn ended(&self) -> CloseReason {
        self.ended.cancelled().await;
        self.with(|_| ()).err().unwrap_or_default()
    }

    /// Waits until the store has released the session, which must have ended.
    pub(crate) async fn wait_until_released(&self) {
        if let Some(durability) = &self.durability {
            durability.wait_until_released().await;
        }
    }

    /// Fills in how durable the session is, which tells the host how much of what it sent it may
    /// forget. Without a store, that is everything played so far.
    pub(crate) fn fill_durability(&self, status: &mut ReplyStatus) {
        match &self.durability {
            Some(durability) => {
                status.durable_tick = durability.tick(self.epoch());
                status.not_durable = durability.is_behind();
            }
            None => status.not_durable = true,
        }
    }

    /// It never waits for a tick.
    pub(crate) fn summary(&self) -> SessionSummary {
        let mut summary = lock(&self.summary).clone();
        let is_behind = self.durability.as_ref().map(|durability| durability.is_behind());
        let health = summary.health.get_or_insert_default();
        (health.durable, health.store_failing) =
            (is_behind == Some(false), is_behind == Some(true));
        summary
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
        for (actor, log) in logs.by_ref().take(MAX_LOG_LINES) {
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
