//! Which grids a run of rows holds.

use ninefold_grid::{DigitGrid, Draft};

use super::Grid;
use super::numbered_row::{NumberedRow, Spacing};
use crate::contents::{self, Content};
use crate::line::BAND;
use crate::reader::Record;
use crate::symbols::givens;
use crate::views::View;
use crate::{Cause, abreast, labels, sukaku, table, trimmed};

pub(super) fn judge(rows: &[NumberedRow]) -> Vec<Grid> {
    if rows.len() < 9 && rows.iter().all(NumberedRow::is_padding) {
        return Vec::new();
    }
    if let Some(grids) = side_by_side(rows).or_else(|| trimmed_table(rows)) {
        return grids;
    }
    if rows.iter().all(NumberedRow::is_number) {
        return rows.chunks(1).map(read_grid).collect();
    }
    if let Some(draft) = wrapped_sukaku(rows).or_else(|| three_bands(rows)).or_else(|| padded_table(rows)) {
        return vec![Ok((Record { line: rows[0].line, draft }, View::Digits))];
    }
    let body = without_captions(rows);
    if let Some(grids) = whole_grids(body) {
        return grids.into_iter().map(read_grid).collect();
    }
    let has_column_numbers = body.len() > 1 && body[0].may_number_columns();
    vec![read_grid(if has_column_numbers { &body[1..] } else { rows })]
}

/// Leaves out titles above, and numbers below.
fn without_captions(rows: &[NumberedRow]) -> &[NumberedRow] {
    let mut rows = &rows[rows.iter().take_while(|row| row.may_be_title()).count()..];
    rows = &rows[..rows.len() - rows.iter().rev().take_while(|row| row.is_number()).count()];
    // A title may also be about as long as a labelled row, over rows that have no labels.
    match rows {
        [title, rest @ ..] if title.text().len() > 9 && rest.len() == 9 && rest[0].text().len() == 9 => rest,
        _ => rows,
    }
}

/// The nine rows of each grid, if that accounts for all but the column numbers above or below each.
fn whole_grids(rows: &[NumberedRow]) -> Option<Vec<&[NumberedRow]>> {
    [(1, 1), (1, 0), (0, 1), (0, 0)].into_iter().find_map(|(above, below)| {
        let height = above + 9 + below;
        let is_labelled =
            |grid: &[NumberedRow]| grid[..above].iter().chain(&grid[above + 9..]).all(NumberedRow::may_number_columns);
        let fits = !rows.is_empty() && rows.len().is_multiple_of(height) && rows.chunks(height).all(is_labelled);
        fits.then(|| rows.chunks(height).map(|grid| &grid[above..above + 9]).collect())
    })
}

fn wrapped_sukaku(rows: &[NumberedRow]) -> Option<Draft> {
    let marks: String = rows.iter().map(NumberedRow::plain_cells).collect::<Option<_>>()?;
    (marks.len() == sukaku::LENGTH && sukaku::is_part(&marks)).then(|| sukaku::read(&marks))
}

fn three_bands(rows: &[NumberedRow]) -> Option<Draft> {
    let is_whole = rows.len() == 3 && rows.iter().all(|row| row.text().len() == BAND);
    is_whole.then(|| Draft::from_givens(&givens(rows.iter().flat_map(|row| row.text().chars()))))
}

fn side_by_side(rows: &[NumberedRow]) -> Option<Vec<Grid>> {
    let rows = without_captions(rows);
    if rows.is_empty() || rows.iter().any(|row| row.spacing != Spacing::Parted) {
        return None;
    }
    let mut found = Vec::new();
    for rows in rows.chunks(9) {
        let grids = abreast::grids(&rows.iter().map(NumberedRow::text).collect::<Vec<_>>())?;
        found.extend(grids.iter().map(|digits| of_digits(rows[0].line, digits)));
    }
    Some(found)
}

fn trimmed_table(rows: &[NumberedRow]) -> Option<Vec<Grid>> {
    let [first, middle @ .., last] = rows else { return None };
    // A digit alone in the first column has no tab left. Above or below the table it may be a caption.
    let is_tabbed = |row: &NumberedRow| row.spacing == Spacing::Tabs;
    if !is_tabbed(first) || !is_tabbed(last) || !middle.iter().all(|row| is_tabbed(row) || row.text().len() == 1) {
        return None;
    }
    let digits = trimmed::grid(&rows.iter().map(NumberedRow::plain_cells).collect::<Option<Vec<_>>>()?)?;
    Some(vec![of_digits(first.line, &digits)])
}

fn of_digits(line: usize, digits: &DigitGrid) -> Grid {
    Ok((Record { line, draft: Draft::from_givens(digits) }, View::Digits))
}

fn padded_table(rows: &[NumberedRow]) -> Option<Draft> {
    let rows: Vec<&str> = rows.iter().map(NumberedRow::plain_cells).collect::<Option<_>>()?;
    table::inside_margins(&rows).map(|cells| Draft::from_givens(&givens(cells.chars())))
}

/// `rows` is not empty.
pub(super) fn read_grid(rows: &[NumberedRow]) -> Grid {
    let line = rows[0].line;
    let contents = rows.iter().map(|row| row.cells.contents().map_err(|cause| cause.at(row.line)));
    let mut contents: Vec<Vec<Content>> = contents.collect::<Result<_, _>>()?;
    labels::remove_row_numbers(&mut contents);
    let uneven = contents.iter().map(Vec::len).enumerate().find(|&(_, count)| count != 9);
    if let Some((index, count)) = uneven.or_else(|| mistyped_row(&contents)) {
        let cause =
            if rows.len() == 1 { Cause::CellCount { count } } else { Cause::RowLength { row: index + 1, count } };
        return Err(cause.at(rows[index].line));
    }
    if rows.len() != 9 {
        return Err(Cause::RowCount { count: rows.len() }.at(line));
    }
    let contents = contents.concat();
    let view = if contents.iter().any(|content| content.width() > 1) { View::Marks } else { View::Digits };
    let draft = contents::to_draft(&contents::settled(contents, Content::Given)).map_err(|cause| cause.at(line))?;
    Ok((Record { line, draft }, view))
}

/// In a grid with blanks, the only row with several digits in a cell is more likely a slip than pencil marks.
fn mistyped_row(rows: &[Vec<Content>]) -> Option<(usize, usize)> {
    let widths = rows.iter().map(|row| row.iter().map(|content| content.width()).sum::<usize>());
    let wide: Vec<(usize, usize)> = widths.enumerate().filter(|&(_, width)| width > 9).collect();
    (wide.len() == 1 && rows.iter().flatten().any(|&content| content == Content::Unmarked)).then(|| wide[0])
}
