//! The whole store as one file. It walks the schema, so a feature's new table is in it with no further work.
//!
//! After [`MAGIC`] comes a zlib stream of JSON values: a [`Header`], then each table's name followed by its rows as
//! arrays. The file holds no SQL, so one from a stranger can fill our tables and nothing more.

use data_encoding::BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use rusqlite::types::Value;
use rusqlite::{Connection, Row, Statement, params_from_iter};
use serde::{Deserialize, Serialize};

use super::{MIGRATIONS, StoreError, damage, migrate};

const MAGIC: &[u8] = b"Ninefold backup\n";
/// Some fifteen times what 100,000 puzzles take.
const MAX_UNPACKED_MEGABYTES: usize = 512;
const COMPRESSION_LEVEL: u8 = 3;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Header {
    /// The number of migrations that shaped the tables.
    version: u32,
    /// In Unix milliseconds.
    made_at: i64,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Entry {
    Row(Vec<Field>),
    Table(String),
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Field {
    Text(String),
    Integer(i64),
    Real(f64),
    Null,
    Blob { base64: String },
}

pub(crate) fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

pub(crate) fn pack(connection: &Connection, made_at: i64) -> Result<Vec<u8>, StoreError> {
    let mut json = serde_json::to_vec(&Header { version: MIGRATIONS.len() as u32, made_at })?;
    for table in tables(connection)? {
        let mut write = |entry: Entry| Ok(serde_json::to_writer(&mut json, &entry)?);
        write(Entry::Table(table.clone()))?;
        for_each_row(connection, &table, |row| write(Entry::Row(row.into_iter().map(Field::from).collect())))?;
    }
    Ok([MAGIC, &compress_to_vec_zlib(&json, COMPRESSION_LEVEL)].concat())
}

fn inflate(packed: &[u8], megabytes: usize) -> Result<Vec<u8>, StoreError> {
    decompress_to_vec_zlib_with_limit(packed, megabytes << 20).map_err(|error| {
        StoreError::Damaged(match error.status {
            TINFLStatus::HasMoreOutput => format!("it unpacks to more than {megabytes} MB"),
            _ => error.to_string(),
        })
    })
}

/// Gives a store in memory, in today's format, and the time at which the archive was made.
pub(crate) fn unpack(bytes: &[u8]) -> Result<(Connection, i64), StoreError> {
    let damaged = |cause: &str| StoreError::Damaged(cause.to_owned());
    let json = inflate(bytes.strip_prefix(MAGIC).unwrap_or_default(), MAX_UNPACKED_MEGABYTES)?;
    let mut reader = serde_json::Deserializer::from_slice(&json);
    let Header { version, made_at } = Header::deserialize(&mut reader)?;

    let mut connection = Connection::open_in_memory()?;
    migrate(&mut connection, MIGRATIONS.get(..version as usize).ok_or(StoreError::Newer)?)?;
    let transaction = connection.transaction()?;
    clear(&transaction)?;
    let (mut unread, mut insert) = (tables(&transaction)?, None);
    for entry in reader.into_iter() {
        match entry? {
            Entry::Table(name) => {
                let place =
                    unread.iter().position(|table| *table == name).ok_or_else(|| damaged("an unknown table"))?;
                insert = Some(inserter(&transaction, &unread.swap_remove(place), "INSERT")?);
            }
            Entry::Row(fields) => {
                let values: Vec<Value> = fields.into_iter().map(Field::into_value).collect::<Result<_, _>>()?;
                insert.as_mut().ok_or_else(|| damaged("a row with no table"))?.execute(params_from_iter(values))?;
            }
        }
    }
    drop(insert);
    if let Some(table) = unread.first() {
        return Err(damaged(&format!("the table {table} is missing")));
    }
    transaction.commit()?;
    migrate(&mut connection, MIGRATIONS)?;
    // What could not be read at launch would have the whole store set aside.
    damage::check_rows(&connection)?;
    Ok((connection, made_at))
}

/// A store in memory that holds the same.
pub(crate) fn duplicate(connection: &Connection) -> Result<Connection, StoreError> {
    let mut copy = Connection::open_in_memory()?;
    migrate(&mut copy, MIGRATIONS)?;
    let transaction = copy.transaction()?;
    clear(&transaction)?;
    add_rows(connection, &transaction)?;
    transaction.commit()?;
    Ok(copy)
}

pub(crate) fn clear(connection: &Connection) -> Result<(), StoreError> {
    connection.pragma_update(None, "defer_foreign_keys", true)?;
    tables(connection)?.iter().try_for_each(|table| Ok(connection.execute_batch(&format!("DELETE FROM \"{table}\""))?))
}

/// Where both have a row with the same key, that of `into` stays.
pub(crate) fn add_rows(from: &Connection, into: &Connection) -> Result<(), StoreError> {
    into.pragma_update(None, "defer_foreign_keys", true)?;
    for table in tables(into)? {
        let mut insert = inserter(into, &table, "INSERT OR IGNORE")?;
        for_each_row(from, &table, |row| Ok(insert.execute(params_from_iter(row)).map(drop)?))?;
    }
    Ok(())
}

pub(super) fn tables(connection: &Connection) -> rusqlite::Result<Vec<String>> {
    let mut query =
        connection.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'")?;
    query.query_map([], |row| row.get(0))?.collect()
}

fn select_all<'a>(connection: &'a Connection, table: &str) -> rusqlite::Result<Statement<'a>> {
    connection.prepare(&format!("SELECT * FROM \"{table}\""))
}

pub(super) fn inserter<'a>(connection: &'a Connection, table: &str, verb: &str) -> rusqlite::Result<Statement<'a>> {
    let marks = vec!["?"; select_all(connection, table)?.column_count()].join(", ");
    connection.prepare(&format!("{verb} INTO \"{table}\" VALUES ({marks})"))
}

fn for_each_row(
    connection: &Connection,
    table: &str,
    mut visit: impl FnMut(Vec<Value>) -> Result<(), StoreError>,
) -> Result<(), StoreError> {
    select_all(connection, table)?.query_map([], values)?.try_for_each(|row| visit(row?))
}

pub(super) fn values(row: &Row) -> rusqlite::Result<Vec<Value>> {
    (0..row.as_ref().column_count()).map(|column| row.get(column)).collect()
}

impl From<Value> for Field {
    fn from(value: Value) -> Self {
        match value {
            Value::Null => Self::Null,
            Value::Integer(number) => Self::Integer(number),
            Value::Real(number) => Self::Real(number),
            Value::Text(text) => Self::Text(text),
            Value::Blob(bytes) => Self::Blob { base64: BASE64.encode(&bytes) },
        }
    }
}

impl Field {
    fn into_value(self) -> Result<Value, StoreError> {
        Ok(match self {
            Self::Null => Value::Null,
            Self::Integer(number) => Value::Integer(number),
            Self::Real(number) => Value::Real(number),
            Self::Text(text) => Value::Text(text),
            Self::Blob { base64 } => {
                Value::Blob(BASE64.decode(base64.as_bytes()).map_err(|error| StoreError::Damaged(error.to_string()))?)
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unpacking_stops_at_the_limit_and_names_it() {
        let inflated = |bytes| inflate(&compress_to_vec_zlib(&vec![0; bytes], 1), 1).map(|json| json.len());
        assert_eq!(inflated(1 << 20), Ok(1 << 20));
        assert_eq!(inflated((1 << 20) + 1), Err(StoreError::Damaged("it unpacks to more than 1 MB".into())));
    }
}
