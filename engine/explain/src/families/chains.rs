//! Chains, walked link by link: open ones, loops, forcing chains and blossom loops.

use itertools::Itertools;
use ninefold_grid::{CandidateSet, Constraint, DigitSet};
use ninefold_logic::Role;
use ninefold_logic::anatomy::{Basis, Branch, Chain, Stem, StrongLink};

use super::guardians;
use crate::argument::Rule;
use crate::narrator::Narrator;
use crate::{Reason, Statement};

pub(super) fn chain(narrator: &mut Narrator, chain: &Chain) {
    let (Some(first), Some(last)) = (chain.links.first(), chain.links.last()) else { return };
    let (first, last) = (first.off, last.on);
    introduce_patterns(narrator, chain);
    narrator.suppose(Statement::NoneOf(first), |narrator| walk(narrator, None, chain));

    let ends = first | last;
    if last.is_subset(first) {
        narrator.say(Reason::ChainReturns { first, last: first }).candidates(first, Role::On).shows_any(first);
    } else {
        narrator.say(Reason::ChainEnds { first, last }).candidates(first, Role::Off).candidates(last, Role::On);
        narrator.current().shows_any(ends);
    }
    if chain.is_loop {
        let gaps = chain.links.iter().circular_tuple_windows().map(|(from, to)| [from.on, to.off]).collect_vec();
        narrator.current().say(Reason::LoopCloses {}).weak(last, first);
        return close_loop(narrator, &gaps, &[chain], first);
    }
    if ends.len() == 1 {
        narrator.place(ends);
    }
    let victims = narrator.victims_of(ends);
    if !victims.is_empty() {
        narrator.current().say(if last.is_subset(first) {
            Reason::RulesOut { cause: first, victims }
        } else {
            Reason::EndsRemove { victims }
        });
        narrator.remove(victims);
    }
}

pub(super) fn branches(narrator: &mut Narrator, stem: &Stem, branches: &[Branch], exit: Option<Constraint>) {
    for branch in branches {
        introduce_patterns(narrator, &branch.chain);
    }
    let starts: CandidateSet = branches.iter().map(|branch| branch.from).collect();
    match *stem {
        Stem::Constraint(truth) => narrator.announce_cases(Rule::Truth(truth)),
        Stem::Aals(cells) => {
            let reason =
                Reason::StemOfCells { size: cells.len(), cells, digits: narrator.position.digits_among(cells) };
            narrator.say(reason).cells(cells, Role::Base).using_cells(cells).shows_any(starts);
            narrator.rules.push(Rule::Cells(cells));
            narrator.announce_cases(Rule::Known(starts));
        }
        Stem::Guardians(ref pattern) => guardians::introduce(narrator, pattern),
    }
    let ends: CandidateSet = branches.iter().map(Branch::end).collect();
    let victims = if exit.is_some() { CandidateSet::EMPTY } else { narrator.victims_of(ends) };
    for branch in branches {
        follow(narrator, branch, victims);
    }
    if let Some(exit) = exit {
        let chains = branches.iter().map(|branch| &branch.chain).collect_vec();
        let gaps_of = |branch: &Branch| {
            let before = [branch.from].into_iter().chain(branch.chain.links.iter().map(|link| link.on));
            before.zip(&branch.chain.links).map(|(from, link)| [from, link.off]).collect_vec()
        };
        let gaps = branches.iter().flat_map(gaps_of).chain([[ends, ends]]).collect_vec();
        narrator.say(Reason::BlossomCloses { exit }).outline(exit, Role::Cover);
        return close_loop(narrator, &gaps, &chains, CandidateSet::EMPTY);
    }
    let placed = if ends.len() == 1 { ends & narrator.to_place } else { CandidateSet::EMPTY };
    narrator.conclude_cases(placed, victims);
}

/// Supposes a branch's alternative, and walks on until its end rules out `victims`.
pub(super) fn follow(narrator: &mut Narrator, branch: &Branch, victims: CandidateSet) {
    narrator.branch(|narrator| {
        narrator.suppose(Statement::AnyOf(branch.from), |narrator| {
            walk(narrator, Some(branch.from), &branch.chain);
            let cause = branch.end();
            if !victims.is_empty() {
                let passage = narrator.say(Reason::RulesOut { cause, victims });
                passage.candidates(victims, Role::Off).shows_none(victims);
                for victim in victims {
                    passage.weak(cause, victim);
                }
            }
        });
    });
}

/// A link through guardians needs its pattern explained beforehand.
fn introduce_patterns(narrator: &mut Narrator, chain: &Chain) {
    for link in &chain.links {
        match link.basis {
            Basis::Guardians(ref pattern) => guardians::introduce(narrator, pattern),
            Basis::Als(cells) | Basis::AlsAndCell { als: cells, .. } => narrator.rules.push(Rule::Cells(cells)),
            _ => {}
        }
    }
}

/// A passage for each link. `before` is the true node that the chain hangs on, if any.
fn walk(narrator: &mut Narrator, mut before: Option<CandidateSet>, chain: &Chain) {
    let mut sets_drawn = 0;
    for link in &chain.links {
        if let Some(cause) = before {
            narrator.say(weak_reason(cause, link.off)).weak(cause, link.off).candidates(link.off, Role::Off);
            narrator.current().shows_none(link.off);
        }
        let (reason, position) = (strong_reason(narrator, link), narrator.position);
        let role = Role::Set(sets_drawn);
        let passage = narrator.say(reason);
        match link.basis {
            Basis::Constraint(_) | Basis::Guardians(_) => &mut *passage,
            Basis::Als(cells) | Basis::MultiSector(cells) => passage.cells(cells, role),
            Basis::AlsAndCell { als, cell } => passage.cells(als.with(cell), role),
            Basis::Ahs { digits, house } => passage.cells(position.live(digits, house.cells()).cells(), role),
            Basis::Fish { digit, base, .. } => {
                passage.houses(base, Role::Base).candidates(position.live(digit, base.cells()) - link.off, role)
            }
        };
        if !matches!(link.basis, Basis::Constraint(_) | Basis::Guardians(_)) {
            sets_drawn = sets_drawn.saturating_add(1);
        }
        passage.strong(link.off, link.on).candidates(link.on, Role::On).using(link.basis.truths()).shows_any(link.on);
        before = Some(link.on);
    }
}

fn weak_reason(cause: CandidateSet, result: CandidateSet) -> Reason {
    let both = cause | result;
    match (both.cells().single(), both.digits().single().zip(both.cells().common_houses().first())) {
        (Some(cell), _) => Reason::WeakInCell { cell, result },
        (None, Some((digit, house))) => Reason::WeakInHouse { house, digit, result },
        (None, None) => Reason::RulesOut { cause, victims: result },
    }
}

fn strong_reason(narrator: &Narrator, link: &StrongLink) -> Reason {
    let (position, result) = (narrator.position, link.on);
    match link.basis {
        Basis::Constraint(Constraint::Cell(cell)) => {
            Reason::StrongInCell { cell, digits: position.digits_in(cell), result }
        }
        Basis::Constraint(Constraint::InHouse(digit, house)) => {
            Reason::StrongInHouse { house, digit, options: position.places(digit, house), result }
        }
        Basis::Als(cells) => {
            let digits = position.digits_among(cells);
            Reason::StrongInAls { size: cells.len(), cells, digits, lost: link.off.digits(), result }
        }
        Basis::AlsAndCell { als: cells, cell } => {
            let digits = position.digits_among(cells);
            let is_taken = |digit: &_| (position.cells_with(*digit) & cells).is_subset(cell.peers());
            let taken: DigitSet = (digits & position.digits_in(cell)).iter().filter(is_taken).collect();
            Reason::StrongInAlsAndCell { cells, digits, taken, cell, result }
        }
        Basis::Ahs { digits, house } => {
            let cells = position.live(digits, house.cells()).cells();
            Reason::StrongInAhs { house, digits, cells, spare: link.off.cells(), result }
        }
        Basis::Fish { digit, base, cover } => Reason::StrongInFish { base, size: base.len(), digit, cover, result },
        Basis::MultiSector(cells) => {
            Reason::StrongInSectors { cells, links: cells.len() + 1, size: cells.len(), result }
        }
        Basis::Guardians(_) => Reason::GuardianLeft { result },
    }
}

/// After the passage that closes a loop: what each of its weak links, the `gaps`, and each of its sets removes.
/// Whatever is left is argued both ways from `start`, if that is not empty.
fn close_loop(narrator: &mut Narrator, gaps: &[[CandidateSet; 2]], chains: &[&Chain], start: CandidateSet) {
    let links = chains.iter().flat_map(|chain| &chain.links);
    let closing = narrator.current().using(links.clone().flat_map(|link| link.basis.truths()));
    for &[from, to] in gaps {
        closing.shows_any(from | to);
    }
    for link in links.clone() {
        closing.shows_any(link.off | link.on);
    }
    for &[from, to] in gaps {
        narrator.remove_either_way(from | to);
        narrator.rules.push(Rule::Known(from | to));
    }
    for link in links {
        lock_set(narrator, link);
    }
    if !start.is_empty() {
        narrator.argue_both_ways(start);
    }
}

/// On a loop exactly one side of a strong link is true, so a set spares one of those two parts and uses all others.
fn lock_set(narrator: &mut Narrator, link: &StrongLink) {
    let (position, linked) = (narrator.position, link.off | link.on);
    let (reason, parts) = match link.basis {
        Basis::Als(cells) => {
            let others = position.digits_among(cells) - linked.digits();
            let parts = others.iter().map(|digit| position.live(digit, cells)).collect_vec();
            (Reason::LoopLocksCells { cells, options: linked.digits() }, parts)
        }
        Basis::Ahs { digits, house } => {
            let others = position.live(digits, house.cells()).cells() - linked.cells();
            let parts = others.iter().map(|cell| position.live(digits, cell)).collect_vec();
            (Reason::LoopLocksDigits { digits, house, options: linked.cells() }, parts)
        }
        _ => return,
    };
    let acting = parts.into_iter().filter(|&part| !narrator.victims_of(part).is_empty()).collect_vec();
    if acting.is_empty() {
        return;
    }
    narrator.say(reason).using(link.basis.truths());
    for &part in &acting {
        narrator.current().say(Reason::Therefore { result: part }).candidates(part, Role::On).shows_any(part);
    }
    narrator.remove(acting.iter().map(CandidateSet::common_rivals).collect());
}
