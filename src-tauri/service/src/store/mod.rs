//! The SQLite file: its format, and what the session keeps in it.

pub(crate) mod archive;
mod damage;
mod error;
mod file;
mod saved_game;

use std::path::Path;
use std::sync::{Arc, Mutex};

use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

pub(crate) use self::error::StoreError;
use self::file::{FILE_NAME, OpenFile};
use self::saved_game::SavedGame;
use crate::game::{Game, puzzle_text};
use crate::lock;
use crate::preferences::Preferences;
use crate::shelf::note_finish;
use crate::techniques::TechniqueChoices;

const PREFERENCES: &str = "preferences";
const TECHNIQUES: &str = "techniques";

/// Entry `n` takes a file from version `n` to `n + 1`. Released entries never change.
const MIGRATIONS: &[&str] = &[
    include_str!("migrations/1-games.sql"),
    include_str!("migrations/2-drills.sql"),
    include_str!("migrations/3-tlg.sql"),
    include_str!("migrations/4-puzzles.sql"),
    include_str!("migrations/5-straights.sql"),
];

pub(crate) const FORMAT_VERSION: usize = MIGRATIONS.len();

/// Without a connection, every save fails with the reason why there is none.
pub(crate) struct Store(Result<OpenFile, StoreError>);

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

/// What the user must be told about the store at launch.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum StoreNotice {
    SetAside { path: String },
    Newer { path: String },
    InUse,
    Unavailable { path: String, cause: StoreError },
}

impl Unsaved {
    pub(crate) fn is_empty(&self) -> bool {
        self.games.is_empty() && self.preferences.is_none() && self.techniques.is_none()
    }
}

impl Store {
    pub(crate) fn open(folder: &Path) -> (Self, Restored, Option<StoreNotice>) {
        match file::open(folder) {
            Ok((file, restored, kept)) => {
                (Self(Ok(file)), restored, kept.map(|path| StoreNotice::SetAside { path: path.display().to_string() }))
            }
            Err(error) => {
                let path = folder.join(FILE_NAME).display().to_string();
                let notice = match error.clone() {
                    StoreError::Newer => StoreNotice::Newer { path },
                    StoreError::InUse => StoreNotice::InUse,
                    cause => StoreNotice::Unavailable { path, cause },
                };
                (Self(Err(error)), Restored::default(), Some(notice))
            }
        }
    }
}

/// The store, as commands, jobs and the autosave share it.
#[derive(Clone)]
pub(crate) struct SharedStore(Arc<Mutex<Store>>);

impl SharedStore {
    pub(crate) fn new(store: Store) -> Self {
        Self(Arc::new(Mutex::new(store)))
    }

    /// Keeps all that `work` writes, or none of it if it fails.
    pub(crate) fn transact<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut store = lock(&self.0);
        let file = store.0.as_mut().map_err(|reason| reason.clone())?;
        let transaction = file.connection.transaction().map_err(StoreError::from)?;
        let result = work(&transaction)?;
        transaction.commit().map_err(StoreError::from)?;
        Ok(result)
    }

    pub(crate) fn save(&self, unsaved: &Unsaved) -> Result<(), StoreError> {
        self.transact(|connection| {
            for game in &unsaved.games {
                connection.execute(
                    "REPLACE INTO games VALUES (?1, (SELECT coalesce(max(recency), 0) + 1 FROM games), ?2, ?3)",
                    params![game.id, serde_json::to_string(&SavedGame::from(game))?, puzzle_text(&game.board)],
                )?;
                note_finish(connection, game)?;
            }
            write_setting(connection, PREFERENCES, unsaved.preferences.as_ref())?;
            write_setting(connection, TECHNIQUES, unsaved.techniques.as_ref())
        })
    }

    /// Lets go of the file and its lock, even while a job still holds a handle.
    pub(crate) fn close(&self) {
        lock(&self.0).0 = Err(StoreError::Other("Ninefold is closing".to_owned()));
    }
}

fn version_of(connection: &Connection) -> rusqlite::Result<usize> {
    connection.pragma_query_value(None, "user_version", |row| Ok(row.get::<_, u32>(0)? as usize))
}

fn migrate(connection: &mut Connection, migrations: &[&str]) -> Result<(), StoreError> {
    let transaction = connection.transaction()?;
    let version = version_of(&transaction)?;
    let pending = migrations.get(version..).ok_or(StoreError::Newer)?;
    for (migration, reached) in pending.iter().zip(version as u32 + 1..) {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", reached)?;
    }
    Ok(transaction.commit()?)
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
    write_setting(connection, PREFERENCES, Some(&preferences.in_system_language()))?;
    write_setting(connection, TECHNIQUES, Some(&TechniqueChoices::default()))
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

fn read_game(row: &Row) -> Result<Game, StoreError> {
    let (id, state): (_, String) = (row.get("id")?, row.get("state")?);
    let saved: SavedGame = serde_json::from_str(&state)?;
    saved.into_game(id).ok_or_else(|| StoreError::Damaged(format!("game {id} is not a board")))
}

pub(crate) fn read_setting<T: DeserializeOwned + Default>(
    connection: &Connection,
    name: &str,
) -> Result<T, StoreError> {
    let query = "SELECT value FROM settings WHERE name = ?1";
    let value: Option<String> = connection.query_row(query, [name], |row| row.get(0)).optional()?;
    Ok(value.map(|json| serde_json::from_str(&json)).transpose()?.unwrap_or_default())
}

pub(crate) fn write_setting(
    connection: &Connection,
    name: &str,
    value: Option<&impl Serialize>,
) -> Result<(), StoreError> {
    if let Some(value) = value {
        connection.execute("REPLACE INTO settings VALUES (?1, ?2)", [name, &serde_json::to_string(value)?])?;
    }
    Ok(())
}
