//! Removes candidates by sweeping every rule over the whole board at once, with no branch inside a sweep.

use std::ops::Add;

use fearless_simd::prelude::*;
use ninefold_grid::DigitSet;

use crate::board::{Lanes, Vectors, across, down, is_zero, where_zero, without_lowest};

/// Sweeps until nothing changes. `None` if the board has no solution.
///
/// If each cell is left with one candidate, that is a solution: every box has all nine digits, and `fit_lines` has
/// removed any that meet in a row or column.
#[inline(always)]
pub(crate) fn propagate<S: Simd>(simd: S, mut cells: Vectors<S>) -> Option<Vectors<S>> {
    let mut last_sum = Lanes::splat(simd, 0);
    loop {
        cells = fit_lines(naked_singles(cells));
        let lines = BoxLines::of(&cells);
        cells = hidden_singles(cells, &lines);

        let missing_digits = (lines.rows[0] | lines.rows[1] | lines.rows[2]) ^ DigitSet::ALL.bits();
        if !is_zero(missing_digits | where_zero(over_box!(cells, min))) {
            return None;
        }
        // Cells only lose bits, so any change lowers the sum of its box.
        let sum = over_box!(cells, add);
        if is_zero(sum ^ last_sum) {
            return Some(cells);
        }
        last_sum = sum;
    }
}

/// The digits that are candidates in each row and each column of each box.
struct BoxLines<S: Simd> {
    rows: [Lanes<S>; 3],
    columns: [Lanes<S>; 3],
}

impl<S: Simd> BoxLines<S> {
    #[inline(always)]
    fn of(cells: &Vectors<S>) -> Self {
        Self {
            rows: each_line!(|row| cells[3 * row] | cells[3 * row + 1] | cells[3 * row + 2]),
            columns: each_line!(|column| cells[column] | cells[column + 3] | cells[column + 6]),
        }
    }
}

/// A cell's last candidate leaves the other cells of its box. `fit_lines` then takes it out of the row and column.
#[inline(always)]
fn naked_singles<S: Simd>(cells: Vectors<S>) -> Vectors<S> {
    let singles = each_spot!(|spot| cells[spot] & where_zero(without_lowest(cells[spot])));
    // The sum is the union unless a box has a digit twice. Then there is no solution, and the carry ends it sooner.
    let placed = over_box!(singles, add);
    each_spot!(|spot| (cells[spot] & !placed) | singles[spot])
}

/// In a band, a digit pairs the three rows with the three boxes. So it can be in a row of a box only if the other two
/// boxes can take it in the other two rows. The same goes for the columns of a stack.
///
/// This is all of pointing and claiming, and it makes a hidden single of a row or column into one of its box.
#[inline(always)]
fn fit_lines<S: Simd>(cells: Vectors<S>) -> Vectors<S> {
    let BoxLines { rows, columns } = BoxLines::of(&cells);
    let rows = left_by(each_line!(|row| across::<1, S>(rows[row])), each_line!(|row| across::<2, S>(rows[row])));
    let columns =
        left_by(each_line!(|column| down::<1, S>(columns[column])), each_line!(|column| down::<2, S>(columns[column])));
    each_spot!(|spot| cells[spot] & rows[spot / 3] & columns[spot % 3])
}

/// For each line, the digits that two boxes can put in the other two lines, one way round or the other.
#[inline(always)]
fn left_by<S: Simd>(first: [Lanes<S>; 3], second: [Lanes<S>; 3]) -> [Lanes<S>; 3] {
    each_line!(|line| {
        let (a, b) = ((line + 1) % 3, (line + 2) % 3);
        (first[a] & second[b]) | (first[b] & second[a])
    })
}

/// A digit in one row and one column of a box has one cell there, and the other candidates leave that cell.
#[inline(always)]
fn hidden_singles<S: Simd>(cells: Vectors<S>, lines: &BoxLines<S>) -> Vectors<S> {
    let confined = !(in_several(lines.rows) | in_several(lines.columns));
    each_spot!(|spot| cells[spot] & (confined | where_zero(cells[spot] & confined)))
}

#[inline(always)]
fn in_several<S: Simd>([a, b, c]: [Lanes<S>; 3]) -> Lanes<S> {
    (a & b) | ((a | b) & c)
}
