//! Puzzles as text. The format of what is read is detected, and nothing is padded, cut or guessed.

mod cells;
mod reader;

pub use reader::{Reader, Record, read, recognizes};

use crate::Board;

/// The solver page that reads a `bd=` link.
const LINK: &str = "https://www.str8ts.com/str8ts.htm?bd=";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// 81 clues and then 81 colours, on one line.
    Line,
    /// The same on two lines.
    Strings,
    /// A `bd=` link with the line.
    Link,
    /// A `bd=T9B` link. It alone keeps placed digits and removed candidates.
    Packed,
    /// 81 characters: `.`, a white clue, `#`, or `a` to `i` for a black clue.
    Letters,
    /// The letters on nine lines.
    Grid,
}

impl Format {
    pub const ALL: [Self; 6] = [Self::Line, Self::Strings, Self::Link, Self::Packed, Self::Letters, Self::Grid];

    pub const fn id(self) -> &'static str {
        ["line", "strings", "link", "packed", "letters", "grid"][self as usize]
    }
}

pub fn write(board: &Board, format: Format) -> String {
    match format {
        Format::Line => cells::write_strings(&board.puzzle).concat(),
        Format::Strings => cells::write_strings(&board.puzzle).join("\n"),
        Format::Link => format!("{LINK}{}", write(board, Format::Line)),
        Format::Packed => format!("{LINK}{}", cells::write_packed(board)),
        Format::Letters => cells::write_letters(&board.puzzle),
        Format::Grid => {
            let letters = cells::write_letters(&board.puzzle);
            Vec::from_iter((0..9).map(|row| &letters[9 * row..][..9])).join("\n")
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct ReadError {
    /// Where the puzzle begins, counted from one.
    pub line: usize,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("no Straights puzzle was found")]
    NoPuzzle,
    #[error("there are {found} characters, but a puzzle has 81 letters, or 81 clues and 81 colours")]
    Length { found: usize },
    #[error("a packed link has 165 characters, but this has {found}")]
    PackedLength { found: usize },
    #[error("the grid has {found} rows, not 9")]
    Rows { found: usize },
    #[error("the clues are not followed by 81 colours (0 for white, 1 for black)")]
    NoColors,
    #[error("{found:?} cannot stand for {cell}")]
    Symbol { found: String, cell: ninefold_grid::Cell },
    #[error("the link is of the kind {found:?}, and only plain 9x9 puzzles (T9B) can be read")]
    Variant { found: String },
}

impl Fault {
    pub const fn code(&self) -> &'static str {
        match self {
            Self::NoPuzzle => "no-puzzle",
            Self::Length { .. } => "length",
            Self::PackedLength { .. } => "packed-length",
            Self::Rows { .. } => "rows",
            Self::NoColors => "no-colors",
            Self::Symbol { .. } => "symbol",
            Self::Variant { .. } => "variant",
        }
    }
}
