use ninefold_grid::{Cell, HouseSet};
use ninefold_straights::{Board, Cancelled, Format, Grade, Outcome, generate, solve, write};
use proptest::prelude::*;

use crate::{any_grade, cases, made, start};

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn a_puzzle_has_its_grade_one_solution_and_a_symmetric_pattern(grade in any_grade(), seed: u64) {
        let made = made(grade, seed);
        prop_assert_eq!(solve(&start(&made), &|| false), Ok(Outcome::Unique(made.solution)));
        prop_assert_eq!(ninefold_straights::grade(&start(&made), &|| false), Ok(Some(grade)));
        let finished = Board { placed: made.solution, ..made.puzzle.into() };
        prop_assert!(finished.is_solved());
        let black = made.puzzle.black;
        prop_assert!(black.iter().all(|cell| black.contains(Cell::from_index(80 - cell.index()))));
        prop_assert!((14..=24).contains(&black.len()));
        prop_assert!(HouseSet::LINES.iter().all(|line| (line.cells() & black).len() <= 4));
    }
}

#[test]
fn a_seed_always_gives_the_same_puzzle() {
    assert_eq!(
        write(&made(Grade::Tough, 1).puzzle.into(), Format::Letters),
        "#7..#...6a.###.....46..............ai..#.c..d#......5..6..........2###.i....#2..h"
    );
}

#[test]
fn making_can_be_cancelled() {
    assert_eq!(generate(Grade::Beyond, 1, &|| true), Err(Cancelled));
}
