//! Tells givens from solved digits where both are in type, as on a screen.
//!
//! No colour means anything of itself. The digits are parted in two by each trait in turn, and each part is
//! weighed as the set of givens: by how it looks, and by whether it makes a puzzle.

use ninefold_brute::Outcome;
use ninefold_grid::{CellSet, Digit, DigitGrid};

use super::likeness::Likeness;
use super::look::Look;
use super::puzzle::{FEWEST_GIVENS, cells_where, opposite, outcome};
use super::statistics::{median, middle_and_spread};
use crate::pyramid::luma;

/// Published puzzles seldom have more.
const MOST_USUAL_GIVENS: usize = 42;

/// What a parting must be worth to beat "all are givens".
const HURDLE: f32 = 1.5;
/// About two traits far out.
const MISFIT: f32 = 9.0;

/// One way in which an app may set givens apart.
struct Trait {
    values: [f32; 81],
    /// Differences as small as this are noise.
    noise: f32,
    /// What a clean parting is worth, when the givens are on its low side and on its high side.
    worth: [f32; 2],
    is_of_ink: bool,
}

fn traits(looks: &[Look; 81], filled: CellSet) -> Vec<Trait> {
    let of_ink = |measure: &dyn Fn(&Look) -> f32, noise, worth| Trait {
        values: looks.each_ref().map(measure),
        noise,
        worth,
        is_of_ink: true,
    };
    let lightness = median(filled.iter().map(|cell| luma(looks[cell.index()].ink) - luma(looks[cell.index()].ground)));
    let blank = [0, 1, 2].map(|channel| median((!filled).iter().map(|cell| looks[cell.index()].ground[channel])));
    let shading = |look: &Look| (0..3).map(|channel| (look.ground[channel] - blank[channel]).abs()).sum::<f32>() / 3.0;
    // Givens are mostly the plainer in colour, the stronger, the bolder and the larger, and their cells the shaded ones.
    let mut traits = vec![
        of_ink(&|look| look.hue()[0].hypot(look.hue()[1]), 5.0, [6.0, 3.0]),
        of_ink(&|look| luma(look.ink) * lightness.signum(), 7.0, [2.5, 4.5]),
        of_ink(&|look| look.weight, 0.04, [1.0, 4.5]),
        of_ink(&|look| look.height, 0.025, [2.0, 3.0]),
        Trait { is_of_ink: false, ..of_ink(&shading, 2.0, [0.0, 3.5]) },
    ];
    for [red, blue] in [[1.0, 0.0], [0.0, 1.0]] {
        traits.push(of_ink(&|look| look.hue()[0] * red + look.hue()[1] * blue, 5.0, [3.5, 3.5]));
    }
    traits
}

pub fn givens(digits: &DigitGrid, looks: &[Look; 81]) -> CellSet {
    let filled = digits.filled();
    let mut choices = vec![(filled, 0.0)];
    for each in traits(looks, filled) {
        for (low, clarity) in partings(&each, filled) {
            let low = if each.is_of_ink { regroup(looks, low, filled - low) } else { low };
            for (givens, worth) in [low, filled - low].into_iter().zip(each.worth) {
                for (givens, cost) in [(givens, 0.0), (givens | misfits(looks, filled - givens), 1.0)] {
                    if givens.len() >= FEWEST_GIVENS && !is_highlight(digits, filled - givens) {
                        choices.push((givens, worth * clarity - HURDLE - cost));
                    }
                }
            }
        }
    }
    let scored = choices.into_iter().map(|(givens, score)| (givens, score + as_a_puzzle(digits, givens)));
    scored.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(filled, |(givens, _)| givens)
}

/// The low sides of the best few ways to part the cells by a trait, each with its clarity from 0 to 1.
fn partings(by: &Trait, cells: CellSet) -> Vec<(CellSet, f32)> {
    let mut values = Vec::from_iter(cells.iter().map(|cell| by.values[cell.index()]));
    values.sort_by(f32::total_cmp);
    let scatter = |side: &[f32]| side.iter().map(|value| (value - side[side.len() / 2]).abs()).sum::<f32>();
    let left_over = |index: usize| scatter(&values[..index]) + scatter(&values[index..]);
    let is_best_nearby = |&index: &usize| {
        [index - 1, index + 1]
            .into_iter()
            .filter(|at| (1..values.len()).contains(at))
            .all(|at| left_over(index) <= left_over(at))
    };
    let parting = |index: usize| {
        let [low, high] = [&values[..index], &values[index..]].map(|side| middle_and_spread(side.iter().copied()));
        // A few stragglers lie apart by chance more often than a group does.
        let chance = 1.0 + 2.0 / index.min(values.len() - index) as f32;
        // Halving one even spread of values scores up to 2 here.
        let apart = (high.0 - low.0) / (low.1 + high.1 + by.noise) / chance;
        let explained = 1.0 - left_over(index) / scatter(&values).max(f32::EPSILON);
        let clarity = ((apart - 1.4) / 1.8).min(1.0) * explained.max(0.0).sqrt();
        (clarity > 0.0).then(|| (cells_where(cells, |cell| by.values[cell.index()] < values[index]), clarity))
    };
    (1..values.len()).filter(is_best_nearby).filter_map(parting).collect()
}

/// A highlight or an arrow may spoil one trait of a digit, so each goes to the side that it is like in most.
fn regroup(looks: &[Look; 81], low: CellSet, high: CellSet) -> CellSet {
    let (like_low, like_high) = (Likeness::of(looks, low), Likeness::of(looks, high));
    cells_where(low | high, |cell| {
        let look = &looks[cell.index()];
        like_low.distance(look) - like_high.distance(look) < if low.contains(cell) { 1.5 } else { -1.5 }
    })
}

/// The digits that are much unlike the rest of their side. They may be givens under a coloured band.
fn misfits(looks: &[Look; 81], side: CellSet) -> CellSet {
    let likeness = Likeness::of(looks, side);
    cells_where(side, |cell| likeness.distance(&looks[cell.index()]) > MISFIT)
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
