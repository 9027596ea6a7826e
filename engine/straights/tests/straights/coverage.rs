//! Every strategy and every reason occurs, and is proved.

use std::collections::BTreeMap;

use ninefold_grid::{Cell, DigitGrid};
use ninefold_straights::{Board, Grade, Outcome, Position, Reason, Settings, Solver, Step, Strategy, solve};

use crate::{assert_sound, board, made, path_with};

/// Reasons too rare to wait for, each with a strategy and a position in which it gives them.
const RARE: [(&str, Strategy, &str); 3] = [
    (
        "suppose-run",
        Strategy::Trial,
        "T9B0a3e6w0aem7i0r0a0b0ae1exexey070a0t0sew0a0hf0f0f00g080t7wel7008f0f0f0070a4cel7wf0f0f0bg0pcc0a057w0r08f0f00q02elel0aeuf0bg0j0accemem0a70013g0pf00a0a0a0sey0r0b0o0n0f",
    ),
    (
        "run-crowds",
        Strategy::LineEnumeration,
        "T9B0af00gf0f0f0f00a0i05f0f0f0f00b0a0i7w04bg4c4c0af0457w7wf0f00af0f0f0067w7wf0f00af0f0f00a7w7wf007f0f0f0f00a0m01exeyex060a2k2k6403f00j0a0af0f0f0f0f00a0bf0f0f0f00a7w0a",
    ),
    (
        "color-clash",
        Strategy::Coloring,
        "T9Bf00m03f00b0s0t0a0q0n0of0ez0c0a0r0s0tf0030mezes0a080t0r0s0j0l02f00n050rf00l0a0t0r0s0p0q0e0m02f00o0n0r0q010a0s0q070s0jewf00mekf00rekf00a0a0o030m010t0a0r0s0a0m0odof0",
    ),
];

/// Puzzles whose paths hold the other reasons between them, richest first.
const SEEDS: [u64; 6] = [7, 3, 2, 1, 0, 4];

/// How many steps of each strategy and reason are proved.
const ENOUGH: usize = 12;

/// How often each has occurred.
#[derive(Default)]
struct Seen {
    strategies: BTreeMap<Strategy, usize>,
    codes: BTreeMap<&'static str, usize>,
}

impl Seen {
    fn add(&mut self, step: &Step, position: &Position, solution: &DigitGrid) {
        let count_up = |count: &mut usize| {
            *count += 1;
            *count
        };
        let mut least = count_up(self.strategies.entry(step.strategy()).or_default());
        for reason in step.passages().iter().flat_map(|passage| passage.reasons()) {
            least = least.min(count_up(self.codes.entry(reason.code()).or_default()));
        }
        if least <= ENOUGH {
            assert_sound(step, position, solution);
        }
    }

    fn ask(&mut self, strategy: Strategy, position: &Position, solution: &DigitGrid) {
        for step in Solver::new(position, &Settings::default()).steps(strategy).unwrap() {
            self.add(&step, position, solution);
        }
    }

    /// Asks the strategies along the way too, since easier ones usually forestall some of them.
    fn walk(&mut self, start: &Position, solution: &DigitGrid) {
        for (index, (position, taken)) in path_with(start, |_| true).walk().enumerate() {
            self.add(taken, &position, solution);
            if taken.strategy().grade() > Grade::Tough || index % 16 == 1 {
                for &strategy in Strategy::ALL.iter().filter(|&&one| one < Strategy::SettiConsideration) {
                    if self.strategies.get(&strategy).is_none_or(|&count| count < ENOUGH) {
                        self.ask(strategy, &position, solution);
                    }
                }
            }
        }
    }

    fn missing(&self) -> Vec<&'static str> {
        let unused = Strategy::ALL.iter().filter(|one| !self.strategies.contains_key(one)).map(|one| one.id());
        unused
            .chain(Reason::SHAPES.iter().map(|&(code, _)| code).filter(|code| !self.codes.contains_key(code)))
            .collect()
    }
}

/// A player has placed the 9 of r7c2 before logic forces it, so it could still change to 1.
fn with_a_free_digit() -> (Position, DigitGrid) {
    let (made, cell) = (made(Grade::Tough, 14), Cell::at(6, 1));
    let mut board = Board::from(made.puzzle);
    board.placed[cell] = made.solution[cell];
    (board.check().unwrap(), made.solution)
}

#[test]
fn a_digit_that_could_change_freely_makes_its_line_require_the_other() {
    let steps = Solver::new(&with_a_free_digit().0, &Settings::default()).steps(Strategy::FreeCell).unwrap();
    assert!(steps.iter().any(|step| step.notation() == "free-cell-unless r7c2 9 1 c2 => +1c2"));
}

#[test]
fn every_strategy_and_every_reason_occurs_and_is_proved() {
    let (mut seen, (position, solution)) = (Seen::default(), with_a_free_digit());
    seen.ask(Strategy::FreeCell, &position, &solution);
    seen.walk(&position, &solution);
    for (code, strategy, packed) in RARE {
        let position = board(packed).check().unwrap();
        let Ok(Outcome::Unique(solution)) = solve(&position, &|| false) else { panic!("{packed}") };
        seen.ask(strategy, &position, &solution);
        assert!(seen.codes.contains_key(code), "{code}");
    }
    for seed in SEEDS {
        if !seen.missing().is_empty() {
            let made = made(Grade::Beyond, seed);
            seen.walk(&Board::from(made.puzzle).check_unpruned().unwrap(), &made.solution);
        }
    }
    assert_eq!(seen.missing(), [""; 0]);
}
