//! Solves by search and counts solutions, honouring a position's candidates.
//!
//! The solver is written once over portable vectors and runs on the best that the processor has. Every processor makes
//! the same deductions and guesses, so solutions come in the same order everywhere.
//!
//! Start with [`solve`], which also proves uniqueness, or with [`count`] and [`solutions`].
//!
//! ```
//! use ninefold_brute::{Outcome, count, solve_givens};
//! use ninefold_grid::{DigitGrid, Draft};
//!
//! assert_eq!(solve_givens(&DigitGrid::EMPTY), Outcome::Multiple);
//! assert_eq!(count(&Draft::default().check()?, 1000), 1000);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[macro_use]
mod unroll;

mod board;
mod guess;
mod pigeonhole;
#[cfg(test)]
mod plain;
mod propagate;
mod search;
mod sketch;
#[cfg(test)]
mod tests;

use fearless_simd::Level;
use ninefold_grid::{DigitGrid, Position};

use crate::board::Board;
pub use crate::search::Tally;
pub use crate::sketch::Sketch;

/// How many solutions a position has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    None,
    Unique(DigitGrid),
    Multiple,
}

/// Finds the solution and proves that it is the only one.
pub fn solve(position: &Position) -> Outcome {
    outcome(&Board::from_position(position))
}

/// [`solve`] for bare givens, without the cost of making a [`Position`]. Givens that conflict have no solution.
pub fn solve_givens(givens: &DigitGrid) -> Outcome {
    outcome(&Board::from_givens(givens))
}

/// The number of solutions, or `limit` if there are at least that many.
pub fn count(position: &Position, limit: usize) -> usize {
    search::run(Level::new(), &Board::from_position(position), limit, &mut |_| {}).solutions
}

/// Up to `limit` solutions.
pub fn solutions(position: &Position, limit: usize) -> Vec<DigitGrid> {
    let mut found = Vec::new();
    search::run(Level::new(), &Board::from_position(position), limit, &mut |solved| found.push(solved.solution()));
    found
}

fn outcome(start: &Board) -> Outcome {
    let mut outcome = Outcome::None;
    search::run(Level::new(), start, 2, &mut |solved| {
        outcome = match outcome {
            Outcome::None => Outcome::Unique(solved.solution()),
            _ => Outcome::Multiple,
        }
    });
    outcome
}
