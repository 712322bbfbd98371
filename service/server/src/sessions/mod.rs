//! The registry of sessions. Every call into the rules passes through it, and so is guarded.
//!
//! The registry's lock and a session's lock are never held together, nor over an await.

mod audience;
mod checkpoint;
mod drive;
mod durability;
mod file_layer;
mod live;
mod losses;
mod running;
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
pub(crate) use self::drive::Drive;
pub(crate) use self::durability::Durability;
pub(crate) use self::file_layer::FileLayer;
pub(crate) use self::live::Live;
use self::losses::Losses;
pub(crate) use self::losses::is_final;
pub(crate) use self::running::{Running, Step, Suspect};
use self::watcher::Watcher;
use crate::lock;
use crate::metrics::{Counted, Headcount, Metrics, reason_label};
use crate::store::Claim;

/// In this crate's own tests, a tick of this length panics.
#[cfg(test)]
pub(crate) const FATAL_DT: f64 = 0.0666;

/// Why a session did not do what it was asked.
#[derive(Debug)]
pub(crate) enum Failure {
    Refused(Refusal),
    Over(CloseReason),
    /// It is being handed over in a shutdown.
    Leaving,
}

impl From<Refusal> for Failure {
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

type Registry = BTreeMap<String, Arc<Live>>;

/// All sessions of one server.
pub(crate) struct Sessions {
    registry: Mutex<Registry>,
    environment: Mutex<Environment>,
    max_sessions: usize,
    persistence: Persistence,
    metrics: Arc<Metrics>,
    pub(crate) losses: Losses,
}

impl Sessions {
    pub(crate) fn new(
        environment: Environment,
        max_sessions: usize,
        persistence: Persistence,
        metrics: Arc<Metrics>,
    ) -> Self {
        let environment = Mutex::new(environment);
        let losses = Losses::new(metrics.clone());
        Self { registry: Mutex::default(), environment, max_sessions, persistence, metrics, losses }
    }

    /// Makes a session. Nobody knows of it before [`Self::admit`].
    pub(crate) fn build(
        &self,
        make: impl FnOnce(&Environment) -> Result<Box<Running>, Refusal>,
    ) -> Result<Box<Running>, Failure> {
        let environment = lock(&self.environment).clone();
        let made = self.catch("", || make(&environment));
        Ok(made.ok_or(Failure::Over(CloseReason::Fault))??)
    }

    /// Whether [`Self::admit`] would take a session now, to refuse quickly.
    pub(crate) fn check_room(&self, id: &str, claim: Option<&Claim>) -> Result<(), Failure> {
        self.room_in(&lock(&self.registry), id, claim)
    }

    /// Starts a session, in place of any older copy of it. `dismissal` is cancelled when it ends or
    /// goes to another stream.
    pub(crate) fn admit(
        self: &Arc<Self>,
        id: String,
        running: Box<Running>,
        claim: Option<Claim>,
        dismissal: &CancellationToken,
    ) -> Result<Drive, Failure> {
        let SessionSummary { actor_count: actors, tick, .. } = running.summary();
        let is_stored = self.persistence == Persistence::Stored && claim.is_some();
        let durability = is_stored.then(Arc::default);
        let live = Arc::new(Live::new(id.clone(), running, claim, durability, dismissal));
        let mut registry = lock(&self.registry);
        self.room_in(&registry, &id, live.claim.as_ref())?;
        let older = registry.insert(id, live.clone());
        self.metrics.sessions.set(registry.len() as i64);
        drop(registry);
        if let Some(older) = older {
            self.end(&older, CloseReason::Superseded);
        }
        self.losses.note_start(&live);
        // The file may have been saved while the session was being made.
        self.follow_file(&live);
        tracing::info!(session = live.id(), actors, tick, "session opened");
        Ok(Drive { sessions: self.clone(), live, stream: 0 })
    }

    /// Gives a new stream the copy that runs here, if that has seen all that the host has: it has
    /// been driven since `answered_epoch`. Also gives that copy's claim.
    pub(crate) fn adopt(
        self: &Arc<Self>,
        claim: &Claim,
        answered_epoch: u64,
        dismissal: &CancellationToken,
    ) -> Result<Option<(Drive, Claim)>, Failure> {
        let Ok(live) = self.find(&claim.session) else { return Ok(None) };
        let own = live.claim.clone().filter(|own| own.token == claim.token);
        let own = Claim { epoch: claim.epoch, ..own.ok_or_else(|| duplicate(&claim.session))? };
        let adopted = live.with(|running| match live.epoch() {
            epoch if epoch > claim.epoch => Err(Failure::Over(CloseReason::Superseded)),
            epoch if epoch < answered_epoch => Ok(None),
            _ => Ok(Some(live.hand_to(running, claim.epoch, dismissal))),
        });
        let stream = adopted.unwrap_or(Ok(None))?;
        Ok(stream.map(|stream| (Drive { sessions: self.clone(), live, stream }, own)))
    }

    /// Runs a call from someone other than the host on the session that has this id.
    pub(crate) fn visit<T>(
        &self,
        id: &str,
        call: impl FnOnce(&mut Running) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.guard(&*self.find(id)?, call)?
    }

    /// Follows the session that has this id, from now on.
    pub(crate) fn watch(&self, request: &WatchRequest) -> Result<Watcher, Failure> {
        let live = self.find(&request.session_id)?;
        let enter =
            |running: &mut Running| (running.seat(), request.probes.then(|| running.probe_pass()));
        let (ticket, pass) = self.guard(&live, enter)?;
        Ok(Watcher::new(live, ticket, pass, Counted::new(&self.metrics.watchers)))
    }

    /// In the order of their ids.
    pub(crate) fn list(&self) -> Vec<SessionSummary> {
        let summary = |live: &Arc<Live>| {
            let health = |running: &Running| Some(live.health(running.tick_duration_s));
            self.guard(live, |it| SessionSummary { health: health(it), ..it.summary() }).ok()
        };
        self.all().iter().filter_map(summary).collect()
    }

    /// Counts the actors of all sessions.
    pub(crate) fn headcount(&self) -> Headcount {
        let mut count = Headcount::default();
        for live in self.all() {
            live.add_actors_to(&mut count);
        }
        count
    }

    /// The tuning that a session starts from.
    pub(crate) fn tuning(&self) -> Arc<Tuning> {
        lock(&self.environment).tuning.clone()
    }

    /// Starts later sessions from `tuning`, and puts it beneath the own values of those that run.
    pub(crate) fn retune_all(&self, tuning: Arc<Tuning>) {
        lock(&self.environment).tuning = tuning;
        self.all().iter().for_each(|live| self.follow_file(live));
    }

    fn follow_file(&self, live: &Live) {
        // Read under the session's lock, so that an earlier file never comes after a later one.
        self.guard(live, |running| running.follow_file(self.tuning())).ok();
    }

    /// Ends a session, unless it is over already. Either way, it tells why the session ended.
    pub(crate) fn end(&self, live: &Live, reason: CloseReason) -> CloseReason {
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
            running.stop_tape();
            running.see_off(|running| self.catch(live.id(), || running.view()))
        })
    }

    /// Ends the sessions that `which` picks. One whose tick is stuck holds up no other.
    pub(crate) async fn end_all(&self, reason: CloseReason, which: impl Fn(&Live) -> bool) {
        let end = |live: Arc<Live>| async move {
            live.until_unlocked().await;
            self.end(&live, reason);
        };
        join_all(self.all().into_iter().filter(|live| which(live)).map(end)).await;
    }

    /// Ends the sessions whose link has been lost for `keep`.
    pub(crate) fn expire(&self, keep: Duration) {
        // A session whose lock is taken is left to the next sweep, which must not wait for a tick.
        for live in self.all() {
            if live.try_with(|running| running.lost_for(keep)) == Some(Ok(true)) {
                self.end(&live, CloseReason::Expired);
            }
        }
    }

    /// Runs `call` under the session's lock. A panic in it ends that session alone.
    pub(crate) fn guard<T>(
        &self,
        live: &Live,
        call: impl FnOnce(&mut Running) -> T,
    ) -> Result<T, Failure> {
        let outcome = live.with(|running| {
            let outcome = self.catch(live.id(), || call(running));
            running.is_faulty = outcome.is_none();
            outcome
        });
        match outcome {
            Ok(Some(value)) => Ok(value),
            Ok(None) => Err(Failure::Over(self.end(live, CloseReason::Fault))),
            Err(reason) => Err(Failure::Over(reason)),
        }
    }

    pub(crate) fn catch<T>(&self, id: &str, call: impl FnOnce() -> T) -> Option<T> {
        let caught = panic::catch_unwind(AssertUnwindSafe(call));
        if caught.is_err() {
            self.metrics.panics.inc();
            tracing::error!(session = id, "the session met a fault of the service's own");
        }
        caught.ok()
    }

    fn room_in(&self, registry: &Registry, id: &str, claim: Option<&Claim>) -> Result<(), Failure> {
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
                Err(Failure::Over(CloseReason::Superseded))
            }
            Some(_) => Ok(()),
        }
    }

    pub(crate) fn find(&self, id: &str) -> Result<Arc<Live>, Refusal> {
        let unknown = || Refusal::new(RefusalCode::Unknown, "session_id", id, "no such session");
        lock(&self.registry).get(id).cloned().ok_or_else(unknown)
    }

    pub(crate) fn ids(&self) -> Vec<String> {
        lock(&self.registry).keys().cloned().collect()
    }

    fn all(&self) -> Vec<Arc<Live>> {
        lock(&self.registry).values().cloned().collect()
    }
}

pub(crate) fn duplicate(id: &str) -> Refusal {
    let rule = "a session has this id; choose another, take that one over with its resume token, \
                or close it with CloseSession";
    Refusal::new(RefusalCode::Duplicate, "session_id", id, rule)
}
