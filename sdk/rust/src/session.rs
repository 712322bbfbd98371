//! The host's end of a session.

use std::mem;

use tokio::sync::mpsc;
use tokio_stream::StreamExt;
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::Streaming;

use crate::client::Stub;
use crate::v1::play_request::Kind as Request;
use crate::v1::play_response::Kind as Reply;
use crate::v1::{self, Answer, CloseReason, Open, Opened, Probe, ProbeBatch, Tick, TickResult};
use crate::{Error, Names};

/// A match that this program drives.
///
/// End it with [`close`](Self::close). To the service, dropping it is a lost link.
#[derive(Debug)]
pub struct Session {
    link: Link,
    opened: Opened,
    names: Names,
    turn: Turn,
    /// The result of a tick whose caller stopped waiting for it.
    unclaimed: Option<TickResult>,
}

/// Who has to speak next. It is kept here and not in a future, which can be dropped.
#[derive(Debug)]
enum Turn {
    Host,
    Service,
    Engine(ProbeBatch),
    Nobody(CloseReason),
}

impl Session {
    pub(crate) async fn open(stub: Stub, open: Open) -> Result<Self, Error> {
        let mut link = Link::start(stub, open).await?;
        let opened = match link.receive().await? {
            Reply::Opened(opened) => opened,
            Reply::Refusal(refusal) => return Err(Error::Refused(refusal)),
            Reply::Closed(closed) => return Err(Error::Closed(closed.reason())),
            _ => return Err(Error::Protocol("`opened`")),
        };
        let mut names = Names::default();
        names.learn(&opened.names);
        Ok(Self { link, opened, names, turn: Turn::Host, unclaimed: None })
    }

    /// The session's id.
    pub fn id(&self) -> &str {
        &self.opened.session_id
    }

    /// What the service said when the session started.
    pub fn opened(&self) -> &Opened {
        &self.opened
    }

    /// The name tables, as of the latest tick.
    pub fn names(&self) -> &Names {
        &self.names
    }

    /// Plays one tick of a session with hosted traces.
    ///
    /// # Dropping the future
    ///
    /// A tick that was sent is played, whether or not anyone waits for it. The next call finishes
    /// it first, and puts its events, refusals, names and retunes before its own.
    pub async fn tick(&mut self, tick: Tick) -> Result<TickResult, Error> {
        self.play(tick, |_| None).await
    }

    /// Plays one tick, and has `answer` answer its probes on the caller's own thread. The future
    /// can be dropped, as that of [`tick`](Self::tick) can.
    pub async fn tick_with(
        &mut self,
        tick: Tick,
        mut answer: impl FnMut(&Probe) -> Answer,
    ) -> Result<TickResult, Error> {
        self.play(tick, |probes| Some(probes.iter().map(&mut answer).collect())).await
    }

    /// Ends the session. It is no error if the service has ended it already.
    pub async fn close(mut self) -> Result<(), Error> {
        if let Turn::Nobody(_) = self.turn {
            return Ok(());
        }
        self.link.send(Request::Close(v1::Close {}));
        while !matches!(self.link.receive().await?, Reply::Closed(_)) {}
        Ok(())
    }

    async fn play(
        &mut self,
        tick: Tick,
        mut answer: impl FnMut(&[Probe]) -> Option<Vec<Answer>>,
    ) -> Result<TickResult, Error> {
        if !matches!(self.turn, Turn::Host) {
            let abandoned = match self.finish(&mut answer).await {
                Err(Error::Refused(refusal)) => {
                    TickResult { refusals: vec![refusal], ..Default::default() }
                }
                other => other?,
            };
            self.unclaimed = Some(self.with_unclaimed(abandoned));
        }
        self.link.send(Request::Tick(tick));
        self.turn = Turn::Service;
        let result = self.finish(&mut answer).await?;
        Ok(self.with_unclaimed(result))
    }

    /// Takes the tick in flight through its probe rounds.
    async fn finish(
        &mut self,
        answer: &mut impl FnMut(&[Probe]) -> Option<Vec<Answer>>,
    ) -> Result<TickResult, Error> {
        loop {
            match &self.turn {
                Turn::Nobody(reason) => return Err(Error::Closed(*reason)),
                Turn::Engine(batch) => {
                    let answers = answer(&batch.probes).ok_or(Error::ProbesUnanswered)?;
                    self.link.send(Request::Answers(v1::AnswerBatch { answers }));
                    self.turn = Turn::Service;
                }
                Turn::Host | Turn::Service => {}
            }
            match self.link.receive().await? {
                Reply::Probes(batch) => self.turn = Turn::Engine(batch),
                Reply::Closed(closed) => self.turn = Turn::Nobody(closed.reason()),
                Reply::Result(result) => {
                    self.turn = Turn::Host;
                    self.names.learn(&result.names);
                    return Ok(result);
                }
                Reply::Refusal(refusal) => {
                    self.turn = Turn::Host;
                    return Err(Error::Refused(refusal));
                }
                _ => return Err(Error::Protocol("the result of a tick")),
            }
        }
    }

    fn with_unclaimed(&mut self, mut result: TickResult) -> TickResult {
        fn prepend<T>(earlier: Vec<T>, later: &mut Vec<T>) {
            let rest = mem::replace(later, earlier);
            later.extend(rest);
        }
        if let Some(earlier) = self.unclaimed.take() {
            prepend(earlier.events, &mut result.events);
            prepend(earlier.refusals, &mut result.refusals);
            prepend(earlier.names, &mut result.names);
            prepend(earlier.retunes, &mut result.retunes);
        }
        result
    }
}

/// Both directions of a Play stream.
#[derive(Debug)]
struct Link {
    /// Unbounded so that sending never waits. It holds one message at most, and a close.
    requests: mpsc::UnboundedSender<v1::PlayRequest>,
    replies: Streaming<v1::PlayResponse>,
}

impl Link {
    async fn start(mut stub: Stub, open: Open) -> Result<Self, Error> {
        let (requests, queue) = mpsc::unbounded_channel();
        let first = tokio_stream::once(v1::PlayRequest { kind: Some(Request::Open(open)) });
        let replies = stub.play(first.chain(UnboundedReceiverStream::new(queue))).await?;
        Ok(Self { requests, replies: replies.into_inner() })
    }

    fn send(&self, request: Request) {
        // If the stream is over, the next `receive` says why.
        self.requests.send(v1::PlayRequest { kind: Some(request) }).ok();
    }

    async fn receive(&mut self) -> Result<Reply, Error> {
        let reply = self.replies.message().await.map_err(|status| Error::lost(&status))?;
        reply.ok_or_else(Error::ended)?.kind.ok_or(Error::Protocol("a known kind of reply"))
    }
}
