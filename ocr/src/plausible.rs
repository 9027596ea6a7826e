//! Tells a puzzle from squared paper, a crossword, a calendar or a table, whose small numbers read as pencil marks.

use ninefold_grid::{DigitSet, House};

use crate::{Content, ReadCell};

/// A puzzle has at least 17, but a hand or a glare may hide some.
const FEWEST_DIGITS: usize = 10;
/// In a Sukaku every house has a place for every digit. So many of those 243 may be missed in reading.
const MOST_MISSED: usize = 6;

pub fn is_a_puzzle(cells: &[ReadCell; 81]) -> bool {
    let large_digits = cells.iter().filter(|cell| !cell.unsure && !matches!(cell.content, Content::Marks(_)));
    let shown = |cell: &ReadCell| match cell.content {
        Content::Given(digit) | Content::Solved(digit) => DigitSet::EMPTY.with(digit),
        Content::Marks(marks) => marks,
    };
    let missed = |house: House| {
        9 - house.cells().iter().fold(DigitSet::EMPTY, |all, cell| all | shown(&cells[cell.index()])).len()
    };
    large_digits.count() >= FEWEST_DIGITS || House::ALL.into_iter().map(missed).sum::<usize>() <= MOST_MISSED
}

#[cfg(test)]
mod tests {
    use ninefold_grid::Digit;

    use super::*;

    fn board(content: impl Fn(usize) -> Content) -> [ReadCell; 81] {
        std::array::from_fn(|index| ReadCell {
            content: content(index),
            confidence: 1.0,
            unsure: false,
            repaired: false,
        })
    }

    fn marks(values: impl IntoIterator<Item = usize>) -> Content {
        Content::Marks(values.into_iter().filter_map(|value| Digit::new(value as u8)).collect())
    }

    #[test]
    fn a_sukaku_needs_no_large_digit() {
        assert!(is_a_puzzle(&board(|index| marks((1..=9).filter(|value| (value + index) % 4 != 0)))));
    }

    #[test]
    fn a_crosswords_numbers_and_a_times_table_are_not_candidates() {
        let number = |number: usize| marks([number / 10, number % 10]);
        assert!(!is_a_puzzle(&board(|index| number(if index % 3 == 0 { index / 3 + 1 } else { 0 }))));
        assert!(!is_a_puzzle(&board(|index| number((index / 9 + 1) * (index % 9 + 1)))));
    }
}
