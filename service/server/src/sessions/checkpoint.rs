//! The format of a checkpoint in the store: a Protobuf message followed by its hash.

use bytes::{BufMut, Bytes};
use defilade_proto::v1::Tuning;
use defilade_session::{Snapshot, hash};
use prost::Message;

/// A session between two ticks, with all that its host may ask for after a crash. A later release
/// reads it in a rolling upgrade, so fields are only ever added.
#[derive(Clone, PartialEq, Message)]
pub(crate) struct Checkpoint {
    #[prost(uint64, tag = "1")]
    pub(crate) epoch: u64,
    #[prost(uint64, tag = "2")]
    pub(crate) tick: u64,
    #[prost(fixed64, tag = "3")]
    pub(crate) digest: u64,
    /// An encoded `PlayResponse`.
    #[prost(bytes = "bytes", tag = "4")]
    pub(crate) last_reply: Bytes,
    /// The retunes that are queued for the next tick.
    #[prost(message, repeated, tag = "5")]
    pub(crate) retunes: Vec<Tuning>,
    /// How often the next tick has been tried again after the session went down in it.
    #[prost(uint32, tag = "6")]
    pub(crate) retries: u32,
    #[prost(bytes = "bytes", tag = "7")]
    pub(crate) snapshot: Bytes,
    /// `Open.record`.
    #[prost(bool, tag = "8")]
    pub(crate) record: bool,
}

impl Checkpoint {
    /// Decodes a checkpoint. Returns `None` if it is truncated or damaged.
    pub(crate) fn read(mut bytes: Bytes) -> Option<Self> {
        let checksum = bytes.split_off(bytes.len().checked_sub(size_of::<u64>())?);
        (*checksum == hash(&bytes).to_le_bytes()).then(|| Self::decode(bytes).ok())?
    }

    /// A sort key by which a later checkpoint is greater.
    pub(crate) fn order(&self) -> impl Ord + use<> {
        (self.epoch, self.tick, self.retries, self.retunes.len())
    }
}

/// A checkpoint whose snapshot is not encoded yet. Encoding is slow, so it is done off the tick
/// thread.
#[derive(Clone)]
pub(crate) struct Capture {
    pub(crate) snapshot: Snapshot,
    pub(crate) rest: Checkpoint,
    /// The session's change counter at this moment, which later tells whether another checkpoint is
    /// due.
    pub(crate) changes: u64,
}

impl Capture {
    pub(crate) fn encode(self) -> Bytes {
        let checkpoint = Checkpoint { snapshot: self.snapshot.encode().into(), ..self.rest };
        let mut bytes = Vec::with_capacity(checkpoint.encoded_len() + size_of::<u64>());
        checkpoint.encode_raw(&mut bytes);
        bytes.put_u64_le(hash(&bytes));
        bytes.into()
    }
}
