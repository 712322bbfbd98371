//! Generates cover nodes from a level's geometry.
//!
//! The navmesh's borders lead to the walls (`scan`). A scout feels each wall as an actor does
//! (`stance`), follows it (`segment`) and puts nodes along it (`place`). The reachable nodes are
//! then thinned out and given ids (`pick`).

mod pick;
mod place;
mod scan;
mod segment;
mod stance;

use std::collections::BTreeMap;
use std::sync::Arc;

use defilade_gameplay::ai::Node;
use defilade_gameplay::body::BodySettings;
use defilade_gameplay::cover::CoverSettings;
use defilade_gameplay::probe::ObjectId;

pub use self::pick::reachability;
use self::scan::TileScan;
use self::stance::Scout;
use crate::World;
use crate::bounds::Bounds;
use crate::nav::Navmesh;

/// Finds the cover nodes of one world, incrementally. It caches what it found in each navmesh tile,
/// and scans again only near shapes that have changed.
#[derive(Debug, Default)]
pub struct NodeFinder {
    body: BodySettings,
    cover: CoverSettings,
    /// A copy of the world with only the shapes that are at rest, so that a passing shape cannot
    /// affect a cached scan.
    static_world: World,
    /// The serial numbers that those shapes have in their own world.
    serials: BTreeMap<ObjectId, u64>,
    /// The cached scans, by the keys of their tiles.
    scans: BTreeMap<u128, TileScan>,
}

impl NodeFinder {
    /// A finder of cover for actors with these settings.
    pub fn new(body: &BodySettings, cover: &CoverSettings) -> Self {
        Self { body: body.clone(), cover: cover.clone(), ..Self::default() }
    }

    /// Whether it was made for these settings.
    pub fn is_for(&self, body: &BodySettings, cover: &CoverSettings) -> bool {
        self.body == *body && self.cover == *cover
    }

    /// The nodes at the shapes that are at rest, by ids that come from their places. `navmesh` is
    /// that of `world`. Earlier calls change nothing but the cost.
    pub fn find(&mut self, world: &World, navmesh: &Navmesh) -> BTreeMap<Arc<str>, Node> {
        let changes = self.catch_up(world);
        let scout = Scout::new(&self.static_world, &self.body, &self.cover);
        let mut earlier = std::mem::take(&mut self.scans);
        for tile in navmesh.tiles() {
            let kept = earlier.remove(&tile.key()).filter(|scan| !scan.is_affected_by(&changes));
            self.scans.insert(tile.key(), kept.unwrap_or_else(|| TileScan::of(&scout, tile)));
        }
        pick::pick(self.scans.values().flat_map(|scan| &scan.nodes), navmesh)
    }

    /// Updates `static_world`, and returns the boxes in which it changed.
    fn catch_up(&mut self, world: &World) -> Vec<Bounds> {
        let Self { static_world, serials, .. } = self;
        let mut changes = Vec::new();
        serials.retain(|&id, serial| {
            let copy = static_world.object(id).expect("each serial number has its shape");
            let stays = world.object(id).is_some_and(|now| {
                now.is_at_rest() && now.serial == *serial && now.shape.pose == copy.shape.pose
            });
            if !stays {
                changes.push(copy.placement.bounds);
                static_world.remove(id).expect("the shape is there");
            }
            stays
        });
        for object in world.objects.iter().filter(|object| object.is_at_rest()) {
            if serials.insert(object.id, object.serial).is_none() {
                changes.push(object.placement.bounds);
                static_world
                    .add(object.id, object.shape.clone())
                    .expect("a world took the shape before");
            }
        }
        // A world remembers removed shapes for a moment, and advancing its time frees them.
        static_world.advance(60.0);
        static_world.objects.shrink_to_fit();
        changes
    }
}
