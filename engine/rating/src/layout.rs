//! The grid, numbered so that counting upwards is Sudoku Explainer's scan order.
//!
//! - A *house* is 0-8 for boxes, 9-17 for columns and 18-26 for rows.
//! - A *group* is nine candidates of which exactly one is true: 0-80 are the cells, and the rest are each digit of each
//!   house. A *slot* is a candidate's place in a group, and a [`Mask`] is a set of slots.
//! - A *candidate* is `9 * cell + digit`, with digits from 0.

use std::iter;

pub(crate) type Mask = u16;
pub(crate) const ALL_SLOTS: Mask = 0o777;

pub(crate) const BOXES: usize = 0;
pub(crate) const COLUMNS: usize = 9;
pub(crate) const ROWS: usize = 18;
pub(crate) const HOUSES: usize = 27;

pub(crate) const CELLS: usize = 81;
pub(crate) const GROUPS: usize = CELLS + 9 * HOUSES;
pub(crate) const CANDIDATES: usize = 9 * CELLS;

pub(crate) const fn house_group(house: usize, digit: usize) -> usize {
    CELLS + 9 * house + digit
}

/// The house and digit of a group that is not a cell.
pub(crate) const fn house_and_digit(group: usize) -> (usize, usize) {
    ((group - CELLS) / 9, group % 9)
}

/// A cell's box, row and column, each with the cell's slot there.
pub(crate) const fn houses_of(cell: usize) -> [(usize, usize); 3] {
    let (row, column) = (cell / 9, cell % 9);
    [(BOXES + row / 3 * 3 + column / 3, row % 3 * 3 + column % 3), (ROWS + row, column), (COLUMNS + column, row)]
}

/// Where a candidate sits in one of its groups.
#[derive(Clone, Copy, Default)]
pub(crate) struct Seat {
    pub group: u16,
    pub bit: Mask,
}

/// Each candidate's cell, box, row and column: the order in which chains look for links.
pub(crate) static SEATS: [[Seat; 4]; CANDIDATES] = {
    let mut seats = [[Seat { group: 0, bit: 0 }; 4]; CANDIDATES];
    let mut candidate = 0;
    while candidate < CANDIDATES {
        let (cell, digit) = (candidate / 9, candidate % 9);
        seats[candidate][0] = Seat { group: cell as u16, bit: 1 << digit };
        let mut kind = 0;
        while kind < 3 {
            let (house, slot) = houses_of(cell)[kind];
            seats[candidate][kind + 1] = Seat { group: house_group(house, digit) as u16, bit: 1 << slot };
            kind += 1;
        }
        candidate += 1;
    }
    seats
};

static MEMBERS: [[u16; 9]; GROUPS] = {
    let mut members = [[0; 9]; GROUPS];
    let mut index = 0;
    while index < 4 * CANDIDATES {
        let seat = SEATS[index / 4][index % 4];
        members[seat.group as usize][seat.bit.trailing_zeros() as usize] = (index / 4) as u16;
        index += 1;
    }
    members
};

static CELLS_OF: [[u8; 9]; HOUSES] = {
    let mut cells = [[0; 9]; HOUSES];
    let mut index = 0;
    while index < 3 * CELLS {
        let (house, slot) = houses_of(index / 3)[index % 3];
        cells[house][slot] = (index / 3) as u8;
        index += 1;
    }
    cells
};

// Baseline x86-64 has no instruction that counts bits.
static COUNTS: [u8; 512] = {
    let mut counts = [0; 512];
    let mut mask = 0;
    while mask < 512 {
        counts[mask] = mask.count_ones() as u8;
        mask += 1;
    }
    counts
};

/// The candidate in a slot of a group.
#[inline]
pub(crate) fn member(group: usize, slot: usize) -> usize {
    MEMBERS[group][slot].into()
}

#[inline]
pub(crate) fn cell_at(house: usize, slot: usize) -> usize {
    CELLS_OF[house][slot].into()
}

#[inline]
pub(crate) fn count(mask: Mask) -> usize {
    COUNTS[usize::from(mask & ALL_SLOTS)].into()
}

#[inline]
pub(crate) fn is_single(mask: Mask) -> bool {
    (mask != 0) & (mask & mask.wrapping_sub(1) == 0)
}

#[inline]
pub(crate) fn lowest(mask: Mask) -> usize {
    mask.trailing_zeros() as usize
}

#[inline]
pub(crate) fn slots(mut mask: Mask) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let slot = (mask != 0).then(|| lowest(mask));
        mask &= mask.wrapping_sub(1);
        slot
    })
}

/// The slots for which `test` holds.
#[inline]
pub(crate) fn slots_where(test: impl Fn(usize) -> bool) -> Mask {
    (0..9).fold(0, |mask, slot| mask | Mask::from(test(slot)) << slot)
}

/// The cells that see `cell`: those of its box, then the rest of its row, then the rest of its column.
pub(crate) fn peers_in_order(cell: usize) -> impl Iterator<Item = usize> {
    houses_of(cell).into_iter().flat_map(|(house, slot)| {
        let listed: Mask = if house < COLUMNS { 1 << slot } else { 0o7 << (slot / 3 * 3) };
        slots(ALL_SLOTS & !listed).map(move |slot| cell_at(house, slot))
    })
}
