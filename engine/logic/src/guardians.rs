//! Patterns that cannot stand, and what follows from the fact that one of their guardians is true.
//!
//! A finder only has to list its patterns as [`Guarded`]. The rules that turn one into steps (types 1 to 4, wings) are
//! the same for a rectangle, a BUG, an oddagon or a tridagon, and live here.

mod deduction;
mod exits;
pub(crate) mod rules;
pub(crate) mod wings;

use itertools::Itertools;
use ninefold_grid::{CandidateSet, Cell, CellSet, Constraint, DigitSet, HouseSet, Position};
use ninefold_proof::Premise;

pub(crate) use self::deduction::{Deduction, Reason, Rule, offer, offer_types};
pub(crate) use self::exits::Exits;
use crate::anatomy::{Anatomy, Partner};
use crate::step::Pattern;
use crate::{Drawing, Role};

/// A pattern that cannot stand, and the candidates that save it: at least one of them is true.
/// Chains and forcing chains use it as one more strong set.
#[derive(Clone, Debug)]
pub struct Guarded {
    pub kind: GuardedKind,
    /// The pattern's own candidates.
    pub body: CandidateSet,
    pub guardians: CandidateSet,
    /// With `premise`, what proves that a guardian is true.
    pub truths: Vec<Constraint>,
    pub premise: Option<Premise>,
    /// The cells in the order in which they link up, if the pattern is an odd cycle.
    pub cycle: Vec<Cell>,
}

/// Which pattern it is. The last three break a rule, and the others would give a second solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuardedKind {
    UniqueRectangle,
    AvoidableRectangle,
    UniqueLoop,
    ExtendedRectangle,
    Borescoper,
    /// With its lines.
    Qiu(HouseSet),
    Bug,
    BivalueOddagon,
    BrokenWing,
    Tridagon,
}

impl GuardedKind {
    /// How notation refers to the pattern.
    pub(crate) const fn label(self) -> &'static str {
        match self {
            Self::UniqueRectangle => "UR",
            Self::AvoidableRectangle => "AR",
            Self::UniqueLoop => "UL",
            Self::ExtendedRectangle => "XR",
            Self::Borescoper => "BDP",
            Self::Qiu(_) => "QDP",
            Self::Bug => "BUG",
            Self::BivalueOddagon | Self::BrokenWing => "Oddagon",
            Self::Tridagon => "Tridagon",
        }
    }
}

impl Guarded {
    /// Cells that would give a second solution if all were filled from `body`. Their other candidates guard them.
    pub(crate) fn deadly(kind: GuardedKind, position: &Position, body: CandidateSet) -> Self {
        let guardians = position.live(DigitSet::ALL, body.cells()) - body;
        Self { kind, body, guardians, truths: Vec::new(), premise: Some(Premise::Deadly(body)), cycle: Vec::new() }
    }

    /// Cells that cannot all be filled from `digits` without breaking a rule. Their other candidates guard them.
    pub(crate) fn impossible(kind: GuardedKind, position: &Position, digits: DigitSet, cells: CellSet) -> Self {
        Self {
            kind,
            body: position.live(digits, cells),
            guardians: position.live(!digits, cells),
            truths: cells.iter().map(Constraint::Cell).collect(),
            premise: None,
            cycle: Vec::new(),
        }
    }

    /// The same pattern, guarded from outside. Each of `houses` has as many cells in the pattern as there are `digits`,
    /// so unless one of those digits goes elsewhere in one of the houses, the pattern's cells take them all.
    pub(crate) fn seen_from_outside(&self, position: &Position, digits: DigitSet, houses: HouseSet) -> Self {
        let truths = digits.iter().cartesian_product(houses).map(|(digit, house)| Constraint::InHouse(digit, house));
        let guardians = position.live(digits, houses.cells() - self.body.cells());
        Self { guardians, truths: truths.collect(), ..self.clone() }
    }

    /// The pattern without its guardians, as in `UR (18)r24c78`.
    fn shape_notation(&self) -> String {
        let (label, digits) = (self.kind.label(), self.body.digits());
        match self.kind {
            GuardedKind::Bug => label.to_owned(),
            GuardedKind::Qiu(lines) => format!("{label} {lines} ({digits}){}", self.body.cells()),
            _ if self.cycle.is_empty() => format!("{label} ({digits}){}", self.body.cells()),
            _ => format!("{label} ({digits}){}", self.cycle.iter().join("-")),
        }
    }

    fn shape_drawing(&self, position: &Position) -> Drawing {
        let mut drawing = Drawing::default()
            .with_cells(self.body.cells(), Role::Base)
            .with_candidates(self.body & position.candidates(), Role::Base);
        if let GuardedKind::Qiu(lines) = self.kind {
            drawing = drawing.with_houses(lines, Role::Base);
        }
        let node = |cell: Cell| self.body & CandidateSet::new(DigitSet::ALL, cell);
        // Without guardians, a digit's places in a house are strongly linked; cells that see each other only weakly.
        let strong = self.kind == GuardedKind::BrokenWing;
        let sides = self.cycle.iter().circular_tuple_windows();
        sides.fold(drawing, |drawing, (&from, &to)| drawing.with_link(node(from), node(to), strong))
    }

    /// The houses whose digits, and not only the pattern's cells, are needed to prove that a guardian is true.
    pub fn houses(&self) -> HouseSet {
        let house = |truth: &Constraint| if let Constraint::InHouse(_, house) = *truth { Some(house) } else { None };
        self.truths.iter().filter_map(house).collect()
    }
}

impl Pattern for Guarded {
    fn notation(&self) -> String {
        let houses = self.houses();
        let scope = if houses.is_empty() { String::new() } else { format!(" in {houses}") };
        format!("{}{scope}, guardians {}", self.shape_notation(), by_digit(self.guardians))
    }

    fn drawing(&self, position: &Position) -> Drawing {
        let mut drawing = self.shape_drawing(position).with_candidates(self.guardians, Role::Fin);
        if !self.houses().is_empty() {
            drawing = drawing.with_houses(self.houses(), Role::Cover);
        }
        drawing
    }

    fn anatomy(&self) -> Anatomy {
        Anatomy::Guarded { pattern: Box::new(self.clone()), partner: Partner::None }
    }
}

/// As in `6r2c8 7r2c78`.
pub(crate) fn by_digit(candidates: CandidateSet) -> String {
    candidates.digits().iter().map(|digit| format!("{digit}{}", candidates.cells_with(digit))).join(" ")
}
