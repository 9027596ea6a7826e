//! The checker's working copy of a position, with what the step has shown so far.

use ninefold_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseSet};

use super::{ensure, removing};
use crate::{Conclusions, LineDigits, Position, Puzzle};

#[derive(Clone)]
pub(crate) struct Sheet {
    pub puzzle: Puzzle,
    pub empty: CellSet,
    compartments: Vec<CellSet>,
    options: [DigitSet; 81],
    proved: LineDigits,
    /// Runs that a compartment was shown not to hold.
    pub struck: Vec<(CellSet, DigitSet)>,
    /// Candidates that are false if a compartment holds a run.
    pub excluded: Vec<(CellSet, DigitSet, CandidateSet)>,
    /// The chain so far: if the first is false, the second is true, or else false, as the flag says.
    pub chain: Option<(Candidate, Candidate, bool)>,
    pub colors: Option<[CandidateSet; 2]>,
}

pub(crate) fn is_run(digits: DigitSet) -> bool {
    digits.iter().zip(digits.iter().skip(1)).all(|(digit, next)| digit.value() + 1 == next.value())
}

/// Every run of a size.
pub(crate) fn runs_of(size: usize) -> impl Iterator<Item = DigitSet> {
    Digit::ALL.windows(size).map(|digits| digits.iter().copied().collect())
}

pub(crate) fn in_all(sets: &[DigitSet]) -> DigitSet {
    sets.iter().fold(DigitSet::ALL, |shared, &set| shared & set)
}

pub(crate) fn in_any(sets: &[DigitSet]) -> DigitSet {
    sets.iter().copied().collect()
}

pub(crate) fn lines_through(cells: CellSet) -> HouseSet {
    cells.common_houses() & HouseSet::LINES
}

impl Sheet {
    pub(crate) fn new(position: &Position) -> Self {
        Self {
            puzzle: *position.puzzle(),
            empty: position.empty_cells(),
            compartments: position.compartments().iter().map(|compartment| compartment.cells()).collect(),
            options: Cell::ALL.map(|cell| position.options(cell)),
            proved: position.state.required,
            struck: Vec::new(),
            excluded: Vec::new(),
            chain: None,
            colors: None,
        }
    }

    pub(crate) fn conclude(&mut self, conclusions: &Conclusions) {
        let mut victims = conclusions.eliminations;
        for placed in conclusions.placements {
            self.empty.remove(placed.cell());
            self.options[placed.cell().index()] = placed.digit().into();
            victims |= CandidateSet::new(placed.digit(), lines_through(placed.cell().into()).cells() & self.empty);
        }
        victims.iter().for_each(|victim| self.options[victim.cell().index()].remove(victim.digit()));
        self.proved.add(&conclusions.required);
    }

    pub(crate) fn options(&self, cell: Cell) -> DigitSet {
        self.options[cell.index()]
    }

    pub(crate) fn options_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.options(cell)).collect()
    }

    pub(crate) fn is_candidate(&self, candidate: Candidate) -> bool {
        self.empty.contains(candidate.cell()) && self.options(candidate.cell()).contains(candidate.digit())
    }

    pub(crate) fn places(&self, digits: impl Into<DigitSet>, cells: CellSet) -> CellSet {
        let digits = digits.into();
        cells.iter().filter(|&cell| self.options(cell).intersects(digits)).collect()
    }

    /// The line's own compartments, where a lone cell counts once.
    pub(crate) fn compartments_in(&self, line: House) -> Vec<CellSet> {
        let is_own = |cells: &CellSet| cells.is_subset(line.cells());
        let inside = Vec::from_iter(self.compartments.iter().copied().filter(is_own));
        // A lone cell of a crossing line lies in this one too, inside one of its own compartments.
        let is_whole = |cells: &CellSet| inside.iter().all(|other| other == cells || !cells.is_subset(*other));
        let mut whole = Vec::from_iter(inside.iter().copied().filter(is_whole));
        whole.sort_unstable();
        whole.dedup();
        whole
    }

    pub(crate) fn compartment_of(&self, cell: Cell, line: House) -> Option<CellSet> {
        self.compartments_in(line).into_iter().find(|cells| cells.contains(cell))
    }

    /// The size of the compartment that holds two different cells.
    pub(crate) fn shared_size(&self, one: Cell, other: Cell) -> Option<usize> {
        let shared =
            self.compartments.iter().find(|cells| one != other && cells.contains(one) && cells.contains(other));
        shared.map(|cells| cells.len())
    }

    /// The runs still open to a compartment, or `None` if the cells are not one.
    pub(crate) fn runs(&self, compartment: CellSet) -> Option<Vec<DigitSet>> {
        ensure(self.compartments.contains(&compartment))?;
        let is_open = |&run: &DigitSet| {
            self.places(run, compartment) == compartment
                && run.is_subset(self.options_in(compartment))
                && !self.struck.contains(&(compartment, run))
        };
        Some(runs_of(compartment.len()).filter(is_open).collect())
    }

    /// Notes that a compartment holds one of `runs`.
    pub(crate) fn keep_runs(&mut self, compartment: CellSet, runs: &[DigitSet]) -> Conclusions {
        self.struck.extend(runs_of(compartment.len()).filter(|run| !runs.contains(run)).map(|run| (compartment, run)));
        removing(CandidateSet::new(!in_any(runs), compartment))
    }

    /// `None` if the house is not a line.
    pub(crate) fn required(&self, line: House) -> Option<DigitSet> {
        ensure(HouseSet::LINES.contains(line))?;
        let alone: DigitSet = line.cells().iter().filter_map(|cell| self.options(cell).single()).collect();
        let sure = self.compartments_in(line).into_iter().filter_map(|cells| Some(in_all(&self.runs(cells)?)));
        Some(self.proved[line] | alone | sure.collect())
    }

    /// Each way to give the line's compartments runs, with the digits that the line then holds.
    pub(crate) fn fittings(&self, line: House) -> Option<Vec<(Vec<DigitSet>, DigitSet)>> {
        let required = self.required(line)?;
        let mut ways = vec![(Vec::new(), self.options_in(line.cells() & self.puzzle.black))];
        for compartment in self.compartments_in(line) {
            let runs = self.runs(compartment)?;
            let longer = ways.iter().flat_map(|(chosen, held): &(Vec<DigitSet>, DigitSet)| {
                runs.iter()
                    .filter(|run| !run.intersects(*held))
                    .map(|&run| ([&chosen[..], &[run]].concat(), *held | run))
            });
            ways = longer.collect();
        }
        ways.retain(|&(_, held)| required.is_subset(held));
        Some(ways)
    }

    pub(crate) fn holdings(&self, line: House) -> Option<Vec<DigitSet>> {
        Some(self.fittings(line)?.into_iter().map(|(_, held)| held).collect())
    }
}
