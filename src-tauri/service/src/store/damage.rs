//! Finds damage in the store, and rescues the rows that it has spared.

use std::path::Path;

use rusqlite::{Connection, OpenFlags, Row, params_from_iter};
use serde::de::{DeserializeOwned, IgnoredAny};

use super::archive::{inserter, tables, values};
use super::session::{PREFERENCES, TECHNIQUES, read_game};
use super::{MIGRATIONS, StoreError, migrate, version_of};
use crate::game::read_puzzle;
use crate::preferences::Preferences;
use crate::techniques::TechniqueChoices;

/// SQLite silently reads the missing end of a last page as zeros.
pub(super) fn check_length(connection: &Connection, length: u64) -> Result<(), StoreError> {
    let query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    let expected: i64 = connection.query_row(query, [], |row| row.get(0))?;
    if length < expected.cast_unsigned() {
        Err(StoreError::Damaged("the file is cut short".to_owned()))
    } else {
        Ok(())
    }
}

/// Finds a page that is lost or overwritten and, if `thorough`, an index that disagrees with its table.
pub(super) fn check_pages(connection: &Connection, thorough: bool) -> Result<(), StoreError> {
    let check = if thorough { "PRAGMA integrity_check(1)" } else { "PRAGMA quick_check(1)" };
    let verdict: String = connection.query_row(check, [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(StoreError::Damaged(verdict)) }
}

/// SQLite keeps no checksums, so damage inside a row shows only when the row is read.
pub(super) fn check_rows(connection: &Connection) -> Result<(), StoreError> {
    match unreadable_rows(connection)?.first() {
        Some((table, id)) => Err(StoreError::Damaged(format!("row {id} of {table} cannot be read"))),
        None => Ok(()),
    }
}

/// A store in memory, in today's format, with what can still be read of `file`. The file is not changed.
pub(super) fn rescue(file: &Path) -> Result<Connection, StoreError> {
    let damaged = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    // Without this SQLite refuses the whole of a file that is shorter than its header says.
    let version = damaged.pragma_update(None, "writable_schema", true).and_then(|()| version_of(&damaged));
    let applied = version.ok().and_then(|version| MIGRATIONS.get(..version)).filter(|applied| !applied.is_empty());

    let mut rescued = Connection::open_in_memory()?;
    migrate(&mut rescued, applied.unwrap_or(MIGRATIONS))?;
    for table in tables(&rescued)? {
        // A scan ends at the first bad page, so the rows beyond it are reached from the other end.
        let _ = copy_rows(&damaged, &rescued, &table, "ASC").or_else(|_| copy_rows(&damaged, &rescued, &table, "DESC"));
    }
    migrate(&mut rescued, MIGRATIONS)?;
    for (table, id) in unreadable_rows(&rescued)? {
        rescued.execute(&format!("DELETE FROM \"{table}\" WHERE rowid = ?1"), [id])?;
    }
    Ok(rescued)
}

fn copy_rows(from: &Connection, into: &Connection, table: &str, direction: &str) -> rusqlite::Result<()> {
    let mut insert = inserter(into, table, "INSERT OR IGNORE")?;
    let mut query = from.prepare(&format!("SELECT * FROM \"{table}\" ORDER BY rowid {direction}"))?;
    let mut rows = query.query([])?;
    while let Some(row) = rows.next()? {
        // A row that does not fit its table is lost, but those after it are not.
        let _ = values(row).and_then(|values| insert.execute(params_from_iter(values)));
    }
    Ok(())
}

fn unreadable_rows(connection: &Connection) -> rusqlite::Result<Vec<(String, i64)>> {
    let mut unreadable = Vec::new();
    for table in tables(connection)? {
        let mut query = connection.prepare(&format!("SELECT rowid, * FROM \"{table}\""))?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            if !is_readable(&table, row) {
                unreadable.push((table.clone(), row.get(0)?));
            }
        }
    }
    Ok(unreadable)
}

fn is_readable(table: &str, row: &Row) -> bool {
    let text = |column: &str| row.get::<_, String>(column).unwrap_or_default();
    values(row).is_ok()
        && match table {
            "games" => read_game(row).is_ok(),
            "puzzles" => read_puzzle(&text("board")).is_some(),
            "drills" => parses::<IgnoredAny>(&text("state")),
            "settings" => match text("name").as_str() {
                PREFERENCES => parses::<Preferences>(&text("value")),
                TECHNIQUES => parses::<TechniqueChoices>(&text("value")),
                _ => parses::<IgnoredAny>(&text("value")),
            },
            _ => true,
        }
}

fn parses<T: DeserializeOwned>(json: &str) -> bool {
    serde_json::from_str::<T>(json).is_ok()
}
