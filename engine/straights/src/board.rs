//! What someone enters or plays. It may break the rules.

use ninefold_grid::{CandidateSet, Cell, CellSet, Conflict, Digit, DigitGrid, DigitSet, HouseSet};

use crate::layout::seen_from;
use crate::{Compartment, LineDigits, Position, Step, compartments};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub black: CellSet,
    /// In white and black cells alike.
    pub clues: DigitGrid,
}

impl Default for Puzzle {
    fn default() -> Self {
        Self { black: CellSet::EMPTY, clues: DigitGrid::EMPTY }
    }
}

impl Puzzle {
    /// The white cells without a clue.
    pub fn blanks(&self) -> CellSet {
        !self.black - self.clues.filled()
    }
}

/// A puzzle and the work done on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub puzzle: Puzzle,
    /// Only those in the puzzle's blanks count.
    pub placed: DigitGrid,
    /// Candidates struck out by hand or by a step. Those that a digit on the board rules out need not be here.
    pub removed: CandidateSet,
    /// Digits proved to occur in a line. One proved absent has no candidates there, so it needs no record.
    pub required: LineDigits,
}

/// A rule that the digits on a board break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Breach {
    #[error(transparent)]
    Repeat(Conflict),
    /// Each of `cells` holds a digit too far from that of another.
    #[error("the digits in {cells} are too far apart for a straight of {}", compartment.size())]
    Broken { compartment: Compartment, cells: CellSet },
}

impl From<Puzzle> for Board {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, placed: DigitGrid::EMPTY, removed: CandidateSet::EMPTY, required: LineDigits::default() }
    }
}

impl Default for Board {
    fn default() -> Self {
        Puzzle::default().into()
    }
}

impl Board {
    /// The cell's clue or placed digit.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.puzzle.clues[cell].or(self.placed[cell].filter(|_| !self.puzzle.black.contains(cell)))
    }

    pub fn digits(&self) -> DigitGrid {
        DigitGrid(Cell::ALL.map(|cell| self.digit(cell)))
    }

    /// The white cells without a digit.
    pub fn empty_cells(&self) -> CellSet {
        self.puzzle.blanks() - self.placed.filled()
    }

    /// Those of the empty cells that are neither removed nor in line with the same digit.
    pub fn candidates(&self) -> CandidateSet {
        let digits = self.digits();
        let seen = digits.entries().map(|entry| CandidateSet::new(entry.digit(), seen_from(entry.cell()))).collect();
        CandidateSet::new(DigitSet::ALL, self.empty_cells()) - self.removed - seen
    }

    pub fn breaches(&self) -> Vec<Breach> {
        let digits = self.digits();
        let entries: CandidateSet = digits.entries().collect();
        let repeats = HouseSet::LINES.iter().flat_map(|house| {
            Digit::ALL.map(|digit| Conflict { digit, house, cells: entries.cells_with(digit) & house.cells() })
        });
        let broken = compartments(self.puzzle.black).into_iter().filter_map(|compartment| {
            let values = compartment.iter().filter_map(|cell| Some((cell, digits[cell]?.index())));
            let is_far = |value: usize| values.clone().any(|(_, other)| value.abs_diff(other) >= compartment.size());
            let cells: CellSet = values.clone().filter(|&(_, value)| is_far(value)).map(|(cell, _)| cell).collect();
            (!cells.is_empty()).then_some(Breach::Broken { compartment, cells })
        });
        repeats.filter(|conflict| conflict.cells.len() > 1).map(Breach::Repeat).chain(broken).collect()
    }

    pub fn is_solved(&self) -> bool {
        self.empty_cells().is_empty() && self.breaches().is_empty()
    }

    /// The position with [`Self::candidates`], or the first breach.
    pub fn check(&self) -> Result<Position, Breach> {
        self.with_candidates(self.candidates())
    }

    /// Like [`Self::check`], but the digits on the board have struck nothing out yet, so a path begins by doing that.
    pub fn check_unpruned(&self) -> Result<Position, Breach> {
        self.with_candidates(CandidateSet::ALL - self.removed)
    }

    fn with_candidates(&self, candidates: CandidateSet) -> Result<Position, Breach> {
        self.breaches().first().map_or_else(|| Ok(Position::new(self, &candidates)), |&breach| Err(breach))
    }

    pub fn apply(&mut self, step: &Step) {
        let conclusions = step.conclusions();
        conclusions.placements.iter().for_each(|placed| self.placed[placed.cell()] = Some(placed.digit()));
        self.removed |= conclusions.eliminations;
        self.required.add(&conclusions.required);
    }
}
