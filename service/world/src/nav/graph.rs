//! The polygons of all tiles, numbered and joined.

use std::ops::Range;

use glam::DVec3;

use super::patch::Edge;
use super::polygon::Polygon;
use super::tile::{CELL_M, Square, Tile};
use super::{Island, Walker};
use crate::bounds::Bounds;

/// An edge over which one walks out of a polygon. Its ends are named as the walker sees them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub(super) to: u32,
    pub(super) left: DVec3,
    pub(super) right: DVec3,
}

#[derive(Debug)]
pub(super) struct IslandExtent {
    pub(super) area_m2: f64,
    pub(super) bounds: Bounds,
}

#[derive(Debug)]
struct Entry {
    tile: u32,
    island: Option<Island>,
    links: Range<u32>,
}

#[derive(Debug)]
pub(super) struct Graph {
    /// In the order of their squares.
    pub(super) tiles: Vec<Tile>,
    /// The number of each tile's first polygon.
    pub(super) firsts: Vec<u32>,
    pub(super) links: Vec<Link>,
    pub(super) islands: Vec<IslandExtent>,
    entries: Vec<Entry>,
}

impl Graph {
    pub(super) fn new(tiles: Vec<Tile>, walker: Walker) -> Self {
        let (mut firsts, mut entries) = (Vec::new(), Vec::new());
        for (tile, Tile { patch, .. }) in (0..).zip(&tiles) {
            firsts.push(entries.len() as u32);
            entries.extend(patch.polygons.iter().map(|_| Entry {
                tile,
                island: None,
                links: 0..0,
            }));
        }
        let mut graph = Self { tiles, firsts, links: Vec::new(), islands: Vec::new(), entries };
        let mut links = Vec::new();
        for tile in 0..graph.tiles.len() {
            graph.link_tile(tile, walker, &mut links);
        }
        links.sort_by_key(|(from, _)| *from);
        for group in links.chunk_by(|a, b| a.0 == b.0) {
            let start = graph.links.len() as u32;
            graph.links.extend(group.iter().map(|(_, link)| *link));
            graph.entries[group[0].0 as usize].links = start..graph.links.len() as u32;
        }
        for polygon in 0..graph.entries.len() as u32 {
            graph.flood(polygon);
        }
        graph
    }

    pub(super) fn tile_at(&self, square: Square) -> Option<usize> {
        self.tiles.binary_search_by_key(&square, |tile| tile.square).ok()
    }

    /// The links out of a polygon, with their numbers.
    pub(super) fn links_of(&self, polygon: u32) -> impl Iterator<Item = (usize, &Link)> {
        let numbers = self.entries[polygon as usize].links.clone();
        numbers.map(|number| (number as usize, &self.links[number as usize]))
    }

    pub(super) fn island_of(&self, polygon: u32) -> Option<Island> {
        self.entries[polygon as usize].island
    }

    /// A polygon, and the origin of its frame.
    fn polygon(&self, number: u32) -> (&Polygon, DVec3) {
        let at = self.entries[number as usize].tile as usize;
        let tile = &self.tiles[at];
        (&tile.patch.polygons[(number - self.firsts[at]) as usize], tile.origin)
    }

    /// Adds the links within a tile, and both ways over its upper sides.
    fn link_tile(&self, at: usize, walker: Walker, links: &mut Vec<(u32, Link)>) {
        let placed = |at: usize, edge: &Edge| {
            let (origin, polygon) = (self.tiles[at].origin, self.firsts[at] + edge.polygon);
            Edge { polygon, from: origin + edge.from, to: origin + edge.to }
        };
        let Tile { square: Square(x, y), patch, .. } = &self.tiles[at];
        for (edge, beyond) in &patch.inner {
            let Edge { polygon, from: right, to: left } = placed(at, edge);
            links.push((polygon, Link { to: self.firsts[at] + beyond, left, right }));
        }
        for (axis, square) in [Square(x + 1, *y), Square(*x, y + 1)].into_iter().enumerate() {
            let Some(next) = self.tile_at(square) else { continue };
            for own in patch.sides[axis][1].iter().map(|edge| placed(at, edge)) {
                for other in self.tiles[next].patch.sides[axis][0].iter() {
                    let other = placed(next, other);
                    if let Some((left, right)) = self.overlap(own, other, walker) {
                        links.push((own.polygon, Link { to: other.polygon, left, right }));
                        links.push((
                            other.polygon,
                            Link { to: own.polygon, left: right, right: left },
                        ));
                    }
                }
            }
        }
    }

    /// The left and right ends of the overlap of two opposite edges on one line. Returns `None` if
    /// they barely overlap, or are on different floors.
    fn overlap(&self, own: Edge, other: Edge, walker: Walker) -> Option<(DVec3, DVec3)> {
        let along = |point: DVec3| (own.to - own.from).truncate().normalize().dot(point.truncate());
        let right = if along(own.from) >= along(other.to) { own.from } else { other.to };
        let left = if along(own.to) <= along(other.from) { own.to } else { other.from };
        if along(left) - along(right) < CELL_M / 2.0 {
            return None;
        }
        let [own_m, other_m] = [own, other].map(|edge| {
            let (polygon, origin) = self.polygon(edge.polygon);
            origin.z + polygon.height_at((left.midpoint(right) - origin).truncate())
        });
        ((own_m - other_m).abs() < walker.height_m / 2.0).then_some((left, right))
    }

    /// Flood-fills a new island from `start`, unless that polygon already belongs to one.
    fn flood(&mut self, start: u32) {
        if self.island_of(start).is_some() {
            return;
        }
        let island = Island(self.islands.len() as u32);
        let mut extent = IslandExtent { area_m2: 0.0, bounds: Bounds::EMPTY };
        let mut open = vec![start];
        while let Some(number) = open.pop() {
            if self.entries[number as usize].island.replace(island).is_none() {
                let (polygon, origin) = self.polygon(number);
                let Bounds { min, max } = polygon.bounds;
                extent.area_m2 += polygon.area_m2();
                extent.bounds = extent.bounds.with(Bounds { min: origin + min, max: origin + max });
                open.extend(self.links_of(number).map(|(_, link)| link.to));
            }
        }
        self.islands.push(extent);
    }
}
