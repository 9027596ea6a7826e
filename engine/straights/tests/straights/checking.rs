//! The checker refuses what is not proved.

use ninefold_grid::{CandidateSet, Cell, CellSet, DigitGrid, DigitSet, HouseSet};
use ninefold_straights::{Board, Flaw, Grade, LineDigits, Position, Step, Strategy, count};
use proptest::prelude::{prop_assert, proptest};

use crate::{agrees, cases, loosened, made, path_with, start};

/// A solution of the board in which `avoided` is false wherever it can be.
fn solution_unlike(mut board: Board, avoided: &DigitGrid) -> DigitGrid {
    for cell in board.empty_cells() {
        let mut digits = Vec::from_iter(board.candidates().digits_in(cell));
        digits.sort_by_key(|&digit| avoided[cell] == Some(digit));
        digits.into_iter().find(|&digit| {
            board.placed[cell] = Some(digit);
            board.check().is_ok_and(|position| count(&position, 1, &|| false) == Ok(1))
        });
    }
    board.digits()
}

/// A position of the looser puzzle that has all the options of `position`, and `other` as a solution too.
fn admitting(position: &Position, mut loose: Board, other: &DigitGrid) -> Position {
    let options = Cell::ALL.map(|cell| CandidateSet::new(position.options(cell), cell));
    loose.removed = CandidateSet::ALL - options.into_iter().collect() - other.entries().collect();
    let held = |cells: CellSet| cells.iter().filter_map(|cell| other[cell]).collect::<DigitSet>();
    loose.required = LineDigits::from_fn(|line| position.required()[line] & held(line.cells()));
    let digits = position.digits();
    loose.placed = DigitGrid(Cell::ALL.map(|cell| digits[cell].filter(|&digit| other[cell] == Some(digit))));
    loose.check().unwrap()
}

proptest! {
    #![proptest_config(cases(8))]

    #[test]
    fn a_step_is_refused_wherever_it_would_lose_a_solution(seed: u64) {
        let made = made(Grade::Beyond, seed);
        let path = path_with(&start(&made), |_| true);
        for clues in 1..4 {
            let loose = loosened(&made, clues);
            let other = solution_unlike(loose, &made.solution);
            for (position, step) in path.walk().filter(|(_, step)| !agrees(step.conclusions(), &other)) {
                prop_assert!(step.check(&admitting(&position, loose, &other)).is_err(), "{}", step.notation());
            }
        }
    }

    #[test]
    fn no_false_conclusion_can_be_added_to_a_step(seed: u64) {
        let made = made(Grade::Beyond, seed);
        let truth: CandidateSet = made.solution.entries().collect();
        for (position, step) in path_with(&start(&made), |_| true).walk() {
            let is_refused = |change: &dyn Fn(&mut ninefold_straights::Conclusions)| {
                let mut passages = step.passages().to_vec();
                change(&mut passages.last_mut().unwrap().conclusions);
                Step::new(step.strategy(), passages).check(&position).is_err()
            };
            let lines = (step.conclusions().eliminations | step.conclusions().placements).cells().houses() & HouseSet::LINES;
            for one in position.candidates().iter().filter(|one| lines.cells().contains(one.cell())).step_by(5) {
                let is_true = truth.contains(one);
                let add = |to: &mut ninefold_straights::Conclusions| if is_true { to.eliminations.insert(one) } else { to.placements.insert(one) };
                prop_assert!(is_refused(&add), "{one} with {}", step.notation());
            }
            for line in lines {
                let missing = !line.cells().iter().filter_map(|cell| made.solution[cell]).collect::<DigitSet>();
                prop_assert!(missing.iter().all(|digit| is_refused(&|to| to.required[line].insert(digit))));
            }
        }
    }
}

#[test]
fn a_trial_must_reach_its_contradiction_and_close() {
    let path =
        path_with(&start(&made(Grade::Beyond, 0)), |one| one.grade() < Grade::Extreme || *one == Strategy::Trial);
    let (position, step) = path.walk().find(|(_, step)| step.depth() == 1).unwrap();
    let (passages, last) = (step.passages(), step.passages().len() - 1);
    let check = |passages: &[_]| Step::new(Strategy::Trial, passages.to_vec()).check(&position);
    assert_eq!(check(passages), Ok(()));
    assert_eq!(check(&passages[..last]), Err(Flaw::Unfinished));
    assert_eq!(check(&[&passages[..last - 1], &passages[last..]].concat()), Err(Flaw::FalseReason(last)));
    let mut leaking = passages.to_vec();
    leaking[1].depth = 0;
    assert_eq!(check(&leaking), Err(Flaw::WrongDepth(2)));
}
