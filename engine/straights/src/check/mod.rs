//! Replays a step from its stated reasons. It shares no reasoning with the finders: it works from the rules of the
//! puzzle and plain lists, and asks the solver only whether a puzzle is unique.

mod across;
mod in_line;
mod sheet;

use ninefold_grid::{Candidate, CandidateSet, CellSet, DigitSet, HouseSet};

use self::sheet::Sheet;
use crate::{Conclusions, LineDigits, Passage, Position, Reason, Step};

/// Why a step is not proved. Passages are counted from one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("the reason of passage {0} does not hold")]
    FalseReason(usize),
    #[error("passage {0} concludes what its reason does not show")]
    Unsupported(usize),
    #[error("passage {0} names a candidate that is not on the board")]
    DeadCandidate(usize),
    #[error("passage {0} stands under the wrong suppositions")]
    WrongDepth(usize),
    #[error("it concludes nothing, or leaves a supposition open")]
    Unfinished,
}

impl Step {
    /// Whether each passage follows from `position` and the passages before it.
    pub fn check(&self, position: &Position) -> Result<(), Flaw> {
        let (mut sheet, mut suppositions) = (Sheet::new(position), Vec::<(Sheet, &Reason)>::new());
        let mut is_contradicted = false;
        for (number, passage) in (1..).zip(self.passages()) {
            let reason = &passage.reason;
            if reason.supposes() {
                suppositions.push((sheet.clone(), reason));
            }
            let shown = if *reason == (Reason::Refuted {}) {
                let (outer, supposed) =
                    suppositions.pop().filter(|_| is_contradicted).ok_or(Flaw::FalseReason(number))?;
                sheet = outer;
                sheet.deny(supposed)
            } else {
                sheet.accept(reason, self.strategy().assumes_unique() && suppositions.is_empty())
            };
            let shown = shown.ok_or(Flaw::FalseReason(number))?;
            if passage.depth != suppositions.len() {
                return Err(Flaw::WrongDepth(number));
            }
            sheet.record(passage, &shown, number)?;
            is_contradicted = reason.is_contradiction();
        }
        if suppositions.is_empty() && !self.conclusions().is_empty() { Ok(()) } else { Err(Flaw::Unfinished) }
    }
}

fn ensure(holds: bool) -> Option<()> {
    holds.then_some(())
}

fn removing(eliminations: CandidateSet) -> Conclusions {
    Conclusions { eliminations, ..Conclusions::default() }
}

fn placing(candidate: Candidate) -> Conclusions {
    Conclusions { placements: candidate.into(), ..Conclusions::default() }
}

/// These digits are in these lines, and not in the cells of `outside`.
fn holding(lines: impl Into<HouseSet>, digits: impl Into<DigitSet>, outside: CellSet) -> Conclusions {
    let digits = digits.into();
    Conclusions { required: LineDigits::new(lines, digits), ..removing(CandidateSet::new(digits, outside)) }
}

impl Sheet {
    /// The most that a reason shows, if it holds.
    fn accept(&mut self, reason: &Reason, may_assume_unique: bool) -> Option<Conclusions> {
        let is_line = |line| ensure(HouseSet::LINES.contains(line));
        match *reason {
            Reason::Suppose { case } => Some(placing(case)),
            Reason::SupposeRun { compartment, run } => {
                ensure(self.runs(compartment)?.contains(&run)).map(|()| removing(CandidateSet::new(!run, compartment)))
            }
            Reason::SupposeRequired { line, digit } => is_line(line).map(|()| holding(line, digit, CellSet::EMPTY)),
            Reason::SupposeAbsent { line, digit } => {
                is_line(line).map(|()| removing(CandidateSet::new(digit, line.cells())))
            }
            Reason::Rectangle { .. } | Reason::FreeCell { .. } | Reason::FreeCellUnless { .. } => {
                ensure(may_assume_unique).and_then(|()| self.accept_uniqueness(reason))
            }
            _ => self.accept_in_line(reason).or_else(|| self.accept_across(reason)),
        }
    }

    /// What follows from a supposition being false.
    fn deny(&mut self, supposed: &Reason) -> Option<Conclusions> {
        match *supposed {
            Reason::Suppose { case } => Some(removing(case.into())),
            Reason::SupposeRun { compartment, run } => {
                let others = Vec::from_iter(self.runs(compartment)?.into_iter().filter(|&other| other != run));
                Some(self.keep_runs(compartment, &others))
            }
            Reason::SupposeRequired { line, digit } => Some(removing(CandidateSet::new(digit, line.cells()))),
            Reason::SupposeAbsent { line, digit } => Some(holding(line, digit, CellSet::EMPTY)),
            _ => None,
        }
    }

    fn record(&mut self, passage: &Passage, shown: &Conclusions, number: usize) -> Result<(), Flaw> {
        let Conclusions { placements, eliminations, required, absent } = passage.conclusions;
        if !(placements | eliminations).iter().all(|candidate| self.is_candidate(candidate)) {
            return Err(Flaw::DeadCandidate(number));
        }
        self.conclude(&passage.conclusions);
        let is_shown = placements.is_subset(shown.placements)
            && eliminations.is_subset(shown.eliminations)
            && required.iter().all(|(line, digits)| digits.is_subset(shown.required[line]))
            && absent.iter().all(|(line, digits)| !digits.intersects(self.options_in(line.cells())));
        if is_shown { Ok(()) } else { Err(Flaw::Unsupported(number)) }
    }
}
