//! Positions put by to be printed together. Each is stored as one line of text.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Cause;
use crate::game::{Board, position_text, read_puzzle};
use crate::store::{StoreError, read_setting, write_setting};
use crate::view::CellView;
use crate::{Failure, Service};

const SETTING: &str = "print-queue";
/// All of them are shown at once. Longer lists belong in a collection.
const MOST_QUEUED: usize = 60;

/// What it takes to put a position back where it stood.
#[derive(Serialize, Deserialize, TS)]
pub(crate) struct Unqueued {
    place: usize,
    line: String,
}

impl Service {
    pub(crate) fn print_queue(&self) -> Result<Vec<Vec<CellView>>, Failure> {
        Ok(self.queued()?.iter().map(CellView::of).collect())
    }

    /// Adds the board as it stands. The same position may be added again, for a second copy.
    pub(crate) fn print_later(&self) -> Result<Vec<Vec<CellView>>, Failure> {
        let line = position_text(&self.session().game.board);
        self.change_queue(|lines| lines.push(line))?;
        self.print_queue()
    }

    pub(crate) fn unqueue(&self, places: Vec<usize>) -> Result<Vec<Unqueued>, Failure> {
        self.change_queue(|lines| {
            let all = lines.drain(..).enumerate().map(|(place, line)| Unqueued { place, line });
            let (removed, kept): (Vec<_>, Vec<_>) = all.partition(|one| places.contains(&one.place));
            lines.extend(kept.into_iter().map(|one| one.line));
            removed
        })
    }

    /// Undoes the `unqueue` that gave `removed`.
    pub(crate) fn requeue(&self, removed: Vec<Unqueued>) -> Result<(), Failure> {
        if removed.iter().any(|one| read_puzzle(&one.line).is_none()) {
            return Err(Failure::internal("a puzzle to put back is not a board"));
        }
        self.change_queue(|lines| {
            for Unqueued { place, line } in removed {
                lines.insert(place.min(lines.len()), line);
            }
        })
    }

    pub(super) fn queued(&self) -> Result<Vec<Board>, Failure> {
        let lines: Vec<String> = self.store.setting(SETTING)?;
        let damaged = || StoreError::Damaged("a puzzle to print later is not a board".to_owned()).into();
        lines.iter().map(|line| read_puzzle(line).ok_or_else(damaged)).collect()
    }

    fn change_queue<Reply>(&self, change: impl FnOnce(&mut Vec<String>) -> Reply) -> Result<Reply, Failure> {
        self.store.transact(|store| {
            let mut lines = read_setting(store, SETTING)?;
            let reply = change(&mut lines);
            if lines.len() > MOST_QUEUED {
                return Err(Cause::QueueFull { most: MOST_QUEUED }.into());
            }
            write_setting(store, SETTING, &lines)?;
            Ok(reply)
        })
    }
}
