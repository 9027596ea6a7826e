//! Finds drills: along the paths of new puzzles, or in the bank.

use std::collections::HashMap;
use std::ops::ControlFlow;

use ninefold_generate::bank;
use ninefold_grid::{CandidateSet, Constraint, DigitGrid, Draft, Position};
use ninefold_logic::{Cancelled, Family, Settings, Solver, Step, Technique};
use ninefold_transform::Disguise;

use crate::company::{comes_before, is_far_easier};
use crate::judge::{each_step, effect};
use crate::{Goal, Target};

/// How many steps of one technique are looked through in one position. The simplest come first.
const STEPS_SEEN: usize = 200;

/// The hardest technique that takes a puzzle on past a position without the target. A new puzzle costs less than more.
const HARDEST_ONWARD: Technique = Technique::GroupedAic;

/// A position, and one step in it that meets the goal. There may be others.
#[derive(Clone, Debug)]
pub struct Drill {
    pub position: Position,
    pub step: Step,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Search,
    Bank,
}

/// Sets and marks drills for one goal, under the user's techniques.
pub struct Setter<'a> {
    pub(crate) goal: &'a Goal,
    pub(crate) targets: Vec<Technique>,
    /// The targets that a search looks for. An answer may use any.
    sought: Vec<Technique>,
    settings: &'a Settings,
    cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Setter<'a> {
    /// It finds nothing while the goal is [switched off](Goal::switched_off).
    pub fn new(goal: &'a Goal, settings: &'a Settings, cancelled: &'a dyn Fn() -> bool) -> Self {
        let targets = goal.techniques(settings);
        Self { goal, sought: goal.likeliest(&targets), targets, settings, cancelled }
    }

    /// The first drill in any of `puzzles`, which must each have one solution. Their number is the search's budget.
    pub fn search(&self, puzzles: impl IntoIterator<Item = DigitGrid>) -> Result<Option<Drill>, Cancelled> {
        let Some(&easiest) = self.targets.first() else { return Ok(None) };
        let before = if self.goal.is_one_trick() {
            Settings::only(Technique::all().filter(|technique| technique.family() == Family::Basics))
        } else {
            self.those_on(|other| comes_before(other, easiest))
        };
        let onward = self.those_on(|other| other <= HARDEST_ONWARD && !before.techniques.contains(&other));
        for puzzle in puzzles {
            let Ok(mut position) = Draft::from_givens(&puzzle).check() else { continue };
            loop {
                position = self.stalled(&position, &before)?;
                if position.is_solved() {
                    break;
                }
                if let Some(step) = self.key_step(&position, &self.sought, CandidateSet::EMPTY)? {
                    return Ok(Some(Drill { position, step, source: Source::Search }));
                }
                if self.goal.is_one_trick() {
                    break;
                }
                let Some(step) = self.solver(&position, &onward).next_step()? else { break };
                step.apply(&mut position);
            }
        }
        Ok(None)
    }

    /// False where a search is hopeless: the technique needs a puzzle built for it, or one of the hardest known.
    pub fn is_met_by_chance(&self) -> bool {
        use Technique::{NestedChain, SkLoop, SymmetricalPlacement, Tridagon};
        self.sought.iter().any(|technique| {
            technique.family() != Family::Exocets
                && !matches!(technique, SymmetricalPlacement | SkLoop | Tridagon | NestedChain)
        })
    }

    /// How many puzzles are worth trying before the bank, so that a drill takes a fraction of a second.
    pub fn usual_tries(&self) -> usize {
        match self.goal.target() {
            _ if !self.is_met_by_chance() => 0,
            _ if self.goal.is_one_trick() || self.goal.is_filtered() => 5_000,
            Target::One(technique) if technique > HARDEST_ONWARD => 100,
            _ => 400,
        }
    }

    /// A banked position in disguise. There is always one for a drill without a filter.
    pub fn draw_from_bank(&self, seed: u64) -> Result<Option<Drill>, Cancelled> {
        self.banked(seed).next().transpose()
    }

    /// Every drill that the bank has for the goal, in the order and the disguise that `seed` chooses.
    pub fn banked(&self, seed: u64) -> impl Iterator<Item = Result<Drill, Cancelled>> {
        let shelf = |&technique: &Technique| bank::examples(technique).map(move |entry| (technique, entry.position));
        let mut examples: Vec<(Technique, Position)> = self.sought.iter().flat_map(shelf).collect();
        let first = seed.checked_rem(examples.len() as u64).unwrap_or(0);
        examples.rotate_left(first as usize);
        let disguise = Disguise::from_seed(seed);
        examples.into_iter().filter_map(move |(technique, position)| {
            let position = disguise.position(&position);
            let drill = if self.goal.is_one_trick() {
                self.search([position.givens()])
            } else {
                self.pose(technique, &position)
            };
            Some(drill.transpose()?.map(|drill| Drill { source: Source::Bank, ..drill }))
        })
    }

    /// Makes a fair drill of a position that has a step of `technique`, if it can be done.
    ///
    /// Far easier steps are taken first, unless that destroys the pattern. Then they stay, and must not give its answer.
    #[doc(hidden)]
    pub fn pose(&self, technique: Technique, position: &Position) -> Result<Option<Drill>, Cancelled> {
        let far_easier = Settings::only(Technique::all().filter(|&other| is_far_easier(other, technique)));
        let tidied = self.stalled(position, &far_easier)?;
        if let Some(step) = self.key_step(&tidied, &[technique], CandidateSet::EMPTY)? {
            return Ok(Some(Drill { position: tidied, step, source: Source::Bank }));
        }
        let mut easy = CandidateSet::EMPTY;
        self.solver(position, &far_easier).all_steps(|step| {
            easy |= effect(&step, position);
            ControlFlow::Continue(())
        })?;
        let step = if easy.is_empty() { None } else { self.key_step(position, &[technique], easy)? };
        Ok(step.map(|step| Drill { position: position.clone(), step, source: Source::Bank }))
    }

    /// The simplest step that meets the goal and removes something besides `easy`.
    fn key_step(
        &self,
        position: &Position,
        techniques: &[Technique],
        easy: CandidateSet,
    ) -> Result<Option<Step>, Cancelled> {
        let has_single = Constraint::all().any(|constraint| position.members(constraint).single().is_some());
        let mut tricks = Tricks::default();
        for &technique in techniques.iter().filter(|technique| technique.is_single() || !has_single) {
            let alone = self.alone(technique);
            let solver = self.solver(position, &alone);
            let mut fits = |step: &Step| {
                step.technique() == technique
                    && !effect(step, position).is_subset(easy)
                    && self.goal.passes_filter(step)
                    && (!self.goal.is_one_trick() || tricks.finishes(step, &solver))
            };
            let (mut found, mut seen) = (None, 0);
            each_step(&solver, |step| {
                (found, seen) = (Some(step).filter(&mut fits), seen + 1);
                if found.is_some() || seen == STEPS_SEEN { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })?;
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    pub(crate) fn alone(&self, technique: Technique) -> Settings {
        Settings { techniques: vec![technique], ..self.settings.clone() }
    }

    pub(crate) fn solver<'s>(&'s self, position: &Position, settings: &'s Settings) -> Solver<'s> {
        Solver::new(position, settings).cancelled_by(self.cancelled)
    }

    fn those_on(&self, wanted: impl Fn(Technique) -> bool) -> Settings {
        let techniques = self.settings.techniques.iter().copied().filter(|&technique| wanted(technique)).collect();
        Settings { techniques, ..self.settings.clone() }
    }

    fn stalled(&self, position: &Position, settings: &Settings) -> Result<Position, Cancelled> {
        Ok(self.solver(position, settings).path()?.end().clone())
    }
}

/// Which steps of one position leave only singles. Many steps share a conclusion, so each is tried once.
#[derive(Default)]
pub(crate) struct Tricks(HashMap<CandidateSet, bool>);

impl Tricks {
    pub(crate) fn finishes(&mut self, step: &Step, solver: &Solver) -> bool {
        *self.0.entry(effect(step, solver.position())).or_insert_with(|| solver.leaves_only_singles(step))
    }
}
