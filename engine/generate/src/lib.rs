//! Makes puzzles from a seed, the same on every platform: to a [`Recipe`], or in the shape of a [`Pattern`].
//!
//! ```
//! use ninefold_generate::{Recipe, Symmetry};
//! use ninefold_rating::Band;
//!
//! let recipe = Recipe { band: Some(Band::Hard), symmetry: Symmetry::HalfTurn, ..Recipe::default() };
//! let made = recipe.make(7, &|| false)?;
//! assert_eq!(made.rating.band(), Band::Hard);
//! assert!(Symmetry::HalfTurn.holds_for(made.puzzle.filled()));
//! # Ok::<(), ninefold_generate::GenerateError>(())
//! ```

pub mod bank;
mod clue_count;
mod generator;
#[doc(hidden)]
pub mod hardness;
#[doc(hidden)]
pub mod insane;
mod pattern;
mod recipe;
mod search;
mod symmetry;

pub use generator::Generator;
pub use pattern::{Advice, FillProgress, Pattern, Target};
pub use recipe::{Contradiction, Recipe, daily};
pub use search::{GenerateError, Made, item_seed};
pub use symmetry::Symmetry;

/// No puzzle with fewer has one solution (McGuire, Tugemann and Civario, 2012).
const FEWEST_CLUES: usize = 17;
