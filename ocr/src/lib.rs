//! Reads a Sudoku from a photo or a screenshot.

mod error;
mod picture;
mod reading;

pub use error::ScanError;
pub use picture::Picture;
pub use reading::{Content, Corners, ReadCell, Scan};

/// Finds the grid and reads it.
pub fn scan(_picture: &Picture) -> Result<Scan, ScanError> {
    Err(ScanError::NoGrid)
}

/// Reads the grid that has these corners. They may start anywhere and run either way round.
pub fn scan_within(_picture: &Picture, _corners: Corners) -> Result<Scan, ScanError> {
    Err(ScanError::NoGrid)
}
