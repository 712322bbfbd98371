//! Entries on their way into a file, each after its length.

use defilade_proto::v1::Tuning;
use prost::Message;
use prost::encoding::{WireType, encode_key, encode_varint, encoded_len_varint, key_len};

use super::schema::{Entry, entry};

/// The number of `Entry.request`.
const REQUEST_FIELD: u32 = 4;

/// A stretch of play, encoded.
#[derive(Clone, Debug, Default)]
pub struct Log(pub(super) Vec<u8>);

impl Log {
    /// Adds an encoded `PlayRequest`, and the retunes that its tick begins with.
    pub fn request(&mut self, wire: &[u8], retunes: &[Tuning]) {
        for retune in retunes {
            self.push(entry::Kind::Retune(retune.text.clone()));
        }
        // By hand, so that the bytes are copied only once.
        let length = wire.len() as u64;
        let head = key_len(REQUEST_FIELD) + encoded_len_varint(length);
        encode_varint(head as u64 + length, &mut self.0);
        encode_key(REQUEST_FIELD, WireType::LengthDelimited, &mut self.0);
        encode_varint(length, &mut self.0);
        self.0.extend_from_slice(wire);
    }

    /// Adds the [`hash`](crate::hash) of the encoded `TickResult` or `ProbeBatch` that answered it.
    pub fn reply(&mut self, hash: u64) {
        self.push(entry::Kind::ReplyHash(hash));
    }

    /// Adds the hash of the state after the tick that has just ended.
    pub fn state(&mut self, hash: u64) {
        self.push(entry::Kind::StateHash(hash));
    }

    pub(super) fn of(kind: entry::Kind) -> Self {
        Self(Entry { kind: Some(kind) }.encode_length_delimited_to_vec())
    }

    fn push(&mut self, kind: entry::Kind) {
        let entry = Entry { kind: Some(kind) };
        entry.encode_length_delimited(&mut self.0).expect("a vector grows");
    }
}
