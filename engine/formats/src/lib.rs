//! Reads and writes puzzles as text. The format of what is read is detected, and what is in doubt is refused.
//!
//! Start with [`read`] and [`write()`]. [`Puzzles`] reads a long list one puzzle at a time.
//!
//! ```
//! use ninefold_formats::{Format, read, write};
//!
//! let line = "4.3921657967345821251876493548132976729564138136798245372689514814253769695417382";
//! let draft = read(&format!("Monday's puzzle\n{line}  # nearly done")).remove(0)?;
//! assert_eq!(write(&draft, Format::Original), line);
//! assert_eq!(read(&write(&draft, Format::Grid)), [Ok(draft)]);
//! # Ok::<(), ninefold_formats::ReadError>(())
//! ```

mod abreast;
mod board_json;
mod coach;
mod contents;
mod document;
mod encoding;
mod error;
mod figures;
mod format;
mod fpuzzles;
mod grid;
mod html;
mod json;
mod labels;
mod library;
mod limits;
mod line;
mod line_counter;
mod link;
mod marks;
mod one_line;
mod opensudoku;
mod reader;
mod row;
mod share;
mod sudoku_exchange;
mod sudokuwiki;
mod sukaku;
mod symbols;
mod table;
mod trimmed;
mod views;
mod wrapped;

pub use encoding::{Lines, TextLine, decode};
pub use error::{Cause, ReadError};
pub use format::{Format, write};
pub use reader::{Puzzles, Record, read};
