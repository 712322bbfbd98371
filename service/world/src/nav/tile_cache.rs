//! A cache of baked navmesh tiles.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak};

use super::graph::Graph;
use super::patch::Patch;

type Generation = BTreeMap<u128, Arc<OnceLock<Arc<Patch>>>>;

/// A bounded cache of baked tiles, keyed by the hash of their geometry. Sessions share one, so that
/// a level is baked only once. It saves time and memory, and changes no result.
pub struct TileCache {
    max_bytes: usize,
    entries: Mutex<Entries>,
}

#[derive(Default)]
struct Entries {
    /// When this generation fills half of the budget, it replaces `older`, which evicts the tiles
    /// that were not used since the last swap.
    recent: Generation,
    recent_bytes: usize,
    older: Generation,
    /// The joined tiles of the navmeshes that are in use.
    graphs: BTreeMap<u128, Weak<Graph>>,
    baked: u64,
}

impl Default for TileCache {
    fn default() -> Self {
        Self::new(64 << 20)
    }
}

impl TileCache {
    /// A cache that keeps about `max_bytes` of tiles, besides those that are in use.
    pub fn new(max_bytes: usize) -> Self {
        Self { max_bytes, entries: Mutex::default() }
    }

    /// How many tiles it has had to bake.
    pub fn tiles_baked(&self) -> u64 {
        self.entries().baked
    }

    /// Returns the cached tile, or bakes it. If several threads want the same tile, one bakes it
    /// and the others wait.
    pub(super) fn patch(&self, content: u128, bake: impl FnOnce() -> Patch) -> Arc<Patch> {
        let mut entries = self.entries();
        let older = entries.older.remove(&content);
        let mut is_new_here = older.is_some();
        let slot = entries.recent.entry(content).or_insert(older.unwrap_or_default()).clone();
        drop(entries);
        let patch = slot.get_or_init(|| {
            is_new_here = true;
            self.entries().baked += 1;
            Arc::new(bake())
        });
        if is_new_here {
            let mut entries = self.entries();
            entries.recent_bytes += patch.size_bytes();
            if entries.recent_bytes > self.max_bytes / 2 {
                entries.older = std::mem::take(&mut entries.recent);
                entries.recent_bytes = 0;
            }
        }
        patch.clone()
    }

    pub(super) fn graph(&self, key: u128, join: impl FnOnce() -> Graph) -> Arc<Graph> {
        if let Some(graph) = self.entries().graphs.get(&key).and_then(Weak::upgrade) {
            return graph;
        }
        let graph = Arc::new(join());
        let mut entries = self.entries();
        entries.graphs.retain(|_, graph| graph.strong_count() > 0);
        entries.graphs.insert(key, Arc::downgrade(&graph));
        graph
    }

    fn entries(&self) -> MutexGuard<'_, Entries> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
