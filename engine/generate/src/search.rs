//! What the searches for a puzzle share: their result, their errors and their budget.

use ninefold_grid::{DigitGrid, Draft, Position};
use ninefold_rating::{Band, Rater, Rating};

use crate::{Advice, Contradiction};

/// A puzzle with exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Made {
    pub puzzle: DigitGrid,
    pub rating: Rating,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error("the search was cancelled")]
    Cancelled,
    #[error("no puzzle that fits turned up in {tried} tries; ask for less, or try another seed")]
    NotFound { tried: u64 },
    #[error(transparent)]
    Impossible(#[from] Contradiction),
    #[error(transparent)]
    Hopeless(#[from] Advice),
}

/// The seed of item `index` of a run, so that no item depends on which thread or machine made the others.
/// Item 0 has the run's own seed.
pub fn item_seed(seed: u64, index: u64) -> u64 {
    // SplitMix64's finaliser. It scatters the indices, so runs with nearby seeds share no items.
    let mixed = (index ^ index >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    seed ^ mixed ^ mixed >> 31
}

/// Counts work and not time, so that a search ends the same way on every machine. A unit is roughly a microsecond.
pub(crate) struct Budget<'a> {
    spent: u64,
    tried: u64,
    cancelled: &'a dyn Fn() -> bool,
    rater: Rater,
}

impl<'a> Budget<'a> {
    const WHOLE: u64 = 20_000_000;

    pub(crate) fn new(cancelled: &'a dyn Fn() -> bool) -> Self {
        Self { spent: 0, tried: 0, cancelled, rater: Rater::new() }
    }

    /// Pays for one more try, unless the search must end.
    pub(crate) fn begin_try(&mut self, cost: u64) -> Result<(), GenerateError> {
        if (self.cancelled)() {
            return Err(GenerateError::Cancelled);
        }
        if self.spent >= Self::WHOLE {
            return Err(GenerateError::NotFound { tried: self.tried });
        }
        self.tried += 1;
        self.spend(cost);
        Ok(())
    }

    pub(crate) const fn spend(&mut self, cost: u64) {
        self.spent += cost;
    }

    pub(crate) const fn tried(&self) -> u64 {
        self.tried
    }

    pub(crate) fn fraction_spent(&self) -> f32 {
        (self.spent as f32 / Self::WHOLE as f32).min(1.0)
    }

    pub(crate) const fn cancelled(&self) -> &'a dyn Fn() -> bool {
        self.cancelled
    }

    /// The rating of a proper puzzle, or `None` if it is above the band `highest`.
    pub(crate) fn rate(&mut self, puzzle: &DigitGrid, highest: Band) -> Result<Option<Rating>, GenerateError> {
        let ceiling = *highest.range().end();
        // Of a proper puzzle, only a cancel stops the rating.
        let rating = self.rater.rate_up_to(&position_of(puzzle), ceiling, self.cancelled);
        let rating = rating.map_err(|_| GenerateError::Cancelled)?;
        self.spend(match rating.map_or(highest, Rating::band) {
            Band::Easy | Band::Medium => 20,
            Band::Hard => 100,
            Band::Unfair => 2_000,
            Band::Extreme => 20_000,
            Band::Insane => 200_000,
        });
        Ok(rating)
    }
}

pub(crate) fn position_of(puzzle: &DigitGrid) -> Position {
    Draft::from_givens(puzzle).check().expect("the clues of a puzzle with a solution do not clash")
}
