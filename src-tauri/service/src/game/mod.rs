//! A puzzle in play: its board, and every move made on it.

mod board;
mod edit;
mod marks;
mod notes;
mod recent;
mod record;
mod refusal;
mod standing;
mod straights;

use ninefold_grid::Cell;
use ninefold_straights::LineDigits;

pub(crate) use self::board::{Board, Square};
pub(crate) use self::edit::{Edit, Selection, cell_at, digit_of};
pub(crate) use self::marks::{Colour, Marks, Slot};
pub(crate) use self::notes::{NoteKind, Notes};
pub(crate) use self::record::{
    Finish, Origin, Record, is_sukaku, position_text, puzzle_form, puzzle_text, read_puzzle,
};
pub(crate) use self::refusal::Refusal;
pub(crate) use self::standing::{Mistake, Solutions, Standing};
pub(crate) use self::straights::Layout;
use crate::Failure;

/// The time at which a game was begun, in Unix milliseconds.
pub(crate) type GameId = i64;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    pub id: GameId,
    pub board: Board,
    /// The moves made, oldest first, and the moves undone, next to be redone last.
    pub past: Vec<Move>,
    pub future: Vec<Move>,
    pub marks: Marks,
    /// Boards that the player has kept to return to, oldest first.
    pub checkpoints: Vec<Board>,
    pub record: Record,
    /// The saved state was cleared after its last change, so it neither opens at launch nor is offered as recent.
    pub cleared: bool,
}

/// The other state of each square that a move touched: what to put back to undo it, or to redo it once undone.
/// History holds states and not commands, so that a saved game does not depend on the edit rules that made it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Move {
    pub squares: Vec<(Cell, Square)>,
    /// In Straights, the other state of the digits that the lines require, if the move changed that.
    pub required: Option<LineDigits>,
}

impl Move {
    /// Puts the move's squares on the board, and gives the move that takes them off again.
    pub(crate) fn swap_into(&self, board: &mut Board) -> Self {
        let squares = self.squares.iter().map(|&(cell, square)| (cell, board.replace(cell, square))).collect();
        let swap = |(required, layout): (LineDigits, &mut Layout)| std::mem::replace(&mut layout.required, required);
        Self { squares, required: self.required.zip(board.straights.as_mut()).map(swap) }
    }
}

impl Game {
    pub(crate) fn new(id: GameId, board: Board) -> Self {
        let (marks, checkpoints, record, cleared) = Default::default();
        Self { id, board, past: Vec::new(), future: Vec::new(), marks, checkpoints, record, cleared }
    }

    /// For a hint, a jump, a reveal or a solver. Digits placed in the same `change_game` count as the machine's.
    pub(crate) fn mark_helped(&mut self) {
        self.record.helps = self.record.helps.wrapping_add(1).max(1);
    }

    /// For a note written, or a move made with the automatic candidates in view.
    pub(crate) fn mark_notes_used(&mut self) {
        self.record.used_notes = true;
    }

    pub(crate) fn has_work(&self) -> bool {
        !self.past.is_empty() || !self.future.is_empty() || !self.marks.is_empty()
    }

    /// Makes one undoable move out of whatever `change` does. A refused or empty change leaves no trace.
    pub(crate) fn play(&mut self, change: impl FnOnce(&mut Board) -> Result<(), Failure>) -> Result<(), Failure> {
        let mut board = self.board.clone();
        change(&mut board)?;
        let touched = Cell::ALL.into_iter().filter(|&cell| board.square(cell) != self.board.square(cell));
        let squares: Vec<_> = touched.map(|cell| (cell, self.board.square(cell))).collect();
        let required = Some(self.board.required()).filter(|&required| required != board.required());
        if !squares.is_empty() || required.is_some() {
            self.board = board;
            self.past.push(Move { squares, required });
            self.future.clear();
        }
        Ok(())
    }

    pub(crate) fn undo(&mut self) {
        self.future.extend(self.past.pop().map(|last| last.swap_into(&mut self.board)));
    }

    pub(crate) fn redo(&mut self) {
        self.past.extend(self.future.pop().map(|next| next.swap_into(&mut self.board)));
    }

    /// The board as it was opened, or as it was when its givens last changed.
    pub(crate) fn first_board(&self) -> Board {
        let puzzle = self.board.without_work();
        let earlier = self.earlier_boards().map(|(board, _)| board);
        earlier.take_while(|board| board.without_work() == puzzle).last().unwrap_or_else(|| self.board.clone())
    }

    /// The boards that undoing would bring back, latest first, each with the move made on it.
    fn earlier_boards(&self) -> impl Iterator<Item = (Board, &Move)> {
        self.past.iter().rev().scan(self.board.clone(), |board, undo| {
            undo.swap_into(board);
            Some((board.clone(), undo))
        })
    }
}
