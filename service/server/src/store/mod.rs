//! What outlives the process: who owns each session, its two checkpoints, and the levels.

mod address;
mod claim;
pub(crate) mod directory;
mod endings;
mod redis;

use std::io;
use std::time::Duration;

use bytes::Bytes;
use defilade_proto::v1::CloseReason;

pub use self::address::StoreAddress;
pub(crate) use self::address::state_directory;
pub(crate) use self::claim::{Claim, Verdict};
pub(crate) use self::endings::Endings;

/// How long a client is kept waiting for the store, where play can go on without it.
pub(crate) const PATIENCE: Duration = Duration::from_secs(1);

/// A checkpoint ends in a checksum of this length, which serves as its [`Stamp`].
const STAMP_BYTES: usize = 8;

/// Each call is atomic.
///
/// A session's record is overdue `keep_lost_session` after it was last held or extended. Its id is
/// then free, but its own host can resume it until the store removes it. A level is kept while a
/// record needs it, and otherwise for `keep_unused_level` after it was last saved or renewed.
#[tonic::async_trait]
pub(crate) trait Store: Send + Sync {
    /// If [`Claim::judge`] grants it, makes `claim` the owner, and then stores `contents`.
    async fn hold(&self, claim: &Claim, contents: Contents) -> io::Result<Held>;
    /// Renews a record without taking it, and keeps it for `time` for a host that is expected back.
    /// That ends when another claim takes it.
    async fn extend(&self, claim: &Claim, time: Duration) -> io::Result<()>;
    /// What the store knows of the session that has this claim's id and token.
    async fn look_up(&self, claim: &Claim) -> io::Result<Lookup>;
    /// What a session's two slots hold, sound or not.
    async fn checkpoints(&self, session: &str) -> io::Result<[Option<Bytes>; 2]>;
    /// Removes a record, unless another claim has it now. An expired session's record also stays
    /// if it has been extended of late, since its host is not away after all.
    async fn release(&self, claim: &Claim, reason: Option<CloseReason>) -> io::Result<()>;
    /// Ends a stored session for an admin, whoever owns it.
    async fn close(&self, session: &str) -> io::Result<()>;
    /// Keeps [`Self::sweep`] from reporting a session whose loss has been counted.
    async fn note_loss(&self, claim: &Claim) -> io::Result<()>;
    /// Removes what has expired, and gives the ids of the sessions that are found lost by that.
    /// Those that are `running` here are kept, however overdue their records are.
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

    /// Does the store's own work, such as staying connected, for as long as it is polled.
    async fn maintain(&self);
}

/// 0 or 1.
pub(crate) type Slot = usize;

/// Tells one checkpoint from another without reading it. An empty slot has an empty stamp.
pub(crate) type Stamp = Vec<u8>;

/// What a session's owner wants stored.
#[derive(Clone, Default)]
pub(crate) struct Contents {
    /// The hashes of the levels that its checkpoints need.
    pub(crate) levels: Vec<String>,
    /// It is written only if the store has all the levels, since it is of no use without them.
    pub(crate) checkpoint: Option<(Slot, Bytes)>,
}

/// What a store holds of a session after [`Store::hold`].
pub(crate) struct Held {
    pub(crate) verdict: Verdict,
    pub(crate) stamps: [Stamp; 2],
    /// Those of [`Contents::levels`] that the store does not have.
    pub(crate) missing_levels: Vec<String>,
}

impl From<Verdict> for Held {
    fn from(verdict: Verdict) -> Self {
        Self { verdict, stamps: Default::default(), missing_levels: Vec::new() }
    }
}

/// The answer of [`Store::look_up`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lookup {
    Stored,
    /// It is stored, but has not been held for `keep_lost_session`.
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

/// Gives up on a call of the store after `patience`.
pub(crate) async fn within<T>(
    patience: Duration,
    call: impl Future<Output = io::Result<T>>,
) -> io::Result<T> {
    tokio::time::timeout(patience, call).await?
}
