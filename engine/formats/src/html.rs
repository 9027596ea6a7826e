//! Grids that are tables of a web page. Each is written out as a spreadsheet's rows, for the other readers to judge.

use ninefold_grid::Draft;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::line_counter::LineCounter;
use crate::reader::read_field;
use crate::{Cause, limits};

/// A table this high and wide is meant as a grid, even if it has lost a row or a column.
const SMALLEST_SIDE: usize = 8;

/// Follows the `table` tags, to see where the outermost ends before it is parsed.
#[derive(Default)]
pub(crate) struct Tables {
    open: usize,
}

impl Tables {
    pub(crate) fn scan(&mut self, line: &str) {
        self.open = (self.open + tags(line, "<table").count()).saturating_sub(tags(line, "</table").count());
    }

    pub(crate) const fn have_ended(&self) -> bool {
        self.open == 0
    }
}

/// Where the line's first table starts.
pub(crate) fn table_start(line: &str) -> Option<usize> {
    tags(line, "<table").next()
}

fn tags(line: &str, tag: &str) -> impl Iterator<Item = usize> {
    let is_tag = move |&at: &usize| line.get(at..at + tag.len()).is_some_and(|text| text.eq_ignore_ascii_case(tag));
    line.match_indices('<').map(|(at, _)| at).filter(is_tag)
}

#[derive(Default)]
struct Table {
    /// The number of lines above it.
    line: usize,
    rows: Vec<Vec<Cell>>,
    is_in_cell: bool,
    /// The extra rule that its classes name.
    variant: Option<Cause>,
}

#[derive(Default)]
struct Cell {
    /// Without spaces, so that pencil marks make one word however they are laid out.
    text: String,
    /// The nine cells of a three-by-three table inside it.
    inner: Option<Vec<String>>,
}

impl Table {
    fn open_cell(&mut self) -> Option<&mut Cell> {
        self.rows.last_mut()?.last_mut().filter(|_| self.is_in_cell)
    }

    fn write(&mut self, text: &str) {
        if let Some(cell) = self.open_cell() {
            cell.text.extend(text.split_whitespace());
        }
    }

    fn start(&mut self, name: &str, element: &BytesStart<'_>) {
        let attribute = |key: &str| {
            let found = element.html_attributes().flatten().find(|each| each.key.0.eq_ignore_ascii_case(key));
            found.map(|each| each.value.into_owned()).unwrap_or_default()
        };
        self.variant = self.variant.take().or_else(|| Cause::variant_named_in(&attribute("class")));
        match (name, self.rows.last_mut()) {
            ("tr", _) => {
                self.rows.push(Vec::new());
                self.is_in_cell = false;
            }
            ("td" | "th", Some(row)) => {
                row.push(Cell::default());
                self.is_in_cell = true;
            }
            ("input", _) if !attribute("type").eq_ignore_ascii_case("hidden") => self.write(&attribute("value")),
            _ => {}
        }
    }

    fn three_by_three(&self) -> Option<Vec<&Cell>> {
        let is_square = self.rows.len() == 3 && self.rows.iter().all(|row| row.len() == 3);
        is_square.then(|| self.rows.iter().flatten().collect())
    }

    /// The rows of a grid that is drawn as a table for each box.
    fn rows_of_boxes(&self) -> Option<Vec<Vec<&str>>> {
        let boxes: Vec<&Vec<String>> =
            self.three_by_three()?.into_iter().map(|cell| cell.inner.as_ref()).collect::<Option<_>>()?;
        let cell = |row: usize, column: usize| boxes[row / 3 * 3 + column / 3][row % 3 * 3 + column % 3].as_str();
        Some((0..9).map(|row| (0..9).map(|column| cell(row, column)).collect()).collect())
    }

    /// Gives nothing for a table that only lays out the page.
    fn as_spreadsheet(&self) -> Option<String> {
        let own_rows = || self.rows.iter().map(|row| row.iter().map(|cell| cell.text.as_str()).collect()).collect();
        let rows = self.rows_of_boxes().unwrap_or_else(own_rows);
        let is_grid = rows.iter().filter(|row| row.len() >= SMALLEST_SIDE).count() >= SMALLEST_SIDE;
        is_grid.then(|| rows.iter().map(|row| row.join("\t") + "\n").collect())
    }
}

/// The puzzles of the tables that are grids, each with the number of lines above it. `text` starts with a table.
pub(crate) fn read(text: &str, depth: usize) -> Vec<(usize, Result<Draft, Cause>)> {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) = (false, true, true);
    let (mut found, mut open) = (Vec::new(), Vec::<Table>::new());
    let mut lines = LineCounter::new(text);
    loop {
        let line = lines.above(reader.buffer_position());
        let event = reader.read_event().unwrap_or(Event::Eof);
        match (event, open.last_mut()) {
            (Event::Start(element) | Event::Empty(element), table) => {
                let name = element.name().0.to_ascii_lowercase();
                if name == "table" {
                    if open.len() == limits::NESTING {
                        found.push((line, Err(Cause::TooDeep { limit: limits::NESTING })));
                        return found;
                    }
                    let mut table = Table { line, ..Table::default() };
                    table.start(&name, &element);
                    open.push(table);
                } else if let Some(table) = table {
                    table.start(&name, &element);
                }
            }
            (Event::End(element), Some(table)) => match element.name().0.to_ascii_lowercase().as_str() {
                "td" | "th" | "tr" => table.is_in_cell = false,
                "table" => found.extend(close(&mut open, depth)),
                _ => {}
            },
            (Event::Text(text), Some(table)) => table.write(&text),
            (Event::GeneralRef(name), Some(table)) => match name.resolve_char_ref() {
                Ok(Some(character)) => table.write(&character.to_string()),
                _ if matches!(&*name, "nbsp" | "ensp" | "emsp" | "thinsp") => {}
                _ if matches!(&*name, "middot" | "bull") => table.write("."),
                _ => table.write(&format!("&{}", &*name)),
            },
            (Event::Eof, _) => break,
            _ => {}
        }
    }
    // A selection on a page may stop before the closing tags. If it stops before the last cell, the count shows it.
    while !open.is_empty() {
        found.extend(close(&mut open, depth));
    }
    found
}

/// Ends the innermost table. It is a grid, or else it may be a box or the pencil marks of the cell that holds it.
fn close(open: &mut Vec<Table>, depth: usize) -> Vec<(usize, Result<Draft, Cause>)> {
    let Some(table) = open.pop() else { return Vec::new() };
    if let Some(sheet) = table.as_spreadsheet() {
        let judged = |draft| table.variant.clone().map_or(draft, Err);
        return read_field(&sheet, depth).into_iter().map(|draft| (table.line, judged(draft))).collect();
    }
    if let Some(outer) = open.last_mut() {
        table.rows.iter().flatten().for_each(|cell| outer.write(&cell.text));
        if let (Some(cell), Some(square)) = (outer.open_cell(), table.three_by_three()) {
            cell.inner = Some(square.iter().map(|cell| cell.text.clone()).collect());
            outer.variant = outer.variant.take().or(table.variant);
        }
    }
    Vec::new()
}
