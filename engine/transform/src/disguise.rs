use std::array;

use ninefold_grid::{Candidate, CandidateSet, Cell, Digit, DigitGrid, DigitSet, Draft, DraftCell, Entry, Position};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// A way to move the cells and rename the digits that takes every house to a house.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Disguise {
    /// Where each cell goes.
    cells: [Cell; Cell::COUNT],
    /// What each digit becomes.
    digits: [Digit; Digit::COUNT],
}

impl Disguise {
    /// Any of the 1.2 trillion disguises, each as likely as the next.
    pub fn from_seed(seed: u64) -> Self {
        let random = &mut Pcg64Mcg::seed_from_u64(seed);
        let (rows, columns, transposed) = (line_order(random), line_order(random), random.random());
        let cells = Cell::ALL.map(|cell| {
            let (row, column) = (rows[cell.row().offset()], columns[cell.column().offset()]);
            if transposed { Cell::at(column, row) } else { Cell::at(row, column) }
        });
        Self { cells, digits: shuffled(Digit::ALL, random) }
    }

    pub const fn cell(&self, cell: Cell) -> Cell {
        self.cells[cell.index()]
    }

    pub const fn digit(&self, digit: Digit) -> Digit {
        self.digits[digit.index()]
    }

    pub const fn candidate(&self, candidate: Candidate) -> Candidate {
        Candidate::new(self.cell(candidate.cell()), self.digit(candidate.digit()))
    }

    pub fn candidates(&self, candidates: CandidateSet) -> CandidateSet {
        candidates.iter().map(|candidate| self.candidate(candidate)).collect()
    }

    pub fn grid(&self, grid: &DigitGrid) -> DigitGrid {
        let mut image = DigitGrid::EMPTY;
        grid.entries().for_each(|entry| image[self.cell(entry.cell())] = Some(self.digit(entry.digit())));
        image
    }

    pub fn draft(&self, draft: &Draft) -> Draft {
        let renamed = |digits: DigitSet| digits.iter().map(|digit| self.digit(digit)).collect();
        let mut image = Draft::default();
        for cell in Cell::ALL {
            let DraftCell { entry, start, removed } = draft[cell];
            let entry = match entry {
                Entry::Empty => Entry::Empty,
                Entry::Given(digit) => Entry::Given(self.digit(digit)),
                Entry::Placed(digit) => Entry::Placed(self.digit(digit)),
            };
            image[self.cell(cell)] = DraftCell { entry, start: renamed(start), removed: renamed(removed) };
        }
        image
    }

    pub fn position(&self, position: &Position) -> Position {
        self.draft(&position.to_draft()).check().expect("houses go to houses, so no digits come to clash")
    }
}

/// An order of the nine rows, or columns, that keeps each three together.
fn line_order(random: &mut Pcg64Mcg) -> [usize; 9] {
    let chutes = shuffled([0, 3, 6], random).map(|first| shuffled([first, first + 1, first + 2], random));
    array::from_fn(|line| chutes[line / 3][line % 3])
}

fn shuffled<T, const N: usize>(mut items: [T; N], random: &mut Pcg64Mcg) -> [T; N] {
    items.shuffle(random);
    items
}
