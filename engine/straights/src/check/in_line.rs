//! Reasons that concern one line.

use ninefold_grid::{Candidate, CandidateSet, CellSet, Digit, DigitSet, HouseSet};

use super::sheet::{Sheet, in_all, in_any, lines_through, runs_of};
use super::{ensure, holding, placing, removing};
use crate::{Conclusions, Reason};

fn are_apart(one: Digit, other: Digit, size: usize) -> bool {
    one.index().abs_diff(other.index()) >= size
}

impl Sheet {
    pub(crate) fn accept_in_line(&mut self, reason: &Reason) -> Option<Conclusions> {
        use Reason as R;
        let nothing = Conclusions::default();
        let covers = |listed: &[DigitSet], runs: Vec<DigitSet>| ensure(runs.iter().all(|run| listed.contains(run)));
        match *reason {
            R::LineHolds { line, digits } => {
                ensure(HouseSet::LINES.contains(line) && digits.is_subset(self.options_in(line.cells() - self.empty)))?;
                Some(holding(line, digits, line.cells() & self.empty))
            }
            R::LastCandidate { cell, digit } => {
                ensure(self.options(cell) == digit.into()).map(|()| placing(Candidate::new(cell, digit)))
            }
            R::Range { compartment, size, range } => {
                ensure(size == compartment.len() && in_any(&self.runs(compartment)?).is_subset(range))?;
                Some(removing(CandidateSet::new(!range, compartment)))
            }
            R::Runs { compartment, ref runs } => {
                covers(runs, self.runs(compartment)?).map(|()| self.keep_runs(compartment, runs))
            }
            R::Stranded { compartment, candidate } => {
                let others = self.options_in(compartment.without(candidate.cell()));
                let fits = |run: &DigitSet| {
                    run.contains(candidate.digit()) && (*run - others).is_subset(candidate.digit().into())
                };
                ensure(compartment.contains(candidate.cell()) && !self.runs(compartment)?.iter().any(fits))?;
                Some(removing(candidate.into()))
            }
            R::Sure { compartment, ref runs, digits } => {
                covers(runs, self.runs(compartment)?)?;
                let lines = lines_through(compartment);
                ensure(digits.is_subset(in_all(runs))).map(|()| holding(lines, digits, lines.cells() - compartment))
            }
            R::LastInCompartment { compartment, digit, cell } => {
                ensure(
                    in_all(&self.runs(compartment)?).contains(digit) && self.places(digit, compartment) == cell.into(),
                )?;
                Some(placing(Candidate::new(cell, digit)))
            }
            R::LastInLine { line, digit, cell } => {
                ensure(self.required(line)?.contains(digit) && self.places(digit, line.cells()) == cell.into())?;
                Some(placing(Candidate::new(cell, digit)))
            }
            R::Gap { compartment, size, cell, digit } => {
                self.runs(compartment)?;
                let is_far = self.options(cell).without(digit).iter().all(|other| are_apart(digit, other, size));
                ensure(is_far && size == compartment.len() && compartment.contains(cell))?;
                Some(removing(CandidateSet::new(digit, compartment.without(cell))))
            }
            R::GapAcross { compartment, size, cells, digit } => {
                self.runs(compartment)?;
                let [one, other] = cells.pair()?.map(|cell| self.options(cell).without(digit));
                let is_far = one.iter().all(|one| other.iter().all(|other| are_apart(one, other, size)));
                ensure(is_far && size == compartment.len() && cells.is_subset(compartment))?;
                Some(holding(lines_through(cells), digit, lines_through(cells).cells() - cells))
            }
            R::NakedSet { line, cells, digits } => {
                ensure(HouseSet::LINES.contains(line) && cells.is_subset(line.cells() - self.puzzle.black))?;
                ensure(cells.len() == digits.len() && self.options_in(cells).is_subset(digits))?;
                Some(holding(line, digits, line.cells() - cells))
            }
            R::HiddenSet { line, cells, digits } => {
                ensure(digits.is_subset(self.required(line)?) && cells.len() == digits.len())?;
                ensure(self.places(digits, line.cells()).is_subset(cells))?;
                Some(removing(CandidateSet::new(!digits, cells)))
            }
            R::Confined { line, digit, compartment, ref runs } => {
                ensure(
                    self.required(line)?.contains(digit) && self.places(digit, line.cells()).is_subset(compartment),
                )?;
                covers(runs, self.runs(compartment)?.into_iter().filter(|run| run.contains(digit)).collect())?;
                Some(self.keep_runs(compartment, runs))
            }
            R::Locked { line, compartment, ref runs } => {
                let index = self.compartments_in(line).iter().position(|&cells| cells == compartment)?;
                covers(runs, self.fittings(line)?.iter().map(|(chosen, _)| chosen[index]).collect())?;
                Some(self.keep_runs(compartment, runs))
            }
            R::LineNeeds { line, digits } => {
                ensure(digits.is_subset(in_all(&self.holdings(line)?))).map(|()| holding(line, digits, CellSet::EMPTY))
            }
            R::Split { compartment, ref groups } => {
                let is_grouped = |run: &DigitSet| groups.iter().any(|&group| run.is_subset(group));
                ensure(self.runs(compartment)?.iter().all(is_grouped)).map(|()| nothing)
            }
            R::RunFails { .. } | R::RunCrowds { .. } | R::RunLocks { .. } | R::RunHides { .. } => {
                self.accept_case(reason).map(|()| nothing)
            }
            R::EveryRun { compartment, ref runs } => {
                covers(runs, self.runs(compartment)?)?;
                let allowed_by = |&run: &DigitSet| {
                    let notes = self.excluded.iter().filter(|note| (note.0, note.1) == (compartment, run));
                    CandidateSet::new(run, compartment) - notes.map(|note| note.2).collect()
                };
                Some(removing(CandidateSet::new(DigitSet::ALL, compartment) - runs.iter().map(allowed_by).collect()))
            }
            R::NoCandidate { cell } => {
                ensure(self.empty.contains(cell) && self.options(cell).is_empty()).map(|()| nothing)
            }
            R::NoRun { compartment } => ensure(self.runs(compartment)?.is_empty()).map(|()| nothing),
            R::NoPlace { line, digit } => {
                ensure((self.required(line)? - self.options_in(line.cells())).contains(digit)).map(|()| nothing)
            }
            R::NoFit { line } => ensure(self.fittings(line)?.is_empty()).map(|()| nothing),
            _ => None,
        }
    }

    /// Notes what a subset shows if a compartment holds one run.
    fn accept_case(&mut self, reason: &Reason) -> Option<()> {
        use Reason::{RunCrowds, RunFails, RunHides, RunLocks};
        let (RunFails { compartment, run, cells, digits }
        | RunCrowds { compartment, run, cells, digits }
        | RunLocks { compartment, run, cells, digits }
        | RunHides { compartment, run, cells, digits }) = *reason
        else {
            return None;
        };
        self.runs(compartment)?;
        ensure(
            runs_of(compartment.len()).any(|other| other == run)
                && cells.is_subset(compartment)
                && digits.is_subset(run),
        )?;
        let is_naked = (self.options_in(cells) & run).is_subset(digits);
        let is_hidden = self.places(digits, compartment).is_subset(cells);
        match reason {
            RunFails { .. } if is_naked && digits.len() < cells.len() => self.struck.push((compartment, run)),
            RunCrowds { .. } if is_hidden && cells.len() < digits.len() => self.struck.push((compartment, run)),
            RunLocks { .. } if is_naked && digits.len() == cells.len() => {
                self.excluded.push((compartment, run, CandidateSet::new(digits, compartment - cells)));
            }
            RunHides { .. } if is_hidden && digits.len() == cells.len() => {
                self.excluded.push((compartment, run, CandidateSet::new(!digits, cells)));
            }
            _ => return None,
        }
        Some(())
    }
}
