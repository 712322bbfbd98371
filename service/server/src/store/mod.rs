//! What outlives the process: who owns each session, its two checkpoints, and the levels.

mod address;
mod directory;
mod redis;

use std::io;
use std::time::{Duration, SystemTime};

use bytes::Bytes;

pub use self::address::StoreAddress;
pub(crate) use self::address::state_directory;
use crate::sha256;

/// How long a client is kept waiting for the store, where play can go on without it.
pub(crate) const PATIENCE: Duration = Duration::from_secs(1);

/// Each call is atomic. A session's record lasts for `keep_lost_session` after it was last held,
/// and a level for `keep_unused_level` after it was last saved or renewed.
#[tonic::async_trait]
pub(crate) trait Store: Send + Sync {
    /// If [`Claim::judge`] grants it, makes `claim` the owner and then writes the checkpoint.
    async fn hold(&self, claim: &Claim, checkpoint: Option<(Slot, Bytes)>) -> io::Result<Verdict>;
    /// What a session's two slots hold, sound or not.
    async fn checkpoints(&self, session: &str) -> io::Result<[Option<Bytes>; 2]>;
    /// Removes a session's record. With a claim, only if that would be granted.
    async fn remove(&self, session: &str, claim: Option<&Claim>) -> io::Result<()>;

    async fn save_level(&self, hash: &str, file: Bytes) -> io::Result<()>;
    async fn level(&self, hash: &str) -> io::Result<Option<Bytes>>;
    /// Whether the level is still there.
    async fn renew_level(&self, hash: &str) -> io::Result<bool>;

    /// The address of the replica that last held a session, in a store that replicas share.
    async fn owner(&self, _session: &str) -> io::Result<Option<String>> {
        Ok(None)
    }

    /// The addresses of the replicas that are alive.
    async fn replicas(&self) -> io::Result<Vec<String>> {
        Ok(Vec::new())
    }

    /// Does the store's own work, such as connecting or sweeping, for as long as it is polled.
    async fn maintain(&self) {}
}

/// 0 or 1.
pub(crate) type Slot = usize;

/// One running copy of a session asks to be the one that counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    pub(crate) session: String,
    /// The SHA-256 of the resume token, which is itself never kept.
    pub(crate) token: String,
    pub(crate) epoch: u64,
    /// When the copy was made. It decides between two that one repeated `Open` has started.
    pub(crate) since_us: u64,
}

/// What a store makes of a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// There was no record, and there is one now.
    New,
    /// The record is the claimant's.
    Held,
    /// A later claim has it.
    Superseded { epoch: u64 },
    /// The id belongs to a session with another token.
    Taken,
    /// Another replica has closed the session, when this one did not answer.
    Closed,
}

impl Claim {
    pub(crate) fn new(session: &str, token: &str, epoch: u64) -> Self {
        let since_us = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64;
        Self { session: session.to_owned(), token: sha256(token.as_bytes()), epoch, since_us }
    }

    pub(crate) fn judge(&self, owner: Option<&Self>) -> Verdict {
        match owner {
            None => Verdict::New,
            Some(owner) if owner.token != self.token => Verdict::Taken,
            Some(owner) if (owner.epoch, owner.since_us) > (self.epoch, self.since_us) => {
                Verdict::Superseded { epoch: owner.epoch }
            }
            Some(_) => Verdict::Held,
        }
    }
}

impl Verdict {
    pub(crate) fn is_granted(self) -> bool {
        matches!(self, Self::New | Self::Held)
    }
}

/// Gives up on a call of the store after `patience`.
pub(crate) async fn within<T>(
    patience: Duration,
    call: impl Future<Output = io::Result<T>>,
) -> io::Result<T> {
    tokio::time::timeout(patience, call).await?
}
