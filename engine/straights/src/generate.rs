//! Makes puzzles from a seed: a black pattern, a solution for it, and then as few clues as the grade allows.

use std::cmp::Ordering;

use ninefold_grid::{Cell, CellSet, Digit, DigitGrid, DigitSet};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::layout::{Layout, seen_from};
use crate::pattern::pattern;
use crate::position::State;
use crate::search::Search;
use crate::{Cancelled, Grade, Puzzle};

/// A search that needs more guesses is given up, as another pattern or clue is cheaper to try.
const GUESSES: u64 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Made {
    pub puzzle: Puzzle,
    pub solution: DigitGrid,
    pub grade: Grade,
}

/// A puzzle of exactly this grade, with one solution and a pattern that a half turn leaves the same.
pub fn generate(grade: Grade, seed: u64, cancelled: &dyn Fn() -> bool) -> Result<Made, Cancelled> {
    // Without the grade, one seed would give every grade the same solution.
    let mut random = Pcg64Mcg::seed_from_u64(seed ^ (grade as u64) << 56);
    while !cancelled() {
        let (fewest, most) = if grade <= Grade::Moderate { (18, 24) } else { (14, 20) };
        let black = pattern(fewest, most, &mut random);
        let layout = Layout::new(black);
        let Some(solution) = fill(&layout, black, &mut random) else { continue };
        let full = with_black_clues(Puzzle { black, clues: solution }, &mut random);
        let puzzle = thin(&layout, full, grade, &mut random);
        if Grade::of(&layout, State::of(&puzzle)) == grade {
            let solution = DigitGrid(Cell::ALL.map(|cell| solution[cell].or(puzzle.clues[cell])));
            return Ok(Made { puzzle, solution, grade });
        }
    }
    Err(Cancelled)
}

fn any_of(digits: DigitSet, random: &mut impl Rng) -> Option<Digit> {
    Vec::from_iter(digits).choose(random).copied()
}

fn fill(layout: &Layout, black: CellSet, random: &mut impl Rng) -> Option<DigitGrid> {
    let (mut search, mut solution) = (Search::new(layout, &|| false), None);
    search.guesses_left = GUESSES;
    search.pick = Box::new(|digits| any_of(digits, random));
    search.run(State::of(&Puzzle { black, clues: DigitGrid::EMPTY }), &mut |state| {
        solution = Some(state.to_grid());
        false
    });
    solution
}

/// Gives a clue to each black cell whose row and column both lack some digit.
fn with_black_clues(mut puzzle: Puzzle, random: &mut impl Rng) -> Puzzle {
    for cell in shuffled(puzzle.black, random) {
        let seen: DigitSet = seen_from(cell).iter().filter_map(|other| puzzle.clues[other]).collect();
        puzzle.clues[cell] = any_of(!seen, random);
    }
    puzzle
}

fn shuffled(cells: CellSet, random: &mut impl Rng) -> Vec<Cell> {
    let mut cells = Vec::from_iter(cells);
    cells.shuffle(random);
    cells
}

/// Takes away each clue that the grade can do without. White ones go first, so that some black ones stay.
///
/// Above Diabolical it stops as soon as the grade is reached, since a puzzle thinned further needs dozens of trials.
fn thin(layout: &Layout, mut puzzle: Puzzle, grade: Grade, random: &mut impl Rng) -> Puzzle {
    let order = [shuffled(!puzzle.black, random), shuffled(puzzle.black, random)].concat();
    for &cell in &order {
        let Some(clue) = puzzle.clues[cell].take() else { continue };
        if !grade.min(Grade::Diabolical).finishes(layout, &mut State::of(&puzzle)) {
            puzzle.clues[cell] = Some(clue);
        }
    }
    for &cell in order.iter().filter(|_| grade > Grade::Diabolical) {
        let Some(clue) = puzzle.clues[cell].take() else { continue };
        let state = State::of(&puzzle);
        match is_unique(layout, state).then(|| Grade::of(layout, state).cmp(&grade)) {
            Some(Ordering::Less) => {}
            Some(Ordering::Equal) => break,
            Some(Ordering::Greater) | None => puzzle.clues[cell] = Some(clue),
        }
    }
    puzzle
}

/// Whether a state that has a solution is quickly shown to have no other.
fn is_unique(layout: &Layout, state: State) -> bool {
    let (mut search, mut found) = (Search::new(layout, &|| false), 0);
    search.guesses_left = GUESSES;
    let halt = search.run(state, &mut |_| {
        found += 1;
        found < 2
    });
    halt.is_none()
}
