//! The folder of recordings: the names of its files, and its budget.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use crate::lock;

/// A name has at most this much of its session's id.
const ID_CHARS: usize = 64;
/// How a name begins, with 0 for any digit. Other files are neither counted nor removed.
const NAME_START: &[u8] = b"00000000T000000Z-";
const EXTENSION: &str = ".rec";
/// Making room frees this share of the budget more, so that it is seldom needed.
const SPARE_SHARE: u64 = 10;

pub(super) struct Folder {
    path: PathBuf,
    budget_bytes: u64,
    usage: Mutex<Usage>,
}

#[derive(Default)]
struct Usage {
    /// What the files took when they were last listed, and what was written since.
    bytes: Option<u64>,
    being_written: BTreeSet<PathBuf>,
}

impl Folder {
    pub(super) fn new(path: PathBuf, budget_bytes: u64) -> Self {
        Self { path, budget_bytes, usage: Mutex::default() }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// Makes a new file, named after the time and the session.
    pub(super) fn create(self: &Arc<Self>, session: &str, suffix: &str) -> io::Result<Metered> {
        fs::create_dir_all(&self.path)?;
        let time = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
        let safe = |it: char| if it.is_ascii_alphanumeric() || it == '-' { it } else { '_' };
        let id: String = session.chars().take(ID_CHARS).map(safe).collect();
        let stem = format!("{}-{id}{suffix}", time.replace(['-', ':'], ""));
        let (mut path, mut copies) = (self.path.join(format!("{stem}{EXTENSION}")), 1);
        let file = loop {
            match File::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => copies += 1,
                other => break other?,
            }
            path = self.path.join(format!("{stem}~{copies}{EXTENSION}"));
        };
        lock(&self.usage).being_written.insert(path.clone());
        Ok(Metered { file, path, folder: self.clone() })
    }

    fn reserve(&self, bytes: u64) -> io::Result<()> {
        let mut usage = lock(&self.usage);
        let used = match usage.bytes {
            Some(used) if used + bytes <= self.budget_bytes => used,
            _ => self.make_room(bytes, &usage.being_written)?,
        };
        usage.bytes = Some(used + bytes);
        Ok(())
    }

    /// Removes the oldest files until `bytes` more fit, and gives what the rest take. If they
    /// cannot fit, it removes none.
    fn make_room(&self, bytes: u64, being_written: &BTreeSet<PathBuf>) -> io::Result<u64> {
        let mut files = self.list()?;
        let mut used: u64 = files.iter().map(|(_, _, bytes)| bytes).sum();
        if used + bytes <= self.budget_bytes {
            return Ok(used);
        }
        files.retain(|(_, path, _)| !being_written.contains(path));
        let kept = used - files.iter().map(|(_, _, bytes)| bytes).sum::<u64>();
        if kept + bytes > self.budget_bytes {
            let budget = self.budget_bytes;
            return Err(io::Error::other(format!("the `--recording-disk` of {budget} is full")));
        }
        files.sort_unstable();
        for (_, path, size) in files {
            if used + bytes <= self.budget_bytes - self.budget_bytes / SPARE_SHARE {
                break;
            }
            match fs::remove_file(&path) {
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
                _ => used -= size,
            }
            tracing::info!(file = path.display().to_string(), "old recording removed");
        }
        Ok(used)
    }

    /// When each recording was last written, its path, and its size.
    fn list(&self) -> io::Result<Vec<(SystemTime, PathBuf, u64)>> {
        let entries = fs::read_dir(&self.path)?.filter_map(Result::ok);
        let own = entries.filter(|entry| is_own(entry.file_name().as_encoded_bytes()));
        let describe = |entry: fs::DirEntry| {
            let about = entry.metadata().ok().filter(fs::Metadata::is_file)?;
            Some((about.modified().ok()?, entry.path(), about.len()))
        };
        Ok(own.filter_map(describe).collect())
    }
}

fn is_own(name: &[u8]) -> bool {
    let shape = name.iter().map(|byte| if byte.is_ascii_digit() { &b'0' } else { byte });
    shape.take(NAME_START.len()).eq(NAME_START) && name.ends_with(EXTENSION.as_bytes())
}

/// A file that grows only within its folder's budget.
pub(super) struct Metered {
    file: File,
    path: PathBuf,
    folder: Arc<Folder>,
}

impl Metered {
    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn cut_to(&self, bytes: u64) -> io::Result<()> {
        self.file.set_len(bytes)
    }

    pub(super) fn sync(self) -> io::Result<()> {
        self.file.sync_data()
    }
}

impl Write for Metered {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Writing over the header takes no room.
        let end = self.file.stream_position()? + bytes.len() as u64;
        self.folder.reserve(end.saturating_sub(self.file.metadata()?.len()))?;
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl Seek for Metered {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}

impl Drop for Metered {
    fn drop(&mut self) {
        lock(&self.folder.usage).being_written.remove(&self.path);
    }
}
