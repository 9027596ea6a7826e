//! A checked board, in the form that reasoning needs.

use std::sync::Arc;

use ninefold_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitGrid, DigitSet, House};

use crate::layout::{Layout, seen_from};
use crate::runs::Runs;
use crate::{Board, Compartment, Conclusions, LineDigits, Puzzle, Step};

/// All that changes as a puzzle is solved, small enough to copy at each guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State {
    /// What each cell may hold: its digit, its candidates, or nothing if it is black and has no clue.
    pub options: [DigitSet; 81],
    /// Digits proved to occur, whether or not the options show it.
    pub required: LineDigits,
}

impl State {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let blank = |cell| if puzzle.black.contains(cell) { DigitSet::EMPTY } else { DigitSet::ALL };
        let options = Cell::ALL.map(|cell| puzzle.clues[cell].map_or_else(|| blank(cell), DigitSet::of));
        Self { options, required: LineDigits::default() }
    }

    #[inline]
    pub(crate) const fn at(&self, cell: Cell) -> DigitSet {
        self.options[cell.index()]
    }

    #[inline]
    pub(crate) const fn at_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.options[cell.index()]
    }

    #[inline]
    pub(crate) fn runs(&self, compartment: Compartment) -> Runs {
        Runs::open_to(compartment.size(), compartment.iter().map(|cell| self.at(cell)))
    }

    pub(crate) fn required_in(&self, layout: &Layout, line: House) -> DigitSet {
        let cells = self.line(line);
        let alone: DigitSet = cells.iter().filter_map(|cell| cell.single()).collect();
        let sure = |compartment: &Compartment| {
            Runs::open_to(compartment.size(), cells[compartment.offsets()].iter().copied()).sure()
        };
        self.required[line] | alone | layout.of_line(line).iter().map(sure).collect()
    }

    #[inline]
    pub(crate) fn line(&self, line: House) -> [DigitSet; 9] {
        let (first, stride) = if line.index() < 9 { (9 * line.index(), 1) } else { (line.index() - 9, 9) };
        std::array::from_fn(|offset| self.options[first + stride * offset])
    }

    /// The number of options beyond one in each cell, which is zero once all is decided.
    pub(crate) fn doubt(&self) -> usize {
        self.options.iter().map(|options| options.len().saturating_sub(1)).sum()
    }

    /// The candidates of the cells that have several.
    pub(crate) fn undecided(&self) -> impl Iterator<Item = Candidate> + use<> {
        let cells = Cell::ALL.into_iter().zip(self.options).filter(|(_, options)| options.len() > 1);
        cells.flat_map(|(cell, options)| options.iter().map(move |digit| Candidate::new(cell, digit)))
    }

    pub(crate) fn to_grid(self) -> DigitGrid {
        DigitGrid(self.options.map(DigitSet::single))
    }
}

/// A board whose digits break no rule. It may still have no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    puzzle: Puzzle,
    pub(crate) layout: Arc<Layout>,
    pub(crate) state: State,
    empty: CellSet,
}

impl Position {
    pub(crate) fn new(board: &Board, candidates: &CandidateSet) -> Self {
        let (puzzle, empty) = (board.puzzle, board.empty_cells());
        let options = Cell::ALL.map(|cell| {
            if empty.contains(cell) { candidates.digits_in(cell) } else { board.digit(cell).into_iter().collect() }
        });
        let state = State { options, required: board.required };
        Self { puzzle, layout: Arc::new(Layout::new(puzzle.black)), state, empty }
    }

    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn compartments(&self) -> &[Compartment] {
        &self.layout.all
    }

    /// The white cells without a digit.
    pub const fn empty_cells(&self) -> CellSet {
        self.empty
    }

    pub const fn is_solved(&self) -> bool {
        self.empty.is_empty()
    }

    /// The clues and the placed digits.
    pub fn digits(&self) -> DigitGrid {
        DigitGrid(Cell::ALL.map(|cell| self.options(cell).single().filter(|_| !self.empty.contains(cell))))
    }

    /// A cell's candidates, or its digit if it has one.
    #[inline]
    pub const fn options(&self, cell: Cell) -> DigitSet {
        self.state.at(cell)
    }

    pub fn candidates(&self) -> CandidateSet {
        self.candidates_of(DigitSet::ALL, CellSet::ALL)
    }

    /// The runs that offer each of its cells a candidate, and whose every digit is a candidate in it.
    pub fn runs(&self, compartment: Compartment) -> Vec<DigitSet> {
        self.state.runs(compartment).to_vec()
    }

    /// The digits known to occur in each line: standing there, sure in a compartment, or proved by a step.
    pub fn required(&self) -> LineDigits {
        LineDigits::from_fn(|line| self.required_in(line))
    }

    pub fn to_board(&self) -> Board {
        let (digits, blanks) = (self.digits(), self.puzzle.blanks());
        let placed = DigitGrid(Cell::ALL.map(|cell| digits[cell].filter(|_| blanks.contains(cell))));
        let mut board = Board { placed, required: self.state.required, ..self.puzzle.into() };
        board.removed = board.candidates() - self.candidates();
        board
    }

    pub fn apply(&mut self, step: &Step) {
        self.conclude(step.conclusions());
    }

    /// A placed digit also leaves the rest of its row and column.
    pub(crate) fn conclude(&mut self, conclusions: &Conclusions) {
        for victim in conclusions.eliminations {
            self.state.at_mut(victim.cell()).remove(victim.digit());
        }
        for placed in conclusions.placements {
            *self.state.at_mut(placed.cell()) = placed.digit().into();
            self.empty.remove(placed.cell());
            (seen_from(placed.cell()) & self.empty)
                .iter()
                .for_each(|cell| self.state.at_mut(cell).remove(placed.digit()));
        }
        self.state.required.add(&conclusions.required);
    }

    pub(crate) fn required_in(&self, line: House) -> DigitSet {
        self.state.required_in(&self.layout, line)
    }

    pub(crate) fn options_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.options(cell)).collect()
    }

    /// Those of `cells` that hold `digit` or may.
    pub(crate) fn places(&self, digit: Digit, cells: CellSet) -> CellSet {
        cells.iter().filter(|&cell| self.options(cell).contains(digit)).collect()
    }

    pub(crate) fn candidates_of(&self, digits: impl Into<DigitSet>, cells: impl Into<CellSet>) -> CandidateSet {
        let (digits, mut found) = (digits.into(), CandidateSet::EMPTY);
        for cell in cells.into() & self.empty {
            (self.options(cell) & digits).iter().for_each(|digit| found.insert(Candidate::new(cell, digit)));
        }
        found
    }
}
