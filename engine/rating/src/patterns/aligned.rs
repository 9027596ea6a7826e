//! Aligned exclusion. Try every way to fill two or three *base* cells, and drop those that repeat a digit in a house or
//! empty an *excluder*, a small cell that sees them all. A candidate that no way is left for is false.

use ninefold_grid::{Cell, CellSet};

use crate::board::{Board, Effect};
use crate::layout::{ALL_SLOTS, CELLS, Mask, count, is_single, peers_in_order, slots};

/// The search for `SIZE` base cells.
pub(crate) struct Search<const SIZE: usize> {
    /// The cells as they were when nothing was last found. A new pattern has a cell that has changed since.
    barren: [Mask; CELLS],
}

impl<const SIZE: usize> Default for Search<SIZE> {
    fn default() -> Self {
        Self { barren: [0; CELLS] }
    }
}

impl<const SIZE: usize> Search<SIZE> {
    pub(crate) fn first(&mut self, board: &Board) -> Option<Effect> {
        let changed: CellSet =
            Cell::ALL.into_iter().filter(|cell| board.digits(cell.index()) != self.barren[cell.index()]).collect();
        let small = board.cells_sized(|size| (2..=SIZE).contains(&size));
        let open = board.cells_sized(|size| size >= 2);
        for second in open {
            let near_second = second.peers() & small;
            for first in open.iter().take_while(|&first| first < second) {
                let excluders = near_second & first.peers();
                if !has_two(excluders) {
                    continue;
                }
                let is_new = changed.intersects(excluders.with(first).with(second));
                let effect = if SIZE == 2 {
                    is_new.then(|| exclude_pair(board, [first, second], excluders)).flatten()
                } else {
                    let thirds = (near_second | first.peers() & small).without(first).without(second);
                    first_triple(board, [first, second], if is_new { thirds } else { thirds & changed }, excluders)
                };
                if effect.is_some() {
                    return effect;
                }
            }
        }
        self.barren.copy_from_slice(&board.options[..CELLS]);
        None
    }
}

fn has_two(cells: CellSet) -> bool {
    cells.bits() & cells.bits().wrapping_sub(1) != 0
}

/// The digits that one more base cell can take once others have taken `taken`, without emptying an excluder.
#[inline]
fn harmless(excluders: &[Mask], taken: Mask) -> Mask {
    excluders.iter().fold(ALL_SLOTS, |harmless, digits| {
        let left = digits & !taken;
        let fatal = if left == 0 { ALL_SLOTS } else { left * Mask::from(is_single(left)) };
        harmless & !fatal
    })
}

/// The digits of those excluders that the base cells could empty. Two cells have at most 13 peers in common.
fn threatened<'a>(board: &Board, excluders: CellSet, reach: Mask, buffer: &'a mut [Mask; 14]) -> &'a [Mask] {
    let mut length = 0;
    for cell in excluders {
        buffer[length] = board.digits(cell.index());
        length += usize::from(buffer[length] & !reach == 0);
    }
    &buffer[..length]
}

fn clash(one: Cell, other: Cell, digit: Mask) -> Mask {
    if one.sees(other) { digit } else { 0 }
}

fn unused<const N: usize>(board: &Board, cells: [Cell; N], used: [Mask; N]) -> Option<Effect> {
    Effect::eliminating(cells.into_iter().zip(used).flat_map(|(cell, used)| board.members(cell.index(), !used)))
}

fn exclude_pair(board: &Board, cells: [Cell; 2], excluders: CellSet) -> Option<Effect> {
    let digits = cells.map(|cell| board.digits(cell.index()));
    let mut buffer = [0; 14];
    let excluders = threatened(board, excluders, digits[0] | digits[1], &mut buffer);
    let mut used = [0; 2];
    for first in slots(digits[0]).map(|digit| 1 << digit) {
        let seconds = digits[1] & !clash(cells[0], cells[1], first) & harmless(excluders, first);
        if seconds != 0 {
            used = [used[0] | first, used[1] | seconds];
        }
    }
    unused(board, cells, used)
}

/// Third cells are tried in the order of the first cell's peers, and then of the second's.
fn first_triple(board: &Board, [first, second]: [Cell; 2], thirds: CellSet, excluders: CellSet) -> Option<Effect> {
    let exclude = |third: Cell| exclude_triple(board, [first, second, third], excluders & third.peers());
    thirds.iter().find_map(exclude)?;
    let in_order = peers_in_order(first.index()).chain(peers_in_order(second.index())).map(Cell::from_index);
    in_order.filter(|&third| thirds.contains(third)).find_map(exclude)
}

#[inline]
fn exclude_triple(board: &Board, cells: [Cell; 3], excluders: CellSet) -> Option<Effect> {
    if !has_two(excluders) {
        return None;
    }
    let digits = cells.map(|cell| board.digits(cell.index()));
    let mut buffer = [0; 14];
    let excluders = threatened(board, excluders, digits[0] | digits[1] | digits[2], &mut buffer);
    // With no excluder at stake, a candidate can fail only by forcing both other cells, which must then be bivalue.
    if excluders.is_empty() && digits.iter().filter(|&&digits| count(digits) == 2).count() < 2 {
        return None;
    }
    let mut used = [0; 3];
    for first in slots(digits[0]).map(|digit| 1 << digit) {
        for second in slots(digits[1] & !clash(cells[0], cells[1], first)).map(|digit| 1 << digit) {
            let repeats = clash(cells[0], cells[2], first) | clash(cells[1], cells[2], second);
            let thirds = digits[2] & !repeats & harmless(excluders, first | second);
            if thirds != 0 {
                used = [used[0] | first, used[1] | second, used[2] | thirds];
            }
        }
    }
    if used == digits { None } else { unused(board, cells, used) }
}
