//! What is printed of a puzzle of either kind.

use ninefold_brute::Outcome;
use ninefold_grid::{CandidateSet, CellSet, DigitGrid, Draft};

/// The work allowed for the solution of one Straights puzzle.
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

    /// Of the puzzle as set. Nothing if the solver gave up.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Sudoku(draft) => {
                Some(draft.puzzle().check().map_or(Outcome::None, |start| ninefold_brute::solve(&start)))
            }
            Self::Straights(board) => {
                let Ok(start) = ninefold_straights::Board::from(board.puzzle).check() else {
                    return Some(Outcome::None);
                };
                Some(match ninefold_straights::solve_within(&start, MOST_POLLS)? {
                    ninefold_straights::Outcome::None => Outcome::None,
                    ninefold_straights::Outcome::Unique(solution) => Outcome::Unique(solution),
                    ninefold_straights::Outcome::Multiple => Outcome::Multiple,
                })
            }
        }
    }
}
