use ninefold_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitGrid, Draft, DraftCell, EditError, Entry};
use ninefold_logic::Step;

use super::{Layout, Notes, Refusal};
use crate::Failure;

/// The cells of a puzzle of either kind, and beside them what only the player reads.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Board {
    /// Its methods that look beyond one cell know only Sudoku's rules, so the board has its own.
    pub(super) draft: Draft,
    /// A Sudoku has none.
    pub straights: Option<Layout>,
    pub(super) notes: [Notes; 81],
}

/// All that a board holds for one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Square {
    pub content: DraftCell,
    pub black: bool,
    pub notes: Notes,
}

impl From<Draft> for Board {
    fn from(draft: Draft) -> Self {
        Self { draft, straights: None, notes: [Notes::default(); 81] }
    }
}

impl Board {
    pub(crate) fn blank_straights() -> Self {
        Self { straights: Some(Layout::default()), ..Draft::default().into() }
    }

    /// The way in for every tool that knows only Sudoku.
    pub(crate) fn sudoku(&self) -> Result<&Draft, Failure> {
        if self.straights.is_some() { Err(Refusal::SudokuOnly.into()) } else { Ok(&self.draft) }
    }

    pub(crate) fn sudoku_mut(&mut self) -> Result<&mut Draft, Failure> {
        self.sudoku()?;
        Ok(&mut self.draft)
    }

    pub(crate) fn square(&self, cell: Cell) -> Square {
        Square { content: self.draft[cell], black: self.black().contains(cell), notes: self.notes[cell.index()] }
    }

    /// Returns the square that was there.
    pub(crate) fn replace(&mut self, cell: Cell, square: Square) -> Square {
        let old = self.square(cell);
        self.draft[cell] = square.content;
        self.notes[cell.index()] = square.notes;
        if let Some(Layout { black, .. }) = &mut self.straights {
            *black = if square.black { black.with(cell) } else { black.without(cell) };
        }
        old
    }

    /// The puzzle alone: no entered digit, elimination, note or proved fact.
    pub(crate) fn without_work(&self) -> Self {
        let straights = self.straights.map(|Layout { black, .. }| Layout { black, ..Layout::default() });
        Self { straights, ..self.draft.puzzle().into() }
    }

    pub(crate) fn givens(&self) -> DigitGrid {
        self.draft.givens()
    }

    pub(crate) fn placed(&self) -> DigitGrid {
        self.draft.placed()
    }

    pub(crate) fn black(&self) -> CellSet {
        self.straights.map_or(CellSet::EMPTY, |layout| layout.black)
    }

    /// The cells that are the player's to fill.
    pub(crate) fn open_cells(&self) -> CellSet {
        !self.givens().filled() - self.black()
    }

    /// The cells that may not hold the same digit as this one.
    fn peers(&self, cell: Cell) -> CellSet {
        let in_line = (cell.row().cells() | cell.column().cells()).without(cell);
        if self.straights.is_some() { in_line } else { cell.peers() }
    }

    /// Those of the empty cells that no digit on the board rules out.
    pub(super) fn legal_candidates(&self) -> CandidateSet {
        let values = self.draft.values();
        let mut planes = [!values.filled() - self.black(); 9];
        for entry in values.entries() {
            planes[entry.digit().index()] -= self.peers(entry.cell());
        }
        CandidateSet::from_planes(planes)
    }

    pub(crate) fn candidates(&self) -> CandidateSet {
        let allowed = |cell: Cell| CandidateSet::new(self.draft[cell].start - self.draft[cell].removed, cell);
        self.legal_candidates() & Cell::ALL.into_iter().map(allowed).collect()
    }

    /// A peer that holds the candidate's digit.
    fn blocker(&self, candidate: Candidate) -> Option<Cell> {
        self.peers(candidate.cell()).iter().find(|&peer| self.draft[peer].entry.digit() == Some(candidate.digit()))
    }

    /// The cells whose digit stands again among their peers.
    pub(crate) fn repeats(&self) -> CellSet {
        self.draft.values().entries().filter(|&entry| self.blocker(entry).is_some()).map(Candidate::cell).collect()
    }

    pub(crate) fn breaks_a_rule(&self) -> bool {
        !self.repeats().is_empty() || !self.broken_straights().is_empty()
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.draft.values().filled() | self.black() == CellSet::ALL && !self.breaks_a_rule()
    }

    pub(crate) fn place(&mut self, cell: Cell, digit: Digit) -> Result<(), Failure> {
        self.refuse_black(cell)?;
        Ok(self.draft.place(cell, digit)?)
    }

    /// Removes those of `candidates` that are live.
    pub(crate) fn eliminate(&mut self, candidates: CandidateSet) {
        for candidate in candidates & self.candidates() {
            self.draft[candidate.cell()].removed.insert(candidate.digit());
        }
    }

    pub(crate) fn apply(&mut self, step: &Step) -> Result<(), Failure> {
        self.conclude(step.placements(), step.eliminations())
    }

    pub(crate) fn conclude(&mut self, placements: CandidateSet, eliminations: CandidateSet) -> Result<(), Failure> {
        self.eliminate(eliminations);
        placements.iter().try_for_each(|placed| self.place(placed.cell(), placed.digit()))
    }

    /// Refuses a digit that could not be a candidate there, even if the player had removed none.
    pub(super) fn check_legal(&self, candidate: Candidate) -> Result<(), Failure> {
        let (cell, DraftCell { entry, start, .. }) = (candidate.cell(), self.draft[candidate.cell()]);
        self.refuse_black(cell)?;
        let error = match entry {
            Entry::Given(_) => EditError::Given(cell),
            Entry::Placed(_) => EditError::Filled(cell),
            Entry::Empty if !start.contains(candidate.digit()) => EditError::OutsideStart(candidate),
            Entry::Empty => match self.blocker(candidate) {
                Some(by) => EditError::Blocked { candidate, by },
                None => return Ok(()),
            },
        };
        Err(error.into())
    }

    pub(super) fn refuse_black(&self, cell: Cell) -> Result<(), Failure> {
        if self.black().contains(cell) { Err(Refusal::BlackCell { cell: cell.to_string() }.into()) } else { Ok(()) }
    }
}
