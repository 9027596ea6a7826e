//! Corrects what no cell can know by itself: whether its digit is a large one or a lone pencil mark.

use ninefold_grid::Digit;

use super::likeness::median;
use super::marks::Layout;
use super::opinion::Opinion;
use crate::network::sigmoid;

/// A board has at least 17 large digits, so the one of this rank by height is surely large.
const LARGE_RANK: usize = 8;
/// With no other marks to compare it with, a lone mark is under this share of the large digits' height.
const MARK_SHARE: f32 = 0.6;
/// Nobody writes a mark taller than this share of a cell.
const TALLEST_BY_HAND: f32 = 0.3;

pub fn demote_lone_marks(opinions: &mut [Opinion; 81], layout: Layout) {
    let heights = |test: &dyn Fn(&Opinion) -> bool| {
        let mut heights = Vec::from_iter(opinions.iter().filter(|one| test(one)).map(|one| one.height));
        heights.sort_by(|a, b| b.total_cmp(a));
        heights
    };
    let printed = heights(&|one| one.likeliest().is_some() && one.by_hand < 0.0);
    let written = heights(&|one| one.likeliest().is_some() && one.by_hand > 0.0);
    let marks = heights(&|one| one.likeliest().is_none() && one.marks.iter().any(|&chance| chance > 0.8));

    let large = printed.get(LARGE_RANK).copied().unwrap_or(0.0);
    let in_type = match median(marks.iter().copied()) {
        small if marks.len() >= 3 && small < 0.85 * large => (small * large).sqrt(),
        _ => MARK_SHARE * large,
    };
    let usual_by_hand = if written.len() >= 6 { median(written.into_iter()) } else { 1.0 };
    let by_hand = TALLEST_BY_HAND.min(MARK_SHARE * usual_by_hand);

    for opinion in opinions {
        let limit = if opinion.by_hand > 0.0 { by_hand } else { in_type };
        let is_mark = sigmoid((limit / opinion.height).ln() / 0.04);
        // Where marks have places, the one in the middle is a 5.
        for digit in Digit::ALL.into_iter().filter(|digit| layout != Layout::Places || digit.value() == 5) {
            let moved = opinion.chance(Some(digit)) * is_mark;
            opinion.values[usize::from(digit.value())] -= moved;
            opinion.values[0] += moved;
            opinion.marks[digit.index()] = opinion.marks[digit.index()].max(moved);
        }
    }
}
