//! Generates puzzles by number. A puzzle depends on the seed and its number alone, never on threads or shards.

use std::num::NonZeroUsize;

use ninefold_drill::{Drill, Goal, Setter, Target};
use ninefold_formats::Format;
use ninefold_generate::{Contradiction, GenerateError, Generator, Made, Pattern, Recipe, Symmetry, item_seed};
use ninefold_grid::{DigitGrid, Draft, Position};
use ninefold_logic::{Cancelled, Settings, Solver, Technique};
use ninefold_rating::{Band, Rater, Rating};

use crate::{Shard, Stopped, run};

/// After this many searches in a row have found nothing, the rest would not either.
const MISSES_IN_A_ROW: usize = 3;
/// Puzzles tried for a drill that the bank cannot give: random ones, or ones that each take a search of their own.
const CHEAP_TRIES: u64 = 20_000;
const COSTLY_TRIES: u64 = 300;

pub struct Making {
    pub product: Product,
    /// The techniques that lead up to a drill, and that give a line its score.
    pub settings: Settings,
    pub seed: u64,
}

pub enum Product {
    Puzzles(Recipe),
    Pattern(Pattern, ninefold_generate::Target),
    Drills(DrillPlan),
}

pub struct DrillPlan {
    pub goal: Goal,
    /// What the puzzle itself must be like. The bank is used only if this asks nothing.
    pub recipe: Recipe,
    /// How many new puzzles to try for each drill, if not the usual number.
    pub tries: Option<u64>,
    pub use_bank: bool,
}

pub enum Item {
    Puzzle(Made),
    Drill(Box<Drill>),
}

impl Making {
    pub fn file_name(&self, shard: Shard) -> String {
        let stem = match &self.product {
            Product::Drills(DrillPlan { goal, .. }) if goal.target() == Target::Any => "OTP".to_owned(),
            Product::Drills(DrillPlan { goal, .. }) if goal.is_one_trick() => format!("{}-OTP", goal.target().id()),
            Product::Drills(DrillPlan { goal, .. }) => goal.target().id().to_owned(),
            _ => "sudoku-batch".to_owned(),
        };
        shard.file_name(&stem, "txt")
    }

    /// Makes the puzzles with these numbers, counted from 1, and delivers what `describe` says of each, or why it was
    /// not made. The run ends early when there is no hope for the rest.
    pub fn run<Text: Send, E>(
        &self,
        numbers: impl Iterator<Item = u64> + Send,
        threads: NonZeroUsize,
        stopped: Stopped,
        describe: impl Fn(u64, &Item, &dyn Fn() -> bool) -> Result<Text, Cancelled> + Sync,
        mut deliver: impl FnMut(u64, Result<Text, GenerateError>) -> Result<(), E>,
    ) -> Result<(), E> {
        let work = |number: u64, abandoned: &dyn Fn() -> bool| {
            let cancelled = || stopped() || abandoned();
            let item = self.make(number, &cancelled);
            (number, item.and_then(|item| describe(number, &item, &cancelled).map_err(cancellation)))
        };
        let mut misses = 0;
        let ended = run(numbers.take_while(|_| !stopped()), threads, work, |(number, text)| {
            misses = match text {
                Err(GenerateError::Cancelled) => return Ok(()),
                Ok(_) => 0,
                Err(GenerateError::NotFound { .. }) => misses + 1,
                Err(_) => MISSES_IN_A_ROW,
            };
            deliver(number, text).map_err(Some)?;
            if misses < MISSES_IN_A_ROW { Ok(()) } else { Err(None) }
        });
        ended.err().flatten().map_or(Ok(()), Err)
    }

    /// A line of a batch file: number, Library line, score and ER. A drill's Library line is its position, and the
    /// figures are those of the whole puzzle.
    pub fn line(&self, number: u64, item: &Item, cancelled: &dyn Fn() -> bool) -> Result<String, Cancelled> {
        let position = item.position();
        let score = Solver::new(&position.puzzle(), &self.settings).cancelled_by(cancelled).path()?.score();
        let rating = match item {
            Item::Puzzle(made) => made.rating,
            Item::Drill(drill) => rate(&drill.position, cancelled)?,
        };
        let library = ninefold_formats::write(&position.to_draft(), Format::Library);
        Ok(format!("{number}\t{library}\t{score}\t{}", rating.er))
    }

    fn make(&self, number: u64, cancelled: &dyn Fn() -> bool) -> Result<Item, GenerateError> {
        let index = number.saturating_sub(1);
        let seed = item_seed(self.seed, index);
        match &self.product {
            Product::Puzzles(recipe) => recipe.make_nth(self.seed, index, cancelled).map(Item::Puzzle),
            Product::Pattern(pattern, target) => pattern.fill(*target, seed, cancelled, &mut |_| {}).map(Item::Puzzle),
            Product::Drills(plan) => plan.find(seed, &self.settings, cancelled).map(Box::new).map(Item::Drill),
        }
    }
}

impl DrillPlan {
    /// Finds what can be known to be impossible without a search, such as an X-Wing in an Easy puzzle.
    pub fn check(&self) -> Result<(), Contradiction> {
        self.recipe.check()?;
        let easiest = Technique::all().find(|&technique| self.goal.target().includes(technique));
        Recipe { band: self.recipe.band, required: Vec::from_iter(easiest), ..Recipe::default() }.check()
    }

    /// The drill that `seed` stands for.
    pub fn find(&self, seed: u64, settings: &Settings, cancelled: &dyn Fn() -> bool) -> Result<Drill, GenerateError> {
        self.check()?;
        let recipe = &self.recipe;
        let setter = Setter::new(&self.goal, settings, cancelled);
        let use_bank = self.use_bank && asks_nothing(recipe);
        // Chance gives the lower bands often, so it is cheaper to rate just the puzzles that have a drill.
        let is_costly = recipe.band > Some(Band::Unfair) || !recipe.required.is_empty() || !recipe.banned.is_empty();
        let tries = self.tries.unwrap_or(match (use_bank, is_costly) {
            (true, _) => setter.usual_tries() as u64,
            (false, true) => COSTLY_TRIES,
            (false, false) => CHEAP_TRIES,
        });
        let mut generator = Generator::new(seed);
        for attempt in 0..tries {
            if cancelled() {
                return Err(GenerateError::Cancelled);
            }
            let puzzle: Option<DigitGrid> = if is_costly {
                Some(recipe.make(item_seed(seed.rotate_left(32), attempt), cancelled)?.puzzle)
            } else {
                recipe.shaped(&mut generator)
            };
            let Some(drill) = setter.search(puzzle).map_err(cancellation)? else { continue };
            let band = recipe.band.filter(|_| !is_costly);
            if band.is_none() || band == Some(rate(&drill.position, cancelled).map_err(cancellation)?.band()) {
                return Ok(drill);
            }
        }
        let banked = if use_bank { setter.draw_from_bank(seed).map_err(cancellation)? } else { None };
        banked.ok_or(GenerateError::NotFound { tried: tries })
    }
}

impl Item {
    /// Where the player starts.
    pub fn position(&self) -> Position {
        match self {
            Self::Puzzle(made) => Draft::from_givens(&made.puzzle).check().expect("a made puzzle has a solution"),
            Self::Drill(drill) => drill.position.clone(),
        }
    }
}

fn asks_nothing(Recipe { band, symmetry, clues, required, banned }: &Recipe) -> bool {
    let takes_any_clues = Recipe::default().clues.all(|count| clues.contains(&count));
    band.is_none() && *symmetry == Symmetry::None && takes_any_clues && required.is_empty() && banned.is_empty()
}

/// Rates the puzzle as it was set. It has one solution, so the only failure is cancellation.
fn rate(position: &Position, cancelled: &dyn Fn() -> bool) -> Result<Rating, Cancelled> {
    Rater::new().rate(&position.puzzle(), cancelled).map_err(|_| Cancelled)
}

const fn cancellation(_: Cancelled) -> GenerateError {
    GenerateError::Cancelled
}
