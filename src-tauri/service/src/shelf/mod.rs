//! Commands for the user's saved puzzles, and for the record of playing them.

mod adding;
mod card;
mod listing;
mod merging;
mod rating;
mod rows;
mod score;

use ninefold_grid::CandidateSet;
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use self::adding::note_finish;
use self::adding::{ListReport, PackName};
use self::card::PuzzleCard;
use self::listing::{ShelfPage, ShelfQuery};
pub(crate) use self::merging::prepare_merge;
use self::rows::{Facts, Label};
pub(crate) use self::rows::{NewCollection, NewPuzzle, PuzzleId, read_puzzles, save_collection};
use self::score::ScoreView;
use crate::commands::commands;
use crate::game::{Origin, read_puzzle};
use crate::jobs::{JobId, Started};
use crate::store::{StoreError, game_to_resume};
use crate::system::now;
use crate::view::GameView;
use crate::{Failure, Service};

commands! {
    ShelfRequest => ShelfReplies;
    ListPuzzles: list_puzzles(query: ShelfQuery, first: usize) -> ShelfPage;
    ListPuzzleIds: list_puzzle_ids(query: ShelfQuery) -> Vec<PuzzleId>;
    RatePuzzles: rate_puzzles(job: JobId, first: Vec<PuzzleId>) -> Started<(), ()>;

    FindTwin: find_twin() -> Option<Twin>;
    SaveBoard: save_board(label: PuzzleLabel) -> PuzzleId;
    SaveList: save_list(job: JobId, text: String, collection: String) -> Started<(), ListReport>;
    AddStarterPacks: add_starter_packs(names: Vec<PackName>, only_once: bool) -> usize;
    RelabelPuzzle: relabel_puzzle(id: PuzzleId, label: PuzzleLabel) -> ();
    DeletePuzzles: delete_puzzles(ids: Vec<PuzzleId>) -> Deletion;
    UndoDeletion: undo_deletion(deletion: Deletion) -> ();

    OpenSaved: open_saved(id: PuzzleId, afresh: bool) -> GameView;
    OpenFrom: open_from(origin: Origin, text: String) -> GameView;

    ReadScore: read_score() -> ScoreView;
    ExportScore: export_score() -> String;
}

/// Names one deletion, by its time.
type Deletion = i64;

#[derive(Deserialize, TS)]
pub(crate) struct PuzzleLabel {
    name: String,
    comment: String,
    collection: String,
}

/// A saved puzzle that is the one on the board.
#[derive(Serialize, TS)]
pub(crate) struct Twin {
    card: PuzzleCard,
    disguised: bool,
}

#[derive(Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
enum Refusal {
    EmptyBoard,
    Gone,
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::of("shelf", refusal)
    }
}

impl PuzzleLabel {
    fn trimmed(&self) -> Label<'_> {
        Label::new(&self.name, &self.comment, &self.collection)
    }
}

impl Service {
    /// The autosave catches up first, so that the latest move and finish are seen.
    fn with_shelf<T>(&self, work: impl FnOnce(&Connection) -> Result<T, StoreError>) -> Result<T, Failure> {
        self.autosave.flush();
        Ok(self.store.transact(work)?)
    }

    pub(crate) fn list_puzzles(&self, query: ShelfQuery, first: usize) -> Result<ShelfPage, Failure> {
        self.with_shelf(|connection| query.page(connection, first))
    }

    pub(crate) fn list_puzzle_ids(&self, query: ShelfQuery) -> Result<Vec<PuzzleId>, Failure> {
        self.with_shelf(|connection| query.ids(connection))
    }

    pub(crate) fn find_twin(&self) -> Result<Option<Twin>, Failure> {
        let facts = Facts::of(&self.session().game.board);
        self.with_shelf(|connection| {
            let Some((id, disguised)) = facts.twin(connection)? else { return Ok(None) };
            Ok(Some(Twin { card: PuzzleCard::read(connection, id)?, disguised }))
        })
    }

    pub(crate) fn save_board(&self, label: PuzzleLabel) -> Result<PuzzleId, Failure> {
        let game = self.session().game.clone();
        if game.board.without_work().candidates() == CandidateSet::ALL {
            return Err(Refusal::EmptyBoard.into());
        }
        let facts = Facts::of(&game.board);
        self.with_shelf(|connection| rows::insert(connection, &facts, &label.trimmed(), game.record.origin, None))
    }

    pub(crate) fn relabel_puzzle(&self, id: PuzzleId, label: PuzzleLabel) -> Result<(), Failure> {
        let label = label.trimmed();
        let update = "UPDATE puzzles SET name = ?2, comment = ?3, collection = ?4, words = ?5
                      WHERE id = ?1 AND deleted IS NULL";
        let values = params![id, label.name, label.comment, label.collection, label.words()];
        let changed = self.with_shelf(|connection| Ok(connection.execute(update, values)?))?;
        if changed == 0 { Err(Refusal::Gone.into()) } else { Ok(()) }
    }

    /// Only the latest deletion can be undone. A puzzle that was solved stays in the table, out of sight, for Score.
    pub(crate) fn delete_puzzles(&self, ids: Vec<PuzzleId>) -> Result<Deletion, Failure> {
        let deletion = now();
        self.with_shelf(|connection| {
            let purge = "DELETE FROM puzzles WHERE deleted IS NOT NULL AND board NOT IN (SELECT board FROM finishes)";
            connection.execute(purge, [])?;
            let mut delete = connection.prepare("UPDATE puzzles SET deleted = ?2 WHERE id = ?1 AND deleted IS NULL")?;
            for id in ids {
                delete.execute([id, deletion])?;
            }
            Ok(deletion)
        })
    }

    pub(crate) fn undo_deletion(&self, deletion: Deletion) -> Result<(), Failure> {
        let undo = "UPDATE puzzles SET deleted = NULL WHERE deleted = ?1";
        self.with_shelf(|connection| Ok(connection.execute(undo, [deletion]).map(drop)?))
    }

    /// Goes back to the puzzle's latest game, unless there is none or `afresh` asks for a new one.
    pub(crate) fn open_saved(&self, id: PuzzleId, afresh: bool) -> Result<GameView, Failure> {
        let found = self.with_shelf(|connection| {
            let Some((board, origin)) = rows::board_and_origin(connection, id)? else { return Ok(None) };
            let game = if afresh { None } else { game_to_resume(connection, &board)? };
            Ok(Some((rows::board_of(&board)?, origin, game)))
        })?;
        let (board, origin, game) = found.ok_or(Refusal::Gone)?;
        self.change_game(|session| {
            match game {
                Some(game) => session.resume(game),
                None => session.begin(board),
            }
            session.game.record.origin = origin;
            Ok(())
        })
    }

    /// Opens one puzzle that the app has made or scanned.
    pub(crate) fn open_from(&self, origin: Origin, text: String) -> Result<GameView, Failure> {
        let board = read_puzzle(&text).ok_or_else(|| Failure::internal(format!("not a puzzle: {text}")))?;
        self.begin_from(origin, board)
    }

    pub(crate) fn read_score(&self) -> Result<ScoreView, Failure> {
        self.with_shelf(|connection| Ok(ScoreView::new(&score::read_solves(connection)?)))
    }

    pub(crate) fn export_score(&self) -> Result<String, Failure> {
        self.with_shelf(|connection| Ok(score::csv(&score::read_solves(connection)?)))
    }
}
