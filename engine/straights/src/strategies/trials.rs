//! Chooses what to suppose: something whose refutation is short to read and goes far.

use ninefold_grid::{Candidate, HouseSet};

use super::refutation::{Means, Refuter, Supposition};
use super::{Argument, Context};
use crate::position::State;
use crate::search::solutions;
use crate::{Cancelled, Grade, Passage, Position, Reason};

/// How many of the most rewarding refutations are written out and compared, without and with nesting.
const COMPARED: usize = 8;
const COMPARED_NESTED: usize = 4;

/// Suppositions inside suppositions go no deeper than this.
const DEEPEST_NESTING: usize = 3;

/// A longer argument about counts is left to a trial.
const LONGEST_CONSIDERATION: usize = 8;

/// The state after a passage, settled, unless it has a contradiction.
fn settled(position: &Position, passage: &Passage) -> Option<State> {
    let mut after = position.clone();
    after.conclude(&passage.conclusions);
    after.state.settle(&position.layout, Grade::Diabolical, HouseSet::LINES).ok().map(|()| after.state)
}

pub fn setti_consideration(position: &Position, context: &Context) -> Result<Option<Argument>, Cancelled> {
    let (refuter, mut found) = (Refuter { root: position, cancelled: context.cancelled }, Vec::new());
    for line in HouseSet::LINES {
        context.go_on()?;
        for digit in position.options_in(line.cells()) - position.required_in(line) {
            let is_held = context.solution.offsets_with(digit, line) != 0;
            let supposition =
                if is_held { Supposition::Absent(line, digit) } else { Supposition::Required(line, digit) };
            if settled(position, &supposition.made(position)).is_none() {
                found.extend(refuter.refute(position, supposition, Means::COUNTING));
            }
        }
    }
    let counts = |passage: &Passage| matches!(passage.reason, Reason::Setti { .. } | Reason::NoBalance { .. });
    let is_fit = |argument: &Argument| argument.len() <= LONGEST_CONSIDERATION && argument.iter().any(counts);
    Ok(found.into_iter().filter(is_fit).min_by_key(Vec::len))
}

pub fn trial(position: &Position, context: &Context) -> Result<Option<Argument>, Cancelled> {
    let refuter = Refuter { root: position, cancelled: context.cancelled };
    let is_false = |case: &Candidate| !context.solution.at(case.cell()).contains(case.digit());
    let runs = position.compartments().iter().filter(|one| one.size() > 1).flat_map(|&compartment| {
        let held = context.solution.runs(compartment).digits();
        let others = position.state.runs(compartment).iter().filter(move |&run| run != held);
        others.map(move |run| Supposition::Run(compartment, run))
    });
    let suppositions = position.state.undecided().filter(is_false).map(Supposition::Is).chain(runs);
    // Each with the number of candidates that would fall with it, most first.
    let mut ranked = Vec::from_iter(suppositions.filter_map(|supposition| {
        let left = settled(position, &supposition.refuted(position).if_useful()?);
        Some((supposition, position.state.doubt() - left.map_or(position.state.doubt(), |left| left.doubt())))
    }));
    ranked.sort_by_key(|&(_, gain)| std::cmp::Reverse(gain));

    let best = |means: Means, most: usize, may_fail: &mut dyn FnMut(Supposition) -> bool| {
        let hopeful = ranked.iter().filter(|&&(supposition, _)| !(context.cancelled)() && may_fail(supposition));
        let told =
            hopeful.filter_map(|&(supposition, gain)| Some((refuter.refute(position, supposition, means)?, gain)));
        let best = told.take(most).min_by_key(|(argument, gain)| 1000 * argument.len() / gain.max(&1));
        context.go_on().map(|()| best.map(|(argument, _)| argument))
    };
    let may_fail = &mut |supposition: Supposition| settled(position, &supposition.made(position)).is_none();
    if let Some(argument) = best(Means::STRONG, COMPARED, may_fail)? {
        return Ok(Some(argument));
    }

    // Nesting is too dear to spend on a candidate that some other solution has.
    let mut possible = context.solution;
    let mut is_impossible = |case: Candidate| {
        if context.is_unique || possible.at(case.cell()).contains(case.digit()) {
            return context.is_unique;
        }
        let Ok(state) = position.state.with(&position.layout, Grade::Moderate, case) else { return true };
        let found = solutions(&position.layout, state, 1, context.cancelled).unwrap_or_default();
        for solution in &found {
            possible.options.iter_mut().zip(solution.options).for_each(|(all, more)| *all |= more);
        }
        found.is_empty()
    };
    for nesting in 1..=DEEPEST_NESTING {
        let may_fail = &mut |supposition| matches!(supposition, Supposition::Is(case) if is_impossible(case) && refuter.fails(position.state, case, nesting));
        if let Some(argument) = best(Means { nesting, ..Means::STRONG }, COMPARED_NESTED, may_fail)? {
            return Ok(Some(argument));
        }
    }
    Ok(None)
}
