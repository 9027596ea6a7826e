//! Commands that make a new puzzle. They leave the board alone: the UI imports the result, if it is still wanted.

mod failure;
mod pattern;
mod recipe;

use ninefold_generate::{Made, Recipe, daily};
use ninefold_grid::Draft;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::failure::Cause;
use self::pattern::{FillView, PatternForm, ShapeView, TargetChoice};
pub(crate) use self::recipe::{RecipeForm, SymmetryChoice, band};
use crate::commands::commands;
use crate::jobs::{JobId, Started, Subject};
use crate::system::random_seed;
use crate::view::CellView;
use crate::{Failure, Service};

commands! {
    CreateRequest => CreateReplies;
    CreateOptions: create_options() -> CreateOptions;
    SetCreateOptions: set_create_options(options: CreateOptions) -> ();

    MakePuzzle: make_puzzle(job: JobId, recipe: RecipeForm, seed: String) -> Started<(), MadeView>;
    MakeDaily: make_daily(job: JobId, date: Date) -> Started<(), MadeView>;
    DailyBand: daily_band(date: Date) -> Option<&'static str>;

    ArrangePattern: arrange_pattern(symmetry: SymmetryChoice, clues: usize) -> ShapeView;
    EditPattern: edit_pattern(cells: Vec<usize>, symmetry: SymmetryChoice, toggle: Option<usize>) -> ShapeView;
    FillPattern: fill_pattern(job: JobId, cells: Vec<usize>, target: TargetChoice) -> Started<FillView, MadeView>;
}

const SETTING: &str = "create";
/// A seed that the app chooses is short enough to read out to a friend.
const FRESH_SEEDS: u64 = 1_000_000_000;

/// What the forms last held. Stored as it is, so a field may be added with a default but never changed.
#[derive(Default, Serialize, Deserialize, TS)]
#[serde(default)]
pub(crate) struct CreateOptions {
    recipe: RecipeForm,
    pattern: PatternForm,
}

/// A day in the user's own time zone, which only the UI knows.
#[derive(Clone, Copy, Deserialize, TS)]
#[ts(rename = "LocalDate")]
pub(crate) struct Date {
    year: u16,
    month: u8,
    day: u8,
}

#[derive(Serialize, TS)]
pub(crate) struct MadeView {
    /// The givens, as a line to import.
    puzzle: String,
    cells: Vec<CellView>,
    clues: usize,
    band: &'static str,
    /// As it is written, such as `7.2`.
    er: String,
    /// Text, since JavaScript's numbers cannot hold every seed.
    seed: String,
}

impl MadeView {
    fn new(Made { puzzle, rating }: Made, seed: u64) -> Self {
        Self {
            puzzle: puzzle.to_string(),
            cells: CellView::all(&Draft::from_givens(&puzzle)),
            clues: puzzle.filled().len(),
            band: rating.band().id(),
            er: rating.er.to_string(),
            seed: seed.to_string(),
        }
    }
}

impl Service {
    pub(crate) fn create_options(&self) -> Result<CreateOptions, Failure> {
        // Puzzles can be made even when the store cannot be read.
        Ok(self.store.setting(SETTING).unwrap_or_default())
    }

    pub(crate) fn set_create_options(&self, options: CreateOptions) -> Result<(), Failure> {
        Ok(self.store.set_setting(SETTING, &options)?)
    }

    pub(crate) fn make_puzzle(
        &self,
        job: JobId,
        recipe: RecipeForm,
        seed: String,
    ) -> Result<Started<(), MadeView>, Failure> {
        Ok(self.make(job, recipe.recipe()?, seed_from(&seed)?))
    }

    pub(crate) fn make_daily(&self, job: JobId, date: Date) -> Result<Started<(), MadeView>, Failure> {
        let (recipe, seed) = daily(date.year, date.month, date.day);
        Ok(self.make(job, recipe, seed))
    }

    pub(crate) fn daily_band(&self, date: Date) -> Result<Option<&'static str>, Failure> {
        Ok(daily(date.year, date.month, date.day).0.band.map(|band| band.id()))
    }

    fn make(&self, job: JobId, recipe: Recipe, seed: u64) -> Started<(), MadeView> {
        self.jobs
            .start(job, Subject::Other, move |job| Ok(MadeView::new(recipe.make(seed, &|| job.is_cancelled())?, seed)))
    }
}

/// The seed that was typed, or a fresh one if none was.
pub(crate) fn seed_from(text: &str) -> Result<u64, Failure> {
    match text.trim() {
        "" => Ok(fresh_seed()),
        typed => typed.parse().map_err(|_| Cause::BadSeed.into()),
    }
}

pub(crate) fn fresh_seed() -> u64 {
    random_seed() % FRESH_SEEDS
}
