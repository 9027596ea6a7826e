//! An alternating inference chain: strong links joined end to start by weak ones.
//!
//! If the first node is false the second is true, which makes the third false, and so on to the last, which is true.
//! So one of the two ends is true. In a loop the ends are weakly linked too, and then one side of every weak link is true.

use std::fmt::Write;
use std::sync::Arc;

use ninefold_grid::{CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, House, HouseSet, Position};
use ninefold_proof::Premise;

use crate::anatomy::Anatomy;
use crate::guardians::Guarded;
use crate::step::Pattern;
use crate::{Drawing, Role};

/// If no candidate of `off` is true, one of `on` is.
#[derive(Clone, Debug)]
pub struct StrongLink {
    pub off: CandidateSet,
    pub on: CandidateSet,
    pub basis: Basis,
}

/// Why a link is strong.
#[derive(Clone, Debug)]
pub enum Basis {
    /// Its two nodes are all the live members of a cell, or of a digit in a house.
    Constraint(Constraint),
    /// Its nodes are two digits of the almost locked set in these cells.
    Als(CellSet),
    /// Its nodes are a digit of an almost locked set, and the one digit left in `cell` when the set is locked without it.
    AlsAndCell { als: CellSet, cell: Cell },
    /// Its nodes are two cells of an almost hidden set, each holding one of the set's digits.
    Ahs { digits: DigitSet, house: House },
    /// Its nodes are two of the n+1 houses that cover the digit's places in n lines.
    Fish { digit: Digit, base: HouseSet, cover: HouseSet },
    /// Its nodes are two of the n+1 digits in houses that cover the candidates of these n cells.
    MultiSector(CellSet),
    /// Its nodes are all the guardians of a pattern that cannot stand.
    Guardians(Arc<Guarded>),
}

/// Strong links, each weakly linked to the next. In a loop the last is weakly linked to the first.
#[derive(Clone, Debug)]
pub struct Chain {
    pub links: Vec<StrongLink>,
    pub is_loop: bool,
}

impl StrongLink {
    pub(crate) fn within(constraint: Constraint, off: impl Into<CandidateSet>, on: impl Into<CandidateSet>) -> Self {
        Self { off: off.into(), on: on.into(), basis: Basis::Constraint(constraint) }
    }
}

impl Basis {
    /// What makes the link strong, besides any premise of its pattern.
    pub fn truths(&self) -> Vec<Constraint> {
        match *self {
            Self::Constraint(constraint) => vec![constraint],
            Self::Als(cells) | Self::MultiSector(cells) => cells.iter().map(Constraint::Cell).collect(),
            Self::AlsAndCell { als, cell } => als.with(cell).iter().map(Constraint::Cell).collect(),
            Self::Ahs { digits, house } => digits.iter().map(|digit| Constraint::InHouse(digit, house)).collect(),
            Self::Fish { digit, base, .. } => base.iter().map(|line| Constraint::InHouse(digit, line)).collect(),
            Self::Guardians(ref guarded) => guarded.truths.clone(),
        }
    }

    pub(super) fn premise(&self) -> Option<Premise> {
        if let Self::Guardians(guarded) = self { guarded.premise.clone() } else { None }
    }

    /// How many cells, digits or lines it has.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Constraint(_) => 1,
            Self::Als(cells) | Self::MultiSector(cells) => cells.len(),
            Self::AlsAndCell { als, .. } => als.len() + 1,
            Self::Ahs { digits, .. } => digits.len(),
            Self::Fish { base, .. } => base.len(),
            Self::Guardians(guarded) => guarded.body.cells().len(),
        }
    }

    /// Names a pattern that the nodes alone do not show.
    pub(super) fn label(&self) -> Option<String> {
        Some(match self {
            Self::Constraint(_) | Self::Als(_) => return None,
            Self::AlsAndCell { als, cell } => format!("ALS {als}+{cell}"),
            Self::Ahs { digits, house } => format!("AHS {digits}{house}"),
            Self::Fish { digit, base, cover } => format!("Fish {digit}{base}\\{cover}"),
            Self::MultiSector(cells) => format!("AMSLS {cells}"),
            Self::Guardians(guarded) => {
                let houses = guarded.houses();
                let scope = if houses.is_empty() { String::new() } else { format!(" in {houses}") };
                format!("{} {}{}{scope}", guarded.kind.label(), guarded.body.digits(), guarded.body.cells())
            }
        })
    }

    /// The pattern behind a link, as set number `index` of its drawing.
    pub(super) fn drawing(&self, position: &Position, index: u8) -> Option<Drawing> {
        let (drawing, role) = (Drawing::default(), Role::Set(index));
        let with_body =
            |body: CandidateSet| Drawing::default().with_cells(body.cells(), role).with_candidates(body, role);
        Some(match *self {
            Self::Constraint(_) => return None,
            Self::Als(cells) | Self::MultiSector(cells) => drawing.with_cells(cells, role),
            Self::AlsAndCell { als, cell } => drawing.with_cells(als.with(cell), role),
            Self::Ahs { digits, house } => with_body(position.live(digits, house.cells())),
            Self::Fish { digit, base, .. } => {
                with_body(position.live(digit, base.cells())).with_houses(base, Role::Base)
            }
            Self::Guardians(ref guarded) => with_body(guarded.body),
        })
    }
}

impl Chain {
    pub(crate) fn truths(&self) -> Vec<Constraint> {
        self.links.iter().flat_map(|link| link.basis.truths()).collect()
    }

    pub(super) fn premises(&self) -> Vec<Premise> {
        self.links.iter().filter_map(|link| link.basis.premise()).collect()
    }

    /// As [`Pattern::drawing`], for one of several chains whose sets are numbered together.
    pub(super) fn drawing_among(&self, position: &Position, sets_drawn: &mut u8) -> Drawing {
        let mut drawing = Drawing::default();
        for link in &self.links {
            if let Some(set) = link.basis.drawing(position, *sets_drawn) {
                drawing = drawing.and(set);
                *sets_drawn = sets_drawn.saturating_add(1);
            }
        }
        for (index, link) in self.links.iter().enumerate() {
            drawing = drawing.with_candidates(link.off, Role::Off).with_candidates(link.on, Role::On);
            drawing = drawing.with_link(link.off, link.on, true);
            if let Some(next) = self.links.get(index + 1).or(self.links.first().filter(|_| self.is_loop)) {
                drawing = drawing.with_link(link.on, next.off, false);
            }
        }
        drawing
    }
}

impl Pattern for Chain {
    /// Eureka: `=` is strong and `-` weak, a link inside a cell or set is bracketed, and a repeated digit is left out.
    fn notation(&self) -> String {
        let nodes = self.links.iter().flat_map(|link| {
            let home = |node: CandidateSet| if let Basis::Als(cells) = link.basis { cells } else { node.cells() };
            let strong = link.basis.label().map_or_else(|| "=".to_owned(), |label| format!("=[{label}]="));
            [("-".to_owned(), link.off.digits(), home(link.off)), (strong, link.on.digits(), home(link.on))]
        });
        let nodes: Vec<(String, DigitSet, CellSet)> = nodes.collect();
        let mut text = String::new();
        let mut last_digits = DigitSet::EMPTY;
        for run in nodes.chunk_by(|a, b| a.2 == b.2) {
            let (ref joint, digits, cells) = run[0];
            if !text.is_empty() {
                let _ = write!(text, " {joint} ");
            }
            let rest: String = run[1..].iter().map(|(joint, digits, _)| format!("{joint}{digits}")).collect();
            let _ = match (rest.is_empty(), digits == last_digits) {
                (true, _) if digits.len() > 1 => write!(text, "({digits}){cells}"),
                (true, true) => write!(text, "{cells}"),
                (true, false) => write!(text, "{digits}{cells}"),
                (false, _) => write!(text, "({digits}{rest}){cells}"),
            };
            last_digits = run[run.len() - 1].1;
        }
        if self.is_loop { text + " - loop" } else { text }
    }

    fn drawing(&self, position: &Position) -> Drawing {
        self.drawing_among(position, &mut 0)
    }

    fn anatomy(&self) -> Anatomy {
        Anatomy::Chain(self.clone())
    }
}
