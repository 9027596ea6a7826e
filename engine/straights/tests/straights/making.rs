use ninefold_grid::{Cell, Digit, DigitGrid, HouseSet};
use ninefold_straights::{Board, Cancelled, Format, Grade, Outcome, Puzzle, generate, solve, write};
use proptest::prelude::*;

use crate::{any_grade, cases, made, path_with, start};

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

proptest! {
    #![proptest_config(cases(16))]

    #[test]
    fn a_turned_or_inverted_puzzle_keeps_its_grade(grade in any_grade(), seed: u64, [transposes, mirrors, inverts]: [bool; 3]) {
        let made = made(grade, seed);
        let source = |cell: Cell| {
            let (row, column) = (cell.index() / 9, if mirrors { 8 - cell.index() % 9 } else { cell.index() % 9 });
            if transposes { Cell::at(column, row) } else { Cell::at(row, column) }
        };
        let relabel = |digit: Digit| if inverts { Digit::ALL[8 - digit.index()] } else { digit };
        let turn = |grid: DigitGrid| DigitGrid(Cell::ALL.map(|cell| grid[source(cell)].map(relabel)));
        let black = Cell::ALL.into_iter().filter(|&cell| made.puzzle.black.contains(source(cell))).collect();
        let position = Board::from(Puzzle { black, clues: turn(made.puzzle.clues) }).check().unwrap();
        prop_assert_eq!(ninefold_straights::grade(&position, &|| false), Ok(Some(grade)));
        let path = path_with(&position, |_| true);
        prop_assert_eq!(path.end().digits(), turn(made.solution));
        prop_assert_eq!(path.hardest().unwrap().grade(), grade.min(Grade::Extreme));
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
