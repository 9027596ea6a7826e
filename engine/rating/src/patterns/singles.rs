use crate::Tenths;
use crate::board::{Board, Effect, Step};
use crate::layout::{CELLS, COLUMNS, HOUSES, Mask, house_group, is_single, lowest, member};

pub(crate) fn last_cell(board: &Board) -> Option<Effect> {
    let house = (0..HOUSES).find(|&house| board.empty_cells(house) == 1)?;
    Some(place(board, house_group(house, first_single(&board.places_by_digit(house))?)))
}

pub(crate) fn hidden(board: &Board) -> Option<Step> {
    let group = CELLS + first_single(&board.options[CELLS..])?;
    let is_box = group < house_group(COLUMNS, 0);
    Some(Step { rating: Tenths(if is_box { 12 } else { 15 }), effect: place(board, group) })
}

pub(crate) fn naked(board: &Board) -> Option<Effect> {
    first_single(&board.options[..CELLS]).map(|cell| place(board, cell))
}

fn place(board: &Board, group: usize) -> Effect {
    Effect::Place(member(group, lowest(board.options[group])))
}

fn first_single(masks: &[Mask]) -> Option<usize> {
    // Testing a whole chunk without a branch compiles to vector code.
    let has_none = |chunk: &&[Mask; 16]| !chunk.iter().fold(false, |any, &mask| any | is_single(mask));
    let skipped = 16 * masks.as_chunks().0.iter().take_while(has_none).count();
    masks[skipped..].iter().position(|&mask| is_single(mask)).map(|offset| skipped + offset)
}
