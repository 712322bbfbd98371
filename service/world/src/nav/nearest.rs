//! The ground that is nearest to a point.

use glam::DVec3;

use super::graph::Graph;
use super::tile::Square;
use super::{Island, Spot};
use crate::bounds::Bounds;

impl Graph {
    /// The nearest ground within `reach_m`, of any island or of one.
    pub(super) fn nearest(&self, point: DVec3, reach_m: f64, only: Option<Island>) -> Option<Spot> {
        if !point.is_finite() {
            return None;
        }
        let near = Bounds::about(point, DVec3::splat(reach_m));
        let (low, high) = (Square::at(near.min), Square::at(near.max));
        let first = self.tiles.partition_point(|tile| tile.square < low);
        let last = self.tiles.partition_point(|tile| tile.square <= high);
        // The point's own tile comes first, since what it holds usually rules out the others.
        let home = self.tile_at(Square::at(point));
        let mut best = (reach_m * reach_m, None);
        for at in home.into_iter().chain((first..last).filter(|at| Some(*at) != home)) {
            let tile = &self.tiles[at];
            if distance_squared(tile.square.column(0.0), point) > best.0 {
                continue;
            }
            let local = point - tile.origin;
            for (polygon, shape) in (self.firsts[at]..).zip(&tile.patch.polygons) {
                let island =
                    self.island_of(polygon).filter(|it| only.is_none_or(|only| only == *it));
                if let Some(island) = island
                    && distance_squared(shape.bounds, local) < best.0
                    && let ground = shape.nearest(local.truncate())
                    && ground.distance_squared(local) < best.0
                {
                    let spot = Spot { point: tile.origin + ground, island, polygon };
                    best = (ground.distance_squared(local), Some(spot));
                }
            }
        }
        best.1
    }

    /// The nearest ground of an island, however far.
    pub(super) fn nearest_on(&self, island: Island, point: DVec3) -> Option<Spot> {
        let bounds = self.islands[island.0 as usize].bounds;
        let least_m = distance_squared(bounds, point).sqrt();
        let mut reaches = (0..16).map(|round| least_m + f64::from(1 << (2 * round)));
        reaches.find_map(|reach_m| self.nearest(point, reach_m, Some(island)))
    }
}

fn distance_squared(bounds: Bounds, point: DVec3) -> f64 {
    point.distance_squared(point.max(bounds.min).min(bounds.max))
}
