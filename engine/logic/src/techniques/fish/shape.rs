//! Each of n *base* houses holds the digit once. If all their candidates lie in n *cover* houses, and none lies in
//! two base houses, those n digits use up the cover, which can hold the digit nowhere else.
//!
//! A base candidate outside the cover is a *fin*, and one in two base houses is an *endo-fin*. Either a fin is true or
//! the argument holds, so only a cell that sees every fin loses the digit.

use itertools::Itertools;
use ninefold_grid::{CandidateSet, CellSet, Constraint, Digit, HouseSet, Position};

use super::names;
use crate::anatomy::{self, Anatomy};
use crate::sink::{CONTINUE, Flow, Sink};
use crate::step::Pattern;
use crate::techniques::twins::Twins;
use crate::{Drawing, Role, Step, Technique};

/// The lines that a base and its cover may be taken from: rows and columns, or the reverse.
pub(super) const ORIENTATIONS: [(HouseSet, HouseSet); 2] =
    [(HouseSet::ROWS, HouseSet::COLUMNS), (HouseSet::COLUMNS, HouseSet::ROWS)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    /// Rows covered by columns, or the reverse.
    Lines,
    /// The same with boxes on either side.
    Franken,
    /// Any other mixture.
    Mutant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fish {
    pub digit: Digit,
    pub base: HouseSet,
    pub cover: HouseSet,
    /// The base candidates that are no kind of fin.
    pub body: CellSet,
    fins: CellSet,
    endo_fins: CellSet,
    /// The candidates that are false unless a fin is true. Those in the body, covered twice, are *cannibalised*.
    pub prey: CellSet,
}

/// The cells that lie in at least one of `houses`, and those that lie in at least two.
fn once_and_twice(houses: HouseSet) -> (CellSet, CellSet) {
    let add = |(once, twice): (CellSet, CellSet), cells: CellSet| (once | cells, twice | (once & cells));
    houses.iter().map(|house| house.cells()).fold(Default::default(), add)
}

impl Fish {
    pub(super) fn new(position: &Position, digit: Digit, base: HouseSet, cover: HouseSet) -> Self {
        let places = position.cells_with(digit);
        let (in_base, in_two_bases) = once_and_twice(base);
        let (covered, covered_twice) = once_and_twice(cover);
        let endo_fins = places & in_two_bases;
        let fins = (places & in_base) - covered - endo_fins;
        let body = (places & in_base & covered) - endo_fins;
        Self {
            digit,
            base,
            cover,
            body,
            fins,
            endo_fins,
            prey: ((places & covered) - in_base) | (body & covered_twice),
        }
    }

    pub(super) const fn parts(&self) -> anatomy::Fish {
        let Self { digit, base, cover, fins, endo_fins, prey, .. } = *self;
        anatomy::Fish { digit, base, cover, fins, endo_fins, prey }
    }

    pub(super) fn all_fins(&self) -> CellSet {
        self.fins | self.endo_fins
    }

    pub(super) fn truths(&self) -> impl Iterator<Item = Constraint> + use<> {
        let digit = self.digit;
        self.base.iter().map(move |house| Constraint::InHouse(digit, house))
    }

    pub(super) fn victims(&self) -> CellSet {
        self.prey & self.all_fins().common_peers()
    }

    /// Whether every base house has a candidate that is not a fin.
    pub(super) fn has_whole_body(&self) -> bool {
        self.base.iter().all(|house| house.cells().intersects(self.body))
    }

    /// Whether a base house would be down to a single without the fins.
    pub(super) fn is_sashimi(&self) -> bool {
        self.base.iter().any(|house| (self.body & house.cells()).len() < 2)
    }

    pub(super) fn kind(&self) -> Kind {
        let is_oriented = |(along, across)| !self.base.intersects(across) && !self.cover.intersects(along);
        match (ORIENTATIONS.into_iter().any(is_oriented), (self.base | self.cover).intersects(HouseSet::BLOCKS)) {
            (true, false) => Kind::Lines,
            (true, true) => Kind::Franken,
            (false, _) => Kind::Mutant,
        }
    }

    pub(super) fn step(self, technique: Technique) -> Step {
        Step::new(technique, self)
            .named(names::single(&self))
            .removing(CandidateSet::new(self.digit, self.victims()))
            .resting_on(self.truths())
    }

    /// Two finned fish are Siamese if they differ in one cover house only, and each removes something of its own.
    fn is_siamese_with(&self, other: &Self) -> bool {
        (self.digit, self.base) == (other.digit, other.base)
            && (self.cover - other.cover).len() == 1
            && [(self, other), (other, self)]
                .iter()
                .all(|(one, twin)| !one.all_fins().is_empty() && !one.victims().is_subset(twin.victims()))
    }
}

impl Pattern for Fish {
    fn notation(&self) -> String {
        let fins = [(" f", self.fins), (" ef", self.endo_fins)].into_iter().filter(|(_, cells)| !cells.is_empty());
        let fins = fins.map(|(mark, cells)| format!("{mark}{cells}")).join("");
        format!("{} {}\\{}{fins}", self.digit, self.base, self.cover)
    }

    fn drawing(&self, _: &Position) -> Drawing {
        let drawing = Drawing::default()
            .with_houses(self.cover, Role::Cover)
            .with_houses(self.base, Role::Base)
            .with_candidates(CandidateSet::new(self.digit, self.body), Role::Base);
        let fins = CandidateSet::new(self.digit, self.all_fins());
        if fins.is_empty() { drawing } else { drawing.with_candidates(fins, Role::Fin) }
    }

    fn anatomy(&self) -> Anatomy {
        Anatomy::Fish(self.parts())
    }
}

/// Offers each Siamese pair among `school`.
pub(super) fn offer_siamese(sink: &mut Sink, technique: Technique, school: &[Fish]) -> Flow {
    for (a, b) in school.iter().tuple_combinations().filter(|(a, b): &(&Fish, &Fish)| a.is_siamese_with(b)) {
        let step = Step::new(technique, Twins(*a, *b)).named(names::siamese(a, b));
        sink.offer(step.removing(CandidateSet::new(a.digit, a.victims() | b.victims())).resting_on(a.truths()))?;
    }
    CONTINUE
}
