//! The SQLite file: its format, its transactions, and the named settings in it.

pub(crate) mod archive;
mod damage;
mod error;
mod file;
mod saved_game;
mod session;

use std::path::Path;
use std::sync::{Arc, Mutex};

use rusqlite::{Connection, OptionalExtension};
use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

pub(crate) use self::error::StoreError;
use self::file::{FILE_NAME, OpenFile};
pub(crate) use self::session::{Restored, Unsaved, clear_restored, game_to_resume, read_restored};
use crate::lock;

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

/// What the user must be told about the store at launch.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum StoreNotice {
    SetAside { path: String },
    Newer { path: String },
    InUse,
    Unavailable { path: String, cause: StoreError },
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

    /// The default if the store has no such setting.
    pub(crate) fn setting<T: DeserializeOwned + Default>(&self, name: &str) -> Result<T, StoreError> {
        self.transact(|connection| read_setting(connection, name))
    }

    pub(crate) fn set_setting(&self, name: &str, value: &impl Serialize) -> Result<(), StoreError> {
        self.transact(|connection| write_setting(connection, name, value))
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

pub(crate) fn read_setting<T: DeserializeOwned + Default>(
    connection: &Connection,
    name: &str,
) -> Result<T, StoreError> {
    let query = "SELECT value FROM settings WHERE name = ?1";
    let value: Option<String> = connection.query_row(query, [name], |row| row.get(0)).optional()?;
    Ok(value.map(|json| serde_json::from_str(&json)).transpose()?.unwrap_or_default())
}

pub(crate) fn write_setting(connection: &Connection, name: &str, value: &impl Serialize) -> Result<(), StoreError> {
    connection.execute("REPLACE INTO settings VALUES (?1, ?2)", [name, &serde_json::to_string(value)?])?;
    Ok(())
}
