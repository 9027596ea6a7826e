//! Patterns that cannot stand, because they would give a second solution or break a rule, and their guardians.

use itertools::Itertools;
use ninefold_grid::{CandidateSet, CellSet, Constraint, DigitSet, HouseSet};
use ninefold_logic::Role;
use ninefold_logic::anatomy::{Guarded, GuardedKind, Partner};

use super::counting;
use crate::Reason;
use crate::argument::Rule;
use crate::narrator::Narrator;

pub(super) fn guarded(narrator: &mut Narrator, pattern: &Guarded, partner: Partner) {
    introduce(narrator, pattern);
    let guardians = pattern.guardians;
    match partner {
        Partner::None if guardians.len() == 1 && guardians.is_subset(narrator.to_place) => narrator.place(guardians),
        Partner::None => {
            let victims = narrator.victims_of(guardians);
            if !victims.is_empty() {
                narrator.say(match guardians.len() {
                    1 => Reason::RulesOut { cause: guardians, victims },
                    _ => Reason::GuardiansRemove { victims },
                });
                narrator.remove(victims);
            }
        }
        Partner::Cells(cells) => counting::bent_subset(narrator, cells, guardians),
        Partner::Digits { digits, house, cells } => {
            for digit in digits {
                narrator.list_options(Constraint::InHouse(digit, house), Role::Cover);
            }
            narrator.say(Reason::GuardianFills { cells, digits }).cells(cells, Role::Cover);
            narrator.remove(narrator.position.live(!digits, cells) - guardians);
        }
    }
}

/// Says why the pattern cannot stand and what guards it, and lets later arguments use that.
pub(super) fn introduce(narrator: &mut Narrator, pattern: &Guarded) {
    let Guarded { kind, body, guardians, ref truths, ref cycle, .. } = *pattern;
    if narrator.rules.contains(&Rule::Guardians(guardians)) {
        return;
    }
    narrator.rules.push(Rule::Guardians(guardians));
    let (cells, digits) = (body.cells(), body.digits());
    let houses = pattern.houses();
    let spared = narrator.all_in(cells) - body - guardians;

    let reason = why_it_cannot_stand(narrator, pattern, houses);
    let passage = narrator.say(reason);
    match kind {
        // A BUG is the whole grid, and marking all of it would show nothing.
        GuardedKind::Bug => passage.cells(guardians.cells(), Role::Base),
        GuardedKind::Qiu(lines) => {
            passage.houses(lines, Role::Base).cells(cells, Role::Base).candidates(body, Role::Base)
        }
        _ => passage.cells(cells, Role::Base).candidates(body, Role::Base),
    };
    let node = |&cell: &_| body & CandidateSet::new(DigitSet::ALL, cell);
    for (from, to) in cycle.iter().map(node).circular_tuple_windows() {
        if kind == GuardedKind::BrokenWing {
            passage.strong(from, to)
        } else {
            passage.weak(from, to)
        };
    }

    narrator.begin();
    let passage = narrator.current();
    if !houses.is_empty() {
        passage.houses(houses, Role::Cover);
        match kind {
            GuardedKind::BrokenWing => &mut *passage,
            GuardedKind::Tridagon => passage.say(Reason::TridagonFireworks { houses, digits, spared }),
            _ => passage.say(Reason::FromOutside { digits, houses }),
        };
    }
    passage.say(match guardians.len() {
        1 => Reason::OnlyGuardian { result: guardians },
        _ => Reason::Guardians { options: guardians },
    });
    passage.candidates(guardians, Role::Fin).using(truths.iter().copied()).shows_any(guardians);
    passage.logic.assumes_unique = pattern.premise.is_some();
}

fn why_it_cannot_stand(narrator: &Narrator, pattern: &Guarded, houses: HouseSet) -> Reason {
    let (cells, digits) = (pattern.body.cells(), pattern.body.digits());
    let (route, size) = (pattern.cycle.clone(), pattern.cycle.len());
    match (pattern.kind, digits.single()) {
        (GuardedKind::UniqueRectangle, _) => Reason::DeadlyRectangle { cells, digits },
        (GuardedKind::AvoidableRectangle, _) => {
            Reason::AvoidableRectangle { cells, filled: cells - narrator.position.empty_cells(), digits }
        }
        (GuardedKind::UniqueLoop, _) => Reason::DeadlyLoop { cells, digits },
        (GuardedKind::ExtendedRectangle, _) => Reason::DeadlyPairs { cells, digits },
        (GuardedKind::Borescoper, _) => Reason::DeadlyCells { cells, digits },
        (GuardedKind::Qiu(houses), _) => Reason::DeadlyLines { houses, cells },
        (GuardedKind::Bug, _) => Reason::Bug { guardians: pattern.guardians },
        (GuardedKind::BrokenWing, Some(digit)) => Reason::BrokenWing { route, houses, digit, size },
        (GuardedKind::BivalueOddagon | GuardedKind::BrokenWing, _) => Reason::OddCycle { route, digits, size },
        (GuardedKind::Tridagon, _) => Reason::Tridagon { houses: cells.houses() & HouseSet::BLOCKS, digits },
    }
}

pub(super) fn remote_triple(
    narrator: &mut Narrator,
    digits: DigitSet,
    body: CellSet,
    corners: CellSet,
    groups: [CellSet; 3],
) {
    let position = narrator.position;
    let passage = narrator.say(Reason::RemoteTriple { cells: body, digits, corners }).using_cells(body);
    passage.cells(body - corners, Role::Base).candidates(position.live(digits, body), Role::Base);
    for (group, index) in groups.into_iter().zip(0..) {
        passage.cells(group & corners, Role::Set(index));
    }
    for digit in digits {
        passage.shows_any(position.live(digit, corners));
    }
    narrator.rules.extend(digits.iter().map(|digit| Rule::Known(position.live(digit, corners))));

    let all: CellSet = groups.into_iter().collect();
    if all == corners {
        return;
    }
    narrator.begin().using_cells(all);
    for (cells, index) in groups.into_iter().zip(0..).filter(|(cells, _)| cells.len() > 1) {
        narrator.current().say(Reason::EqualCells { cells }).cells(cells - corners, Role::Set(index));
    }
    // Any cell of a group can stand for its corner. A victim needs just one cell of each that it sees.
    for victim in narrator.to_remove {
        let stand_in = |group: CellSet| (group & victim.cell().peers()).first();
        if narrator.to_remove.contains(victim)
            && let Some(triple) = groups.into_iter().map(stand_in).collect::<Option<CellSet>>()
        {
            narrator.remove_either_way(position.live(victim.digit(), triple));
            narrator.current().using_cells(all);
        }
    }
}
