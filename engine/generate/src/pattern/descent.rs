//! Finds digits for a shape that leave one solution, by changing a few at a time so as to leave fewer candidates.

use ninefold_brute::Sketch;
use ninefold_grid::{Candidate, Cell, CellSet, DigitGrid};

use crate::Generator;
use crate::generator::with;
use crate::hardness::false_candidates;

/// Steps without a new low after which the descent starts afresh.
const PATIENCE: usize = 3000;

pub(crate) struct Descent {
    cells: CellSet,
    /// They always have a solution.
    clues: DigitGrid,
    open: usize,
    lowest: usize,
    stalled: usize,
}

impl Descent {
    pub(crate) fn new(cells: CellSet, generator: &mut Generator) -> Self {
        let solution = generator.solution();
        let clues = DigitGrid(Cell::ALL.map(|cell| solution[cell].filter(|_| cells.contains(cell))));
        Self { cells, clues, open: Candidate::COUNT, lowest: Candidate::COUNT, stalled: 0 }
    }

    pub(crate) const fn clues(&self) -> DigitGrid {
        self.clues
    }

    /// Tries one change, and gives the puzzle if it is proper.
    pub(crate) fn step(&mut self, generator: &mut Generator) -> Option<DigitGrid> {
        self.stalled += 1;
        if self.stalled > PATIENCE {
            *self = Self::new(self.cells, generator);
        }
        let (stem, last) = loosened(&self.clues, self.cells, generator)?;
        let settled = Sketch::of(&stem).settled()?;
        // A little slack lets the descent out of a hollow.
        let mut bar = self.open + generator.below(4);
        for clue in settled.digits_in(last).iter().map(|digit| Candidate::new(last, digit)) {
            let Some(sketch) = settled.with(clue).settled() else { continue };
            let open = false_candidates(&sketch);
            if open <= bar {
                match sketch.search(2, |_| {}).solutions {
                    0 => {}
                    1 => return Some(with(&stem, clue)),
                    _ => (self.clues, self.open, bar) = (with(&stem, clue), open, open),
                }
            }
        }
        if self.open < self.lowest {
            (self.lowest, self.stalled) = (self.open, 0);
        }
        None
    }
}

/// Empties one to three of `cells`, and fills all but the last with random digits. `None` if one has no digit left.
pub(super) fn loosened(clues: &DigitGrid, cells: CellSet, generator: &mut Generator) -> Option<(DigitGrid, Cell)> {
    let last = generator.pick(cells)?;
    let others: CellSet = (0..generator.below(3)).filter_map(|_| generator.pick(cells.without(last))).collect();
    let mut stem = *clues;
    others.with(last).iter().for_each(|cell| stem[cell] = None);
    for cell in others {
        stem[cell] = Some(generator.pick(Sketch::of(&stem).settled()?.digits_in(cell))?);
    }
    Some((stem, last))
}
