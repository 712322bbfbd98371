//! The endpoint `embedded:`: the service's own sessions, played on the caller's thread.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use defilade_session::{Environment, LevelLimits, Mesh, Meshes, Progress, Session, read_level};
use futures_util::StreamExt;

use crate::v1::play_request::Kind as Request;
use crate::v1::play_response::Kind as Reply;
use crate::v1::{self, CloseReason, LevelSummary, PlayResponse, Refusal, RefusalCode};
use crate::{Error, Replies, Requests, Transport, level_hash};

/// A service with the default tuning and limits. Clones share its levels and sessions.
#[derive(Clone)]
pub(crate) struct Embedded(Arc<Service>);

struct Service {
    levels: Arc<Levels>,
    environment: Environment,
    sessions: Mutex<BTreeMap<String, Slot>>,
    unnamed: AtomicU64,
}

/// Empty once the session has been closed from elsewhere.
type Slot = Arc<Mutex<Option<Session>>>;

#[derive(Default)]
struct Levels(Mutex<BTreeMap<String, (Arc<Mesh>, LevelSummary)>>);

impl Meshes for Levels {
    fn get(&self, hash: &str) -> Option<Arc<Mesh>> {
        lock(&self.0).get(hash).map(|(mesh, _)| mesh.clone())
    }
}

impl Default for Embedded {
    fn default() -> Self {
        let (levels, sessions, unnamed): (Arc<Levels>, _, _) = Default::default();
        let (survey_cache, tuning, limits) = Default::default();
        let environment = Environment { meshes: levels.clone(), survey_cache, tuning, limits };
        Self(Arc::new(Service { levels, environment, sessions, unnamed }))
    }
}

impl Embedded {
    pub(crate) fn level(&self, hash: &str) -> Option<LevelSummary> {
        lock(&self.0.levels.0).get(hash).map(|(_, summary)| summary.clone())
    }

    pub(crate) fn add_level(&self, file: &[u8]) -> Result<LevelSummary, Error> {
        let (hash, limits) = (level_hash(file), LevelLimits::default());
        let (mesh, summary) =
            read_level(&hash, file, &limits, &mut |_| Ok(())).map_err(Error::Refused)?;
        lock(&self.0.levels.0).insert(hash, (mesh, summary.clone()));
        Ok(summary)
    }

    pub(crate) fn list_sessions(&self) -> Vec<v1::SessionSummary> {
        let slots: Vec<_> = lock(&self.0.sessions).values().cloned().collect();
        slots.iter().filter_map(|slot| lock(slot).as_ref().map(summary)).collect()
    }

    pub(crate) fn with_session<T>(
        &self,
        id: &str,
        call: impl FnOnce(&mut Session) -> Result<T, Refusal>,
    ) -> Result<T, Error> {
        let slot = lock(&self.0.sessions).get(id).cloned().unwrap_or_default();
        let unknown = || Refusal::new(RefusalCode::Unknown, "session_id", id, "no session has it");
        lock(&slot).as_mut().ok_or_else(unknown).and_then(call).map_err(Error::Refused)
    }

    pub(crate) fn view(&self, id: &str) -> Result<v1::SessionView, Error> {
        self.with_session(id, |it| Ok(v1::SessionView { summary: Some(summary(it)), ..it.view() }))
    }

    pub(crate) fn export_snapshot(&self, id: &str) -> Result<v1::ExportSnapshotResponse, Error> {
        let rule = "the session's tick is waiting for the engine's answers";
        let busy = || Refusal::new(RefusalCode::Unexpected, "session_id", id, rule);
        let snapshot = self.with_session(id, |session| session.snapshot().ok_or_else(busy))?;
        let (tick, state_hash) = (snapshot.tick(), snapshot.state_hash());
        Ok(v1::ExportSnapshotResponse { snapshot: snapshot.encode(), tick, state_hash })
    }

    pub(crate) fn close_session(&self, id: &str) {
        let slot = lock(&self.0.sessions).remove(id).unwrap_or_default();
        lock(&slot).take();
    }
}

impl Transport for Embedded {
    fn play(&self, requests: Requests) -> Replies {
        let mut handler =
            PlayHandler { service: self.clone(), id: String::new(), slot: Slot::default() };
        let replies = requests.map(move |request| {
            let kind = Some(handler.reply(request.kind).unwrap_or_else(Reply::Refusal));
            Ok(PlayResponse { kind, not_durable: true, ..PlayResponse::default() })
        });
        replies.boxed()
    }

    fn is_remote(&self) -> bool {
        false
    }
}

/// Handles one Play stream. An embedded session cannot be resumed, so it ends with its stream.
struct PlayHandler {
    service: Embedded,
    id: String,
    slot: Slot,
}

impl PlayHandler {
    fn reply(&mut self, request: Option<Request>) -> Result<Reply, Refusal> {
        if let Some(Request::Open(open)) = request {
            return self.open(open);
        }
        if self.slot.is_poisoned() {
            return Ok(Reply::Closed(CloseReason::Fault.into()));
        }
        let mut slot = lock(&self.slot);
        let progress = match (slot.as_mut(), request) {
            (None, _) => return Ok(Reply::Closed(CloseReason::Admin.into())),
            (Some(session), Some(Request::Tick(tick))) => session.tick(tick)?,
            (Some(session), Some(Request::Answers(answers))) => session.answer(answers)?,
            (Some(session), _) => {
                let state_hash = session.snapshot().map_or(0, |snapshot| snapshot.state_hash());
                return Ok(Reply::Closed(v1::Closed { state_hash, ..CloseReason::Host.into() }));
            }
        };
        if let Some(job) = slot.as_mut().and_then(Session::take_job) {
            // If no thread can be had, the tick that needs the result does the work itself.
            thread::Builder::new().name("defilade-job".into()).spawn(move || job.run()).ok();
        }
        Ok(match progress {
            Progress::Probes(batch) => Reply::Probes(batch),
            Progress::Done(result) => Reply::Result(result),
        })
    }

    fn open(&mut self, mut open: v1::Open) -> Result<Reply, Refusal> {
        let service = &self.service.0;
        if open.record {
            let rule = "`embedded:` keeps no recordings";
            return Err(Refusal::new(RefusalCode::Unexpected, "record", true, rule));
        }
        if open.session_id.is_empty() {
            let number = service.unnamed.fetch_add(1, Ordering::Relaxed) + 1;
            open.session_id = format!("embedded-{number}");
        }
        let (mut session, mut opened) = Session::open(open, &service.environment)?;
        opened.warnings = session.prepare();
        let id = &opened.session_id;
        let mut sessions = lock(&service.sessions);
        let Entry::Vacant(entry) = sessions.entry(id.clone()) else {
            let rule = "a session has this id already";
            return Err(Refusal::new(RefusalCode::Duplicate, "session_id", id, rule));
        };
        (self.id, self.slot) = (id.clone(), entry.insert(Arc::new(Some(session).into())).clone());
        Ok(Reply::Opened(opened))
    }
}

impl Drop for PlayHandler {
    fn drop(&mut self) {
        // If it was closed from elsewhere, its id may be another session's by now.
        if lock(&self.slot).is_some() {
            self.service.close_session(&self.id);
        }
    }
}

impl fmt::Debug for Embedded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Embedded").finish_non_exhaustive()
    }
}

fn summary(session: &Session) -> v1::SessionSummary {
    v1::SessionSummary { connected: true, ..session.summary() }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
