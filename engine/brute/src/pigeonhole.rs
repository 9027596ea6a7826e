//! Finds a house that cannot be filled, such as one where five digits have four cells between them.
//!
//! On a nearly empty board, guessing takes millions of steps to show that, and matching cells to digits takes a few.

use ninefold_grid::{Digit, DigitSet, House};

use crate::board::Board;

pub(crate) fn every_house_can_be_filled(board: &Board) -> bool {
    House::ALL.into_iter().all(|house| {
        let mut matching = Matching::default();
        house.cells().iter().all(|cell| matching.seat(board.digits_in(cell), &mut { DigitSet::ALL }))
    })
}

/// For each digit, the candidates of the cell that has taken it.
#[derive(Default)]
struct Matching([Option<DigitSet>; Digit::COUNT]);

impl Matching {
    /// Gives a cell one of its candidates, moving other cells to other digits if it must.
    fn seat(&mut self, candidates: DigitSet, unvisited: &mut DigitSet) -> bool {
        while let Some(digit) = (candidates & *unvisited).first() {
            unvisited.remove(digit);
            if self.0[digit.index()].is_none_or(|holder| self.seat(holder, unvisited)) {
                self.0[digit.index()] = Some(candidates);
                return true;
            }
        }
        false
    }
}
