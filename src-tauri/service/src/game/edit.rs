//! What each of the player's gestures does to the board.

use ninefold_grid::{Candidate, Cell, CellSet, Digit, Entry};
use serde::Deserialize;
use ts_rs::TS;

use super::{Board, NoteKind, Refusal};
use crate::Failure;

/// A player's change. Cells are 0 to 80 in reading order, and digits 1 to 9.
///
/// A toggle on several cells turns all of them the same way, and passes over those that refuse it.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Edit {
    /// Entering the digit that the player already has there clears it.
    Enter {
        cell: Selection,
        digit: u8,
    },
    Clear {
        cell: Selection,
    },
    ToggleCandidate {
        cell: Selection,
        digit: u8,
    },
    ToggleNote {
        cell: Selection,
        digit: u8,
        note: NoteKind,
    },
    /// Clears the entered digits or, if there are none, the notes.
    Erase {
        cell: Selection,
    },
    FillNotes,
    /// Enters the cell's one candidate, or the one that has no other place in one of its Sudoku houses.
    FillSingle {
        cell: usize,
    },
    /// Enters the cell's one "could be" note, right or wrong.
    FillLoneNote {
        cell: usize,
    },
    /// Changes the puzzle itself.
    SetGiven {
        cell: usize,
        digit: Option<u8>,
    },
    /// Makes a given of an entered digit, or the reverse, as a scan may need.
    SwapRole {
        cell: usize,
    },
    /// In Straights, turns a white cell black or a black one white. With `symmetric`, the opposite cell follows.
    ToggleColour {
        cell: usize,
        symmetric: bool,
    },
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(untagged)]
pub(crate) enum Selection {
    One(usize),
    Several(Vec<usize>),
}

impl Selection {
    pub(crate) fn cells(&self) -> Result<CellSet, Failure> {
        match self {
            Self::One(index) => Ok(cell_at(*index)?.into()),
            Self::Several(indices) => indices.iter().map(|&index| cell_at(index)).collect(),
        }
    }
}

pub(crate) fn cell_at(index: usize) -> Result<Cell, Failure> {
    Cell::try_from_index(index).ok_or_else(|| Failure::internal(format!("no cell {index}")))
}

pub(crate) fn digit_of(value: u8) -> Result<Digit, Failure> {
    Digit::new(value).ok_or_else(|| Failure::internal(format!("no digit {value}")))
}

impl Edit {
    /// Whether a puzzle on which this is done can no longer count as solved without notes.
    pub(crate) fn uses_notes(&self, candidates_in_view: bool) -> bool {
        match self {
            Self::Enter { .. } => candidates_in_view,
            Self::Clear { .. }
            | Self::Erase { .. }
            | Self::SetGiven { .. }
            | Self::SwapRole { .. }
            | Self::ToggleColour { .. } => false,
            _ => true,
        }
    }
}

impl Board {
    pub(crate) fn edit(&mut self, edit: &Edit) -> Result<(), Failure> {
        let before = self.clone();
        match edit {
            Edit::Enter { cell, digit } => self.enter(cell.cells()?, digit_of(*digit)?)?,
            Edit::Clear { cell } => self.change_each(cell.cells()?, |board, cell| Ok(board.draft.clear(cell)?))?,
            Edit::ToggleCandidate { cell, digit } => self.toggle_candidate(cell.cells()?, digit_of(*digit)?)?,
            Edit::ToggleNote { cell, digit, note } => self.toggle_note(cell.cells()?, digit_of(*digit)?, *note)?,
            Edit::Erase { cell } => self.erase(cell.cells()?)?,
            Edit::FillNotes => self.fill_notes(),
            Edit::FillSingle { cell } => self.fill(cell_at(*cell)?, Self::single_in)?,
            Edit::FillLoneNote { cell } => self.fill(cell_at(*cell)?, Self::lone_note_in)?,
            Edit::SetGiven { cell, digit } => self.draft.set_given(cell_at(*cell)?, digit.map(digit_of).transpose()?),
            Edit::SwapRole { cell } => self.swap_role(cell_at(*cell)?)?,
            Edit::ToggleColour { cell, symmetric } => self.toggle_colour(cell_at(*cell)?, *symmetric)?,
        }
        self.review_required(&before);
        Ok(())
    }

    fn swap_role(&mut self, cell: Cell) -> Result<(), Failure> {
        self.refuse_black(cell)?;
        let draft = &mut self.draft;
        match draft[cell].entry {
            Entry::Given(digit) => draft[cell].entry = Entry::Placed(digit),
            Entry::Placed(digit) => draft.set_given(cell, Some(digit)),
            Entry::Empty => {}
        }
        Ok(())
    }

    fn enter(&mut self, cells: CellSet, digit: Digit) -> Result<(), Failure> {
        let having = cells.iter().filter(|&cell| self.draft[cell].entry == Entry::Placed(digit)).collect();
        self.toggle(
            cells,
            having,
            |board, cell, on| {
                if on { board.place(cell, digit) } else { Ok(board.draft.clear(cell)?) }
            },
        )
    }

    /// Among mixed cells it removes, since that is what solving does.
    fn toggle_candidate(&mut self, cells: CellSet, digit: Digit) -> Result<(), Failure> {
        let live = self.candidates().cells_with(digit);
        let changed = if cells.intersects(live) { cells & live } else { cells };
        self.change_each(changed, |board, cell| {
            board.check_legal(Candidate::new(cell, digit))?;
            let removed = &mut board.draft[cell].removed;
            *removed = if removed.contains(digit) { removed.without(digit) } else { removed.with(digit) };
            Ok(())
        })
    }

    fn toggle_note(&mut self, cells: CellSet, digit: Digit, kind: NoteKind) -> Result<(), Failure> {
        let mut shown = self.shown_notes();
        let having = cells.iter().filter(|cell| shown[cell.index()].of_kind(kind).contains(digit)).collect();
        self.toggle(cells, having, |board, cell, on| board.set_note(cell, digit, kind, on))
    }

    fn erase(&mut self, cells: CellSet) -> Result<(), Failure> {
        let has_digits = cells.intersects(self.draft.placed().filled());
        self.change_each(cells, |board, cell| {
            board.draft.clear(cell)?;
            if !has_digits {
                board.erase_notes(cell);
            }
            Ok(())
        })
    }

    fn fill(&mut self, cell: Cell, find: fn(&Self, Cell) -> Option<Digit>) -> Result<(), Failure> {
        let digit = find(self, cell).ok_or_else(|| Refusal::NoSingle { cell: cell.to_string() })?;
        self.place(cell, digit)
    }

    fn single_in(&self, cell: Cell) -> Option<Digit> {
        let live = self.candidates();
        let digits = live.digits_in(cell);
        // A line of Straights need not hold every digit, so its only place proves nothing.
        if self.straights.is_some() {
            return digits.single();
        }
        let is_hidden =
            |&digit: &Digit| cell.houses().iter().any(|house| (live.cells_with(digit) & house.cells()).len() == 1);
        digits.single().or_else(|| digits.iter().find(is_hidden))
    }

    /// Centre notes list all that a cell could be, so they come before the corner's.
    fn lone_note_in(&self, cell: Cell) -> Option<Digit> {
        let notes = self.shown_notes()[cell.index()];
        if notes.centre.is_empty() { notes.corner.single() } else { notes.centre.single() }
    }

    /// Turns something on in the cells that lack it. If none of those takes it, turns it off in the others.
    fn toggle(
        &mut self,
        cells: CellSet,
        having: CellSet,
        set: impl Fn(&mut Self, Cell, bool) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let lacking = cells & !having;
        let turned_on = self.change_each(lacking, |board, cell| set(board, cell, true));
        if !having.is_empty() && (lacking.is_empty() || turned_on.is_err()) {
            return self.change_each(having, |board, cell| set(board, cell, false));
        }
        turned_on
    }

    /// Fails only if every cell refuses, and then with the first refusal.
    fn change_each(
        &mut self,
        cells: CellSet,
        change: impl Fn(&mut Self, Cell) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let refusals: Vec<Failure> = cells.iter().filter_map(|cell| change(self, cell).err()).collect();
        refusals.first().filter(|_| refusals.len() == cells.len()).map_or(Ok(()), |first| Err(first.clone()))
    }
}
