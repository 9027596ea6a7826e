//! Grids of nine rows, with any frame or none.

mod judge;
mod numbered_row;

use std::mem;

use ninefold_grid::DigitGrid;

use self::judge::{judge, read_grid};
pub(crate) use self::numbered_row::LONGEST_NUMBER;
use self::numbered_row::{NumberedRow, Spacing};
use crate::line::{BAND, LONGEST_ROW};
use crate::reader::Record;
use crate::row::Row;
use crate::symbols::{givens, is_blank, is_digit};
use crate::views::{View, is_sound};
use crate::{Cause, ReadError};

pub(crate) type Grid = Result<(Record, View), ReadError>;

/// Rows held while waiting for a gap that shows where grids end. A thousand grids with no gap are taken on trust.
const ROW_LIMIT: usize = 9_000;

/// Rows that follow one another. They are judged together, since a missing or extra row shows only at the end.
#[derive(Default)]
pub(crate) struct Rows {
    rows: Vec<NumberedRow>,
    /// How many of them stand above the last empty line.
    above_gap: usize,
    /// The rows above the last title, if they may be only the start of a grid.
    unfinished: Option<Unfinished>,
    /// Nine cells at the end of the last title.
    offered_first: Option<NumberedRow>,
}

/// A title inside a sheet often brings an empty row, which would make a wrong grid of the rows on one side of it.
struct Unfinished {
    rows: Vec<NumberedRow>,
    title_line: usize,
}

impl Unfinished {
    fn is_continued_by(&self, below: &[NumberedRow]) -> bool {
        let are_both_whole = self.rows.len() == 9 && below.len() == 9;
        let fits = written_height(below) > 0 && written_height(&self.rows) + written_height(below) <= 9;
        fits && self.rows.len() + below.len() >= 9 && !are_both_whole
    }
}

/// How many rows there are from the first with something in it to the last.
fn written_height(rows: &[NumberedRow]) -> usize {
    let is_written = |row: &NumberedRow| !row.is_padding() && !row.is_number();
    rows.iter().position(is_written).zip(rows.iter().rposition(is_written)).map_or(0, |(first, last)| last - first + 1)
}

impl Rows {
    pub(crate) fn push(&mut self, line: usize, text: &str, cells: Row) -> Vec<Grid> {
        self.rows.push(NumberedRow::new(line, text, cells));
        if self.rows.len() < ROW_LIMIT {
            return Vec::new();
        }
        let mut rows = self.take();
        self.rows = rows.split_off(rows.len() - rows.len() % 9);
        let mut found = self.settle(&[]);
        found.extend(rows.chunks(9).map(read_grid));
        found
    }

    /// An empty line ends a grid that has its rows. Any other may go on below it.
    pub(crate) fn gap(&mut self) -> Vec<Grid> {
        let mut found = self.split_at_gap();
        if self.rows.len() >= LONGEST_ROW || self.height(&self.rows) >= 9 {
            let rows = self.take();
            found.extend(self.settle(&rows));
        }
        self.above_gap = self.rows.len();
        found
    }

    /// A title ends the rows above it. If they are too few, those below it show what went wrong.
    pub(crate) fn title(&mut self, line: usize) -> Vec<Grid> {
        if self.rows.is_empty() {
            return Vec::new();
        }
        let mut found = self.split_at_gap();
        let rows = self.take();
        if rows.len() < 9 && rows.iter().all(NumberedRow::is_padding) {
            return found;
        }
        let is_short = (1..9).contains(&written_height(&rows)) && rows.iter().all(|row| row.text().len() != BAND);
        if is_short && !self.unfinished.as_ref().is_some_and(|above| above.is_continued_by(&rows)) {
            found.extend(self.settle(&[]));
            self.unfinished = Some(Unfinished { rows, title_line: line });
        } else {
            found.extend(self.settle(&rows));
        }
        found
    }

    /// The title on `line` ends in `cells`. They count only if the rows below lack just them.
    pub(crate) fn offer_first(&mut self, line: usize, cells: Row) {
        self.offered_first = Some(NumberedRow { line, cells, spacing: Spacing::Other });
    }

    pub(crate) fn finish(&mut self) -> Vec<Grid> {
        if self.rows.is_empty() && self.unfinished.is_none() {
            return Vec::new();
        }
        let mut found = self.split_at_gap();
        let rows = self.take();
        found.extend(self.settle(&rows));
        found
    }

    /// Judges `rows`, and any that waited for them.
    fn settle(&mut self, rows: &[NumberedRow]) -> Vec<Grid> {
        match self.unfinished.take() {
            Some(above) if above.is_continued_by(rows) => vec![Err(Cause::Interrupted.at(above.title_line))],
            Some(above) => judge(&above.rows).into_iter().chain(judge(rows)).collect(),
            None => judge(rows),
        }
    }

    /// Gives up on a short grid once the rows below the gap prove too many to be its end.
    fn split_at_gap(&mut self) -> Vec<Grid> {
        let (above, below) = self.rows.split_at(self.above_gap);
        let (above, below) = (self.height(above), self.height(below));
        if above == 0 || !(below >= 9 || (above == 8 && below > 1)) {
            return Vec::new();
        }
        let below = self.rows.split_off(self.above_gap);
        let rows = self.take();
        let found = self.settle(&rows);
        self.rows = below;
        found
    }

    /// How many of `rows` are neither rules, captions nor column numbers.
    fn height(&self, rows: &[NumberedRow]) -> usize {
        let is_row = self.row_test();
        let rows = rows.iter().filter(|row| is_row(row) && !row.is_number());
        let rows: Vec<&NumberedRow> = rows.skip_while(|row| row.may_be_title()).collect();
        // A grid's own first row may be 1 to 9, but only labels clash with the rows below.
        let is_sound = || {
            let cells: String = rows.iter().map(|row| row.text()).collect();
            cells.len() == 81 && givens(cells.chars()).conflicts().is_empty()
        };
        let height: usize = rows.iter().map(|row| if row.text().len() == BAND { 3 } else { 1 }).sum();
        height - usize::from(rows.first().is_some_and(|row| row.may_number_columns()) && !is_sound())
    }

    /// Empties itself, and gives the rows that are not rules.
    fn take(&mut self) -> Vec<NumberedRow> {
        let is_row = self.row_test();
        self.above_gap = 0;
        let mut rows: Vec<NumberedRow> = mem::take(&mut self.rows).into_iter().filter(is_row).collect();
        // The offer stands until the rows below it come.
        if let Some(first) = self.offered_first.take_if(|_| !rows.is_empty()) {
            rows.insert(0, first);
            if !starts_with_own_row(&rows) {
                rows.remove(0);
            }
        }
        rows
    }

    /// Nine dashes, stars or underscores are a rule, unless the other rows use that character as their blank.
    fn row_test(&self) -> impl Fn(&NumberedRow) -> bool + use<> {
        let mut is_used = [false; 256];
        let with_digits = self.rows.iter().map(NumberedRow::text).filter(|cells| cells.contains(is_digit));
        with_digits.flat_map(str::bytes).chain(*b".0").for_each(|byte| is_used[usize::from(byte)] = true);
        // One line of hashes and digits is a comment.
        is_used[usize::from(b'#')] &= self.rows.iter().filter(|row| row.text().contains('#')).count() > 3;
        move |row| row.text().bytes().all(|byte| is_used[usize::from(byte)])
    }
}

/// Whether the first of `rows` is written like the eight right below it, and makes a grid with them.
fn starts_with_own_row(rows: &[NumberedRow]) -> bool {
    let Some((grid, captions)) = rows.split_at_checked(9) else { return false };
    let [first, below @ ..] = grid else { return false };
    let is_used = |blank: &str| below.iter().any(|row| row.text().contains(blank));
    below[0].line == first.line + 1
        && captions.iter().all(NumberedRow::is_number)
        && first.text().matches(is_blank).all(is_used)
        && read_grid(grid).is_ok_and(|(record, view)| view == View::Marks || is_sound(&record.draft.givens()))
}

pub(crate) fn write_plain(digits: &DigitGrid) -> String {
    let line = digits.to_string();
    (0..9).map(|row| &line[9 * row..9 * row + 9]).collect::<Vec<_>>().join("\n")
}

pub(crate) fn write_boxed(digits: &DigitGrid) -> String {
    const RULE: &str = "+-------+-------+-------+";
    let mut text = RULE.to_owned();
    for (index, cell) in digits.to_string().chars().enumerate() {
        text += if index % 9 == 0 { "\n| " } else { " " };
        text.push(cell);
        if index % 3 == 2 {
            text += " |";
        }
        if index % 27 == 26 {
            text.extend(["\n", RULE]);
        }
    }
    text
}
