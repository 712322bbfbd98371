//! One actor's state as bytes: a stamp, and a part like those of a snapshot.

use defilade_gameplay::actor::SavedActor;
use defilade_proto::v1::Refusal;
use prost::Message;

use super::envelope::Part;
use super::part::{Packed, unpack};
use super::scan::Bounds;
use super::{RULES_VERSION, hash};
use crate::roster::Member;
use crate::session::Session;
use crate::wire::unexpected;

/// No actor's state is compressed this well. It ties the work of loading one to the bytes sent.
const MOST_GROWTH: usize = 16;

impl Session {
    pub(crate) fn encode_actor(&self, member: &Member) -> Vec<u8> {
        let saved = (member.sequence_done, member.actor.save(&self.rules.context()));
        [&self.stamp()[..], &Packed::of(&saved).part.encode_to_vec()].concat()
    }

    /// Also gives the sequence number of the actor's latest input.
    pub(crate) fn decode_actor(
        &self,
        field: &str,
        bytes: &[u8],
    ) -> Result<(u32, SavedActor), Refusal> {
        let Some(part) = bytes.strip_prefix(&self.stamp()) else {
            let rule =
                "it was saved by other rules, or with other weapons, profiles, states or overlays";
            return Err(unexpected(field, rule));
        };
        let bounds = Bounds::strict(part.len().saturating_mul(MOST_GROWTH), &self.rules.limits);
        unpack(field, Part::decode(part).ok().as_ref(), bounds)
    }

    /// Of what gives the numbers in an actor their meaning.
    fn stamp(&self) -> [u8; 8] {
        let numbered = (RULES_VERSION, self.rules.tuning.numbered_names());
        hash(&rmp_serde::to_vec(&numbered).expect("MessagePack can hold names")).to_le_bytes()
    }
}
