//! A saved puzzle's row: adding one, and reading it back.

use itertools::Itertools;
use ninefold_brute::Outcome;
use ninefold_grading::{Level, Procedure, level};
use ninefold_rating::Tenths;
use ninefold_straights::Grade;
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::Serialize;
use ts_rs::TS;

use crate::difficulty::{Difficulty, INSANE, Rated};
use crate::game::{Board, Finish, Origin, puzzle_form, puzzle_text, read_puzzle};
use crate::store::StoreError;
use crate::system::now;

/// The time at which a puzzle was saved, in Unix microseconds.
pub(crate) type PuzzleId = i64;

pub(crate) struct NewPuzzle {
    pub board: Board,
    pub name: String,
    /// If it is not known yet, it is worked out while Puzzles is open.
    pub rated: Option<Rated>,
}

pub(crate) struct SavedPuzzle {
    /// As it was set, without any progress.
    pub board: Board,
    /// It may be empty.
    pub name: String,
    pub band: Option<Difficulty>,
    /// Not known for an Insane puzzle.
    pub er: Option<Tenths>,
}

#[derive(Serialize, TS)]
pub(crate) struct NewCollection {
    name: String,
    ids: Vec<PuzzleId>,
}

/// Saves puzzles that the app has made as a collection of their own. A name that is taken gets a number, as in "Club (2)".
pub(crate) fn save_collection(
    connection: &Connection,
    wanted_name: &str,
    puzzles: &[NewPuzzle],
) -> Result<NewCollection, StoreError> {
    let mut members = connection.prepare("SELECT 1 FROM puzzles WHERE collection = ?1 AND deleted IS NULL")?;
    let (mut name, mut number) = (wanted_name.to_owned(), 1);
    while members.exists([&name])? {
        number += 1;
        name = format!("{wanted_name} ({number})");
    }
    let add = |puzzle: &NewPuzzle| {
        let label = Label::new(&puzzle.name, "", &name);
        insert(connection, &Facts::of(&puzzle.board), &label, Origin::Created, puzzle.rated)
    };
    // The list shows the newest first, so the first puzzle goes in last.
    let mut ids = puzzles.iter().rev().map(add).collect::<Result<Vec<_>, _>>()?;
    ids.reverse();
    Ok(NewCollection { name, ids })
}

/// In the order of `ids`, leaving out any that has been deleted.
pub(crate) fn read_puzzles(connection: &Connection, ids: &[PuzzleId]) -> Result<Vec<SavedPuzzle>, StoreError> {
    let mut query =
        connection.prepare("SELECT board, name, er, grade FROM puzzles WHERE id = ?1 AND deleted IS NULL")?;
    let mut puzzles = Vec::new();
    for &id in ids {
        let row: Option<(String, String, Option<u8>, Option<u8>)> =
            query.query_row([id], |row| row.try_into()).optional()?;
        if let Some((board, name, er, grade)) = row {
            let (band, er) = rating(er, grade);
            puzzles.push(SavedPuzzle { board: board_of(&board)?, name, band, er });
        }
    }
    Ok(puzzles)
}

pub(super) fn board_and_origin(connection: &Connection, id: PuzzleId) -> Result<Option<(String, Origin)>, StoreError> {
    let query = "SELECT board, origin FROM puzzles WHERE id = ?1 AND deleted IS NULL";
    let row = connection.query_row(query, [id], |row| row.try_into()).optional()?;
    row.map(|(board, origin)| Ok((board, origin_of(origin)?))).transpose()
}

pub(super) fn origin_of(stored: String) -> Result<Origin, StoreError> {
    Ok(serde_json::from_value(stored.into())?)
}

/// From a row with the columns of `finishes`.
pub(super) fn finish_in(row: &Row) -> rusqlite::Result<Finish> {
    Ok(Finish {
        at: row.get("at")?,
        milliseconds: row.get("milliseconds")?,
        by_hand: row.get("by_hand")?,
        used_notes: row.get("used_notes")?,
        used_hints: row.get("used_hints")?,
    })
}

pub(super) fn board_of(board: &str) -> Result<Board, StoreError> {
    read_puzzle(board).ok_or_else(|| StoreError::Damaged("a saved puzzle is not a board".to_owned()))
}

/// What the `er` and `grade` columns tell.
pub(super) fn rating(er: Option<u8>, grade: Option<u8>) -> (Option<Difficulty>, Option<Tenths>) {
    let grade = grade.and_then(|rank| Grade::ALL.get(usize::from(rank)).copied());
    let rated = er.map(Tenths).map(Rated::Er).or(grade.map(Rated::Grade));
    (rated.map(Rated::difficulty), rated.and_then(Rated::er))
}

impl Rated {
    /// The `er` and `grade` columns.
    pub(super) fn columns(self) -> (Option<u8>, Option<u8>) {
        match self {
            Self::Er(er) => (Some(er.min(INSANE).0), None),
            Self::Grade(grade) => (None, Some(grade as u8)),
        }
    }
}

/// What the user calls a puzzle.
pub(super) struct Label<'a> {
    pub name: &'a str,
    pub comment: &'a str,
    pub collection: &'a str,
}

impl<'a> Label<'a> {
    pub(super) fn new(name: &'a str, comment: &'a str, collection: &'a str) -> Self {
        Self { name: name.trim(), comment: comment.trim(), collection: collection.trim() }
    }

    /// SQLite folds the case of ASCII letters only, so it is done here.
    pub(super) fn words(&self) -> String {
        [self.name, self.comment, self.collection].join("\n").to_lowercase()
    }
}

/// All that is quickly known of a puzzle. Working it out needs no hold on the store.
pub(super) struct Facts {
    pub board: String,
    pub form: String,
    pub solutions: u8,
    procedure: Option<Procedure>,
}

impl Facts {
    pub(super) fn of(board: &Board) -> Self {
        let puzzle = board.without_work();
        let solutions = match puzzle.solve() {
            Some(Outcome::None) => 0,
            Some(Outcome::Unique(_)) => 1,
            // A puzzle that the solver gives up on is filed with those that it cannot rate for want of clues.
            Some(Outcome::Multiple) | None => 2,
        };
        let sudoku = puzzle.sudoku().ok().filter(|_| solutions == 1).and_then(|draft| draft.check().ok());
        let procedure = sudoku.map(|position| level(&position));
        Self { board: puzzle_text(board), form: puzzle_form(board), solutions, procedure }
    }

    /// A saved puzzle that is this one, and whether it is in disguise. One that is not is preferred.
    pub(super) fn twin(&self, connection: &Connection) -> Result<Option<(PuzzleId, bool)>, StoreError> {
        let mut query = connection.prepare_cached(
            "SELECT id, board != ?2 AS disguised FROM puzzles INDEXED BY puzzles_by_form
             WHERE form = ?1 AND deleted IS NULL ORDER BY disguised, id LIMIT 1",
        )?;
        Ok(query.query_row([&self.form, &self.board], |row| row.try_into()).optional()?)
    }
}

pub(super) fn insert(
    connection: &Connection,
    facts: &Facts,
    label: &Label,
    origin: Origin,
    rated: Option<Rated>,
) -> Result<PuzzleId, StoreError> {
    let (procedure, (er, grade)) = (facts.procedure.as_ref(), rated.map(Rated::columns).unwrap_or_default());
    let mut insert = connection.prepare_cached(
        "INSERT INTO puzzles VALUES (
            max(?1, coalesce((SELECT max(id) FROM puzzles), 0) + 1),
            ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, NULL, ?14)",
    )?;
    Ok(insert.insert(params![
        now() * 1000,
        facts.board,
        facts.form,
        label.name,
        label.comment,
        label.collection,
        label.words(),
        serde_json::to_value(origin)?.as_str(),
        facts.solutions,
        procedure.map(Procedure::to_string).unwrap_or_default(),
        procedure.map(techniques).unwrap_or_default(),
        procedure.map_or(0, |procedure| procedure.sort_key().cast_signed()),
        er,
        grade,
    ])?)
}

/// Easiest first.
fn techniques(procedure: &Procedure) -> String {
    let used = |solver, id| procedure.rounds().contains(&solver).then_some(id);
    let basics = [
        used(Level::HiddenSingles, "hidden-single"),
        used(Level::LockedCandidates, "locked-candidates"),
        used(Level::NakedSingles, "naked-single"),
    ];
    let named = procedure.techniques().iter().map(|technique| technique.id());
    basics.into_iter().flatten().chain(named).chain(used(Level::BruteForce, "brute-force")).join(" ")
}
