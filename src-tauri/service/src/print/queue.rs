//! Positions put by to be printed together. Each is stored as one line of text.

use super::Cause;
use crate::game::{Board, position_text, read_puzzle};
use crate::store::{StoreError, read_setting, write_setting};
use crate::view::CellView;
use crate::{Failure, Service};

const SETTING: &str = "print-queue";
/// All of them are shown at once. Longer lists belong in a collection.
const MOST_QUEUED: usize = 60;

impl Service {
    pub(crate) fn print_queue(&self) -> Result<Vec<Vec<CellView>>, Failure> {
        Ok(self.queued()?.iter().map(CellView::of).collect())
    }

    /// Adds the board as it stands. The same position may be added again, for a second copy.
    pub(crate) fn print_later(&self) -> Result<Vec<Vec<CellView>>, Failure> {
        let line = position_text(&self.session().game.board);
        self.change_queue(|lines| {
            if lines.len() >= MOST_QUEUED {
                return Err(Cause::QueueFull { most: MOST_QUEUED }.into());
            }
            lines.push(line);
            Ok(())
        })
    }

    pub(crate) fn unqueue(&self, places: Vec<usize>) -> Result<Vec<Vec<CellView>>, Failure> {
        self.change_queue(|lines| {
            let kept = lines.drain(..).enumerate().filter(|(place, _)| !places.contains(place));
            *lines = kept.map(|(_, line)| line).collect();
            Ok(())
        })
    }

    pub(super) fn queued(&self) -> Result<Vec<Board>, Failure> {
        let lines: Vec<String> = self.store.setting(SETTING)?;
        let damaged = || StoreError::Damaged("a puzzle to print later is not a board".to_owned()).into();
        lines.iter().map(|line| read_puzzle(line).ok_or_else(damaged)).collect()
    }

    fn change_queue(
        &self,
        change: impl FnOnce(&mut Vec<String>) -> Result<(), Failure>,
    ) -> Result<Vec<Vec<CellView>>, Failure> {
        self.store.transact(|store| {
            let mut lines = read_setting(store, SETTING)?;
            change(&mut lines)?;
            Ok::<_, Failure>(write_setting(store, SETTING, &lines)?)
        })?;
        self.print_queue()
    }
}
