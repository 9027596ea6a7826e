//! What the user asks for, and the search that answers it in time.

use std::time::{Duration, Instant};

use ninefold_drill::{Drill, Goal, GoalError, Setter, Target};
use ninefold_generate::Generator;
use ninefold_logic::{Cancelled, Settings};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Failure;
use crate::jobs::{Job, Stop};
use crate::system::random_seed;

/// The bank answers in a few hundredths of a second, so this keeps a drill well within one, even on a phone.
const BEFORE_THE_BANK: Duration = Duration::from_millis(400);
/// Only a one-trick puzzle or a filter can take this long, in the bank or after it.
const IN_ALL: Duration = Duration::from_secs(20);

/// Stored as it is, inside a drill.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct DrillOrder {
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
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::of("drill", refusal)
    }
}

impl DrillOrder {
    pub(crate) fn goal(&self) -> Result<Goal, Failure> {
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

/// New puzzles for a moment, then the bank, then new puzzles for as long as anyone would wait.
pub(super) fn find(goal: &Goal, settings: &Settings, job: &Job<()>) -> Result<Drill, Stop> {
    let seed = random_seed();
    let mut generator = Generator::new(seed);
    let start = Instant::now();
    let until = |deadline: Duration, attempt: &mut dyn FnMut(&Setter) -> Result<Option<Drill>, Cancelled>| {
        let is_over = || {
            job.advance(start.elapsed().div_duration_f32(IN_ALL), None);
            job.is_cancelled() || start.elapsed() > deadline
        };
        match attempt(&Setter::new(goal, settings, &is_over)) {
            Err(Cancelled) if !job.is_cancelled() => Ok(None),
            outcome => outcome,
        }
    };
    let mut search = |setter: &Setter| {
        if setter.is_met_by_chance() { setter.search(std::iter::repeat_with(|| generator.puzzle())) } else { Ok(None) }
    };
    if let Some(drill) = until(BEFORE_THE_BANK, &mut search)? {
        return Ok(drill);
    }
    if let Some(drill) = until(IN_ALL, &mut |setter| setter.draw_from_bank(seed))? {
        return Ok(drill);
    }
    Ok(until(IN_ALL, &mut search)?.ok_or_else(|| Failure::from(Refusal::NoneFound))?)
}
