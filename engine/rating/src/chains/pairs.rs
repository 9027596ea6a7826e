//! The patterns that are used under an assumption: locking, hidden and naked pairs, and X-Wings.
//!
//! The board had none before the assumption, and each is used as soon as it is found. So a new one has a base group
//! that has just lost an option, and only those groups are looked at.

use crate::board::Board;
use crate::layout::{
    COLUMNS, Mask, ROWS, Seat, cell_at, count, house_and_digit, house_group, houses_of, lowest, slots, slots_where,
};
use crate::patterns::locking::Lock;

/// All that is left of the base groups lies in the cover groups, which therefore lose their other candidates.
/// A lock names each of its groups twice.
pub(crate) struct Finding {
    /// Its place in the scan.
    pub order: [u16; 3],
    pub bases: [u16; 2],
    pub covers: [u16; 2],
}

impl Finding {
    fn new(order: [usize; 3], bases: [usize; 2], covers: [usize; 2]) -> Self {
        let narrow = |number: usize| number as u16;
        Self { order: order.map(narrow), bases: bases.map(narrow), covers: covers.map(narrow) }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Pattern {
    Locking,
    HiddenPair,
    NakedPair,
    XWing,
}

fn both(pair: Mask) -> [usize; 2] {
    [lowest(pair), lowest(pair & (pair - 1))]
}

impl Pattern {
    pub(crate) const ALL: [Self; 4] = [Self::Locking, Self::HiddenPair, Self::NakedPair, Self::XWing];

    /// Adds the patterns whose base is one of the groups that a candidate has been removed from.
    #[inline(always)]
    pub(crate) fn find_after(self, board: &Board, seats: [Seat; 4], findings: &mut Vec<Finding>) {
        let [cell, block, row, column] = seats.map(|seat| usize::from(seat.group));
        let is_pair = |group: &usize| count(board.options[*group]) == 2;
        match self {
            Self::Locking => [block, row, column].into_iter().for_each(|group| locking(board, group, findings)),
            Self::HiddenPair => {
                [block, row, column].into_iter().filter(is_pair).for_each(|group| hidden(board, group, findings));
            }
            Self::NakedPair => [cell].into_iter().filter(is_pair).for_each(|cell| naked(board, cell, findings)),
            Self::XWing => [row, column].into_iter().filter(is_pair).for_each(|group| x_wing(board, group, findings)),
        }
    }
}

#[inline(always)]
fn locking(board: &Board, group: usize, findings: &mut Vec<Finding>) {
    if let Some(lock) = Lock::of(board, group).filter(|lock| lock.victims(board) != 0) {
        findings.push(Finding::new(lock.order(), [group; 2], [house_group(lock.cover, lock.digit); 2]));
    }
}

fn hidden(board: &Board, group: usize, findings: &mut Vec<Finding>) {
    let (house, digit) = house_and_digit(group);
    if board.empty_cells(house) > 4 {
        let places = board.options[group];
        for other in slots(slots_where(|other| board.places(house, other) == places) & !(1 << digit)) {
            let cells = both(places).map(|slot| cell_at(house, slot));
            findings.push(Finding::new([house, 1 << digit | 1 << other, 0], [group, house_group(house, other)], cells));
        }
    }
}

fn naked(board: &Board, cell: usize, findings: &mut Vec<Finding>) {
    let digits = board.digits(cell);
    for (house, slot) in houses_of(cell).into_iter().filter(|&(house, _)| board.empty_cells(house) >= 4) {
        let covers = both(digits).map(|digit| house_group(house, digit));
        let with_both = board.options[covers[0]] & board.options[covers[1]] & !(1 << slot);
        for other in slots(with_both).filter(|&other| board.digits(cell_at(house, other)) == digits) {
            findings.push(Finding::new([house, 1 << slot | 1 << other, 0], [cell, cell_at(house, other)], covers));
        }
    }
}

fn x_wing(board: &Board, group: usize, findings: &mut Vec<Finding>) {
    let (house, digit) = house_and_digit(group);
    if board.unplaced(digit) >= 4 {
        let (bases, crossing) = if house < ROWS { (COLUMNS, ROWS) } else { (ROWS, COLUMNS) };
        let (line, places) = (house - bases, board.options[group]);
        let covers = both(places).map(|slot| house_group(crossing + slot, digit));
        let with_both = board.options[covers[0]] & board.options[covers[1]] & !(1 << line);
        for other in slots(with_both).filter(|&other| board.places(bases + other, digit) == places) {
            let order = [bases, 1 << line | 1 << other, digit];
            findings.push(Finding::new(order, [group, house_group(bases + other, digit)], covers));
        }
    }
}
