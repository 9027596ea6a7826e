//! How whips and braids are named, written and drawn.

use itertools::Itertools;
use ninefold_grid::{CandidateSet, Constraint, HouseKind, HouseSet, Position};

use super::board::Choice;
use super::net::{Inference, Move, Net};
use super::{BRAID, G_WHIP, WHIP};
use crate::anatomy::Anatomy;
use crate::step::Pattern;
use crate::{Drawing, Role, Step, Technique};

/// A whip or a braid, with or without groups.
#[derive(Debug)]
pub(super) struct Sequence {
    pub net: Net,
    /// The candidates of the position in which it was found.
    pub live: CandidateSet,
}

impl Sequence {
    /// A result that is in fact of a simpler kind than `technique` takes that kind's name.
    pub(super) fn into_step(self, technique: Technique) -> Step {
        let (kind, variant) = match (self.is_continuous(), self.has_group()) {
            (true, false) => (Technique::Whip, Some(WHIP)),
            (true, true) => (Technique::GWhip, Some(G_WHIP)),
            (false, false) => (Technique::Braid, Some(BRAID)),
            (false, true) => (Technique::GBraid, None),
        };
        let (target, truths) = (self.net.assumption.candidate(), self.net.truths());
        Step::new(technique, self).named(variant.filter(|_| kind != technique)).removing(target).resting_on(truths)
    }

    /// Whether each set has a member that the choice just before it removes.
    fn is_continuous(&self) -> bool {
        let follows_on = |inference: &Inference| inference.excluded.first().is_some_and(|first| first.distance == 0);
        self.net.inferences(self.live).iter().all(follows_on)
    }

    fn has_group(&self) -> bool {
        self.net.moves.iter().filter_map(Move::choice).any(|choice| matches!(choice, Choice::Group { .. }))
    }
}

impl Pattern for Sequence {
    /// Berthier's: each set, with its left-linking and its right-linking candidate in braces. The last has a dot.
    fn notation(&self) -> String {
        let written = |inference: &Inference| {
            let left_linking = inference.excluded.iter().take(1).map(|exclusion| exclusion.candidate).collect();
            let [from, to] = [left_linking, inference.left].map(|members| value_name(inference.truth, members));
            match inference.truth {
                Constraint::Cell(cell) => format!("{cell}{{{from} {to}}}"),
                Constraint::InHouse(digit, house) => format!("{house}n{digit}{{{from} {to}}}"),
            }
        };
        self.net.inferences(self.live).iter().map(written).join(" - ")
    }

    /// Arrows run through the left- and right-linking candidates. Other members, the z- and t-candidates, are fins.
    fn drawing(&self, _: &Position) -> Drawing {
        let outline = |truth| Drawing::default().with_outline(truth, Role::Base);
        let mut drawing = self.net.emptied.map(outline).unwrap_or_default();
        let (mut fins, mut left_linking, mut chosen) = (CandidateSet::EMPTY, CandidateSet::EMPTY, CandidateSet::EMPTY);
        for Inference { excluded, left, .. } in self.net.inferences(self.live) {
            let Some((first, others)) = excluded.split_first() else { continue };
            if let Some(rival) = first.rival {
                drawing = drawing.with_link(rival, first.candidate, false);
            }
            if !left.is_empty() {
                drawing = drawing.with_link(first.candidate, left, true);
            }
            fins |= others.iter().map(|other| other.candidate).collect();
            left_linking.insert(first.candidate);
            chosen |= left;
        }
        drawing
            .with_candidates(fins - left_linking, Role::Fin)
            .with_candidates(left_linking, Role::Off)
            .with_candidates(chosen, Role::On)
            .with_candidates(self.net.assumption.candidate(), Role::Base)
    }

    fn named_length(&self) -> Option<usize> {
        Some(self.net.size())
    }

    fn anatomy(&self) -> Anatomy {
        Anatomy::Nets { split: None, nets: vec![self.net.anatomy()] }
    }
}

/// Members of a set, by what tells them from its other members: `n5` in a cell, `c78` in a row, `r4c2` in a box.
fn value_name(truth: Constraint, members: CandidateSet) -> String {
    let cells = members.cells();
    match truth {
        _ if cells.is_empty() => ".".to_owned(),
        Constraint::Cell(_) => format!("n{}", members.digits()),
        Constraint::InHouse(_, house) => match house.kind() {
            HouseKind::Row => (cells.houses() & HouseSet::COLUMNS).to_string(),
            HouseKind::Column => (cells.houses() & HouseSet::ROWS).to_string(),
            HouseKind::Block => cells.to_string(),
        },
    }
}
