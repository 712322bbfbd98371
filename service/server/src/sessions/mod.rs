//! The registry of sessions. Every call into the rules goes through it, so that a panic ends only
//! one session.
//!
//! The registry's lock and a session's lock are never held together, and neither is held across an
//! await.

mod broadcaster;
mod checkpoint;
mod durability;
mod file_layer;
mod lease;
mod live;
mod losses;
mod running;
mod tick_timer;
mod watcher;

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use defilade_gameplay::tuning::Tuning;
use defilade_proto::v1::{CloseReason, Refusal, RefusalCode, SessionSummary, WatchRequest};
use defilade_session::Environment;
use futures_util::future::join_all;
use tokio_util::sync::CancellationToken;

pub(crate) use self::checkpoint::Checkpoint;
pub(crate) use self::durability::Durability;
pub(crate) use self::file_layer::FileLayer;
pub(crate) use self::lease::SessionLease;
pub(crate) use self::live::LiveSession;
use self::losses::LossTracker;
pub(crate) use self::losses::is_final;
pub(crate) use self::running::{InterruptedTick, Jobs, Played, RunningSession};
use self::watcher::Watcher;
use crate::lock;
use crate::metrics::{ActorCounts, GaugeGuard, Metrics, reason_label};
use crate::store::Claim;

/// In this crate's own tests, a tick of this length panics.
#[cfg(test)]
pub(crate) const FATAL_DT: f64 = 0.0666;

/// Why a session did not do what it was asked.
#[derive(Debug)]
pub(crate) enum SessionError {
    Refused(Refusal),
    Closed(CloseReason),
    /// It is being handed over in a shutdown.
    ShuttingDown,
}

impl From<Refusal> for SessionError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// Whether the server has a store for the checkpoints of its sessions.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Persistence {
    Stored,
    MemoryOnly,
}

type Registry = BTreeMap<String, Arc<LiveSession>>;

/// All sessions of one server.
pub(crate) struct Sessions {
    registry: Mutex<Registry>,
    environment: Mutex<Environment>,
    max_sessions: usize,
    persistence: Persistence,
    metrics: Arc<Metrics>,
    pub(crate) losses: LossTracker,
}

impl Sessions {
    pub(crate) fn new(
        environment: Environment,
        max_sessions: usize,
        persistence: Persistence,
        metrics: Arc<Metrics>,
    ) -> Self {
        let environment = Mutex::new(environment);
        let losses = LossTracker::new(metrics.clone());
        Self { registry: Mutex::default(), environment, max_sessions, persistence, metrics, losses }
    }

    /// Builds a session, catching any panic. It is not in the registry until [`Self::admit`].
    pub(crate) fn build(
        &self,
        make: impl FnOnce(&Environment) -> Result<Box<RunningSession>, Refusal>,
    ) -> Result<Box<RunningSession>, SessionError> {
        let environment = lock(&self.environment).clone();
        let made = self.catch_panic("", || make(&environment));
        Ok(made.ok_or(SessionError::Closed(CloseReason::Fault))??)
    }

    /// Whether [`Self::admit`] would take a session now, to refuse quickly.
    pub(crate) fn check_room(&self, id: &str, claim: Option<&Claim>) -> Result<(), SessionError> {
        self.check_room_in(&lock(&self.registry), id, claim)
    }

    /// Registers a session, replacing any older copy of it. `disconnect` is cancelled when the
    /// session ends or moves to another stream.
    pub(crate) fn admit(
        self: &Arc<Self>,
        id: String,
        running: Box<RunningSession>,
        claim: Option<Claim>,
        disconnect: &CancellationToken,
    ) -> Result<SessionLease, SessionError> {
        let SessionSummary { actor_count: actors, tick, .. } = running.summary();
        let is_stored = self.persistence == Persistence::Stored && claim.is_some();
        let durability = is_stored.then(Arc::default);
        let live = Arc::new(LiveSession::new(id.clone(), running, claim, durability, disconnect));
        let mut registry = lock(&self.registry);
        self.check_room_in(&registry, &id, live.claim.as_ref())?;
        let older = registry.insert(id, live.clone());
        self.metrics.sessions.set(registry.len() as i64);
        drop(registry);
        if let Some(older) = older {
            self.end(&older, CloseReason::Superseded);
        }
        self.losses.note_start(&live);
        self.run_guarded(&live, |running| running.start_counting(&self.metrics)).ok();
        // The first scrape may come during a tick, and then needs earlier counts to fall back on.
        drop(live.count_actors());
        // The file may have been saved while the session was being made.
        self.follow_file(&live);
        tracing::info!(session = live.id(), actors, tick, "session opened");
        Ok(SessionLease { sessions: self.clone(), live, stream: 0 })
    }

    /// Attaches a new stream to the copy that is running here, and also returns that copy's claim.
    /// Returns `None` if there is no copy, or if its epoch is before `answered_epoch`, which means
    /// that the host has played on elsewhere.
    pub(crate) fn reattach(
        self: &Arc<Self>,
        claim: &Claim,
        answered_epoch: u64,
        disconnect: &CancellationToken,
    ) -> Result<Option<(SessionLease, Claim)>, SessionError> {
        let Ok(live) = self.find(&claim.session) else { return Ok(None) };
        let own = live.claim.clone().filter(|own| own.token == claim.token);
        let own = Claim { epoch: claim.epoch, ..own.ok_or_else(|| duplicate(&claim.session))? };
        let reattached = live.with(|running| match live.epoch() {
            epoch if epoch > claim.epoch => Err(SessionError::Closed(CloseReason::Superseded)),
            epoch if epoch < answered_epoch => Ok(None),
            _ => Ok(Some(live.hand_to(running, claim.epoch, disconnect))),
        });
        let stream = reattached.unwrap_or(Ok(None))?;
        Ok(stream.map(|stream| (SessionLease { sessions: self.clone(), live, stream }, own)))
    }

    /// Runs a call from someone other than the host on the session that has this id.
    pub(crate) async fn with_session<T>(
        &self,
        id: &str,
        call: impl FnOnce(&mut RunningSession) -> Result<T, SessionError>,
    ) -> Result<T, SessionError> {
        self.run_when_free(&*self.find(id)?, call).await?
    }

    /// Starts watching the session that the request names.
    pub(crate) async fn watch(&self, request: &WatchRequest) -> Result<Watcher, SessionError> {
        let live = self.find(&request.session_id)?;
        let enter = |running: &mut RunningSession| {
            (running.subscribe(), request.probes.then(|| running.probe_interest()))
        };
        let (pending, interest) = self.run_when_free(&live, enter).await?;
        Ok(Watcher::new(live, pending, interest, GaugeGuard::new(&self.metrics.watchers)))
    }

    /// In the order of their ids.
    pub(crate) fn list(&self) -> Vec<SessionSummary> {
        self.all().iter().map(|live| live.summary()).collect()
    }

    /// Counts the actors of all sessions.
    pub(crate) fn actor_counts(&self) -> ActorCounts {
        let mut count = ActorCounts::default();
        for live in self.all() {
            count.add(&live.count_actors());
        }
        count
    }

    /// The tuning that a session starts from.
    pub(crate) fn tuning(&self) -> Arc<Tuning> {
        lock(&self.environment).tuning.clone()
    }

    /// Makes `tuning` the base of all sessions, both future and running. Values that a session has
    /// set itself still take precedence.
    pub(crate) fn retune_all(&self, tuning: Arc<Tuning>) {
        lock(&self.environment).tuning = tuning;
        // A session in a long tick comes last, so that it does not keep the file from the others.
        let mut all = self.all();
        all.sort_by_cached_key(|live| live.try_with(|_| ()).is_none());
        all.iter().for_each(|live| self.follow_file(live));
    }

    fn follow_file(&self, live: &LiveSession) {
        // The tuning is read under the session's lock, so that an older file is never applied after
        // a newer one.
        self.run_guarded(live, |running| running.follow_file(self.tuning())).ok();
    }

    /// Ends a session, unless it has already ended. Returns the reason that it ended for, which may
    /// be an earlier one.
    pub(crate) fn end(&self, live: &LiveSession, reason: CloseReason) -> CloseReason {
        // The id is freed first, so that whoever hears of the end can use it again at once.
        let mut registry = lock(&self.registry);
        if registry.get(live.id()).is_some_and(|known| std::ptr::eq(&**known, live)) {
            registry.remove(live.id());
            self.metrics.sessions.set(registry.len() as i64);
        }
        drop(registry);
        live.end(reason, |running| {
            self.metrics.count_closed(reason);
            tracing::info!(session = live.id(), reason = reason_label(reason), "session closed");
            self.losses.note_end(live, reason);
            running.players.close(reason);
            running.stop_recording();
            running.flush_watchers(|running| self.catch_panic(live.id(), || running.view()))
        })
    }

    /// Ends the sessions that `which` selects. A session whose tick is stuck does not delay the
    /// others.
    pub(crate) async fn end_all(&self, reason: CloseReason, which: impl Fn(&LiveSession) -> bool) {
        let end = |live: Arc<LiveSession>| async move {
            live.until_unlocked().await;
            self.end(&live, reason);
        };
        join_all(self.all().into_iter().filter(|live| which(live)).map(end)).await;
    }

    /// Ends the sessions whose link has been lost for `keep`.
    pub(crate) fn expire(&self, keep: Duration) {
        // The sweep must not wait for a tick, so a locked session is left for the next one.
        for live in self.all() {
            if live.try_with(|running| running.lost_for(keep)) == Some(Ok(true)) {
                self.end(&live, CloseReason::Expired);
            }
        }
    }

    /// Runs `call` under the session's lock. A panic in it ends that session alone.
    pub(crate) fn run_guarded<T>(
        &self,
        live: &LiveSession,
        call: impl FnOnce(&mut RunningSession) -> T,
    ) -> Result<T, SessionError> {
        self.end_if_faulty(live, live.with(|running| self.guarded(live, running, call)))
    }

    /// As [`Self::run_guarded`], for anyone but the session's host. It does not hold its thread while
    /// a tick has the lock.
    pub(crate) async fn run_when_free<T>(
        &self,
        live: &LiveSession,
        call: impl FnOnce(&mut RunningSession) -> T,
    ) -> Result<T, SessionError> {
        self.end_if_faulty(live, live.when_free(|running| self.guarded(live, running, call)).await)
    }

    fn guarded<T>(
        &self,
        live: &LiveSession,
        running: &mut RunningSession,
        call: impl FnOnce(&mut RunningSession) -> T,
    ) -> Option<T> {
        let outcome = self.catch_panic(live.id(), || call(running));
        running.is_faulty = outcome.is_none();
        outcome
    }

    fn end_if_faulty<T>(
        &self,
        live: &LiveSession,
        outcome: Result<Option<T>, CloseReason>,
    ) -> Result<T, SessionError> {
        match outcome {
            Ok(Some(value)) => Ok(value),
            Ok(None) => Err(SessionError::Closed(self.end(live, CloseReason::Fault))),
            Err(reason) => Err(SessionError::Closed(reason)),
        }
    }

    pub(crate) fn catch_panic<T>(&self, id: &str, call: impl FnOnce() -> T) -> Option<T> {
        let caught = panic::catch_unwind(AssertUnwindSafe(call));
        if caught.is_err() {
            self.metrics.panics.inc();
            tracing::error!(session = id, "the session met a fault of the service's own");
        }
        caught.ok()
    }

    fn check_room_in(
        &self,
        registry: &Registry,
        id: &str,
        claim: Option<&Claim>,
    ) -> Result<(), SessionError> {
        let Some(live) = registry.get(id) else {
            if registry.len() < self.max_sessions {
                return Ok(());
            }
            let rule = format!("the service is at its limit of {} sessions", self.max_sessions);
            return Err(Refusal::new(RefusalCode::Limit, "open", "", rule).into());
        };
        match live.claim.as_ref().zip(claim).filter(|(own, claim)| own.token == claim.token) {
            None => Err(duplicate(id).into()),
            Some((_, claim)) if live.epoch() > claim.epoch => {
                Err(SessionError::Closed(CloseReason::Superseded))
            }
            Some(_) => Ok(()),
        }
    }

    pub(crate) fn find(&self, id: &str) -> Result<Arc<LiveSession>, Refusal> {
        let unknown = || Refusal::new(RefusalCode::Unknown, "session_id", id, "no such session");
        lock(&self.registry).get(id).cloned().ok_or_else(unknown)
    }

    pub(crate) fn ids(&self) -> Vec<String> {
        lock(&self.registry).keys().cloned().collect()
    }

    fn all(&self) -> Vec<Arc<LiveSession>> {
        lock(&self.registry).values().cloned().collect()
    }
}

pub(crate) fn duplicate(id: &str) -> Refusal {
    let rule = "a session has this id; choose another, take that one over with its resume token, \
                or close it with CloseSession";
    Refusal::new(RefusalCode::Duplicate, "session_id", id, rule)
}
