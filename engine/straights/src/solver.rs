//! Chooses the next step, and strings steps into a path.

use crate::position::State;
use crate::search::solutions;
use crate::strategies::{Context, find};
use crate::{Cancelled, Pass, Position, Step, Strategy};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Those that are on. They are tried in the order of [`Strategy::ALL`], whatever their order here.
    pub strategies: Vec<Strategy>,
    /// Whether to run [`Pass`] A before B.
    pub passes: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { strategies: Strategy::ALL.to_vec(), passes: true }
    }
}

/// Finds nothing in a position that has no solution. Strategies that assume one solution are used only if the puzzle
/// as set has exactly one.
pub struct Solver<'a> {
    position: &'a Position,
    settings: &'a Settings,
    cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Solver<'a> {
    pub fn new(position: &'a Position, settings: &'a Settings) -> Self {
        Self { position, settings, cancelled: &|| false }
    }

    #[must_use]
    pub fn cancelled_by(self, cancelled: &'a dyn Fn() -> bool) -> Self {
        Self { cancelled, ..self }
    }

    /// The easiest step.
    pub fn next_step(&self) -> Result<Option<Step>, Cancelled> {
        self.context()?.map_or(Ok(None), |context| self.step_in(self.position, &context))
    }

    /// What one strategy finds here, even if it is off or something easier exists. Of chains and trials, only the best.
    pub fn steps(&self, strategy: Strategy) -> Result<Vec<Step>, Cancelled> {
        self.context()?.map_or(Ok(Vec::new()), |context| find(strategy, self.position, &context))
    }

    /// Steps until the puzzle is solved or none is left.
    pub fn path(&self) -> Result<Path, Cancelled> {
        let (mut end, mut steps) = (self.position.clone(), Vec::new());
        if let Some(context) = self.context()? {
            while let Some(step) = self.step_in(&end, &context)? {
                end.apply(&step);
                steps.push(step);
            }
        }
        Ok(Path { start: self.position.clone(), steps, end })
    }

    fn context(&self) -> Result<Option<Context<'a>>, Cancelled> {
        let Position { layout, state, .. } = self.position;
        let found = solutions(layout, *state, 2, self.cancelled)?;
        if found.is_empty() {
            return Ok(None);
        }
        let is_unique = found.len() == 1;
        let is_proper =
            is_unique && solutions(layout, State::of(self.position.puzzle()), 2, self.cancelled)?.len() == 1;
        Ok(Some(Context { solution: found[0], is_unique, is_proper, cancelled: self.cancelled }))
    }

    fn step_in(&self, position: &Position, context: &Context) -> Result<Option<Step>, Cancelled> {
        let on = Vec::from_iter(Strategy::ALL.iter().copied().filter(|one| self.settings.strategies.contains(one)));
        for rung in on.chunk_by(|one, next| one.grade() == next.grade()) {
            // What pass B would take, or a step that only requires digits: each waits for the rest of its rung.
            let mut fallback = None;
            for &strategy in rung {
                context.go_on()?;
                if strategy == Strategy::Trial && fallback.is_some() {
                    break;
                }
                let steps = find(strategy, position, context)?;
                if strategy.has_passes() && self.settings.passes {
                    let in_pass =
                        |pass| best(steps.iter().filter_map(|step| step.clone().in_pass(pass, position)), position);
                    if let Some(step) = in_pass(Pass::A) {
                        return Ok(Some(step));
                    }
                    fallback = fallback.or_else(|| in_pass(Pass::B));
                } else if let Some(step) = best(steps.into_iter(), position) {
                    if step.conclusions().changes_cells() {
                        return Ok(Some(step));
                    }
                    fallback = fallback.or(Some(step));
                }
            }
            if fallback.is_some() {
                return Ok(fallback);
            }
        }
        Ok(None)
    }
}

/// The first of those that solve most cells, and then of those that remove most.
fn best(steps: impl Iterator<Item = Step>, position: &Position) -> Option<Step> {
    steps.min_by_key(|step| {
        let conclusions = step.conclusions();
        std::cmp::Reverse((conclusions.solved_cells(position).len(), conclusions.eliminations.len()))
    })
}

#[derive(Clone, Debug)]
pub struct Path {
    start: Position,
    steps: Vec<Step>,
    end: Position,
}

impl Path {
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub const fn end(&self) -> &Position {
        &self.end
    }

    pub const fn is_solved(&self) -> bool {
        self.end.is_solved()
    }

    /// The sum of its steps' scores.
    pub fn score(&self) -> usize {
        self.steps.iter().map(Step::score).sum()
    }

    pub fn hardest(&self) -> Option<Strategy> {
        self.steps.iter().map(Step::strategy).max()
    }

    /// Each step with the position before it.
    pub fn walk(&self) -> impl Iterator<Item = (Position, &Step)> {
        self.steps.iter().scan(self.start.clone(), |position, step| {
            let before = position.clone();
            position.apply(step);
            Some((before, step))
        })
    }
}
