use std::fmt::Debug;
use std::sync::Arc;

use itertools::Itertools;
use ninefold_grid::{CandidateSet, Constraint, DigitSet, Position};
use ninefold_proof::{Claim, Flaw, Premise};

use crate::anatomy::Anatomy;
use crate::{Drawing, Technique, Variant};

/// A family's own account of a step: its fish, sets, chain or net. Asked only for steps that are shown.
pub(crate) trait Pattern: Debug + Send + Sync {
    /// The usual notation, up to but without the `=>` and the conclusions.
    fn notation(&self) -> String;

    /// `position` is the one in which the step was found.
    fn drawing(&self, position: &Position) -> Drawing;

    /// Its parts, from which the step is explained.
    fn anatomy(&self) -> Anatomy;

    /// The length that belongs in the step's name, as in "Whip[7]".
    fn named_length(&self) -> Option<usize> {
        None
    }
}

/// One deduction, with its proof.
#[derive(Clone, Debug)]
pub struct Step {
    technique: Technique,
    variant: Option<Variant>,
    claim: Claim,
    pattern: Arc<dyn Pattern>,
}

impl Step {
    pub const fn technique(&self) -> Technique {
        self.technique
    }

    pub const fn variant(&self) -> Option<Variant> {
        self.variant
    }

    /// The length that belongs in the step's name, as in `Whip[7]`.
    pub fn named_length(&self) -> Option<usize> {
        self.pattern.named_length()
    }

    /// Its usual English name.
    pub fn name(&self) -> String {
        let name = self.variant.map_or(self.technique.name(), Variant::name);
        self.named_length().map_or_else(|| name.to_owned(), |length| format!("{name}[{length}]"))
    }

    pub const fn placements(&self) -> CandidateSet {
        self.claim.placements
    }

    /// Leaves out the obvious victims of its placements.
    pub const fn eliminations(&self) -> CandidateSet {
        self.claim.eliminations
    }

    pub fn truths(&self) -> &[Constraint] {
        &self.claim.truths
    }

    /// Its conclusions with the truths and premises that prove them.
    pub const fn claim(&self) -> &Claim {
        &self.claim
    }

    /// Whether the step holds only because the puzzle has exactly one solution.
    pub fn assumes_unique(&self) -> bool {
        !self.claim.premises.is_empty()
    }

    /// The pattern and its conclusion, as in `5 r26\c27 fr2c3 => r3c2<>5`.
    pub fn notation(&self) -> String {
        format!("{} => {}", self.pattern.notation(), self.conclusion())
    }

    /// As in `r4c5=2, r2c78<>13`.
    pub fn conclusion(&self) -> String {
        let placed = self.placements().iter().sorted().map(|placed| format!("{}={}", placed.cell(), placed.digit()));
        let removed = self.eliminations();
        let shared_places = removed.digits().iter().map(|digit| removed.cells_with(digit)).unique().map(|cells| {
            let digits: DigitSet =
                removed.digits().iter().filter(|&digit| removed.cells_with(digit) == cells).collect();
            format!("{cells}<>{digits}")
        });
        placed.chain(shared_places).join(", ")
    }

    /// `position` is the one in which the step was found.
    pub fn drawing(&self, position: &Position) -> Drawing {
        self.pattern.drawing(position)
    }

    /// The parts of its pattern.
    pub fn anatomy(&self) -> Anatomy {
        self.pattern.anatomy()
    }

    /// Has the step checked from its truths and premises alone.
    pub fn check(&self, position: &Position) -> Result<(), Flaw> {
        ninefold_proof::check(position, &self.claim)
    }

    pub fn apply(&self, position: &mut Position) {
        position.eliminate(self.eliminations());
        for placement in self.placements() {
            position.place(placement);
        }
    }
}

/// How finders build a step.
impl Step {
    pub(crate) fn new(technique: Technique, pattern: impl Pattern + 'static) -> Self {
        Self { technique, variant: None, claim: Claim::default(), pattern: Arc::new(pattern) }
    }

    pub(crate) fn named(mut self, variant: impl Into<Option<Variant>>) -> Self {
        self.variant = variant.into();
        self
    }

    pub(crate) fn placing(mut self, candidates: impl Into<CandidateSet>) -> Self {
        self.claim.placements |= candidates.into();
        self
    }

    pub(crate) fn removing(mut self, candidates: impl Into<CandidateSet>) -> Self {
        self.claim.eliminations |= candidates.into();
        self
    }

    pub(crate) fn resting_on(mut self, truths: impl IntoIterator<Item = Constraint>) -> Self {
        for truth in truths {
            if !self.claim.truths.contains(&truth) {
                self.claim.truths.push(truth);
            }
        }
        self
    }

    pub(crate) fn assuming(mut self, premises: impl IntoIterator<Item = Premise>) -> Self {
        self.claim.premises.extend(premises);
        self
    }

    /// Keeps only conclusions that are live and not obvious. Gives nothing if none is left.
    pub(crate) fn trimmed(mut self, position: &Position) -> Option<Self> {
        self.claim.placements &= position.candidates();
        let victims: CandidateSet = self.placements().iter().map(|placed| placed.rivals()).collect();
        self.claim.eliminations &= position.candidates() - victims;
        (!(self.placements() | self.eliminations()).is_empty()).then_some(self)
    }

    /// What makes two findings the same step, however each was reached.
    pub(crate) fn identity(&self) -> Claim {
        let mut claim = self.claim.clone();
        claim.truths.sort_unstable();
        claim
    }
}
