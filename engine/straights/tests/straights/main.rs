//! The crate as its callers see it. Every puzzle here came from its own generator.

mod boards;
mod checking;
mod coverage;
mod formats;
mod making;
mod oracle;
mod searching;
mod steps;

use ninefold_grid::{Cell, DigitGrid};
use ninefold_straights::{
    Board, Conclusions, Grade, Made, Path, Position, Settings, Solver, Step, Strategy, generate, read,
};
use proptest::prelude::*;

fn board(text: &str) -> Board {
    read(text).remove(0).unwrap()
}

fn made(grade: Grade, seed: u64) -> Made {
    generate(grade, seed, &|| false).unwrap()
}

fn start(made: &Made) -> Position {
    Board::from(made.puzzle).check().unwrap()
}

/// The puzzle without its first few white clues, which mostly leaves it several solutions.
fn loosened(made: &Made, clues: usize) -> Board {
    let mut puzzle = made.puzzle;
    (puzzle.clues.filled() - puzzle.black).iter().take(clues).for_each(|cell: Cell| puzzle.clues[cell] = None);
    puzzle.into()
}

fn path_with(position: &Position, is_on: impl Fn(&Strategy) -> bool) -> Path {
    let settings = Settings { strategies: Strategy::ALL.iter().copied().filter(is_on).collect(), passes: true };
    Solver::new(position, &settings).path().unwrap()
}

fn agrees(conclusions: &Conclusions, solution: &DigitGrid) -> bool {
    let held = |line: ninefold_grid::House| line.cells().iter().filter_map(|cell| solution[cell]).collect();
    conclusions.placements.iter().all(|placed| solution[placed.cell()] == Some(placed.digit()))
        && conclusions.eliminations.iter().all(|victim| solution[victim.cell()] != Some(victim.digit()))
        && conclusions.required.iter().all(|(line, digits)| digits.is_subset(held(line)))
        && conclusions.absent.iter().all(|(line, digits)| !digits.intersects(held(line)))
}

fn assert_sound(step: &Step, position: &Position, solution: &DigitGrid) {
    assert_eq!(step.check(position), Ok(()), "{}", step.notation());
    assert!(agrees(step.conclusions(), solution), "{}", step.notation());
    assert_ne!(step.light(position), Default::default(), "{}", step.notation());
}

fn any_grade() -> impl proptest::strategy::Strategy<Value = Grade> {
    proptest::sample::select(Grade::ALL.to_vec())
}

/// A seed cannot be shrunk to anything simpler. `PROPTEST_CASES` asks for more cases.
fn cases(cases: u32) -> ProptestConfig {
    let usual = ProptestConfig { max_shrink_iters: 0, failure_persistence: None, ..ProptestConfig::default() };
    if std::env::var_os("PROPTEST_CASES").is_some() { usual } else { ProptestConfig { cases, ..usual } }
}
