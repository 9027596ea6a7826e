use std::any::Any;

use ninefold_grid::EditError;
use serde::Serialize;
use ts_rs::TS;

use crate::store::StoreError;
use crate::unreadable::Unreadable;

/// Why a command was refused: a code and its parameters, which the UI puts into words.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Failure {
    GivenCell {
        cell: String,
    },
    FilledCell {
        cell: String,
    },
    OutsideStart {
        cell: String,
        digit: u8,
    },
    Blocked {
        cell: String,
        digit: u8,
        by: String,
    },
    /// The board has a mistake, or the puzzle no solution, so there is nothing to reason from.
    Unsolvable,
    /// The request was about a board, a path or a list that has since changed.
    Stale,
    TooLarge {
        megabytes: usize,
    },
    Unreadable {
        line: usize,
        cause: Unreadable,
    },
    /// The store could not be read or written.
    Store {
        cause: StoreError,
    },
    /// A cause that only one feature has. Its words are at `<feature>.failure.<cause.code>`.
    Feature {
        feature: &'static str,
        #[ts(type = "{ code: string } & Record<string, unknown>")]
        cause: serde_json::Value,
    },
    /// A fault of the program's own. `detail` is in English, for a bug report.
    Internal {
        detail: String,
    },
}

impl Failure {
    pub(crate) fn internal(error: impl ToString) -> Self {
        Self::Internal { detail: error.to_string() }
    }

    /// `cause` is an enum that serde tags with `code`.
    pub(crate) fn of(feature: &'static str, cause: impl Serialize) -> Self {
        serde_json::to_value(cause).map_or_else(Self::internal, |cause| Self::Feature { feature, cause })
    }

    pub(crate) fn panicked(payload: &(dyn Any + Send)) -> Self {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        Self::internal(formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("panic"))
    }
}

impl From<EditError> for Failure {
    fn from(error: EditError) -> Self {
        match error {
            EditError::Given(cell) => Self::GivenCell { cell: cell.to_string() },
            EditError::Filled(cell) => Self::FilledCell { cell: cell.to_string() },
            EditError::OutsideStart(candidate) => {
                Self::OutsideStart { cell: candidate.cell().to_string(), digit: candidate.digit().value() }
            }
            EditError::Blocked { candidate, by } => Self::Blocked {
                cell: candidate.cell().to_string(),
                digit: candidate.digit().value(),
                by: by.to_string(),
            },
        }
    }
}

impl From<StoreError> for Failure {
    fn from(cause: StoreError) -> Self {
        Self::Store { cause }
    }
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Self {
        Self::Store { cause: error.into() }
    }
}
