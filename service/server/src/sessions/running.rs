//! A session that is not over: the rules' state, its link, its last reply and its watchers.

use std::sync::Arc;
use std::time::{Duration, Instant};

use bytes::Bytes;
use defilade_gameplay::tuning;
use defilade_proto::v1::play_response::Kind;
use defilade_proto::v1::resumed::Last;
use defilade_proto::v1::{
    AnswerBatch, Refusal, Resumed, SessionSummary, SessionView, Tick, Tuning,
};
use defilade_session::{Progress, Session, is_from_file};
use tokio::sync::oneshot;
use tokio_util::sync::CancellationToken;

use super::audience::{Audience, ProbePass, Ticket};
use super::checkpoint::{Capture, Checkpoint};
use super::{Failure, FileLayer};
use crate::Limits;
use crate::metrics::{Census, Metrics};
use crate::recordings::{Coverage, Tape};
use crate::reply::{Reply, Standing};

/// The weight of the latest tick in the average of their durations.
const LATEST_WEIGHT: f64 = 0.05;

/// A message of the host's that takes a tick on: to its first probes, its next ones or its end.
pub(crate) enum Step {
    Tick(Tick),
    Repeat(Tick, Vec<Tuning>),
    Answers(AnswerBatch),
}

/// The tick that was in flight when a session went down.
#[derive(Clone, Copy)]
pub(crate) struct Suspect {
    tick: u64,
    retries: u32,
    is_counted: bool,
}

impl Suspect {
    pub(crate) fn new(tick: u64, retries: u32) -> Self {
        Self { tick, retries, is_counted: false }
    }
}

pub(crate) struct Running {
    pub(crate) session: Session,
    pub(crate) tape: Tape,
    /// Cancelled to send the present host away.
    pub(super) dismissal: CancellationToken,
    /// It has panicked and is about to be ended. Nobody may play it meanwhile.
    pub(super) is_faulty: bool,
    /// It is being handed over, and begins no more ticks.
    is_leaving: bool,
    epoch: u64,
    link_lost_at: Option<tokio::time::Instant>,
    /// While a tick waits for answers: how long it has taken to play so far.
    probing: Option<Duration>,
    tick: u64,
    last_reply: Bytes,
    digest: u64,
    changes: u64,
    /// The queued retunes that came from a checkpoint. The host may have heard of them.
    restored_retunes: Vec<Tuning>,
    file: FileLayer,
    suspect: Option<Suspect>,
    captures: Vec<oneshot::Sender<Capture>>,
    audience: Audience,
    pub(super) census: Census,
    /// A moving average.
    pub(super) tick_duration_s: f64,
}

impl Running {
    /// `from` is the checkpoint that `session` came from, or else has only its `Opened`.
    pub(crate) fn new(
        mut session: Session,
        tape: Tape,
        file: FileLayer,
        from: Checkpoint,
    ) -> Box<Self> {
        for retune in from.retunes {
            // It was checked against this very state before.
            session.retune(retune).ok();
        }
        Box::new(Self {
            dismissal: CancellationToken::new(),
            is_faulty: false,
            is_leaving: false,
            epoch: 0,
            link_lost_at: None,
            probing: None,
            tick: session.summary().tick,
            // A copy, which lets the rest of the checkpoint's bytes go.
            last_reply: Bytes::copy_from_slice(&from.last_reply),
            digest: from.digest,
            changes: 0,
            restored_retunes: session.queued_retunes().to_vec(),
            file,
            suspect: None,
            captures: Vec::new(),
            audience: Audience::default(),
            census: Census::default(),
            tick_duration_s: 0.0,
            session,
            tape,
        })
    }

    pub(crate) fn summary(&self) -> SessionSummary {
        SessionSummary { connected: self.link_lost_at.is_none(), ..self.session.summary() }
    }

    pub(crate) fn view(&self) -> SessionView {
        SessionView { summary: Some(self.summary()), ..self.session.view() }
    }

    /// The reply to an `Open`, which may be a repeated one.
    pub(crate) fn greeting(&self) -> Reply {
        let last = Reply::of_body(self.last_reply.clone());
        match last.kind() {
            Some(Kind::Opened(_)) => self.stamped(last),
            _ => self.resumption(None),
        }
    }

    pub(crate) fn resumption(&self, view: Option<SessionView>) -> Reply {
        let last = match Reply::of_body(self.last_reply.clone()).kind() {
            Some(Kind::Opened(opened)) => Some(Last::Opened(opened)),
            Some(Kind::Result(result)) => Some(Last::Result(result)),
            Some(Kind::Probes(batch)) => Some(Last::Probes(batch)),
            _ => None,
        };

        self.stamped(Kind::Resumed(Resumed { last, epoch: self.epoch, view }).into())
    }

    pub(crate) fn retune(&mut self, mut tuning: Tuning, limits: &Limits) -> Result<(), Failure> {
        if self.is_leaving {
            return Err(Failure::Leaving);
        }
        if is_from_file(&tuning) {
            // The caller has copied it from another session. Here it is the session's own.
            tuning.text.insert(0, '\n');
        }
        limits.check_retune(&tuning, self.session.queued_retunes())?;
        self.session.retune(tuning)?;
        self.changes += 1;
        self.catch_up_with_file();
        Ok(())
    }

    /// Takes the service's tuning as the layer beneath the session's own values.
    pub(super) fn follow_file(&mut self, file: Arc<tuning::Tuning>) {
        self.file.set_file(file);
        self.catch_up_with_file();
    }

    fn catch_up_with_file(&mut self) {
        self.changes += u64::from(self.file.catch_up(&mut self.session));
    }

    /// Gives the reply both as it goes on the wire and as a value. `wire` is what `step` came in.
    pub(super) fn step(
        &mut self,
        step: Step,
        wire: &[u8],
        metrics: &Metrics,
    ) -> Result<(Reply, Kind), Failure> {
        if self.is_leaving && self.probing.is_none() {
            return Err(Failure::Leaving);
        }
        let started = Instant::now();
        if matches!(step, Step::Tick(_)) {
            self.catch_up_with_file();
        }
        self.session.observe_probes(self.audience.wants_probes());
        match &step {
            Step::Tick(tick) => self.tape.begin(wire, Some(tick), self.session.queued_retunes()),
            Step::Repeat(tick, _) => self.tape.begin(wire, Some(tick), &[]),
            Step::Answers(_) => self.tape.begin(wire, None, &[]),
        }
        let progress = self.play(step).inspect_err(|_| self.tape.refuse())?;
        let spent = self.probing.take().unwrap_or_default() + started.elapsed();
        let kind = match progress {
            Progress::Probes(batch) => Kind::Probes(batch),
            Progress::Done(result) => Kind::Result(result),
        };
        let reply = Reply::encode_kind(&kind, self.last_reply.len());
        let hash = reply.hash();
        self.digest = self.digest.rotate_left(1).wrapping_add(hash);
        self.tape.accept(hash, &self.session);
        self.last_reply = reply.clone().into_body();
        if let Kind::Result(result) = &kind {
            self.tick = result.tick;
            self.changes += 1;
            metrics.ticks.inc();
            metrics.tick_duration.observe(spent.as_secs_f64());
            self.tick_duration_s += (spent.as_secs_f64() - self.tick_duration_s) * LATEST_WEIGHT;
            self.census.count(result, &self.session, &metrics.play);
            self.audience.show(result, self.session.take_probes());
            self.admit();
            self.serve_captures();
        } else {
            self.probing = Some(spent);
            metrics.probe_rounds.inc();
        }
        Ok((self.stamped(reply), kind))
    }

    fn play(&mut self, step: Step) -> Result<Progress, Refusal> {
        #[cfg(test)]
        assert!(!matches!(&step, Step::Tick(tick) if tick.dt == super::FATAL_DT), "a fault");
        match step {
            Step::Answers(batch) => self.session.answer(batch),
            Step::Tick(tick) => self.session.tick(tick).inspect(|_| self.restored_retunes.clear()),
            Step::Repeat(tick, retunes) => {
                let progress = self.session.repeat(tick, retunes.clone())?;
                self.requeue_after_repeat(&retunes);
                Ok(progress)
            }
        }
    }

    /// Drops the restored retunes that a repeated tick has `played`. Those from the file go too:
    /// they are worked out anew for the first tick that is no repeat.
    fn requeue_after_repeat(&mut self, played: &[Tuning]) {
        let mut heard = Vec::new();
        for retune in played {
            heard.extend(take(&mut self.restored_retunes, retune));
        }
        self.session.retain_retunes(|it| !is_from_file(it) && take(&mut heard, it).is_none());
        self.file.recheck();
    }

    fn stamped(&self, mut reply: Reply) -> Reply {
        reply.standing =
            Standing { digest: self.digest, durable_tick: self.tick, not_durable: false };
        reply
    }

    /// It grows whenever a new checkpoint would differ from the last.
    pub(crate) fn changes(&self) -> u64 {
        self.changes
    }

    /// The session's state now, or at the end of the tick in flight.
    pub(crate) fn capture(&mut self) -> oneshot::Receiver<Capture> {
        let (sender, capture) = oneshot::channel();
        self.captures.retain(|waiting| !waiting.is_closed());
        self.captures.push(sender);
        self.serve_captures();
        capture
    }

    fn serve_captures(&mut self) {
        if self.captures.is_empty() {
            return;
        }
        let Some(snapshot) = self.session.snapshot() else { return };
        let next = self.suspect.filter(|suspect| suspect.tick == self.tick + 1);
        let rest = Checkpoint {
            epoch: self.epoch,
            tick: self.tick,
            digest: self.digest,
            last_reply: self.last_reply.clone(),
            retunes: self.session.queued_retunes().to_vec(),
            retries: next.map_or(0, |suspect| suspect.retries),
            snapshot: Bytes::new(),
            record: self.tape.coverage == Coverage::WholeSession,
        };
        let capture = Capture { snapshot, rest, changes: self.changes };
        let captures = std::iter::repeat_n(capture, self.captures.len());
        for (waiting, capture) in self.captures.drain(..).zip(captures) {
            waiting.send(capture).ok();
        }
    }

    pub(crate) fn suspect(&mut self, suspect: Suspect) {
        self.suspect = Some(suspect);
    }

    pub(crate) fn has_suspect(&self) -> bool {
        self.suspect.is_some()
    }

    /// Before a tick: counts it if it is the suspect, and tells whether it did.
    pub(crate) fn count_retry(&mut self) -> bool {
        let is_due = |suspect: &&mut Suspect| {
            suspect.tick == self.tick + 1 && !suspect.is_counted && !self.is_leaving
        };
        let Some(suspect) = self.suspect.as_mut().filter(is_due) else { return false };
        (suspect.retries, suspect.is_counted) = (suspect.retries + 1, true);
        self.changes += 1;
        true
    }

    /// After a step: forgets a suspect that has been played, and tells whether it was counted.
    pub(crate) fn acquit(&mut self) -> bool {
        self.suspect.take_if(|suspect| suspect.tick <= self.tick).is_some_and(|it| it.is_counted)
    }

    pub(crate) fn leave(&mut self) {
        self.is_leaving = true;
        // A tick that a shutdown keeps from being played has brought nothing down.
        if let Some(suspect) = self.suspect.as_mut().filter(|it| it.is_counted) {
            (suspect.retries, suspect.is_counted) = (suspect.retries - 1, false);
            self.changes += 1;
        }
    }

    pub(super) fn connect(&mut self, epoch: u64, dismissal: &CancellationToken) {
        std::mem::replace(&mut self.dismissal, dismissal.clone()).cancel();
        (self.epoch, self.link_lost_at) = (epoch, None);
    }

    pub(super) fn lose_link(&mut self) {
        self.link_lost_at = Some(tokio::time::Instant::now());
        if self.audience.is_present() {
            // No tick is coming to carry what the watchers are still owed.
            self.audience.catch_up(Arc::new(self.view()));
        }
    }

    pub(crate) fn has_host(&self) -> bool {
        self.link_lost_at.is_none()
    }

    pub(super) fn lost_for(&self, duration: Duration) -> bool {
        self.link_lost_at.is_some_and(|since| since.elapsed() >= duration)
    }

    /// Asks for a baseline and the updates after it. Between probe rounds the session holds part of
    /// a tick whose events are yet to come, so the seat is given when that tick ends.
    pub(super) fn seat(&mut self) -> Ticket {
        let ticket = self.audience.queue();
        if self.probing.is_none() || self.link_lost_at.is_some() {
            self.admit();
        }
        ticket
    }

    /// Updates carry the probes for as long as anyone holds one of these.
    pub(super) fn probe_pass(&self) -> ProbePass {
        self.audience.probe_pass.clone()
    }

    /// Ends its recording. After a panic, that saves the last minute too.
    pub(super) fn stop_tape(&mut self) {
        match self.is_faulty {
            true => self.tape.save_fault(),
            false => self.tape.finish(Some(&self.session)),
        }
    }

    /// Gives the watchers what they are still owed. `view` may fail, as the session may be unsound.
    pub(super) fn see_off(
        &mut self,
        view: impl FnOnce(&Self) -> Option<SessionView>,
    ) -> Option<Arc<SessionView>> {
        if !self.audience.is_present() {
            return None;
        }
        let view = Arc::new(view(self)?);
        self.audience.catch_up(view.clone());
        Some(view)
    }

    fn admit(&mut self) {
        if self.audience.has_queue() {
            self.audience.catch_up(Arc::new(self.view()));
        }
    }
}

/// Takes the first of `retunes` that equals `wanted` out of them.
fn take(retunes: &mut Vec<Tuning>, wanted: &Tuning) -> Option<Tuning> {
    retunes.iter().position(|retune| retune == wanted).map(|index| retunes.remove(index))
}
