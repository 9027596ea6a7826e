//! Tells givens from solved digits where both are in type, as on a screen.
//!
//! No colour means anything of itself. Each trait of the digits is searched for a clear gap, and each side of a gap is
//! weighed as the set of givens: by how it looks, and by whether it makes a puzzle.

use ninefold_brute::Outcome;
use ninefold_grid::{Cell, CellSet, Digit, DigitGrid};

use super::look::Look;
use super::roles::{FEWEST_GIVENS, cells_where, median, opposite, outcome};
use crate::pyramid::luma;

/// Published puzzles seldom have more.
const MOST_USUAL_GIVENS: usize = 42;

/// One way in which an app may set givens apart.
struct Trait {
    measure: Box<dyn Fn(&Look) -> f32>,
    /// The smallest gap that is not noise.
    least_gap: f32,
    /// How much a clear gap counts for, when the givens are on its low side and on its high side.
    weights: [f32; 2],
}

fn traits(looks: &[Look; 81], filled: CellSet) -> Vec<Trait> {
    let of = |measure: Box<dyn Fn(&Look) -> f32>, least_gap, weights| Trait { measure, least_gap, weights };
    let usual = |measure: &dyn Fn(&Look) -> f32| median(filled.iter().map(|cell| measure(&looks[cell.index()])));
    let lightness = if usual(&|look| luma(look.ink) - luma(look.ground)) > 0.0 { 1.0 } else { -1.0 };
    let mut traits = vec![
        // Givens are mostly the plainer in colour, the stronger, the bolder, the larger, and the ones with a shaded cell.
        of(Box::new(|look| look.hue()[0].hypot(look.hue()[1])), 9.0, [6.0, 3.0]),
        of(Box::new(move |look| luma(look.ink) * lightness), 16.0, [2.5, 4.5]),
        of(Box::new(|look| look.weight), 0.09, [1.0, 4.5]),
        of(Box::new(|look| look.height), 0.06, [2.0, 3.0]),
        of(Box::new(move |look| luma(look.ground) * lightness), 5.0, [1.0, 2.5]),
    ];
    for [red, blue] in [[1.0, 0.0], [0.0, 1.0], [0.7, 0.7], [0.7, -0.7]] {
        traits.push(of(Box::new(move |look| look.hue()[0] * red + look.hue()[1] * blue), 9.0, [3.5, 3.5]));
    }
    traits
}

pub fn givens(digits: &DigitGrid, looks: &[Look; 81]) -> CellSet {
    let filled = digits.filled();
    let mut choices = vec![(filled, 0.0)];
    for each in traits(looks, filled) {
        let measure = |cell: Cell| (each.measure)(&looks[cell.index()]);
        for (threshold, clarity) in gaps(filled.iter().map(measure).collect(), each.least_gap) {
            let low = cells_where(filled, |cell| measure(cell) < threshold);
            for (givens, weight) in [low, filled - low].into_iter().zip(each.weights) {
                if givens.len() >= FEWEST_GIVENS && !is_highlight(digits, filled - givens) {
                    choices.push((givens, weight * clarity - 1.5));
                }
            }
        }
    }
    let scored = choices.into_iter().map(|(givens, score)| (givens, score + as_a_puzzle(digits, givens)));
    scored.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(filled, |(givens, _)| givens)
}

/// The middle of each gap in the values, with its clarity from 0 to 1.
fn gaps(mut values: Vec<f32>, least_gap: f32) -> Vec<(f32, f32)> {
    values.sort_by(f32::total_cmp);
    let spread = |side: &[f32]| {
        let middle = side[side.len() / 2];
        median(side.iter().map(|value| (value - middle).abs()))
    };
    let gap_before = |index: usize| {
        let (low, high) = values.split_at(index);
        let gap = high[0] - low[index - 1];
        // A few stragglers lie apart by chance more often than a group does.
        let chance = 1.0 + 1.5 / low.len().min(high.len()) as f32;
        let needed = least_gap.max(1.5 * spread(low).min(spread(high))) * chance;
        let apart = (high[high.len() / 2] - low[low.len() / 2]) / (spread(low) + spread(high) + 0.25 * least_gap);
        (gap > 0.6 * needed && apart > 3.0).then(|| (high[0] - gap / 2.0, (gap / needed / 2.0).min(1.0).sqrt()))
    };
    (1..values.len()).filter_map(gap_before).collect()
}

/// Apps light up every copy of the selected digit, given or not.
fn is_highlight(digits: &DigitGrid, cells: CellSet) -> bool {
    let copies = |digit: Digit| cells_where(CellSet::ALL, |cell| digits.0[cell.index()] == Some(digit));
    cells.len() > 1 && Digit::ALL.into_iter().any(|digit| (cells - copies(digit)).is_empty())
}

fn as_a_puzzle(digits: &DigitGrid, givens: CellSet) -> f32 {
    let solutions = match outcome(digits, givens) {
        Outcome::Unique(_) => 0.0,
        // A digit may have been misread.
        Outcome::None => -1.5,
        Outcome::Multiple => -5.0,
    };
    let is_symmetric = givens.len() <= 50 && givens.iter().all(|cell| givens.contains(opposite(cell)));
    let crowding = givens.len().saturating_sub(MOST_USUAL_GIVENS).min(10) as f32;
    solutions + if is_symmetric { 3.0 } else { 0.0 } - 0.15 * crowding
}
