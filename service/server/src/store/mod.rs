//! The store, which keeps what must survive the process: each session's owner and two checkpoints,
//! and the level files.

mod address;
mod claim;
mod close_history;
pub(crate) mod directory;
mod redis;

use std::io;
use std::time::Duration;

use bytes::Bytes;
use defilade_proto::v1::CloseReason;

pub use self::address::StoreAddress;
pub(crate) use self::address::state_directory;
pub(crate) use self::claim::{Claim, ClaimOutcome};
pub(crate) use self::close_history::CloseHistory;

/// How long a client is kept waiting for the store, in cases where play can continue without it.
pub(crate) const STORE_TIMEOUT: Duration = Duration::from_secs(1);

/// A checkpoint ends in a checksum of this length, which serves as its [`Fingerprint`].
const FINGERPRINT_BYTES: usize = 8;

/// A backend for sessions and levels. Each call is atomic.
///
/// A session's record becomes overdue `keep_lost_session` after it was last acquired or extended.
/// Its id is then free for others, but its own host can still resume it until the store removes it.
/// A level is kept while a record needs it, and otherwise for `keep_unused_level` after it was last
/// saved or renewed.
#[tonic::async_trait]
pub(crate) trait Store: Send + Sync {
    /// If [`Claim::compare_to_owner`] grants it, makes `claim` the owner, and then stores `contents`.
    async fn acquire(&self, claim: &Claim, contents: Contents) -> io::Result<RecordState>;
    /// Renews a record without changing its owner, and keeps it for `time` because its host is
    /// expected back. That extension ends when another claim acquires the record.
    async fn extend(&self, claim: &Claim, time: Duration) -> io::Result<()>;
    /// What the store knows of the session that has this claim's id and token.
    async fn look_up(&self, claim: &Claim) -> io::Result<Lookup>;
    /// The bytes in a session's two slots, which may be damaged.
    async fn checkpoints(&self, session: &str) -> io::Result<[Option<Bytes>; 2]>;
    /// Removes a record, unless another claim owns it now. The record of an expired session also
    /// stays if it was recently extended, since that shows its host is still trying to resume.
    async fn release(&self, claim: &Claim, reason: Option<CloseReason>) -> io::Result<()>;
    /// Ends a stored session for an admin, whoever owns it.
    async fn close(&self, session: &str) -> io::Result<()>;
    /// Keeps [`Self::sweep`] from reporting a session whose loss has been counted.
    async fn note_loss(&self, claim: &Claim) -> io::Result<()>;
    /// Removes what has expired, and returns the ids of the sessions that are lost as a result.
    /// Sessions that are `running` here are kept, however overdue their records are.
    async fn sweep(&self, running: Vec<String>) -> io::Result<Vec<String>>;

    async fn save_level(&self, hash: &str, file: Bytes) -> io::Result<()>;
    async fn level(&self, hash: &str) -> io::Result<Option<Bytes>>;
    /// The size of the level's file, if it is still there.
    async fn renew_level(&self, hash: &str) -> io::Result<Option<usize>>;

    /// The address of the replica that last held a session, in a store that replicas share.
    async fn owner(&self, _session: &str) -> io::Result<Option<String>> {
        Ok(None)
    }

    /// The addresses of the replicas that are alive.
    async fn replicas(&self) -> io::Result<Vec<String>> {
        Ok(Vec::new())
    }

    /// Does the store's background work, such as reconnecting, until the future is dropped.
    async fn maintain(&self);
}

/// The index of one of a session's two checkpoint slots: 0 or 1.
pub(crate) type Slot = usize;

/// Identifies a checkpoint without reading all of it. It is empty for an empty slot.
pub(crate) type Fingerprint = Vec<u8>;

/// What a session's owner wants stored.
#[derive(Clone, Default)]
pub(crate) struct Contents {
    /// The hashes of the levels that its checkpoints need.
    pub(crate) levels: Vec<String>,
    /// It is written only if the store has all the levels, since it is of no use without them.
    pub(crate) checkpoint: Option<(Slot, Bytes)>,
}

/// What a store holds of a session after [`Store::acquire`].
pub(crate) struct RecordState {
    pub(crate) outcome: ClaimOutcome,
    pub(crate) fingerprints: [Fingerprint; 2],
    /// Those of [`Contents::levels`] that the store does not have.
    pub(crate) missing_levels: Vec<String>,
}

impl From<ClaimOutcome> for RecordState {
    fn from(outcome: ClaimOutcome) -> Self {
        Self { outcome, fingerprints: Default::default(), missing_levels: Vec::new() }
    }
}

/// The answer of [`Store::look_up`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lookup {
    Stored,
    /// It is stored, but has not been renewed for `keep_lost_session`.
    Overdue,
    Ended(CloseReason),
    Unknown,
    /// The store has just come back, perhaps empty or rolled back. The session's owner may be
    /// about to store it again.
    Unsettled,
}

/// Whether `text` is a SHA-256 in lower-case hex, and so is safe as part of a path or a key.
pub(crate) fn is_hash(text: &str) -> bool {
    text.len() == 64 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}

/// Runs a call to the store, and fails if it takes longer than `time_limit`.
pub(crate) async fn with_timeout<T>(
    time_limit: Duration,
    call: impl Future<Output = io::Result<T>>,
) -> io::Result<T> {
    tokio::time::timeout(time_limit, call).await?
}
