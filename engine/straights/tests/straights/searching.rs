//! Boards with few clues or none, as they are while a puzzle is typed in.

use ninefold_grid::{Cell, CellSet, Digit, DigitGrid};
use ninefold_straights::{Board, Outcome, Position, Puzzle, solve_within};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::board;

/// As many as the app allows.
const MOST_POLLS: u32 = 100;

fn verdict(position: &Position) -> Option<Outcome> {
    solve_within(position, MOST_POLLS)
}

#[test]
fn lines_that_cannot_agree_on_their_digits_are_soon_refuted() {
    for letters in [
        // Five columns each miss a 1 or a 9, and the two rows that miss anything can miss only four of those.
        "##..#.......................................................................#..##",
        "...#..#..#....#........#.......#......#...#......#.......#........#....#..#..#...",
        "..#...#........#.......##.......#....#..#..#....#.......##.......#........#...#..",
    ] {
        assert_eq!(verdict(&board(letters).check().unwrap()), Some(Outcome::None), "{letters}");
    }
}

#[test]
fn random_patterns_with_few_clues_are_soon_judged() {
    let (mut random, mut solvable) = (Pcg64Mcg::seed_from_u64(1), 0);
    for _ in 0..500 {
        let mut puzzle = Puzzle { black: CellSet::EMPTY, clues: DigitGrid::EMPTY };
        for _ in 0..random.random_range(1..=12) {
            let index = random.random_range(0..81);
            puzzle.black |= CellSet::of(Cell::from_index(index)).with(Cell::from_index(80 - index));
        }
        for _ in 0..random.random_range(0..4) {
            puzzle.clues[Cell::from_index(random.random_range(0..81))] = Some(Digit::ALL[random.random_range(0..9)]);
        }
        let Ok(position) = Board::from(puzzle).check() else { continue };
        let outcome = verdict(&position).unwrap_or_else(|| panic!("no verdict on {puzzle:?}"));
        solvable += usize::from(outcome != Outcome::None);
    }
    assert!(solvable > 250, "{solvable}");
}
