//! Turns a tile's voxels into polygons, in the tile's own frame.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{DVec3, U16Vec3, Vec3Swizzles};
use rerecast::{
    BuildContoursFlags, CompactHeightfield, Contour, ContourSet, RegionId, RegionVertexId,
};

use super::height_map::HeightMap;
use super::polygon::Polygon;
use super::soup::Soup;
use super::tile::{Border, CELL_M, TILE_M};
use super::voxels::{self, VoxelSizes};

/// The tolerances, in voxels, for simplifying an outline. A simplified outline that crosses itself
/// gives no polygons, and then the next smaller tolerance is tried.
const OUTLINE_ERRORS: [f32; 3] = [1.1, 0.8, 0.4];

const MAX_EDGE_CELLS: u16 = 64;
const MAX_CORNERS: u16 = 8;

/// An isolated region with fewer voxels than this is dropped.
const MIN_ISLAND_CELLS: u16 = 16;

/// A region with fewer voxels than this is merged into a neighbour.
const MIN_REGION_CELLS: u16 = 400;

/// An edge of a polygon, which is on its left.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) polygon: u32,
    pub(super) from: DVec3,
    pub(super) to: DVec3,
}

/// The ground of a tile.
#[derive(Debug, Default)]
pub(super) struct Patch {
    pub(super) polygons: Vec<Polygon>,
    pub(super) borders: Vec<Border>,
    /// Each edge that leads to another polygon of the tile, with that polygon.
    pub(super) inner: Vec<(Edge, u32)>,
    /// The edges on the tile's sides: by axis, then the lower side and the upper.
    pub(super) sides: [[Vec<Edge>; 2]; 2],
    height_map_bytes: usize,
}

impl Patch {
    pub(super) fn bake(soup: &Soup) -> Self {
        let sizes = VoxelSizes::new(soup.walker);
        let Some(field) = voxels::walkable(soup, sizes).and_then(|field| regions(field, sizes))
        else {
            return Self::default();
        };
        let (mut patch, height_maps) = (Self::default(), HeightMap::of_regions(&field, sizes));
        for error in OUTLINE_ERRORS {
            patch = Self::default();
            let mut set = outlines(&field, error);
            let contours = std::mem::take(&mut set.contours);
            let mut is_whole = true;
            for contour in contours {
                let height_map = height_maps.get(&contour.region.bits());
                is_whole &= patch.add(contour, &set, height_map, sizes);
            }
            if is_whole {
                break;
            }
        }
        patch.height_map_bytes =
            height_maps.values().map(|height_map| height_map.size_bytes()).sum();
        patch.join(soup.walker.height_m / 2.0);
        patch
    }

    pub(super) fn size_bytes(&self) -> usize {
        let sides = self.sides.as_flattened().iter().map(|edges| size_of_val(&**edges));
        let parts = self.polygons.iter().map(Polygon::size_bytes).chain(sides).sum::<usize>();
        size_of::<Self>()
            + parts
            + self.height_map_bytes
            + size_of_val(&*self.borders)
            + size_of_val(&*self.inner)
    }

    /// Adds the polygons within one outline. Returns whether it could be cut into any.
    fn add(
        &mut self,
        mut contour: Contour,
        set: &ContourSet,
        height_map: Option<&Arc<HeightMap>>,
        sizes: VoxelSizes,
    ) -> bool {
        match twice_area(contour.vertices.iter().map(|vertex| vertex.0)) {
            0 => return true,
            ..0 => return false,
            _ => {}
        }
        // Corners on a tile's side stay, since tiles are joined wherever their edges overlap.
        for (_, beyond) in &mut contour.vertices {
            *beyond &= RegionVertexId::REGION_MASK.bits();
        }
        let alone = ContourSet { contours: vec![contour.clone()], ..set.clone() };
        let Ok(mesh) = alone.into_polygon_mesh(MAX_CORNERS) else { return false };
        for polygon in mesh.polygons() {
            let corners = polygon.map(|vertex| sizes.point(mesh.vertices[usize::from(vertex)]));
            let mut corners: Vec<_> = corners.collect();
            corners.reverse();
            self.polygons.push(Polygon::new(corners, height_map.cloned()));
        }
        let edges = contour.vertices.iter().zip(contour.vertices.iter().cycle().skip(1));
        self.borders.extend(
            edges
                .filter(|((_, beyond), _)| *beyond == 0)
                .map(|(to, from)| Border { from: sizes.point(from.0), to: sizes.point(to.0) }),
        );
        true
    }

    /// Finds the edges that two polygons share, at heights less than `storey_m` apart.
    fn join(&mut self, storey_m: f64) {
        let cell = |point: DVec3| (point.truncate() / CELL_M).round().as_u16vec2().to_array();
        let mut edges = BTreeMap::<_, Vec<Edge>>::new();
        for (polygon, shape) in (0..).zip(&self.polygons) {
            for (from, to) in shape.edges().filter(|(from, to)| cell(*from) != cell(*to)) {
                let edge = Edge { polygon, from, to };
                edges.entry((cell(from), cell(to))).or_default().push(edge);
                for (axis, sides) in self.sides.iter_mut().enumerate() {
                    for (side, at_m) in sides.iter_mut().zip([0.0, TILE_M]) {
                        side.extend((from[axis] == at_m && to[axis] == at_m).then_some(edge));
                    }
                }
            }
        }
        for (&(from, to), own) in &edges {
            for (edge, other) in edges
                .get(&(to, from))
                .into_iter()
                .flatten()
                .flat_map(|other| own.iter().map(move |edge| (edge, other)))
            {
                let apart_m =
                    (edge.from.z - other.to.z).abs().max((edge.to.z - other.from.z).abs());
                if apart_m < storey_m && edge.polygon != other.polygon {
                    self.inner.push((*edge, other.polygon));
                }
            }
        }
    }
}

/// Partitions the ground into regions without holes.
fn regions(mut field: CompactHeightfield, sizes: VoxelSizes) -> Option<CompactHeightfield> {
    field.build_distance_field();
    field.build_regions(sizes.margin, MIN_ISLAND_CELLS, MIN_REGION_CELLS).ok()?;
    // rerecast would fill in a hole, so a region that has one is split in two through the hole.
    loop {
        let contours = outlines(&field, 0.0).contours;
        let corners = |it: &Contour| it.raw_vertices.iter().map(|it| it.0).collect::<Vec<_>>();
        let mut holes = contours.iter().map(|it| (it.region, corners(it)));
        let Some((region, hole)) = holes.find(|(_, it)| twice_area(it.iter().copied()) < 0) else {
            return Some(field);
        };
        let cut = hole.iter().map(|corner| corner.x).max()? + sizes.margin;
        field.max_region += 1;
        if field.max_region.contains(RegionId::BORDER_REGION) {
            return None;
        }
        for (x, y) in (cut..field.width).flat_map(|x| (0..field.height).map(move |y| (x, y))) {
            let spans = field.cell_at(x, y).index_range();
            for span in field.spans[spans].iter_mut().filter(|span| span.region == region) {
                span.region = field.max_region;
            }
        }
    }
}

fn outlines(field: &CompactHeightfield, error: f32) -> ContourSet {
    field.build_contours(error, MAX_EDGE_CELLS, BuildContoursFlags::DEFAULT)
}

/// Positive for an outline, and negative for a hole.
fn twice_area(corners: impl Iterator<Item = U16Vec3> + Clone) -> i32 {
    let flat = corners.map(|corner| corner.xz().as_ivec2());
    flat.clone().zip(flat.cycle().skip(1)).map(|(from, to)| to.perp_dot(from)).sum()
}
