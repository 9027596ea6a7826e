//! The cells on one line of a grid, whatever is drawn between them.

use ninefold_grid::Digit;

use crate::contents::Content;
use crate::line::Line;
use crate::symbols::{groups, is_cell, is_digit, is_frame, without_comment};
use crate::{Cause, figures, sukaku, table};

pub(crate) enum Row {
    /// A digit or a blank for each cell, all ASCII.
    Cells(String),
    /// Cells of which some list candidates or bear markers.
    Marks(Vec<Content>),
    Bad(Cause),
}

impl Row {
    /// Each digit is a lone candidate until the whole grid shows that it is solved.
    pub(crate) fn contents(&self) -> Result<Vec<Content>, Cause> {
        let content =
            |marks: &[u8]| Content::marks(marks.iter().filter_map(|&mark| Digit::from_char(mark.into())).collect());
        match self {
            Self::Cells(cells) => {
                let width = if cells.len() == 81 && sukaku::is_part(cells) { 9 } else { 1 };
                Ok(cells.as_bytes().chunks(width).map(content).collect())
            }
            Self::Marks(contents) => Ok(contents.clone()),
            Self::Bad(cause) => Err(cause.clone()),
        }
    }
}

/// `line` is neither a comment nor a whole puzzle.
pub(crate) fn read(line: &str) -> Line {
    let line = without_comment(line);
    let tables = [table::read_row, table::read_short_row, table::read_aligned_row, table::read_bracketed_row];
    if let Some(row) = tables.into_iter().find_map(|read| read(line)) {
        return Line::Row(row);
    }
    if line.trim().is_empty() {
        return Line::Empty;
    }
    let groups = groups(line);
    let (leading, remark) = groups.split_at(groups.iter().take_while(|group| group.chars().all(is_cell)).count());
    let cells = leading.concat();
    let has_word = |group: &&str| group.chars().filter(|character| character.is_alphabetic()).count() > 1;
    if figures::are_no_cells(line) {
        Line::Prose
    } else if remark.is_empty() || (cells.len() == 9 && remark.iter().any(has_word)) {
        row_or_rule(line, cells)
    } else {
        let (cells, strangers): (Vec<char>, Vec<char>) = groups.concat().chars().partition(|&each| is_cell(each));
        match strangers[..] {
            [character] if matches!(cells.len(), 8 | 9) => Line::Row(Row::Bad(Cause::Character { character })),
            [character] if matches!(cells.len(), 80 | 81) => Line::Bad(Cause::Character { character }),
            // The corners of a frame may be letters.
            [corner, ..]
                if cells.len() > 10 && !line.contains(is_digit) && strangers.iter().all(|&each| each == corner) =>
            {
                Line::Rule
            }
            _ => Line::Prose,
        }
    }
}

/// The line without bars that look like cells or words, such as `*` or `I`. They show by standing around each box.
pub(crate) fn without_odd_bars(line: &str) -> Option<String> {
    let words: Vec<&str> = line.split_whitespace().take(14).collect();
    let bar = *words.first().filter(|bar| bar.len() == 1 && !bar.contains(is_digit))?;
    let stands_only_around_boxes =
        words.iter().enumerate().all(|(index, &word)| (word == bar) == index.is_multiple_of(4));
    (words.len() == 13 && stands_only_around_boxes)
        .then(|| words.into_iter().filter(|&word| word != bar).collect::<Vec<_>>().join(" "))
}

/// The cells of a line whose blanks are all `o`, `O` or `#`. Elsewhere those are text, so the line may hold nothing
/// but the cells, in groups of one size.
pub(crate) fn with_lettered_blanks(line: &str) -> Option<String> {
    let blank = line.chars().find(|&each| !is_digit(each) && !is_frame(each)).filter(|&each| "oO#".contains(each))?;
    let groups = groups(line);
    let cells = groups.concat();
    let is_even = groups.iter().all(|group| group.len() == groups[0].len());
    // `#12345678` is a number.
    let is_numbered = cells.starts_with('#') && cells.matches('#').count() == 1;
    (is_even && !is_numbered && cells.chars().all(|cell| is_digit(cell) || cell == blank)).then_some(cells)
}

/// A line with no digit is a row only if it could be an empty one.
fn row_or_rule(line: &str, cells: String) -> Line {
    // Data tools number the first row 0.
    let blanks = cells.strip_prefix('0').filter(|rest| rest.len() == 9).unwrap_or(&cells);
    let only = |blank: char| blanks.chars().all(|cell| cell == blank);
    let is_empty_row = match blanks.chars().next() {
        Some(blank @ ('.' | '0')) => only(blank) && blanks.len() > 4,
        Some(blank) => only(blank) && blanks.len() == 9 && !line.contains('+'),
        None => false,
    };
    if cells.contains(is_digit) || is_empty_row { Line::Row(Row::Cells(cells)) } else { Line::Rule }
}
