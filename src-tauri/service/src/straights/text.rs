//! Straights as text: what users bring and take, and what the store holds.

use ninefold_straights::{self as engine, Fault, Format, ReadError};
use serde_json::json;

use crate::Failure;
use crate::game::Board;

/// The one to send to a friend comes first.
pub(super) const EXPORTED: [Format; 5] = [Format::Link, Format::Strings, Format::Packed, Format::Letters, Format::Grid];

/// How the packed form begins, which no Sudoku's text does.
const PACKED_HEAD: &str = "T9B";
/// A text is judged by its beginning, so that a long list of Sudokus is not read twice.
const SAMPLE_BYTES: usize = 16 << 10;

pub(super) fn format_id(format: Format) -> String {
    format!("straights-{}", format.id())
}

/// Nothing if the format is not one of these.
pub(crate) fn export(board: &Board, id: &str) -> Result<Option<String>, Failure> {
    let format = EXPORTED.into_iter().find(|&format| format_id(format) == id);
    format.map(|format| Ok(engine::write(&board.to_straights()?, format))).transpose()
}

/// The packed link without its address. It keeps placed digits and removed candidates.
pub(crate) fn pack(board: &engine::Board) -> String {
    let mut link = engine::write(board, Format::Packed);
    link.split_off(link.find(PACKED_HEAD).unwrap_or(0))
}

pub(crate) fn unpack(text: &str) -> Option<Board> {
    text.starts_with(PACKED_HEAD).then(|| Some(engine::read(text).pop()?.ok()?.into()))?
}

/// Nothing if the text is not meant as Straights.
pub(crate) fn read(text: &str) -> Option<impl Iterator<Item = Result<Board, Failure>> + use<>> {
    let end = (0..=SAMPLE_BYTES.min(text.len())).rfind(|&end| text.is_char_boundary(end))?;
    let sample = &text[..end];
    let found = (engine::recognizes(sample) && !is_sudoku_with_hashes(sample)).then(|| engine::read(text))?;
    Some(found.into_iter().map(|found| found.map(Board::from).map_err(unreadable)))
}

/// `#` is a black cell in Straights, but where it stands for most cells and nothing is left to fill, it is a blank.
fn is_sudoku_with_hashes(text: &str) -> bool {
    let has_black_blanks = |board: engine::Board| board.puzzle.blanks().is_empty() && board.puzzle.black.len() > 81 / 2;
    engine::read(text).into_iter().flatten().next().is_some_and(has_black_blanks)
}

fn unreadable(ReadError { line, fault }: ReadError) -> Failure {
    let (code, mut cell) = (fault.code(), None);
    let found = match fault {
        Fault::NoPuzzle | Fault::NoColors => String::new(),
        Fault::Length { found } | Fault::PackedLength { found } | Fault::Rows { found } => found.to_string(),
        Fault::Variant { found } => found,
        Fault::Symbol { found, cell: at } => {
            cell = Some(at.to_string());
            found
        }
    };
    Failure::of("straights", json!({"code": code, "line": line, "found": found, "cell": cell}))
}
