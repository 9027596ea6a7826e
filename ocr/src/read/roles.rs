//! Tells the givens from the digits that a player has added.

use ninefold_brute::{Outcome, solve_givens};
use ninefold_grid::{Cell, CellSet, DigitGrid};

use super::look::Look;
use super::opinion::Opinion;
use super::styles;
use crate::pyramid::luma;

pub const FEWEST_GIVENS: usize = 17;
/// One digit with these log odds of being handwritten shows that someone has written on the board.
const SURELY_BY_HAND: f32 = 2.0;
/// The most that the likeness to the board's other digits, or the pattern's symmetry, adds to a digit's log odds.
const LIKENESS: f32 = 4.0;
const SYMMETRY: f32 = 3.0;

/// The cells whose digit is a given, or would be if one were read there.
pub fn givens(opinions: &[Opinion; 81], looks: &[Look; 81]) -> CellSet {
    let digits = DigitGrid(opinions.each_ref().map(Opinion::likeliest));
    let filled = digits.filled();
    let by_hand = opinions.each_ref().map(|opinion| opinion.by_hand);

    let printed = cells_where(filled, |cell| by_hand[cell.index()] < 0.0);
    let is_written_on = filled.iter().any(|cell| by_hand[cell.index()] > SURELY_BY_HAND);
    let (givens, in_print) = if is_written_on && printed.len() >= FEWEST_GIVENS {
        (print_among_handwriting(&digits, looks, by_hand), printed)
    } else {
        (styles::givens(&digits, looks), CellSet::EMPTY)
    };
    // An app may draw solved digits in a script face, in which a plain 1 or 8 passes for print.
    let by_style = (!in_print.is_empty()).then(|| styles::givens(&digits, looks));
    let givens = by_style.filter(|&style| is_clearer(&digits, style, givens)).unwrap_or(givens);
    givens | cells_where(!filled, |cell| givens == filled || by_hand[cell.index()] < 0.0)
}

fn is_clearer(digits: &DigitGrid, style: CellSet, print: CellSet) -> bool {
    let differences = (style - print).len() + (print - style).len();
    style != digits.filled() && differences <= 4 && matches!(outcome(digits, style), Outcome::Unique(_))
}

pub fn cells_where(cells: CellSet, test: impl Fn(Cell) -> bool) -> CellSet {
    cells.iter().filter(|&cell| test(cell)).collect()
}

pub fn outcome(digits: &DigitGrid, cells: CellSet) -> Outcome {
    solve_givens(&DigitGrid(Cell::ALL.map(|cell| digits.0[cell.index()].filter(|_| cells.contains(cell)))))
}

/// The cell half a turn away. Most published puzzles have givens in both or in neither.
pub fn opposite(cell: Cell) -> Cell {
    Cell::from_index(80 - cell.index())
}

fn print_among_handwriting(digits: &DigitGrid, looks: &[Look; 81], mut by_hand: [f32; 81]) -> CellSet {
    let filled = digits.filled();
    let printed = |by_hand: &[f32; 81]| cells_where(filled, |cell| by_hand[cell.index()] < 0.0);

    let as_first_seen = printed(&by_hand);
    let (print, hand) = (Likeness::of(looks, as_first_seen), Likeness::of(looks, filled - as_first_seen));
    for cell in filled {
        let look = &looks[cell.index()];
        // A few handwritten digits say little about the next, so they are taken to vary widely.
        let unlike_hand = if (filled - as_first_seen).len() >= 6 { hand.distance(look) } else { 4.0 };
        by_hand[cell.index()] += (print.distance(look) - unlike_hand).clamp(-LIKENESS, LIKENESS);
    }

    let by_likeness = printed(&by_hand);
    let unpaired = cells_where(by_likeness, |cell| !by_likeness.contains(opposite(cell)));
    if unpaired.len() <= 3 {
        for cell in unpaired {
            // The two cells share a role, so each one's odds are evidence on the other.
            let [own, other] =
                [cell, opposite(cell)].map(|cell| if filled.contains(cell) { by_hand[cell.index()] } else { 2.0 });
            by_hand[cell.index()] += other.min(2.0 * SYMMETRY);
            by_hand[opposite(cell).index()] += own.max(-2.0 * SYMMETRY);
        }
    }

    // Givens with several solutions lack one: the likeliest is the digit that least looks handwritten.
    let mut givens = printed(&by_hand);
    if outcome(digits, givens) == Outcome::Multiple {
        let doubtful = (filled - givens).iter().filter(|cell| by_hand[cell.index()] < LIKENESS);
        let completing = doubtful.filter(|&cell| matches!(outcome(digits, givens.with(cell)), Outcome::Unique(_)));
        if let Some(cell) = completing.min_by(|a, b| by_hand[a.index()].total_cmp(&by_hand[b.index()])) {
            givens.insert(cell);
        }
    }
    givens
}

/// The middle and the spread of each trait, over a group of digits.
struct Likeness([(f32, f32); 5]);

impl Likeness {
    /// The least spread that each trait is taken to have.
    const NOISE: [f32; 5] = [0.025, 0.025, 0.04, 0.08, 0.035];

    /// Colours are shares of the paper's brightness, which cancels shadows.
    fn traits(look: &Look) -> [f32; 5] {
        let light = luma(look.ground).max(luma(look.ink)).max(1.0);
        let [red, blue] = look.hue();
        [red / light, blue / light, look.contrast() / light, look.weight, look.height]
    }

    fn of(looks: &[Look; 81], cells: CellSet) -> Self {
        Self(std::array::from_fn(|index| {
            let values = cells.iter().map(|cell| Self::traits(&looks[cell.index()])[index]);
            let middle = median(values.clone());
            (middle, (1.5 * median(values.map(|value| (value - middle).abs()))).max(Self::NOISE[index]))
        }))
    }

    /// The negative log likelihood under heavy-tailed distributions, so that no one trait decides.
    fn distance(&self, look: &Look) -> f32 {
        let each = self.0.iter().zip(Self::traits(look)).zip(Self::NOISE);
        each.map(|(((middle, spread), value), noise)| {
            2.0 * (((value - middle) / spread).powi(2) / 3.0).ln_1p() + (spread / noise).ln()
        })
        .sum()
    }
}

pub fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.collect();
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}
