//! Black patterns that look designed.

use ninefold_grid::{Cell, CellSet, HouseSet};
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::compartments;

type Map = fn(usize, usize) -> (usize, usize);

/// The half turn, alone and joined by a quarter turn, a mirror or a diagonal mirror.
const SYMMETRIES: [Map; 5] = [|r, c| (r, c), |r, c| (r, c), |r, c| (c, 8 - r), |r, c| (r, 8 - c), |r, c| (c, r)];

/// Compartments of one cell take any digit, so many of them make a dull puzzle.
const MOST_LONE_CELLS: usize = 8;

/// A handsome pattern of `fewest` to `most` cells. It may admit no solution.
pub(crate) fn pattern(fewest: u32, most: u32, random: &mut impl Rng) -> CellSet {
    loop {
        let (wanted, mut black) = (random.random_range(fewest..=most) as usize, CellSet::EMPTY);
        let map = SYMMETRIES[random.random_range(0..SYMMETRIES.len() as u32) as usize];
        while black.len() < wanted {
            // Growing from a black cell makes bars and hooks rather than specks.
            let from = if !black.is_empty() && random.random_ratio(2, 5) { beside(black) } else { !black };
            let Some(&cell) = Vec::from_iter(from).choose(random) else { break };
            let (row, column) = (cell.row().offset(), cell.column().offset());
            for (row, column) in [(row, column), map(row, column)] {
                black |= CellSet::of(Cell::at(row, column)).with(Cell::at(8 - row, 8 - column));
            }
        }
        if black.len() <= most as usize && is_handsome(black) {
            return black;
        }
    }
}

/// The cells that share a side with any of `cells` and are not among them.
fn beside(cells: CellSet) -> CellSet {
    let left_edge = Cell::at(0, 0).column().cells().bits();
    let bits = cells.bits();
    CellSet::from_bits(bits << 9 | bits >> 9 | (bits & !left_edge) >> 1 | bits << 1 & !left_edge) - cells
}

/// The connected part of `cells` that holds the first of them.
fn first_part(cells: CellSet) -> CellSet {
    let grow = |&part: &CellSet| Some(part | beside(part) & cells).filter(|&grown| grown != part);
    std::iter::successors(cells.first().map(CellSet::of), grow).last().unwrap_or_default()
}

/// The white cells hang together, the black ones are spread out in small thin shapes, and few cells stand alone.
fn is_handsome(black: CellSet) -> bool {
    let counts = HouseSet::LINES.iter().map(|line| (line.cells() & black).len());
    let is_spread = counts.clone().all(|count| count <= 4) && counts.filter(|&count| count == 0).count() <= 4;
    let pairs = black.bits() & (black - Cell::at(0, 0).column().cells()).bits() >> 1;
    let has_block = pairs & pairs >> 9 != 0;
    let mut rests = std::iter::successors(Some(black), |&rest| (!rest.is_empty()).then(|| rest - first_part(rest)));
    is_spread
        && !has_block
        && first_part(!black) == !black
        && rests.all(|rest| first_part(rest).len() <= 5)
        && compartments(black).iter().filter(|compartment| compartment.size() == 1).count() <= MOST_LONE_CELLS
}
