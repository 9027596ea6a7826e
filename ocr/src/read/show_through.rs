//! Tells what shows through thin paper from faint pencil.

use ninefold_brute::Outcome;
use ninefold_grid::{Cell, DigitGrid};

use super::look::Look;
use super::opinion::Opinion;
use super::puzzle::{FEWEST_GIVENS, cells_where, outcome};
use crate::pyramid::luma;

/// Show-through has less than this share of the print's strength.
const FAINT: f32 = 0.42;

/// Either may be as faint, but a player's digits mostly agree with the solution, and the other page's only by chance.
pub fn dismiss(opinions: &mut [Opinion; 81], looks: &[Look; 81]) {
    let digits = DigitGrid(opinions.each_ref().map(Opinion::likeliest));
    // A share of the paper's brightness, which cancels shadows.
    let strength = |cell: Cell| looks[cell.index()].contrast() / luma(looks[cell.index()].ground).max(1.0);
    let mut strengths: Vec<f32> = digits.filled().iter().map(strength).collect();
    strengths.sort_by(|a, b| b.total_cmp(a));
    let Some(print) = strengths.get(FEWEST_GIVENS / 2) else { return };

    // Type in a pale colour, as an app draws a mistake, is crisp enough to be sure of.
    let is_type = |cell: Cell| {
        let opinion = &opinions[cell.index()];
        opinion.by_hand < 0.0 && opinion.chance(digits.0[cell.index()]) > 0.995
    };
    let faint = cells_where(digits.filled(), |cell| strength(cell) < FAINT * print && !is_type(cell));
    let Outcome::Unique(solution) = outcome(&digits, digits.filled() - faint) else { return };
    let agreeing = cells_where(faint, |cell| digits.0[cell.index()] == solution.0[cell.index()]);
    if 2 * agreeing.len() < faint.len() {
        for cell in faint {
            // A plain digit by a pale pencil stays, and is flagged for not fitting.
            let values = &mut opinions[cell.index()].values;
            values[0] *= 100.0;
            let total: f32 = values.iter().sum();
            values.iter_mut().for_each(|chance| *chance /= total);
        }
    }
}
