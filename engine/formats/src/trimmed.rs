//! A sheet copied as text, whose lines have lost the tabs at their ends, and so their last blanks.

use ninefold_grid::DigitGrid;

use crate::symbols::{givens, is_digit};
use crate::table::EMPTY_FIELD;
use crate::views::is_sound;

/// The grid of nine `rows`, which have a digit or an empty field for each cell that is left.
pub(crate) fn grid(rows: &[&str]) -> Option<DigitGrid> {
    let is_fields = |row: &&str| row.len() <= 9 && row.chars().all(|cell| is_digit(cell) || cell == EMPTY_FIELD);
    let is_short = |row: &&str| row.len() < 9;
    let [first, middle @ .., last] = rows else { return None };
    if rows.len() != 9 || !rows.iter().all(is_fields) || !rows.iter().any(is_short) {
        return None;
    }
    // Only digits in the first column and the last show that the table has no margin.
    let reaches_both_sides = rows[1..].iter().any(|row| row.starts_with(is_digit))
        && rows.iter().any(|row| row.len() == 9 && row.ends_with(is_digit));
    let with_indent = |indent: usize| {
        let first = format!("{:indent$}{first}", "");
        let cells: String = [first.as_str()].iter().chain(&rows[1..]).map(|row| format!("{row:9}")).collect();
        Some(givens(cells.chars())).filter(is_sound)
    };
    let lost = 9 - first.len();
    if middle.iter().any(|row| row.ends_with(EMPTY_FIELD)) {
        // The lines kept their tabs, so only the two ends of the whole text were trimmed.
        let is_whole_inside = !middle.iter().any(is_short)
            && (lost == 0 || first.starts_with(is_digit))
            && (!is_short(last) || last.ends_with(is_digit));
        return with_indent(lost).filter(|_| is_whole_inside && reaches_both_sides);
    }
    let is_trimmed = rows.iter().all(|row| row.ends_with(is_digit));
    let has_kept_indents = rows.iter().any(|row| row.starts_with(EMPTY_FIELD));
    // The start of the text may have been trimmed too, so a first row that starts with a digit must fit in one place.
    let most_indent = if first.starts_with(is_digit) { lost } else { 0 };
    let mut readings = (0..=most_indent).filter_map(with_indent);
    readings.next().filter(|_| is_trimmed && has_kept_indents && reaches_both_sides && readings.next().is_none())
}
