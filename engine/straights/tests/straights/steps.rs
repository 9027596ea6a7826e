//! Every step is replayed from its stated reasons.

use std::cell::Cell;

use ninefold_straights::{Board, Cancelled, Grade, Outcome, Pass, Settings, Solver, Step, Strategy, solve};
use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use crate::{any_grade, assert_sound, board, cases, loosened, made, path_with, start};

/// Thinned further than the generator goes, so that no plain trial finishes it.
const NEEDS_NESTING: &str = "7.....3##........#hi..#.#...#........a...5.i....9..7#2..#.#..ag#..2.....##.......";

proptest! {
    #![proptest_config(cases(30))]

    #[test]
    fn a_path_solves_a_generated_puzzle_by_proved_steps(grade in any_grade(), seed: u64, passes: bool) {
        let made = made(grade, seed);
        let mut board = Board::from(made.puzzle);
        let path = Solver::new(&board.check_unpruned().unwrap(), &Settings { passes, ..Settings::default() }).path().unwrap();
        for (index, (position, step)) in path.walk().enumerate() {
            assert_sound(step, &position, &made.solution);
            prop_assert_eq!(step.strategy() == Strategy::LineElimination, index == 0);
            if index > 0 {
                prop_assert_eq!(board.check().unwrap(), position.clone());
                prop_assert_eq!(position.to_board().check().unwrap(), position);
            }
            board.apply(step);
        }
        prop_assert!(board.is_solved());
        prop_assert_eq!(path.end().digits(), made.solution);
        prop_assert_eq!(path.hardest().unwrap().grade(), grade.min(Grade::Extreme));
    }

    #[test]
    fn a_puzzle_with_several_solutions_gets_only_steps_that_keep_them(seed: u64) {
        let made = made(Grade::Easy, seed);
        let position = loosened(&made, 2).check().unwrap();
        let solutions = ninefold_straights::count(&position, 200, &|| false).unwrap();
        let path = path_with(&position, |_| true);
        path.walk().for_each(|(position, step)| assert_sound(step, &position, &made.solution));
        prop_assert_eq!(ninefold_straights::count(path.end(), 200, &|| false), Ok(solutions));
        prop_assert_eq!(path.is_solved(), solutions == 1);
        prop_assert!(solutions == 1 || path.steps().iter().all(|step| step.depth() < 2));
    }
}

#[test]
fn a_board_with_nothing_to_go_on_gets_no_step() {
    let boards = [
        (Board::default(), "multiple"),
        (board(&"#".repeat(81)), "unique"),
        (board(&format!("{:#<81}", ".")), "multiple"),
        (board(&format!("{:.<81}", "1.b")), "none"),
        (board(&".#".repeat(41)[..81]), "multiple"),
    ];
    for (board, expected) in boards {
        let position = board.check().unwrap();
        let outcome = match solve(&position, &|| false).unwrap() {
            Outcome::None => "none",
            Outcome::Unique(_) => "unique",
            Outcome::Multiple => "multiple",
        };
        let path = path_with(&position, |_| true);
        assert_eq!((outcome, path.steps().len(), path.is_solved()), (expected, 0, expected == "unique"));
    }
}

#[test]
fn trials_nest_where_they_must() {
    let path = path_with(&board(NEEDS_NESTING).check().unwrap(), |_| true);
    assert!(path.is_solved());
    path.walk().for_each(|(position, step)| assert_sound(step, &position, &path.end().digits()));
    assert_eq!(path.steps().iter().map(Step::depth).max(), Some(2));
}

#[test]
fn a_trial_tells_little_that_its_contradiction_could_do_without() {
    let (mut told, mut spare) = (0, 0);
    for seed in 0..8 {
        let path = path_with(&start(&made(Grade::Beyond, seed)), |one| {
            one.grade() < Grade::Extreme || *one == Strategy::Trial
        });
        for (position, step) in path.walk().filter(|(_, step)| step.depth() == 1) {
            for left_out in 1..step.passages().len() - 2 {
                let mut passages = step.passages().to_vec();
                passages.remove(left_out);
                told += 1;
                spare += usize::from(Step::new(Strategy::Trial, passages).check(&position).is_ok());
            }
        }
    }
    assert!(told > 100 && spare * 100 < told, "{spare} of {told}");
}

#[test]
fn pass_a_keeps_only_eliminations_that_solve_a_cell() {
    let mut passes = Vec::new();
    for (position, step) in path_with(&start(&made(Grade::Moderate, 1)), |_| true).walk() {
        let mut after = position.clone();
        after.apply(step);
        let mut is_solved = step.conclusions().eliminations.cells().iter().map(|cell| after.options(cell).len() == 1);
        match step.pass() {
            Some(Pass::A) => assert!(is_solved.all(|is_solved| is_solved)),
            Some(Pass::B) => assert!(is_solved.all(|is_solved| !is_solved)),
            None => assert!(!step.strategy().has_passes()),
        }
        passes.extend(step.pass());
    }
    assert!(passes.contains(&Pass::A) && passes.contains(&Pass::B));
}

#[test]
fn a_wrong_digit_leaves_no_step_and_a_lucky_one_allows_no_uniqueness() {
    let (made, settings) = (made(Grade::Tough, 3), Settings::default());
    let mut wrong = Board::from(made.puzzle);
    wrong.removed.insert(made.solution.entries().find(|entry| wrong.candidates().contains(*entry)).unwrap());
    assert_eq!(Solver::new(&wrong.check().unwrap(), &settings).next_step(), Ok(None));

    let mut lucky = loosened(&made, 81);
    lucky.placed = made.puzzle.clues;
    for (position, _) in path_with(&lucky.check().unwrap(), |_| true).walk().step_by(8) {
        for strategy in [Strategy::FreeCell, Strategy::UniqueRectangle] {
            assert_eq!(Solver::new(&position, &settings).steps(strategy), Ok(Vec::new()));
        }
    }
}

#[test]
fn a_path_can_be_cancelled_at_any_point() {
    let (position, settings) = (board(NEEDS_NESTING).check().unwrap(), Settings::default());
    for patience in [0, 10, 1000, 3000] {
        let asked = Cell::new(0);
        let cancelled = || asked.replace(asked.get() + 1) >= patience;
        assert_eq!(Solver::new(&position, &settings).cancelled_by(&cancelled).path().err(), Some(Cancelled));
    }
}
