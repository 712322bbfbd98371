//! The host's end of a session.

use std::mem;
use std::sync::Arc;

use crate::link::{Link, ResumePolicy, Transport};
use crate::v1::play_request::Kind as Request;
use crate::v1::play_response::Kind as Reply;
use crate::v1::{self, Answer, CloseReason, Open, Opened, Probe, ProbeBatch, Tick, TickResult};
use crate::{Error, Names};

/// A match that this program drives.
///
/// When the connection breaks or the service restarts, the call under way resumes the session and
/// goes on. The game sees each tick and each event once, as if nothing had happened.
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
    /// Starts a session over a transport of the caller's own. Without a policy, it is neither
    /// checkpointed nor resumed.
    pub async fn open_over(
        transport: Arc<dyn Transport>,
        open: Open,
        policy: Option<ResumePolicy>,
    ) -> Result<Self, Error> {
        let mut link = Link::open(transport, open, policy)?;
        match link.receive().await? {
            Reply::Opened(opened) => Ok(Self::new(link, opened, Turn::Host)),
            other => Err(Error::instead_of("`opened`", other)),
        }
    }

    pub(crate) async fn take_over(
        transport: Arc<dyn Transport>,
        id_and_token: (&str, &str),
        policy: ResumePolicy,
    ) -> Result<Self, Error> {
        let mut link = Link::take_over(transport, id_and_token, policy);
        let turn = match link.receive().await? {
            Reply::Opened(_) | Reply::Result(_) => Turn::Host,
            Reply::Probes(batch) => Turn::Engine(batch),
            other => return Err(Error::instead_of("`resumed`", other)),
        };
        let view = link.view.take().ok_or(Error::Protocol("a view of the session"))?;
        let v1::SessionView { summary, names, actors, weapons, .. } = view;
        let v1::SessionSummary { session_id, tick, .. } = summary.unwrap_or_default();
        let opened = Opened { session_id, names, actors, weapons, tick, ..Default::default() };
        Ok(Self::new(link, opened, turn))
    }

    fn new(link: Link, opened: Opened, turn: Turn) -> Self {
        let mut names = Names::default();
        names.learn(&opened.names);
        Self { link, opened, names, turn, unclaimed: None }
    }

    /// The secret with which another program can [take it over](crate::Client::take_over).
    pub fn resume_token(&self) -> Option<&str> {
        self.link.resume_token()
    }

    /// Whether the service's store was taking its checkpoints, as of the latest reply.
    pub fn is_durable(&self) -> bool {
        self.link.is_durable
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
        self.tick_with_batches(tick, |batch| batch.probes.iter().map(&mut answer).collect()).await
    }

    /// As [`tick_with`](Self::tick_with), for an engine that answers a whole round at once: one
    /// answer for each probe, in their order.
    pub async fn tick_with_batches(
        &mut self,
        tick: Tick,
        mut answer: impl FnMut(&ProbeBatch) -> Vec<Answer>,
    ) -> Result<TickResult, Error> {
        self.play(tick, |batch| Some(answer(batch))).await
    }

    /// Ends the session, and gives the hash of its last state. It is no error if the service has
    /// ended it already, but there is no hash then, nor in the middle of a tick.
    pub async fn close(mut self) -> Result<Option<u64>, Error> {
        if let Turn::Nobody(_) = self.turn {
            return Ok(None);
        }
        self.link.send(Request::Close(v1::Close {}));
        loop {
            if let Reply::Closed(closed) = self.link.receive().await? {
                return Ok(Some(closed.state_hash).filter(|&hash| hash != 0));
            }
        }
    }

    async fn play(
        &mut self,
        tick: Tick,
        mut answer: impl FnMut(&ProbeBatch) -> Option<Vec<Answer>>,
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
        answer: &mut impl FnMut(&ProbeBatch) -> Option<Vec<Answer>>,
    ) -> Result<TickResult, Error> {
        loop {
            match &self.turn {
                Turn::Nobody(reason) => return Err(Error::Closed(*reason)),
                Turn::Engine(batch) => {
                    let answers = answer(batch).ok_or(Error::ProbesUnanswered)?;
                    self.link.send(Request::Answers(v1::AnswerBatch { answers }));
                    self.turn = Turn::Service;
                }
                Turn::Host | Turn::Service => {}
            }
            let reply = match self.link.receive().await {
                Err(Error::Refused(refusal)) => Reply::Refusal(refusal),
                other => other?,
            };
            match reply {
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
