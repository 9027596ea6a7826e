use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use ninefold_grid::{CandidateSet, Cell, Digit, DigitSet, Draft};
use serde::Serialize;
use ts_rs::TS;

use super::{CandidateView, RequiredView, candidates, cells, digits};
use crate::game::{Board, Game, GameId, Marks, Mistake, Notes, Solutions, Square, Standing, is_sukaku, puzzle_text};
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
    /// The compartments whose digits can no longer form a straight.
    broken_straights: Vec<Vec<usize>>,
    /// What steps have proved of the lines of a Straights puzzle.
    required: Vec<RequiredView>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct CellView {
    digit: Option<u8>,
    given: bool,
    /// The same digit stands again in one of its houses.
    clash: bool,
    candidates: Vec<u8>,
    /// Only the cells of a Straights puzzle have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    colour: Option<SquareColour>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
enum SquareColour {
    White,
    Black,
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
        let board = &game.board;
        let Standing { solutions, mistake } = Standing::of(game);
        let mistake_view = |mistake: Mistake| MistakeView {
            cells: cells(mistake.cells),
            lost: candidates(mistake.lost),
            moves_ago: mistake.moves_ago,
            located: solutions == Solutions::One || mistake.moves_ago.is_some(),
        };
        let puzzle_hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(puzzle_text(board));
        Self {
            id: game.id,
            revision,
            puzzle_key: format!("{puzzle_hash:x}"),
            cells: CellView::of(board),
            notes: game.board.shown_notes().map(NotesView::new).into(),
            has_work: game.board != game.board.without_work(),
            solutions,
            solved: board.is_solved(),
            mistake: mistake.map(mistake_view),
            can_undo: !game.past.is_empty(),
            can_redo: !game.future.is_empty(),
            is_sukaku: board.sudoku().is_ok_and(is_sukaku),
            marks: game.marks.clone(),
            broken_straights: board.broken_straights().into_iter().map(cells).collect(),
            required: RequiredView::all(&board.required()),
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
        let view = |board: &Board| Self { cells: CellView::of(board), is_current: *board == game.board };
        game.checkpoints.iter().map(view).collect()
    }
}

impl CellView {
    /// Of a Sudoku.
    pub(crate) fn all(draft: &Draft) -> Vec<Self> {
        Self::of(&draft.clone().into())
    }

    pub(crate) fn of(board: &Board) -> Vec<Self> {
        Self::with_candidates(board, board.candidates())
    }

    pub(super) fn with_candidates(board: &Board, live: CandidateSet) -> Vec<Self> {
        let repeats = board.repeats();
        let view = |cell: Cell| {
            let Square { content, black, .. } = board.square(cell);
            Self {
                digit: content.entry.digit().map(Digit::value),
                given: content.entry.given().is_some(),
                clash: repeats.contains(cell),
                candidates: digits(live.digits_in(cell)),
                colour: board.straights.map(|_| if black { SquareColour::Black } else { SquareColour::White }),
            }
        };
        Cell::ALL.map(view).into()
    }

    /// Shows pencil marks in place of the real candidates.
    pub(crate) fn with_marks(self, marks: DigitSet) -> Self {
        Self { candidates: digits(marks), ..self }
    }
}
