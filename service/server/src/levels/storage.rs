//! Saves levels to the store and loads them back, so that a session can be resumed on any replica.

use std::collections::BTreeSet;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use defilade_proto::v1::{LevelSummary, Refusal, RefusalCode};
use defilade_session::Meshes;
use defilade_world::Mesh;
use tokio::time::Instant;

use super::{Levels, NewFile, Reservation, over_budget};
use crate::store::{self, STORE_TIMEOUT, is_hash};

/// Whether a level has been saved to the store. It is behind a lock, so that many sessions can wait
/// for one save.
pub(super) enum SaveState {
    /// This process has not saved it. A file with its hash in the store may be damaged, so it is
    /// not trusted.
    NotYet,
    Done,
    Failed {
        at: Instant,
        why: String,
    },
}

/// Meshes that are not evicted while this is held.
#[derive(Default)]
pub(crate) struct Fetched {
    meshes: Vec<Arc<Mesh>>,
    has_missed_one: bool,
}

impl Fetched {
    /// The result of a fetch that failed.
    pub(crate) fn missed() -> Self {
        Self { meshes: Vec::new(), has_missed_one: true }
    }

    pub(crate) fn has_missed_one(&self) -> bool {
        self.has_missed_one
    }
}

/// Why a level that the store may have is not in memory.
#[derive(Debug, thiserror::Error)]
pub(crate) enum FetchError {
    #[error(transparent)]
    Store(#[from] io::Error),
    /// It is over the level budget or another limit of this replica's.
    #[error("{0}")]
    Limit(Refusal),
}

impl Levels {
    /// Describes a level that needs no upload. It counts as a use, since the caller is likely to
    /// open a session on it.
    pub(crate) async fn find(self: &Arc<Self>, hash: &str) -> Option<LevelSummary> {
        let _in_use = self.fetch([hash.to_owned()]).await;
        store::with_timeout(STORE_TIMEOUT, self.save(hash)).await.ok();
        self.touch(hash, |level| level.summary.clone())
    }

    /// Loads from the store any of these levels that are not in memory. A level that the store
    /// lacks too is not an error here, because the session refuses it with a better message.
    pub(crate) async fn fetch(
        self: &Arc<Self>,
        hashes: impl IntoIterator<Item = String>,
    ) -> Result<Fetched, FetchError> {
        let mut fetched = Fetched::default();
        for hash in BTreeSet::from_iter(hashes) {
            let mesh = match self.get(&hash) {
                None => self.load(&hash).await.inspect_err(|error| {
                    tracing::warn!(hash, %error, "cannot load a level from the store");
                })?,
                known => known,
            };
            fetched.has_missed_one |= mesh.is_none();
            fetched.meshes.extend(mesh);
        }
        Ok(fetched)
    }

    /// Makes sure that the store has a level. It does nothing for a level that is not in memory.
    pub(crate) async fn save(&self, hash: &str) -> io::Result<()> {
        let level = self.touch(hash, |level| (level.file.clone(), level.save_state.clone()));
        let (Some(store), Some((Some(file), save_state))) = (&self.store, level) else {
            return Ok(());
        };
        let asked_at = Instant::now();
        let mut save_state = save_state.lock().await;
        match &*save_state {
            SaveState::Done if store.renew_level(hash).await? == Some(file.len()) => return Ok(()),
            SaveState::Failed { at, why } if *at > asked_at => {
                return Err(io::Error::other(&**why));
            }
            _ => {}
        }
        let saved = store.save_level(hash, file).await;
        *save_state = match &saved {
            Ok(()) => SaveState::Done,
            Err(error) => SaveState::Failed { at: Instant::now(), why: error.to_string() },
        };
        saved
    }

    /// The file of a level, for a recording. One that is no longer in use may have left memory.
    pub(crate) async fn file(&self, hash: &str) -> io::Result<Bytes> {
        let file = match (self.touch(hash, |level| level.file.clone()).flatten(), &self.store) {
            (None, Some(store)) => {
                store::with_timeout(self.transfer_timeout(), store.level(hash)).await?
            }
            (file, _) => file,
        };
        file.ok_or_else(|| io::Error::other(format!("the store has lost the level {hash}")))
    }

    /// The timeout for reading or writing a level. It is longer than [`STORE_TIMEOUT`], because a
    /// level can be large.
    pub(super) fn transfer_timeout(&self) -> Duration {
        self.limits.link_timeout / 3
    }

    /// Loads a level from the store. Returns `None` if the file is missing or damaged.
    async fn load(self: &Arc<Self>, hash: &str) -> Result<Option<Arc<Mesh>>, FetchError> {
        // The hash comes from a client and becomes part of a path or a key, so it is validated
        // first.
        let Some(store) = self.store.as_ref().filter(|_| is_hash(hash)) else { return Ok(None) };
        let Some(size) =
            store::with_timeout(self.transfer_timeout(), store.renew_level(hash)).await?
        else {
            return Ok(None);
        };
        let _permit = self.loading.lock().await;
        if let Some(mesh) = self.get(hash) {
            return Ok(Some(mesh));
        }
        let mut reservation = Reservation::new(self.clone());
        reservation.resize(size).map_err(|why| FetchError::Limit(over_budget(why)))?;
        let Some(bytes) = store::with_timeout(self.transfer_timeout(), store.level(hash)).await?
        else {
            return Ok(None);
        };
        let file = NewFile { bytes, reservation, save_state: SaveState::Done };
        match self.parse(file).await.map_err(io::Error::from)? {
            Ok((mesh, summary)) if summary.hash == hash => Ok(Some(mesh)),
            Err(refusal) if refusal.code() == RefusalCode::Limit => Err(FetchError::Limit(refusal)),
            _ => {
                tracing::warn!(hash, "a level in the store is damaged");
                Ok(None)
            }
        }
    }
}
