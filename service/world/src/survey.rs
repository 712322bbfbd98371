//! The navmeshes and the cover nodes of one layout, shared by all who ask for the same.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};

use crate::Layout;
use crate::fingerprint::Fingerprints;
use crate::nav::{Navmesh, TileCache, TooLarge, Walker};
use crate::nodes::{FoundNodes, NodeSettings};

/// All that a [`Survey`] depends on.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The shapes.
    pub layout: Layout,
    /// The bodies that get a navmesh. There is at least one, and nodes are found for the first.
    pub walkers: Vec<Walker>,
    /// It is `None` if no nodes are to be found.
    pub nodes: Option<Arc<NodeSettings>>,
    /// A navmesh may have this many tiles.
    pub max_tiles: usize,
}

/// What was worked out from a [`Plan`].
pub struct Survey {
    /// In the order of the plan's walkers.
    navmeshes: Vec<Shared<Result<Navmesh, TooLarge>>>,
    nodes: Option<Shared<FoundNodes>>,
}

/// What the surveys of all sessions share. It saves time and memory, and changes no result.
#[derive(Default)]
pub struct SurveyCache {
    tiles: TileCache,
    navmeshes: InUse<(Walker, usize), Result<Navmesh, TooLarge>>,
    nodes: InUse<(Walker, Arc<NodeSettings>), FoundNodes>,
}

impl Survey {
    /// Carries out a plan, which can take seconds. Only what differs from an `earlier` survey is
    /// done anew. `progress` is told how many tiles of a whole bake are done, and how many there are.
    pub fn make(
        plan: &Plan,
        earlier: Option<&Self>,
        cache: &SurveyCache,
        mut progress: impl FnMut(usize, usize),
    ) -> Self {
        let Plan { layout, walkers, nodes, max_tiles } = plan;
        let world = layout.world();
        let key = Fingerprints::of_world(&world).key();
        let navmeshes = walkers.iter().map(|&walker| {
            cache.navmeshes.get_or_make(key, (walker, *max_tiles), || {
                let baked = earlier.iter().flat_map(|it| &it.navmeshes).map(Shared::get);
                match baked.flatten().find(|navmesh| navmesh.walker() == walker) {
                    Some(navmesh) => navmesh.rebake(&world, &cache.tiles, *max_tiles),
                    None => Navmesh::bake(&world, walker, &cache.tiles, *max_tiles, &mut progress),
                }
            })
        });
        let navmeshes: Vec<_> = navmeshes.collect();
        let nodes = nodes.as_ref().zip(navmeshes[0].get().as_ref().ok());
        let nodes = nodes.map(|(settings, navmesh)| {
            cache.nodes.get_or_make(key, (walkers[0], settings.clone()), || {
                FoundNodes::find(&world, navmesh, settings, earlier.and_then(Self::nodes))
            })
        });
        Self { navmeshes, nodes }
    }

    /// The navmesh of the plan's walker at `index`.
    pub fn navmesh(&self, index: usize) -> Result<&Navmesh, TooLarge> {
        self.navmeshes[index].get().as_ref().map_err(|error| *error)
    }

    /// The nodes, if the plan asked for them and there is a navmesh.
    pub fn nodes(&self) -> Option<&FoundNodes> {
        self.nodes.as_ref().map(Shared::get)
    }
}

/// A value that has been made.
struct Shared<T>(Arc<OnceLock<T>>);

impl<T> Shared<T> {
    fn get(&self) -> &T {
        self.0.get().expect("it is handed out only once it has been made")
    }
}

/// The values that some survey holds, by the key of their layout and by what else they depend on.
struct InUse<K, T>(Mutex<BTreeMap<u128, Vec<Entry<K, T>>>>);

type Entry<K, T> = (K, Weak<OnceLock<T>>);

impl<K, T> Default for InUse<K, T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: PartialEq, T> InUse<K, T> {
    /// If several threads want the same value, one makes it and the others wait.
    fn get_or_make(&self, layout: u128, key: K, make: impl FnOnce() -> T) -> Shared<T> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = all.get(&layout).into_iter().flatten().filter(|(other, _)| *other == key);
        let found = known.filter_map(|(_, slot)| slot.upgrade()).next();
        let slot = found.unwrap_or_else(|| {
            all.retain(|_, entries| {
                entries.retain(|(_, slot)| slot.strong_count() > 0);
                !entries.is_empty()
            });
            let slot = Arc::default();
            all.entry(layout).or_default().push((key, Arc::downgrade(&slot)));
            slot
        });
        drop(all);
        slot.get_or_init(make);
        Shared(slot)
    }
}
