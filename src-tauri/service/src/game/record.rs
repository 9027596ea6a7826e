//! How a game was played: where its puzzle came from, how long it took, and with what help.

use ninefold_brute::Outcome;
use ninefold_formats::Format;
use ninefold_grid::{CandidateSet, Draft};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Board;
use crate::straights;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Origin {
    /// Typed, pasted or read from a file.
    #[default]
    Entered,
    Scanned,
    Created,
}

/// It stands apart from the moves, so Undo and Reset take nothing back from it.
/// Stored as it is, so a field may be added with a default but never changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Record {
    pub origin: Origin,
    /// The last puzzle with one solution that the board held, as [`puzzle_text`] writes it. The rest is about it.
    pub puzzle: String,
    pub milliseconds: u32,
    pub used_notes: bool,
    /// How often the machine has helped.
    pub helps: u32,
    /// How many digits it put on the board in doing so.
    pub machine_digits: usize,
    /// The first one stands, even if it is undone.
    pub finish: Option<Finish>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Finish {
    /// In Unix milliseconds.
    pub at: i64,
    pub milliseconds: u32,
    /// The player found at least half of the digits.
    pub by_hand: bool,
    pub used_notes: bool,
    pub used_hints: bool,
}

impl Record {
    pub(crate) fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// Brings the record up to date with the board.
    pub(crate) fn follow(&mut self, board: &Board, now: i64) {
        let text = puzzle_text(board);
        if text != self.puzzle {
            // The grids passed through in typing or clearing a puzzle leave the record as it is.
            if !matches!(board.without_work().solve(), Some(Outcome::Unique(_))) {
                return;
            }
            if read_puzzle(&self.puzzle).is_none_or(|earlier| puzzle_form(&earlier) != puzzle_form(board)) {
                // Nobody knows who found the digits that a puzzle comes with.
                let machine_digits = board.placed().filled().len();
                let helps = (machine_digits > 0).into();
                *self = Self { origin: self.origin, helps, machine_digits, ..Self::default() };
            }
            self.puzzle = text;
        }
        let found = board.placed().filled().len();
        if self.finish.is_none() && found > 0 && board.is_solved() {
            self.finish = Some(Finish {
                at: now,
                milliseconds: self.milliseconds,
                by_hand: self.machine_digits <= found / 2,
                used_notes: self.used_notes,
                used_hints: self.helps > 0,
            });
        }
    }
}

/// The puzzle as it was set, on one line: 81 characters, a Library line for a Sukaku, or the packed form of Straights.
pub(crate) fn puzzle_text(board: &Board) -> String {
    match board.sudoku() {
        Ok(draft) if !is_sukaku(draft) => ninefold_formats::write(&draft.puzzle(), Format::Original),
        _ => position_text(&board.without_work()),
    }
}

/// The board with its digits and candidates, on one line.
pub(crate) fn position_text(board: &Board) -> String {
    board
        .to_straights()
        .map_or_else(|_| ninefold_formats::write(&board.draft, Format::Library), |board| straights::pack(&board))
}

/// Reads back either of the two.
pub(crate) fn read_puzzle(text: &str) -> Option<Board> {
    straights::unpack(text).or_else(|| Some(ninefold_formats::read(text).pop()?.ok()?.into()))
}

/// The same for a Sudoku and all its disguises. A Sukaku or a Straights puzzle matches only itself.
pub(crate) fn puzzle_form(board: &Board) -> String {
    match board.sudoku() {
        Ok(draft) if !is_sukaku(draft) => ninefold_transform::canonical(&draft.givens()).to_string(),
        _ => puzzle_text(board),
    }
}

pub(crate) fn is_sukaku(draft: &Draft) -> bool {
    draft.start() != CandidateSet::ALL
}
