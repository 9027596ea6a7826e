//! A game as stored. These shapes are a promise to users: change them only with a migration.

use ninefold_grid::{Cell, Digit, DigitSet, Draft, DraftCell, Entry};
use serde::{Deserialize, Serialize};

use crate::game::{Board, Game, GameId, Marks, Move, Notes, Record, Square};

#[derive(Serialize, Deserialize)]
pub(super) struct SavedGame {
    /// The squares that are not blank.
    board: Vec<SavedSquare>,
    past: Vec<Vec<SavedSquare>>,
    future: Vec<Vec<SavedSquare>>,
    #[serde(default, skip_serializing_if = "Marks::is_empty")]
    marks: Marks,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    checkpoints: Vec<Vec<SavedSquare>>,
    #[serde(default, skip_serializing_if = "Record::is_blank")]
    record: Record,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    cleared: bool,
}

/// Digits are written out, as in `"258"`, and a field with none is left out.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct SavedSquare {
    cell: usize,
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
        let moves = |moves: &[Move]| moves.iter().map(|one| one.0.iter().map(SavedSquare::new).collect()).collect();
        Self {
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
        let squares = |saved: &[SavedSquare]| saved.iter().map(SavedSquare::read).collect::<Option<Vec<_>>>();
        let moves = |saved: &[Vec<SavedSquare>]| saved.iter().map(|one| squares(one).map(Move)).collect::<Option<_>>();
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

fn save_board(board: &Board) -> Vec<SavedSquare> {
    let blank = Square { content: DraftCell::BLANK, notes: Notes::default() };
    let squares = Cell::ALL.map(|cell| (cell, board.square(cell)));
    squares.iter().filter(|(_, square)| *square != blank).map(SavedSquare::new).collect()
}

fn read_board(saved: &[SavedSquare]) -> Option<Board> {
    let mut board = Board::new(Draft::default());
    for square in saved {
        let (cell, square) = square.read()?;
        board.replace(cell, square);
    }
    Some(board)
}

impl SavedSquare {
    fn new(&(cell, Square { content, notes }): &(Cell, Square)) -> Self {
        let text = |digit: Option<Digit>| digit.map(|digit| digit.to_string()).unwrap_or_default();
        Self {
            cell: cell.index(),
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
        let digits = |text: &str| text.chars().map(Digit::from_char).collect::<Option<DigitSet>>();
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
        Some((Cell::try_from_index(self.cell)?, Square { content, notes }))
    }
}
