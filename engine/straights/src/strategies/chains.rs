//! Chains of alternating strong and weak links, and the colouring of strong ones.

use ninefold_grid::{Candidate, CandidateSet, CellSet};

use super::Argument;
use crate::links::Links;
use crate::{Passage, Position, Reason};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// An XY-Chain of three cells.
    YWing,
    /// Strong links inside cells, and weak links on one digit.
    Xy,
    Any,
}

/// A strong link that a chain has reached, and the one before it.
struct Reached<'a> {
    off: Candidate,
    on: Candidate,
    reason: &'a Reason,
    after: Option<usize>,
}

pub(crate) fn shortest(position: &Position, kind: Kind) -> Option<Argument> {
    let links = Links::new(position);
    let is_allowed = |reason: &Reason| kind == Kind::Any || matches!(reason, Reason::LinkCell { .. });
    let strong = |off: Candidate, after: Option<usize>| {
        let allowed = links.strong_with_reasons(off).iter().filter(|(_, reason)| is_allowed(reason));
        allowed.map(move |(on, reason)| Reached { off, on: *on, reason, after })
    };
    let nodes: CandidateSet = position.candidates().iter().filter(|&one| strong(one, None).next().is_some()).collect();
    let mut weak = vec![CandidateSet::EMPTY; Candidate::COUNT];
    for node in nodes {
        let plane = if kind == Kind::Any { CandidateSet::ALL } else { CandidateSet::new(node.digit(), CellSet::ALL) };
        weak[node.index()] = links.weak(node) & plane;
    }

    let (mut best, mut longest) = (None, if kind == Kind::YWing { 3 } else { usize::MAX });
    for first in nodes {
        let (mut reached, mut unseen) = (Vec::from_iter(strong(first, None)), nodes.without(first));
        let victims = |last: Candidate| weak[first.index()] & weak[last.index()];
        let (mut from, mut length) = (0, 1);
        while from < reached.len() && length <= longest {
            let newest = from..reached.len();
            let is_long_enough = kind == Kind::Any || length >= 3;
            if let Some(end) = newest.clone().find(|&end| is_long_enough && !victims(reached[end].on).is_empty()) {
                best = Some(tell(&links, &reached, end, victims(reached[end].on)));
                longest = length - 1;
                break;
            }
            (from, length) = (reached.len(), length + 1);
            for index in newest {
                let next = weak[reached[index].on.index()] & unseen;
                unseen -= next;
                reached.extend(next.iter().flat_map(|off| strong(off, Some(index))));
            }
        }
    }
    best
}

fn tell(links: &Links, reached: &[Reached], end: usize, victims: CandidateSet) -> Argument {
    let (mut link, mut backwards) = (&reached[end], Argument::new());
    loop {
        backwards.push(link.reason.clone().into());
        let Some(before) = link.after.map(|index| &reached[index]) else { break };
        backwards.push(links.weak_reason(before.on, link.off).into());
        link = before;
    }
    let ends = Passage::from(Reason::ChainEnds { first: link.off, last: reached[end].on }).removing(victims);
    backwards.into_iter().rev().chain([ends]).collect()
}

/// Exactly one end of a strong link is true, so a net of them has two colours, of which one is true throughout.
pub(crate) fn colorings(position: &Position) -> Vec<Argument> {
    let (links, mut rest, mut found) = (Links::new(position), position.candidates(), Vec::new());
    while let Some(start) = rest.first() {
        let (mut first, mut second) = (CandidateSet::of(start), CandidateSet::EMPTY);
        let partners = |color: CandidateSet| color.iter().map(|one| links.strong(one)).collect::<CandidateSet>();
        while partners(first) != second {
            second = partners(first);
            first |= partners(second);
        }
        rest -= first | second;
        if (first | second).len() < 3 {
            continue;
        }
        let clash = |color: CandidateSet| {
            let (one, other) = color.iter().find_map(|one| Some((one, (links.weak(one) & color).first()?)))?;
            Some(Passage::from(Reason::ColorClash { one, other }).removing(color))
        };
        let rivals = |color: CandidateSet| color.iter().map(|one| links.weak(one)).collect::<CandidateSet>();
        let trap = || Passage::from(Reason::ColorTrap {}).removing(rivals(first) & rivals(second)).if_useful();
        let outcome = clash(first).or_else(|| clash(second)).or_else(trap);
        found.extend(outcome.map(|outcome| vec![Reason::Colors { first, second }.into(), outcome]));
    }
    found
}
