//! The easy and moderate strategies.

use ninefold_grid::{Candidate, CandidateSet, Cell, Digit, DigitSet, House, HouseSet};

use super::Argument;
use crate::runs::Runs;
use crate::{Compartment, Passage, Position, Reason};

pub(crate) fn line_elimination(position: &Position) -> Option<Argument> {
    let (mut passages, mut removed) = (Vec::new(), CandidateSet::EMPTY);
    for line in HouseSet::LINES {
        let (cells, empty) = (line.cells(), position.empty_cells());
        let digits = position.options_in(cells - empty) & position.options_in(cells & empty);
        if !digits.is_empty() {
            let victims = position.candidates_of(digits, cells) - removed;
            removed |= victims;
            let reason = Reason::LineHolds { line, digits: victims.digits() };
            passages.extend(Passage::from(reason).removing(victims).if_useful());
        }
    }
    (!passages.is_empty()).then_some(passages)
}

pub(crate) fn naked_single(position: &Position, cell: Cell) -> Option<Passage> {
    let digit = position.options(cell).single().filter(|_| position.empty_cells().contains(cell))?;
    Some(Passage::from(Reason::LastCandidate { cell, digit }).placing(Candidate::new(cell, digit)))
}

/// Removes the compartment's candidates that are not among `kept`, if it has any.
pub(crate) fn keeping(
    position: &Position,
    compartment: Compartment,
    kept: DigitSet,
    reason: impl FnOnce() -> Reason,
) -> Option<Passage> {
    compartment.iter().find(|&cell| !position.options(cell).is_subset(kept))?;
    Passage::from(reason()).removing(position.candidates_of(!kept, compartment.cells())).if_useful()
}

/// Every cell has a digit of the straight, so the straight cannot stray far from any cell's candidates.
pub(crate) fn range(position: &Position, compartment: Compartment) -> Option<Passage> {
    let span = |digits: DigitSet| {
        let (lowest, bits) = (digits.bits() & digits.bits().wrapping_neg(), digits.bits());
        DigitSet::from_bits((bits + 1).next_power_of_two() - lowest.max(1))
    };
    let size = compartment.size();
    let range = compartment.iter().fold(Runs::all(size), |runs, cell| runs.meeting(span(position.options(cell))));
    let range = range.digits();
    keeping(position, compartment, range, || Reason::Range { compartment: compartment.cells(), size, range })
}

pub(crate) fn stranded_digits(position: &Position, compartment: Compartment) -> Option<Passage> {
    let runs = position.state.runs(compartment);
    let reason = || Reason::Runs { compartment: compartment.cells(), runs: runs.to_vec() };
    keeping(position, compartment, runs.digits(), reason)
}

pub(crate) fn sure(position: &Position, compartment: Compartment) -> Option<Passage> {
    let (runs, cells) = (position.state.runs(compartment), compartment.cells());
    let others = (compartment.line().cells() - cells) & position.empty_cells();
    let digits = Some(runs.sure() & position.options_in(others)).filter(|digits| !digits.is_empty())?;
    let reason = Reason::Sure { compartment: cells, runs: runs.to_vec(), digits };
    Some(Passage::from(reason).removing(position.candidates_of(digits, others)))
}

pub(crate) fn hidden_singles(position: &Position, line: House) -> impl Iterator<Item = Passage> {
    let digits = position.required_in(line) & position.options_in(line.cells() & position.empty_cells());
    digits.iter().filter_map(move |digit| hidden_single(position, line, digit))
}

pub(crate) fn hidden_single(position: &Position, line: House, digit: Digit) -> Option<Passage> {
    let mut compartments = position.layout.of_line(line).iter();
    let sure_in = compartments.find(|&&compartment| position.state.runs(compartment).sure().contains(digit));
    let cells = sure_in.map_or(line.cells(), |compartment| compartment.cells());
    let cell = position.places(digit, cells).single().filter(|&cell| position.empty_cells().contains(cell))?;
    let reason = match sure_in {
        Some(_) => Reason::LastInCompartment { compartment: cells, digit, cell },
        None if position.state.required[line].contains(digit) => Reason::LastInLine { line, digit, cell },
        None => return None,
    };
    Some(Passage::from(reason).placing(Candidate::new(cell, digit)))
}
