//! Depth-first search: propagate, guess a cell's lowest candidate, and later try the board without it.

use fearless_simd::{Level, dispatch, prelude::*};

use crate::board::{Board, Lanes, Slot, without_lowest};
use crate::guess::Guesser;
use crate::pigeonhole::every_house_can_be_filled;
use crate::propagate::propagate;

/// The hardest puzzles seldom meet this many dead ends, so they seldom pay for the check.
const DEAD_ENDS_PER_PIGEONHOLE_CHECK: u64 = 1024;

/// The work that a search did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub solutions: usize,
    pub dead_ends: u64,
}

/// Hands up to `limit` solved boards to `found`.
pub(crate) fn run(level: Level, start: &Board, limit: usize, found: &mut dyn FnMut(&Board)) -> Tally {
    dispatch!(level, simd => search(simd, *start, limit, found))
}

#[inline(always)]
fn search<S: Simd>(simd: S, mut board: Board, limit: usize, found: &mut dyn FnMut(&Board)) -> Tally {
    let mut tally = Tally::default();
    let mut guesser = Guesser::default();
    let mut last_guess = Slot::default();
    // Each entry stands for a guess that filled a cell, so there are at most 81.
    let mut untried: Vec<(Board, Slot)> = Vec::new();
    while tally.solutions < limit {
        if let Some(cells) = propagate(simd, board.load(simd)) {
            board = Board::store(&cells);
            if let Some(slot) = guesser.choose(simd, &cells) {
                last_guess = slot;
                untried.push((guess(simd, &mut board, slot), slot));
                continue;
            }
            found(&board);
            tally.solutions += 1;
        } else {
            guesser.blame(simd, last_guess);
            tally.dead_ends += 1;
            if tally.dead_ends.is_multiple_of(DEAD_ENDS_PER_PIGEONHOLE_CHECK) {
                untried.retain(|(board, _)| every_house_can_be_filled(board));
            }
        }
        let Some(next) = untried.pop() else { break };
        (board, last_guess) = next;
    }
    tally
}

/// Leaves a cell only its lowest candidate, and returns the board on which it has the others.
#[inline(always)]
fn guess<S: Simd>(simd: S, board: &mut Board, slot: Slot) -> Board {
    let (cells, here) = (Lanes::simd_from(simd, board.0[slot.spot]), slot.lanes(simd));
    let others = without_lowest(cells) & here;
    let mut otherwise = *board;
    otherwise.0[slot.spot] = (others | (cells & !here)).to_array();
    board.0[slot.spot] = (cells ^ others).to_array();
    otherwise
}
