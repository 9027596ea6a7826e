use ninefold_brute::{Outcome, Sketch, solve};
use ninefold_grid::{Candidate, Cell, CellSet, DigitGrid, DigitSet, Draft};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::Symmetry;

/// A stream of random grids and puzzles, which its seed decides.
pub struct Generator(Pcg64Mcg);

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    /// A full grid.
    pub fn solution(&mut self) -> DigitGrid {
        loop {
            if let Some(grid) = self.try_to_fill(Cell::ALL) {
                return grid.singles();
            }
        }
    }

    /// A puzzle with one solution and no clue to spare.
    pub fn puzzle(&mut self) -> DigitGrid {
        let solution = self.solution();
        self.thinned(solution, Symmetry::None, 0)
    }

    /// A puzzle with one solution whose clues keep their places under a half turn.
    #[doc(hidden)]
    pub fn symmetric_puzzle(&mut self) -> DigitGrid {
        let solution = self.solution();
        self.thinned(solution, Symmetry::HalfTurn, 0)
    }

    /// A Sukaku with one solution: no givens, and `extra` false candidates, or as many as it can take.
    #[doc(hidden)]
    pub fn sukaku(&mut self, extra: usize) -> Draft {
        let solution = self.solution();
        let mut draft = Draft::default();
        solution.entries().for_each(|entry| draft[entry.cell()].start = DigitSet::of(entry.digit()));
        let false_ones =
            Candidate::ALL.into_iter().filter(|candidate| solution[candidate.cell()] != Some(candidate.digit()));
        let mut added = 0;
        for candidate in self.shuffled(false_ones) {
            let mut wider = draft.clone();
            wider[candidate.cell()].start.insert(candidate.digit());
            if added < extra && wider.check().is_ok_and(|position| solve(&position) == Outcome::Unique(solution)) {
                (draft, added) = (wider, added + 1);
            }
        }
        draft
    }

    /// Proper puzzles near `puzzle`, which tend to keep its rare patterns. Drops `changes` random clues, adds one fewer
    /// random ones, and tries every last clue. Often there are none.
    #[doc(hidden)]
    pub fn neighbours(&mut self, puzzle: &DigitGrid, changes: usize) -> Vec<DigitGrid> {
        self.rebuilt(puzzle, changes, changes)
    }

    /// As [`Self::neighbours`], but the number of clues `added` may differ from the number `dropped`.
    #[doc(hidden)]
    pub fn rebuilt(&mut self, puzzle: &DigitGrid, dropped: usize, added: usize) -> Vec<DigitGrid> {
        let mut stem = *puzzle;
        for cell in self.shuffled(puzzle.filled()).into_iter().take(dropped) {
            stem[cell] = None;
        }
        for _ in 1..added {
            let widened = self.shuffled(stem.legal_candidates()).into_iter().map(|clue| with(&stem, clue));
            stem = widened.into_iter().find(|clues| Sketch::of(clues).has_solution()).unwrap_or(stem);
        }
        let completed = self.shuffled(last_clues(&stem, !stem.filled())).into_iter().map(|clue| with(&stem, clue));
        completed.filter(|other| other != puzzle).collect()
    }

    /// Takes clues out of a proper puzzle in random order, each with its images under `symmetry`, if the solution can
    /// do without them and `fewest` clues remain.
    #[doc(hidden)]
    pub fn thinned(&mut self, mut clues: DigitGrid, symmetry: Symmetry, fewest: usize) -> DigitGrid {
        let (mut sketch, mut filled) = (Sketch::of(&clues), clues.filled());
        for orbit in self.shuffled(symmetry.orbits().filter(|orbit| orbit.is_subset(filled))) {
            if (filled - orbit).len() < fewest {
                continue;
            }
            // Any other solution differs in one of these cells. To look for it there is far quicker than to count.
            let mut fewer = sketch;
            let is_needed = orbit.iter().any(|cell| {
                fewer.set(cell, !sketch.digits_in(cell));
                let differs = fewer.has_solution();
                fewer.set(cell, DigitSet::ALL);
                differs
            });
            if !is_needed {
                (sketch, filled) = (fewer, filled - orbit);
                orbit.iter().for_each(|cell| clues[cell] = None);
            }
        }
        clues
    }

    /// Gives each of `cells` a random digit that singles and locked candidates do not refute. It may run into a
    /// contradiction, since it never takes back a digit.
    pub(crate) fn try_to_fill(&mut self, cells: impl IntoIterator<Item = Cell>) -> Option<Sketch> {
        let mut sketch = Sketch::of(&DigitGrid::EMPTY);
        for cell in cells {
            while sketch.digits_in(cell).len() > 1 {
                let clue = Candidate::new(cell, self.pick(sketch.digits_in(cell))?);
                sketch = sketch.with(clue).settled().or_else(|| sketch.without(clue).settled())?;
            }
        }
        Some(sketch)
    }

    pub(crate) fn next_seed(&mut self) -> u64 {
        self.0.random()
    }

    /// A number under `bound`, which must not be zero.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound as u32) as usize
    }

    pub(crate) fn pick<I: IntoIterator + Copy>(&mut self, items: I) -> Option<I::Item> {
        let count = items.into_iter().count();
        items.into_iter().nth(self.below(count.max(1)))
    }

    pub(crate) fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        items.shuffle(&mut self.0);
        items
    }
}

/// The clues in `cells` any one of which leaves `stem` with exactly one solution.
pub(crate) fn last_clues(stem: &DigitGrid, cells: CellSet) -> Vec<Candidate> {
    let Some(mut open) = Sketch::of(stem).settled() else { return Vec::new() };
    // Two solutions mostly agree, so each pair that is found spares the search for dozens of clues.
    let mut in_two_solutions = Sketch::VOID;
    let mut found = Vec::new();
    for cell in cells {
        for digit in open.digits_in(cell) - in_two_solutions.digits_in(cell) {
            let (clue, mut shared) = (Candidate::new(cell, digit), open);
            match open.with(clue).search(2, |solution| shared = shared & solution).solutions {
                0 => open = open.without(clue),
                1 => found.push(clue),
                _ => in_two_solutions = in_two_solutions | shared,
            }
        }
    }
    found
}

pub(crate) fn with(clues: &DigitGrid, clue: Candidate) -> DigitGrid {
    let mut more = *clues;
    more[clue.cell()] = Some(clue.digit());
    more
}
