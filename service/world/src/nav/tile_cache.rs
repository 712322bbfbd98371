//! What has been baked, kept for whoever needs the same again.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak};

use super::graph::Graph;
use super::patch::Patch;

type Shelf = BTreeMap<u128, Arc<OnceLock<Arc<Patch>>>>;

/// A bounded store of baked tiles, by the hash of what is in them. Sessions share one, so that a
/// level is baked once. It saves time and memory, and changes no result.
pub struct Bakery {
    max_bytes: usize,
    store: Mutex<Store>,
}

#[derive(Default)]
struct Store {
    /// When this is half of the store, it takes the place of `older`.
    recent: Shelf,
    recent_bytes: usize,
    older: Shelf,
    /// The joined tiles of the navmeshes that are in use.
    graphs: BTreeMap<u128, Weak<Graph>>,
    baked: u64,
}

impl Default for Bakery {
    fn default() -> Self {
        Self::new(64 << 20)
    }
}

impl Bakery {
    /// A store that keeps about `max_bytes` of tiles, besides those that are in use.
    pub fn new(max_bytes: usize) -> Self {
        Self { max_bytes, store: Mutex::default() }
    }

    /// How many tiles it has had to bake.
    pub fn tiles_baked(&self) -> u64 {
        self.store().baked
    }

    /// Of several who want the same tile at once, one bakes it and the others wait.
    pub(super) fn patch(&self, content: u128, bake: impl FnOnce() -> Patch) -> Arc<Patch> {
        let mut store = self.store();
        let older = store.older.remove(&content);
        let mut is_new_here = older.is_some();
        let slot = store.recent.entry(content).or_insert(older.unwrap_or_default()).clone();
        drop(store);
        let patch = slot.get_or_init(|| {
            is_new_here = true;
            self.store().baked += 1;
            Arc::new(bake())
        });
        if is_new_here {
            let mut store = self.store();
            store.recent_bytes += patch.size_bytes();
            if store.recent_bytes > self.max_bytes / 2 {
                store.older = std::mem::take(&mut store.recent);
                store.recent_bytes = 0;
            }
        }
        patch.clone()
    }

    pub(super) fn graph(&self, key: u128, join: impl FnOnce() -> Graph) -> Arc<Graph> {
        if let Some(graph) = self.store().graphs.get(&key).and_then(Weak::upgrade) {
            return graph;
        }
        let graph = Arc::new(join());
        let mut store = self.store();
        store.graphs.retain(|_, graph| graph.strong_count() > 0);
        store.graphs.insert(key, Arc::downgrade(&graph));
        graph
    }

    fn store(&self) -> MutexGuard<'_, Store> {
        self.store.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
