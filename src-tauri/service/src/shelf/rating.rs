//! Rates saved puzzles after the event, since a hard one takes far longer to rate than to save.

use std::time::{Duration, Instant};

use itertools::Itertools;
use ninefold_rating::Rater;
use rusqlite::{Connection, OptionalExtension, params};

use super::rows::{PuzzleId, board_of};
use crate::difficulty::Rated;
use crate::jobs::{JobId, Started, Stop, Subject};
use crate::store::StoreError;
use crate::{Failure, Service};

/// Ratings are written together this often, to spare the disk.
const WRITE_INTERVAL: Duration = Duration::from_millis(700);

impl Service {
    /// Rates `first`, then the puzzles that Score waits for, then the rest. News tells that more have been written.
    pub(crate) fn rate_puzzles(&self, job: JobId, first: Vec<PuzzleId>) -> Result<Started<(), ()>, Failure> {
        let store = self.store.clone();
        Ok(self.jobs.start(job, Subject::Other, move |job| {
            let waiting = store.transact(unrated)?;
            let mut rated: Vec<(String, Rated)> = Vec::new();
            let (mut rater, mut last_write) = (Rater::new(), Instant::now());
            for id in first.into_iter().chain(waiting).unique() {
                let Some(board) = store.transact(|connection| unrated_board(connection, id))? else { continue };
                match Rated::of(&board_of(&board)?, &mut rater, &|| job.is_cancelled()) {
                    Ok(found) => rated.extend(found.map(|found| (board, found))),
                    Err(_) => break,
                }
                if job.is_cancelled() {
                    break;
                }
                if last_write.elapsed() >= WRITE_INTERVAL {
                    store.transact(|connection| write(connection, &std::mem::take(&mut rated)))?;
                    job.advance(0.0, Some(()));
                    last_write = Instant::now();
                }
            }
            store.transact(|connection| write(connection, &rated)).map_err(Stop::from)
        }))
    }
}

fn unrated(connection: &Connection) -> Result<Vec<PuzzleId>, StoreError> {
    let ids = |sql| connection.prepare(sql)?.query_map([], |row| row.get(0))?.collect::<Result<Vec<PuzzleId>, _>>();
    let solved = ids("SELECT id FROM finishes CROSS JOIN puzzles USING (board) WHERE er IS NULL AND grade IS NULL")?;
    let mut rest =
        ids("SELECT id FROM puzzles WHERE deleted IS NULL AND er IS NULL AND grade IS NULL AND solutions = 1")?;
    rest.sort_unstable();
    Ok(solved.into_iter().chain(rest.into_iter().rev()).collect())
}

fn unrated_board(connection: &Connection, id: PuzzleId) -> Result<Option<String>, StoreError> {
    let mut query =
        connection.prepare_cached("SELECT board FROM puzzles WHERE id = ?1 AND er IS NULL AND grade IS NULL")?;
    Ok(query.query_row([id], |row| row.get(0)).optional()?)
}

fn write(connection: &Connection, rated: &[(String, Rated)]) -> Result<(), StoreError> {
    let mut update = connection.prepare_cached("UPDATE puzzles SET er = ?2, grade = ?3 WHERE board = ?1")?;
    for (board, rated) in rated {
        let (er, grade) = rated.columns();
        update.execute(params![board, er, grade])?;
    }
    Ok(())
}
