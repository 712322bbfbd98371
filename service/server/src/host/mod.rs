//! The service's half of the Play protocol: a message in, one reply out, whatever carries them.

mod conversation;

use std::sync::Arc;

use defilade_proto::v1::play_request::Kind as Request;
use defilade_proto::v1::play_response::Kind;
use defilade_proto::v1::{Close, CloseReason, Closed, PlayRequest, Refusal, RefusalCode, Tick};
use defilade_session::meshes_added_by;
use tokio_util::sync::CancellationToken;

pub(crate) use self::conversation::converse;
use crate::levels::{FetchError, Fetched};
use crate::limits::snapshot_bytes;
use crate::metrics::Counted;
use crate::reply::Reply;
use crate::resume::{self, Attached};
use crate::service::Service;
use crate::sessions::{Drive, Failure, Running, Step};

/// The other end of one Play stream.
struct Host {
    service: Arc<Service>,
    stage: Stage,
    /// Cancelled when the session ends or goes to another stream, or the service has stopped.
    dismissal: CancellationToken,
    _counted: Counted,
}

enum Stage {
    Unopened,
    Playing {
        drive: Drive,
        /// The session came back from the store, and may yet have to play a tick that killed it.
        has_suspect: bool,
    },
    Over,
}

/// Whether a tick is new, or is repeated after a resume.
#[derive(Clone, Copy, PartialEq)]
enum Turn {
    First,
    Repeated,
}

impl Host {
    fn new(service: Arc<Service>) -> Self {
        Self {
            stage: Stage::Unopened,
            dismissal: service.stopped.child_token(),
            _counted: Counted::new(&service.metrics.streams),
            service,
        }
    }

    /// Answers an encoded `PlayRequest`. An everyday tick never waits.
    async fn reply(&mut self, wire: &[u8]) -> Reply {
        let mut reply = match self.handle(wire).await {
            Ok(reply) => reply,
            Err(Failure::Refused(refusal)) => {
                self.service.metrics.count_refusal(&refusal);
                let session = self.drive().map(|drive| drive.live.id());
                tracing::debug!(session, %refusal, "message refused");
                Kind::Refusal(refusal).into()
            }
            Err(Failure::Over(reason)) => self.close(reason).await.into(),
            Err(Failure::Leaving) => {
                self.dismissal.cancelled().await;
                self.dismiss().await
            }
        };
        if let Some(drive) = self.drive() {
            drive.live.stamp(&mut reply.standing);
        }
        reply
    }

    /// The last message for a host whose `dismissal` has come.
    async fn dismiss(&mut self) -> Reply {
        // A session that has ended for another reason keeps that one.
        self.close(CloseReason::Shutdown).await.into()
    }

    async fn handle(&mut self, wire: &[u8]) -> Result<Reply, Failure> {
        let limit = self.service.limits.max_decoded_bytes().saturating_add(snapshot_bytes(wire));
        let (service, dismissal) = (&self.service, &self.dismissal);
        let mut meshes = Fetched::default();
        let step = match PlayRequest::decode_bounded(wire, limit)?.kind {
            Some(Request::Tick(tick)) => {
                meshes = self.before_tick(&tick, Turn::First).await?;
                Step::Tick(tick)
            }
            Some(Request::Answers(batch)) => Step::Answers(batch),
            Some(Request::Repeat(repeat)) => {
                let tick = repeat.tick.unwrap_or_default();
                service.limits.check_retunes(&repeat.retunes)?;
                meshes = self.before_tick(&tick, Turn::Repeated).await?;
                Step::Repeat(tick, repeat.retunes)
            }
            // Boxed, so that every stream does not carry the room that these take.
            Some(Request::Open(open)) => {
                self.check_unopened("open")?;
                let Attached { drive, reply } =
                    Box::pin(resume::open(service, open, dismissal)).await?;
                self.stage = Stage::Playing { drive, has_suspect: false };
                return Ok(reply);
            }
            Some(Request::Resume(resume)) => {
                self.check_unopened("resume")?;
                let Attached { drive, reply } =
                    Box::pin(resume::resume(service, resume, dismissal)).await?;
                self.stage = Stage::Playing { drive, has_suspect: true };
                return Ok(reply);
            }
            Some(Request::Close(Close { lost: true })) => {
                return Err(Failure::Over(CloseReason::SessionLost));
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
        let reply = self.playing("answers")?.step(step, wire)?;
        self.note_in_store(Running::acquit).await?;
        if meshes.has_missed_one()
            && let Some(durability) = self.drive().and_then(|drive| drive.live.durability.as_ref())
        {
            // The mesh may be uploaded next, and a repeat of this tick would then play differently.
            durability.checkpoint_now().await;
        }
        Ok(reply)
    }

    /// Checks a tick, and does the waiting that must come before it. Gives the meshes that it adds.
    async fn before_tick(&mut self, tick: &Tick, turn: Turn) -> Result<Fetched, Failure> {
        let field = if turn == Turn::First { "tick" } else { "repeat" };
        let can_resume = self.playing(field)?.live.durability.is_some();
        let service = &self.service;
        service.limits.check_tick(tick)?;
        let hashes: Vec<_> = meshes_added_by(tick).cloned().collect();
        let mut meshes = Fetched::default();
        if !hashes.is_empty() {
            meshes = match Box::pin(service.levels.fetch(hashes)).await {
                Ok(meshes) => meshes,
                // Room may never come, so the command is refused, as it is for an unknown mesh.
                Err(FetchError::Limit(_)) if turn == Turn::First => Fetched::missed(),
                Err(_) if !can_resume => Fetched::missed(),
                Err(_) => {
                    // Without its mesh the match would go another way, so the host must try again.
                    self.stage = Stage::Over;
                    return Err(Failure::Over(CloseReason::Unavailable));
                }
            };
        }
        if turn == Turn::Repeated && meshes.has_missed_one() {
            let session = self.playing(field)?.live.id();
            tracing::warn!(session, "a repeated tick places a mesh that the store does not have");
        }
        // Counted before it runs, since it may take the whole process down.
        self.note_in_store(Running::count_retry).await?;
        Ok(meshes)
    }

    /// While there is a suspect: has a checkpoint written if `note` has changed what it says.
    async fn note_in_store(&mut self, note: fn(&mut Running) -> bool) -> Result<(), Failure> {
        let Stage::Playing { drive, has_suspect: has_suspect @ true } = &mut self.stage else {
            return Ok(());
        };
        let is_changed;
        (is_changed, *has_suspect) = drive.run(|running| (note(running), running.has_suspect()))?;
        if is_changed && let Some(durability) = &drive.live.durability {
            durability.checkpoint_now().await;
        }
        Ok(())
    }

    fn state_hash(&self) -> u64 {
        let hash = |running: &mut Running| Some(running.session.snapshot()?.state_hash());
        self.drive().and_then(|drive| drive.run(hash).ok()?).unwrap_or_default()
    }

    async fn close(&mut self, reason: CloseReason) -> Closed {
        let Stage::Playing { drive, .. } = std::mem::replace(&mut self.stage, Stage::Over) else {
            return reason.into();
        };
        if drive.is_superseded() {
            return CloseReason::Superseded.into();
        }
        let reason = self.service.sessions.end(&drive.live, reason);
        drive.live.settle().await;
        reason.into()
    }

    fn check_unopened(&self, field: &str) -> Result<(), Failure> {
        if let Some(drive) = self.drive() {
            let rule = format!("this stream already drives the session `{}`", drive.live.id());
            return Err(Refusal::new(RefusalCode::Unexpected, field, "", rule).into());
        }
        match self.service.stopping.is_cancelled() {
            true => Err(Failure::Over(CloseReason::Shutdown)),
            false => Ok(()),
        }
    }

    fn playing(&self, field: &str) -> Result<&Drive, Refusal> {
        let rule = "no session is open on this stream; send `open` first";
        self.drive().ok_or_else(|| Refusal::new(RefusalCode::Unexpected, field, "", rule))
    }

    fn drive(&self) -> Option<&Drive> {
        match &self.stage {
            Stage::Playing { drive, .. } => Some(drive),
            Stage::Unopened | Stage::Over => None,
        }
    }
}
