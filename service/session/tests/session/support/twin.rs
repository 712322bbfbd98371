//! A second session that is restored from the first again and again, and must say the same.

use defilade_proto::v1::{AnswerBatch, ProbeBatch, Refusal, Tick, TickResult};
use defilade_session::{Environment, Progress, Session, StoredSnapshot};
use prost::Message;

pub(crate) struct Twin {
    environment: Environment,
    /// It is restored anew before every tick whose number is a multiple of this.
    period: u64,
    session: Option<Session>,
}

impl Twin {
    pub(crate) fn new(environment: Environment, period: u64) -> Self {
        Self { environment, period, session: None }
    }

    /// Plays a tick in both sessions, and compares the bytes of every reply.
    pub(crate) fn play(
        &mut self,
        original: &mut Session,
        tick: Tick,
        answer: impl Fn(&ProbeBatch) -> AnswerBatch,
    ) -> Result<TickResult, Refusal> {
        let number = original.summary().tick + 1;
        if self.session.is_none() || number.is_multiple_of(self.period) {
            self.restore(original, number);
        }
        let twin = self.session.as_mut().unwrap();
        let mut replies =
            [twin.repeat(tick.clone(), original.queued_retunes().into()), original.tick(tick)];
        loop {
            let is_same = bytes(&replies[0]) == bytes(&replies[1]);
            assert!(is_same, "tick {number} differs after a restore: {replies:#?}");
            let [_, reply] = replies;
            let answers = match reply? {
                Progress::Done(result) => return Ok(result),
                Progress::Probes(batch) => answer(&batch),
            };
            assert!(original.snapshot().is_none());
            replies = [twin.answer(answers.clone()), original.answer(answers)];
        }
    }

    fn restore(&mut self, original: &Session, number: u64) {
        let snapshot = original.snapshot().unwrap();
        if let Some(twin) = &self.session {
            let hash = twin.snapshot().unwrap().state_hash();
            assert_eq!(hash, snapshot.state_hash(), "the states differ before tick {number}");
        }
        let restored = StoredSnapshot::read(&snapshot.encode()).unwrap().restore(&self.environment);
        self.session = Some(restored.unwrap_or_else(|why| panic!("before tick {number}: {why}")));
    }
}

fn bytes(reply: &Result<Progress, Refusal>) -> Vec<u8> {
    match reply {
        Ok(Progress::Done(result)) => result.encode_to_vec(),
        Ok(Progress::Probes(batch)) => batch.encode_to_vec(),
        Err(refusal) => refusal.encode_to_vec(),
    }
}
