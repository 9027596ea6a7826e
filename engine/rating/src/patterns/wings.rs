//! XY-Wing and XYZ-Wing: whichever digit the pivot takes, it or one of its two wings holds the wings' shared digit.

use ninefold_grid::Cell;

use crate::board::{Board, Effect};
use crate::layout::{count, is_single, peers_in_order};

/// The pivot has `pivot_size` candidates: two for an XY-Wing, and three for an XYZ-Wing.
pub(crate) fn first(board: &Board, pivot_size: usize) -> Option<Effect> {
    let bivalue = board.cells_sized(|size| size == 2);
    let pivots = board.cells_sized(|size| size == pivot_size);
    pivots.iter().filter(|pivot| (pivot.peers() & bivalue).len() >= 2).find_map(|pivot| {
        let digits = board.digits(pivot.index());
        let is_wing = |&cell: &usize| count(board.digits(cell)) == 2 && is_single(digits & !board.digits(cell));
        let wings = || peers_in_order(pivot.index()).filter(is_wing);
        wings().find_map(|one| {
            wings().find_map(|other| {
                let shared = board.digits(one) & board.digits(other);
                let all = digits | board.digits(one) | board.digits(other);
                if count(all) != 3 || !is_single(shared) {
                    return None;
                }
                let seen = Cell::from_index(one).peers() & Cell::from_index(other).peers();
                let victims = if pivot_size == 3 { seen & pivot.peers() } else { seen.without(pivot) };
                Effect::eliminating(board.in_cells(victims, shared))
            })
        })
    })
}
