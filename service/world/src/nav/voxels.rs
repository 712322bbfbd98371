//! From a tile's faces to the voxels on which a walker's axis may stand.
//!
//! rerecast has Y up, so Y and Z change places on the way in and out.

use glam::{DVec3, U16Vec3, Vec3, Vec3A, Vec3Swizzles};
use rerecast::{Aabb3d, AreaType, CompactHeightfield, Heightfield, HeightfieldBuilder};

use super::Walker;
use super::soup::{Face, Soup};
use super::tile::{CELL_M, TILE_CELLS, TILE_M};
use crate::bounds::Bounds;

/// Level ground, such as a stair's tread. It becomes `GROUND` once ledges have been found.
const LEVEL: AreaType = AreaType(1);

const GROUND: AreaType = AreaType(2);

/// A slope that is too steep to walk on, and too high to be the side of a step. When two areas
/// share a voxel, the greater number wins, so this overrides ground. If it were marked as a wall,
/// ground would win, and a walker would slide off there.
const STEEP: AreaType = AreaType(3);

/// A face whose normal has a smaller Z than this is a wall.
const WALL_NORMAL_Z: f32 = 0.25;

/// A face whose normal has a greater Z than this, within 5° of up, is level.
const LEVEL_NORMAL_Z: f32 = 0.996;

/// A walker's sizes in voxels.
#[derive(Clone, Copy)]
pub(super) struct VoxelSizes {
    pub(super) layer_m: f64,
    radius: u16,
    height: u16,
    step: u16,
    /// How many voxels of the neighbouring tiles are included on each side.
    pub(super) margin: u16,
}

impl VoxelSizes {
    pub(super) fn new(walker: Walker) -> Self {
        // rerecast counts the room over a voxel in one byte.
        let layer_m = ((walker.height_m + walker.step_m) / 250.0).max(0.01);
        let radius = (walker.radius_m / CELL_M - 1e-6).ceil() as u16;
        // Rounding may hide one layer of a step.
        let step = (walker.step_m / layer_m - 1.0 + 1e-6).max(2.0) as u16;
        let height = (walker.height_m / layer_m).ceil() as u16;
        Self { layer_m, radius, height, step, margin: radius + 3 }
    }

    pub(super) fn margin_m(self) -> f64 {
        f64::from(self.margin) * CELL_M
    }

    /// A corner of a voxel of the tile proper, in the tile's frame.
    pub(super) fn point(self, voxel: U16Vec3) -> DVec3 {
        voxel.xzy().as_dvec3() * DVec3::new(CELL_M, CELL_M, self.layer_m)
    }
}

/// `None` if there is no ground, or more storeys of it than rerecast can count.
pub(super) fn walkable(soup: &Soup, sizes: VoxelSizes) -> Option<CompactHeightfield> {
    soup.faces.iter().find(|face| face.walkable)?;
    let (margin_m, top_m) = (sizes.margin_m() as f32, (sizes.layer_m * 65_000.0) as f32);
    let far_m = TILE_M as f32 + margin_m;
    let aabb =
        Aabb3d { min: Vec3::new(-margin_m, 0.0, -margin_m), max: Vec3::new(far_m, top_m, far_m) };
    let (cell_size, cell_height) = (CELL_M as f32, sizes.layer_m as f32);
    let mut field = HeightfieldBuilder { aabb, cell_size, cell_height }.build().ok()?;

    // rerecast rounds heights up; half a layer less rounds them to the nearest.
    let inward =
        |corner: DVec3| Vec3A::from((corner - DVec3::Z * sizes.layer_m / 2.0).xzy().as_vec3());
    // Walls are rasterized last. Otherwise the top of a wall could be marked walkable by the ground
    // that it stands on.
    for area in [STEEP, GROUND, LEVEL, AreaType::NOT_WALKABLE] {
        for face in soup.faces.iter().filter(|face| area_of(face, soup) == area) {
            let corners = soup.corners(face);
            for pair in corners[1..].windows(2) {
                let triangle = [corners[0], pair[0], pair[1]].map(inward);
                field.rasterize_triangle(triangle, area, sizes.step).ok()?;
            }
        }
    }
    field.filter_low_hanging_walkable_obstacles(sizes.step);
    filter_ledges(&mut field, sizes);
    field.filter_walkable_low_height_spans(sizes.height);
    let mut field = field.into_compact(sizes.height, sizes.step).ok()?;
    for area in field.areas.iter_mut().filter(|area| **area == STEEP) {
        *area = AreaType::NOT_WALKABLE;
    }
    block_solid_interiors(&mut field, soup, sizes);
    field.erode_walkable_area(sizes.radius);
    Some(field)
}

fn area_of(face: &Face, soup: &Soup) -> AreaType {
    let is_high =
        || Bounds::of(soup.corners(face).iter().copied()).half_size().z * 2.0 > soup.walker.step_m;
    match face.walkable {
        true if face.normal.z > LEVEL_NORMAL_Z => LEVEL,
        true => GROUND,
        false if face.normal.z > WALL_NORMAL_Z && is_high() => STEEP,
        false => AreaType::NOT_WALKABLE,
    }
}

/// rerecast also drops a voxel whose neighbours differ by more than a step. That keeps a walker off
/// the sides of tilted things, but on steep stairs they differ by two, so level ground gets that much.
fn filter_ledges(field: &mut Heightfield, sizes: VoxelSizes) {
    field.filter_ledge_spans(sizes.height, 2 * sizes.step);
    let spans = field.allocated_spans.iter();
    let level: Vec<_> = spans.filter(|(_, span)| span.area == LEVEL).map(|(key, _)| key).collect();
    // The filter passes over what is not walkable.
    level.iter().for_each(|key| field.span_mut(*key).area = AreaType::NOT_WALKABLE);
    field.filter_ledge_spans(sizes.height, sizes.step);
    level.iter().for_each(|key| field.span_mut(*key).area = GROUND);
}

/// Marks the ground inside solids as not walkable. Rasterizing sees only surfaces, so a floor would
/// continue inside a solid that stands on it.
fn block_solid_interiors(field: &mut CompactHeightfield, soup: &Soup, sizes: VoxelSizes) {
    let last = f64::from(TILE_CELLS + 2 * sizes.margin - 1);
    for faces in soup.solids.iter().map(|faces| &soup.faces[faces.clone()]) {
        let corners = faces.iter().flat_map(|face| soup.corners(face)).copied();
        let bounds = Bounds::of(corners);
        let [min, max] = [bounds.min, bounds.max].map(|corner| {
            ((corner + sizes.margin_m()) / CELL_M)
                .clamp(DVec3::ZERO, DVec3::splat(last))
                .as_u16vec3()
        });
        let holds = |point: DVec3| {
            let mut planes =
                faces.iter().map(|face| (face.normal.as_dvec3(), soup.corners(face)[0]));
            planes.all(|(normal, corner)| normal.dot(point - corner) < 0.0)
        };
        let to_waist =
            DVec3::splat(CELL_M / 2.0 - sizes.margin_m()).with_z(soup.walker.height_m / 2.0);
        for (x, y) in (min.y..=max.y).flat_map(|y| (min.x..=max.x).map(move |x| (x, y))) {
            for span in field.cell_at(x, y).index_range() {
                let waist = sizes.point(U16Vec3::new(x, field.spans[span].y, y)) + to_waist;
                if waist.z < bounds.max.z && holds(waist) {
                    field.areas[span] = AreaType::NOT_WALKABLE;
                }
            }
        }
    }
}
