//! Sudoku Explainer's ratings, and the bands.
//!
//! The rating of a position is that of the hardest step on one particular path: at each turn, the first step of the
//! first [`Rule`] that has one. So it depends on the order of every scan, and this crate has searches of its own that
//! keep the order of Sudoku Explainer 1.2.1.
//!
//! Start with [`Rater::rate`]. Its [`Rating`] gives the [`Band`].
//!
//! ```
//! use ninefold_grid::{DigitGrid, Draft};
//! use ninefold_rating::{Band, Rater};
//!
//! let givens = DigitGrid::parse("5....1..........4...8.52...7.9...8..4.....1.........39...38.5.6.....67..9.47....1").unwrap();
//! let position = Draft::from_givens(&givens).check().unwrap();
//! let rating = Rater::new().rate(&position, &|| false).unwrap();
//! assert_eq!(rating.to_string(), "7.2/1.2/1.2");
//! assert_eq!(rating.band(), Band::Unfair);
//! ```

mod band;
mod board;
mod chains;
mod layout;
mod patterns;
mod rater;
mod rating;
mod rule;

pub use band::Band;
pub use rater::{RateError, RatedStep, Rater};
pub use rating::{Rating, Tenths};
pub use rule::Rule;
