//! The registry of sessions. Every call into the rules passes through it, and so is guarded.
//!
//! The registry's lock and a session's lock are never held together, nor over an await.

mod audience;
mod live;
mod watcher;

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use defilade_proto::v1::{CloseReason, Open, Opened, Refusal, RefusalCode, SessionSummary};
use defilade_session::{Environment, Progress, Session};
use tokio_util::sync::CancellationToken;

pub(crate) use self::live::{Live, Running};
use self::watcher::Watcher;
use crate::lock;
use crate::metrics::{Counted, Metrics, reason_label};

/// Why a session did not do what it was asked.
#[derive(Debug)]
pub(crate) enum Failure {
    Refused(Refusal),
    Over(CloseReason),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// A session that has not started yet, and the reply that will say so.
pub(crate) type Built = Box<(Session, Opened)>;

type Registry = BTreeMap<String, Arc<Live>>;

/// All sessions of one server.
pub(crate) struct Sessions {
    registry: Mutex<Registry>,
    environment: Environment,
    max_sessions: usize,
    metrics: Arc<Metrics>,
}

impl Sessions {
    pub(crate) fn new(
        environment: Environment,
        max_sessions: usize,
        metrics: Arc<Metrics>,
    ) -> Self {
        Self { registry: Mutex::default(), environment, max_sessions, metrics }
    }

    /// Makes a session and bakes its level, which may take seconds. Nobody knows of it before
    /// [`Self::admit`].
    pub(crate) fn build(&self, mut open: Open) -> Result<Built, Failure> {
        if open.session_id.is_empty() {
            open.session_id = format!("{:016x}", RandomState::new().hash_one(()));
        }
        let id = open.session_id.clone();
        // Checked twice: here to refuse quickly, and again when the session is admitted.
        self.check_room(&lock(&self.registry), &id)?;
        let build = || {
            let (mut session, opened) = Session::open(open, &self.environment)?;
            let warnings = session.prepare();
            Ok(Box::new((session, Opened { warnings, ..opened })))
        };
        self.catch(&id, build).ok_or(Failure::Over(CloseReason::Fault))?
    }

    /// Starts a session. `dismissal` is cancelled when it ends.
    pub(crate) fn admit(
        &self,
        built: Built,
        dismissal: CancellationToken,
    ) -> Result<(Arc<Live>, Opened), Failure> {
        let (session, opened) = *built;
        let id = opened.session_id.clone();
        let live = Arc::new(Live::new(id.clone(), session, dismissal));
        let mut registry = lock(&self.registry);
        self.check_room(&registry, &id)?;
        registry.insert(id, live.clone());
        self.metrics.sessions.inc();
        drop(registry);
        tracing::info!(session = live.id(), actors = opened.actors.len(), "session opened");
        for warning in &opened.warnings {
            tracing::warn!(session = live.id(), %warning, "session is limited");
        }
        Ok((live, opened))
    }

    /// Takes a tick one step on: to its first probes, its next ones or its end.
    pub(crate) fn step(
        &self,
        live: &Live,
        step: impl FnOnce(&mut Session) -> Result<Progress, Refusal>,
    ) -> Result<Progress, Failure> {
        let progress = self.guard(live, |running| running.step(&self.metrics, step))??;
        if let Progress::Done(result) = &progress {
            live.report(result, &self.metrics);
        }
        Ok(progress)
    }

    /// Runs a call from someone other than the host on the session that has this id.
    pub(crate) fn visit<T>(
        &self,
        id: &str,
        call: impl FnOnce(&mut Running) -> Result<T, Refusal>,
    ) -> Result<T, Failure> {
        Ok(self.guard(&*self.find(id)?, call)??)
    }

    /// Follows the session that has this id, from now on.
    pub(crate) fn watch(&self, id: &str) -> Result<Watcher, Failure> {
        let live = self.find(id)?;
        let ticket = self.guard(&live, Running::seat)?;
        Ok(Watcher::new(live, ticket, Counted::new(&self.metrics.watchers)))
    }

    /// In the order of their ids.
    pub(crate) fn list(&self) -> Vec<SessionSummary> {
        let summary = |live: &Arc<Live>| self.guard(live, |running| running.summary()).ok();
        self.all().iter().filter_map(summary).collect()
    }

    /// Keeps a session whose host is gone, until it expires.
    pub(crate) fn lose_link(&self, live: &Live) {
        if self.guard(live, Running::lose_link).is_ok() {
            self.metrics.links_lost.inc();
            tracing::warn!(session = live.id(), "link lost");
        }
    }

    /// Ends a session, unless it is over already. Either way, it tells why the session ended.
    pub(crate) fn end(&self, live: &Live, reason: CloseReason) -> CloseReason {
        // The id is freed first, so that whoever hears of the end can use it again at once.
        let mut registry = lock(&self.registry);
        if registry.get(live.id()).is_some_and(|known| std::ptr::eq(&**known, live)) {
            registry.remove(live.id());
            self.metrics.sessions.dec();
        }
        drop(registry);
        live.end(reason, |running| {
            self.metrics.count_closed(reason);
            tracing::info!(session = live.id(), reason = reason_label(reason), "session closed");
            running.see_off(|session| self.catch(live.id(), || session.view()))
        })
    }

    /// Ends the session that has this id, if there is one.
    pub(crate) fn end_by_id(&self, id: &str, reason: CloseReason) {
        if let Ok(live) = self.find(id) {
            self.end(&live, reason);
        }
    }

    pub(crate) fn end_all(&self, reason: CloseReason) {
        for live in self.all() {
            self.end(&live, reason);
        }
    }

    /// Ends the sessions whose link has been lost for `keep`.
    pub(crate) fn expire(&self, keep: Duration) {
        for live in self.all() {
            if live.with(|running| running.lost_for(keep)) == Ok(true) {
                self.end(&live, CloseReason::Expired);
            }
        }
    }

    /// Runs `call` under the session's lock. A panic in it ends that session alone.
    fn guard<T>(&self, live: &Live, call: impl FnOnce(&mut Running) -> T) -> Result<T, Failure> {
        let outcome = live.with(|running| {
            let outcome = self.catch(live.id(), || call(running));
            if outcome.is_none() {
                running.mark_faulty();
            }
            outcome
        });
        match outcome {
            Ok(Some(value)) => Ok(value),
            Ok(None) => Err(Failure::Over(self.end(live, CloseReason::Fault))),
            Err(reason) => Err(Failure::Over(reason)),
        }
    }

    fn catch<T>(&self, id: &str, call: impl FnOnce() -> T) -> Option<T> {
        let caught = panic::catch_unwind(AssertUnwindSafe(call));
        if caught.is_err() {
            self.metrics.panics.inc();
            tracing::error!(session = id, "the session met a fault of the service's own");
        }
        caught.ok()
    }

    fn check_room(&self, registry: &Registry, id: &str) -> Result<(), Refusal> {
        if registry.contains_key(id) {
            let rule = "a session has this id; choose another, or end that one with CloseSession";
            return Err(Refusal::new(RefusalCode::Duplicate, "session_id", id, rule));
        }
        if registry.len() >= self.max_sessions {
            let rule = format!("the service is at its limit of {} sessions", self.max_sessions);
            return Err(Refusal::new(RefusalCode::Limit, "open", "", rule));
        }
        Ok(())
    }

    fn find(&self, id: &str) -> Result<Arc<Live>, Refusal> {
        let unknown = || Refusal::new(RefusalCode::Unknown, "session_id", id, "no such session");
        lock(&self.registry).get(id).cloned().ok_or_else(unknown)
    }

    fn all(&self) -> Vec<Arc<Live>> {
        lock(&self.registry).values().cloned().collect()
    }
}
