//! What the session keeps in the store: its games, the preferences and the choice of techniques.

use rusqlite::{Connection, Row, params};

use super::saved_game::SavedGame;
use super::{StoreError, read_setting, write_setting};
use crate::game::{Game, puzzle_text};
use crate::preferences::Preferences;
use crate::techniques::TechniqueChoices;

pub(super) const PREFERENCES: &str = "preferences";
pub(super) const TECHNIQUES: &str = "techniques";

#[derive(Default)]
pub(crate) struct Restored {
    pub game: Option<Game>,
    pub recent: Vec<Game>,
    pub preferences: Preferences,
    pub techniques: TechniqueChoices,
}

#[derive(Default)]
pub(crate) struct Unsaved {
    /// Least recently played first.
    pub games: Vec<Game>,
    pub preferences: Option<Preferences>,
    pub techniques: Option<TechniqueChoices>,
}

impl Unsaved {
    pub(crate) fn is_empty(&self) -> bool {
        self.games.is_empty() && self.preferences.is_none() && self.techniques.is_none()
    }

    pub(crate) fn write(&self, connection: &Connection) -> Result<(), StoreError> {
        for game in &self.games {
            connection.execute(
                "REPLACE INTO games VALUES (?1, (SELECT coalesce(max(recency), 0) + 1 FROM games), ?2, ?3)",
                params![game.id, serde_json::to_string(&SavedGame::from(game))?, puzzle_text(&game.board)],
            )?;
        }
        if let Some(preferences) = &self.preferences {
            write_setting(connection, PREFERENCES, preferences)?;
        }
        if let Some(techniques) = &self.techniques {
            write_setting(connection, TECHNIQUES, techniques)?;
        }
        Ok(())
    }
}

pub(crate) fn read_restored(connection: &Connection) -> Result<Restored, StoreError> {
    let (game, recent) = all_games(connection, |games| {
        let mut games = games.filter(|game| !game.cleared);
        (games.next(), Game::worth_returning_to(games))
    })?;
    Ok(Restored {
        game,
        recent,
        preferences: read_setting(connection, PREFERENCES)?,
        techniques: read_setting(connection, TECHNIQUES)?,
    })
}

/// Makes [`read_restored`] give no game, the system's language and the default techniques. The games stay in the file,
/// since a saved puzzle resumes its own.
pub(crate) fn clear_restored(connection: &Connection, preferences: &Preferences) -> Result<(), StoreError> {
    connection.execute("UPDATE games SET state = json_set(state, '$.cleared', json('true'))", [])?;
    write_setting(connection, PREFERENCES, &preferences.in_system_language())?;
    write_setting(connection, TECHNIQUES, &TechniqueChoices::default())
}

/// The latest game of a puzzle that has work in it.
pub(crate) fn game_to_resume(connection: &Connection, board: &str) -> Result<Option<Game>, StoreError> {
    let mut query = connection.prepare_cached("SELECT id, state FROM games WHERE board = ?1 ORDER BY recency DESC")?;
    let games = query.query_and_then([board], read_game)?;
    itertools::process_results(games, |mut games| games.find(Game::has_work))
}

/// Latest first. A game is read only when `take` comes to it.
fn all_games<T>(
    connection: &Connection,
    take: impl FnOnce(&mut dyn Iterator<Item = Game>) -> T,
) -> Result<T, StoreError> {
    let mut query = connection.prepare("SELECT id, state FROM games ORDER BY recency DESC")?;
    let games = query.query_and_then([], read_game)?;
    itertools::process_results(games, |mut games| take(&mut games))
}

pub(super) fn read_game(row: &Row) -> Result<Game, StoreError> {
    let (id, state): (_, String) = (row.get("id")?, row.get("state")?);
    let saved: SavedGame = serde_json::from_str(&state)?;
    saved.into_game(id).ok_or_else(|| StoreError::Damaged(format!("game {id} is not a board")))
}
