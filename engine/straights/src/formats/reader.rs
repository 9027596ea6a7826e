//! Finds the puzzles in a text, line by line.

use super::cells::{is_black, is_blank, is_packed, read_letters, read_packed, read_strings};
use super::{Fault, ReadError};
use crate::Board;

/// A word this long was meant as a puzzle, whatever is in it.
const LONG_WORD: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Where the puzzle begins, counted from one.
    pub line: usize,
    pub board: Board,
}

type Found = Result<Record, ReadError>;

/// Every puzzle in the text, or its fault. A text without any gives one [`Fault::NoPuzzle`].
pub fn read(text: &str) -> Vec<Result<Board, ReadError>> {
    let mut reader = Reader::default();
    let mut found = Vec::from_iter(text.lines().flat_map(|line| reader.push(line)));
    found.extend(reader.finish());
    found.into_iter().map(|found| found.map(|record| record.board)).collect()
}

/// Whether pasted text is meant as Straights rather than Sudoku, even if [`read`] then finds a fault in it.
pub fn recognizes(text: &str) -> bool {
    let is_ours = |found: &Result<Board, ReadError>| match found {
        Ok(board) => !board.puzzle.black.is_empty(),
        Err(error) => matches!(error.fault, Fault::PackedLength { .. } | Fault::Variant { .. }),
    };
    let lower = text.to_lowercase();
    lower.contains("str8ts.") && lower.contains("bd=") && !lower.contains("sudoku") || read(text).iter().any(is_ours)
}

/// Reads a stream, holding no more than one puzzle.
#[derive(Default)]
pub struct Reader {
    line: usize,
    /// The rows of a grid so far, and the line of the first.
    rows: Option<(usize, Vec<char>)>,
    /// Clues that wait for their colours, and their line.
    clues: Option<(usize, Vec<char>)>,
    ready: Vec<Found>,
    has_found: bool,
}

impl Reader {
    /// Takes the next line, and gives the puzzles that it completes. Titles and comments are passed over.
    pub fn push(&mut self, text: &str) -> Vec<Found> {
        self.line += 1;
        match symbols(text.trim_start_matches('\u{feff}')) {
            Some(row) if row.len() == 9 => {
                self.rows.get_or_insert((self.line, Vec::new())).1.extend(row);
                if let Some((line, cells)) = self.rows.take_if(|(_, cells)| cells.len() == 81) {
                    self.take(line, cells);
                }
            }
            Some(symbols) => {
                self.end_rows();
                self.take(self.line, symbols);
            }
            None => self.end_rows(),
        }
        std::mem::take(&mut self.ready)
    }

    /// Takes a line that was too long to read.
    pub fn push_unread(&mut self) -> Vec<Found> {
        self.line += 1;
        self.end_rows();
        self.end_clues();
        self.give(self.line, Err(Fault::NoPuzzle));
        std::mem::take(&mut self.ready)
    }

    /// The fault of a puzzle left unfinished, or of a text that had none.
    pub fn finish(mut self) -> Vec<Found> {
        self.end_rows();
        self.end_clues();
        if !self.has_found {
            self.give(1, Err(Fault::NoPuzzle));
        }
        self.ready
    }

    fn take(&mut self, line: usize, symbols: Vec<char>) {
        let are_colors = symbols.len() == 81 && symbols.iter().all(|symbol| matches!(symbol, '0' | '1'));
        if let Some((line, clues)) = self.clues.take_if(|_| are_colors) {
            return self.give(line, read_strings(&clues, &symbols));
        }
        self.end_clues();
        let board = match symbols.len() {
            _ if is_packed(&symbols) => read_packed(&symbols),
            81 if symbols.iter().copied().any(is_black) => read_letters(&symbols),
            81 => return self.clues = Some((line, symbols)),
            // What the middle third of the longer form means is not known.
            length @ (162 | 243) => read_strings(&symbols[..81], &symbols[length - 81..]),
            found => Err(Fault::Length { found }),
        };
        self.give(line, board);
    }

    fn end_rows(&mut self) {
        if let Some((line, cells)) = self.rows.take() {
            self.end_clues();
            self.give(line, Err(Fault::Rows { found: cells.len() / 9 }));
        }
    }

    fn end_clues(&mut self) {
        if let Some((line, _)) = self.clues.take() {
            self.give(line, Err(Fault::NoColors));
        }
    }

    fn give(&mut self, line: usize, board: Result<Board, Fault>) {
        self.has_found = true;
        self.ready.push(board.map(|board| Record { line, board }).map_err(|fault| ReadError { line, fault }));
    }
}

/// The part of a line that is meant as a puzzle or a piece of one.
fn symbols(text: &str) -> Option<Vec<char>> {
    if let Some((_, rest)) = text.split_once("bd=") {
        let symbols = rest.chars().take_while(|&symbol| symbol.is_ascii_alphanumeric() || is_blank(symbol));
        let mut symbols = Vec::from_iter(symbols);
        // No link ends in a blank, so a full stop there ends the sentence around it.
        symbols.pop_if(|last| *last == '.');
        return Some(symbols);
    }
    let words = text.split(|symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"'));
    let words = Vec::from_iter(words.map(|word| Vec::from_iter(word.chars())).filter(|word| !word.is_empty()));
    let is_cell = |&symbol: &char| symbol.is_ascii_digit() || is_blank(symbol) || is_black(symbol);
    let mut long = words.iter().filter(|word| word.len() >= LONG_WORD && !word.contains(&'/'));
    match (long.next(), long.next()) {
        (Some(clues), Some(colors)) if clues.len() == 81 && !clues.iter().copied().any(is_black) => {
            Some([&clues[..], colors].concat())
        }
        (Some(word), _) => word.iter().any(is_cell).then(|| word.clone()),
        (None, _) => {
            // A title such as "# 12" or "big ideas" is made of cells' symbols too.
            let all = words.concat();
            let is_title = !all.iter().any(|&symbol| symbol.is_ascii_digit() || is_blank(symbol) || symbol == '#')
                || all.len() != 9 && all.len() < LONG_WORD && all.first() == Some(&'#');
            (all.iter().all(is_cell) && !is_title).then_some(all)
        }
    }
}
