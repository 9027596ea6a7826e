//! A game as stored. These shapes are a promise to users: change them only with a migration.

use std::ops::Not;

use ninefold_grid::{Cell, Digit, DigitSet, Draft, DraftCell, Entry, House};
use ninefold_straights::LineDigits;
use serde::{Deserialize, Serialize};

use crate::game::{Board, Game, GameId, Marks, Move, Notes, Record, Square};

#[derive(Serialize, Deserialize)]
pub(super) struct SavedGame {
    #[serde(default, skip_serializing_if = "Not::not")]
    straights: bool,
    /// The parts that are not blank.
    board: Vec<SavedPart>,
    past: Vec<Vec<SavedPart>>,
    future: Vec<Vec<SavedPart>>,
    #[serde(default, skip_serializing_if = "Marks::is_empty")]
    marks: Marks,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    checkpoints: Vec<Vec<SavedPart>>,
    #[serde(default, skip_serializing_if = "Record::is_blank")]
    record: Record,
    #[serde(default, skip_serializing_if = "Not::not")]
    cleared: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum SavedPart {
    Square(SavedSquare),
    /// In Straights, each line that is known to require digits: rows from 0, and columns from 9.
    Lines {
        required: Vec<(usize, String)>,
    },
}

/// Digits are written out, as in `"258"`, and a field with none is left out.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct SavedSquare {
    cell: usize,
    #[serde(default, skip_serializing_if = "Not::not")]
    black: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    given: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    placed: String,
    /// The digits that a Sukaku does not allow here.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    barred: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    removed: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    corner_notes: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    centre_notes: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    cannot_be_notes: String,
}

impl From<&Game> for SavedGame {
    fn from(game: &Game) -> Self {
        let moves = |moves: &[Move]| moves.iter().map(save_move).collect();
        Self {
            straights: game.board.straights.is_some(),
            board: save_board(&game.board),
            past: moves(&game.past),
            future: moves(&game.future),
            marks: game.marks.clone(),
            checkpoints: game.checkpoints.iter().map(save_board).collect(),
            record: game.record.clone(),
            cleared: game.cleared,
        }
    }
}

impl SavedGame {
    pub(super) fn into_game(self, id: GameId) -> Option<Game> {
        let moves = |saved: &[Vec<SavedPart>]| saved.iter().map(|one| read_move(one)).collect::<Option<_>>();
        let read_board = |saved: &[SavedPart]| {
            let mut board = if self.straights { Board::blank_straights() } else { Draft::default().into() };
            read_move(saved)?.swap_into(&mut board);
            Some(board)
        };
        Some(Game {
            id,
            board: read_board(&self.board)?,
            past: moves(&self.past)?,
            future: moves(&self.future)?,
            marks: self.marks,
            checkpoints: self.checkpoints.iter().map(|saved| read_board(saved)).collect::<Option<_>>()?,
            record: self.record,
            cleared: self.cleared,
        })
    }
}

/// A board is saved as the move that makes it out of a blank one.
fn save_board(board: &Board) -> Vec<SavedPart> {
    let blank = Square { content: DraftCell::BLANK, black: false, notes: Notes::default() };
    let squares = Cell::ALL.into_iter().map(|cell| (cell, board.square(cell))).filter(|(_, square)| *square != blank);
    let required = Some(board.required()).filter(|required| !required.is_empty());
    save_move(&Move { squares: squares.collect(), required })
}

fn save_move(Move { squares, required }: &Move) -> Vec<SavedPart> {
    let line = |(line, digits): (House, DigitSet)| (line.index(), digits.to_string());
    let lines = required.map(|required| SavedPart::Lines { required: required.iter().map(line).collect() });
    squares.iter().map(SavedSquare::new).map(SavedPart::Square).chain(lines).collect()
}

fn read_move(saved: &[SavedPart]) -> Option<Move> {
    let mut read = Move { squares: Vec::new(), required: None };
    for part in saved {
        match part {
            SavedPart::Square(square) => read.squares.push(square.read()?),
            SavedPart::Lines { required } => {
                let LineDigits(lines) = read.required.insert(LineDigits::default());
                for (line, text) in required {
                    *lines.get_mut(*line)? = digits(text)?;
                }
            }
        }
    }
    Some(read)
}

fn digits(text: &str) -> Option<DigitSet> {
    text.chars().map(Digit::from_char).collect()
}

impl SavedSquare {
    fn new(&(cell, Square { content, black, notes }): &(Cell, Square)) -> Self {
        let text = |digit: Option<Digit>| digit.map(|digit| digit.to_string()).unwrap_or_default();
        Self {
            cell: cell.index(),
            black,
            given: text(content.entry.given()),
            placed: text(content.entry.placed()),
            barred: (!content.start).to_string(),
            removed: content.removed.to_string(),
            corner_notes: notes.corner.to_string(),
            centre_notes: notes.centre.to_string(),
            cannot_be_notes: notes.cannot_be.to_string(),
        }
    }

    fn read(&self) -> Option<(Cell, Square)> {
        let entry = match (self.given.as_str(), self.placed.as_str()) {
            ("", "") => Entry::Empty,
            (given, "") => Entry::Given(digits(given)?.single()?),
            ("", placed) => Entry::Placed(digits(placed)?.single()?),
            _ => return None,
        };
        let content = DraftCell { entry, start: !digits(&self.barred)?, removed: digits(&self.removed)? };
        let notes = Notes {
            corner: digits(&self.corner_notes)?,
            centre: digits(&self.centre_notes)?,
            cannot_be: digits(&self.cannot_be_notes)?,
        };
        Some((Cell::try_from_index(self.cell)?, Square { content, black: self.black, notes }))
    }
}
