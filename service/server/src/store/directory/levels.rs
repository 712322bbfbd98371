//! The store's `levels/` folder. A file's time of modification is when it expires.

use std::collections::BTreeSet;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;

use super::disk::{Disk, Flush, PARTIAL_PREFIX, Status, none_if_missing};
use crate::store::is_hash;

/// Follows the hash in a file's name, and marks the file as ours to remove.
const SUFFIX: &str = ".defilade-level";

/// No write takes this long, so an older partial file was left by a crash.
const MAX_WRITE: Duration = Duration::from_secs(3600);

pub(super) struct LevelFolder<D> {
    pub(super) disk: Arc<D>,
    pub(super) path: PathBuf,
    pub(super) keep: Duration,
    pub(super) budget_bytes: usize,
}

impl<D: Disk> LevelFolder<D> {
    /// Saves a level. To stay within the budget, it first removes levels that are not `needed`,
    /// starting with those that expire soonest. The file is saved even if that frees too little,
    /// because losing a match is worse than exceeding the budget.
    pub(super) fn save(
        &self,
        hash: &str,
        file: &[u8],
        needed: &BTreeSet<String>,
    ) -> io::Result<()> {
        self.disk.create_folder(&self.path)?;
        let mut others = self.stored()?;
        others.retain(|(other, _)| other != hash);
        others.sort_by_key(|(_, status)| status.modified);
        let mut total = file.len() + others.iter().map(|(_, status)| status.bytes).sum::<usize>();
        for (other, status) in others {
            if total > self.budget_bytes && !needed.contains(&other) {
                none_if_missing(self.disk.remove(&self.path_of(&other)))?;
                total -= status.bytes;
            }
        }
        self.disk.replace(&self.path_of(hash), file, Flush::Now)?;
        self.renew(hash).map(drop)
    }

    /// Postpones a level's expiry. Returns the size of its file, or `None` if it is missing.
    pub(super) fn renew(&self, hash: &str) -> io::Result<Option<usize>> {
        let path = self.path_of(hash);
        let Some(status) = none_if_missing(self.disk.status(&path))? else {
            let unmarked = none_if_missing(self.disk.status(&self.unmarked_path_of(hash)))?;
            return Ok(unmarked.map(|status| status.bytes));
        };
        // Another service may have promised to keep it for longer.
        let until = status.modified.max(self.disk.now() + self.keep);
        Ok(none_if_missing(self.disk.set_modified(&path, until))?.map(|()| status.bytes))
    }

    pub(super) fn read(&self, hash: &str) -> io::Result<Option<Bytes>> {
        match none_if_missing(self.disk.read(&self.path_of(hash)))? {
            None => none_if_missing(self.disk.read(&self.unmarked_path_of(hash))),
            file => Ok(file),
        }
    }

    /// Removes the levels that expired over `grace` ago and are not `needed`.
    pub(super) fn sweep(&self, needed: &BTreeSet<String>, grace: Duration) -> io::Result<()> {
        let now = self.disk.now();
        for (hash, status) in self.stored()? {
            if status.modified + grace < now && !needed.contains(&hash) {
                none_if_missing(self.disk.remove(&self.path_of(&hash)))?;
            }
        }
        for name in self.names()?.iter().filter(|name| name.starts_with(PARTIAL_PREFIX)) {
            let path = self.path.join(name);
            if self.disk.status(&path).is_ok_and(|it| it.modified + MAX_WRITE < now) {
                none_if_missing(self.disk.remove(&path))?;
            }
        }
        Ok(())
    }

    /// The hash and the status of each level that a service has written.
    fn stored(&self) -> io::Result<Vec<(String, Status)>> {
        let level = |name: &String| {
            let hash = name.strip_suffix(SUFFIX).filter(|hash| is_hash(hash))?;
            Some((hash.to_owned(), self.disk.status(&self.path_of(hash)).ok()?))
        };
        Ok(self.names()?.iter().filter_map(level).collect())
    }

    fn names(&self) -> io::Result<Vec<String>> {
        Ok(none_if_missing(self.disk.list(&self.path))?.unwrap_or_default())
    }

    fn path_of(&self, hash: &str) -> PathBuf {
        self.path.join(format!("{hash}{SUFFIX}"))
    }

    /// An earlier layout of the store named a level by its hash alone. A user's own file could have
    /// such a name too, so these files are read but never changed or removed.
    fn unmarked_path_of(&self, hash: &str) -> PathBuf {
        self.path.join(hash)
    }
}
