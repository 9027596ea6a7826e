//! Whether some of the digits read could be a puzzle's givens.

use ninefold_brute::{Outcome, solve_givens};
use ninefold_grid::{Cell, CellSet, DigitGrid};

pub const FEWEST_GIVENS: usize = 17;

pub fn cells_where(cells: CellSet, test: impl Fn(Cell) -> bool) -> CellSet {
    cells.iter().filter(|&cell| test(cell)).collect()
}

pub fn outcome(digits: &DigitGrid, cells: CellSet) -> Outcome {
    solve_givens(&DigitGrid(Cell::ALL.map(|cell| digits.0[cell.index()].filter(|_| cells.contains(cell)))))
}

/// The cell half a turn away. Most published puzzles have givens in both or in neither.
pub fn opposite(cell: Cell) -> Cell {
    Cell::from_index(80 - cell.index())
}
