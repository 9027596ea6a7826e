//! Searches and sorts the saved puzzles, in one pass over a narrow index.

use std::cmp::Reverse;
use std::collections::HashSet;

use rusqlite::{Connection, Row};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::card::PuzzleCard;
use super::rows::{PuzzleId, rating};
use crate::difficulty::Difficulty;
use crate::store::StoreError;

const PAGE_SIZE: usize = 24;

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ShelfQuery {
    /// Each word must stand in the name, the comment or the collection's name, in either case.
    search: String,
    collection: Option<String>,
    band: Option<String>,
    /// Leaves out those solved by hand.
    hide_solved: bool,
    order: ShelfOrder,
}

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
enum ShelfOrder {
    Newest,
    Oldest,
    Easiest,
    Hardest,
}

#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ShelfPage {
    /// At most `page_size` of `matched`, after the `first` that are left out.
    cards: Vec<PuzzleCard>,
    first: usize,
    page_size: usize,
    matched: usize,
    /// These three are of all the puzzles, whatever the query.
    total: usize,
    unrated: usize,
    collections: Vec<CollectionView>,
}

#[derive(Serialize, TS)]
struct CollectionView {
    /// Empty for the puzzles that are in none.
    name: String,
    count: usize,
}

struct Match {
    id: PuzzleId,
    er: Option<u8>,
    grade: Option<u8>,
    level_key: i64,
}

impl ShelfQuery {
    pub(super) fn ids(&self, connection: &Connection) -> Result<Vec<PuzzleId>, StoreError> {
        Ok(self.run(connection)?.0.iter().map(|found| found.id).collect())
    }

    /// A page beyond the end gives the last one.
    pub(super) fn page(&self, connection: &Connection, first: usize) -> Result<ShelfPage, StoreError> {
        let (matches, totals) = self.run(connection)?;
        let matched = matches.len();
        let first = if first < matched { first } else { matched.saturating_sub(1) / PAGE_SIZE * PAGE_SIZE };
        let cards = matches[first..].iter().take(PAGE_SIZE).map(|found| PuzzleCard::read(connection, found.id));
        Ok(ShelfPage { cards: cards.collect::<Result<_, _>>()?, first, page_size: PAGE_SIZE, matched, ..totals })
    }

    /// The matches in order, and a page that holds only the totals.
    fn run(&self, connection: &Connection) -> rusqlite::Result<(Vec<Match>, ShelfPage)> {
        let search = self.search.to_lowercase();
        let wanted: Vec<&str> = search.split_whitespace().collect();
        let band = self.band.as_deref().and_then(Difficulty::from_id);
        let hidden = if self.hide_solved { solved(connection)? } else { HashSet::new() };
        let (mut matches, mut totals) = (Vec::new(), ShelfPage::default());

        let mut query = connection.prepare(
            "SELECT collection, er, solutions, words, id, level_key, grade FROM puzzles INDEXED BY puzzles_listed
             WHERE deleted IS NULL ORDER BY collection",
        )?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            let (collection, er, grade) = (text(row, 0)?, row.get(1)?, row.get(6)?);
            let (difficulty, _) = rating(er, grade);
            totals.total += 1;
            totals.unrated += usize::from(difficulty.is_none() && row.get::<_, u8>(2)? == 1);
            match totals.collections.last_mut().filter(|last| last.name == collection) {
                Some(last) => last.count += 1,
                None => totals.collections.push(CollectionView { name: collection.to_owned(), count: 1 }),
            }
            if self.collection.as_deref().is_some_and(|chosen| chosen != collection)
                || band.is_some_and(|band| difficulty != Some(band))
            {
                continue;
            }
            let (words, id) = (text(row, 3)?, row.get(4)?);
            if wanted.iter().all(|word| words.contains(word)) && !hidden.contains(&id) {
                matches.push(Match { id, er, grade, level_key: row.get(5)? });
            }
        }
        self.order.sort(&mut matches);
        Ok((matches, totals))
    }
}

impl ShelfOrder {
    /// Difficulty is the ER, and among equals the procedure. Straights follow by grade, and puzzles with no rating come last.
    fn sort(self, matches: &mut [Match]) {
        match self {
            Self::Newest => matches.sort_unstable_by_key(|found| Reverse(found.id)),
            Self::Oldest => matches.sort_unstable_by_key(|found| found.id),
            Self::Easiest => matches.sort_unstable_by_key(|found| {
                (found.er.unwrap_or(u8::MAX), found.grade.unwrap_or(u8::MAX), found.level_key, found.id)
            }),
            Self::Hardest => {
                matches.sort_unstable_by_key(|found| Reverse((found.er, found.grade, found.level_key, found.id)))
            }
        }
    }
}

fn text<'a>(row: &'a Row, column: usize) -> rusqlite::Result<&'a str> {
    Ok(row.get_ref(column)?.as_str()?)
}

fn solved(connection: &Connection) -> rusqlite::Result<HashSet<PuzzleId>> {
    let mut query = connection.prepare("SELECT id FROM finishes CROSS JOIN puzzles USING (board) WHERE by_hand")?;
    query.query_map([], |row| row.get(0))?.collect()
}
