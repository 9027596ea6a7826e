//! What the black cells make of the board: lines cut into compartments.

use std::ops::{Index, IndexMut, Range};

use ninefold_grid::{Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet};

/// Nine cells hold at most this many compartments.
pub(crate) const MOST_IN_LINE: usize = 5;

/// The cell of a row or column at `offset`, counted from zero.
#[inline]
pub(crate) fn cell_of(line: House, offset: usize) -> Cell {
    if line.index() < 9 { Cell::at(line.index(), offset) } else { Cell::at(offset, line.index() - 9) }
}

#[inline]
pub(crate) fn cells_of(line: House) -> impl Iterator<Item = Cell> + Clone {
    (0..9).map(move |offset| cell_of(line, offset))
}

#[inline]
pub(crate) fn lines_of(cell: Cell) -> HouseSet {
    HouseSet::of(cell.row()).with(cell.column())
}

/// The other 16 cells of a cell's row and column.
#[inline]
pub(crate) fn seen_from(cell: Cell) -> CellSet {
    (cell.row().cells() | cell.column().cells()).without(cell)
}

/// The rows and the columns, each with the lines that cross them.
pub(crate) const DIRECTIONS: [(HouseSet, HouseSet); 2] =
    [(HouseSet::ROWS, HouseSet::COLUMNS), (HouseSet::COLUMNS, HouseSet::ROWS)];

/// White cells that follow one another in a line, with a black cell or the edge at each end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Compartment {
    line: House,
    start: u8,
    size: u8,
}

impl Compartment {
    pub(crate) const fn line(self) -> House {
        self.line
    }

    pub const fn size(self) -> usize {
        self.size as usize
    }

    pub fn cells(self) -> CellSet {
        self.iter().collect()
    }

    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        self.offsets().map(move |offset| cell_of(self.line, offset))
    }

    #[inline]
    pub(crate) const fn offsets(self) -> Range<usize> {
        self.start as usize..(self.start + self.size) as usize
    }
}

/// Those of the rows, and then those of the columns.
pub fn compartments(black: CellSet) -> Vec<Compartment> {
    let mut all = Vec::new();
    for line in HouseSet::LINES {
        let mut start = 0;
        for offset in 0..=9 {
            if offset == 9 || black.contains(cell_of(line, offset.into())) {
                if offset > start {
                    all.push(Compartment { line, start, size: offset - start });
                }
                start = offset + 1;
            }
        }
    }
    all
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub all: Vec<Compartment>,
    /// Where each line's compartments begin in `all`.
    starts: [usize; 19],
}

impl Layout {
    pub(crate) fn new(black: CellSet) -> Self {
        let all = compartments(black);
        let starts = std::array::from_fn(|line| all.partition_point(|compartment| compartment.line.index() < line));
        Self { all, starts }
    }

    #[inline]
    pub(crate) fn of_line(&self, line: House) -> &[Compartment] {
        &self.all[self.starts[line.index()]..self.starts[line.index() + 1]]
    }

    /// The two compartments of a white cell: across, then down.
    pub(crate) fn of_cell(&self, cell: Cell) -> impl Iterator<Item = Compartment> {
        [(cell.row(), cell.column()), (cell.column(), cell.row())].into_iter().filter_map(|(line, across)| {
            self.of_line(line).iter().copied().find(|compartment| compartment.offsets().contains(&across.offset()))
        })
    }
}

/// Some digits for each row and column. Indexing it by a box panics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct LineDigits(pub [DigitSet; 18]);

impl LineDigits {
    pub fn new(lines: impl Into<HouseSet>, digits: impl Into<DigitSet>) -> Self {
        let (lines, digits) = (lines.into(), digits.into());
        Self::from_fn(|line| if lines.contains(line) { digits } else { DigitSet::EMPTY })
    }

    pub fn from_fn(mut digits: impl FnMut(House) -> DigitSet) -> Self {
        Self(std::array::from_fn(|index| digits(House::from_index(index))))
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The lines that have any digits.
    pub fn iter(&self) -> impl Iterator<Item = (House, DigitSet)> + use<> {
        HouseSet::LINES.iter().zip(self.0).filter(|(_, digits)| !digits.is_empty())
    }

    pub fn lines_with(&self, digit: Digit) -> HouseSet {
        HouseSet::LINES.iter().filter(|&line| self[line].contains(digit)).collect()
    }

    pub fn add(&mut self, other: &Self) {
        *self = Self::from_fn(|line| self[line] | other[line]);
    }
}

impl Index<House> for LineDigits {
    type Output = DigitSet;

    #[inline]
    fn index(&self, line: House) -> &DigitSet {
        &self.0[line.index()]
    }
}

impl IndexMut<House> for LineDigits {
    #[inline]
    fn index_mut(&mut self, line: House) -> &mut DigitSet {
        &mut self.0[line.index()]
    }
}

/// The lines that cross `line` at the offsets whose bits are set.
pub(crate) fn crossing(line: House, offsets: u16) -> HouseSet {
    HouseSet::from_bits(u32::from(offsets) << if line.kind() == HouseKind::Row { 9 } else { 0 })
}
