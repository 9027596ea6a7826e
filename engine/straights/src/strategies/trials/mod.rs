//! Chooses what to suppose: something whose consequences are short to read and go far.

mod follow;
mod known;
mod rules;
mod script;
mod supposition;

use std::cmp::Reverse;

use ninefold_grid::{Candidate, HouseSet};

use self::follow::{Follower, Means};
use self::supposition::Supposition;
use super::{Argument, Context};
use crate::position::State;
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

pub(crate) fn setti_consideration(position: &Position, context: &Context) -> Result<Option<Argument>, Cancelled> {
    let (follower, mut found) = (Follower { root: position, cancelled: context.cancelled }, Vec::new());
    for line in HouseSet::LINES {
        context.go_on()?;
        for digit in position.options_in(line.cells()) - position.required_in(line) {
            let is_held = context.solution.offsets_with(digit, line) != 0;
            let supposition =
                if is_held { Supposition::Absent(line, digit) } else { Supposition::Required(line, digit) };
            if settled(position, &supposition.made(position)).is_none() {
                let script = follower.script(position, supposition, Means::COUNTING);
                found.extend(script.and_then(|script| script.tell_briefly(position)));
            }
        }
    }
    let counts = |passage: &Passage| matches!(passage.reason, Reason::Setti { .. } | Reason::NoBalance { .. });
    let is_fit = |argument: &Argument| argument.len() <= LONGEST_CONSIDERATION && argument.iter().any(counts);
    Ok(found.into_iter().filter(is_fit).min_by_key(Vec::len))
}

/// The number of candidates that fall with a passage's conclusions.
fn gain(position: &Position, passage: &Passage) -> usize {
    position.state.doubt() - settled(position, passage).map_or(position.state.doubt(), |left| left.doubt())
}

pub(crate) fn trial(position: &Position, context: &Context) -> Result<Option<Argument>, Cancelled> {
    let follower = Follower { root: position, cancelled: context.cancelled };
    let ranked = false_suppositions(position, context);
    // Of the first `most` that are refuted, the one with the fewest passages for each candidate that falls.
    let best = |means: Means, most: usize, may_fail: &dyn Fn(Supposition) -> bool| {
        let hopeful = ranked.iter().filter(|&&(supposition, _)| !(context.cancelled)() && may_fail(supposition));
        let priced = hopeful.filter_map(|&(supposition, gain)| {
            let script = follower.script(position, supposition, means)?;
            Some((1000 * script.tell(position)?.len() / gain.max(1), script))
        });
        priced.take(most).min_by_key(|&(price, _)| price).and_then(|(_, script)| script.tell_briefly(position))
    };
    let nested = |nesting: usize| {
        best(
            Means { nesting, ..Means::STRONG },
            COMPARED_NESTED,
            &|supposition| matches!(supposition, Supposition::Is(case) if follower.fails(position.state, case, nesting)),
        )
    };
    let plain = best(Means::STRONG, COMPARED, &|supposition| settled(position, &supposition.made(position)).is_none());
    // With several solutions no path can finish, and on an open board nesting would try millions of suppositions.
    let deepest = if context.is_unique { DEEPEST_NESTING } else { 0 };
    let found = plain.or_else(|| (1..=deepest).find_map(nested));
    context.go_on().map(|()| found)
}

/// The candidates and runs that are not the solution's, each with the gain of refuting it, most first.
fn false_suppositions(position: &Position, context: &Context) -> Vec<(Supposition, usize)> {
    let is_false = |case: &Candidate| !context.solution.at(case.cell()).contains(case.digit());
    let runs = position.compartments().iter().filter(|one| one.size() > 1).flat_map(|&compartment| {
        let held = context.solution.runs(compartment).digits();
        let others = position.state.runs(compartment).iter().filter(move |&run| run != held);
        others.map(move |run| Supposition::Run(compartment, run))
    });
    let suppositions = position.state.undecided().filter(is_false).map(Supposition::Is).chain(runs);
    let mut ranked =
        Vec::from_iter(suppositions.filter_map(|supposition| {
            Some((supposition, gain(position, &supposition.refuted(position).if_useful()?)))
        }));
    ranked.sort_by_key(|&(_, gain)| Reverse(gain));
    ranked
}
