//! Alternatives of which one is true, each followed by a chain: the shape of forcing chains and blossom loops.

use std::sync::Arc;

use itertools::Itertools;
use ninefold_grid::{CandidateSet, CellSet, Constraint, Position};

use super::chain::Chain;
use crate::anatomy::Anatomy;
use crate::guardians::Guarded;
use crate::step::Pattern;
use crate::{Drawing, Role, Step, Technique};

/// Why one of the alternatives is true.
#[derive(Clone, Debug)]
pub enum Stem {
    /// They are all the live members of a cell, or of a digit in a house.
    Constraint(Constraint),
    /// They are three digits of n cells in one house that hold n+2, and so lack only two.
    Aals(CellSet),
    Guardians(Arc<Guarded>),
}

/// One alternative, and the chain that follows from it.
#[derive(Clone, Debug)]
pub struct Branch {
    /// The alternative. It is weakly linked to the chain's first node.
    pub from: CandidateSet,
    /// Has no links if the alternative is itself the branch's end.
    pub chain: Chain,
}

#[derive(Debug)]
pub(super) struct Branches {
    pub stem: Stem,
    pub branches: Vec<Branch>,
    /// In a blossom loop, the set that holds the ends of all the branches.
    pub exit: Option<Constraint>,
}

impl Branch {
    /// What is true if the alternative is.
    pub fn end(&self) -> CandidateSet {
        self.chain.links.last().map_or(self.from, |link| link.on)
    }

    pub(crate) fn notation(&self) -> String {
        let from = format!("{}{}", self.from.digits(), self.from.cells());
        if self.chain.links.is_empty() { from } else { format!("{from} - {}", self.chain.notation()) }
    }
}

impl Branches {
    /// A step with its proof, and no conclusion yet.
    pub(super) fn into_step(self, technique: Technique) -> Step {
        let (mut truths, premise) = match &self.stem {
            Stem::Constraint(constraint) => (vec![*constraint], None),
            Stem::Aals(cells) => (cells.iter().map(Constraint::Cell).collect(), None),
            Stem::Guardians(guarded) => (guarded.truths.clone(), guarded.premise.clone()),
        };
        truths.extend(self.branches.iter().flat_map(|branch| branch.chain.truths()));
        Step::new(technique, self).resting_on(truths).assuming(premise)
    }
}

/// As in `r4c5` or `7c3`.
fn set_notation(constraint: Constraint) -> String {
    if let Constraint::Cell(cell) = constraint { cell.to_string() } else { constraint.to_string() }
}

impl Pattern for Branches {
    /// The stem, a loop's exit after `\`, then the branches parted by `||`.
    fn notation(&self) -> String {
        let stem = match &self.stem {
            Stem::Constraint(constraint) => set_notation(*constraint),
            Stem::Aals(cells) => format!("AALS {cells}"),
            Stem::Guardians(guarded) => guarded.notation(),
        };
        let exit = self.exit.map(|exit| format!("\\{}", set_notation(exit))).unwrap_or_default();
        format!("{stem}{exit}: {}", self.branches.iter().map(Branch::notation).join(" || "))
    }

    fn drawing(&self, position: &Position) -> Drawing {
        let exit = self.exit.map(|exit| Drawing::default().with_outline(exit, Role::Cover)).unwrap_or_default();
        let mut drawing = exit.and(match &self.stem {
            Stem::Constraint(constraint) => Drawing::default().with_outline(*constraint, Role::Base),
            Stem::Aals(cells) => Drawing::default().with_cells(*cells, Role::Base),
            Stem::Guardians(guarded) => guarded.drawing(position),
        });
        let mut sets_drawn = 0;
        for branch in &self.branches {
            if let Some(first) = branch.chain.links.first() {
                drawing = drawing.with_link(branch.from, first.off, false);
            }
            drawing = drawing.and(branch.chain.drawing_among(position, &mut sets_drawn));
        }
        if self.exit.is_some() {
            let ends = self.branches.iter().map(Branch::end).tuple_windows();
            drawing = ends.fold(drawing, |drawing, (from, to)| drawing.with_link(from, to, false));
        }
        let role = if matches!(self.stem, Stem::Guardians(_)) { Role::Fin } else { Role::Base };
        drawing.with_candidates(self.branches.iter().map(|branch| branch.from).collect::<CandidateSet>(), role)
    }

    fn anatomy(&self) -> Anatomy {
        Anatomy::Branches { stem: self.stem.clone(), branches: self.branches.clone(), exit: self.exit }
    }
}
