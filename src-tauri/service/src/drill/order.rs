//! What the user asks for, and the search that answers it in time.

use std::time::{Duration, Instant};

use ninefold_batch::DrillPlan;
use ninefold_drill::{Drill, Goal, GoalError, Setter, Target};
use ninefold_generate::Recipe;
use ninefold_logic::Settings;
use ninefold_rating::Rater;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Failure;
use crate::create::band;
use crate::difficulty::{Difficulty, Rated};
use crate::jobs::{Job, Stop};
use crate::system::random_seed;

/// The bank answers in a few hundredths of a second, so this keeps a drill well within one, even on a phone.
const BEFORE_THE_BANK: Duration = Duration::from_millis(400);
/// Only a one-trick puzzle, a filter or a band can take this long, in the bank or after it.
const IN_ALL: Duration = Duration::from_secs(20);

/// Stored as it is, inside a drill.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub(crate) struct DrillOrder {
    #[serde(flatten)]
    goal: GoalForm,
    /// That of the whole puzzle, or any.
    band: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct GoalForm {
    /// A technique's id, `any-ahs` or `any`.
    target: String,
    one_trick: bool,
    filter: String,
}

#[derive(Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
enum Refusal {
    BruteForce,
    BasicTrick,
    NoTechnique,
    /// The UI asks whether to switch these on.
    SwitchedOff {
        techniques: Vec<&'static str>,
        uniqueness: bool,
    },
    NoneFound,
    NoneInBand,
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::of("drill", refusal)
    }
}

impl GoalForm {
    fn goal(&self) -> Result<Goal, Failure> {
        let target = Target::from_id(&self.target).ok_or(Refusal::NoTechnique)?;
        let goal = if self.one_trick { Goal::one_trick(target) } else { Goal::drill(target) };
        let goal = goal.map_err(|error| match error {
            GoalError::BruteForce => Refusal::BruteForce,
            GoalError::BasicTrick => Refusal::BasicTrick,
            GoalError::NoTechnique => Refusal::NoTechnique,
        });
        Ok(goal?.filtered(&self.filter))
    }

    /// The goal, unless `settings` have its techniques switched off.
    pub(crate) fn goal_under(&self, settings: &Settings) -> Result<Goal, Failure> {
        let goal = self.goal()?;
        let Some(off) = goal.switched_off(settings) else { return Ok(goal) };
        let techniques = off.techniques.iter().map(|technique| technique.id()).collect();
        Err(Refusal::SwitchedOff { techniques, uniqueness: off.uniqueness }.into())
    }
}

impl DrillOrder {
    pub(super) fn goal(&self) -> Result<Goal, Failure> {
        self.goal.goal()
    }

    /// A search with no end and no bank, since [`find`] has the clock decide between those.
    pub(super) fn plan(&self, settings: &Settings) -> Result<DrillPlan, Failure> {
        let recipe = Recipe { band: self.band.as_deref().map(band).transpose()?, ..Recipe::default() };
        let plan = DrillPlan { goal: self.goal.goal_under(settings)?, recipe, tries: Some(u64::MAX), use_bank: false };
        plan.check()?;
        Ok(plan)
    }
}

/// It ends as cancelled when the function that it is given says so.
type Attempt = fn(&DrillPlan, &Settings, &dyn Fn() -> bool) -> Result<Option<Drill>, Stop>;

/// New puzzles for a moment, then the bank, then new puzzles for as long as anyone would wait.
pub(super) fn find(plan: &DrillPlan, settings: &Settings, job: &Job<()>) -> Result<Drill, Stop> {
    let start = Instant::now();
    let turns: [(Attempt, Duration); 3] = [(search, BEFORE_THE_BANK), (draw_from_bank, IN_ALL), (search, IN_ALL)];
    for (attempt, deadline) in turns {
        let is_over = || {
            job.advance(start.elapsed().div_duration_f32(IN_ALL), None);
            job.is_cancelled() || start.elapsed() > deadline
        };
        match attempt(plan, settings, &is_over) {
            Ok(Some(drill)) => return Ok(drill),
            Ok(None) => {}
            Err(Stop::Cancelled) if !job.is_cancelled() => {}
            Err(stop) => return Err(stop),
        }
    }
    Err(Failure::from(if plan.recipe.band.is_some() { Refusal::NoneInBand } else { Refusal::NoneFound }).into())
}

fn search(plan: &DrillPlan, settings: &Settings, is_over: &dyn Fn() -> bool) -> Result<Option<Drill>, Stop> {
    let has_a_chance = Setter::new(&plan.goal, settings, is_over).is_met_by_chance();
    Ok(has_a_chance.then(|| plan.find(random_seed(), settings, is_over)).transpose()?)
}

fn draw_from_bank(plan: &DrillPlan, settings: &Settings, is_over: &dyn Fn() -> bool) -> Result<Option<Drill>, Stop> {
    let (setter, mut rater) = (Setter::new(&plan.goal, settings, is_over), Rater::new());
    for drill in setter.banked(random_seed()) {
        let drill = drill?;
        let Some(band) = plan.recipe.band else { return Ok(Some(drill)) };
        let rated = Rated::of_sudoku(&drill.position.puzzle(), &mut rater, is_over)?;
        if rated.map(Rated::difficulty) == Some(Difficulty::Sudoku(band)) {
            return Ok(Some(drill));
        }
    }
    Ok(None)
}
