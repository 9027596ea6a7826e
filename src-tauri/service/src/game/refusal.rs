use serde::Serialize;

use crate::Failure;

/// Why a move or a tool does not suit the board.
#[derive(Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum Refusal {
    NoSingle { cell: String },
    BlackCell { cell: String },
    SudokuOnly,
    StraightsOnly,
    NothingToReveal,
    TooManyCheckpoints { most: usize },
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::of("play", refusal)
    }
}
