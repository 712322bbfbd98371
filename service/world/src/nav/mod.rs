//! Where a capsule can walk, and how it gets from one place to another.
//!
//! The level is cut into square tiles. What lies in each (`soup`) is turned into voxels (`voxels`)
//! and then into convex polygons (`patch`) by rerecast. The polygons of all tiles are joined
//! (`graph`) and searched (`search`, `path`). A navmesh depends on nothing but the shapes that are
//! at rest, whatever was baked before it.

mod bake;
mod graph;
mod height_map;
mod nearest;
mod patch;
mod path;
mod polygon;
mod search;
mod soup;
mod tile;
mod tile_cache;
mod voxels;

use std::sync::Arc;

use defilade_gameplay::body::{BodySettings, Capsule, Posture};
use defilade_gameplay::saved::{InvalidState, ensure};
use glam::DVec3;
use serde::{Deserialize, Serialize};

pub use self::bake::TooLarge;
use self::graph::Graph;
pub use self::tile::{Border, Tile};
pub use self::tile_cache::TileCache;
use crate::fingerprint::Fingerprints;

/// The body that a navmesh is baked for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Walker {
    /// How far it keeps from walls and drops.
    pub radius_m: f64,
    /// The room that it needs over the ground.
    pub height_m: f64,
    /// The highest step that it walks up or down.
    pub step_m: f64,
    /// The steepest slope that it walks up.
    pub max_slope_deg: f64,
}

impl Walker {
    /// A body with these settings, whose capsule may be another than theirs.
    pub fn of(capsule: Capsule, body: &BodySettings) -> Self {
        Self {
            radius_m: capsule.radius_m,
            height_m: capsule.height_m(Posture::Standing),
            step_m: body.step_height_m,
            max_slope_deg: body.max_slope_deg,
        }
    }

    /// Checks one that was read from a snapshot, against the ranges of the settings.
    pub fn validate(&self) -> Result<(), InvalidState> {
        let ranges = [
            ("radius_m", self.radius_m, 0.01..=2.0),
            ("height_m", self.height_m, 0.1..=10.0),
            ("step_m", self.step_m, 0.0..=2.0),
            ("max_slope_deg", self.max_slope_deg, 0.0..=80.0),
        ];
        let check = |(field, value, range): (_, f64, std::ops::RangeInclusive<f64>)| {
            ensure(range.contains(&value), field, "it is out of range")
        };
        ranges.into_iter().try_for_each(check)
    }
}

impl From<&BodySettings> for Walker {
    fn from(body: &BodySettings) -> Self {
        Self::of(body.capsule(), body)
    }
}

impl Default for Walker {
    fn default() -> Self {
        Self::from(&BodySettings::default())
    }
}

/// Identifies a connected region of one navmesh: any point in it can be reached from any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Island(pub u32);

/// A place on a navmesh.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// Where the feet are. On uneven ground, the height may be off by a step.
    pub point: DVec3,
    /// What can be reached from here.
    pub island: Island,
    polygon: u32,
}

/// The ground on which a [`Walker`]'s axis may be.
#[derive(Debug)]
pub struct Navmesh {
    walker: Walker,
    /// The shapes that it was baked from.
    source: Fingerprints,
    graph: Arc<Graph>,
}

impl Navmesh {
    /// The body that it was baked for.
    pub fn walker(&self) -> Walker {
        self.walker
    }

    /// The tiles, by their place along X and then along Y. Some may hold no ground.
    pub fn tiles(&self) -> &[Tile] {
        &self.graph.tiles
    }

    /// The nearest ground within 2 m of `point`.
    pub fn nearest(&self, point: DVec3) -> Option<Spot> {
        self.graph.nearest(point, 2.0, None)
    }

    /// How much ground the largest island has, seen from above.
    pub fn largest_island_m2(&self) -> f64 {
        self.graph.islands.iter().map(|island| island.area_m2).fold(0.0, f64::max)
    }

    /// How much ground an island has, seen from above.
    pub fn island_area_m2(&self, island: Island) -> f64 {
        self.graph.islands.get(island.0 as usize).map_or(0.0, |island| island.area_m2)
    }
}
