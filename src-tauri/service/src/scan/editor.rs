//! The three-role editor: a grid of givens, solved digits and pencil marks that may say anything until it is imported.

use ninefold_grid::{Candidate, Cell, Digit, DigitGrid, DigitSet, Draft, DraftCell, Entry};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refusal;
use crate::Failure;
use crate::game::{cell_at, digit_of};

/// The whole history is saved with each edit, so it has an end.
const MOST_UNDOS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum DraftKind {
    /// Its marks are what the picture shows, whatever digits stand near them.
    Scan,
    /// It starts from all candidates, and a digit hides those that it rules out.
    Manual,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum CellRole {
    Given,
    Solved,
    Candidates,
}

/// Why the user should compare a cell with the picture.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Doubt {
    Unsure,
    /// The rules of Sudoku chose this reading over a likelier one.
    Repaired,
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum DraftEdit {
    /// Writing what the cell already has clears it, or confirms it if it was in doubt. Marks are toggled.
    Write {
        cell: usize,
        digit: u8,
        role: CellRole,
    },
    Clear {
        cell: usize,
    },
    /// The cell is right as it stands.
    Confirm {
        cell: usize,
    },
    /// A given becomes a solved digit, or the reverse.
    SwapRole {
        cell: usize,
    },
    AllGiven,
    Undo,
    Redo,
    Reset,
}

/// Stored as it is, so a field may be added with a default but never changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Square {
    /// 0 in an empty cell.
    digit: u8,
    given: bool,
    /// As the bits of a `DigitSet`. They wait under a digit until it is cleared.
    marks: u16,
    pub doubt: Option<Doubt>,
}

impl Square {
    pub(super) fn new(entry: Entry, marks: DigitSet, doubt: Option<Doubt>) -> Self {
        let digit = entry.digit().map_or(0, Digit::value);
        Self { digit, given: entry.given().is_some(), marks: marks.bits(), doubt }
    }

    pub(super) fn entry(self) -> Entry {
        Digit::new(self.digit).map_or(Entry::Empty, if self.given { Entry::Given } else { Entry::Placed })
    }

    fn marks(self) -> DigitSet {
        DigitSet::from_bits(self.marks & DigitSet::ALL.bits())
    }
}

/// The other state of each square that an edit touched.
type Change = Vec<(usize, Square)>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Editor {
    /// What Reset goes back to.
    first: Vec<Square>,
    squares: Vec<Square>,
    past: Vec<Change>,
    future: Vec<Change>,
    /// It has gone to the board, and has not been changed since.
    pub is_imported: bool,
}

impl Editor {
    pub(super) fn new(squares: [Square; 81]) -> Self {
        Self { first: squares.into(), squares: squares.into(), ..Self::default() }
    }

    pub(super) fn with_all_candidates() -> Self {
        Self::new([Square::new(Entry::Empty, DigitSet::ALL, None); 81])
    }

    /// Whether what was read from the store can be indexed by cell.
    pub(super) fn is_whole(&self) -> bool {
        let mut touched = self.past.iter().chain(&self.future).flatten();
        self.first.len() == 81 && self.squares.len() == 81 && touched.all(|&(cell, _)| cell < 81)
    }

    pub(super) fn square(&self, cell: Cell) -> Square {
        self.squares[cell.index()]
    }

    pub(super) fn is_changed(&self) -> bool {
        self.squares != self.first
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// The marks in view in each cell.
    pub(super) fn marks(&self, kind: DraftKind) -> [DigitSet; 81] {
        let legal = DigitGrid(Cell::ALL.map(|cell| self.square(cell).entry().digit())).legal_candidates();
        Cell::ALL.map(|cell| match (self.square(cell), kind) {
            (square, _) if square.entry() != Entry::Empty => DigitSet::EMPTY,
            (square, DraftKind::Scan) => square.marks(),
            (square, DraftKind::Manual) => square.marks() & legal.digits_in(cell),
        })
    }

    pub(super) fn digits_only(&self) -> Draft {
        let mut draft = Draft::default();
        for cell in Cell::ALL {
            draft[cell].entry = self.square(cell).entry();
        }
        draft
    }

    /// The board with the marks as its candidates. With no givens they are the puzzle itself, a Sukaku.
    pub(super) fn with_candidates(&self) -> Draft {
        let mut draft = self.digits_only();
        let is_sukaku = draft.givens().filled().is_empty();
        let legal = draft.values().legal_candidates();
        // A cell that nobody has marked can still be anything.
        for cell in Cell::ALL.into_iter().filter(|&cell| !self.square(cell).marks().is_empty()) {
            let marks = self.square(cell).marks();
            if draft[cell].entry == Entry::Empty {
                // A mark that a digit accounts for is no elimination, and returns when the digit goes.
                let removed = !marks & legal.digits_in(cell);
                draft[cell] = if is_sukaku {
                    DraftCell { start: !removed, ..DraftCell::BLANK }
                } else {
                    DraftCell { removed, ..DraftCell::BLANK }
                };
            }
        }
        draft
    }

    pub(super) fn edit(&mut self, kind: DraftKind, edit: DraftEdit) -> Result<(), Failure> {
        let (before, mut next) = (self.squares.clone(), self.squares.clone());
        match edit {
            DraftEdit::Undo => self.future.extend(self.past.pop().map(|change| swap(&mut self.squares, change))),
            DraftEdit::Redo => self.past.extend(self.future.pop().map(|change| swap(&mut self.squares, change))),
            DraftEdit::Reset => next.clone_from(&self.first),
            DraftEdit::AllGiven => next.iter_mut().for_each(|square| square.given = square.digit != 0),
            DraftEdit::Write { cell, digit, role } => {
                next[cell] = self.written(kind, cell_at(cell)?, digit_of(digit)?, role)?;
            }
            DraftEdit::Clear { cell } => {
                let square = self.square(cell_at(cell)?);
                let marks = match kind {
                    DraftKind::Scan => DigitSet::EMPTY,
                    DraftKind::Manual if square.entry() == Entry::Empty => DigitSet::ALL,
                    DraftKind::Manual => square.marks(),
                };
                next[cell] = Square::new(Entry::Empty, marks, None);
            }
            DraftEdit::Confirm { cell } => next[cell] = Square { doubt: None, ..self.square(cell_at(cell)?) },
            DraftEdit::SwapRole { cell } => {
                let square = self.square(cell_at(cell)?);
                next[cell] = Square { given: square.digit != 0 && !square.given, ..square };
            }
        }
        if !matches!(edit, DraftEdit::Undo | DraftEdit::Redo) {
            self.record(next);
        }
        self.is_imported &= self.squares == before;
        Ok(())
    }

    fn written(&self, kind: DraftKind, cell: Cell, digit: Digit, role: CellRole) -> Result<Square, Failure> {
        let square = self.square(cell);
        let marks = square.marks();
        let entry = match role {
            CellRole::Given => Entry::Given(digit),
            CellRole::Solved => Entry::Placed(digit),
            CellRole::Candidates => {
                if kind == DraftKind::Manual {
                    // Its candidates follow the main board's rules, and are refused for the same reasons.
                    let mut draft = self.digits_only();
                    if draft[cell].entry != Entry::Empty {
                        return Err(Failure::FilledCell { cell: cell.to_string() });
                    }
                    draft.toggle_candidate(Candidate::new(cell, digit))?;
                }
                let is_shown = square.entry() == Entry::Empty && marks.contains(digit);
                let marks = if is_shown { marks.without(digit) } else { marks.with(digit) };
                return Ok(Square::new(Entry::Empty, marks, None));
            }
        };
        let clears = square.entry() == entry && square.doubt.is_none();
        Ok(Square::new(if clears { Entry::Empty } else { entry }, marks, None))
    }

    fn record(&mut self, next: Vec<Square>) {
        let change: Change = next.into_iter().enumerate().filter(|&(cell, to)| to != self.squares[cell]).collect();
        if !change.is_empty() {
            self.past.push(swap(&mut self.squares, change));
            self.past.drain(..self.past.len().saturating_sub(MOST_UNDOS));
            self.future.clear();
        }
    }

    /// A scan goes to the board as it is, since a picture may show a mistake. What is typed in must keep the rules.
    pub(super) fn obstacle(&self, kind: DraftKind) -> Option<Refusal> {
        if kind == DraftKind::Scan {
            return None;
        }
        let (values, marks) = (self.digits_only().values(), self.marks(kind));
        if let Some(conflict) = values.conflicts().first() {
            let cells = conflict.cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(", ");
            return Some(Refusal::Repeated { digit: conflict.digit.value(), cells });
        }
        let bare = (!values.filled()).iter().find(|cell| marks[cell.index()].is_empty());
        bare.map(|cell| Refusal::NoCandidates { cell: cell.to_string() })
    }
}

/// Makes a change, and gives the one that takes it back.
fn swap(squares: &mut [Square], change: Change) -> Change {
    change.into_iter().map(|(cell, square)| (cell, std::mem::replace(&mut squares[cell], square))).collect()
}
