//! A step: what it concludes, and the passages that say why.

use ninefold_grid::{Candidate, CandidateSet, Cell, CellSet, DigitSet, HouseSet};

use crate::{LineDigits, Position, Reason, Strategy};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conclusions {
    /// The digit also leaves the rest of its row and column, which is not listed.
    pub placements: CandidateSet,
    pub eliminations: CandidateSet,
    pub required: LineDigits,
    /// The candidates of these digits in these lines are among the eliminations.
    pub absent: LineDigits,
}

impl Conclusions {
    pub fn is_empty(&self) -> bool {
        !self.changes_cells() && self.required.is_empty()
    }

    /// Whether it does more than require digits.
    pub fn changes_cells(&self) -> bool {
        !self.placements.is_empty() || !self.eliminations.is_empty()
    }

    pub(crate) fn add(&mut self, other: &Self) {
        self.placements |= other.placements;
        self.eliminations |= other.eliminations;
        self.required.add(&other.required);
        self.absent.add(&other.absent);
    }

    /// The cells that the eliminations leave with one candidate.
    pub(crate) fn solved_cells(&self, position: &Position) -> CellSet {
        let is_solved = |&cell: &Cell| (position.options(cell) - self.eliminations.digits_in(cell)).len() == 1;
        self.eliminations.cells().iter().filter(is_solved).collect()
    }

    /// `r1c2=5`, `r1c23<>45`, `+5r3` for a required digit and `-5r3` for an absent one.
    fn notation(&self) -> String {
        let mut parts = Vec::from_iter(self.placements.iter().map(|one| format!("{}={}", one.cell(), one.digit())));
        let mut rest = self.eliminations.cells();
        while let Some(first) = rest.first() {
            let digits = self.eliminations.digits_in(first);
            let cells: CellSet = rest.iter().filter(|&cell| self.eliminations.digits_in(cell) == digits).collect();
            parts.push(format!("{cells}<>{digits}"));
            rest -= cells;
        }
        for (sign, facts) in [('+', &self.required), ('-', &self.absent)] {
            parts.extend(facts.iter().map(|(line, digits)| format!("{sign}{digits}{line}")));
        }
        parts.join(", ")
    }
}

/// One reason and what it shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    pub reason: Reason,
    /// They are the step's own if `depth` is zero, and otherwise hold only under the suppositions.
    pub conclusions: Conclusions,
    /// How many suppositions it stands under, its own included.
    pub depth: usize,
}

impl From<Reason> for Passage {
    fn from(reason: Reason) -> Self {
        Self { reason, conclusions: Conclusions::default(), depth: 0 }
    }
}

impl Passage {
    /// Its sentences: the reason, and then the conclusions, unless the reason is a supposition and so says them.
    pub fn reasons(&self) -> Vec<Reason> {
        let Conclusions { placements, eliminations, required, absent } = self.conclusions;
        let mut reasons = vec![self.reason.clone()];
        if !self.reason.supposes() {
            reasons.extend(required.iter().map(|(line, digits)| Reason::Required { line, digits }));
            reasons.extend(absent.iter().map(|(line, digits)| Reason::Absent { line, digits }));
            reasons.extend((!eliminations.is_empty()).then_some(Reason::Remove { victims: eliminations }));
            reasons.extend((!placements.is_empty()).then_some(Reason::Place { placed: placements }));
        }
        reasons
    }

    /// `sure r1c123 456|567 56 => r1c5<>56`
    pub fn notation(&self) -> String {
        let mut words = vec![self.reason.code().to_owned()];
        words.extend(self.reason.texts().into_iter().map(|(_, text)| text));
        if !self.conclusions.is_empty() && !self.reason.supposes() {
            words.extend(["=>".to_owned(), self.conclusions.notation()]);
        }
        words.join(" ")
    }

    pub(crate) fn placing(mut self, candidate: Candidate) -> Self {
        self.conclusions.placements.insert(candidate);
        self
    }

    pub(crate) fn removing(mut self, victims: CandidateSet) -> Self {
        self.conclusions.eliminations |= victims;
        self
    }

    /// Adds those of the digits that are not yet known to be required.
    pub(crate) fn requiring(mut self, position: &Position, lines: impl Into<HouseSet>, digits: DigitSet) -> Self {
        lines.into().iter().for_each(|line| self.conclusions.required[line] |= digits - position.required_in(line));
        self
    }

    /// Adds those of the digits that are not yet known to be absent, and removes their candidates.
    pub(crate) fn excluding(mut self, position: &Position, lines: impl Into<HouseSet>, digits: DigitSet) -> Self {
        for line in lines.into() {
            let victims = position.candidates_of(digits, line.cells());
            self.conclusions.absent[line] |= victims.digits();
            self.conclusions.eliminations |= victims;
        }
        self
    }

    /// Itself, if it shows anything.
    pub(crate) fn if_useful(self) -> Option<Self> {
        (!self.conclusions.is_empty()).then_some(self)
    }
}

/// Some strategies are run twice, so that a path heads for the next digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    /// Keeps only eliminations that leave a cell one candidate.
    A,
    /// Keeps all, and is tried when A finds nothing.
    B,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    strategy: Strategy,
    pass: Option<Pass>,
    passages: Vec<Passage>,
    conclusions: Conclusions,
}

impl Step {
    /// Nothing is taken on trust: [`Self::check`] says whether the passages hold.
    pub fn new(strategy: Strategy, passages: Vec<Passage>) -> Self {
        let mut conclusions = Conclusions::default();
        passages.iter().filter(|passage| passage.depth == 0).for_each(|passage| conclusions.add(&passage.conclusions));
        Self { strategy, pass: None, passages, conclusions }
    }

    pub const fn strategy(&self) -> Strategy {
        self.strategy
    }

    pub const fn pass(&self) -> Option<Pass> {
        self.pass
    }

    /// The reasoning, in the order in which it is read.
    pub fn passages(&self) -> &[Passage] {
        &self.passages
    }

    pub const fn conclusions(&self) -> &Conclusions {
        &self.conclusions
    }

    /// How deeply its suppositions nest: 0 without any, and 1 for a plain trial.
    pub fn depth(&self) -> usize {
        self.passages.iter().map(|passage| passage.depth).max().unwrap_or(0)
    }

    /// A rough measure of effort: a price for its strategy's grade, and one for each passage after the first.
    pub fn score(&self) -> usize {
        [1, 3, 10, 25, 50, 50][self.strategy.grade() as usize] + self.passages.len().saturating_sub(1)
    }

    /// Its conclusions in one line: `r1c2=5`, `r1c23<>45`, `+5r3` for a required digit, `-5r3` for an absent one.
    pub fn summary(&self) -> String {
        self.conclusions.notation()
    }

    /// All its passages in one line, with each supposition and its consequences in brackets.
    pub fn notation(&self) -> String {
        let write = |passage: &Passage| {
            let open = if passage.reason.supposes() { "[" } else { "" };
            let close = if passage.reason.is_contradiction() { "]" } else { "" };
            format!("{open}{}{close}", passage.notation())
        };
        Vec::from_iter(self.passages.iter().map(write)).join("; ")
    }

    /// What the pass keeps of it, if anything.
    pub(crate) fn in_pass(mut self, pass: Pass, position: &Position) -> Option<Self> {
        if pass == Pass::A {
            let kept = CandidateSet::new(DigitSet::ALL, self.conclusions.solved_cells(position));
            self.passages.iter_mut().for_each(|passage| passage.conclusions.eliminations &= kept);
            self.conclusions.eliminations &= kept;
        }
        self.conclusions.changes_cells().then_some(Self { pass: Some(pass), ..self })
    }
}
