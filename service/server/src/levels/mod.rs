//! Uploaded levels, which all sessions share by content hash.

mod budget;
mod storage;
mod upload;

use std::collections::BTreeMap;
use std::sync::atomic::AtomicUsize;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use bytes::Bytes;
use defilade_proto::v1::{LevelSummary, Refusal, RefusalCode};
use defilade_session::{Meshes, level_refusal, read_level};
use defilade_world::level::reencode_legacy;
use defilade_world::{LevelError, Mesh};
use tokio::sync::Mutex as Turn;
use tokio::task::{self, JoinError};

use self::budget::Reservation;
use self::storage::Saving;
pub(crate) use self::storage::{FetchError, Fetched};
pub(crate) use self::upload::Upload;
use crate::metrics::Metrics;
use crate::store::Store;
use crate::{Limits, lock, sha256};

/// The levels in memory.
pub(crate) struct Levels {
    memory: Mutex<Memory>,
    /// What the uploads under way hold.
    arriving_bytes: AtomicUsize,
    /// Files are parsed one at a time, which bounds the cores that it takes.
    parsing: Arc<Turn<()>>,
    /// Files are loaded from the store one at a time, so that many sessions wait for one load.
    loading: Turn<()>,
    store: Option<Arc<dyn Store>>,
    file_retention: FileRetention,
    limits: Limits,
    metrics: Arc<Metrics>,
}

/// What happens to a level's file once it has been parsed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FileRetention {
    /// It stays in memory, because the store may lose it or a recording may need a copy.
    Keep,
    Discard,
}

/// All that counts against the level budget.
#[derive(Default)]
struct Memory {
    levels: BTreeMap<String, Level>,
    /// The sum of all [`Reservation`]s.
    reserved_bytes: usize,
}

struct Level {
    mesh: Arc<Mesh>,
    summary: LevelSummary,
    last_used: Instant,
    file: Option<Bytes>,
    /// What it took beyond its size while it was read.
    reading_bytes: usize,
    saving: Arc<Turn<Saving>>,
}

impl Level {
    /// Sessions hold the only other references.
    fn is_in_use(&self) -> bool {
        Arc::strong_count(&self.mesh) > 1
    }

    fn size_bytes(&self) -> usize {
        self.mesh.size_bytes() + self.file.as_ref().map_or(0, Bytes::len)
    }
}

/// A level's file on its way into memory.
struct NewFile {
    bytes: Bytes,
    /// It covers the bytes, and grows to cover their parsing.
    reservation: Reservation,
    saving: Saving,
}

impl Levels {
    pub(crate) fn new(
        limits: Limits,
        file_retention: FileRetention,
        store: Option<Arc<dyn Store>>,
        metrics: Arc<Metrics>,
    ) -> Self {
        Self {
            memory: Mutex::default(),
            arriving_bytes: AtomicUsize::new(0),
            parsing: Arc::default(),
            loading: Turn::default(),
            file_retention,
            store,
            limits,
            metrics,
        }
    }

    /// Removes the levels that have gone unused for too long.
    pub(crate) fn expire(&self) {
        let mut memory = lock(&self.memory);
        let expired: Vec<_> = memory
            .levels
            .extract_if(.., |_, level| {
                if level.is_in_use() {
                    level.last_used = Instant::now();
                    return false;
                }
                level.last_used.elapsed() >= self.limits.keep_unused_level
            })
            .collect();
        drop(memory);
        for (_, level) in expired {
            self.forget(level, "level expired");
        }
    }

    fn touch<T>(&self, hash: &str, read: impl FnOnce(&Level) -> T) -> Option<T> {
        let mut memory = lock(&self.memory);
        let level = memory.levels.get_mut(hash)?;
        level.last_used = Instant::now();
        Some(read(level))
    }

    /// Parses and keeps a file, off the tick threads. The level is not evicted while the caller
    /// holds its mesh. The outer error is a panic.
    async fn parse(
        self: &Arc<Self>,
        file: NewFile,
    ) -> Result<Result<(Arc<Mesh>, LevelSummary), Refusal>, JoinError> {
        let (turn, levels) = (self.parsing.clone().lock_owned().await, self.clone());
        task::spawn_blocking(move || {
            let _turn = turn;
            levels.add(file)
        })
        .await
    }

    /// It can take seconds, unless the level is there already.
    fn add(&self, file: NewFile) -> Result<(Arc<Mesh>, LevelSummary), Refusal> {
        let NewFile { bytes: file, mut reservation, saving } = file;
        let hash = sha256(&file);
        if let Some(known) = self.touch(&hash, |it| (it.mesh.clone(), it.summary.clone())) {
            return Ok(known);
        }
        let mut read = |content: &[u8], held_bytes: usize| {
            let mut reserve = |bytes| reservation.resize(held_bytes.saturating_add(bytes));
            read_level(&hash, content, &self.limits.level, &mut reserve)
        };
        let (mesh, summary) = match read(&file, file.len()) {
            // A file from the store may be in an encoding that only an earlier release accepted.
            Err(refusal)
                if matches!(saving, Saving::Done) && refusal.code() != RefusalCode::Limit =>
            {
                let content = reencode_legacy(&file, &self.limits.level).ok_or(refusal)?;
                read(&content, file.len() + content.len())?
            }
            outcome => outcome?,
        };
        let level = Level {
            mesh: mesh.clone(),
            summary: summary.clone(),
            last_used: Instant::now(),
            file: (self.file_retention == FileRetention::Keep).then_some(file),
            reading_bytes: 0,
            saving: Arc::new(Turn::new(saving)),
        };
        let bytes = level.size_bytes();
        reservation.fill(level).map_err(over_budget)?;
        self.metrics.levels.inc();
        self.metrics.level_bytes.add(bytes as i64);
        tracing::info!(hash, triangles = summary.triangles, bytes, "level stored");
        Ok((mesh, summary))
    }

    /// Frees a level that has been taken out of `memory`. That takes a while, so no lock should be
    /// held.
    fn forget(&self, level: Level, what: &str) {
        self.metrics.levels.dec();
        self.metrics.level_bytes.sub(level.size_bytes() as i64);
        tracing::info!(hash = level.summary.hash, "{what}");
    }
}

impl Meshes for Levels {
    fn get(&self, hash: &str) -> Option<Arc<Mesh>> {
        self.touch(hash, |level| level.mesh.clone())
    }
}

fn over_budget(why: String) -> Refusal {
    level_refusal(LevelError::NoMemory(why))
}
