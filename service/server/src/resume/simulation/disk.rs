//! An in-memory disk that can be made slow, full or unreachable. The real folder store runs on it.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, SystemTime};

use bytes::Bytes;
use tokio::time::Instant;

use crate::store::directory::{Disk, Flush, Status};
use crate::{lock, sha256};

pub(super) const ROOT: &str = "/store";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum DiskCondition {
    #[default]
    Healthy,
    Slow(Duration),
    Full,
    Down,
    /// Each call is carried out, but reports a timeout.
    LosingReplies,
}

pub(super) struct MemoryDisk {
    pub(super) condition: Mutex<DiskCondition>,
    pub(super) image: Mutex<Image>,
    started: Instant,
}

/// All that is on the disk.
#[derive(Clone, Default)]
pub(super) struct Image {
    folders: BTreeSet<PathBuf>,
    files: BTreeMap<PathBuf, File>,
    writes: u64,
}

#[derive(Clone)]
struct File {
    bytes: Bytes,
    modified: SystemTime,
    /// The disk's count of writes when this one was made.
    number: u64,
    is_torn: bool,
}

impl MemoryDisk {
    pub(super) fn new() -> Self {
        Self { condition: Mutex::default(), image: Mutex::default(), started: Instant::now() }
    }

    /// Cuts a session's latest checkpoint short, unless the other is torn already.
    pub(super) fn tear(&self, session: &str, share: f64) {
        let record =
            Path::new(ROOT).join("sessions").join(sha256(format!("\0{session}").as_bytes()));
        let (slots, mut image) = (["0", "1"].map(|slot| record.join(slot)), lock(&self.image));
        let files = image.files.iter_mut().filter(|(path, _)| slots.contains(path));
        let mut files: Vec<_> = files.map(|(_, file)| file).collect();
        files.sort_by_key(|file| file.number);
        if files.iter().all(|file| !file.is_torn)
            && let Some(latest) = files.pop()
        {
            latest.bytes.truncate((latest.bytes.len() as f64 * share) as usize);
            latest.is_torn = true;
        }
    }

    pub(super) fn has_no_record(&self) -> bool {
        lock(&self.image).files.keys().all(|path| !path.ends_with("owner"))
    }

    fn check_room(&self) -> io::Result<()> {
        match *lock(&self.condition) {
            DiskCondition::Full => Err(ErrorKind::StorageFull.into()),
            _ => Ok(()),
        }
    }

    fn with_file<T>(&self, path: &Path, call: impl FnOnce(&mut File) -> T) -> io::Result<T> {
        lock(&self.image).files.get_mut(path).map(call).ok_or(ErrorKind::NotFound.into())
    }
}

impl Disk for MemoryDisk {
    /// No lock is needed, because each job runs to its end before another begins.
    type Lock = ();

    async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> io::Result<T> + Send + 'static,
    ) -> io::Result<T> {
        let condition = *lock(&self.condition);
        match condition {
            DiskCondition::Down => return Err(ErrorKind::ConnectionRefused.into()),
            DiskCondition::Slow(delay) => tokio::time::sleep(delay / 2).await,
            _ => {}
        }
        let done = job();
        match condition {
            DiskCondition::LosingReplies => return Err(ErrorKind::TimedOut.into()),
            DiskCondition::Slow(delay) => tokio::time::sleep(delay / 2).await,
            _ => {}
        }
        done
    }

    fn now(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH + self.started.elapsed()
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        if !lock(&self.image).folders.contains(path) {
            self.check_room()?;
            lock(&self.image).folders.extend(path.ancestors().map(Path::to_owned));
        }
        Ok(())
    }

    fn list(&self, path: &Path) -> io::Result<Vec<String>> {
        let image = lock(&self.image);
        if !image.folders.contains(path) {
            return Err(ErrorKind::NotFound.into());
        }
        let inside = image.folders.iter().chain(image.files.keys());
        let inside = inside.filter(|entry| entry.parent() == Some(path));
        Ok(inside.map(|entry| entry.file_name().unwrap().to_string_lossy().into()).collect())
    }

    fn remove_folder(&self, path: &Path) -> io::Result<()> {
        if !self.list(path)?.is_empty() {
            return Err(ErrorKind::DirectoryNotEmpty.into());
        }
        lock(&self.image).folders.remove(path);
        Ok(())
    }

    fn lock(&self, path: &Path) -> io::Result<()> {
        self.with_file(path, |_| ()).or_else(|_| self.replace(path, b"", Flush::Later))
    }

    fn status(&self, path: &Path) -> io::Result<Status> {
        self.with_file(path, |file| Status { bytes: file.bytes.len(), modified: file.modified })
    }

    fn read(&self, path: &Path) -> io::Result<Bytes> {
        self.with_file(path, |file| file.bytes.clone())
    }

    fn read_end(&self, path: &Path, count: usize) -> io::Result<Vec<u8>> {
        self.read(path).map(|bytes| bytes[bytes.len().saturating_sub(count)..].to_vec())
    }

    fn replace(&self, path: &Path, bytes: &[u8], _: Flush) -> io::Result<()> {
        self.check_room()?;
        let mut image = lock(&self.image);
        if !image.folders.contains(path.parent().unwrap()) {
            return Err(ErrorKind::NotFound.into());
        }
        image.writes += 1;
        let (bytes, number) = (Bytes::copy_from_slice(bytes), image.writes);
        image
            .files
            .insert(path.into(), File { bytes, modified: self.now(), number, is_torn: false });
        Ok(())
    }

    fn overwrite(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.with_file(path, |file| {
            assert_eq!(file.bytes.len(), bytes.len());
            (file.bytes, file.modified) = (Bytes::copy_from_slice(bytes), self.now());
        })
    }

    fn flush(&self, path: &Path) -> io::Result<()> {
        self.with_file(path, |_| ())
    }

    fn set_modified(&self, path: &Path, time: SystemTime) -> io::Result<()> {
        self.with_file(path, |file| file.modified = time)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        lock(&self.image).files.remove(path).map(drop).ok_or(ErrorKind::NotFound.into())
    }
}
