//! One actor's state as bytes: a stamp, and a part like those of a snapshot.

use defilade_gameplay::actor::SavedActor;
use defilade_proto::v1::Refusal;
use prost::Message;

use super::envelope::Part;
use super::part::unpack;
use super::scan::Bounds;
use super::{RULES_VERSION, hash};
use crate::globals::Globals;
use crate::packed::Packed;
use crate::roster::Member;
use crate::wire::unexpected;

/// A saved actor may grow at most this many times when it is decompressed. No real one comes close,
/// and the limit keeps the work of loading in proportion to the bytes sent.
const MOST_GROWTH: usize = 16;

pub(crate) fn encode_actor(member: &Member, globals: &Globals) -> Vec<u8> {
    let saved = (member.sequence_done, member.actor.save(&globals.context()));
    [&stamp(RULES_VERSION, globals)[..], &Part::from(&Packed::of(&saved)).encode_to_vec()].concat()
}

/// Returns the sequence number of the actor's latest input, and the actor.
pub(crate) fn decode_actor(
    field: &str,
    bytes: &[u8],
    globals: &Globals,
) -> Result<(u32, SavedActor), Refusal> {
    // A recording of an earlier release may hold such bytes, so those of earlier rules load too.
    let earlier = || bytes.strip_prefix(&stamp(1, globals));
    let Some(part) = bytes.strip_prefix(&stamp(RULES_VERSION, globals)).or_else(earlier) else {
        let rule =
            "it was saved by later rules, or with other weapons, profiles, states or overlays";
        return Err(unexpected(field, rule));
    };
    let bounds = Bounds::strict(part.len().saturating_mul(MOST_GROWTH), &globals.limits);
    let (sequence, mut actor): (u32, SavedActor) =
        unpack(field, Part::decode(part).ok().as_ref(), bounds)?;
    if earlier().is_some() {
        actor.migrate_from_version_1(globals.tuning());
    }
    Ok((sequence, actor))
}

/// A hash of the rules version and of the tables that a saved actor refers to by number. An actor
/// can be loaded only by a session with the same tables.
fn stamp(rules_version: u32, globals: &Globals) -> [u8; 8] {
    let tuning = globals.tuning();
    let names = if rules_version == 1 {
        tuning.numbered_names_in_version_1()
    } else {
        tuning.numbered_names()
    };
    let numbered = (rules_version, names);
    hash(&rmp_serde::to_vec(&numbered).expect("MessagePack can hold names")).to_le_bytes()
}
