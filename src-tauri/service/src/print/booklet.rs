//! A numbered set of new puzzles, saved as a collection.

use std::collections::HashSet;

use ninefold_generate::{Recipe, Symmetry, item_seed};
use ninefold_grid::Draft;
use ninefold_rating::Band;
use serde::Deserialize;
use ts_rs::TS;

use super::Cause;
use crate::create::fresh_seed;
use crate::difficulty::{Difficulty, Rated};
use crate::game::{Board, puzzle_form};
use crate::jobs::{JobId, Started, Stop, Subject};
use crate::shelf::{NewCollection, NewPuzzle, save_collection};
use crate::{Failure, Service, straights};

/// Well under the size of the Insane bank, so that drawing different puzzles from it always ends.
const MOST_IN_BOOKLET: usize = 500;

#[derive(Deserialize, TS)]
pub(crate) struct BookletShare {
    band: String,
    count: u16,
}

impl Service {
    /// No two of its puzzles are the same in disguise. Cancelling saves nothing.
    pub(crate) fn make_booklet(
        &self,
        job: JobId,
        name: String,
        shares: Vec<BookletShare>,
    ) -> Result<Started<(), NewCollection>, Failure> {
        let name = name.trim().to_owned();
        if name.is_empty() {
            return Err(Cause::Unnamed.into());
        }
        let mut bands = Vec::new();
        for share in shares {
            let band =
                Difficulty::from_id(&share.band).ok_or_else(|| Failure::internal(format!("no band {}", share.band)))?;
            bands.extend(std::iter::repeat_n(band, share.count.into()));
        }
        if !(1..=MOST_IN_BOOKLET).contains(&bands.len()) {
            return Err(Cause::BookletSize { most: MOST_IN_BOOKLET }.into());
        }

        let (store, seed) = (self.store.clone(), fresh_seed());
        Ok(self.jobs.start(job, Subject::Other, move |job| {
            let (mut made, mut forms, mut tries) = (Vec::new(), HashSet::new(), 0);
            while let Some(&band) = bands.get(made.len()) {
                let (board, rated) = make(band, item_seed(seed, tries), &|| job.is_cancelled())?;
                tries += 1;
                if forms.insert(puzzle_form(&board)) {
                    made.push((board, rated));
                }
                job.advance(made.len() as f32 / bands.len() as f32, None);
            }
            if job.is_cancelled() {
                return Err(Stop::Cancelled);
            }
            made.sort_by_key(|&(_, rated)| rated);
            let numbered = made.into_iter().zip(1..).map(|((board, rated), number)| NewPuzzle {
                board,
                name: format!("{name} {number}"),
                rated: Some(rated),
            });
            let puzzles: Vec<NewPuzzle> = numbered.collect();
            Ok(store.transact(|store| save_collection(store, &name, &puzzles)).map_err(Failure::from)?)
        }))
    }
}

fn make(difficulty: Difficulty, seed: u64, cancelled: &dyn Fn() -> bool) -> Result<(Board, Rated), Stop> {
    match difficulty {
        Difficulty::Straights(grade) => Ok((straights::make(grade, seed, cancelled)?, Rated::Grade(grade))),
        Difficulty::Sudoku(band) => {
            // The Insane bank has no symmetric puzzle.
            let symmetry = if band == Band::Insane { Symmetry::None } else { Symmetry::HalfTurn };
            let made = Recipe { band: Some(band), symmetry, ..Recipe::default() }.make(seed, cancelled)?;
            Ok((Draft::from_givens(&made.puzzle).into(), Rated::Er(made.rating.er)))
        }
    }
}
