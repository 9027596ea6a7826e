//! Whips, braids, dynamic and nested chains: each inference may use all that came before it.

use ninefold_grid::{CandidateSet, Constraint};
use ninefold_logic::Role;
use ninefold_logic::anatomy::{Move, Net};

use crate::argument::Rule;
use crate::narrator::Narrator;
use crate::{Reason, Statement};

/// Inner nets are walked only as deep as keeps the whole under this many inferences. Deeper ones are summed up.
const MOST_INFERENCES: usize = 250;

pub(super) fn nets(narrator: &mut Narrator, split: Option<Constraint>, nets: &[Net]) {
    if let [net] = nets
        && split.is_none()
    {
        let levels = (1..=4).rev().find(|&levels| size(net, levels) <= MOST_INFERENCES).unwrap_or(0);
        refute(narrator, net, levels);
        narrator.remove(net.candidate.into());
        return narrator.place(net.candidate.into());
    }
    match (split, nets.first()) {
        (Some(truth), _) => narrator.announce_cases(Rule::Truth(truth)),
        (None, Some(net)) => {
            let node = net.candidate.into();
            narrator.say(Reason::TrueOrFalse { yes: node, no: node }).candidates(node, Role::Base);
        }
        (None, None) => {}
    }
    let (placed, victims) = (narrator.to_place, narrator.to_remove);
    for net in nets {
        narrator.branch(|narrator| {
            narrator.suppose(supposition(net), |narrator| {
                if walk(narrator, net, 0) {
                    narrator.tell_ruled_out(victims);
                }
            });
        });
    }
    narrator.conclude_cases(placed, victims);
}

fn supposition(net: &Net) -> Statement {
    if net.is_true { Statement::AnyOf(net.candidate.into()) } else { Statement::NoneOf(net.candidate.into()) }
}

/// Walks a net to its contradiction, and concludes the opposite of what it supposed.
fn refute(narrator: &mut Narrator, net: &Net, levels: usize) {
    let fact: CandidateSet = net.candidate.into();
    narrator.suppose(supposition(net), |narrator| _ = walk(narrator, net, levels));
    if net.is_true {
        narrator.say(Reason::Refuted { fact }).candidates(fact, Role::Off).shows_none(fact);
        narrator.note_false(fact);
    } else {
        narrator.say(Reason::Confirmed { fact }).candidates(fact, Role::On).shows_any(fact);
    }
}

/// Tells a net's moves, with `levels` of inner nets in full. Returns whether it ends without a contradiction.
fn walk(narrator: &mut Narrator, net: &Net, levels: usize) -> bool {
    for made in &net.moves {
        match made {
            Move::Forced(truth) if narrator.tell_forced(*truth).is_empty() => return false,
            Move::Forced(_) => {}
            Move::Refuted(inner) if levels > 0 => narrator.branch(|narrator| refute(narrator, inner, levels - 1)),
            Move::Refuted(inner) => {
                let fact: CandidateSet = inner.candidate.into();
                let reason = Reason::InnerChain { case: fact, size: size(inner, usize::MAX), fact };
                narrator.say(reason).candidates(fact, Role::Off).using(truths(inner)).shows_none(fact);
                narrator.note_false(fact);
            }
        }
    }
    net.emptied.is_none_or(|truth| !narrator.tell_forced(truth).is_empty())
}

/// The number of inferences, where an inner net below `levels` counts as one.
fn size(net: &Net, levels: usize) -> usize {
    let of_move = |made: &Move| match made {
        Move::Refuted(inner) if levels > 0 => size(inner, levels - 1),
        _ => 1,
    };
    net.moves.iter().map(of_move).sum::<usize>() + usize::from(net.emptied.is_some())
}

fn truths(net: &Net) -> Vec<Constraint> {
    let of_move = |made: &Move| match made {
        Move::Forced(truth) => vec![*truth],
        Move::Refuted(inner) => truths(inner),
    };
    let mut all: Vec<Constraint> = net.moves.iter().flat_map(of_move).chain(net.emptied).collect();
    all.sort_unstable();
    all.dedup();
    all
}
