//! All that is shown of one saved puzzle.

use rusqlite::{Connection, OptionalExtension};
use serde::Serialize;
use ts_rs::TS;

use super::rows::{PuzzleId, board_of, finish_in, origin_of, rating};
use crate::difficulty::Difficulty;
use crate::game::{Finish, Origin, Solutions};
use crate::store::{StoreError, game_to_resume};
use crate::view::CellView;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PuzzleCard {
    id: PuzzleId,
    /// In Unix milliseconds.
    saved_at: i64,
    name: String,
    comment: String,
    collection: String,
    origin: Origin,
    /// With the player's digits, if there is a game under way.
    cells: Vec<CellView>,
    /// The time on the clock of that game.
    playing_for: Option<u32>,
    solutions: Solutions,
    band: Option<String>,
    er: Option<String>,
    procedure: String,
    techniques: Vec<String>,
    /// The one with the least help, and of those the quickest.
    best: Option<Finish>,
    /// How many other saved puzzles are this one, disguised or not.
    twins: u32,
}

impl PuzzleCard {
    pub(super) fn read(connection: &Connection, id: PuzzleId) -> Result<Self, StoreError> {
        let mut query = connection.prepare_cached(
            "SELECT *, (SELECT count(*) - 1 FROM puzzles WHERE form = this.form AND deleted IS NULL) AS twins
             FROM puzzles AS this WHERE id = ?1",
        )?;
        let mut rows = query.query([id])?;
        let row = rows.next()?.ok_or(rusqlite::Error::QueryReturnedNoRows)?;
        let board: String = row.get("board")?;
        let game = game_to_resume(connection, &board)?.filter(|game| game.has_work() && !game.board.is_solved());
        let (band, er) = rating(row.get("er")?, row.get("grade")?);
        Ok(Self {
            id,
            saved_at: id / 1000,
            name: row.get("name")?,
            comment: row.get("comment")?,
            collection: row.get("collection")?,
            origin: origin_of(row.get("origin")?)?,
            playing_for: game.as_ref().map(|game| game.record.milliseconds),
            cells: CellView::of(&game.map_or_else(|| board_of(&board), |game| Ok(game.board))?),
            solutions: match row.get("solutions")? {
                0 => Solutions::None,
                1 => Solutions::One,
                _ => Solutions::Several,
            },
            band: band.map(Difficulty::id),
            er: er.map(|er| er.to_string()),
            procedure: row.get("procedure")?,
            techniques: row.get::<_, String>("techniques")?.split_whitespace().map(str::to_owned).collect(),
            best: best_finish(connection, &board)?,
            twins: row.get("twins")?,
        })
    }
}

fn best_finish(connection: &Connection, board: &str) -> rusqlite::Result<Option<Finish>> {
    let mut query = connection.prepare_cached(
        "SELECT * FROM finishes WHERE board = ?1 ORDER BY by_hand DESC, used_hints, used_notes, milliseconds LIMIT 1",
    )?;
    query.query_row([board], finish_in).optional()
}
