//! Cover nodes: those that a file names (`empty`), and those that are found from the geometry.
//!
//! The navmesh's borders lead to the walls (`survey`). Casts follow each wall (`feel`, `stretch`)
//! and put nodes along it (`place`). Those that can be reached are then thinned and named (`pick`).

mod feel;
mod pick;
mod place;
mod stretch;
mod survey;

use std::collections::BTreeMap;
use std::sync::Arc;

use defilade_gameplay::ai::Node;
use defilade_gameplay::body::BodySettings;
use defilade_gameplay::cover::CoverSettings;
use defilade_gameplay::probe::ObjectId;

use self::feel::Feeler;
pub use self::pick::reachability;
use self::survey::Survey;
use crate::World;
use crate::bounds::Bounds;
use crate::nav::Navmesh;

/// Finds the nodes of one world, again and again. It remembers what it found in each tile of the
/// navmesh, and looks again only near the shapes that have changed.
#[derive(Debug, Default)]
pub struct NodeFinder {
    body: BodySettings,
    cover: CoverSettings,
    /// The shapes that are at rest. One that passes by must leave no trace in a survey.
    still: World,
    /// The serial numbers that those shapes have in their own world.
    serials: BTreeMap<ObjectId, u64>,
    /// By the keys of their tiles.
    surveys: BTreeMap<u128, Survey>,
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
        let feeler = Feeler { world: &self.still, body: &self.body, cover: &self.cover };
        let mut earlier = std::mem::take(&mut self.surveys);
        for tile in navmesh.tiles() {
            let kept = earlier.remove(&tile.key()).filter(|survey| !survey.felt_any_of(&changes));
            self.surveys.insert(tile.key(), kept.unwrap_or_else(|| Survey::of(&feeler, tile)));
        }
        pick::pick(self.surveys.values().flat_map(|survey| &survey.nodes), navmesh)
    }

    /// Brings `still` up to date, and says where it changed.
    fn catch_up(&mut self, world: &World) -> Vec<Bounds> {
        let Self { still, serials, .. } = self;
        let mut changes = Vec::new();
        serials.retain(|&id, serial| {
            let copy = still.object(id).expect("each serial number has its shape");
            let stays = world.object(id).is_some_and(|now| {
                now.is_at_rest() && now.serial == *serial && now.shape.pose == copy.shape.pose
            });
            if !stays {
                changes.push(copy.placement.bounds);
                still.remove(id).expect("the shape is there");
            }
            stays
        });
        for object in world.objects.iter().filter(|object| object.is_at_rest()) {
            if serials.insert(object.id, object.serial).is_none() {
                changes.push(object.placement.bounds);
                still.add(object.id, object.shape.clone()).expect("a world took the shape before");
            }
        }
        // This lets go of the removed shapes.
        still.advance(60.0);
        still.objects.shrink_to_fit();
        changes
    }
}
