//! Boxes on a grid of 256 steps a side, tested sixteen at a time.

use wide::i8x16;

pub(super) const WIDTH: usize = 16;

/// The least and the greatest step on each axis.
pub(super) type Cells = [[i8; 3]; 2];

#[derive(Debug, Default)]
pub(super) struct Sieve {
    /// The least steps by axis, then the greatest. An unused box is inside out.
    blocks: Vec<[[i8; WIDTH]; 6]>,
    count: usize,
}

impl Sieve {
    pub(super) fn clear(&mut self) {
        self.blocks.clear();
        self.count = 0;
    }

    pub(super) fn push(&mut self, cells: Cells) {
        let (block, lane) = (self.count / WIDTH, self.count % WIDTH);
        if lane == 0 {
            self.blocks.push(std::array::from_fn(|row| [[i8::MAX, i8::MIN][row / 3]; WIDTH]));
        }
        for (row, step) in self.blocks[block].iter_mut().zip(cells.as_flattened()) {
            row[lane] = *step;
        }
        self.count += 1;
    }

    /// Visits the numbers of the boxes that share a cell with `cells`, which must not touch the
    /// grid's rim.
    #[inline]
    pub(super) fn meeting(&self, [min, max]: Cells, mut visit: impl FnMut(usize)) {
        let (min, max) = (min.map(i8x16::splat), max.map(i8x16::splat));
        for (group, blocks) in self.blocks.chunks(4).enumerate() {
            let mut open = 0_u64;
            for (index, block) in blocks.iter().enumerate() {
                let is_apart = |axis: usize| {
                    i8x16::from_array(block[axis]).simd_gt(max[axis])
                        | min[axis].simd_gt(i8x16::from_array(block[3 + axis]))
                };
                let apart = is_apart(0) | is_apart(1) | is_apart(2);
                open |= u64::from(!(apart.to_bitmask() as u16)) << (index * WIDTH);
            }
            while open != 0 {
                visit(group * 4 * WIDTH + open.trailing_zeros() as usize);
                open &= open - 1;
            }
        }
    }
}
