//! What one line of text is.

use ninefold_grid::Draft;

use crate::row::{self, Row};
use crate::symbols::{is_cell, is_digit, simplified, unquoted, without_bold_fields};
use crate::{Cause, labels, library, link, marks, one_line, table};

/// More cells than this are meant as a whole puzzle, not as a row or a number in a title.
pub(crate) const LONGEST_ROW: usize = 24;

/// The cells of three rows, which some write on one line.
pub(crate) const BAND: usize = 27;

pub(crate) enum Line {
    Empty,
    Comment,
    /// Part of a frame, with no cells.
    Rule,
    /// A title, a remark, or anything else that is not cells.
    Prose,
    /// Prose with a link in which no puzzle can be seen.
    Link,
    Row(Row),
    /// Nearly always one.
    Puzzles(Vec<Draft>),
    Bad(Cause),
}

impl From<Result<Draft, Cause>> for Line {
    fn from(read: Result<Draft, Cause>) -> Self {
        read.map_or_else(Self::Bad, |draft| Self::Puzzles(vec![draft]))
    }
}

/// `depth` counts the links and documents that the line is inside.
pub(crate) fn classify(line: &str, depth: usize) -> Line {
    let line = simplified(line);
    if line.len() == 81 && line.chars().all(is_cell) && line.contains(is_digit) {
        return one_line::from_cells(&line);
    }
    if let Some(puzzle) = one_line::with_odd_blank(&line) {
        return puzzle;
    }
    let line = without_bold_fields(unquoted(&line));
    if let Some(cells) = lettered(&line) {
        return cells;
    }
    if is_comment(&line) {
        return row_with_hashes(&line).map_or(Line::Comment, Line::Row);
    }
    // What the command line writes in the place of a puzzle keeps that place when it is read back.
    if matches!(line.trim(), "invalid" | "none" | "multiple") {
        return Line::Bad(Cause::NoPuzzle);
    }
    let Some(links) = link::read(&line, depth) else { return unless_rounded(&line, classify_cells(&line)) };
    let beside = classify_cells(&links.other_text);
    match (links.puzzles, beside) {
        (Err(cause), _) => Line::Bad(cause),
        (Ok(linked), Line::Puzzles(mut written)) => {
            written.retain(|draft| linked.iter().all(|other| other.givens() != draft.givens()));
            written.extend(linked);
            Line::Puzzles(written)
        }
        (Ok(linked), _) if !linked.is_empty() => Line::Puzzles(linked),
        (Ok(_), Line::Bad(cause)) => Line::Bad(cause),
        (Ok(_), Line::Row(Row::Cells(cells))) if cells.len() == 9 => Line::Row(Row::Cells(cells)),
        (Ok(_), _) => Line::Link,
    }
}

/// A row or a puzzle whose blanks are `o`, `O` or `#`.
fn lettered(line: &str) -> Option<Line> {
    // Four hashes may be the bars around three boxes.
    let is_framed = || line.matches('#').count() == 4 && row_with_hashes(line).is_some();
    let cells = row::with_lettered_blanks(line).filter(|_| !is_framed())?;
    if cells.len() == 9 { Some(Line::Row(Row::Cells(cells))) } else { one_line::with_odd_blank(&cells) }
}

/// The nine cells that end a line of prose, as in `Stuck here: 53..7....`. They may be a grid's first row.
pub(crate) fn row_after_prose(line: &str) -> Option<Row> {
    let line = simplified(line);
    let (_, after_letters) = line.rsplit_once(|each: char| each.is_alphabetic() && !is_cell(each))?;
    [':', ' '].into_iter().find_map(|end_of_prose| {
        let row = likely_row(after_letters.split_once(end_of_prose)?.1)?;
        // A table's first fields may be empty, and so cannot be told from the space after the prose.
        let has_empty_fields = matches!(&row, Row::Cells(cells) if cells.contains(table::EMPTY_FIELD));
        (!has_empty_fields && row.contents().is_ok_and(|contents| contents.len() == 9)).then_some(row)
    })
}

/// Beside a rounded number, only a puzzle with blanks shows that the number was not the puzzle.
fn unless_rounded(line: &str, read: Line) -> Line {
    match read {
        Line::Puzzles(drafts) if drafts.iter().any(|draft| draft.values().filled().len() < 81) => Line::Puzzles(drafts),
        _ => table::rounded_puzzle(line).map_or(read, Line::Bad),
    }
}

fn classify_cells(line: &str) -> Line {
    if let Some(draft) = library::read(line).or_else(|| marks::read_line(line)) {
        return draft.into();
    }
    let without_bars = row::without_odd_bars(line);
    let bare_row = without_bars.as_deref().or_else(|| labels::without_row_name(line)).and_then(likely_row);
    let declared_row = || labels::without_declaration(line).and_then(likely_row);
    if let Some(row) = bare_row.or_else(declared_row).or_else(|| marks::read_row(line)) {
        return Line::Row(row);
    }
    one_line::read(line).unwrap_or_else(|| match row::read(line) {
        Line::Row(Row::Cells(cells)) if cells.len() > LONGEST_ROW && cells.len() != BAND => {
            one_line::from_uneven_groups(line, &cells)
        }
        Line::Prose => one_line::fault(line).map_or(Line::Prose, Line::Bad),
        other => other,
    })
}

/// The row that `text` is, if it has about nine cells.
fn likely_row(text: &str) -> Option<Row> {
    marks::read_row(text).or_else(|| match row::read(text) {
        Line::Row(Row::Cells(cells)) if matches!(cells.len(), 8..=10) => Some(Row::Cells(cells)),
        _ => None,
    })
}

/// A row that looks like a comment, because `#` is its frame, marks its first cell or starts a spreadsheet's error.
fn row_with_hashes(line: &str) -> Option<Row> {
    if table::starts_with_error(line) {
        return table::read_row(line);
    }
    let line = line.trim();
    let after_hash = line.strip_prefix('#')?;
    let row = if line.ends_with('#') {
        likely_row(&line.replace('#', "|"))
    } else {
        marks::read_row(line).filter(|_| after_hash.starts_with(is_digit))
    };
    row.filter(|row| row.contents().is_ok_and(|contents| contents.len() == 9))
}

/// `# <puzzle>` comments a puzzle out, while `#12 <puzzle>` numbers it.
pub(crate) fn is_comment(line: &str) -> bool {
    let mut words = line.split_whitespace();
    let Some(first) = words.next() else { return false };
    let is_number = first.trim_matches(['#', ':', '.']).parse::<u32>().is_ok();
    let numbers_puzzle = is_number && words.next().is_some_and(|word| word.len() > LONGEST_ROW);
    first.starts_with("//") || (first.starts_with('#') && !numbers_puzzle)
}
