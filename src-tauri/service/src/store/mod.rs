//! The SQLite file. A damaged one is set aside, never deleted; one from a newer version is left untouched.

pub(crate) mod archive;
mod saved_game;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use rusqlite::{Connection, ErrorCode, OptionalExtension, Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

use self::saved_game::SavedGame;
use crate::game::{Game, puzzle_text};
use crate::lock;
use crate::preferences::Preferences;
use crate::session::now;
use crate::shelf::note_finish;
use crate::techniques::TechniqueChoices;

const FILE_NAME: &str = "ninefold.sqlite";
/// Held while the app runs, so that a second instance cannot save its older copy of a game over this one's.
const LOCK_NAME: &str = "ninefold.lock";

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
pub(crate) struct Store(Result<OpenFile, String>);

struct OpenFile {
    connection: Connection,
    _lock: File,
}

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
    Unavailable { path: String, detail: String },
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("the saved data is from a newer version of Ninefold")]
    Newer,
    #[error("Ninefold is open in another window")]
    InUse,
    #[error("the saved data is damaged: {0}")]
    Damaged(String),
    #[error("{0}")]
    Unavailable(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        // A busy, full or read-only file is sound, and must not be set aside. "Unknown" is a missing table or column.
        match error.sqlite_error_code() {
            None | Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt | ErrorCode::Unknown) => {
                Self::Damaged(error.to_string())
            }
            Some(_) => Self::Unavailable(error.to_string()),
        }
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        Self::Unavailable(error.to_string())
    }
}

impl Unsaved {
    pub(crate) fn is_empty(&self) -> bool {
        self.games.is_empty() && self.preferences.is_none() && self.techniques.is_none()
    }
}

impl Store {
    pub(crate) fn open(folder: &Path) -> (Self, Restored, Option<StoreNotice>) {
        let file = folder.join(FILE_NAME);
        Self::try_open(folder, &file).unwrap_or_else(|error| {
            let (path, detail) = (file.display().to_string(), error.to_string());
            let store = Self(Err(detail.clone()));
            let notice = match error {
                StoreError::Newer => StoreNotice::Newer { path },
                StoreError::InUse => StoreNotice::InUse,
                _ => StoreNotice::Unavailable { path, detail },
            };
            (store, Restored::default(), Some(notice))
        })
    }

    fn try_open(folder: &Path, file: &Path) -> Result<(Self, Restored, Option<StoreNotice>), StoreError> {
        fs::create_dir_all(folder)?;
        let lock = File::create(folder.join(LOCK_NAME))?;
        // Any other error means that the system has no locks, and those systems run one instance of an app.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(StoreError::InUse);
        }
        let ((connection, restored), notice) = match connect(file) {
            Err(StoreError::Damaged(_)) => {
                let path = set_aside(file)?.display().to_string();
                (connect(file)?, Some(StoreNotice::SetAside { path }))
            }
            opened => (opened?, None),
        };
        Ok((Self(Ok(OpenFile { connection, _lock: lock })), restored, notice))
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
        let file = store.0.as_mut().map_err(|reason| StoreError::Unavailable(reason.clone()))?;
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
            write_setting(connection, "preferences", unsaved.preferences.as_ref())?;
            write_setting(connection, "techniques", unsaved.techniques.as_ref())
        })
    }

    /// Lets go of the file and its lock, even while a job still holds a handle.
    pub(crate) fn close(&self) {
        lock(&self.0).0 = Err("Ninefold is closing".to_owned());
    }
}

fn connect(file: &Path) -> Result<(Connection, Restored), StoreError> {
    let mut connection = Connection::open(file)?;
    migrate(&mut connection, MIGRATIONS)?;
    let restored = read_restored(&connection)?;
    Ok((connection, restored))
}

fn migrate(connection: &mut Connection, migrations: &[&str]) -> Result<(), StoreError> {
    let transaction = connection.transaction()?;
    let version: u32 = transaction.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let pending = migrations.get(version as usize..).ok_or(StoreError::Newer)?;
    for (migration, reached) in pending.iter().zip(version + 1..) {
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
        preferences: read_setting(connection, "preferences")?,
        techniques: read_setting(connection, "techniques")?,
    })
}

/// Makes [`read_restored`] give no game, the system's language and the default techniques. The games stay in the file,
/// since a saved puzzle resumes its own.
pub(crate) fn clear_restored(connection: &Connection, preferences: &Preferences) -> Result<(), StoreError> {
    connection.execute("UPDATE games SET state = json_set(state, '$.cleared', json('true'))", [])?;
    write_setting(connection, "preferences", Some(&preferences.in_system_language()))?;
    write_setting(connection, "techniques", Some(&TechniqueChoices::default()))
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
    let (id, state): (_, String) = row.try_into()?;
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

fn set_aside(file: &Path) -> Result<PathBuf, StoreError> {
    let kept = file.with_file_name(format!("ninefold-damaged-{}.sqlite", now()));
    fs::rename(file, &kept)?;
    Ok(kept)
}
