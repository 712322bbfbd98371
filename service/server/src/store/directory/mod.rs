//! A store in a folder, which several services on one machine can share.
//!
//! The folder may also hold a user's files, even in `sessions/` and `levels/`. So a file is removed
//! only if its name shows that a service wrote it. A session's record must also have a valid
//! `owner` file.

mod disk;
mod levels;
mod record;
mod sessions;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bytes::Bytes;
use defilade_proto::v1::CloseReason;

#[cfg(test)]
pub(crate) use self::disk::Status;
pub(crate) use self::disk::{Disk, FileSystem, Flush};
use self::disk::{PARTIAL_PREFIX, none_if_missing};
use self::levels::LevelFolder;
use self::sessions::SessionFolder;
use super::{Claim, Contents, Lookup, RecordState, Store};
use crate::{Limits, sha256};

/// Where a folder store is, and which service uses it.
pub(crate) struct Location {
    pub(crate) root: PathBuf,
    /// Services of different scopes share levels, but not sessions.
    pub(crate) scope: String,
    /// The service's gRPC address, by which it knows its own records after a restart.
    pub(crate) address: String,
}

pub(crate) struct Directory<D> {
    disk: Arc<D>,
    root: PathBuf,
    folders: Arc<Folders<D>>,
    /// Extending a record has failed since the last sweep. The next sweep is skipped, so that it
    /// cannot remove a session whose host is trying to resume.
    has_failed_to_extend: AtomicBool,
}

struct Folders<D> {
    sessions: SessionFolder<D>,
    levels: LevelFolder<D>,
}

impl<D: Disk> Directory<D> {
    pub(crate) fn new(disk: Arc<D>, place: Location, limits: &Limits) -> Self {
        let Location { root, scope, address } = place;
        let sessions = SessionFolder {
            disk: disk.clone(),
            path: root.join("sessions"),
            scope,
            service: sha256(address.as_bytes()),
            keep: limits.keep_lost_session,
            close_history: Default::default(),
        };
        let levels = LevelFolder {
            disk: disk.clone(),
            path: root.join("levels"),
            keep: limits.keep_unused_level,
            budget_bytes: limits.level_budget_bytes,
        };
        let folders = Arc::new(Folders { sessions, levels });
        Self { disk, root, folders, has_failed_to_extend: AtomicBool::new(false) }
    }

    async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Folders<D>) -> io::Result<T> + Send + 'static,
    ) -> io::Result<T> {
        let folders = self.folders.clone();
        let named = |error: io::Error| {
            io::Error::new(error.kind(), format!("{}: {error}", self.root.display()))
        };
        self.disk.run(move || job(&folders)).await.map_err(named)
    }

    async fn check_writable(&self) -> io::Result<()> {
        let (disk, root) = (self.disk.clone(), self.root.clone());
        self.run(move |_| {
            let path = root.join(format!("{PARTIAL_PREFIX}check"));
            disk.create_folder(&root)?;
            disk.replace(&path, b"\n", Flush::Later)?;
            none_if_missing(disk.remove(&path)).map(drop)
        })
        .await
    }
}

#[tonic::async_trait]
impl<D: Disk> Store for Directory<D> {
    async fn acquire(&self, claim: &Claim, contents: Contents) -> io::Result<RecordState> {
        let claim = claim.clone();
        self.run(move |folders| folders.sessions.acquire(&claim, contents, &folders.levels)).await
    }

    async fn extend(&self, claim: &Claim, time: Duration) -> io::Result<()> {
        let claim = claim.clone();
        let extended = self.run(move |folders| folders.sessions.extend(&claim, time)).await;
        extended.inspect_err(|_| self.has_failed_to_extend.store(true, Ordering::Relaxed))
    }

    async fn look_up(&self, claim: &Claim) -> io::Result<Lookup> {
        let claim = claim.clone();
        self.run(move |folders| folders.sessions.look_up(&claim)).await
    }

    async fn checkpoints(&self, session: &str) -> io::Result<[Option<Bytes>; 2]> {
        let session = session.to_owned();
        self.run(move |folders| folders.sessions.checkpoints(&session)).await
    }

    async fn release(&self, claim: &Claim, reason: Option<CloseReason>) -> io::Result<()> {
        let claim = claim.clone();
        self.run(move |folders| folders.sessions.release(&claim, reason)).await
    }

    async fn close(&self, session: &str) -> io::Result<()> {
        let session = session.to_owned();
        self.run(move |folders| folders.sessions.close(&session)).await
    }

    async fn note_loss(&self, claim: &Claim) -> io::Result<()> {
        self.folders.sessions.note_loss(claim);
        Ok(())
    }

    async fn sweep(&self, running: Vec<String>) -> io::Result<Vec<String>> {
        if self.has_failed_to_extend.swap(false, Ordering::Relaxed) {
            return Ok(Vec::new());
        }
        self.run(move |Folders { sessions, levels }| {
            let expired = sessions.sweep(&running)?;
            levels.sweep(&sessions.needed_levels()?, sessions.keep)?;
            Ok(expired)
        })
        .await
    }

    async fn save_level(&self, hash: &str, file: Bytes) -> io::Result<()> {
        let hash = hash.to_owned();
        self.run(move |it| it.levels.save(&hash, &file, &it.sessions.needed_levels()?)).await
    }

    async fn level(&self, hash: &str) -> io::Result<Option<Bytes>> {
        let hash = hash.to_owned();
        self.run(move |folders| folders.levels.read(&hash)).await
    }

    async fn renew_level(&self, hash: &str) -> io::Result<Option<usize>> {
        let hash = hash.to_owned();
        self.run(move |folders| folders.levels.renew(&hash)).await
    }

    async fn maintain(&self) {
        if let Err(error) = self.check_writable().await {
            tracing::warn!(%error, "the store cannot be written, so no session is durable");
        }
    }
}
