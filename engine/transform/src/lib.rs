//! Equivalent puzzles: disguises and the canonical form.
//!
//! Renaming the digits, reordering the bands, the stacks or the lines within one, and transposing all keep a puzzle's
//! logic as it is.
//!
//! Start with a [`Disguise`] to make an equivalent puzzle, and [`canonical()`] to tell whether two are equivalent.
//!
//! ```
//! use ninefold_grid::DigitGrid;
//! use ninefold_transform::{Disguise, canonical};
//!
//! let puzzle = DigitGrid::parse(&format!("{:.<81}", "5..3....7.1..5")).unwrap();
//! let disguised = Disguise::from_seed(7).grid(&puzzle);
//! assert_ne!(disguised, puzzle);
//! assert_eq!(canonical(&disguised), canonical(&puzzle));
//! ```

mod canonical;
mod disguise;

pub use canonical::canonical;
pub use disguise::Disguise;
