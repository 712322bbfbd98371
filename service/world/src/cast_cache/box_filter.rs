//! Numbered boxes, quantized to a byte per coordinate so that SIMD can test sixteen at a time.

use glam::DVec3;
use wide::i8x16;

use crate::bounds::Bounds;

/// The grid reaches this far from zero, on each axis.
pub(super) const REACH_M: f64 = 3.0;

/// The scale leaves the extreme values of an `i8` free, to mark unused lanes.
const STEPS_PER_M: f64 = 126.0 / REACH_M;

const LANES: usize = 16;

#[derive(Debug, Default)]
pub(super) struct BoxFilter {
    blocks: Vec<Block>,
    numbers: Vec<u32>,
}

/// By axis, then lane.
#[derive(Debug)]
struct Block {
    min: [[i8; LANES]; 3],
    max: [[i8; LANES]; 3],
}

impl BoxFilter {
    pub(super) fn push(&mut self, number: u32, bounds: Bounds) {
        let (block, lane) = (self.numbers.len() / LANES, self.numbers.len() % LANES);
        if lane == 0 {
            self.blocks.push(Block { min: [[i8::MAX; LANES]; 3], max: [[i8::MIN; LANES]; 3] });
        }
        let rim = DVec3::splat(REACH_M);
        let [min, max] = [bounds.min, bounds.max].map(|corner| quantize(corner.clamp(-rim, rim)));
        for axis in 0..3 {
            self.blocks[block].min[axis][lane] = min[axis];
            self.blocks[block].max[axis][lane] = max[axis];
        }
        self.numbers.push(number);
    }

    /// Visits the boxes that may meet `bounds`, which is within the reach.
    #[inline]
    pub(super) fn for_each_intersecting(&self, bounds: Bounds, mut visit: impl FnMut(u32)) {
        let (min, max) =
            (quantize(bounds.min).map(i8x16::splat), quantize(bounds.max).map(i8x16::splat));
        // The results of four blocks are packed into one word, so that a block without hits costs
        // no branch.
        for (word, blocks) in self.blocks.chunks(4).enumerate() {
            let mut open = 0_u64;
            for block in blocks.iter().rev() {
                let is_apart = |axis: usize| {
                    i8x16::from_array(block.min[axis]).simd_gt(max[axis])
                        | min[axis].simd_gt(i8x16::from_array(block.max[axis]))
                };
                let apart = is_apart(0) | is_apart(1) | is_apart(2);
                open = open << LANES | u64::from(!(apart.to_bitmask() as u16));
            }
            while open != 0 {
                visit(self.numbers[word * 4 * LANES + open.trailing_zeros() as usize]);
                open &= open - 1;
            }
        }
    }
}

#[inline]
fn quantize(point: DVec3) -> [i8; 3] {
    // Adding 1.5 × 2^52 leaves the nearest whole number in the low bits, far faster than `round`.
    const ROUNDER: f64 = 6_755_399_441_055_744.0;
    (point * STEPS_PER_M + ROUNDER).to_array().map(|step| step.to_bits() as i8)
}
