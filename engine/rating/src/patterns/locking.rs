//! Pointing and claiming: a digit whose places in one house all lie in a second house is nowhere else in the second.

use crate::Tenths;
use crate::board::{Board, Effect, Step};
use crate::layout::{
    ALL_SLOTS, CELLS, COLUMNS, GROUPS, HOUSES, Mask, ROWS, cell_at, count, house_and_digit, house_group, houses_of,
    is_single, lowest, member,
};

/// Locks compare in scan order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Lock {
    kind: Kind,
    base: usize,
    pub cover: usize,
    pub digit: usize,
    /// The three slots of the cover that lie in the base.
    shared: Mask,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    BoxOnColumn,
    BoxOnRow,
    LineOnBox,
}

/// The first column of a box, as slots.
const DOWN: Mask = 0o111;
/// The first row of a box, or the first third of a line.
const ACROSS: Mask = 0o7;

fn three_across(slot: usize) -> Mask {
    ACROSS << (slot / 3 * 3)
}

fn three_down(slot: usize) -> Mask {
    DOWN << (slot % 3)
}

impl Lock {
    /// The lock that a group of a house makes, if it has two or more places and they line up.
    #[inline]
    pub(crate) fn of(board: &Board, group: usize) -> Option<Self> {
        let places = board.options[group];
        let first = lowest(places | 1 << 8);
        let is_across = places & !three_across(first) == 0;
        let is_down = (places & !three_down(first) == 0) & (group < house_group(COLUMNS, 0));
        if !((is_across | is_down) & (count(places) >= 2)) {
            return None;
        }
        let (base, digit) = house_and_digit(group);
        let [(block, in_block), (row, in_row), (column, in_column)] = houses_of(cell_at(base, first));
        let (kind, cover, shared) = match base {
            ..COLUMNS if is_down => (Kind::BoxOnColumn, column, three_across(in_column)),
            ..COLUMNS => (Kind::BoxOnRow, row, three_across(in_row)),
            COLUMNS..ROWS => (Kind::LineOnBox, block, three_down(in_block)),
            _ => (Kind::LineOnBox, block, three_across(in_block)),
        };
        Some(Self { kind, base, cover, digit, shared })
    }

    /// Numbers that compare as the locks do.
    pub(crate) fn order(&self) -> [usize; 3] {
        [HOUSES * self.kind as usize + self.base, self.cover, self.digit]
    }

    /// The slots of the cover that lose the digit.
    #[inline]
    pub(crate) fn victims(&self, board: &Board) -> Mask {
        board.places(self.cover, self.digit) & !self.shared
    }

    /// A hidden single that the lock leaves in another house like its base.
    fn single(&self, board: &Board) -> Option<usize> {
        let is_vertical = (COLUMNS..ROWS).contains(&self.base);
        let third = |index: usize| if is_vertical { DOWN << index } else { ACROSS << (3 * index) };
        (0..3).map(third).filter(|&crossing| crossing != self.shared).find_map(|crossing| {
            let [block, row, column] = houses_of(cell_at(self.cover, lowest(crossing)));
            let (house, covered) = match self.kind {
                Kind::BoxOnColumn => (block.0, three_down(block.1)),
                Kind::BoxOnRow => (block.0, three_across(block.1)),
                Kind::LineOnBox if is_vertical => (column.0, three_across(column.1)),
                Kind::LineOnBox => (row.0, three_across(row.1)),
            };
            let places = board.places(house, self.digit);
            let left = places & !covered;
            (left != places && is_single(left)).then(|| member(house_group(house, self.digit), lowest(left)))
        })
    }
}

fn effective_locks(board: &Board) -> impl Iterator<Item = Lock> {
    (CELLS..GROUPS).filter_map(|group| Lock::of(board, group)).filter(|lock| lock.victims(board) != 0)
}

pub(crate) fn first(board: &Board) -> Option<Step> {
    let lock = effective_locks(board).min()?;
    let effect = Effect::eliminating(board.members(house_group(lock.cover, lock.digit), ALL_SLOTS & !lock.shared))?;
    Some(Step { rating: Tenths(if lock.kind == Kind::LineOnBox { 28 } else { 26 }), effect })
}

/// Places the single that a lock leaves, without the lock's eliminations.
pub(crate) fn direct(board: &Board) -> Option<Step> {
    let (lock, single) = effective_locks(board).filter_map(|lock| Some((lock, lock.single(board)?))).min()?;
    Some(Step { rating: Tenths(if lock.kind == Kind::LineOnBox { 19 } else { 17 }), effect: Effect::Place(single) })
}
