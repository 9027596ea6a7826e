//! Makes a draft of what the reader sees in a picture.

use data_encoding::BASE64;
use ninefold_grid::{DigitSet, Entry};
use ninefold_ocr::{Content, Picture, ReadCell, ScanError};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::drafts::ScanDraft;
use super::editor::{Doubt, Editor, Square};
use crate::Failure;

/// Enough to read a small grid again from new corners.
const PHOTO_SIDE: u32 = 2400;
const STRAIGHTENED_SIDE: u32 = 1080;

/// The `[x, y]` of each corner, as fractions of the picture's sides, so that they hold at any size.
pub(super) type Corners = [[f32; 2]; 4];

/// The whole picture, upright.
#[derive(Clone, Serialize, Deserialize, TS)]
pub(crate) struct Photo {
    /// In Base64.
    jpeg: String,
    width: u32,
    height: u32,
    /// None if no grid was found.
    corners: Option<Corners>,
}

#[derive(Clone, Serialize, Deserialize, TS)]
pub(crate) struct ScanPictures {
    photo: Photo,
    /// A JPEG of the grid alone, in Base64.
    straightened: String,
}

impl From<ScanError> for Failure {
    fn from(error: ScanError) -> Self {
        Self::of("scan", error)
    }
}

impl Photo {
    pub(super) fn new(picture: &Picture, corners: Option<Corners>) -> Result<Self, ScanError> {
        Ok(Self { jpeg: jpeg_of(picture, PHOTO_SIDE)?, width: picture.width(), height: picture.height(), corners })
    }
}

pub(super) fn jpeg_of(picture: &Picture, max_side: u32) -> Result<String, ScanError> {
    Ok(BASE64.encode(&picture.to_jpeg(max_side)?))
}

pub(super) fn read(picture: &Picture, corners: Option<Corners>) -> Result<ScanDraft, ScanError> {
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    let scan = match corners {
        Some(corners) => ninefold_ocr::scan_within(picture, corners.map(|[x, y]| [x * width, y * height]))?,
        None => ninefold_ocr::scan(picture)?,
    };
    let photo = Photo::new(picture, Some(scan.corners.map(|[x, y]| [x / width, y / height])))?;
    Ok(ScanDraft {
        editor: Editor::new(scan.cells.map(square_of)),
        pictures: ScanPictures { photo, straightened: jpeg_of(&scan.straightened, STRAIGHTENED_SIDE)? },
    })
}

fn square_of(cell: ReadCell) -> Square {
    let doubt = if cell.repaired { Some(Doubt::Repaired) } else { cell.unsure.then_some(Doubt::Unsure) };
    match cell.content {
        Content::Given(digit) => Square::new(Entry::Given(digit), DigitSet::EMPTY, doubt),
        Content::Solved(digit) => Square::new(Entry::Placed(digit), DigitSet::EMPTY, doubt),
        Content::Marks(marks) => Square::new(Entry::Empty, marks, doubt),
    }
}
