//! Patterns within one line.

use ninefold_grid::{Candidate, CellSet, DigitSet, House};

use super::basic::keeping;
use crate::fitting::Fitting;
use crate::runs::within_reach;
use crate::tight::tight_sets;
use crate::{Compartment, Passage, Position, Reason};

/// If the digit stood elsewhere in the compartment, the cell would have nothing near enough to it.
pub(crate) fn gaps(position: &Position, compartment: Compartment) -> Vec<Passage> {
    let (cells, size) = (compartment.cells(), compartment.size());
    let gap = |candidate: Candidate| {
        let (cell, digit) = (candidate.cell(), candidate.digit());
        (position.options(cell) & within_reach(digit, size)).single()?;
        let reason = Reason::Gap { compartment: cells, size, cell, digit };
        Passage::from(reason).removing(position.candidates_of(digit, cells.without(cell))).if_useful()
    };
    position.candidates_of(DigitSet::ALL, cells).iter().filter_map(gap).collect()
}

pub(crate) fn gaps_across(position: &Position, compartment: Compartment) -> Vec<Passage> {
    let (size, line) = (compartment.size(), compartment.line());
    let pairs = compartment.iter().filter(|&cell| position.options(cell).len() == 2);
    let gap = |cells: CellSet| {
        let [one, other] = cells.pair()?.map(|cell| position.options(cell));
        let (digit, [low, high]) = ((one & other).single()?, ((one | other) - (one & other)).pair()?);
        let reason = Reason::GapAcross { compartment: compartment.cells(), size, cells, digit };
        let passage = (high.index() - low.index() >= size).then(|| Passage::from(reason))?;
        let victims = position.candidates_of(digit, line.cells() - cells);
        passage.removing(victims).requiring(position, line, digit.into()).if_useful()
    };
    let couples = pairs
        .clone()
        .flat_map(|one| pairs.clone().filter(move |&other| other > one).map(move |other| CellSet::of(one).with(other)));
    couples.filter_map(gap).collect()
}

/// A candidate needs a run whose other digits are all in the other cells.
pub(crate) fn stranded_candidates(position: &Position, compartment: Compartment) -> Vec<Passage> {
    let (cells, runs) = (compartment.cells(), position.state.runs(compartment));
    let is_stranded = |candidate: &Candidate| {
        let at_hand = position.options_in(cells.without(candidate.cell())).with(candidate.digit());
        runs.meeting(candidate.digit()).avoiding(!at_hand).is_empty()
    };
    let passage =
        |candidate| Passage::from(Reason::Stranded { compartment: cells, candidate }).removing(candidate.into());
    position.candidates_of(DigitSet::ALL, cells).iter().filter(is_stranded).map(passage).collect()
}

pub(crate) fn confined(position: &Position, compartment: Compartment) -> Vec<Passage> {
    let (line, cells) = (compartment.line(), compartment.cells());
    let confine = |digit| {
        let runs = position.state.runs(compartment).meeting(digit);
        let reason = || Reason::Confined { line, digit, compartment: cells, runs: runs.to_vec() };
        keeping(position, compartment, runs.digits(), reason)
    };
    (position.state.required[line] - position.options_in(line.cells() - cells)).iter().filter_map(confine).collect()
}

pub(crate) fn naked_sets(position: &Position, line: House, size: usize) -> Vec<Passage> {
    let open = line.cells() & position.empty_cells();
    let options = Vec::from_iter(open.iter().map(|cell| position.options(cell).bits()));
    let sets = tight_sets(&options, size).into_iter().filter(|set| set.size() == size);
    sets.filter_map(|set| {
        let (cells, digits) = (set.pick(open), DigitSet::from_bits(set.options));
        let victims = position.candidates_of(digits, open - cells);
        let passage = Passage::from(Reason::NakedSet { line, cells, digits });
        passage.removing(victims).requiring(position, line, digits).if_useful()
    })
    .collect()
}

pub(crate) fn hidden_sets(position: &Position, line: House, size: usize) -> Vec<Passage> {
    let needed = position.required_in(line) - position.options_in(line.cells() - position.empty_cells());
    let places = Vec::from_iter(needed.iter().map(|digit| position.state.offsets_with(digit, line)));
    let sets = tight_sets(&places, size).into_iter().filter(|set| set.size() == size);
    sets.filter_map(|set| {
        let digits: DigitSet = set.pick(needed);
        let cells = position.candidates_of(digits, line.cells()).cells();
        let victims = position.candidates_of(!digits, cells);
        Passage::from(Reason::HiddenSet { line, cells, digits }).removing(victims).if_useful()
    })
    .collect()
}

pub(crate) fn locked(position: &Position, compartment: Compartment) -> Option<Passage> {
    let (line, cells) = (compartment.line(), compartment.cells());
    let index = position.layout.of_line(line).iter().position(|&other| other == compartment)?;
    let runs = Fitting::new(&position.layout, &position.state, line).fit()?.0[index];
    let reason = || Reason::Locked { line, compartment: cells, runs: runs.to_vec() };
    let passage = keeping(position, compartment, runs.digits(), reason)?;
    let nowhere_else = !runs.digits() - position.options_in(line.cells() - cells);
    Some(passage.excluding(position, line, nowhere_else))
}

pub(crate) fn needs(position: &Position, line: House) -> Option<Passage> {
    needs_of(position, line, &Fitting::new(&position.layout, &position.state, line))
}

pub(crate) fn needs_of(position: &Position, line: House, fitting: &Fitting) -> Option<Passage> {
    let digits = fitting.fit()?.1 - position.required_in(line);
    (!digits.is_empty()).then(|| Passage::from(Reason::LineNeeds { line, digits }).requiring(position, line, digits))
}
