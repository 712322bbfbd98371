//! A `PlayResponse` that is encoded once, for the wire, the digest and the checkpoint alike.

use bytes::{BufMut, Bytes};
use defilade_proto::v1::play_response::Kind;
use defilade_proto::v1::{Closed, PlayResponse, TickResult};
use prost::Message;
use prost::encoding::{WireType, encode_key, encode_varint, encoded_len_varint, key_len};

/// The number of `PlayResponse.result`.
const RESULT_FIELD: u32 = 2;
/// Room for its key and any length.
const HEAD_BYTES: usize = 11;

/// Two encoded messages in a row decode as one, so the two parts need never be joined.
#[derive(Clone, Debug)]
pub(crate) struct Reply {
    /// A `PlayResponse` with only its `kind`.
    body: Bytes,
    pub(crate) standing: Standing,
}

/// The fields of a `PlayResponse` beside its `kind`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Standing {
    pub(crate) digest: u64,
    pub(crate) durable_tick: u64,
    pub(crate) not_durable: bool,
}

impl Reply {
    pub(crate) fn of_body(body: Bytes) -> Self {
        Self { body, standing: Standing::default() }
    }

    pub(crate) fn encode_kind(kind: &Kind) -> Self {
        let mut body = Vec::with_capacity(kind.encoded_len());
        kind.encode(&mut body);
        Self::of_body(body.into())
    }

    /// The same bytes as [`Self::encode_kind`]. That measures the whole result twice before it
    /// writes any; this puts the length in front afterwards.
    pub(crate) fn encode_result(result: &TickResult, expected_bytes: usize) -> Self {
        let mut body = Vec::with_capacity(HEAD_BYTES + expected_bytes + expected_bytes / 8);
        body.resize(HEAD_BYTES, 0);
        result.encode_raw(&mut body);
        let length = (body.len() - HEAD_BYTES) as u64;
        let start = HEAD_BYTES - key_len(RESULT_FIELD) - encoded_len_varint(length);
        let mut head = &mut body[start..];
        encode_key(RESULT_FIELD, WireType::LengthDelimited, &mut head);
        encode_varint(length, &mut head);
        Self::of_body(Bytes::from(body).slice(start..))
    }

    pub(crate) fn into_body(self) -> Bytes {
        self.body
    }

    /// The hash of the message inside `kind`, which follows a key and a length.
    pub(crate) fn hash(&self) -> u64 {
        let mut content = &self.body[1..];
        prost::decode_length_delimiter(&mut content).expect("it was encoded here");
        defilade_session::hash(content)
    }

    pub(crate) fn kind(&self) -> Option<Kind> {
        PlayResponse::decode(&*self.body).ok()?.kind
    }

    pub(crate) fn encode(&self, wire: &mut impl BufMut) {
        let Standing { digest, durable_tick, not_durable } = self.standing;
        wire.put_slice(&self.body);
        PlayResponse { kind: None, digest, durable_tick, not_durable }.encode_raw(wire);
    }
}

impl From<Kind> for Reply {
    fn from(kind: Kind) -> Self {
        Self::encode_kind(&kind)
    }
}

impl From<Closed> for Reply {
    fn from(closed: Closed) -> Self {
        Kind::Closed(closed).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_is_encoded_as_prost_would() {
        for actors in [0, 1, 100, 10_000] {
            let result =
                TickResult { actors: vec![Default::default(); actors], ..Default::default() };
            let quick = Reply::encode_result(&result, 0);
            assert_eq!(quick.body, Reply::encode_kind(&Kind::Result(result)).body);
        }
    }
}
