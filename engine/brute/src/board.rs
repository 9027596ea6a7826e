//! The board as the solver holds it: nine vectors of sixteen 16-bit lanes.
//!
//! A lane is one cell, and its low nine bits are the cell's candidates. A filled cell is just a cell with one
//! candidate, so there is no other state. Vector `i` holds the cell at *spot* `i` of every box:
//!
//! ```text
//!       spots (vectors)                       boxes (lanes)
//!
//!   0 1 2 | 0 1 2 | 0 1 2           lanes  0 to  3:    0  1  2  (0)
//!   3 4 5 | 3 4 5 | 3 4 5           lanes  4 to  7:    3  4  5  (3)
//!   6 7 8 | 6 7 8 | 6 7 8           lanes  8 to 11:    6  7  8  (6)
//!   ------+-------+------           lanes 12 to 15:   (0  1  2   0)
//!   0 1 2 | ...
//! ```
//!
//! So whatever happens inside a box is plain logic between vectors, for all boxes and digits at once, and only a look
//! at a neighbouring box takes a shuffle. The seven lanes in brackets repeat real ones, so none needs masking.

use fearless_simd::{prelude::*, u8x32, u16x16, u64x4};
use ninefold_grid::{Cell, Digit, DigitGrid, DigitSet, Position};

/// A value for each box.
pub(crate) type Lanes<S> = u16x16<S>;

/// A value for each cell, in registers.
pub(crate) type Vectors<S> = [Lanes<S>; 9];

const BOX_IN_LANE: [u16; 16] = [0, 1, 2, 0, 3, 4, 5, 3, 6, 7, 8, 6, 0, 1, 2, 0];

/// Where a cell is kept.
#[derive(Clone, Copy, Default)]
pub(crate) struct Slot {
    pub spot: usize,
    pub lane: usize,
}

/// What a cell may hold, by its digit or 0. With an entry for every byte, a look-up needs no bounds check.
static ALLOWED_BY_VALUE: [DigitSet; 256] = {
    let mut allowed = [DigitSet::ALL; 256];
    let mut index = 0;
    while index < Digit::COUNT {
        allowed[index + 1] = DigitSet::of(Digit::ALL[index]);
        index += 1;
    }
    allowed
};

/// The digit of each set that has only one, by the set's bits.
static ONLY_DIGIT: [Option<Digit>; 512] = {
    let mut digits = [None; 512];
    let mut index = 0;
    while index < Digit::COUNT {
        digits[1 << index] = Some(Digit::ALL[index]);
        index += 1;
    }
    digits
};

impl Slot {
    /// All ones in the slot's lane and in its repeats.
    #[inline(always)]
    pub(crate) fn lanes<S: Simd>(self, simd: S) -> Lanes<S> {
        where_zero(Lanes::simd_from(simd, BOX_IN_LANE) ^ BOX_IN_LANE[self.lane])
    }
}

/// The candidates of each cell, at rest in memory.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Board(pub [[u16; 16]; 9]);

impl Board {
    pub(crate) fn from_givens(givens: &DigitGrid) -> Self {
        let values = values(givens);
        Self::from_fn(|cell| ALLOWED_BY_VALUE[usize::from(values[cell.index()])])
    }

    pub(crate) fn from_position(position: &Position) -> Self {
        let values = values(position.values());
        Self::from_fn(|cell| position.digits_in(cell) | DigitSet::from_bits(1 << values[cell.index()] >> 1))
    }

    #[inline(always)]
    pub(crate) fn from_fn(candidates: impl Fn(Cell) -> DigitSet) -> Self {
        Self(each_spot!(|spot| {
            let boxes = each_box!(|block| candidates(cell_at(block, spot)).bits());
            each_lane!(|lane| boxes[usize::from(BOX_IN_LANE[lane])])
        }))
    }

    #[inline(always)]
    pub(crate) fn load<S: Simd>(&self, simd: S) -> Vectors<S> {
        each_spot!(|spot| self.0[spot].simd_into(simd))
    }

    #[inline(always)]
    pub(crate) fn store<S: Simd>(cells: &Vectors<S>) -> Self {
        Self(each_spot!(|spot| cells[spot].to_array()))
    }

    #[inline(always)]
    pub(crate) fn digits_in(&self, cell: Cell) -> DigitSet {
        let (row, column) = (cell.index() / 9, cell.index() % 9);
        DigitSet::from_bits(self.0[3 * (row % 3) + column % 3][4 * (row / 3) + column / 3])
    }

    #[inline]
    pub(crate) fn set(&mut self, cell: Cell, digits: DigitSet) {
        let (row, column) = (cell.index() / 9, cell.index() % 9);
        let (lanes, block) = (&mut self.0[3 * (row % 3) + column % 3], (3 * (row / 3) + column / 3) as u16);
        for (lane, held) in lanes.iter_mut().zip(BOX_IN_LANE) {
            *lane = if held == block { digits.bits() } else { *lane };
        }
    }

    /// The digit of each cell that has only one.
    pub(crate) fn solution(&self) -> DigitGrid {
        let mut grid = DigitGrid::EMPTY;
        each_spot!(|spot| each_box!(|block| {
            let cell = cell_at(block, spot);
            grid[cell] = ONLY_DIGIT[usize::from(self.digits_in(cell).bits())];
        }));
        grid
    }
}

#[inline(always)]
const fn cell_at(block: usize, spot: usize) -> Cell {
    Cell::at(3 * (block / 3) + spot / 3, 3 * (block % 3) + spot % 3)
}

/// Each cell's digit, or 0. Working from these avoids a branch on "is it filled?", which no processor can predict.
#[inline(always)]
fn values(grid: &DigitGrid) -> [u8; Cell::COUNT] {
    let mut values = [0; Cell::COUNT];
    for (value, digit) in values.iter_mut().zip(&grid.0) {
        *value = digit.map_or(0, Digit::value);
    }
    values
}

/// Gives each box the value of the box `STEP` to its right, wrapping round.
#[inline(always)]
pub(crate) fn across<const STEP: u8, S: Simd>(lanes: Lanes<S>) -> Lanes<S> {
    let bytes = const {
        let mut bytes = [0; 32];
        let mut byte = 0;
        while byte < 32 {
            let (band, stack) = (byte / 8 % 2, byte / 2 % 4);
            bytes[byte as usize] = 8 * band + 2 * ((stack + STEP) % 3) + byte % 2;
            byte += 1;
        }
        bytes
    };
    lanes.swizzle_dyn_within_blocks(u8x32::simd_from(lanes.simd, bytes))
}

/// Gives each box the value of the box `STEP` below it, wrapping round.
#[inline(always)]
pub(crate) fn down<const STEP: usize, S: Simd>(lanes: Lanes<S>) -> Lanes<S> {
    let bands: u64x4<S> = lanes.bitcast();
    let [first, second, third] = each_line!(|band| bands[(band + STEP) % 3]);
    u64x4::simd_from(lanes.simd, [first, second, third, first]).bitcast()
}

/// All ones in the lanes that are zero, and zero in the rest.
#[inline(always)]
pub(crate) fn where_zero<S: Simd>(lanes: Lanes<S>) -> Lanes<S> {
    lanes.simd_eq(0).select(Lanes::splat(lanes.simd, u16::MAX), Lanes::splat(lanes.simd, 0))
}

#[inline(always)]
pub(crate) fn without_lowest<S: Simd>(digits: Lanes<S>) -> Lanes<S> {
    digits & (digits - 1)
}

#[inline(always)]
pub(crate) fn is_zero<S: Simd>(lanes: Lanes<S>) -> bool {
    lanes.simd_eq(0).all_true()
}
