use ninefold_grid::Position;
use ninefold_logic::{Step, Technique};
use ninefold_tlg::files::{Case, write_one_line};
use ninefold_tlg::{Grid, Obstacle, structure_of};
use serde::Serialize;
use ts_rs::TS;

/// A step as a text case that the editor can load, or the reason why there is none.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum TlgForm {
    Case {
        text: String,
    },
    Symmetry,
    PlacedDigits,
    TooLarge,
    /// Its truths would be the whole grid, which shows nothing.
    Bug,
    BruteForce,
    /// TLG knows only Sudoku's sets.
    Straights,
}

impl TlgForm {
    /// `position` is the one in which the step was found.
    pub(crate) fn new(step: &Step, position: &Position) -> Self {
        match step.technique() {
            Technique::BugPlusOne | Technique::BugPlusN => Self::Bug,
            Technique::BruteForce => Self::BruteForce,
            _ => match structure_of(position, step.claim()) {
                Ok(structure) => {
                    Self::Case { text: write_one_line(&Case::new(Grid::of(&position.to_draft()), structure)) }
                }
                Err(Obstacle::Symmetry) => Self::Symmetry,
                Err(Obstacle::PlacedDigits) => Self::PlacedDigits,
                Err(Obstacle::TooLarge) => Self::TooLarge,
            },
        }
    }
}
