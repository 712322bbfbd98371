//! Limits on the work that one message may cause. Sessions share threads, so a message that takes
//! seconds would delay other sessions.

use defilade_proto::v1::{Open, Refusal, RefusalCode, Tick, Tuning, command};
use defilade_session::MAX_SNAPSHOT_BYTES;
use prost::encoding::{DecodeContext, WireType, decode_key, decode_varint, skip_field};

use crate::Limits;

/// Even an empty tuning rebuilds every profile and visits every actor.
const MAX_TUNINGS_IN_A_TICK: usize = 16;

/// The retunes that are queued for the next tick may total this many times the largest tuning.
const FULL_SIZE_RETUNES_QUEUED: usize = 4;
const MAX_RETUNES_QUEUED: usize = 256;

/// The numbers of the fields that lead from a `PlayRequest` to a snapshot: `open.snapshot` and
/// `resume.open.snapshot`.
const SNAPSHOT_PATHS: [&[u32]; 2] = [&[1, 10], &[5, 6, 10]];

impl Limits {
    /// The largest request that opens or resumes a session. Its snapshot has a limit of its own, so
    /// that whatever was exported can be opened.
    pub(crate) fn max_opening_bytes(&self) -> usize {
        self.max_message_bytes.saturating_add(MAX_SNAPSHOT_BYTES)
    }

    pub(crate) fn slow_snapshot(&self) -> Refusal {
        let rule = format!("a snapshot must arrive within {} s", self.upload_timeout.as_secs_f64());
        Refusal::new(RefusalCode::Limit, "snapshot", "", rule)
    }

    pub(crate) fn oversized_play_request(&self) -> Refusal {
        let rule = format!(
            "a message may have at most {} bytes, besides a snapshot of {MAX_SNAPSHOT_BYTES}",
            self.max_message_bytes
        );
        Refusal::new(RefusalCode::Limit, "message", "", rule)
    }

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
        at_most("commands", count, MAX_TUNINGS_IN_A_TICK, "`set_tuning` commands")?;
        self.check_tunings("commands", tunings)
    }

    pub(crate) fn check_retune(&self, tuning: &Tuning, queued: &[Tuning]) -> Result<(), Refusal> {
        self.check_tunings("tuning", [tuning])?;
        self.check_retunes(queued.iter().chain([tuning]))
    }

    /// Limits the queued retunes as a whole, because the next tick applies them all and echoes them
    /// in its result.
    pub(crate) fn check_retunes<'a>(
        &self,
        retunes: impl IntoIterator<Item = &'a Tuning>,
    ) -> Result<(), Refusal> {
        let add = |(count, bytes), tuning: &Tuning| (count + 1, bytes + tuning.text.len());
        let (count, bytes) = retunes.into_iter().fold((0, 0), add);
        let room = self.max_tuning_bytes.saturating_mul(FULL_SIZE_RETUNES_QUEUED);
        if count > MAX_RETUNES_QUEUED || bytes > room {
            let rule = format!(
                "between two ticks there may be {MAX_RETUNES_QUEUED} retunes, with {room} bytes \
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

/// Whether an encoded `PlayRequest` with this start is of a kind that can hold a snapshot.
pub(crate) fn may_hold_snapshot(mut start: &[u8]) -> bool {
    let key = decode_key(&mut start);
    key.is_ok_and(|(number, _)| SNAPSHOT_PATHS.iter().any(|path| path[0] == number))
}

/// The size of the snapshot in an encoded `PlayRequest`, or 0. Nothing is decoded or copied.
pub(crate) fn snapshot_bytes(request: &[u8]) -> usize {
    let follow = |path: &&[u32]| path.iter().copied().try_fold(request, field_content);
    SNAPSHOT_PATHS.iter().find_map(follow).map_or(0, <[u8]>::len)
}

/// The content of the first field of an encoded message that has this number.
fn field_content(mut message: &[u8], wanted: u32) -> Option<&[u8]> {
    while !message.is_empty() {
        let (number, wire_type) = decode_key(&mut message).ok()?;
        if (number, wire_type) == (wanted, WireType::LengthDelimited) {
            let length = usize::try_from(decode_varint(&mut message).ok()?).ok()?;
            return message.get(..length);
        }
        skip_field(wire_type, number, &mut message, DecodeContext::default()).ok()?;
    }
    None
}

fn at_most(field: &str, count: usize, limit: usize, what: &str) -> Result<(), Refusal> {
    if count > limit {
        let rule = format!("the message has {count} {what}; the limit is {limit}");
        return Err(Refusal::new(RefusalCode::Limit, field, "", rule));
    }
    Ok(())
}
