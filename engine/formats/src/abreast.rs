//! Two or three grids side by side.

use ninefold_grid::DigitGrid;

use crate::symbols::{givens, is_cell};
use crate::views::is_sound;

/// Whether the line has the cells of two or three rows, with its widest gaps between them. A row that has lost a cell
/// then cannot take one from its neighbour.
pub(crate) fn is_parted(line: &str) -> bool {
    const TAB: usize = 4;
    let width = |gap: &str| gap.chars().map(|character| if character == '\t' { TAB } else { 1 }).sum();
    // The first is the margin, so each gap has the number of the cell after it.
    let gaps: Vec<usize> = line.split(is_cell).map(width).take(29).collect();
    let cells = gaps.len() - 1;
    let between_cells = |is_between_rows| {
        (1..cells).filter(move |cell| cell.is_multiple_of(9) == is_between_rows).map(|cell| gaps[cell])
    };
    let narrowest_parting = between_cells(true).min();
    matches!(cells, 18 | 27)
        && narrowest_parting >= between_cells(false).max()
        && narrowest_parting > between_cells(false).min()
}

/// The grids in nine parted rows, from the left. Any other layout of as many cells would make them break the rules.
pub(crate) fn grids(rows: &[&str]) -> Option<Vec<DigitGrid>> {
    let width = rows.first()?.len();
    if rows.len() != 9 || !matches!(width, 18 | 27) || rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let grid = |left: usize| givens(rows.iter().flat_map(|row| row[left..left + 9].chars()));
    (0..width).step_by(9).map(|left| Some(grid(left)).filter(is_sound)).collect()
}
