//! Opens the store's file. A damaged one is set aside, never deleted; one from a newer version is left untouched.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::{FORMAT_VERSION, MIGRATIONS, Restored, StoreError, archive, damage, migrate, read_restored, version_of};
use crate::system::now;

pub(super) const FILE_NAME: &str = "ninefold.sqlite";
/// A file is made under this name and then renamed, so an empty or half-made [`FILE_NAME`] always means damage.
const UNFINISHED_NAME: &str = "ninefold-new.sqlite";
/// Held while the app runs, so that a second instance cannot save its older copy of a game over this one's.
const LOCK_NAME: &str = "ninefold.lock";
/// Reading every row of a larger file would delay the launch, so only its pages are checked.
const MOST_BYTES_READ_WHOLE: u64 = 4 << 20;

pub(super) struct OpenFile {
    pub connection: Connection,
    _lock: File,
}

/// The path is where a damaged file has been put.
pub(super) fn open(folder: &Path) -> Result<(OpenFile, Restored, Option<PathBuf>), StoreError> {
    fs::create_dir_all(folder)?;
    let lock = take_lock(&folder.join(LOCK_NAME))?;
    let file = folder.join(FILE_NAME);
    if !file.try_exists()? {
        fs::rename(create(folder, None)?, &file)?;
    }
    let ((connection, restored), kept) = match connect(&file) {
        Err(StoreError::Damaged(_)) => {
            // If there is no room for the new file, the old one stays where the next launch will find it.
            let new = create(folder, damage::rescue(&file).ok().as_ref())?;
            let kept = set_aside(&file)?;
            fs::rename(new, &file)?;
            (connect(&file)?, Some(kept))
        }
        opened => (opened?, None),
    };
    Ok((OpenFile { connection, _lock: lock }, restored, kept))
}

fn take_lock(path: &Path) -> Result<File, StoreError> {
    // A read-only file can be locked too, and then what was saved can still be seen and backed up.
    let lock = File::create(path).or_else(|error| File::open(path).map_err(|_| error))?;
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => Err(StoreError::InUse),
        // Any other error means that the system has no locks, and those systems run one instance of an app.
        _ => Ok(lock),
    }
}

fn create(folder: &Path, rows: Option<&Connection>) -> Result<PathBuf, StoreError> {
    let path = folder.join(UNFINISHED_NAME);
    File::create(&path)?;
    let mut connection = Connection::open(&path)?;
    migrate(&mut connection, MIGRATIONS)?;
    if let Some(rows) = rows {
        let transaction = connection.transaction()?;
        archive::add_rows(rows, &transaction)?;
        transaction.commit()?;
    }
    Ok(path)
}

fn connect(file: &Path) -> Result<(Connection, Restored), StoreError> {
    let mut connection = Connection::open(file)?;
    match version_of(&connection)? {
        0 => return Err(StoreError::Damaged("the file is empty".to_owned())),
        1..=FORMAT_VERSION => {}
        _ => return Err(StoreError::Newer),
    }
    // A commit ends by deleting the journal. Unless that too is synced, a power cut can undo a save that was announced.
    connection.pragma_update(None, "synchronous", "EXTRA")?;
    let length = fs::metadata(file)?.len();
    damage::check_length(&connection, length)?;
    let thorough = length <= MOST_BYTES_READ_WHOLE;
    damage::check_pages(&connection, thorough)?;
    migrate(&mut connection, MIGRATIONS)?;
    if thorough {
        damage::check_rows(&connection)?;
    }
    let restored = read_restored(&connection)?;
    Ok((connection, restored))
}

fn set_aside(file: &Path) -> Result<PathBuf, StoreError> {
    let name = format!("ninefold-damaged-{}.sqlite", now());
    // SQLite would play a journal that was left behind into the new file.
    for suffix in ["-journal", "-wal", "-shm", ""] {
        let part = file.with_file_name(format!("{FILE_NAME}{suffix}"));
        if part.try_exists()? {
            fs::rename(part, file.with_file_name(format!("{name}{suffix}")))?;
        }
    }
    Ok(file.with_file_name(name))
}
