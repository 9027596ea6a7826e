//! Reads a Sudoku from a photo or a screenshot, on the device.
//!
//! One small network marks the middles of cells, from which the grid is pieced together and straightened. Another reads
//! each cell. The rules of Sudoku then settle what that left in doubt. Both networks are embedded and load on first use.
//!
//! ```
//! use ninefold_ocr::{Picture, ScanError, scan};
//!
//! let blank = Picture::from_rgb(64, 64, vec![255; 64 * 64 * 3])?;
//! assert_eq!(scan(&blank).err(), Some(ScanError::NoGrid));
//! # Ok::<(), ScanError>(())
//! ```

mod error;
mod locate;
mod network;
mod picture;
mod plausible;
mod point;
mod pyramid;
mod read;
mod reading;

pub use error::ScanError;
pub use picture::Picture;
pub use reading::{Content, Corners, ReadCell, Scan};

use crate::pyramid::Pyramid;

/// How many grids are read in the search for one that holds a puzzle.
const MOST_GRIDS: usize = 3;

/// Finds the grid and reads it. Of several, it takes a whole one, and prefers the large and the central.
pub fn scan(picture: &Picture) -> Result<Scan, ScanError> {
    let pyramid = Pyramid::new(&picture.0);
    for mesh in locate::grids(&pyramid).take(MOST_GRIDS) {
        let scan = read::board(&pyramid, mesh?)?;
        if plausible::is_a_puzzle(&scan.cells) {
            return Ok(scan);
        }
    }
    Err(ScanError::NoGrid)
}

/// Reads the grid that has these corners. They may start anywhere and run either way round.
pub fn scan_within(picture: &Picture, corners: Corners) -> Result<Scan, ScanError> {
    let pyramid = Pyramid::new(&picture.0);
    read::board(&pyramid, locate::grid_within(&pyramid, corners)?)
}
