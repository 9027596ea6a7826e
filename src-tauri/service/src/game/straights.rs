//! What a board needs beyond its cells to be Straights, and the way to and from that engine's board.

use ninefold_brute::Outcome;
use ninefold_grid::{CandidateSet, Cell, CellSet, Draft, DraftCell, Entry};
use ninefold_straights::{self as engine, Breach, LineDigits, Puzzle, Step};

use super::{Board, Notes, Refusal, Square};
use crate::Failure;

/// Few, since every edit waits for the solver.
const MOST_POLLS: u32 = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Layout {
    pub black: CellSet,
    /// The digits that steps have proved to occur in each line. Later steps build on them.
    pub required: LineDigits,
}

impl From<engine::Board> for Board {
    fn from(board: engine::Board) -> Self {
        let mut draft = Draft::from_givens(&board.puzzle.clues);
        for cell in board.puzzle.blanks() {
            draft[cell].entry = board.placed[cell].map_or(Entry::Empty, Entry::Placed);
            draft[cell].removed = board.removed.digits_in(cell);
        }
        Self { straights: Some(Layout { black: board.puzzle.black, required: board.required }), ..draft.into() }
    }
}

impl Board {
    pub(crate) fn to_straights(&self) -> Result<engine::Board, Failure> {
        let Layout { black, required } = self.straights.ok_or(Refusal::StraightsOnly)?;
        let removed = Cell::ALL.into_iter().map(|cell| CandidateSet::new(self.draft[cell].removed, cell)).collect();
        Ok(engine::Board { puzzle: Puzzle { black, clues: self.givens() }, placed: self.placed(), removed, required })
    }

    pub(crate) fn required(&self) -> LineDigits {
        self.straights.unwrap_or_default().required
    }

    /// The compartments whose digits are too far apart.
    pub(crate) fn broken_straights(&self) -> Vec<CellSet> {
        let broken = |breach: Breach| match breach {
            Breach::Broken { compartment, .. } => Some(compartment.cells()),
            Breach::Repeat(_) => None,
        };
        self.to_straights().iter().flat_map(engine::Board::breaches).filter_map(broken).collect()
    }

    pub(crate) fn apply_straights(&mut self, step: &Step) -> Result<(), Failure> {
        let conclusions = step.conclusions();
        self.straights.as_mut().ok_or(Refusal::StraightsOnly)?.required.add(&conclusions.required);
        self.conclude(conclusions.placements, conclusions.eliminations)
    }

    pub(super) fn solve_straights(&self) -> Option<Outcome> {
        let Some(position) = self.to_straights().ok().and_then(|board| board.check().ok()) else {
            return Some(Outcome::None);
        };
        Some(match engine::solve_within(&position, MOST_POLLS)? {
            engine::Outcome::None => Outcome::None,
            engine::Outcome::Unique(solution) => Outcome::Unique(solution),
            engine::Outcome::Multiple => Outcome::Multiple,
        })
    }

    /// A clue stays through the change. Whatever the player had in the cell goes.
    pub(super) fn toggle_colour(&mut self, cell: Cell, symmetric: bool) -> Result<(), Failure> {
        let black = !self.straights.ok_or(Refusal::StraightsOnly)?.black.contains(cell);
        let opposite = Cell::from_index(Cell::COUNT - 1 - cell.index());
        for cell in [cell].into_iter().chain(symmetric.then_some(opposite)) {
            if self.square(cell).black != black {
                let entry = self.draft[cell].entry.given().map_or(Entry::Empty, Entry::Given);
                self.replace(
                    cell,
                    Square { content: DraftCell { entry, ..DraftCell::BLANK }, black, notes: Notes::default() },
                );
            }
        }
        Ok(())
    }

    /// What was proved of the lines may rest on anything that was on the board, so it goes if anything is taken back.
    pub(super) fn review_required(&mut self, before: &Self) {
        let keeps_digits = before.placed().entries().all(|entry| self.placed()[entry.cell()] == Some(entry.digit()));
        let only_adds = keeps_digits
            && self.candidates().is_subset(before.candidates())
            && self.without_work() == before.without_work();
        if let Some(layout) = self.straights.as_mut().filter(|_| !only_adds) {
            layout.required = LineDigits::default();
        }
    }
}
