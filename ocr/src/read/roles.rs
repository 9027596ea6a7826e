//! Tells the givens from the digits that a player has added.

use ninefold_brute::Outcome;
use ninefold_grid::{CellSet, DigitGrid};

use super::likeness::Likeness;
use super::look::Look;
use super::opinion::{Opinion, SURELY_BY_HAND};
use super::puzzle::{FEWEST_GIVENS, cells_where, opposite, outcome};
use super::styles;

/// The most that the likeness to the board's other digits, or the pattern's symmetry, adds to a digit's log odds.
const LIKENESS: f32 = 4.0;
const SYMMETRY: f32 = 3.0;

/// The cells whose digit is a given, or would be if one were read there.
pub fn givens(opinions: &[Opinion; 81], looks: &[Look; 81]) -> CellSet {
    let digits = DigitGrid(opinions.each_ref().map(Opinion::likeliest));
    let filled = digits.filled();
    let by_hand = opinions.each_ref().map(|opinion| opinion.by_hand);

    let printed = cells_where(filled, |cell| by_hand[cell.index()] < 0.0);
    let written = cells_where(filled, |cell| by_hand[cell.index()] > SURELY_BY_HAND);
    let by_style = styles::givens(&digits, looks);
    // Plain handwriting and script faces can pass for print, so a style that parts the digits cleanly has the last word.
    let is_a_puzzle = |cells: &CellSet| matches!(outcome(&digits, *cells), Outcome::Unique(_));
    let style_decides = by_style != filled && (by_style & written).len() <= 2;
    let givens = if let Some(givens) =
        [by_style - written, by_style].into_iter().find(|one| style_decides && is_a_puzzle(one))
    {
        givens
    } else if !written.is_empty() && printed.len() >= FEWEST_GIVENS {
        print_among_handwriting(&digits, looks, by_hand)
    } else {
        by_style
    };
    givens | cells_where(!filled, |cell| givens == filled || by_hand[cell.index()] < 0.0)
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

    // Givens with several solutions lack some: the likeliest are the digits that least look handwritten.
    let givens = printed(&by_hand);
    let mut doubtful = Vec::from_iter((filled - givens).iter().filter(|cell| by_hand[cell.index()] < LIKENESS));
    doubtful.sort_by(|a, b| by_hand[a.index()].total_cmp(&by_hand[b.index()]));
    let with_one = doubtful.iter().map(|&cell| givens.with(cell));
    let with_several = (2..=doubtful.len()).map(|count| givens | doubtful[..count].iter().copied().collect());
    let mut tries = [givens].into_iter().chain(with_one).chain(with_several);
    tries.find(|&cells| matches!(outcome(digits, cells), Outcome::Unique(_))).unwrap_or(givens)
}
