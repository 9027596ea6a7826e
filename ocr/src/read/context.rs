//! Corrects what no cell can know by itself: whether its digit is a large one or a lone pencil mark.

use ninefold_grid::Digit;

use super::marks::Layout;
use super::opinion::{Opinion, SURELY_BY_HAND};
use super::statistics::median;
use crate::network::sigmoid;

/// A board has at least 17 large digits, so the one of this rank by height is surely large.
const LARGE_RANK: usize = 8;
/// With no other marks to compare it with, a lone mark is under this share of the large digits' height.
const MARK_SHARE: f32 = 0.6;
/// Nobody writes a mark taller than this share of a cell.
const TALLEST_BY_HAND: f32 = 0.3;
/// A lone mark with this share of the height of the writer's digits is more likely one of them.
const SMALLEST_SHARE: f32 = 0.78;
/// The log of how much commoner digits are than lone marks.
const RARITY: f32 = 2.0;

pub fn sort_digits_from_marks(opinions: &mut [Opinion; 81], layout: Layout) {
    let group = |test: &dyn Fn(&Opinion) -> bool| Group::of(opinions.iter().filter(|one| test(one)).collect());
    let printed = group(&|one| one.likeliest().is_some() && one.by_hand < 0.0);
    let written = group(&|one| one.likeliest().is_some() && one.by_hand > 0.0);
    let marks = group(&|one| one.likeliest().is_none() && one.marks.iter().any(|&chance| chance > 0.8));
    let usual_by_hand = if written.count >= 6 { written.height } else { 1.0 };

    // The log of the odds that a glyph in the middle of its cell is a mark.
    let is_mark = |one: &Opinion| {
        let is_print_sized = (one.height / printed.height).ln().abs() < 0.12;
        if one.by_hand > 0.0 && !(is_print_sized && one.by_hand < SURELY_BY_HAND) {
            (TALLEST_BY_HAND.min(MARK_SHARE * usual_by_hand) / one.height).ln() / 0.07
        } else if marks.count >= 3 && marks.height < 0.85 * printed.large {
            let strength = (one.contrast / printed.contrast).ln().abs() - (one.contrast / marks.contrast).ln().abs();
            let size = ((marks.height * printed.height).sqrt() / one.height).ln() / 0.04;
            size + (10.0 * strength).clamp(-4.0, 4.0) - RARITY
        } else {
            (MARK_SHARE * printed.large / one.height).ln() / 0.04
        }
    };
    for opinion in opinions {
        let share = sigmoid(is_mark(opinion));
        // Where marks have places, the one in the middle is a 5.
        for digit in Digit::ALL.into_iter().filter(|digit| layout != Layout::Places || digit.value() == 5) {
            let moved = opinion.chance(Some(digit)) * share;
            opinion.values[usize::from(digit.value())] -= moved;
            opinion.values[0] += moved;
            opinion.marks[digit.index()] = opinion.marks[digit.index()].max(moved);
        }
        // A small hand's digit looks like a mark wherever it strays from the middle.
        let seen = Vec::from_iter(Digit::ALL.into_iter().filter(|digit| opinion.marks[digit.index()] > 0.5));
        if let [digit] = seen[..] {
            let moved = opinion.values[0] * sigmoid((opinion.height / (SMALLEST_SHARE * usual_by_hand)).ln() / 0.07);
            opinion.values[usize::from(digit.value())] += moved;
            opinion.values[0] -= moved;
        }
    }
}

/// What is usual among some cells.
struct Group {
    count: usize,
    height: f32,
    large: f32,
    contrast: f32,
}

impl Group {
    fn of(mut cells: Vec<&Opinion>) -> Self {
        cells.sort_by(|a, b| b.height.total_cmp(&a.height));
        let height = |rank: usize| cells.get(rank).map_or(f32::EPSILON, |one| one.height);
        let contrast = median(cells.iter().map(|one| one.contrast));
        Self { count: cells.len(), height: height(cells.len() / 2), large: height(LARGE_RANK), contrast }
    }
}
