//! The player's own notes. They may be incomplete or wrong, so they never count as eliminations.

use ninefold_grid::{Candidate, Cell, Digit, DigitSet};
use serde::Deserialize;
use ts_rs::TS;

use super::Board;
use crate::Failure;

/// `corner` and `centre` are two ways to write "could be".
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Notes {
    pub corner: DigitSet,
    pub centre: DigitSet,
    pub cannot_be: DigitSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum NoteKind {
    Centre,
    Corner,
    CannotBe,
}

impl Notes {
    pub(super) fn of_kind(&mut self, kind: NoteKind) -> &mut DigitSet {
        match kind {
            NoteKind::Centre => &mut self.centre,
            NoteKind::Corner => &mut self.corner,
            NoteKind::CannotBe => &mut self.cannot_be,
        }
    }
}

impl Board {
    /// The notes as the player sees them. One that a digit blocks is hidden and not lost, so erasing the digit brings
    /// it back. A real elimination, such as a hint's, takes its digit out of a list of centre notes, and where there is
    /// no such list it shows as "cannot be".
    pub(crate) fn shown_notes(&self) -> [Notes; 81] {
        let (legal, live) = (self.legal_candidates(), self.candidates());
        Cell::ALL.map(|cell| {
            let (written, live) = (self.notes[cell.index()], live.digits_in(cell));
            let centre = written.centre & live;
            let eliminated = if centre.is_empty() { self.draft[cell].removed } else { DigitSet::EMPTY };
            let cannot_be = (written.cannot_be | eliminated) & legal.digits_in(cell);
            Notes { corner: written.corner & live, centre, cannot_be }
        })
    }

    /// Writes a note or rubs it out. It is refused wherever the digit could not be a candidate.
    pub(super) fn set_note(&mut self, cell: Cell, digit: Digit, kind: NoteKind, on: bool) -> Result<(), Failure> {
        self.check_legal(Candidate::new(cell, digit))?;
        let notes = &mut self.notes[cell.index()];
        // "Could be" and "cannot be" exclude each other.
        if kind == NoteKind::CannotBe {
            notes.centre.remove(digit);
            notes.corner.remove(digit);
        } else {
            notes.cannot_be.remove(digit);
        }
        let written = notes.of_kind(kind);
        *written = if on { written.with(digit) } else { written.without(digit) };
        // To say that a digit is possible after all also takes back its real elimination, which would hide the note.
        if on != (kind == NoteKind::CannotBe) {
            self.draft[cell].removed.remove(digit);
        }
        Ok(())
    }

    /// Eliminations go too, since they would show as notes.
    pub(super) fn erase_notes(&mut self, cell: Cell) {
        self.notes[cell.index()] = Notes::default();
        self.draft[cell].removed = DigitSet::EMPTY;
    }

    /// Notes every candidate in the centre of its cell, except those that the player has said cannot be.
    pub(super) fn fill_notes(&mut self) {
        let live = self.candidates();
        for cell in live.cells() {
            let notes = &mut self.notes[cell.index()];
            notes.centre = live.digits_in(cell) & !notes.cannot_be;
        }
    }
}
