//! Sets of runs, held as one bit for each lowest digit.

use ninefold_grid::{Digit, DigitSet};

/// For each size and each set of nine bits, the set joined with its copies shifted by less than the size.
type Spread = [[u16; 512]; 10];

const fn spread(upwards: bool) -> Spread {
    let mut table = [[0; 512]; 10];
    let mut index = 512;
    while index < 10 * 512 {
        let (size, bits) = (index / 512, index % 512);
        let shifted = if upwards { bits << (size - 1) & 511 } else { bits >> (size - 1) };
        table[size][bits] = table[size - 1][bits] | shifted as u16;
        index += 1;
    }
    table
}

/// From lowest digits to the digits of their runs.
static UPWARDS: Spread = spread(true);
/// From digits to the lowest digits of the runs that hold any of them.
static DOWNWARDS: Spread = spread(false);

/// Runs of one size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Runs {
    size: u8,
    lowest: u16,
}

impl Runs {
    #[inline]
    pub(crate) fn all(size: usize) -> Self {
        Self { size: size as u8, lowest: (1 << (10 - size)) - 1 }
    }

    /// The runs that offer each cell a candidate, and whose every digit is a candidate somewhere.
    #[inline]
    pub(crate) fn open_to(size: usize, cells: impl Iterator<Item = DigitSet>) -> Self {
        let (runs, any) =
            cells.fold((Self::all(size), DigitSet::EMPTY), |(runs, any), cell| (runs.meeting(cell), any | cell));
        runs.avoiding(!any)
    }

    #[inline]
    fn touching(self, digits: DigitSet) -> u16 {
        DOWNWARDS[usize::from(self.size)][usize::from(digits.bits() & 511)]
    }

    /// Those that hold any of `digits`.
    #[inline]
    pub(crate) fn meeting(self, digits: impl Into<DigitSet>) -> Self {
        Self { lowest: self.lowest & self.touching(digits.into()), ..self }
    }

    /// Those that hold none of `digits`.
    #[inline]
    pub(crate) fn avoiding(self, digits: DigitSet) -> Self {
        Self { lowest: self.lowest & !self.touching(digits), ..self }
    }

    #[inline]
    pub(crate) const fn cleared(self) -> Self {
        Self { lowest: 0, ..self }
    }

    #[inline]
    pub(crate) const fn insert(&mut self, run: DigitSet) {
        self.lowest |= run.bits() & run.bits().wrapping_neg();
    }

    #[inline]
    pub(crate) const fn remove(&mut self, run: DigitSet) {
        self.lowest &= !(run.bits() & run.bits().wrapping_neg());
    }

    #[inline]
    pub(crate) const fn is_empty(self) -> bool {
        self.lowest == 0
    }

    /// The digits in any run.
    #[inline]
    pub(crate) fn digits(self) -> DigitSet {
        DigitSet::from_bits(UPWARDS[usize::from(self.size)][usize::from(self.lowest & 511)])
    }

    /// The digits in every run, which are those that the lowest and the highest share. With no runs there are none.
    #[inline]
    pub(crate) fn sure(self) -> DigitSet {
        let Some(highest) = self.lowest.checked_ilog2() else { return DigitSet::EMPTY };
        let run = (1 << self.size) - 1;
        DigitSet::from_bits(run << highest & run << self.lowest.trailing_zeros())
    }

    /// From low to high.
    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = DigitSet> + Clone {
        let run = (1 << self.size) - 1;
        DigitSet::from_bits(self.lowest).iter().map(move |lowest| DigitSet::from_bits(run << lowest.index()))
    }

    pub(crate) fn to_vec(self) -> Vec<DigitSet> {
        self.iter().collect()
    }
}

/// The digits that can share a run of `size` with `digit`, itself among them.
pub(crate) fn within_reach(digit: Digit, size: usize) -> DigitSet {
    Runs::all(size).meeting(digit).digits()
}
