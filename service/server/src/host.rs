//! The service's half of the Play protocol: a message in, one reply out, whatever carries them.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use defilade_proto::v1::play_request::Kind as Request;
use defilade_proto::v1::play_response::Kind as Reply;
use defilade_proto::v1::{CloseReason, Open, PlayRequest, Refusal, RefusalCode};
use defilade_session::{Progress, Session};
use tokio_util::sync::{CancellationToken, WaitForCancellationFutureOwned};

use crate::metrics::Counted;
use crate::service::Service;
use crate::sessions::{Built, Failure, Live};

/// The other end of one Play stream. Dropping it in mid-session is a lost link, never a close: a
/// cancelled stream and one that was ended on purpose look the same.
pub(crate) struct Host {
    service: Arc<Service>,
    stage: Stage,
    /// Cancelled when something other than the host ends its session, or the service stops.
    dismissal: CancellationToken,
    _counted: Counted,
}

enum Stage {
    Unopened,
    /// The level is being baked on another thread.
    Opening(Pin<Box<dyn Future<Output = Result<Built, Failure>> + Send>>),
    Playing(Arc<Live>),
    Over,
}

impl Host {
    pub(crate) fn new(service: Arc<Service>) -> Self {
        Self {
            stage: Stage::Unopened,
            dismissal: service.stopping.child_token(),
            _counted: Counted::new(&service.metrics.streams),
            service,
        }
    }

    /// Answers a message, or the refusal of one that could not be read. `None` means that the
    /// answer comes from [`Self::poll_opening`], and that no message may be read before.
    pub(crate) fn reply(&mut self, request: Result<PlayRequest, Refusal>) -> Option<Reply> {
        let handled = request.map_err(Failure::Refused).and_then(|request| self.handle(request));
        handled.unwrap_or_else(|failure| Some(self.fail(failure)))
    }

    /// The answer to an `open` that is under way, or `None` if there is no such.
    pub(crate) fn poll_opening(&mut self, context: &mut Context<'_>) -> Poll<Option<Reply>> {
        let Stage::Opening(building) = &mut self.stage else { return Poll::Ready(None) };
        let built = ready!(building.as_mut().poll(context));
        self.stage = Stage::Unopened;
        let reply = built.and_then(|built| self.admit(built));
        Poll::Ready(Some(reply.unwrap_or_else(|failure| self.fail(failure))))
    }

    fn fail(&mut self, failure: Failure) -> Reply {
        match failure {
            Failure::Refused(refusal) => {
                self.service.metrics.count_refusal(&refusal);
                tracing::debug!(session = self.session_id(), %refusal, "message refused");
                Reply::Refusal(refusal)
            }
            Failure::Over(reason) => self.close(reason),
        }
    }

    /// Resolves when the host is due an unasked `closed`, which [`Self::dismiss`] gives.
    pub(crate) fn dismissed(&self) -> WaitForCancellationFutureOwned {
        self.dismissal.clone().cancelled_owned()
    }

    /// The last message for a dismissed host.
    pub(crate) fn dismiss(&mut self) -> Reply {
        // A session that has ended for another reason keeps that one.
        self.close(CloseReason::Shutdown)
    }

    /// Whether `closed` has been sent.
    pub(crate) fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over)
    }

    fn handle(&mut self, request: PlayRequest) -> Result<Option<Reply>, Failure> {
        let reply = match request.kind {
            Some(Request::Open(open)) => return self.open(open),
            Some(Request::Tick(tick)) => {
                self.service.limits.check_tick(&tick)?;
                self.step("tick", |session| session.tick(tick))
            }
            Some(Request::Answers(batch)) => self.step("answers", |session| session.answer(batch)),
            Some(Request::Close(_)) => Ok(self.close(CloseReason::Host)),
            _ => {
                let rule = "a message must be one of open, tick, answers and close";
                Err(Refusal::new(RefusalCode::Invalid, "kind", "", rule).into())
            }
        };
        reply.map(Some)
    }

    fn open(&mut self, open: Open) -> Result<Option<Reply>, Failure> {
        if let Some(id) = self.session_id() {
            let rule = format!("this stream already drives the session `{id}`");
            return Err(Refusal::new(RefusalCode::Unexpected, "open", "", rule).into());
        }
        if self.dismissal.is_cancelled() {
            return Err(Failure::Over(CloseReason::Shutdown));
        }
        self.service.limits.check_open(&open)?;
        if open.level.is_none() {
            return self.admit(self.service.sessions.build(open)?).map(Some);
        }
        let service = self.service.clone();
        self.stage = Stage::Opening(Box::pin(async move {
            let permit = service.bakes.clone().acquire_owned().await;
            let building = tokio::task::spawn_blocking(move || {
                let _held = permit;
                service.sessions.build(open)
            });
            building.await.unwrap_or(Err(Failure::Over(CloseReason::Fault)))
        }));
        Ok(None)
    }

    fn admit(&mut self, built: Built) -> Result<Reply, Failure> {
        let (live, opened) = self.service.sessions.admit(built, self.dismissal.clone())?;
        self.stage = Stage::Playing(live);
        Ok(Reply::Opened(opened))
    }

    fn step(
        &self,
        field: &str,
        step: impl FnOnce(&mut Session) -> Result<Progress, Refusal>,
    ) -> Result<Reply, Failure> {
        let Stage::Playing(live) = &self.stage else {
            let rule = "no session is open on this stream; send `open` first";
            return Err(Refusal::new(RefusalCode::Unexpected, field, "", rule).into());
        };
        Ok(match self.service.sessions.step(live, step)? {
            Progress::Probes(batch) => Reply::Probes(batch),
            Progress::Done(result) => Reply::Result(result),
        })
    }

    fn close(&mut self, reason: CloseReason) -> Reply {
        let reason = match std::mem::replace(&mut self.stage, Stage::Over) {
            Stage::Playing(live) => self.service.sessions.end(&live, reason),
            Stage::Unopened | Stage::Opening(_) | Stage::Over => reason,
        };
        Reply::Closed(reason.into())
    }

    fn session_id(&self) -> Option<&str> {
        match &self.stage {
            Stage::Playing(live) => Some(live.id()),
            Stage::Unopened | Stage::Opening(_) | Stage::Over => None,
        }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        if let Stage::Playing(live) = &self.stage {
            self.service.sessions.lose_link(live);
        }
    }
}

#[cfg(test)]
mod tests {
    use defilade_proto::v1::Tick;
    use defilade_proto::v1::watch_response::Kind as Watched;

    use super::*;
    use crate::Config;

    fn send(host: &mut Host, request: Request) -> Reply {
        host.reply(Ok(PlayRequest { kind: Some(request) })).unwrap()
    }

    fn opened(service: &Arc<Service>, id: &str) -> Host {
        let mut host = Host::new(service.clone());
        let open = Open { session_id: id.to_owned(), ..Default::default() };
        assert!(matches!(send(&mut host, Request::Open(open)), Reply::Opened(_)));
        host
    }

    #[tokio::test]
    async fn a_panic_ends_only_its_own_session_and_is_counted() {
        let service = Service::new(&Config::loopback());
        let (mut faulty, mut sound) = (opened(&service, "faulty"), opened(&service, "sound"));
        let mut watcher = service.sessions.watch("faulty").unwrap();

        let failure = faulty.step("tick", |_| panic!("a fault in the rules"));

        assert!(matches!(failure, Err(Failure::Over(CloseReason::Fault))));
        let closed = CloseReason::Fault.into();
        let tick = || Request::Tick(Tick { dt: 0.1, ..Default::default() });
        assert_eq!(send(&mut faulty, tick()), Reply::Closed(closed));
        assert!(matches!(watcher.next(&service.sessions).await, Some(Watched::Baseline(_))));
        assert_eq!(watcher.next(&service.sessions).await, Some(Watched::Closed(closed)));
        assert!(matches!(send(&mut sound, tick()), Reply::Result(_)));
        assert_eq!(service.sessions.list().len(), 1);
        assert_eq!(service.metrics.panics.get(), 1);
    }
}
