//! Generates cover nodes from a level's geometry.
//!
//! The navmesh's borders lead to the walls (`scan`). A scout feels each wall as an actor does
//! (`stance`), follows it (`segment`) and puts nodes along it (`place`). The reachable nodes are
//! then thinned out and given ids (`pick`).

mod pick;
mod place;
mod scan;
mod segment;
mod settings;
mod stance;

use std::collections::BTreeMap;
use std::sync::Arc;

use defilade_gameplay::ai::Node;

pub use self::pick::reachability;
use self::scan::TileScan;
pub use self::settings::NodeSettings;
use self::stance::Scout;
use crate::World;
use crate::fingerprint::Fingerprints;
use crate::nav::Navmesh;

/// The cover nodes of one world, with what is needed to find those of a similar world quickly.
#[derive(Debug)]
pub struct FoundNodes {
    /// By ids that come from their places.
    pub nodes: Arc<BTreeMap<Arc<str>, Node>>,
    settings: Arc<NodeSettings>,
    source: Fingerprints,
    /// What was found in each tile of the navmesh, by the tile's key.
    scans: BTreeMap<u128, Arc<TileScan>>,
}

impl FoundNodes {
    /// Finds the nodes of a world in which nothing moves. `navmesh` is that of `world`. With an
    /// `earlier` result, it scans only near the shapes that differ, which changes nothing but the cost.
    pub fn find(
        world: &World,
        navmesh: &Navmesh,
        settings: &Arc<NodeSettings>,
        earlier: Option<&Self>,
    ) -> Self {
        let (source, scout) = (Fingerprints::of_world(world), Scout::new(world, settings));
        let earlier = earlier.filter(|earlier| earlier.settings == *settings);
        let changes = earlier.map(|it| it.source.differences(&source)).unwrap_or_default();
        let scans = navmesh.tiles().iter().map(|tile| {
            let kept = earlier.and_then(|earlier| earlier.scans.get(&tile.key()));
            let kept = kept.filter(|scan| !scan.is_affected_by(&changes)).cloned();
            (tile.key(), kept.unwrap_or_else(|| Arc::new(TileScan::of(&scout, tile))))
        });
        let scans: BTreeMap<_, _> = scans.collect();
        let nodes = Arc::new(pick::pick(scans.values().flat_map(|scan| &scan.nodes), navmesh));
        Self { nodes, settings: settings.clone(), source, scans }
    }
}
