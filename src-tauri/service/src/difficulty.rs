//! How hard a puzzle of either kind is. The UI knows every level as a band, by its id.

use ninefold_rating::Band;
use ninefold_straights::Grade;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Difficulty {
    Sudoku(Band),
    Straights(Grade),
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
