//! What restoring a backup needs to know of the saved puzzles.

use rusqlite::{Connection, params};

use super::adding::pack_collections;
use super::rows::{Label, PuzzleId};
use crate::store::StoreError;

/// Takes from `backup` each puzzle that the same collection already holds here, and makes way for those deleted here.
/// A name or a comment that only the backup has is kept: a new device holds the starter packs before any restore.
pub(crate) fn prepare_merge(backup: &Connection, here: &Connection) -> Result<(), StoreError> {
    let mut query = backup.prepare("SELECT id, board, name, comment, collection FROM puzzles WHERE deleted IS NULL")?;
    let puzzles: Vec<(PuzzleId, String, String, String, String)> =
        query.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    let mut held = here.prepare(
        "SELECT id, name, comment, collection FROM puzzles INDEXED BY puzzles_by_board
         WHERE board = ?1 AND deleted IS NULL ORDER BY collection != ?2",
    )?;
    // A starter pack is the same collection in either language.
    let (packs, own_packs) = (pack_collections(backup)?, pack_collections(here)?);
    let mut leave_out = backup.prepare("DELETE FROM puzzles WHERE id = ?1")?;
    let mut make_way = here.prepare("DELETE FROM puzzles WHERE id = ?1 AND deleted IS NOT NULL")?;
    let mut relabel = here.prepare("UPDATE puzzles SET name = ?2, comment = ?3, words = ?4 WHERE id = ?1")?;
    for (id, board, name, comment, collection) in puzzles {
        let copies: Vec<(PuzzleId, String, String, String)> =
            held.query_map([&board, &collection], |row| row.try_into())?.collect::<Result<_, _>>()?;
        let is_same = |own: &String| *own == collection || (packs.contains(&collection) && own_packs.contains(own));
        let Some((own_id, own_name, own_comment, own_collection)) = copies.into_iter().find(|(.., own)| is_same(own))
        else {
            make_way.execute([id])?;
            continue;
        };
        leave_out.execute([id])?;
        let label = Label::new(unless_empty(&own_name, &name), unless_empty(&own_comment, &comment), &own_collection);
        if label.name != own_name || label.comment != own_comment {
            relabel.execute(params![own_id, label.name, label.comment, label.words()])?;
        }
    }
    Ok(())
}

fn unless_empty<'a>(own: &'a str, other: &'a str) -> &'a str {
    if own.is_empty() { other } else { own }
}
