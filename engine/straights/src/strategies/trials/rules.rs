//! The rules by which a supposition is followed. Each shows no less when more is known, which lets a refutation be
//! pruned by asking a rule what it still shows when less is.

use ninefold_grid::{Cell, Digit, House, HouseSet};

use crate::fitting::Fitting;
use crate::layout::DIRECTIONS;
use crate::strategies::{basic, digits, lines};
use crate::{Compartment, Passage, Position, Reason};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Rule {
    NoCandidate(Cell),
    NoRun(Compartment),
    NoPlace(House),
    NoFit(House),
    NakedSingle(Cell),
    HiddenSingle(House, Digit),
    Runs(Compartment),
    Sure(Compartment),
    Locked(Compartment),
    Needs(House),
    Setti(Digit, HouseSet),
}

/// Rules that are tried together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tier {
    Contradictions,
    Singles,
    Compartments,
    Fitting,
    Counting,
}

impl Tier {
    pub(crate) fn rules(self, position: &Position) -> Vec<Rule> {
        let (cells, lines) = (position.empty_cells().iter(), HouseSet::LINES.iter());
        let compartments = position.compartments().iter().copied();
        match self {
            Self::Contradictions => cells
                .map(Rule::NoCandidate)
                .chain(compartments.map(Rule::NoRun))
                .chain(lines.map(Rule::NoPlace))
                .collect(),
            Self::Singles => {
                let hidden = lines.flat_map(|line| {
                    let unplaced = position.options_in(line.cells() & position.empty_cells());
                    (position.required_in(line) & unplaced).iter().map(move |digit| Rule::HiddenSingle(line, digit))
                });
                cells.map(Rule::NakedSingle).chain(hidden).collect()
            }
            Self::Compartments => compartments.clone().map(Rule::Runs).chain(compartments.map(Rule::Sure)).collect(),
            Self::Fitting => lines
                .clone()
                .map(Rule::NoFit)
                .chain(compartments.map(Rule::Locked))
                .chain(lines.map(Rule::Needs))
                .collect(),
            Self::Counting => Digit::ALL
                .into_iter()
                .flat_map(|digit| DIRECTIONS.map(|(lines, _)| Rule::Setti(digit, lines)))
                .collect(),
        }
    }
}

impl Rule {
    pub(crate) fn apply(self, position: &Position) -> Option<Passage> {
        let contradiction = |holds: bool, reason: &dyn Fn() -> Reason| holds.then(|| reason().into());
        match self {
            Self::NoCandidate(cell) => {
                contradiction(position.options(cell).is_empty(), &|| Reason::NoCandidate { cell })
            }
            Self::NoRun(compartment) => contradiction(position.state.runs(compartment).is_empty(), &|| Reason::NoRun {
                compartment: compartment.cells(),
            }),
            Self::NoPlace(line) => {
                let digit = (position.state.required[line] - position.options_in(line.cells())).first()?;
                Some(Reason::NoPlace { line, digit }.into())
            }
            Self::NoFit(line) => {
                let fit = Fitting::new(&position.layout, &position.state, line).fit();
                contradiction(fit.is_none(), &|| Reason::NoFit { line })
            }
            Self::NakedSingle(cell) => basic::naked_single(position, cell),
            Self::HiddenSingle(line, digit) => basic::hidden_single(position, line, digit),
            Self::Runs(compartment) => basic::stranded_digits(position, compartment),
            Self::Sure(compartment) => basic::sure(position, compartment),
            Self::Locked(compartment) => lines::locked(position, compartment),
            Self::Needs(line) => lines::needs(position, line),
            Self::Setti(digit, lines) => digits::setti(position, digit, lines),
        }
    }

    /// The lines outside which nothing matters to it.
    pub(crate) fn scope(self) -> HouseSet {
        match self {
            Self::NoCandidate(cell) | Self::NakedSingle(cell) => cell.row().into(),
            Self::NoRun(one) | Self::Runs(one) | Self::Sure(one) | Self::Locked(one) => one.line().into(),
            Self::NoPlace(line) | Self::NoFit(line) | Self::HiddenSingle(line, _) | Self::Needs(line) => line.into(),
            Self::Setti(..) => HouseSet::LINES,
        }
    }
}

/// The first contradiction that is plain to see.
pub(crate) fn contradiction(position: &Position) -> Option<(Rule, Passage)> {
    Tier::Contradictions.rules(position).into_iter().find_map(|rule| Some((rule, rule.apply(position)?)))
}
