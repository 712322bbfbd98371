//! Which tiles a level has, which of them have changed, and whether they fit the budget.

use std::collections::BTreeSet;

use glam::DVec3;

use super::graph::Graph;
use super::patch::Patch;
use super::soup::Soup;
use super::tile::{Square, Tile};
use super::voxels::VoxelSizes;
use super::{Navmesh, TileCache, Walker};
use crate::World;
use crate::bounds::Bounds;
use crate::digest::digest;
use crate::fingerprint::Fingerprints;
use crate::object::Object;

/// A tile with the same content as another needs no baking, so this many of them count as one tile
/// against the limit.
const REPEATS_PER_TILE: usize = 16;

/// A shape that spans more tiles than this is looked at piece by piece, as it may be sparse.
const MAX_SPANNED_TILES: u64 = 256;

/// A level needs more tiles than it may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the level needs more than {max_tiles} tiles of navmesh")]
pub struct TooLarge {
    /// The limit.
    pub max_tiles: usize,
}

impl Navmesh {
    /// Bakes the shapes of `world` that are at rest. `progress` is told how many tiles are done,
    /// and how many there are. A level of more than `max_tiles` is refused before any is baked.
    pub fn bake(
        world: &World,
        walker: Walker,
        tile_cache: &TileCache,
        max_tiles: usize,
        progress: impl FnMut(usize, usize),
    ) -> Result<Self, TooLarge> {
        Self::bake_with(world, walker, tile_cache, max_tiles, |_| None, progress)
    }

    /// Gives the same result as [`Self::bake`] would for the world as it is now, but rebakes only
    /// the tiles that a changed shape touches.
    pub fn rebake(
        &self,
        world: &World,
        tile_cache: &TileCache,
        max_tiles: usize,
    ) -> Result<Self, TooLarge> {
        let changed = self.source.differences(&Fingerprints::of_world(world));
        let margin_m = VoxelSizes::new(self.walker).margin_m() + 1e-3;
        let unchanged = |square: Square| {
            let is_touched = changed.iter().any(|bounds| bounds.meets(&square.column(margin_m)));
            self.graph.tile_at(square).filter(|_| !is_touched).map(|at| &self.graph.tiles[at])
        };
        Self::bake_with(world, self.walker, tile_cache, max_tiles, unchanged, |_, _| {})
    }

    fn bake_with<'a>(
        world: &World,
        walker: Walker,
        tile_cache: &TileCache,
        max_tiles: usize,
        unchanged: impl Fn(Square) -> Option<&'a Tile>,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Self, TooLarge> {
        let too_large = TooLarge { max_tiles };
        let squares =
            squares(world, max_tiles.saturating_mul(REPEATS_PER_TILE)).ok_or(too_large)?;
        let (mut plan, mut contents) = (Vec::new(), BTreeSet::new());
        for &square in &squares {
            let (origin, content) = unchanged(square).map_or_else(
                || {
                    let soup = Soup::gather(world, square, walker);
                    (soup.origin, soup.hash())
                },
                |tile| (tile.origin, tile.content),
            );
            contents.insert(content);
            plan.push((square, origin, content));
            if contents.len() + (plan.len() - contents.len()) / REPEATS_PER_TILE > max_tiles {
                return Err(too_large);
            }
        }

        let mut tiles = Vec::with_capacity(plan.len());
        for (square, origin, content) in plan {
            tiles.push(unchanged(square).cloned().unwrap_or_else(|| {
                // The faces are gathered again, so that only one tile's are in memory.
                let bake = || Patch::bake(&Soup::gather(world, square, walker));
                let (key, patch) = (key(content, origin), tile_cache.patch(content, bake));
                Tile { square, origin, content, key, patch }
            }));
            progress(tiles.len(), squares.len());
        }
        let key = digest(tiles.iter().map(|tile| tile.key.to_le_bytes()));
        let graph = tile_cache.graph(key, || Graph::new(tiles, walker));
        Ok(Self { walker, source: Fingerprints::of_world(world), graph })
    }
}

fn key(content: u128, origin: DVec3) -> u128 {
    let place = origin.to_array().map(|at_m| u128::from(at_m.to_bits()));
    digest([content].into_iter().chain(place).map(u128::to_le_bytes))
}

fn resting(world: &World) -> impl Iterator<Item = &Object> {
    world.objects.iter().filter(|object| object.is_at_rest())
}

/// The squares that may hold ground, unless they are more than `max`.
fn squares(world: &World, max: usize) -> Option<BTreeSet<Square>> {
    let span = |bounds: Bounds| {
        let (low, high) = (Square::at(bounds.min), Square::at(bounds.max));
        let count =
            (u64::from(high.0.abs_diff(low.0)) + 1) * (u64::from(high.1.abs_diff(low.1)) + 1);
        (count, (low.0..=high.0).flat_map(move |x| (low.1..=high.1).map(move |y| Square(x, y))))
    };
    let (mut squares, mut fits) = (BTreeSet::new(), true);
    let mut cover = |bounds| {
        let (count, spanned) = span(bounds);
        fits &= count <= max as u64;
        if fits {
            squares.extend(spanned);
            fits = squares.len() <= max;
        }
    };
    for object in resting(world) {
        let bounds = object.placement.bounds;
        if span(bounds).0 <= MAX_SPANNED_TILES {
            cover(bounds);
        } else {
            object.for_each_piece(&object.placement, bounds, |_, piece| cover(piece.bounds()));
        }
    }
    fits.then_some(squares)
}
