//! What is printed of a puzzle of either kind.

use ninefold_grid::{CandidateSet, CellSet, DigitGrid, Draft};

/// A Straights pattern with few clues can take minutes to refute, so the solver stops after asking this often to go on.
const MOST_POLLS: u32 = 1000;

#[derive(Clone, Debug)]
pub enum Grid {
    Sudoku(Draft),
    Straights(ninefold_straights::Board),
}

/// The contents of a grid's cells.
pub(crate) struct Contents {
    /// A Sudoku has none, and has boxes instead.
    pub black: Option<CellSet>,
    pub givens: DigitGrid,
    /// Digits for the white cells that have no given.
    pub placed: DigitGrid,
    pub candidates: CandidateSet,
}

impl Grid {
    /// A Sukaku is nothing without its candidates, so it always has them.
    pub(crate) fn contents(&self, with_candidates: bool) -> Contents {
        let (black, givens, placed, candidates) = match self {
            Self::Sudoku(draft) => (None, draft.givens(), draft.placed(), draft.candidates()),
            Self::Straights(board) => (Some(board.puzzle.black), board.puzzle.clues, board.placed, board.candidates()),
        };
        let is_sukaku = matches!(self, Self::Sudoku(draft) if draft.start() != CandidateSet::ALL);
        let candidates = if with_candidates || is_sukaku { candidates } else { CandidateSet::EMPTY };
        Contents { black, givens, placed, candidates }
    }

    /// The solution of the puzzle as set, if it has exactly one.
    pub(crate) fn solution(&self) -> Option<DigitGrid> {
        match self {
            Self::Sudoku(draft) => match ninefold_brute::solve(&draft.puzzle().check().ok()?) {
                ninefold_brute::Outcome::Unique(solution) => Some(solution),
                _ => None,
            },
            Self::Straights(board) => {
                let position = ninefold_straights::Board::from(board.puzzle).check().ok()?;
                let polls = std::cell::Cell::new(0);
                match ninefold_straights::solve(&position, &|| polls.replace(polls.get() + 1) >= MOST_POLLS) {
                    Ok(ninefold_straights::Outcome::Unique(solution)) => Some(solution),
                    _ => None,
                }
            }
        }
    }
}
