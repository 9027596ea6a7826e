//! Gathers the lines of a JSON or OpenSudoku document or of an HTML table, which can only be read whole.

use ninefold_grid::Draft;

use crate::html::Tables;
use crate::json::Brackets;
use crate::line::{LONGEST_ROW, is_comment};
use crate::symbols::is_cell;
use crate::{Cause, html, json, limits, opensudoku};

#[derive(Default)]
pub(crate) struct Collector(Option<Document>);

pub(crate) struct Document {
    /// The number of its first line.
    pub(crate) line: usize,
    /// Whole lines. It stops growing once it is too large.
    pub(crate) text: String,
    /// Where it starts in its first line.
    start: usize,
    kind: Kind,
}

enum Kind {
    Html(Tables),
    Json(Brackets),
    OpenSudoku { is_closed: bool },
}

impl Collector {
    /// Whether the line went into a document.
    pub(crate) fn accept(&mut self, line: usize, text: &str) -> bool {
        if self.0.is_none() {
            self.0 = opening(text).map(|(start, kind)| Document { line, text: String::new(), start, kind });
        }
        let Some(document) = &mut self.0 else { return false };
        match &mut document.kind {
            Kind::Html(tables) => tables.scan(text),
            Kind::Json(brackets) => brackets.scan(if line == document.line { &text[document.start..] } else { text }),
            Kind::OpenSudoku { is_closed } => *is_closed = text.contains("</opensudoku"),
        }
        if document.text.len() <= limits::DOCUMENT {
            document.text.extend([text, "\n"]);
        }
        true
    }

    /// In a list with an object on each line, one that is cut short must not swallow the rest.
    pub(crate) fn is_interrupted_by(&self, text: &str) -> bool {
        let is_one_line_object = |document: &Document| {
            let first = document.text[document.start..].trim_end();
            first.starts_with("{\"") && !first.ends_with('[') && !first.contains('\n')
        };
        text.starts_with("{\"") && self.0.as_ref().is_some_and(is_one_line_object)
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.0.as_ref().is_some_and(|document| match &document.kind {
            Kind::Html(tables) => tables.have_ended(),
            Kind::Json(brackets) => brackets.has_ended(),
            Kind::OpenSudoku { is_closed } => *is_closed,
        })
    }

    pub(crate) const fn take(&mut self) -> Option<Document> {
        self.0.take()
    }
}

/// Where a document starts in the line. One that follows a puzzle is only a remark on it.
fn opening(line: &str) -> Option<(usize, Kind)> {
    if !line.contains(['{', '[', '<']) || is_comment(line) {
        return None;
    }
    if let Some(start) = line.find("<opensudoku") {
        return Some((start, Kind::OpenSudoku { is_closed: false }));
    }
    let opens = |&(start, bracket): &(usize, &str)| match line[start + 1..].trim_start().as_bytes() {
        [] | [b'"', ..] => true,
        [b'{', ..] => bracket == "[",
        _ => false,
    };
    let json = line.match_indices(['{', '[']).find(opens).map(|(start, _)| start);
    let json = json.filter(|&start| line[..start].matches(is_cell).count() <= LONGEST_ROW);
    // A table in a JSON string belongs to the string, but a page's script may also stand before its table.
    let is_in_json = |table: usize| json.is_some_and(|start| start < table && !line[..start].contains('<'));
    match html::table_start(line).filter(|&table| !is_in_json(table)) {
        Some(start) => Some((start, Kind::Html(Tables::default()))),
        None => json.map(|start| (start, Kind::Json(Brackets::default()))),
    }
}

impl Document {
    /// Each puzzle with its line. Gives nothing if it was only a frame: brackets around rows in a program, or a table
    /// that lays out a page.
    pub(crate) fn read(&self, depth: usize) -> Option<Vec<(usize, Result<Draft, Cause>)>> {
        let text = &self.text[self.start..];
        let mut found = match self.kind {
            _ if self.text.len() > limits::DOCUMENT => vec![(0, Err(Cause::TooLarge { limit: limits::DOCUMENT }))],
            Kind::OpenSudoku { .. } => opensudoku::read(text),
            Kind::Html(_) => Some(html::read(text, depth)).filter(|found| !found.is_empty())?,
            Kind::Json(_) => {
                let found = json::read(text, depth);
                if !text.contains("\":") && found.iter().all(|found| *found == Err(json::DAMAGED)) {
                    return None;
                }
                found.into_iter().map(|draft| (0, draft)).collect()
            }
        };
        if found.is_empty() {
            found.push((0, Err(Cause::NoPuzzle)));
        }
        Some(found.into_iter().map(|(offset, draft)| (self.line + offset, draft)).collect())
    }
}
