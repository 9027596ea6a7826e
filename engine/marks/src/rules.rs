//! All that this crate knows of a puzzle. Only [`Rules::sudoku`] knows of rows, columns and boxes.

use ninefold_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, Position};

/// Cells in which no digit may stand twice.
#[derive(Clone, Copy, Debug)]
pub struct Unit {
    pub cells: CellSet,
    /// The digits that must still be placed among them.
    pub required: DigitSet,
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub(crate) live: CandidateSet,
    pub(crate) units: Vec<Unit>,
    pub(crate) truths: Vec<Truth>,
    peers: [CellSet; Cell::COUNT],
    /// Runs of cells whose digits must be consecutive.
    straights: Vec<CellSet>,
}

/// Live candidates of which one must be true: those of a cell, or the places of a digit that a unit requires.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Truth {
    pub members: CandidateSet,
    pub is_cell: bool,
}

impl Rules {
    /// Each cell with a `live` candidate must take exactly one of them.
    pub fn new(live: CandidateSet, units: Vec<Unit>) -> Self {
        let truth = |members: CandidateSet, is_cell| Truth { members: members & live, is_cell };
        let of_cells = live.cells().iter().map(|cell| truth(CandidateSet::new(DigitSet::ALL, cell), true));
        let of_units = units
            .iter()
            .flat_map(|unit| unit.required.iter().map(|digit| truth(CandidateSet::new(digit, unit.cells), false)));
        let truths = of_cells.chain(of_units).collect();
        let peers =
            Cell::ALL.map(|cell| units.iter().map(|unit| unit.cells).filter(|all| all.contains(cell)).collect());
        Self { live, units, truths, peers, straights: Vec::new() }
    }

    /// The digits of each of these runs must be consecutive, so in a run of n cells two that are n apart are rivals.
    #[must_use]
    pub fn with_straights(self, straights: Vec<CellSet>) -> Self {
        Self { straights, ..self }
    }

    pub fn sudoku(position: &Position) -> Self {
        let unit = |house: House| {
            let placed: DigitSet = house.cells().iter().filter_map(|cell| position.values()[cell]).collect();
            Unit { cells: house.cells(), required: !placed }
        };
        Self::new(position.candidates(), House::ALL.map(unit).into())
    }

    /// The live candidates that are false if this one is true.
    pub(crate) fn rivals(&self, candidate: Candidate) -> CandidateSet {
        let (cell, digit) = (candidate.cell(), candidate.digit());
        let all = CandidateSet::new(digit, self.peers[cell.index()]) | CandidateSet::new(DigitSet::ALL, cell);
        let too_far = self.straights.iter().filter(|run| run.contains(cell)).map(|&run| {
            let far = Digit::ALL.into_iter().filter(|other| other.index().abs_diff(digit.index()) >= run.len());
            CandidateSet::new(far.collect::<DigitSet>(), run)
        });
        (all | too_far.collect()).without(candidate) & self.live
    }

    /// The live candidates that are false if any member is true.
    pub(crate) fn common_rivals(&self, members: CandidateSet) -> CandidateSet {
        members.iter().fold(self.live, |common, member| common & self.rivals(member))
    }
}
