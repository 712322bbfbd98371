//! Playing a recorded tick again.

use defilade_proto::v1::{AnswerBatch, ProbeBatch, Refusal, Tick, TickResult, Tuning};
use prost::Message;

use crate::{Progress, Session, hash};

/// A tick, with all that its session was told and the hashes of what it said.
#[derive(Clone, Debug)]
pub struct RecordedTick {
    /// Its number in the session.
    pub number: u64,
    /// The host's message.
    pub tick: Tick,
    /// The changes of tuning from elsewhere that it began with.
    pub retunes: Vec<Tuning>,
    /// The engine's answers, round by round.
    pub answers: Vec<AnswerBatch>,
    /// One for the tick, and one for each batch of answers. The very last may be missing.
    pub reply_hashes: Vec<u64>,
    /// The hash of the state after it. Only some ticks have one.
    pub state_hash: Option<u64>,
}

/// How a tick failed to play as it was recorded.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Difference {
    /// The session did not take a message.
    #[error("it is refused: {0}")]
    Refused(#[from] Refusal),
    /// It asked the engine something else.
    #[error("the probes of its round {0} are not the recorded ones")]
    Probes(u32),
    /// It gave other outputs or events.
    #[error("its result is not the recorded one")]
    Result,
    /// Its replies are the recorded ones, but the state that it leaves is not.
    #[error("the state after it is not the recorded one")]
    State,
}

/// A tick that has been played again to its end.
#[derive(Clone, Debug)]
pub struct PlayedTick {
    /// What it gave this time.
    pub result: TickResult,
    /// Set if that result, or the state after it, is not the recorded one.
    pub difference: Option<Difference>,
}

impl RecordedTick {
    /// Whether its last message got no reply, as one that panics does not.
    pub fn is_unanswered(&self) -> bool {
        self.reply_hashes.len() == self.answers.len()
    }

    /// Plays it and checks the hashes. `asked` sees each round's probes, with their answers. There
    /// is no result if the recording ends between two rounds.
    pub fn replay(
        &self,
        session: &mut Session,
        asked: impl FnMut(ProbeBatch, &AnswerBatch),
    ) -> Result<Option<TickResult>, Difference> {
        let Some(played) = self.play(session, asked)? else { return Ok(None) };
        played.difference.map_or(Ok(Some(played.result)), Err)
    }

    /// As [`Self::replay`], but it fails only if the tick cannot be played to its end.
    pub fn play(
        &self,
        session: &mut Session,
        mut asked: impl FnMut(ProbeBatch, &AnswerBatch),
    ) -> Result<Option<PlayedTick>, Difference> {
        let (mut answers, mut hashes) = (self.answers.iter(), self.reply_hashes.iter());
        let mut differs = |reply: Vec<u8>| hashes.next().is_some_and(|was| *was != hash(&reply));
        let mut progress = session.repeat(self.tick.clone(), self.retunes.clone())?;
        let result = loop {
            let batch = match progress {
                Progress::Done(result) => break result,
                Progress::Probes(batch) => batch,
            };
            if differs(batch.encode_to_vec()) {
                return Err(Difference::Probes(batch.round));
            }
            let Some(answers) = answers.next() else { return Ok(None) };
            asked(batch, answers);
            progress = session.answer(answers.clone())?;
        };
        let state_hash = || session.snapshot().map(|snapshot| snapshot.state_hash());
        let difference = if differs(result.encode_to_vec()) {
            Some(Difference::Result)
        } else if self.state_hash.is_some() && self.state_hash != state_hash() {
            Some(Difference::State)
        } else {
            None
        };
        Ok(Some(PlayedTick { result, difference }))
    }
}
