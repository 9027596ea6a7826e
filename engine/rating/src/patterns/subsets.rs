//! Naked and hidden subsets, and fish: `n` groups whose options lie in `n` slots use those slots up.

use std::array;

use crate::board::{Board, Effect};
use crate::layout::{
    ALL_SLOTS, COLUMNS, HOUSES, Mask, ROWS, count, house_group, is_single, lowest, member, slots, slots_where,
};

/// The first thing that `accept` makes of `size` of the `eligible` masks whose union with `seed` has `width` slots.
/// It is given their indices and that union. Subsets are tried in increasing order of their indices as a bit mask.
pub(crate) fn first_subset<T>(
    masks: &[Mask; 9],
    eligible: Mask,
    size: usize,
    seed: Mask,
    width: usize,
    accept: &mut impl FnMut(Mask, Mask) -> Option<T>,
) -> Option<T> {
    fn extend<T>(
        masks: &[Mask; 9],
        eligible: Mask,
        missing: usize,
        (chosen, union): (Mask, Mask),
        width: usize,
        accept: &mut impl FnMut(Mask, Mask) -> Option<T>,
    ) -> Option<T> {
        if missing == 0 {
            return if count(union) == width { accept(chosen, union) } else { None };
        }
        let fitting = eligible & slots_where(|index| count(union | masks[index]) <= width);
        slots(fitting).skip(missing - 1).find_map(|highest| {
            let below = fitting & ((1 << highest) - 1);
            extend(masks, below, missing - 1, (chosen | 1 << highest, union | masks[highest]), width, accept)
        })
    }
    extend(masks, eligible, size, (0, seed), width, accept)
}

/// [`first_subset`] among the masks with two or more options, as wide as it is large.
#[inline]
fn first_locked<T>(masks: &[Mask; 9], size: usize, mut accept: impl FnMut(Mask, Mask) -> Option<T>) -> Option<T> {
    let eligible = slots_where(|index| (2..=size).contains(&count(masks[index])));
    if count(eligible) < size { None } else { first_subset(masks, eligible, size, 0, size, &mut accept) }
}

pub(crate) fn naked(board: &Board, size: usize) -> Option<Effect> {
    (0..HOUSES).filter(|&house| board.empty_cells(house) >= 2 * size).find_map(|house| {
        first_locked(&board.digits_by_slot(house), size, |cells, digits| {
            Effect::eliminating(board.in_house(house, ALL_SLOTS & !cells, digits))
        })
    })
}

pub(crate) fn hidden(board: &Board, size: usize) -> Option<Effect> {
    (0..HOUSES).filter(|&house| board.empty_cells(house) > 2 * size).find_map(|house| {
        first_locked(&board.places_by_digit(house), size, |digits, cells| {
            Effect::eliminating(board.in_house(house, cells, !digits))
        })
    })
}

/// Places the single that a hidden subset leaves in its house, without the subset's eliminations.
pub(crate) fn direct_hidden(board: &Board, size: usize) -> Option<Effect> {
    (0..HOUSES).filter(|&house| board.empty_cells(house) > size).find_map(|house| {
        let places = board.places_by_digit(house);
        first_locked(&places, size, |_, cells| {
            let digit = (0..9).find(|&digit| places[digit] & cells != 0 && is_single(places[digit] & !cells))?;
            Some(Effect::Place(member(house_group(house, digit), lowest(places[digit] & !cells))))
        })
    })
}

pub(crate) fn fish(board: &Board, size: usize) -> Option<Effect> {
    [(COLUMNS, ROWS), (ROWS, COLUMNS)].into_iter().find_map(|(bases, covers)| {
        let first_of = |digit: usize| {
            first_locked(&array::from_fn(|line| board.places(bases + line, digit)), size, |lines, crossed| {
                let victims = slots(crossed).flat_map(|line| board.members(house_group(covers + line, digit), !lines));
                Some((lines, Effect::eliminating(victims)?))
            })
        };
        let found = (0..9).filter(|&digit| board.unplaced(digit) >= 2 * size).filter_map(first_of);
        found.min_by_key(|&(lines, _)| lines).map(|(_, effect)| effect)
    })
}
