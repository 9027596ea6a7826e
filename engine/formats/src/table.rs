//! Spreadsheets and other tables in which a blank is an empty field.

use crate::Cause;
use crate::row::Row;
use crate::symbols::{is_cell, is_digit};

/// Stands for an empty field. Like any blank it is one byte.
pub(crate) const EMPTY_FIELD: char = ' ';

/// Gives nothing unless `line` is a row of a table.
pub(crate) fn read_row(line: &str) -> Option<Row> {
    let separator = ['\t', ',', ';', '|'].into_iter().find(|&separator| line.matches(separator).count() >= 7)?;
    let inside_frame = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    // A row's number stands outside the frame, so the last bar opens no field.
    let labelled = || line.trim().strip_suffix('|').filter(|rest| rest.matches('|').count() == 9);
    let fields: Vec<Result<char, &str>> =
        inside_frame.or_else(labelled).unwrap_or(line).split(separator).map(read_field).collect();
    let written = fields.iter().flatten().filter(|&&cell| cell != EMPTY_FIELD).count();
    let is_row = if fields.iter().all(Result::is_ok) {
        // Where every cell is written out, empty fields are only spacing. A single one inside is a labelled row's blank.
        let has_label = fields.len() == 10 && fields[0] != Ok(EMPTY_FIELD) && fields[9] != Ok(EMPTY_FIELD);
        (has_label || !matches!(written, 9 | 81)) && (written > 0 || fields.len() >= 9)
    } else {
        // A title also has empty fields after it, but no cells.
        written > 0 && fields.len() == 9 && fields.iter().filter(|field| field.is_err()).count() == 1
    };
    let cells = fields.into_iter().map(|field| field.map_or_else(surplus_cells, |cell| Ok(cell.into())));
    is_row.then(|| cells.collect::<Result<String, Cause>>().map_or_else(Row::Bad, Row::Cells))
}

/// A row of digits and tabs with too few fields, perhaps because tabs at its ends were trimmed.
pub(crate) fn read_short_row(line: &str) -> Option<Row> {
    let cells: String = line.split('\t').map(|field| read_field(field).ok()).collect::<Option<_>>()?;
    let is_row = cells.contains(is_digit) && cells.chars().all(|cell| is_digit(cell) || cell == EMPTY_FIELD);
    (is_row && (2..9).contains(&cells.len())).then_some(Row::Cells(cells))
}

/// Whether tabs give each of `count` cells a field of its own.
pub(crate) fn is_tabbed(line: &str, count: usize) -> bool {
    count > 1 && line.split('\t').count() == count && line.split('\t').all(|field| read_field(field).is_ok())
}

/// A row whose blanks are spaces. Bars around boxes of one width fix each cell's place: `|5 3| 7 |   |`.
pub(crate) fn read_aligned_row(line: &str) -> Option<Row> {
    let (label, boxes) = line.trim().strip_suffix('|')?.split_once('|')?;
    let label = Some(label.trim()).filter(|label| label.len() <= 1 && label.chars().all(is_digit))?;
    let boxes: Vec<&str> = boxes.split('|').collect();
    let width = boxes[0].len();
    let places = match width {
        3 => [0, 1, 2],
        5 => [0, 2, 4],
        7 => [1, 3, 5],
        9 => [1, 4, 7],
        _ => return None,
    };
    let is_in_place = |(place, character)| character == EMPTY_FIELD || (is_digit(character) && places.contains(&place));
    let is_row =
        boxes.len() == 3 && boxes.iter().all(|text| text.len() == width && text.char_indices().all(is_in_place));
    let cells = boxes.iter().flat_map(|text| places.map(|place| &text[place..=place]));
    is_row.then(|| Row::Cells([label].into_iter().chain(cells).collect()))
}

/// A row with brackets around each cell, whose blanks may be spaces: `[5][3][ ]`.
pub(crate) fn read_bracketed_row(line: &str) -> Option<Row> {
    let cell = |text: &str| read_field(text.trim_start_matches([' ', '|']).strip_prefix('[')?).ok();
    let cells: String =
        line.trim_end_matches([' ', '|']).strip_suffix(']')?.split(']').map(cell).collect::<Option<_>>()?;
    matches!(cells.len(), 8..=10).then_some(Row::Cells(cells))
}

/// A field of several cells is kept, to be reported as a row that is too long.
fn surplus_cells(field: &str) -> Result<String, Cause> {
    if field.chars().all(is_cell) { Ok(field.to_owned()) } else { Err(Cause::Field { text: quoted(field) }) }
}

/// As much of a field as a message needs.
fn quoted(field: &str) -> String {
    field.chars().take(24).collect()
}

/// Whether the line starts with a spreadsheet's error, such as `#N/A` or `#DIV/0!`, which looks like a comment.
pub(crate) fn starts_with_error(line: &str) -> bool {
    let name = line.split(['\t', ',', ';']).next().and_then(|field| field.strip_prefix('#')).unwrap_or_default();
    name.starts_with(|letter: char| letter.is_ascii_uppercase()) && (name == "N/A" || name.ends_with(['!', '?']))
}

/// A spreadsheet takes 81 digits for a number, and keeps only the first few: `4.0392E+80`. Leading zeros shorten it.
pub(crate) fn rounded_puzzle(line: &str) -> Option<Cause> {
    let mut exponents = line.match_indices('+').filter(|&(at, _)| line[..at].ends_with(['E', 'e']));
    exponents.find_map(|(at, _)| {
        let mantissa = &line[..at - 1];
        let fraction = mantissa.trim_end_matches(|each: char| each.is_ascii_digit());
        let whole = fraction.strip_suffix(['.', ',']).filter(|_| fraction.len() < mantissa.len()).unwrap_or(mantissa);
        let start = whole.strip_suffix(is_digit)?.len();
        let digits = line[at + 1..].bytes().take_while(u8::is_ascii_digit).count();
        let exponent: u8 = line[at + 1..=at + digits].parse().ok()?;
        (40..=80).contains(&exponent).then(|| Cause::Rounded { text: quoted(&line[start..=at + digits]) })
    })
}

/// Data tools write the digits of a column that has gaps as `3.0`, and a number format may make that `3.00E+00`.
fn without_number_format(field: &str) -> &str {
    let Some((digit, format)) = field.split_at_checked(1) else { return field };
    let (fraction, exponent) = format.split_once(['E', 'e']).unwrap_or((format, "0"));
    let is_zero = |digits: &str| !digits.is_empty() && digits.bytes().all(|byte| byte == b'0');
    let is_whole = fraction.is_empty() || fraction.strip_prefix(['.', ',']).is_some_and(is_zero);
    if is_whole && is_zero(exponent.trim_start_matches(['+', '-'])) { digit } else { field }
}

/// Gives back a field that is not one cell.
fn read_field(field: &str) -> Result<char, &str> {
    let field = field.trim().trim_matches('"');
    let mut characters = without_number_format(field).chars();
    match (characters.next(), characters.next()) {
        (None, _) => Ok(EMPTY_FIELD),
        (Some(cell), None) if is_cell(cell) => Ok(cell),
        (Some(_), _) => Err(field),
    }
}

/// Whether a row has only empty fields. It may be a row of the grid, or only space beside a title.
pub(crate) fn is_empty_row(cells: &str) -> bool {
    !cells.is_empty() && cells.chars().all(|cell| cell == EMPTY_FIELD)
}

/// The 81 cells of a table with empty rows or columns around it or between its boxes, if there is only one place where they can be.
pub(crate) fn inside_margins(rows: &[&str]) -> Option<String> {
    let width = rows.first()?.len();
    if rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let is_written = |row: usize, column: usize| char::from(rows[row].as_bytes()[column]) != EMPTY_FIELD;
    let used_rows = nine_of(rows.len(), |row| (0..width).any(|column| is_written(row, column)))?;
    let used_columns = nine_of(width, |column| (0..rows.len()).any(|row| is_written(row, column)))?;
    Some(used_rows.into_iter().flat_map(|row| used_columns.map(|column| &rows[row][column..=column])).collect())
}

/// The only nine lines out of `count` that include all those in use: successive, or with an empty one between boxes.
fn nine_of(count: usize, is_used: impl Fn(usize) -> bool) -> Option<[usize; 9]> {
    let (first, last) = ((0..count).find(|&line| is_used(line))?, (0..count).rfind(|&line| is_used(line))?);
    if last - first == 10 && !is_used(first + 3) && !is_used(first + 7) {
        return Some(std::array::from_fn(|line| first + line + line / 3));
    }
    let (earliest, latest) = (last.saturating_sub(8), first.min(count.checked_sub(9)?));
    (earliest == latest).then(|| std::array::from_fn(|line| earliest + line))
}
