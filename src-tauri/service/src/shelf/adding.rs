//! The ways in which puzzles come to be saved unasked or many at once: a finish, a file, the starter packs.

use std::collections::BTreeSet;

use ninefold_rating::Tenths;
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::rows::{Facts, Label, PuzzleId, board_of, insert};
use crate::difficulty::Rated;
use crate::game::{Finish, Game, Origin};
use crate::jobs::{JobId, Started, Stop, Subject};
use crate::store::{StoreError, read_setting, write_setting};
use crate::{Failure, Service, exchange};

/// Each line has a band, the ER in tenths and the givens.
const STARTER_PACKS: &str = include_str!("starter-packs.txt");
/// Set once the packs have been added, so that they stay away when deleted.
const PACKS_ADDED: &str = "starter-packs";
/// Every name that a pack has been added under.
const PACK_COLLECTIONS: &str = "starter-collections";

/// What came of saving a list.
#[derive(Default, Serialize, TS)]
pub(crate) struct ListReport {
    added: usize,
    /// Left out, being saved already or earlier in the list: as they are, and in disguise.
    repeated: usize,
    disguised: usize,
    /// Added, though they have no solution or several.
    improper: usize,
    unreadable: usize,
}

/// What to call a band's pack and its puzzles, in the user's language.
#[derive(Deserialize, TS)]
pub(crate) struct PackName {
    band: String,
    collection: String,
    puzzle: String,
}

impl Service {
    /// Saves all the puzzles of a text, or none if it is cancelled. Each is named by its number in the text.
    pub(crate) fn save_list(
        &self,
        job: JobId,
        text: String,
        collection: String,
    ) -> Result<Started<(), ListReport>, Failure> {
        let store = self.store.clone();
        Ok(self.jobs.start(job, Subject::Other, move |job| {
            let (mut report, mut puzzles) = (ListReport::default(), Vec::new());
            let lines = text.lines().count() as f32;
            let go_on = |fraction: f32| {
                job.advance(fraction, None);
                if job.is_cancelled() { Err(Stop::Cancelled) } else { Ok(()) }
            };
            for found in exchange::read(&text)? {
                go_on((puzzles.len() as f32 / lines).min(1.0) / 2.0)?;
                match found {
                    Ok(board) => puzzles.push(Facts::of(&board)),
                    Err(_) => report.unreadable += 1,
                }
            }
            store.transact(|connection| {
                for (facts, number) in puzzles.iter().zip(1_usize..) {
                    go_on(0.5 + number as f32 / puzzles.len() as f32 / 2.0)?;
                    match facts.twin(connection)? {
                        Some((_, true)) => report.disguised += 1,
                        Some((_, false)) => report.repeated += 1,
                        None => {
                            let name = format!("{} {number}", collection.trim());
                            insert(connection, facts, &Label::new(&name, "", &collection), Origin::Entered, None)?;
                            report.added += 1;
                            report.improper += usize::from(facts.solutions != 1);
                        }
                    }
                }
                Ok(report)
            })
        }))
    }

    /// Adds those that are missing, and tells how many.
    pub(crate) fn add_starter_packs(&self, names: Vec<PackName>, only_once: bool) -> Result<usize, Failure> {
        self.with_shelf(|connection| {
            if only_once && read_setting(connection, PACKS_ADDED)? {
                return Ok(0);
            }
            write_setting(connection, PACKS_ADDED, &true)?;
            let mut collections = pack_collections(connection)?;
            collections.extend(names.iter().map(|pack| pack.collection.trim().to_owned()));
            write_setting(connection, PACK_COLLECTIONS, &collections)?;
            let mut added = Vec::new();
            // Lists begin with the newest, which should be the first of the easiest.
            for pack in names.iter().rev() {
                for (index, (er, givens)) in pack_of(&pack.band).into_iter().enumerate().rev() {
                    let facts = Facts::of(&board_of(givens)?);
                    if facts.twin(connection)?.is_none() {
                        let name = format!("{} {}", pack.puzzle, index + 1);
                        let id = insert(
                            connection,
                            &facts,
                            &Label::new(&name, "", &pack.collection),
                            Origin::Created,
                            Some(Rated::Er(er)),
                        )?;
                        added.push(id);
                    }
                }
            }
            if let (true, Some(&first)) = (only_once, added.first()) {
                make_oldest(connection, first)?;
            }
            Ok(added.len())
        })
    }
}

pub(super) fn pack_collections(connection: &Connection) -> Result<BTreeSet<String>, StoreError> {
    read_setting(connection, PACK_COLLECTIONS)
}

/// Dates the puzzles from `first` on just before all others, so that packs that come unasked do not bury the user's own.
fn make_oldest(connection: &Connection, first: PuzzleId) -> rusqlite::Result<()> {
    let shift: i64 = connection.query_row("SELECT max(id) - min(id) + 1 FROM puzzles", [], |row| row.get(0))?;
    connection.execute("UPDATE OR IGNORE puzzles SET id = id - ?2 WHERE id >= ?1", [first, shift]).map(drop)
}

fn pack_of(band: &str) -> Vec<(Tenths, &'static str)> {
    let puzzle = |line: &'static str| {
        let (er, givens) = line.strip_prefix(band)?.trim_start().split_once(' ')?;
        Some((Tenths(er.parse().ok()?), givens))
    };
    STARTER_PACKS.lines().filter_map(puzzle).collect()
}

/// Enters a game's finish, once. A puzzle solved by hand is saved too, if it was not.
pub(crate) fn note_finish(connection: &Connection, game: &Game) -> Result<(), StoreError> {
    let Some(Finish { at, milliseconds, by_hand, used_notes, used_hints }) = game.record.finish else { return Ok(()) };
    let board = &game.record.puzzle;
    let row = params![at, board, milliseconds, by_hand, used_notes, used_hints];
    let is_news = connection.execute("INSERT OR IGNORE INTO finishes VALUES (?1, ?2, ?3, ?4, ?5, ?6)", row)? > 0;
    if is_news && by_hand {
        let facts = Facts::of(&board_of(board)?);
        if facts.twin(connection)?.is_none_or(|(_, disguised)| disguised) {
            insert(connection, &facts, &Label::new("", "", ""), game.record.origin, None)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use ninefold_rating::{Band, Rater};

    use super::*;

    #[test]
    fn the_starters_all_differ_and_have_the_ratings_that_they_are_filed_under() {
        for band in Band::ALL {
            let pack = pack_of(band.id());
            let forms = pack.iter().map(|(_, givens)| Facts::of(&board_of(givens).unwrap()).form);
            assert_eq!(forms.unique().count(), 12);
            for (er, givens) in pack {
                assert_eq!(Band::of(er), band);
                let rated = Rated::of(&board_of(givens).unwrap(), &mut Rater::new(), &|| false);
                assert_eq!(rated.ok().flatten(), Some(Rated::Er(er)), "{givens}");
            }
        }
    }
}
