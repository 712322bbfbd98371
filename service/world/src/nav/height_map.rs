//! Height maps for uneven ground, whose height cannot be interpolated from the corners of its
//! polygons.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{DVec2, IVec2};
use rerecast::{CompactHeightfield, RegionId};

use super::tile::CELL_M;
use super::voxels::VoxelSizes;
use crate::bounds::Bounds;

/// The side of a sample, in voxels.
const SAMPLE_CELLS: i32 = 2;

/// Marks a sample that is not of the region.
const NONE: u16 = 0;

/// The height of one region, on a grid in its tile's frame.
#[derive(Debug)]
pub(super) struct HeightMap {
    min: IVec2,
    max: IVec2,
    /// Row by row.
    layers: Vec<u16>,
    layer_m: f64,
}

impl HeightMap {
    /// The height maps of the regions that are not flat, by region number.
    pub(super) fn of_regions(
        field: &CompactHeightfield,
        sizes: VoxelSizes,
    ) -> BTreeMap<u16, Arc<Self>> {
        let mut regions = BTreeMap::<u16, Vec<(IVec2, u16)>>::new();
        for (x, y) in (0..field.height).flat_map(|y| (0..field.width).map(move |x| (x, y))) {
            let sample = (IVec2::new(x.into(), y.into()) - i32::from(sizes.margin)) / SAMPLE_CELLS;
            for span in &field.spans[field.cell_at(x, y).index_range()] {
                if span.region != RegionId::NONE && !span.region.contains(RegionId::BORDER_REGION) {
                    regions.entry(span.region.bits()).or_default().push((sample, span.y));
                }
            }
        }
        regions.retain(|_, voxels| voxels.iter().any(|(_, layer)| *layer != voxels[0].1));
        regions
            .iter()
            .map(|(region, voxels)| (*region, Arc::new(Self::new(voxels, sizes))))
            .collect()
    }

    fn new(voxels: &[(IVec2, u16)], sizes: VoxelSizes) -> Self {
        let samples = || voxels.iter().map(|(sample, _)| *sample);
        let (min, max) =
            (samples().fold(IVec2::MAX, IVec2::min), samples().fold(IVec2::MIN, IVec2::max));
        let layers = vec![NONE; (max - min + 1).element_product() as usize];
        let mut height_map = Self { min, max, layers, layer_m: sizes.layer_m };
        for &(sample, layer) in voxels {
            let index = height_map.index(sample);
            height_map.layers[index] = layer;
        }
        height_map
    }

    /// The height at `point`, if the region is there or next to it.
    pub(super) fn at(&self, point: DVec2) -> Option<f64> {
        let sample = sample_at(point);
        self.between(sample, sample).chain(self.between(sample - 1, sample + 1)).next()
    }

    /// The heights under and over a box.
    pub(super) fn within(&self, bounds: Bounds) -> impl Iterator<Item = f64> {
        self.between(sample_at(bounds.min.truncate()), sample_at(bounds.max.truncate()))
    }

    pub(super) fn size_bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.layers)
    }

    fn between(&self, min: IVec2, max: IVec2) -> impl Iterator<Item = f64> {
        let (min, max) = (min.max(self.min), max.min(self.max));
        let samples =
            (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| IVec2::new(x, y)));
        let layers = samples.map(|sample| self.layers[self.index(sample)]);
        layers.filter(|layer| *layer != NONE).map(|layer| f64::from(layer) * self.layer_m)
    }

    fn index(&self, sample: IVec2) -> usize {
        let offset = sample - self.min;
        (offset.y * (self.max.x - self.min.x + 1) + offset.x) as usize
    }
}

fn sample_at(point: DVec2) -> IVec2 {
    (point / (CELL_M * f64::from(SAMPLE_CELLS))).floor().as_ivec2()
}
