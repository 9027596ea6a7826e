//! A digit makes a firework at a *pivot* cell if its row and its column each have at most one place for the digit outside
//! the pivot's box: the *wings*. With the digit in neither wing, both lines have it in the box, and so at the pivot.

use ninefold_grid::{Cell, CellSet, Constraint, DigitSet, Position};

pub(super) use crate::anatomy::Firework;

impl Firework {
    /// `digits` must be among the [`digits_by_pivot`] of `pivot`.
    pub(super) fn new(position: &Position, pivot: Cell, digits: DigitSet) -> Self {
        let places: CellSet = digits.iter().map(|digit| position.cells_with(digit)).collect();
        Self { pivot, digits, wings: places & (pivot.peers() - pivot.block().cells()) }
    }

    /// The wing in the row and the wing in the column, if the digits share just those.
    pub(super) fn shared_wings(&self) -> Option<[Cell; 2]> {
        let on = |line: CellSet| (self.wings & line).single();
        Some([on(self.pivot.row().cells())?, on(self.pivot.column().cells())?])
    }

    pub(super) fn cells(&self) -> CellSet {
        self.wings.with(self.pivot)
    }

    /// The cells of the pivot's box that are on neither line. A digit there is in both wings.
    pub(super) fn off_lines(&self) -> CellSet {
        self.pivot.block().cells() - self.pivot.row().cells() - self.pivot.column().cells()
    }

    pub(super) fn truths(&self) -> impl Iterator<Item = Constraint> + use<> {
        let lines = [self.pivot.row(), self.pivot.column()];
        self.digits.iter().flat_map(move |digit| lines.map(|line| Constraint::InHouse(digit, line)))
    }
}

/// Each empty cell at which two or more digits make a firework, with those digits.
pub(super) fn digits_by_pivot(position: &Position) -> Vec<(Cell, DigitSet)> {
    let lines = |at: fn(usize, usize) -> Cell| -> [[DigitSet; 3]; 9] {
        std::array::from_fn(|line| scarce_outside(std::array::from_fn(|along| position.digits_in(at(line, along)))))
    };
    let (rows, columns) = (lines(Cell::at), lines(|column, row| Cell::at(row, column)));
    let at_pivots = position.empty_cells().iter().map(|pivot| {
        let (row, column) = (pivot.row().offset(), pivot.column().offset());
        (pivot, rows[row][column / 3] & columns[column][row / 3])
    });
    at_pivots.filter(|(_, digits)| digits.len() >= 2).collect()
}

/// For each third of a line, the digits still to be placed that have at most one place in the other two.
fn scarce_outside(line: [DigitSet; 9]) -> [DigitSet; 3] {
    let open: DigitSet = line.into_iter().collect();
    [0, 1, 2].map(|third| {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for along in (0..9).filter(|along| along / 3 != third) {
            twice |= once & line[along];
            once |= line[along];
        }
        open - twice
    })
}
