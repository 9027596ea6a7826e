//! Puzzles on paper: a vector PDF of many, or an SVG or PNG of one. The fonts are built in, so the result is the same
//! everywhere.
//!
//! Start with a [`Puzzle`]. [`Sheets`] sets many on pages to a [`Layout`], and [`Puzzle::picture`] gives a [`Drawing`] of one.
//!
//! ```
//! use ninefold_grid::{DigitGrid, Draft};
//! use ninefold_print::{Grid, Layout, Puzzle, Sheets};
//!
//! let givens = DigitGrid::parse("7.64.....41......82.91...3.....9.8..84..5..69..7.4.....5...93.76......82.....41.6").unwrap();
//! let puzzles = [Puzzle { grid: Grid::Sudoku(Draft::from_givens(&givens)), title: "周一".into(), remark: String::new() }];
//! let layout = Layout::default();
//! assert!(Sheets::new(&puzzles, &layout)?.pdf(&|_| false)?.starts_with(b"%PDF"));
//! # Ok::<(), ninefold_print::PrintError>(())
//! ```

mod board;
mod drawing;
mod grid;
mod pdf;
mod picture;
mod sheets;
mod text;

pub use board::Puzzle;
pub use drawing::Drawing;
pub use grid::Grid;
pub use sheets::{Layout, Paper, PerPage, Sheets, SolutionWords};
pub use text::unprintable;

/// A document is put together in memory, at a few kilobytes a puzzle.
pub const MOST_PUZZLES: usize = 5000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PrintError {
    #[error("there is no puzzle to print")]
    Nothing,
    #[error("at most {MOST_PUZZLES} puzzles can be printed at once")]
    TooMany,
    #[error("the file could not be put together: {0}")]
    Encoding(String),
    #[error("printing was cancelled")]
    Cancelled,
}
