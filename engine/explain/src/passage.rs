use ninefold_grid::{CandidateSet, CellSet, Constraint, HouseSet};
use ninefold_logic::{Drawing, Role};

use crate::Reason;

/// What is read at one go: a few sentences, and what they point at.
#[derive(Clone, Debug, Default)]
pub struct Passage {
    pub reasons: Vec<Reason>,
    /// What it adds to the board.
    pub light: Drawing,
    /// The step's conclusions that it reaches.
    pub placements: CandidateSet,
    pub eliminations: CandidateSet,
    /// How many suppositions it stands under, its own included. One lasts until a passage is shallower, or makes
    /// another at the same depth.
    pub depth: usize,
    /// Which branch of a forcing chain or net it belongs to, counted from zero.
    pub branch: Option<usize>,
    pub logic: Logic,
}

/// What a passage asserts, in a form that can be checked.
#[derive(Clone, Debug, Default)]
pub struct Logic {
    pub supposes: Option<Statement>,
    /// Each follows from the passages before it, the suppositions in force, and the two fields below.
    pub shows: Vec<Statement>,
    pub truths: Vec<Constraint>,
    /// Whether it uses the step's premises, which hold only if the puzzle has one solution.
    pub assumes_unique: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statement {
    /// At least one is true. With no candidates, this is a contradiction.
    AnyOf(CandidateSet),
    NoneOf(CandidateSet),
}

/// How a narrator fills a passage in.
impl Passage {
    pub(crate) fn say(&mut self, reason: Reason) -> &mut Self {
        self.reasons.push(reason);
        self
    }

    pub(crate) fn houses(&mut self, houses: impl Into<HouseSet>, role: Role) -> &mut Self {
        self.light.houses.push((houses.into(), role));
        self
    }

    pub(crate) fn cells(&mut self, cells: impl Into<CellSet>, role: Role) -> &mut Self {
        self.light.cells.push((cells.into(), role));
        self
    }

    pub(crate) fn candidates(&mut self, candidates: impl Into<CandidateSet>, role: Role) -> &mut Self {
        self.light.candidates.push((candidates.into(), role));
        self
    }

    pub(crate) fn outline(&mut self, truth: Constraint, role: Role) -> &mut Self {
        self.light = std::mem::take(&mut self.light).with_outline(truth, role);
        self
    }

    pub(crate) fn strong(&mut self, from: impl Into<CandidateSet>, to: impl Into<CandidateSet>) -> &mut Self {
        self.light = std::mem::take(&mut self.light).with_link(from, to, true);
        self
    }

    pub(crate) fn weak(&mut self, from: impl Into<CandidateSet>, to: impl Into<CandidateSet>) -> &mut Self {
        self.light = std::mem::take(&mut self.light).with_link(from, to, false);
        self
    }

    pub(crate) fn shows_any(&mut self, candidates: impl Into<CandidateSet>) -> &mut Self {
        self.logic.shows.push(Statement::AnyOf(candidates.into()));
        self
    }

    pub(crate) fn shows_none(&mut self, candidates: impl Into<CandidateSet>) -> &mut Self {
        self.logic.shows.push(Statement::NoneOf(candidates.into()));
        self
    }

    pub(crate) fn using(&mut self, truths: impl IntoIterator<Item = Constraint>) -> &mut Self {
        self.logic.truths.extend(truths);
        self
    }

    pub(crate) fn using_cells(&mut self, cells: CellSet) -> &mut Self {
        self.using(cells.iter().map(Constraint::Cell))
    }

    pub(crate) fn assuming_unique(&mut self) -> &mut Self {
        self.logic.assumes_unique = true;
        self
    }
}
