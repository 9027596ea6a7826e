use std::fmt;
use std::iter::once;

use itertools::Itertools;
use ninefold_grid::{CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, HouseSet, Position};

use super::base::Base;
use super::count::Count;
use crate::techniques::multi_sector::constraints::Constraints;
use crate::{Drawing, Role, anatomy};

/// A cell, or cells that must also hold another digit between them and so have room for one base digit fewer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    pub cells: CellSet,
    pub locked_member: Option<Constraint>,
}

impl Target {
    pub(super) const fn plain(cell: Cell) -> Self {
        Self { cells: CellSet::of(cell), locked_member: None }
    }

    /// `cell` alone, then `cell` with each of `partners` that makes a conjugate pair with it on a non-base digit.
    pub(super) fn around(position: &Position, base: &Base, cell: Cell, partners: CellSet) -> Vec<Self> {
        let locks = (position.digits_in(cell) - base.digits).iter().cartesian_product(cell.houses());
        let pairs = locks.filter_map(|(digit, house)| {
            let cells = position.places(digit, house);
            let target = Self { cells, locked_member: Some(Constraint::InHouse(digit, house)) };
            cells.without(cell).single().filter(|&partner| partners.contains(partner)).map(|_| target)
        });
        once(Self::plain(cell)).chain(pairs).collect()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Exocet {
    pub base: Base,
    /// With room for two base digits in all, or for one in a senior exocet that leaves a digit uncounted.
    pub targets: Vec<Target>,
    pub cross_lines: HouseSet,
    /// One for each base digit that is forced into a target.
    pub counts: Vec<Count>,
}

impl Exocet {
    /// Counts each of `digits` on the cross lines, together with the first of `additions` that makes its count work.
    pub(super) fn counted(mut self, position: &Position, digits: DigitSet, additions: &[HouseSet]) -> Option<Self> {
        let targets = self.target_cells();
        let count = |digit: Digit| {
            additions.iter().find_map(|&more| Count::new(position, &self.base, digit, targets, self.cross_lines | more))
        };
        self.counts = digits.iter().map(count).collect::<Option<_>>()?;
        self.uses_cross_lines().then_some(self)
    }

    /// Whether two digits or more are counted on two cross lines or more. Otherwise it is a plain forcing net.
    pub(super) fn uses_cross_lines(&self) -> bool {
        self.counts.iter().filter(|count| (count.cross_houses & self.cross_lines).len() >= 2).count() >= 2
    }

    /// The junior shapes on a base: a target in each far box, whose companion on its cross line has no base digit.
    /// No digit is counted yet.
    pub(super) fn shapes(position: &Position, base: &Base) -> impl Iterator<Item = Self> {
        let open = position.live(base.digits, base.band() - base.line.cells()).cells();
        let [near, far] = base
            .far_boxes
            .map(|block| base.cross_lines_in(block).iter().filter_map(move |line| (line.cells() & open).single()));
        near.cartesian_product(far).map(|(near, far)| Self {
            base: *base,
            targets: vec![Target::plain(near), Target::plain(far)],
            cross_lines: HouseSet::of(base.own_cross_line()).with(base.across(near)).with(base.across(far)),
            counts: Vec::new(),
        })
    }

    /// Counts those base digits that can be counted on the cross lines.
    pub(super) fn partly_counted(mut self, position: &Position) -> Self {
        let count = |digit| Count::new(position, &self.base, digit, self.target_cells(), self.cross_lines);
        self.counts = self.base.digits.iter().filter_map(count).collect();
        self
    }

    pub(super) fn uncounted_digits(&self) -> DigitSet {
        self.base.digits - self.counts.iter().map(|count| count.digit).collect()
    }

    pub(super) fn target_cells(&self) -> CellSet {
        self.targets.iter().map(|target| target.cells).collect()
    }

    pub(super) fn has_locked_member(&self) -> bool {
        self.targets.iter().any(|target| target.locked_member.is_some())
    }

    /// A digit that is in the base and in a target of the band has only one line left in the third box. The mirror
    /// cells are that line's, off the cross lines.
    pub(super) fn mirror_of(&self, target: Cell) -> CellSet {
        let base = &self.base;
        let far_boxes: CellSet = base.far_boxes.iter().map(|block| block.cells()).collect();
        far_boxes - target.block().cells() - base.line.cells() - base.along(target).cells() - self.cross_lines.cells()
    }

    pub(super) fn mirror_cells(&self) -> CellSet {
        (self.target_cells() & self.base.band()).iter().map(|target| self.mirror_of(target)).collect()
    }

    /// The cross lines, and whatever boxes and lines the counts add to them.
    pub(super) fn cross_houses(&self) -> HouseSet {
        self.counts.iter().fold(self.cross_lines, |houses, count| houses | count.cross_houses)
    }

    pub(super) fn anatomy(&self) -> anatomy::Exocet {
        anatomy::Exocet {
            base: self.base.cells,
            targets: self.target_cells(),
            locked_members: self.targets.iter().filter_map(|target| target.locked_member).collect(),
            counts: self.counts.clone(),
        }
    }

    pub(super) fn drawing(&self, position: &Position) -> Drawing {
        let (base, targets) = (&self.base, self.target_cells());
        let counted = |count: &Count| position.live(count.digit, count.cross_houses.cells() & count.covers.cells());
        let locks = self.targets.iter().filter_map(|target| target.locked_member);
        let covered: CandidateSet = self.counts.iter().map(counted).collect();
        Drawing::default()
            .with_houses(self.cross_houses(), Role::Cover)
            .with_cells(base.cells, Role::Set(0))
            .with_cells(targets, Role::Set(1))
            .with_candidates(covered - position.live(base.digits, base.cells.common_peers()), Role::Cover)
            .with_candidates(position.live(base.digits, base.cells | targets), Role::Base)
            .with_candidates(locks.map(|lock| position.members(lock)).collect::<CandidateSet>(), Role::Fin)
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.locked_member {
            Some(Constraint::InHouse(digit, _)) => write!(f, "({digit}){}", self.cells),
            _ => write!(f, "{}", self.cells),
        }
    }
}

/// Base, targets, cross houses and covers: `(1234)r1c12, r2c4, r3c7; c347 \ 12r58 34r69`.
impl fmt::Display for Exocet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut covers = Constraints::default();
        for count in &self.counts {
            covers.houses[count.digit.index()] = count.covers;
        }
        let (base, targets) = (&self.base, self.targets.iter().format(", "));
        write!(f, "({}){}, {targets}; {} \\ {covers}", base.digits, base.cells, self.cross_houses())
    }
}
