//! How dynamic and nested chains are written and drawn.

use std::fmt;

use itertools::Itertools;
use ninefold_grid::{CandidateSet, Constraint, Position};

use super::board::Choice;
use super::net::{Assumption, Move, Net};
use crate::anatomy::Anatomy;
use crate::step::Pattern;
use crate::{Drawing, Role, Step, Technique};

/// One net that ends in a contradiction, or several whose assumptions cover every case and that agree on something.
#[derive(Debug)]
pub(super) struct Cases {
    /// The cell or house whose members are the cases, if they are not just one candidate being true and being false.
    pub split: Option<Constraint>,
    pub nets: Vec<Net>,
}

impl Cases {
    /// A net that ends in a contradiction, as the step that concludes the opposite of its assumption.
    pub(super) fn refutation(technique: Technique, net: Net) -> Step {
        let assumption = net.assumption;
        let step = Self { split: None, nets: vec![net] }.into_step(technique);
        match assumption {
            Assumption::True(candidate) => step.removing(candidate),
            Assumption::False(candidate) => step.placing(candidate),
        }
    }

    /// A step that still lacks its conclusions.
    pub(super) fn into_step(self, technique: Technique) -> Step {
        let truths: Vec<Constraint> = self.split.into_iter().chain(self.nets.iter().flat_map(Net::truths)).collect();
        Step::new(technique, self).resting_on(truths)
    }

    pub(super) fn size(&self) -> usize {
        usize::from(self.split.is_some()) + self.nets.iter().map(Net::size).sum::<usize>()
    }
}

impl Pattern for Cases {
    fn notation(&self) -> String {
        self.nets.iter().join(" | ")
    }

    /// An inner net is shown by its true candidates, in a colour of its own. Its arrows would bury the outer net's.
    fn drawing(&self, position: &Position) -> Drawing {
        let mut drawing = Drawing::default();
        for (inner, colour) in self.nets.iter().flat_map(Net::inner_nets).zip(0..=u8::MAX) {
            drawing = drawing.with_candidates(inner.placed(), Role::Set(colour));
        }
        for truth in self.split.into_iter().chain(self.nets.iter().filter_map(|net| net.emptied)) {
            drawing = drawing.with_outline(truth, Role::Base);
        }
        for net in &self.nets {
            drawing = drawing.and(arrows(net, position.candidates()));
        }
        let refuted = self.nets.iter().flat_map(Net::inner_nets).map(|inner| inner.assumption.candidate());
        for (candidate, colour) in refuted.zip(0..=u8::MAX) {
            drawing = drawing.with_cells(candidate.cell(), Role::Set(colour)).with_candidates(candidate, Role::Fin);
        }
        let assumed: CandidateSet = self.nets.iter().map(|net| net.assumption.candidate()).collect();
        drawing.with_candidates(assumed, Role::Base)
    }

    fn anatomy(&self) -> Anatomy {
        Anatomy::Nets { split: self.split, nets: self.nets.iter().map(Net::anatomy).collect() }
    }
}

/// For each inference, a dashed arrow to each false member from its cause, then solid ones on to what is left.
fn arrows(net: &Net, live: CandidateSet) -> Drawing {
    let mut drawing = Drawing::default();
    let mut reached = CandidateSet::EMPTY;
    for inference in net.inferences(live) {
        for exclusion in inference.excluded.iter().rev() {
            if let Some(rival) = exclusion.rival.filter(|_| !reached.contains(exclusion.candidate)) {
                drawing = drawing.with_link(rival, exclusion.candidate, false);
            }
            reached.insert(exclusion.candidate);
        }
        if !inference.left.is_empty() {
            for exclusion in inference.excluded.iter().rev() {
                drawing = drawing.with_link(exclusion.candidate, inference.left, true);
            }
        }
    }
    drawing.with_candidates(reached, Role::Off).with_candidates(net.placed(), Role::On)
}

/// As in `r1c3=9 -> r1c5=4 -> r2c4=7[b2] -> 5r3=∅`. A hidden single names its house, and an inner net is in brackets.
impl fmt::Display for Net {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.assumption {
            Assumption::True(candidate) => write!(f, "{}={}", candidate.cell(), candidate.digit())?,
            Assumption::False(candidate) => write!(f, "{}<>{}", candidate.cell(), candidate.digit())?,
        }
        self.moves.iter().try_for_each(|made| write!(f, " -> {made}"))?;
        match self.emptied {
            Some(Constraint::Cell(cell)) => write!(f, " -> {cell}=∅"),
            Some(in_house) => write!(f, " -> {in_house}=∅"),
            None => Ok(()),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Forced { truth, choice } => {
                match choice {
                    Choice::Single(candidate) => write!(f, "{}={}", candidate.cell(), candidate.digit())?,
                    Choice::Group { digit, .. } => write!(f, "{}={digit}", choice.members().cells())?,
                }
                if let Constraint::InHouse(_, house) = truth { write!(f, "[{house}]") } else { Ok(()) }
            }
            Self::Refuted(inner) => {
                let refuted = inner.assumption.candidate();
                write!(f, "({inner}) {}<>{}", refuted.cell(), refuted.digit())
            }
        }
    }
}
