//! The way of levels to the store and back, so that a session can be resumed wherever it lands.

use std::collections::BTreeSet;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use defilade_proto::v1::LevelSummary;
use tokio::time::Instant;

use super::Levels;
use crate::lock;
use crate::store::{self, PATIENCE};

/// How often a level in use is looked for in the store, which may have been emptied.
const LONGEST_UNCHECKED: Duration = Duration::from_secs(10);

/// Where the file of a level in memory is.
#[derive(Clone)]
pub(super) enum Whereabouts {
    InStore {
        renewed: Instant,
    },
    /// The store has not taken it yet, or there is none.
    Here(Bytes),
    /// Only another upload can bring it back.
    Gone,
}

impl Whereabouts {
    fn in_store() -> Self {
        Self::InStore { renewed: Instant::now() }
    }

    pub(super) fn regain(&mut self, other: &Self) {
        if matches!(self, Self::Gone) {
            self.clone_from(other);
        }
    }
}

impl Levels {
    /// Describes a level that needs no upload. It counts as a use, since the caller is likely to
    /// open a session on it.
    pub(crate) async fn find(self: &Arc<Self>, hash: &str) -> Option<LevelSummary> {
        self.fetch([hash.to_owned()]).await.ok();
        store::within(PATIENCE, self.secure(hash)).await.ok();
        let found = self.touch(hash, |level| match level.file {
            Whereabouts::Gone => None,
            _ => Some(level.summary.clone()),
        });
        found.flatten()
    }

    /// Brings those of these levels into memory that are only in the store. One that is nowhere is
    /// no error here: the session refuses it by name.
    pub(crate) async fn fetch(
        self: &Arc<Self>,
        hashes: impl IntoIterator<Item = String>,
    ) -> io::Result<()> {
        let Some(store) = &self.store else { return Ok(()) };
        for hash in BTreeSet::from_iter(hashes) {
            // The text is a client's, and becomes part of a path or a key.
            let is_hash = hash.len() == 64 && hash.bytes().all(|byte| byte.is_ascii_hexdigit());
            if !is_hash || self.touch(&hash, |_| ()).is_some() {
                continue;
            }
            let Some(file) = store::within(self.patience(), store.level(&hash)).await? else {
                continue;
            };
            match self.parse(file, Whereabouts::in_store()).await? {
                Ok(level) if level.hash == hash => drop(store.renew_level(&hash).await),
                Ok(_) => tracing::warn!(hash, "a level in the store is damaged"),
                Err(refusal) => {
                    tracing::warn!(hash, %refusal, "cannot load a level from the store")
                }
            }
        }
        Ok(())
    }

    /// Sees to it that the store has a level, and will go on having it.
    pub(crate) async fn secure(&self, hash: &str) -> io::Result<()> {
        let file = self.touch(hash, |level| level.file.clone());
        let (Some(store), Some(file)) = (&self.store, file) else { return Ok(()) };
        let fresh_for = LONGEST_UNCHECKED.min(self.limits.keep_unused_level / 4);
        let is_there = match file {
            Whereabouts::InStore { renewed } if renewed.elapsed() < fresh_for => return Ok(()),
            Whereabouts::InStore { .. } | Whereabouts::Gone => store.renew_level(hash).await?,
            Whereabouts::Here(file) => store.save_level(hash, file).await.map(|()| true)?,
        };
        self.touch(hash, |level| match &level.file {
            _ if is_there => level.file = Whereabouts::in_store(),
            Whereabouts::Here(_) => {}
            _ => level.file = Whereabouts::Gone,
        });
        match is_there {
            true => Ok(()),
            false => Err(io::Error::other(format!("the store has lost the level {hash}"))),
        }
    }

    pub(super) fn whereabouts_of_new(&self, file: &Bytes) -> Whereabouts {
        match self.store.is_some() || self.keeps_files {
            true => Whereabouts::Here(file.clone()),
            false => Whereabouts::in_store(),
        }
    }

    /// The file of a level that is in memory, for a recording.
    pub(crate) async fn file(&self, hash: &str) -> io::Result<Bytes> {
        let file = match (self.touch(hash, |level| level.file.clone()), &self.store) {
            (Some(Whereabouts::Here(file)), _) => Some(file),
            (_, Some(store)) => store::within(self.patience(), store.level(hash)).await?,
            (_, None) => None,
        };
        file.ok_or_else(|| io::Error::other(format!("the store has lost the level {hash}")))
    }

    /// Keeps the files of the levels in use from expiring, for as long as it is polled. A session
    /// that is never checkpointed may still be asked for its recording.
    pub(crate) async fn renew_those_in_use(&self) {
        loop {
            tokio::time::sleep(self.limits.keep_unused_level / 4).await;
            let in_use: Vec<_> = {
                let stored = lock(&self.stored);
                let in_use = stored.iter().filter(|(_, level)| level.is_in_use());
                in_use.map(|(hash, _)| hash.clone()).collect()
            };
            for hash in in_use {
                store::within(self.patience(), self.secure(&hash)).await.ok();
            }
        }
    }

    /// A level can be large, so the store gets longer for it than for a claim.
    pub(super) fn patience(&self) -> Duration {
        self.limits.link_timeout / 3
    }
}
