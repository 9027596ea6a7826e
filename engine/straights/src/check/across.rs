//! Reasons that reach across lines: counts, chains and uniqueness.

use std::collections::HashSet;

use ninefold_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseSet};

use super::sheet::{Sheet, in_all, in_any, is_run, lines_through};
use super::{ensure, holding, removing};
use crate::{Board, Conclusions, Outcome, Reason, solve};

/// All the lines parallel to `some`, and all those across, if `some` are parallel and `across` cross them.
fn directions(some: HouseSet, across: HouseSet) -> Option<(HouseSet, HouseSet)> {
    let both = [(HouseSet::ROWS, HouseSet::COLUMNS), (HouseSet::COLUMNS, HouseSet::ROWS)];
    both.into_iter().find(|&(lines, others)| some.is_subset(lines) && across.is_subset(others))
}

/// What follows if a line holds one of these sets.
fn holding_one_of(line: House, sets: &[DigitSet]) -> Conclusions {
    let absent = CandidateSet::new(!in_any(sets), line.cells());
    Conclusions { eliminations: absent, ..holding(line, in_all(sets), CellSet::EMPTY) }
}

impl Sheet {
    pub(crate) fn accept_across(&mut self, reason: &Reason) -> Option<Conclusions> {
        use Reason as R;
        let nothing = Conclusions::default();
        match *reason {
            R::Fish { digit, bases, covers } => {
                directions(bases, covers)?;
                ensure(bases.len() == covers.len() && self.all_need(bases, digit))?;
                ensure(self.places(digit, bases.cells()).is_subset(covers.cells()))?;
                Some(holding(covers, digit, covers.cells() - bases.cells()))
            }
            R::Setti { digit, count, needing, able } => {
                let lines = self.counted(digit, needing, able)?;
                ensure(count == needing.len() && count == able.len())?;
                Some(holding(able, digit, (lines - needing).cells()))
            }
            R::NoBalance { digit, needing, able } => {
                self.counted(digit, needing, able).filter(|_| needing.len() > able.len()).map(|_| nothing)
            }
            R::SettiSet { digits, count, needing, ref least, able, ref most } => {
                ensure(directions(needing, able) == Some((needing, able)) && [least.len(), most.len()] == [9, 9])?;
                ensure(count == least.iter().sum() && count == most.iter().sum())?;
                let mut shown = nothing;
                for (line, &bound) in needing.iter().zip(least).chain(able.iter().zip(most)) {
                    let (mut sets, held) = (self.holdings(line)?, |set: DigitSet| (set & digits).len());
                    let is_within =
                        |&set: &DigitSet| if needing.contains(line) { held(set) >= bound } else { held(set) <= bound };
                    ensure(sets.iter().all(is_within))?;
                    sets.retain(|&set| held(set) == bound);
                    shown.add(&holding_one_of(line, &sets));
                }
                Some(shown)
            }
            R::Misses { line, ref sets } => {
                ensure(self.holdings(line)?.iter().all(|&held| sets.contains(&!held))).map(|()| nothing)
            }
            R::Balances { line, ref sets } => {
                let (kept, dropped): (Vec<_>, Vec<_>) =
                    self.holdings(line)?.iter().partition(|&&held| sets.contains(&!held));
                let lines = if HouseSet::ROWS.contains(line) { HouseSet::ROWS } else { HouseSet::COLUMNS };
                let across = self.totals(HouseSet::LINES - lines, &[DigitSet::EMPTY])?;
                ensure(self.totals(lines.without(line), &dropped)?.is_disjoint(&across))?;
                Some(holding_one_of(line, &kept))
            }
            R::LinkCell { off, on } | R::LinkLine { off, on, .. } | R::LinkCompartment { off, on, .. } => {
                ensure(self.is_strong(off, on))?;
                let first = match self.chain {
                    Some((first, last, false)) if last == off => first,
                    _ => off,
                };
                self.chain = Some((first, on, true));
                Some(nothing)
            }
            R::LinkRival { on, off } | R::LinkFar { on, off, .. } => {
                let (first, ..) =
                    self.chain.filter(|&(_, last, holds)| holds && last == on && self.is_weak(on, off))?;
                self.chain = Some((first, off, false));
                Some(nothing)
            }
            R::ChainEnds { first, last } => {
                ensure(self.chain == Some((first, last, true)))?;
                Some(removing(self.rivals(first.into()) & self.rivals(last.into())))
            }
            R::Colors { first, second } => {
                // Each is reached from one of the other colour by a link of which exactly one end is true.
                let mut reached = CandidateSet::of(first.first()?);
                let is_joined = |one: Candidate, other: Candidate| {
                    first.contains(one) != first.contains(other)
                        && self.is_strong(one, other)
                        && self.is_weak(one, other)
                };
                while let Some(next) =
                    ((first | second) - reached).iter().find(|&one| reached.iter().any(|other| is_joined(one, other)))
                {
                    reached.insert(next);
                }
                ensure(reached == first | second && !first.intersects(second))?;
                self.colors = Some([first, second]);
                Some(nothing)
            }
            R::ColorClash { one, other } => {
                let color = self.colors?.into_iter().find(|color| color.contains(one) && color.contains(other))?;
                ensure(self.is_weak(one, other)).map(|()| removing(color))
            }
            R::ColorTrap {} => self.colors.map(|[first, second]| removing(self.rivals(first) & self.rivals(second))),
            _ => None,
        }
    }

    fn all_need(&self, lines: HouseSet, digit: Digit) -> bool {
        lines.iter().all(|line| self.required(line).is_some_and(|required| required.contains(digit)))
    }

    /// All the lines parallel to `needing`, if those need the digit and only `able` among the others can have it.
    fn counted(&self, digit: Digit, needing: HouseSet, able: HouseSet) -> Option<HouseSet> {
        let (lines, across) = directions(needing, able)?;
        (self.all_need(needing, digit) && self.places(digit, (across - able).cells()).is_empty()).then_some(lines)
    }

    /// How often each digit can occur in these lines together with one of `extra`.
    fn totals(&self, lines: HouseSet, extra: &[DigitSet]) -> Option<HashSet<[u8; 9]>> {
        let add = |totals: HashSet<[u8; 9]>, sets: &[DigitSet]| {
            let plus = |total: &[u8; 9], set: DigitSet| {
                Digit::ALL.map(|digit| total[digit.index()] + u8::from(set.contains(digit)))
            };
            HashSet::from_iter(totals.iter().flat_map(|total| sets.iter().map(move |&set| plus(total, set))))
        };
        lines
            .iter()
            .try_fold(add(HashSet::from([[0; 9]]), extra), |totals, line| Some(add(totals, &self.holdings(line)?)))
    }

    /// Whether at least one of the two is true.
    fn is_strong(&self, one: Candidate, other: Candidate) -> bool {
        let (cells, digit) = (CellSet::of(one.cell()).with(other.cell()), one.digit());
        if cells.len() == 1 {
            return self.empty.contains(one.cell())
                && self.options(one.cell()).is_subset(DigitSet::of(digit).with(other.digit()));
        }
        let is_in_compartment = |line| {
            let compartment = self.compartment_of(one.cell(), line)?;
            ensure(in_all(&self.runs(compartment)?).contains(digit) && self.places(digit, compartment).is_subset(cells))
        };
        let is_in_line =
            |line: House| self.all_need(line.into(), digit) && self.places(digit, line.cells()).is_subset(cells);
        digit == other.digit()
            && lines_through(cells).iter().any(|line| is_in_line(line) || is_in_compartment(line).is_some())
    }

    /// Whether at most one of the two is true.
    fn is_weak(&self, one: Candidate, other: Candidate) -> bool {
        let (apart, cells) = (one.digit().index().abs_diff(other.digit().index()), [one.cell(), other.cell()]);
        match apart {
            _ if cells[0] == cells[1] => apart > 0,
            0 => !lines_through(CellSet::from_iter(cells)).is_empty(),
            _ => self.shared_size(cells[0], cells[1]).is_some_and(|size| apart >= size),
        }
    }

    /// The candidates that are false if all of these are true.
    fn rivals(&self, candidates: CandidateSet) -> CandidateSet {
        let live = Candidate::ALL.into_iter().filter(|&other| self.is_candidate(other));
        live.filter(|&other| candidates.iter().any(|one| self.is_weak(one, other))).collect()
    }

    pub(crate) fn accept_uniqueness(&self, reason: &Reason) -> Option<Conclusions> {
        let as_set = Board::from(self.puzzle).check().ok()?;
        ensure(matches!(solve(&as_set, &|| false), Ok(Outcome::Unique(_))))?;
        match *reason {
            Reason::Rectangle { cells, digits, cell } => {
                let lines = cells.houses() & HouseSet::LINES;
                let is_side = |line: House| {
                    (line.cells() & cells).pair().is_some_and(|[one, other]| self.shared_size(one, other).is_some())
                };
                ensure(
                    cells.len() == 4
                        && cells.contains(cell)
                        && cells.is_subset(self.empty)
                        && lines.iter().all(is_side),
                )?;
                ensure(digits.len() == 2 && self.options_in(cells.without(cell)).is_subset(digits))?;
                Some(removing(CandidateSet::new(digits, cell)))
            }
            Reason::FreeCell { cell, digit, other } => ensure(self.blocking(cell, digit, other)?.is_empty())
                .map(|()| removing(Candidate::new(cell, digit).into())),
            Reason::FreeCellUnless { cell, digit, other, line } => {
                ensure(self.options(cell) == digit.into() && self.blocking(cell, digit, other)? == line.into())?;
                Some(holding(line, other, CellSet::EMPTY))
            }
            _ => None,
        }
    }

    /// The lines that may hold `other`, if nothing else could stop `digit` in a blank cell from changing to it.
    fn blocking(&self, cell: Cell, digit: Digit, other: Digit) -> Option<HouseSet> {
        ensure(self.puzzle.blanks().contains(cell))?;
        let mut blocking = HouseSet::EMPTY;
        for line in lines_through(cell.into()) {
            let compartment = self.compartment_of(cell, line)?;
            let survives = |run: &DigitSet| !run.contains(other) && is_run(run.without(digit).with(other));
            ensure(digit != other && self.runs(compartment)?.iter().filter(|run| run.contains(digit)).all(survives))?;
            if self.options_in(line.cells() - compartment).contains(other) {
                blocking.insert(line);
            }
        }
        Some(blocking)
    }
}
