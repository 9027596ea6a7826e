//! How a step looks on the board, in terms of meaning. The UI chooses colours and shapes, and adds the conclusions.

use ninefold_grid::{CandidateSet, CellSet, Constraint, DigitSet, HouseSet};

/// What a highlighted thing means. Each role has one colour everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// The pattern itself: a subset's candidates, a fish's base houses, a rectangle's digits.
    Base,
    /// Where the pattern acts: a fish's cover houses, an exocet's cross lines.
    Cover,
    /// The exceptions: fins, guardians, a pattern's extra candidates.
    Fin,
    /// True in the reasoning, or the first of two colours.
    On,
    /// False in the reasoning, or the second of two colours.
    Off,
    /// One of several sets that must be told apart, counted from zero: ALSs, petals, base and targets.
    Set(u8),
}

/// An arrow. An end with several candidates is outlined as one node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub from: CandidateSet,
    pub to: CandidateSet,
    /// Strong (drawn solid): if `from` is false, `to` is true. Weak (dashed): if `from` is true, `to` is false.
    pub strong: bool,
}

/// Later entries are drawn over earlier ones. Links are in the order in which a reader follows them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    pub houses: Vec<(HouseSet, Role)>,
    pub cells: Vec<(CellSet, Role)>,
    pub candidates: Vec<(CandidateSet, Role)>,
    pub links: Vec<Link>,
}

impl Drawing {
    #[must_use]
    pub fn with_houses(mut self, houses: impl Into<HouseSet>, role: Role) -> Self {
        self.houses.push((houses.into(), role));
        self
    }

    #[must_use]
    pub fn with_cells(mut self, cells: impl Into<CellSet>, role: Role) -> Self {
        self.cells.push((cells.into(), role));
        self
    }

    #[must_use]
    pub fn with_candidates(mut self, candidates: impl Into<CandidateSet>, role: Role) -> Self {
        self.candidates.push((candidates.into(), role));
        self
    }

    /// Marks the cell or the house of a truth.
    #[must_use]
    pub fn with_outline(self, truth: Constraint, role: Role) -> Self {
        match truth {
            Constraint::Cell(cell) => self.with_cells(cell, role),
            Constraint::InHouse(_, house) => self.with_houses(house, role),
        }
    }

    #[must_use]
    pub fn with_link(mut self, from: impl Into<CandidateSet>, to: impl Into<CandidateSet>, strong: bool) -> Self {
        self.links.push(Link { from: from.into(), to: to.into(), strong });
        self
    }

    /// This drawing with another laid over it.
    #[must_use]
    pub fn and(mut self, other: Self) -> Self {
        self.houses.extend(other.houses);
        self.cells.extend(other.cells);
        self.candidates.extend(other.candidates);
        self.links.extend(other.links);
        self
    }

    /// The houses that the pattern lies in.
    pub fn base_houses(&self) -> HouseSet {
        self.houses.iter().filter(|(_, role)| *role == Role::Base).map(|&(houses, _)| houses).collect()
    }

    /// The cells that are highlighted, or hold a candidate that is.
    pub fn touched_cells(&self) -> CellSet {
        let highlighted: CellSet = self.cells.iter().map(|&(cells, _)| cells).collect();
        highlighted | self.touched_candidates().cells()
    }

    pub fn touched_digits(&self) -> DigitSet {
        self.touched_candidates().digits()
    }

    fn touched_candidates(&self) -> CandidateSet {
        let linked = self.links.iter().map(|link| link.from | link.to);
        self.candidates.iter().map(|&(candidates, _)| candidates).chain(linked).collect()
    }
}
