use std::io::{self, ErrorKind};

use rusqlite::ErrorCode;
use serde::Serialize;
use ts_rs::TS;

/// Why the store could not be read or written. The words are at `store.cause.<code>`, and a detail is the system's own.
#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error)]
#[serde(tag = "code", content = "detail", rename_all = "kebab-case")]
pub enum StoreError {
    #[error("the saved data is from a newer version of Ninefold")]
    Newer,
    #[error("Ninefold is open in another window")]
    InUse,
    #[error("the saved data is damaged: {0}")]
    Damaged(String),
    #[error("the disk is full")]
    Full,
    /// SQLite reports a quota or a limit on a file's size as it does a failing disk.
    #[error("the disk is full or failing")]
    Disk,
    #[error("the file or its folder is read-only")]
    ReadOnly,
    #[error("{0}")]
    Other(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        // A busy, full or read-only file is sound, and must not be set aside. "Unknown" is a missing table or column.
        match error.sqlite_error_code() {
            None | Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt | ErrorCode::Unknown) => {
                Self::Damaged(error.to_string())
            }
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::SystemIoFailure) => Self::Disk,
            Some(ErrorCode::ReadOnly) => Self::ReadOnly,
            Some(_) => Self::Other(error.to_string()),
        }
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::Other(error.to_string()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_store_with_no_room_is_full_and_not_damaged() {
        let connection = rusqlite::Connection::open_in_memory().unwrap();
        let error = connection.execute_batch("PRAGMA max_page_count = 1; CREATE TABLE more (one)").unwrap_err();
        assert_eq!(StoreError::from(error), StoreError::Full);
    }
}
