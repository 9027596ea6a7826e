//! Truth-and-link logic: what follows from a [`Structure`] of sets on a [`Grid`], and the [files] that hold such cases.
//!
//! A *projection* gives every truth exactly one true candidate and every link at most one, and completes no deadly
//! pattern. What no projection allows is eliminated, and what every projection holds is placed.
//!
//! Start with [`find()`]. [`notation`] reads sets and candidates from text, and [`structure_of`] takes them from a claim.
//!
//! ```
//! use ninefold_grid::{CandidateSet, DigitGrid};
//! use ninefold_tlg::{Grid, Limits, Structure, find, notation};
//!
//! // An empty board, but for rows 1 and 5, which have their 7 in column 1 or 5.
//! let gone = notation::candidates("7r15c2346789")?;
//! let all = CandidateSet::ALL;
//! let grid = Grid { givens: DigitGrid::EMPTY, values: DigitGrid::EMPTY, initial: all, active: all - gone };
//! let x_wing = Structure { truths: notation::sets("7R1 7R5")?, ..Structure::default() };
//!
//! let findings = find(&grid, &x_wing, Limits::default())?;
//! assert_eq!(findings.eliminations, notation::candidates("7r2346789c15")?);
//! assert_eq!((findings.links.as_links().as_str(), findings.rank), ("7c1 7c5", Some(0)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bits;
mod claim;
mod error;
pub mod files;
mod fillings;
mod find;
mod grid;
mod limits;
pub mod notation;
mod search;
mod sets;
mod simplify;
mod structure;
mod uniqueness;

pub use claim::{Obstacle, structure_of};
pub use error::{Error, Region};
pub use find::{Findings, find};
pub use grid::Grid;
pub use limits::Limits;
pub use sets::Sets;
pub use simplify::{convert_redundant_truths, remove_unused_links};
pub use structure::{Gate, Structure, VirtualSet};
pub use uniqueness::{Expansion, rectangle_body};
