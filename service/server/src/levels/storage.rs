//! The way of levels to the store and back, so that a session can be resumed wherever it lands.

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
use crate::store::{self, PATIENCE, is_hash};

/// How the saving of a level has gone. Its lock lets many sessions wait for one save.
pub(super) enum Saving {
    /// Whatever the store has under its hash may be damaged.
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
    /// For a fetch that has failed.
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
        store::within(PATIENCE, self.save(hash)).await.ok();
        self.touch(hash, |level| level.summary.clone())
    }

    /// Brings those of these levels into memory that are only in the store. One that is nowhere is
    /// no error here: the session refuses it by name.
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

    /// Sees to it that the store has a level. One that is not in memory is left as it is.
    pub(crate) async fn save(&self, hash: &str) -> io::Result<()> {
        let level = self.touch(hash, |level| (level.file.clone(), level.saving.clone()));
        let (Some(store), Some((Some(file), saving))) = (&self.store, level) else { return Ok(()) };
        let asked_at = Instant::now();
        let mut saving = saving.lock().await;
        match &*saving {
            Saving::Done if store.renew_level(hash).await? == Some(file.len()) => return Ok(()),
            Saving::Failed { at, why } if *at > asked_at => return Err(io::Error::other(&**why)),
            _ => {}
        }
        let saved = store.save_level(hash, file).await;
        *saving = match &saved {
            Ok(()) => Saving::Done,
            Err(error) => Saving::Failed { at: Instant::now(), why: error.to_string() },
        };
        saved
    }

    /// The file of a level, for a recording. One that is no longer in use may have left memory.
    pub(crate) async fn file(&self, hash: &str) -> io::Result<Bytes> {
        let file = match (self.touch(hash, |level| level.file.clone()).flatten(), &self.store) {
            (None, Some(store)) => store::within(self.patience(), store.level(hash)).await?,
            (file, _) => file,
        };
        file.ok_or_else(|| io::Error::other(format!("the store has lost the level {hash}")))
    }

    /// A level can be large, so the store gets longer for it than for a claim.
    pub(super) fn patience(&self) -> Duration {
        self.limits.link_timeout / 3
    }

    /// `None` if the store has no sound file of this hash.
    async fn load(self: &Arc<Self>, hash: &str) -> Result<Option<Arc<Mesh>>, FetchError> {
        // The text is a client's, and becomes part of a path or a key.
        let Some(store) = self.store.as_ref().filter(|_| is_hash(hash)) else { return Ok(None) };
        let Some(size) = store::within(self.patience(), store.renew_level(hash)).await? else {
            return Ok(None);
        };
        let _turn = self.loading.lock().await;
        if let Some(mesh) = self.get(hash) {
            return Ok(Some(mesh));
        }
        let mut reservation = Reservation::new(self.clone());
        reservation.resize(size).map_err(|why| FetchError::Limit(over_budget(why)))?;
        let Some(bytes) = store::within(self.patience(), store.level(hash)).await? else {
            return Ok(None);
        };
        let file = NewFile { bytes, reservation, saving: Saving::Done };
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
