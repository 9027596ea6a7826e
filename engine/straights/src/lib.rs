//! Straights: each run of white cells holds consecutive digits, and no digit repeats in a row or column.
//!
//! | To | Use |
//! |---|---|
//! | Hold what someone enters or plays, which may break the rules | [`Puzzle`], [`Board`], [`Board::breaches`] |
//! | Read, recognise and write text | [`read`], [`Reader`], [`recognizes`], [`write()`] |
//! | Reason about a board | [`Board::check`], which gives a [`Position`] |
//! | Find or count solutions | [`solve`], [`count`] |
//! | Get a hint or a whole path | [`Solver`], then [`Step::check`] and [`Board::apply`] |
//! | Word and draw a step | [`Step::passages`], [`Passage::reasons`], [`Passage::light`] |
//! | Grade or make a puzzle | [`grade()`], [`generate()`] |
//!
//! A *line* is a [`House`](ninefold_grid::House) that is a row or a column. A *run* is a set of consecutive digits that
//! a compartment might hold. There are no sentences here: a [`Reason`] is a code with facts, which the UI words.
//!
//! ```
//! use ninefold_straights::{Format, Grade, Settings, Solver, generate, read, write};
//!
//! let made = generate(Grade::Moderate, 7, &|| false)?;
//! let board = read(&write(&made.puzzle.into(), Format::Link)).remove(0)?;
//! let position = board.check()?;
//! let hint = Solver::new(&position, &Settings::default()).next_step()?.unwrap();
//! hint.check(&position)?;
//! assert_eq!(Solver::new(&position, &Settings::default()).path()?.end().digits(), made.solution);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod check;
mod drawing;
mod fitting;
mod formats;
mod generate;
mod grade;
mod holdings;
mod layout;
mod links;
mod pattern;
mod position;
mod reason;
mod runs;
mod search;
mod settle;
mod solver;
mod step;
mod strategies;
mod strategy;
mod tight;

pub use board::{Board, Breach, Puzzle};
pub use check::Flaw;
pub use formats::{Fault, Format, ReadError, Reader, Record, read, recognizes, write};
pub use generate::{Made, generate};
pub use grade::{Grade, grade};
pub use layout::{Compartment, LineDigits, compartments};
pub use ninefold_logic::Cancelled;
pub use position::Position;
pub use reason::{Fact, Reason};
pub use search::{Outcome, count, solve, solve_within};
pub use solver::{Path, Settings, Solver};
pub use step::{Conclusions, Pass, Passage, Step};
pub use strategy::Strategy;
