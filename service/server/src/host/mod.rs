//! The service's side of the Play protocol. Each request gets exactly one reply, over any
//! transport.

mod jobs;
mod play_stream;

use std::sync::Arc;

use defilade_proto::LastOutputs;
use defilade_proto::v1::play_request::Kind as Request;
use defilade_proto::v1::play_response::Kind;
use defilade_proto::v1::{Close, CloseReason, Closed, PlayRequest, Refusal, RefusalCode, Tick};
use defilade_session::{Step, meshes_added_by};
use tokio_util::sync::CancellationToken;

use self::jobs::JobRunner;
pub(crate) use self::play_stream::serve_play_stream;
use crate::levels::{FetchError, Fetched};
use crate::limits::snapshot_bytes;
use crate::metrics::GaugeGuard;
use crate::reply::Reply;
use crate::resume::{self, Attached};
use crate::service::Service;
use crate::sessions::{Played, RunningSession, SessionError, SessionLease};

/// Handles the requests of one Play stream.
struct PlayHandler {
    service: Arc<Service>,
    state: StreamState,
    /// Cancelled when the session ends or goes to another stream, or the service has stopped.
    disconnect: CancellationToken,
    jobs: JobRunner,
    /// It is there if the host has asked for changes only.
    last_outputs: Option<LastOutputs>,
    _gauge: GaugeGuard,
}

enum StreamState {
    Unopened,
    Playing {
        lease: SessionLease,
        /// The session was resumed, and the tick that was in flight when it went down may still
        /// have to be played.
        has_interrupted_tick: bool,
    },
    Over,
}

/// Whether a tick is new, or is repeated after a resume.
#[derive(Clone, Copy, PartialEq)]
enum TickKind {
    New,
    Repeated,
}

impl PlayHandler {
    fn new(service: Arc<Service>) -> Self {
        Self {
            state: StreamState::Unopened,
            disconnect: service.stopped.child_token(),
            jobs: JobRunner::default(),
            last_outputs: None,
            _gauge: GaugeGuard::new(&service.metrics.streams),
            service,
        }
    }

    /// Answers an encoded `PlayRequest`. An ordinary tick never awaits anything.
    async fn reply(&mut self, wire: &[u8]) -> Reply {
        let mut reply = match self.handle(wire).await {
            Ok(reply) => reply,
            Err(SessionError::Refused(refusal)) => {
                self.service.metrics.count_refusal(&refusal);
                let session = self.lease().map(|lease| lease.live.id());
                tracing::debug!(session, %refusal, "message refused");
                Kind::Refusal(refusal).into()
            }
            Err(SessionError::Closed(reason)) => self.close(reason).await.into(),
            Err(SessionError::ShuttingDown) => {
                self.disconnect.cancelled().await;
                self.closing_reply().await
            }
        };
        if let Some(lease) = self.lease() {
            lease.live.fill_durability(&mut reply.status);
        }
        reply
    }

    /// The final message of a stream whose `disconnect` token has been cancelled.
    async fn closing_reply(&mut self) -> Reply {
        // If the session has already ended for another reason, that reason is reported instead.
        self.close(CloseReason::Shutdown).await.into()
    }

    async fn handle(&mut self, wire: &[u8]) -> Result<Reply, SessionError> {
        let limit = self.service.limits.max_decoded_bytes().saturating_add(snapshot_bytes(wire));
        let (service, disconnect) = (&self.service, &self.disconnect);
        let mut meshes = Fetched::default();
        let step = match PlayRequest::decode_bounded(wire, limit)?.kind {
            Some(Request::Tick(tick)) => {
                meshes = self.before_tick(&tick, TickKind::New).await?;
                Step::Tick(tick)
            }
            Some(Request::Answers(batch)) => Step::Answers(batch),
            Some(Request::Repeat(repeat)) => {
                let tick = repeat.tick.unwrap_or_default();
                service.limits.check_retunes(&repeat.retunes)?;
                meshes = self.before_tick(&tick, TickKind::Repeated).await?;
                Step::Repeat(tick, repeat.retunes)
            }
            // These futures are boxed so that their size does not add to the state of every stream.
            Some(Request::Open(mut open)) => {
                self.check_unopened("open")?;
                // It is about this stream, and has no place in the session's recordings.
                let changes_only = std::mem::take(&mut open.changes_only);
                let attached = Box::pin(resume::open(service, open, disconnect)).await?;
                return Ok(self.start_playing(attached, TickKind::New, changes_only));
            }
            Some(Request::Resume(resume)) => {
                self.check_unopened("resume")?;
                let changes_only = resume.changes_only;
                let attached = Box::pin(resume::resume(service, resume, disconnect)).await?;
                return Ok(self.start_playing(attached, TickKind::Repeated, changes_only));
            }
            Some(Request::Close(Close { lost: true })) => {
                return Err(SessionError::Closed(CloseReason::SessionLost));
            }
            Some(Request::Close(_)) => {
                let state_hash = self.state_hash();
                return Ok(Closed { state_hash, ..self.close(CloseReason::Host).await }.into());
            }
            None => {
                let rule = "a message must be one of open, resume, tick, repeat, answers and close";
                return Err(Refusal::new(RefusalCode::Invalid, "kind", "", rule).into());
            }
        };
        let Played { reply, kind, jobs } = self.playing("answers")?.step(step, wire)?;
        self.jobs.take(jobs, &self.service);
        self.update_retries(RunningSession::clear_interrupted_tick).await?;
        if meshes.has_missed_one()
            && let Some(durability) = self.lease().and_then(|lease| lease.live.durability.as_ref())
        {
            // The tick named a mesh that was missing. If the mesh is uploaded later, repeating the
            // tick would give another result, so a checkpoint must cover the tick now.
            durability.checkpoint_now().await;
        }
        Ok(match &mut self.last_outputs {
            Some(last) => reply.with_changes_only(kind, last),
            None => reply,
        })
    }

    /// `next` says whether the next tick may be one that was in flight when the session went down.
    fn start_playing(&mut self, attached: Attached, next: TickKind, changes_only: bool) -> Reply {
        let Attached { lease, reply } = attached;
        self.jobs.take(lease.run(RunningSession::jobs).unwrap_or_default(), &self.service);
        self.last_outputs = changes_only.then(LastOutputs::default);
        self.state =
            StreamState::Playing { lease, has_interrupted_tick: next == TickKind::Repeated };
        reply
    }

    /// Waits until navigation has what the next tick needs.
    async fn wait_for_jobs(&mut self) -> Result<(), SessionError> {
        match self.disconnect.run_until_cancelled(self.jobs.catch_up(&self.service)).await {
            Some(Ok(())) => Ok(()),
            Some(Err(error)) => {
                self.service.metrics.panics.inc();
                let session = self.playing("tick")?.live.id();
                tracing::error!(session, %error, "the session met a fault of the service's own");
                Err(SessionError::Closed(CloseReason::Fault))
            }
            None => Err(SessionError::ShuttingDown),
        }
    }

    /// Checks a tick against the limits and loads the meshes that it adds. The caller holds the
    /// result until the tick has been played, which keeps the meshes from being evicted.
    async fn before_tick(&mut self, tick: &Tick, kind: TickKind) -> Result<Fetched, SessionError> {
        let field = if kind == TickKind::New { "tick" } else { "repeat" };
        let can_resume = self.playing(field)?.live.durability.is_some();
        let service = &self.service;
        service.limits.check_tick(tick)?;
        let hashes: Vec<_> = meshes_added_by(tick).cloned().collect();
        let mut meshes = Fetched::default();
        if !hashes.is_empty() {
            meshes = match Box::pin(service.levels.fetch(hashes)).await {
                Ok(meshes) => meshes,
                // The budget may never have room, so the tick is played and its command is refused,
                // as for an unknown mesh.
                Err(FetchError::Limit(_)) if kind == TickKind::New => Fetched::missed(),
                Err(_) if !can_resume => Fetched::missed(),
                Err(_) => {
                    // Without its mesh the match would go another way, so the host must try again.
                    self.state = StreamState::Over;
                    return Err(SessionError::Closed(CloseReason::Unavailable));
                }
            };
        }
        if kind == TickKind::Repeated && meshes.has_missed_one() {
            let session = self.playing(field)?.live.id();
            tracing::warn!(session, "a repeated tick places a mesh that the store does not have");
        }
        if self.jobs.is_behind() {
            Box::pin(self.wait_for_jobs()).await?;
        }
        self.playing(field)?.live.give_way().await;
        // A retry is counted before the tick runs, because the tick may crash the whole process.
        self.update_retries(RunningSession::count_retry).await?;
        Ok(meshes)
    }

    /// While the session has an interrupted tick, runs `update` on it. If that returns true, the
    /// count of retries has changed, and this waits for a checkpoint to store it.
    async fn update_retries(
        &mut self,
        update: fn(&mut RunningSession) -> bool,
    ) -> Result<(), SessionError> {
        let StreamState::Playing { lease, has_interrupted_tick: has_interrupted_tick @ true } =
            &mut self.state
        else {
            return Ok(());
        };
        let is_changed;
        (is_changed, *has_interrupted_tick) =
            lease.run(|running| (update(running), running.has_interrupted_tick()))?;
        if is_changed && let Some(durability) = &lease.live.durability {
            durability.checkpoint_now().await;
        }
        Ok(())
    }

    fn state_hash(&self) -> u64 {
        let hash = |running: &mut RunningSession| Some(running.session.snapshot()?.state_hash());
        self.lease().and_then(|lease| lease.run(hash).ok()?).unwrap_or_default()
    }

    async fn close(&mut self, reason: CloseReason) -> Closed {
        let StreamState::Playing { lease, .. } =
            std::mem::replace(&mut self.state, StreamState::Over)
        else {
            return reason.into();
        };
        if lease.is_superseded() {
            return CloseReason::Superseded.into();
        }
        let reason = self.service.sessions.end(&lease.live, reason);
        lease.live.wait_until_released().await;
        reason.into()
    }

    fn check_unopened(&self, field: &str) -> Result<(), SessionError> {
        if let Some(lease) = self.lease() {
            let rule = format!("this stream already drives the session `{}`", lease.live.id());
            return Err(Refusal::new(RefusalCode::Unexpected, field, "", rule).into());
        }
        match self.service.stopping.is_cancelled() {
            true => Err(SessionError::Closed(CloseReason::Shutdown)),
            false => Ok(()),
        }
    }

    fn playing(&self, field: &str) -> Result<&SessionLease, Refusal> {
        let rule = "no session is open on this stream; send `open` first";
        self.lease().ok_or_else(|| Refusal::new(RefusalCode::Unexpected, field, "", rule))
    }

    fn lease(&self) -> Option<&SessionLease> {
        match &self.state {
            StreamState::Playing { lease, .. } => Some(lease),
            StreamState::Unopened | StreamState::Over => None,
        }
    }
}
