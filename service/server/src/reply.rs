//! A `PlayResponse` that is encoded once, for the wire, the digest and the checkpoint alike.

use bytes::{BufMut, Bytes};
use defilade_proto::v1::play_response::Kind;
use defilade_proto::v1::{Closed, PlayResponse};
use prost::Message;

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

    /// It has room for a little more than `expected_bytes` before it must grow.
    pub(crate) fn encode_kind(kind: &Kind, expected_bytes: usize) -> Self {
        let mut body = Vec::with_capacity(expected_bytes + expected_bytes / 8);
        kind.write(&mut body);
        Self::of_body(body.into())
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

    pub(crate) fn is_opened(&self) -> bool {
        matches!(self.kind(), Some(Kind::Opened(_)))
    }

    pub(crate) fn encode(&self, wire: &mut impl BufMut) {
        let Standing { digest, durable_tick, not_durable } = self.standing;
        wire.put_slice(&self.body);
        PlayResponse { kind: None, digest, durable_tick, not_durable }.encode_raw(wire);
    }
}

impl From<Kind> for Reply {
    fn from(kind: Kind) -> Self {
        Self::encode_kind(&kind, kind.encoded_len())
    }
}

impl From<Closed> for Reply {
    fn from(closed: Closed) -> Self {
        Kind::Closed(closed).into()
    }
}
