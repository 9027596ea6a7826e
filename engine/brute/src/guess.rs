//! Chooses the cell to guess when the rules have stalled, by scoring all cells at once.

use std::ops::BitOr;

use fearless_simd::prelude::*;

use crate::board::{Lanes, Slot, Vectors, across, down, is_zero, where_zero, without_lowest};

/// What an open cell adds to the score of each peer. It adds one more if it has two candidates, since a guess may
/// then settle it.
const OPEN_PEER: u16 = 2;
/// Earned once for having at most three candidates, and again for having two.
const FEW_CANDIDATES: u16 = 32;
/// Earned each time that a guess in the cell meets a dead end at once.
const DEAD_END: u16 = 4;
/// Blame fades when a cell has this much, so that a score fits in twelve bits.
const MOST_BLAME: u16 = 2048;

/// Steers guesses to where they have failed before. That is where the contradictions are, and a search that went on
/// guessing elsewhere would have to find them again under every guess.
#[derive(Default)]
pub(crate) struct Guesser {
    /// Laid out like a board.
    blame: [[u16; 16]; 9],
}

impl Guesser {
    /// The open cell with the best score. There is none if the board is solved.
    #[inline(always)]
    pub(crate) fn choose<S: Simd>(&self, simd: S, cells: &Vectors<S>) -> Option<Slot> {
        let beyond_one = each_spot!(|spot| without_lowest(cells[spot]));
        if is_zero(over_box!(beyond_one, bitor)) {
            return None;
        }
        let beyond_two = each_spot!(|spot| without_lowest(beyond_one[spot]));
        let open = each_spot!(|spot| !where_zero(beyond_one[spot]));
        let at_most_two = each_spot!(|spot| where_zero(beyond_two[spot]));
        let peers = sum_over_houses(each_spot!(|spot| open[spot] & ((at_most_two[spot] & 1) + OPEN_PEER)));
        let ranks = each_spot!(|spot| {
            let at_most_three = where_zero(without_lowest(beyond_two[spot]));
            let few = (at_most_two[spot] & FEW_CANDIDATES) + (at_most_three & FEW_CANDIDATES);
            let score = peers[spot] + few + Lanes::simd_from(simd, self.blame[spot]);
            // The spot rides in the low four bits, so the maximum says where it came from.
            open[spot] & ((score << 4) | spot as u16)
        });
        let best_of_box = over_box!(ranks, max);
        let best = best_of_box.reduce_max();
        let lane = best_of_box.simd_eq(best).to_bitmask().trailing_zeros();
        Some(Slot { spot: usize::from(best % 16), lane: lane as usize })
    }

    #[inline(always)]
    pub(crate) fn blame<S: Simd>(&mut self, simd: S, slot: Slot) {
        let blame = &mut self.blame[slot.spot];
        *blame = (Lanes::simd_from(simd, *blame) + (slot.lanes(simd) & DEAD_END)).to_array();
        if blame[slot.lane] >= MOST_BLAME {
            self.blame.as_flattened_mut().iter_mut().for_each(|blame| *blame /= 2);
        }
    }
}

/// For each cell, its own weight and those of its twenty peers.
#[inline(always)]
fn sum_over_houses<S: Simd>(weights: Vectors<S>) -> Vectors<S> {
    let rows = each_line!(|row| weights[3 * row] + weights[3 * row + 1] + weights[3 * row + 2]);
    let columns = each_line!(|column| weights[column] + weights[column + 3] + weights[column + 6]);
    let block = rows[0] + rows[1] + rows[2];
    let box_and_row = each_line!(|row| block + across::<1, S>(rows[row]) + across::<2, S>(rows[row]));
    let rest_of_column = each_line!(|column| down::<1, S>(columns[column]) + down::<2, S>(columns[column]));
    each_spot!(|spot| box_and_row[spot / 3] + rest_of_column[spot % 3])
}
