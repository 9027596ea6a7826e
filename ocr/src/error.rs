use serde::Serialize;

/// Why a picture gave no board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum ScanError {
    #[error("this is not a JPEG, PNG, WebP, BMP or GIF picture")]
    UnknownFormat,
    #[error("the picture is damaged: {detail}")]
    Damaged { detail: String },
    #[error("the picture is too large, at {width} by {height} pixels; the limit is {megapixels} megapixels")]
    TooLarge { width: u32, height: u32, megapixels: u32 },
    #[error("no Sudoku grid was found in the picture")]
    NoGrid,
    #[error("the corners do not enclose a grid")]
    BadCorners,
    #[error("the reader's model failed: {detail}")]
    Model { detail: String },
}
