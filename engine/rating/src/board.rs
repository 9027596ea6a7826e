//! A position, held as the options left in each group.

use std::array;

use ninefold_grid::{Candidate, CandidateSet, Cell, CellSet, DigitGrid, Position};

use crate::Tenths;
use crate::layout::{CELLS, GROUPS, HOUSES, Mask, SEATS, cell_at, count, house_group, houses_of, member, slots};

pub(crate) struct Step {
    pub rating: Tenths,
    pub effect: Effect,
}

pub(crate) enum Effect {
    Place(usize),
    Eliminate(CandidateSet),
}

impl Effect {
    /// `None` if there are no candidates: a pattern counts only when it changes something.
    pub(crate) fn eliminating(candidates: impl IntoIterator<Item = usize>) -> Option<Self> {
        let mut candidates = candidates.into_iter().map(Candidate::from_index).peekable();
        candidates.peek()?;
        Some(Self::Eliminate(candidates.fold(CandidateSet::EMPTY, CandidateSet::with)))
    }
}

#[derive(Clone)]
pub(crate) struct Board {
    /// Empty for a filled cell, and for a digit that is placed in the house.
    pub options: [Mask; GROUPS],
    empty_cells: [u8; HOUSES],
    unplaced: [u8; 9],
}

impl Board {
    pub(crate) fn new(position: &Position) -> Self {
        let mut board = Self { options: [0; GROUPS], empty_cells: [9; HOUSES], unplaced: [9; 9] };
        for candidate in position.candidates() {
            for seat in SEATS[candidate.index()] {
                board.options[usize::from(seat.group)] |= seat.bit;
            }
        }
        position.values().entries().for_each(|entry| board.count_placed(entry.index()));
        board
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.unplaced == [0; 9]
    }

    pub(crate) fn allows(&self, solution: &DigitGrid) -> bool {
        let open =
            solution.entries().filter(|entry| self.digits(entry.cell().index()) >> entry.digit().index() & 1 == 1);
        open.count() == self.unplaced.iter().map(|&left| usize::from(left)).sum()
    }

    #[inline]
    pub(crate) fn digits(&self, cell: usize) -> Mask {
        self.options[cell]
    }

    #[inline]
    pub(crate) fn places(&self, house: usize, digit: usize) -> Mask {
        self.options[house_group(house, digit)]
    }

    /// The digits of each cell of a house.
    #[inline]
    pub(crate) fn digits_by_slot(&self, house: usize) -> [Mask; 9] {
        array::from_fn(|slot| self.digits(cell_at(house, slot)))
    }

    /// The places of each digit in a house.
    #[inline]
    pub(crate) fn places_by_digit(&self, house: usize) -> [Mask; 9] {
        array::from_fn(|digit| self.places(house, digit))
    }

    #[inline]
    pub(crate) fn empty_cells(&self, house: usize) -> usize {
        self.empty_cells[house].into()
    }

    /// How many more times a digit has to be placed.
    #[inline]
    pub(crate) fn unplaced(&self, digit: usize) -> usize {
        self.unplaced[digit].into()
    }

    /// The cells whose number of candidates passes `test`.
    pub(crate) fn cells_sized(&self, test: impl Fn(usize) -> bool) -> CellSet {
        let bits = (0..CELLS).rev().fold(0, |bits, cell| bits << 1 | u128::from(test(count(self.digits(cell)))));
        CellSet::from_bits(bits)
    }

    /// The candidates in some slots of a group.
    #[inline]
    pub(crate) fn members(&self, group: usize, within: Mask) -> impl Iterator<Item = usize> + use<> {
        slots(self.options[group] & within).map(move |slot| member(group, slot))
    }

    /// The candidates for `digits` in some slots of a house, in order.
    pub(crate) fn in_house(&self, house: usize, within: Mask, digits: Mask) -> impl Iterator<Item = usize> {
        slots(within).flat_map(move |slot| self.members(cell_at(house, slot), digits))
    }

    pub(crate) fn in_cells(&self, cells: CellSet, digits: Mask) -> impl Iterator<Item = usize> {
        cells.iter().flat_map(move |cell: Cell| self.members(cell.index(), digits))
    }

    pub(crate) fn apply(&mut self, effect: &Effect) {
        match *effect {
            Effect::Eliminate(candidates) => candidates.iter().for_each(|candidate| self.remove(candidate.index())),
            Effect::Place(candidate) => {
                for seat in SEATS[candidate] {
                    self.members(seat.group.into(), Mask::MAX).for_each(|member| self.remove(member));
                }
                self.count_placed(candidate);
            }
        }
    }

    #[inline]
    fn remove(&mut self, candidate: usize) {
        for seat in SEATS[candidate] {
            self.options[usize::from(seat.group)] &= !seat.bit;
        }
    }

    fn count_placed(&mut self, candidate: usize) {
        self.unplaced[candidate % 9] -= 1;
        for (house, _) in houses_of(candidate / 9) {
            self.empty_cells[house] -= 1;
        }
    }
}
