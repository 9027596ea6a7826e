use ninefold_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Position};

use crate::Flaw;

/// Where each cell and each digit goes, by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    pub cells: [Cell; 81],
    pub digits: [Digit; 9],
}

impl Symmetry {
    pub const fn image(&self, candidate: Candidate) -> Candidate {
        Candidate::new(self.cells[candidate.cell().index()], self.digits[candidate.digit().index()])
    }

    pub fn fixed_cells(&self) -> CellSet {
        Cell::ALL.into_iter().filter(|cell| self.cells[cell.index()] == *cell).collect()
    }

    /// A mapping that keeps both the rules and the puzzle turns a solution into a solution, so it keeps the only one.
    pub(crate) fn validate(&self, position: &Position) -> Result<(), Flaw> {
        let moved = |cells: CellSet| cells.iter().map(|cell| self.cells[cell.index()]).collect::<CellSet>();
        let keeps_rules = moved(CellSet::ALL) == CellSet::ALL
            && self.digits.into_iter().collect::<DigitSet>() == DigitSet::ALL
            && Cell::ALL.into_iter().all(|cell| moved(cell.peers()) == self.cells[cell.index()].peers());

        let puzzle = position.puzzle();
        let allowed = puzzle.candidates() | puzzle.values().entries().collect();
        let keeps_puzzle = allowed.iter().map(|candidate| self.image(candidate)).collect::<CandidateSet>() == allowed;
        if keeps_rules && keeps_puzzle { Ok(()) } else { Err(Flaw::FalsePremise) }
    }
}
