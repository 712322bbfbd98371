//! A store in a folder, which several servers on one machine can share.
//!
//! `sessions/KEY/` holds `owner`, `0` and `1`, and `levels/` holds each file under its hash. The
//! modification time of an owner or a level is when it expires.

use std::array;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use bytes::Bytes;
use tokio::sync::Semaphore;

use super::{Claim, Slot, Store, Verdict};
use crate::{Limits, sha256};

/// Each call holds a thread while it waits for the disk.
const CALLS_AT_ONCE: usize = 32;
const OWNER: &str = "owner";

pub(super) struct Directory {
    root: PathBuf,
    /// Servers of different scopes share levels, but not sessions.
    scope: String,
    keep_session: Duration,
    keep_level: Duration,
    calls: Arc<Semaphore>,
}

impl Directory {
    pub(super) fn new(root: PathBuf, scope: String, limits: &Limits) -> Self {
        let (keep_session, keep_level) = (limits.keep_lost_session, limits.keep_unused_level);
        Self { root, scope, keep_session, keep_level, calls: Semaphore::new(CALLS_AT_ONCE).into() }
    }

    fn folder_of(&self, session: &str) -> PathBuf {
        self.root.join("sessions").join(sha256(format!("{}\0{session}", self.scope).as_bytes()))
    }

    fn path_of_level(&self, hash: &str) -> PathBuf {
        self.root.join("levels").join(hash)
    }

    async fn run<T: Send + 'static>(
        &self,
        call: impl FnOnce() -> io::Result<T> + Send + 'static,
    ) -> io::Result<T> {
        let turn = self.calls.clone().acquire_owned().await;
        let outcome = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            call()
        });
        let named = |error: io::Error| {
            io::Error::new(error.kind(), format!("{}: {error}", self.root.display()))
        };
        outcome.await?.map_err(named)
    }
}

#[tonic::async_trait]
impl Store for Directory {
    async fn hold(&self, claim: &Claim, checkpoint: Option<(Slot, Bytes)>) -> io::Result<Verdict> {
        let (folder, claim) = (self.folder_of(&claim.session), claim.clone());
        let until = SystemTime::now() + self.keep_session;
        self.run(move || {
            create_folder(&folder)?;
            Record::lock(folder)?.hold(&claim, checkpoint, until)
        })
        .await
    }

    async fn checkpoints(&self, session: &str) -> io::Result<[Option<Bytes>; 2]> {
        let folder = self.folder_of(session);
        self.run(move || {
            let [first, second] = array::from_fn(|slot| read(&folder.join(slot.to_string())));
            Ok([first?, second?])
        })
        .await
    }

    async fn remove(&self, session: &str, claim: Option<&Claim>) -> io::Result<()> {
        let (folder, claim) = (self.folder_of(session), claim.cloned());
        self.run(move || {
            let Some(record) = if_there(Record::lock(folder))? else { return Ok(()) };
            match claim {
                Some(claim) if !claim.judge(record.owner(&claim)?.as_ref()).is_granted() => Ok(()),
                _ => if_there(fs::remove_dir_all(&record.folder)).map(drop),
            }
        })
        .await
    }

    async fn save_level(&self, hash: &str, file: Bytes) -> io::Result<()> {
        let (path, until) = (self.path_of_level(hash), SystemTime::now() + self.keep_level);
        self.run(move || {
            create_folder(folder_around(&path))?;
            replace(&path, &file, until, Durably::Yes)
        })
        .await
    }

    async fn level(&self, hash: &str) -> io::Result<Option<Bytes>> {
        let path = self.path_of_level(hash);
        self.run(move || read(&path)).await
    }

    async fn renew_level(&self, hash: &str) -> io::Result<bool> {
        let (path, until) = (self.path_of_level(hash), SystemTime::now() + self.keep_level);
        self.run(move || Ok(if_there(postpone(&path, until))?.is_some())).await
    }

    async fn maintain(&self) {
        // However long the server was down, hosts get their whole time to come back.
        loop {
            tokio::time::sleep(self.keep_session).await;
            let (root, grace) = (self.root.clone(), self.keep_session);
            if let Err(error) = self.run(move || sweep(&root, grace)).await {
                tracing::warn!(%error, "cannot sweep the store");
            }
        }
    }
}

/// A session's folder, locked against other threads and processes.
struct Record {
    folder: PathBuf,
    _lock: File,
}

impl Record {
    fn lock(folder: PathBuf) -> io::Result<Self> {
        let lock = File::options().create(true).append(true).open(folder.join("lock"))?;
        lock.lock()?;
        Ok(Self { folder, _lock: lock })
    }

    fn hold(
        &self,
        claim: &Claim,
        checkpoint: Option<(Slot, Bytes)>,
        until: SystemTime,
    ) -> io::Result<Verdict> {
        let (owner, path) = (self.owner(claim)?, self.folder.join(OWNER));
        let verdict = claim.judge(owner.as_ref());
        if !verdict.is_granted() {
            return Ok(verdict);
        }
        if verdict == Verdict::New {
            for slot in ["0", "1"] {
                if_there(fs::remove_file(self.folder.join(slot)))?;
            }
        }
        if owner.as_ref() != Some(claim) {
            // A new record has nothing to lose yet, and an open should not wait for the disk.
            let durably = if owner.is_some() { Durably::Yes } else { Durably::No };
            let line = format!("{} {} {}\n", claim.token, claim.epoch, claim.since_us);
            replace(&path, line.as_bytes(), until, durably)?;
        }
        if let Some((slot, bytes)) = checkpoint {
            let slot = self.folder.join(slot.to_string());
            if !slot.exists() {
                File::options().append(true).open(&path)?.sync_all()?;
                sync_folder(folder_around(&self.folder))?;
            }
            replace(&slot, &bytes, SystemTime::now(), Durably::Yes)?;
        }
        postpone(&path, until)?;
        Ok(verdict)
    }

    /// To anyone but its own host, an expired record is gone even before it is swept.
    fn owner(&self, asking: &Claim) -> io::Result<Option<Claim>> {
        let path = self.folder.join(OWNER);
        let owner = read(&path)?.and_then(|line| {
            let mut words = str::from_utf8(&line).ok()?.split_whitespace();
            let token = words.next()?.to_owned();
            let (epoch, since_us) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
            Some(Claim { token, epoch, since_us, ..asking.clone() })
        });
        Ok(owner.filter(|owner| owner.token == asking.token || !is_past(&path, Duration::ZERO)))
    }
}

/// `grace` spares what is being written, and so has no expiry yet.
fn sweep(root: &Path, grace: Duration) -> io::Result<()> {
    let entries =
        |name| io::Result::Ok(if_there(fs::read_dir(root.join(name)))?.into_iter().flatten());
    for entry in entries("sessions")? {
        let Some(record) = if_there(Record::lock(entry?.path()))? else { continue };
        let owner = record.folder.join(OWNER);
        if is_past(&owner, Duration::ZERO) || (!owner.exists() && is_past(&record.folder, grace)) {
            if_there(fs::remove_dir_all(&record.folder))?;
        }
    }
    for entry in entries("levels")? {
        let path = entry?.path();
        if is_past(&path, grace) {
            if_there(fs::remove_file(path))?;
        }
    }
    Ok(())
}

#[derive(PartialEq)]
enum Durably {
    Yes,
    No,
}

/// A reader sees the old content or the new, never a part.
fn replace(path: &Path, bytes: &[u8], modified: SystemTime, durably: Durably) -> io::Result<()> {
    let folder = folder_around(path);
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.as_file().set_modified(modified)?;
    if durably == Durably::Yes {
        file.as_file().sync_all()?;
    }
    file.persist(path)?;
    if durably == Durably::Yes { sync_folder(folder) } else { Ok(()) }
}

fn postpone(path: &Path, until: SystemTime) -> io::Result<()> {
    File::options().write(true).open(path)?.set_modified(until)
}

fn is_past(path: &Path, grace: Duration) -> bool {
    let modified = fs::metadata(path).and_then(|metadata| metadata.modified());
    modified.is_ok_and(|time| time + grace < SystemTime::now())
}

fn read(path: &Path) -> io::Result<Option<Bytes>> {
    Ok(if_there(fs::read(path))?.map(Bytes::from))
}

fn if_there<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

fn folder_around(path: &Path) -> &Path {
    path.parent().expect("every path here is inside the store")
}

fn create_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Only Unix can sync a folder, and only there does a rename need it.
fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}
