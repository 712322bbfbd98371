//! The grid of tiles, and one tile in its place.

use std::sync::Arc;

use glam::{DVec2, DVec3};

use super::patch::Patch;
use crate::bounds::Bounds;

/// The side of a voxel, seen from above.
pub(super) const CELL_M: f64 = 0.1;

pub(super) const TILE_CELLS: u16 = 128;

/// The side of a tile.
pub(super) const TILE_M: f64 = TILE_CELLS as f64 * CELL_M;

/// Where the grid starts. Walls at round coordinates then lie in the middle of a voxel, where
/// rounding cannot move them into the next.
const GRID_START_M: f64 = -(TILE_M + CELL_M) / 2.0;

/// A tile's column and row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Square(pub(super) i32, pub(super) i32);

impl Square {
    pub(super) fn at(point: DVec3) -> Self {
        let index = ((point.truncate() - GRID_START_M) / TILE_M).floor();
        Self(index.x as i32, index.y as i32)
    }

    pub(super) fn corner(self) -> DVec2 {
        DVec2::new(self.0.into(), self.1.into()) * TILE_M + GRID_START_M
    }

    /// The square and a margin round it, at any height.
    pub(super) fn column(self, margin_m: f64) -> Bounds {
        const TALL_M: f64 = 1e8;
        let corner = self.corner();
        let (min, max) = (corner - margin_m, corner + TILE_M + margin_m);
        Bounds { min: min.extend(-TALL_M), max: max.extend(TALL_M) }
    }
}

/// An edge at which the ground ends, a walker's radius short of a wall or a drop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Border {
    /// Seen from above, the ground is on the left of the way from here to `to`.
    pub from: DVec3,
    /// The other end.
    pub to: DVec3,
}

impl Border {
    /// The horizontal unit vector that points off the ground.
    pub fn outward(&self) -> DVec3 {
        (self.to - self.from).cross(DVec3::Z).normalize_or_zero()
    }
}

/// One square of a navmesh, with all its storeys.
#[derive(Clone, Debug)]
pub struct Tile {
    pub(super) square: Square,
    /// The place of the patch's own origin.
    pub(super) origin: DVec3,
    /// The hash of what the patch was baked from. Tiles that look alike share it.
    pub(super) content: u128,
    pub(super) key: u128,
    pub(super) patch: Arc<Patch>,
}

impl Tile {
    /// A hash of the tile's place, and of the shapes in it and within two radii of it.
    pub fn key(&self) -> u128 {
        self.key
    }

    /// The corners of each convex polygon, anticlockwise from above.
    pub fn polygons(&self) -> impl Iterator<Item = Vec<DVec3>> {
        let polygons = self.patch.polygons.iter();
        polygons.map(|polygon| polygon.corners.iter().map(|corner| self.origin + corner).collect())
    }

    /// The edges at which the ground ends. Edges where it continues into the next tile are left
    /// out.
    pub fn borders(&self) -> impl Iterator<Item = Border> {
        let place = |it: &Border| Border { from: self.origin + it.from, to: self.origin + it.to };
        self.patch.borders.iter().map(place)
    }
}
