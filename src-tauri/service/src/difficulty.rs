//! How hard a puzzle of either kind is. The UI knows every level as a band, by its id.

use ninefold_grid::Position;
use ninefold_rating::{Band, RateError, Rater, Tenths};
use ninefold_straights::Grade;

use crate::game::Board;
use crate::jobs::Stop;
use crate::straights;

/// Rating stops where Insane begins, since going on may take minutes. Every Insane puzzle is stored with this.
pub(crate) const INSANE: Tenths = *Band::Insane.range().start();

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Difficulty {
    Sudoku(Band),
    Straights(Grade),
}

/// What a puzzle's difficulty is worked out and stored as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rated {
    Er(Tenths),
    Grade(Grade),
}

impl Difficulty {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Band::ALL.into_iter().map(Self::Sudoku).chain(Grade::ALL.map(Self::Straights))
    }

    pub(crate) fn id(self) -> String {
        match self {
            Self::Sudoku(band) => band.id().to_owned(),
            Self::Straights(grade) => format!("straights-{}", grade.id()),
        }
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|difficulty| difficulty.id() == id)
    }
}

impl Rated {
    /// Of the puzzle as set. Without exactly one solution it has none. Only a cancel makes it fail.
    pub(crate) fn of(board: &Board, rater: &mut Rater, cancelled: &dyn Fn() -> bool) -> Result<Option<Self>, Stop> {
        let Ok(draft) = board.sudoku() else { return Ok(straights::grade(board, cancelled)?.map(Self::Grade)) };
        draft.puzzle().check().map_or(Ok(None), |puzzle| Self::of_sudoku(&puzzle, rater, cancelled))
    }

    pub(crate) fn of_sudoku(
        puzzle: &Position,
        rater: &mut Rater,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Self>, Stop> {
        match rater.rate_up_to(puzzle, *Band::Extreme.range().end(), cancelled) {
            Ok(rating) => Ok(Some(Self::Er(rating.map_or(INSANE, |rating| rating.er)))),
            Err(RateError::Cancelled) => Err(Stop::Cancelled),
            Err(RateError::NoSolution | RateError::MultipleSolutions) => Ok(None),
        }
    }

    pub(crate) fn difficulty(self) -> Difficulty {
        match self {
            Self::Er(er) => Difficulty::Sudoku(Band::of(er)),
            Self::Grade(grade) => Difficulty::Straights(grade),
        }
    }

    /// Not known for an Insane puzzle.
    pub(crate) fn er(self) -> Option<Tenths> {
        match self {
            Self::Er(er) => (er < INSANE).then_some(er),
            Self::Grade(_) => None,
        }
    }
}
