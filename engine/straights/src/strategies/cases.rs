//! Arguments that take a compartment's runs one at a time. With the fitting of runs into their line, they find all
//! that listing the line's fillings would, since a run can be filled unless Hall's theorem forbids it.

use ninefold_grid::{CandidateSet, CellSet, DigitSet, House};

use super::Argument;
use super::lines::needs_of;
use crate::fitting::Fitting;
use crate::runs::Runs;
use crate::tight::{Tight, tight_sets};
use crate::{Compartment, Passage, Position, Reason};

/// What follows if a compartment holds one run.
struct Case {
    run: DigitSet,
    /// Why it cannot.
    failure: Option<Reason>,
    /// Subsets, simplest first, each with the candidates of the run that it rules out.
    subsets: Vec<(Reason, CandidateSet)>,
}

impl Case {
    fn new(position: &Position, compartment: Compartment, run: DigitSet) -> Self {
        let (compartment, open) = (compartment.cells(), compartment.cells() & position.empty_cells());
        let free = run - position.options_in(compartment - open);
        let options = Vec::from_iter(open.iter().map(|cell| (position.options(cell) & free).bits()));
        let mut sets = tight_sets(&options, options.len());
        // A naked set leaves the other digits to the other cells, and the smaller of the two is the easier to see.
        let hidden_size = |set: &Tight| free.len() - set.options.count_ones() as usize;
        sets.sort_by_key(|set| set.size().min(hidden_size(set)));
        let (mut failure, mut subsets) = (None, Vec::new());
        for set in sets {
            let (cells, digits): (CellSet, _) = (set.pick(open), DigitSet::from_bits(set.options));
            let is_hidden = hidden_size(&set) < set.size();
            let victims = position.candidates_of(digits, open - cells);
            let (cells, digits) = if is_hidden { (open - cells, free - digits) } else { (cells, digits) };
            if set.is_starved() {
                failure = Some(match is_hidden {
                    true => Reason::RunCrowds { compartment, run, cells, digits },
                    false => Reason::RunFails { compartment, run, cells, digits },
                });
                break;
            } else if !victims.is_empty() {
                let reason = match is_hidden {
                    true => Reason::RunHides { compartment, run, cells, digits },
                    false => Reason::RunLocks { compartment, run, cells, digits },
                };
                subsets.push((reason, victims));
            }
        }
        Self { run, failure, subsets }
    }

    fn all(position: &Position, compartment: Compartment) -> Vec<Self> {
        position.state.runs(compartment).iter().map(|run| Self::new(position, compartment, run)).collect()
    }
}

/// Removes the candidates that no case among `runs` allows, citing only the cases that bear on them.
fn by_cases(position: &Position, compartment: Compartment, cases: &[Case], mut runs: Runs) -> Option<Argument> {
    let (cells, listed) = (compartment.cells(), runs.to_vec());
    let cases = cases.iter().filter(|case| listed.contains(&case.run));
    let mut victims = position.candidates_of(DigitSet::ALL, cells);
    for case in cases.clone().filter(|case| case.failure.is_none()) {
        let ruled_out: CandidateSet = case.subsets.iter().map(|&(_, victims)| victims).collect();
        victims -= CandidateSet::new(case.run, cells) - ruled_out;
    }
    if victims.is_empty() {
        return None;
    }
    let mut argument = Argument::new();
    for case in cases {
        let mut unexplained = victims & CandidateSet::new(case.run, cells);
        if let Some(failure) = case.failure.as_ref().filter(|_| !unexplained.is_empty()) {
            argument.push(failure.clone().into());
            runs.remove(case.run);
            continue;
        }
        for (reason, ruled_out) in &case.subsets {
            if unexplained.intersects(*ruled_out) {
                unexplained -= *ruled_out;
                argument.push(reason.clone().into());
            }
        }
    }
    argument.push(Passage::from(Reason::EveryRun { compartment: cells, runs: runs.to_vec() }).removing(victims));
    Some(argument)
}

pub(crate) fn split(position: &Position, compartment: Compartment) -> Option<Argument> {
    let (runs, mut groups) = (position.state.runs(compartment), Vec::<DigitSet>::new());
    for run in runs.iter() {
        match groups.last_mut() {
            Some(group) if group.intersects(run) => *group |= run,
            _ => groups.push(run),
        }
    }
    if groups.len() < 2 || compartment.size() < 2 {
        return None;
    }
    let mut argument = by_cases(position, compartment, &Case::all(position, compartment), runs)?;
    argument.insert(0, Reason::Split { compartment: compartment.cells(), groups }.into());
    Some(argument)
}

pub(crate) fn enumerate(position: &Position, line: House) -> Vec<Argument> {
    let compartments = position.layout.of_line(line);
    let cases = Vec::from_iter(compartments.iter().map(|&compartment| Case::all(position, compartment)));
    let whole = Fitting::new(&position.layout, &position.state, line);
    let within = |index: usize, runs| by_cases(position, compartments[index], &cases[index], runs);
    let alone = Vec::from_iter((0..compartments.len()).filter_map(|index| within(index, whole.runs[index])));
    if !alone.is_empty() {
        return alone;
    }

    let failures = cases
        .iter()
        .enumerate()
        .flat_map(|(index, cases)| cases.iter().filter_map(move |case| Some((index, case.run, case.failure.clone()?))));
    let failures = Vec::from_iter(failures);
    let without = |failures: &[(usize, DigitSet, Reason)]| {
        let mut fitting = whole;
        failures.iter().for_each(|&(index, run, _)| fitting.runs[index].remove(run));
        fitting
    };
    // Cites only those failures without which the conclusions would change.
    let citing = |conclude: &dyn Fn(&Fitting) -> Option<Argument>| {
        let (mut cited, mut argument) = (failures.clone(), conclude(&without(&failures))?);
        for index in (0..cited.len()).rev() {
            let failure = cited.remove(index);
            let outcome = |argument: &Argument| argument.last().map(|last| last.conclusions);
            match conclude(&without(&cited)).filter(|other| outcome(other) == outcome(&argument)) {
                Some(other) => argument = other,
                None => cited.insert(index, failure),
            }
        }
        Some(cited.into_iter().map(|(.., reason)| reason.into()).chain(argument).collect())
    };
    let fitted = |index: usize| {
        citing(&|fitting| {
            let runs = fitting.fit()?.0[index];
            let mut argument = within(index, runs)?;
            let reason = Reason::Locked { line, compartment: compartments[index].cells(), runs: runs.to_vec() };
            argument.insert(0, reason.into());
            Some(argument)
        })
    };
    let needs = citing(&|fitting| Some(vec![needs_of(position, line, fitting)?]));
    (0..compartments.len()).filter_map(fitted).chain(needs).collect()
}
