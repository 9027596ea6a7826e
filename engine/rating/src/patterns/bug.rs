//! Bivalue universal grave. A grid whose groups all have two options or none cannot have exactly one solution, so one
//! of the *extra* candidates that keep a grid from that state is true.

use ninefold_grid::{Cell, CellSet};

use super::subsets::first_subset;
use crate::Tenths;
use crate::board::{Board, Effect, Step};
use crate::layout::{CELLS, GROUPS, Mask, cell_at, count, houses_of, is_single, slots_where};

pub(crate) fn first(board: &Board) -> Option<Step> {
    let extras = extras(board)?;
    let cells: CellSet = Cell::ALL.into_iter().filter(|cell| extras[cell.index()] != 0).collect();
    let digits = extras.iter().fold(0, |digits, extra| digits | extra);
    let first = cells.first()?.index();
    let step = |rating: usize, effect: Effect| Step { rating: Tenths(rating as u8), effect };
    if cells.len() == 1 {
        return Effect::eliminating(board.members(first, !digits)).map(|effect| step(56, effect));
    }
    if is_single(digits)
        && let Some(effect) = Effect::eliminating(board.in_cells(cells.common_peers(), digits))
    {
        return Some(step(57, effect));
    }

    let slots_in = |house: usize| slots_where(|slot| extras[cell_at(house, slot)] != 0);
    let mut shared = houses_of(first).into_iter().filter(|&(house, _)| count(slots_in(house)) == cells.len());
    // A digit with no other place in the house takes one of two cells, and an extra takes the other.
    if let Some([one, other]) = cells.pair()
        && let locked = board.digits(one.index()) & board.digits(other.index()) & !digits
        && is_single(locked)
        && one.sees(other)
    {
        let victims = cells.iter().flat_map(|cell| board.members(cell.index(), !(extras[cell.index()] | locked)));
        return Effect::eliminating(victims).map(|effect| step(57, effect));
    }
    if is_single(digits) {
        return None;
    }
    // The extras act as one cell of a naked subset.
    shared.find_map(|(house, _)| {
        let by_slot = board.digits_by_slot(house);
        let others = slots_where(|slot| by_slot[slot] != 0) & !slots_in(house);
        (2..=6).find_map(|size| {
            first_subset(&by_slot, others, size - 1, 0, size, &mut |members, union| {
                let victims = board.in_house(house, others & !members, union);
                Effect::eliminating(victims).filter(|_| digits & !union == 0).map(|effect| step(56 + size, effect))
            })
        })
    })
}

/// Each cell's extra digits, if the grid is a grave without them. An extra is noticed only in a house where no other
/// place of its digit has three or more candidates, so some graves are missed, as Sudoku Explainer misses them.
fn extras(board: &Board) -> Option<[Mask; CELLS]> {
    let is_settled = |options: Mask| matches!(count(options), 0 | 2);
    let mut extras = [0; CELLS];
    for group in (CELLS..GROUPS).filter(|&group| !is_settled(board.options[group])) {
        let mut suspects = board.members(group, Mask::MAX).filter(|candidate| count(board.digits(candidate / 9)) >= 3);
        if let (suspect, None) = (suspects.next()?, suspects.next()) {
            extras[suspect / 9] |= 1 << (suspect % 9);
        }
    }
    let leaves_two = |cell: usize| board.digits(cell) == 0 || count(board.digits(cell) & !extras[cell]) == 2;
    if !(0..CELLS).all(leaves_two) {
        return None;
    }
    let mut grave = board.clone();
    grave.apply(&Effect::eliminating((0..CELLS).flat_map(|cell| board.members(cell, extras[cell])))?);
    grave.options.into_iter().all(is_settled).then_some(extras)
}
