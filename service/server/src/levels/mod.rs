//! Uploaded levels, which all sessions share by content hash.

mod shelf;
mod upload;

use std::collections::BTreeMap;
use std::sync::atomic::AtomicUsize;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use bytes::Bytes;
use defilade_proto::v1::{LevelSummary, Refusal, RefusalCode};
use defilade_session::{Meshes, read_level};
use defilade_world::Mesh;
use tokio::sync::Mutex as Turn;
use tokio::task::{self, JoinError};

use self::shelf::Whereabouts;
pub(crate) use self::upload::Upload;
use crate::metrics::Metrics;
use crate::store::Store;
use crate::{Config, Limits, lock, sha256};

/// The levels in memory.
pub(crate) struct Levels {
    stored: Mutex<BTreeMap<String, Stored>>,
    /// What the uploads under way hold.
    arriving_bytes: AtomicUsize,
    /// Files are parsed one at a time, which bounds both the memory and the cores that it takes.
    parsing: Arc<Turn<()>>,
    store: Option<Arc<dyn Store>>,
    /// Recordings need the files, and there is no store to get them from.
    keeps_files: bool,
    limits: Limits,
    metrics: Arc<Metrics>,
}

struct Stored {
    mesh: Arc<Mesh>,
    summary: LevelSummary,
    last_used: Instant,
    file: Whereabouts,
    /// What it takes of the budget.
    bytes: usize,
}

impl Stored {
    /// Sessions hold the only other references.
    fn is_in_use(&self) -> bool {
        Arc::strong_count(&self.mesh) > 1
    }
}

impl Levels {
    pub(crate) fn new(
        config: &Config,
        store: Option<Arc<dyn Store>>,
        metrics: Arc<Metrics>,
    ) -> Self {
        Self {
            stored: Mutex::default(),
            arriving_bytes: AtomicUsize::new(0),
            parsing: Arc::default(),
            keeps_files: store.is_none() && config.recordings.is_on(),
            store,
            limits: config.limits,
            metrics,
        }
    }

    /// Removes the levels that have gone unused for too long.
    pub(crate) fn expire(&self) {
        let mut stored = lock(&self.stored);
        let expired: Vec<_> = stored
            .extract_if(.., |_, level| {
                if level.is_in_use() {
                    level.last_used = Instant::now();
                    return false;
                }
                level.last_used.elapsed() >= self.limits.keep_unused_level
            })
            .collect();
        drop(stored);
        for (_, level) in expired {
            self.forget(level, "level expired");
        }
    }

    fn touch<T>(&self, hash: &str, read: impl FnOnce(&mut Stored) -> T) -> Option<T> {
        let mut stored = lock(&self.stored);
        let level = stored.get_mut(hash)?;
        level.last_used = Instant::now();
        Some(read(level))
    }

    /// Parses and keeps a file, off the tick threads. The outer error is a panic.
    async fn parse(
        self: &Arc<Self>,
        file: Bytes,
        whereabouts: Whereabouts,
    ) -> Result<Result<LevelSummary, Refusal>, JoinError> {
        let (turn, levels) = (self.parsing.clone().lock_owned().await, self.clone());
        task::spawn_blocking(move || {
            let _turn = turn;
            levels.add(&file, whereabouts)
        })
        .await
    }

    /// It can take seconds, unless the level is there already.
    fn add(&self, file: &[u8], whereabouts: Whereabouts) -> Result<LevelSummary, Refusal> {
        let hash = sha256(file);
        let known = self.touch(&hash, |stored| {
            stored.file.regain(&whereabouts);
            stored.summary.clone()
        });
        if let Some(known) = known {
            return Ok(known);
        }
        let (mesh, summary) = read_level(&hash, file, &self.limits.level)?;
        let file_bytes = if self.keeps_files { file.len() } else { 0 };
        let bytes = mesh.size_bytes() + file_bytes;
        let mut stored = lock(&self.stored);
        let evicted = self.make_room(&mut stored, bytes)?;
        let (last_used, file) = (Instant::now(), whereabouts);
        stored.insert(hash, Stored { mesh, summary: summary.clone(), last_used, file, bytes });
        drop(stored);
        for level in evicted {
            self.forget(level, "level evicted");
        }
        self.metrics.levels.inc();
        self.metrics.level_bytes.add(bytes as i64);
        tracing::info!(hash = summary.hash, triangles = summary.triangles, bytes, "level stored");
        Ok(summary)
    }

    /// Takes out unused levels, the longest unused first, until `bytes` more fit the budget. If that
    /// cannot be done, it takes out none.
    fn make_room(
        &self,
        stored: &mut BTreeMap<String, Stored>,
        bytes: usize,
    ) -> Result<Vec<Stored>, Refusal> {
        let budget = self.limits.level_budget_bytes;
        let mut total = bytes + stored.values().map(|level| level.bytes).sum::<usize>();
        let mut unused: Vec<_> = stored.values().filter(|level| !level.is_in_use()).collect();
        unused.sort_by_key(|level| level.last_used);
        let mut evicted = Vec::new();
        for level in unused {
            if total > budget {
                total -= level.bytes;
                evicted.push(level.summary.hash.clone());
            }
        }
        if total > budget {
            let rule = format!(
                "the level takes {bytes} bytes of memory and those in use take {}, which is over \
                 the level budget of {budget}",
                total - bytes
            );
            return Err(Refusal::new(RefusalCode::Limit, "level", "", rule));
        }
        Ok(evicted.iter().filter_map(|hash| stored.remove(hash)).collect())
    }

    /// Frees a level that has left the store. That takes a while, so no lock should be held.
    fn forget(&self, level: Stored, what: &str) {
        self.metrics.levels.dec();
        self.metrics.level_bytes.sub(level.bytes as i64);
        tracing::info!(hash = level.summary.hash, "{what}");
    }
}

impl Meshes for Levels {
    fn get(&self, hash: &str) -> Option<Arc<Mesh>> {
        self.touch(hash, |stored| stored.mesh.clone())
    }
}
