//! A step's reasoning, as passages that can be worded and drawn one at a time.
//!
//! Start with [`explain`]. Each [`Passage`] says what to light and gives [`Reason`]s: codes with [`Fact`]s, which the UI
//! words.
//!
//! ```
//! use ninefold_grid::{DigitGrid, Draft};
//! use ninefold_logic::{Settings, Solver};
//!
//! let line = "4.3921657967345821251876493548132976729564138136798245372689514814253769695417382";
//! let position = Draft::from_givens(&DigitGrid::parse(line).unwrap()).check()?;
//! let step = Solver::new(&position, &Settings::default()).next_step()?.unwrap();
//! let passages = ninefold_explain::explain(&step, &position);
//! assert_eq!(passages[0].reasons[0].code(), "last-cell");
//! assert_eq!(passages[0].placements, step.placements());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod argument;
mod declare;
mod fact;
mod families;
mod narrator;
mod passage;
mod rank;
mod reason;

use ninefold_grid::Position;
use ninefold_logic::Step;

pub use crate::fact::Fact;
use crate::narrator::Narrator;
pub use crate::passage::{Logic, Passage, Statement};
pub use crate::rank::rank;
pub use crate::reason::Reason;

/// Why `step` holds in `position`, the one in which it was found. Between them the passages reach all its conclusions.
pub fn explain(step: &Step, position: &Position) -> Vec<Passage> {
    let mut narrator = Narrator::new(step, position);
    families::tell(&mut narrator, &step.anatomy());
    narrator.argue_the_rest();
    narrator.into_passages()
}
