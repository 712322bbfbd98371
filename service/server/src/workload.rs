//! How much work one message may ask for. Sessions share their threads, so one that is given
//! seconds of it holds up the others.

use defilade_proto::v1::{Open, Refusal, RefusalCode, Tick, Tuning, command};

use crate::Limits;

/// Even an empty one lays every profile anew, and visits every actor.
const MOST_TUNINGS_IN_A_TICK: usize = 16;

/// The retunes that a host has yet to hear of may be this many times the largest tuning.
const LARGEST_RETUNES_UNHEARD: usize = 4;
const MOST_RETUNES_UNHEARD: usize = 256;

impl Limits {
    pub(crate) fn check_open(&self, open: &Open) -> Result<(), Refusal> {
        self.check_tunings("tuning", &open.tuning)
    }

    /// Refuses a tick that asks for too much.
    pub fn check_tick(&self, tick: &Tick) -> Result<(), Refusal> {
        let most_inputs = self.session.max_actors.saturating_add(self.max_commands);
        at_most("inputs", tick.inputs.len(), most_inputs, "inputs")?;
        at_most("commands", tick.commands.len(), self.max_commands, "commands")?;
        let tunings = tick.commands.iter().filter_map(|command| match &command.kind {
            Some(command::Kind::SetTuning(tuning)) => Some(tuning),
            _ => None,
        });
        let count = tunings.clone().count();
        at_most("commands", count, MOST_TUNINGS_IN_A_TICK, "`set_tuning` commands")?;
        self.check_tunings("commands", tunings)
    }

    pub(crate) fn check_retune(&self, tuning: &Tuning, queued: &[Tuning]) -> Result<(), Refusal> {
        self.check_tunings("tuning", [tuning])?;
        self.check_retunes(queued.iter().chain([tuning]))
    }

    /// The next tick applies all retunes and its result repeats them, so they add up.
    pub(crate) fn check_retunes<'a>(
        &self,
        retunes: impl IntoIterator<Item = &'a Tuning>,
    ) -> Result<(), Refusal> {
        let add = |(count, bytes), tuning: &Tuning| (count + 1, bytes + tuning.text.len());
        let (count, bytes) = retunes.into_iter().fold((0, 0), add);
        let room = self.max_tuning_bytes.saturating_mul(LARGEST_RETUNES_UNHEARD);
        if count > MOST_RETUNES_UNHEARD || bytes > room {
            let rule = format!(
                "between two ticks there may be {MOST_RETUNES_UNHEARD} retunes, with {room} bytes \
                 in all"
            );
            return Err(Refusal::new(RefusalCode::Limit, "tuning", "", rule));
        }
        Ok(())
    }

    fn check_tunings<'a>(
        &self,
        field: &str,
        tunings: impl IntoIterator<Item = &'a Tuning>,
    ) -> Result<(), Refusal> {
        let bytes = tunings.into_iter().map(|tuning| tuning.text.len()).sum();
        at_most(field, bytes, self.max_tuning_bytes, "bytes of tuning")
    }
}

fn at_most(field: &str, count: usize, limit: usize, what: &str) -> Result<(), Refusal> {
    if count > limit {
        let rule = format!("the message has {count} {what}; the limit is {limit}");
        return Err(Refusal::new(RefusalCode::Limit, field, "", rule));
    }
    Ok(())
}
