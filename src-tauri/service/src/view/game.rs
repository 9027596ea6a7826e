use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use ninefold_grid::{CandidateSet, Cell, CellSet, Digit, DigitSet, Draft};
use serde::Serialize;
use ts_rs::TS;

use super::{CandidateView, candidates, cells, digits};
use crate::game::{Board, Game, GameId, Marks, Mistake, Notes, Solutions, Standing};
use crate::session::Revision;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct GameView {
    id: GameId,
    revision: Revision,
    /// The same for as long as the puzzle as set is the same, whatever is played on it.
    puzzle_key: String,
    cells: Vec<CellView>,
    /// The player's own notes, for each cell.
    notes: Vec<NotesView>,
    /// There is an entered digit, an elimination or a note.
    has_work: bool,
    solutions: Solutions,
    solved: bool,
    mistake: Option<MistakeView>,
    can_undo: bool,
    can_redo: bool,
    is_sukaku: bool,
    marks: Marks,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct CellView {
    digit: Option<u8>,
    given: bool,
    /// The same digit stands again in one of its houses.
    clash: bool,
    candidates: Vec<u8>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct NotesView {
    corner: Vec<u8>,
    centre: Vec<u8>,
    cannot_be: Vec<u8>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct CheckpointView {
    cells: Vec<CellView>,
    /// The board is as it was then.
    is_current: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct MistakeView {
    cells: Vec<usize>,
    lost: Vec<CandidateView>,
    moves_ago: Option<usize>,
    /// If not, all the player's work is listed, and mending starts the puzzle again.
    located: bool,
}

impl GameView {
    pub(crate) fn new(game: &Game, revision: Revision) -> Self {
        let draft = &game.board.draft;
        let Standing { solutions, mistake } = Standing::of(game);
        let mistake_view = |mistake: Mistake| MistakeView {
            cells: cells(mistake.cells),
            lost: candidates(mistake.lost),
            moves_ago: mistake.moves_ago,
            located: solutions == Solutions::One || mistake.moves_ago.is_some(),
        };
        let puzzle_hash = BuildHasherDefault::<DefaultHasher>::new().hash_one((draft.givens(), draft.start()));
        Self {
            id: game.id,
            revision,
            puzzle_key: format!("{puzzle_hash:x}"),
            cells: CellView::all(draft),
            notes: game.board.shown_notes().map(NotesView::new).into(),
            has_work: game.board != game.board.without_work(),
            solutions,
            solved: draft.check().is_ok_and(|position| position.is_solved()),
            mistake: mistake.map(mistake_view),
            can_undo: !game.past.is_empty(),
            can_redo: !game.future.is_empty(),
            is_sukaku: draft.start() != CandidateSet::ALL,
            marks: game.marks.clone(),
        }
    }
}

impl NotesView {
    fn new(notes: Notes) -> Self {
        Self { corner: digits(notes.corner), centre: digits(notes.centre), cannot_be: digits(notes.cannot_be) }
    }
}

impl CheckpointView {
    pub(crate) fn all(game: &Game) -> Vec<Self> {
        let view = |board: &Board| Self { cells: CellView::all(&board.draft), is_current: *board == game.board };
        game.checkpoints.iter().map(view).collect()
    }
}

impl CellView {
    pub(crate) fn all(draft: &Draft) -> Vec<Self> {
        let clashing: CellSet = draft.values().conflicts().iter().map(|conflict| conflict.cells).collect();
        let live = draft.candidates();
        let view = |cell: Cell| Self {
            digit: draft[cell].entry.digit().map(Digit::value),
            given: draft[cell].entry.given().is_some(),
            clash: clashing.contains(cell),
            candidates: digits(live.digits_in(cell)),
        };
        Cell::ALL.map(view).into()
    }

    /// Shows pencil marks in place of the real candidates.
    pub(crate) fn with_marks(self, marks: DigitSet) -> Self {
        Self { candidates: digits(marks), ..self }
    }
}
