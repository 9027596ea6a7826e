//! Finds the puzzles in a text, a line at a time.

use std::io::{self, Read};

use ninefold_grid::Draft;

use crate::document::{Collector, Document};
use crate::encoding::{Lines, TextLine};
use crate::grid::{Grid, LONGEST_NUMBER, Rows};
use crate::line::{Line, classify, row_after_prose};
use crate::views::{View, Views};
use crate::wrapped::{Joined, Wrapped};
use crate::{Cause, ReadError, limits};

/// A puzzle, and the line on which it starts, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub line: usize,
    pub draft: Draft,
}

pub(crate) type Found = Result<Record, ReadError>;

/// Every puzzle in a text, with an error in the place of each that cannot be read. Never empty.
///
/// A grid with conflicts is read as it stands: [`Draft::check`] finds them.
pub fn read(text: &str) -> Vec<Result<Draft, ReadError>> {
    read_at(text, 0).collect()
}

/// The puzzles in a field of a link or a document, which is itself inside `depth` others. There may be none.
pub(crate) fn read_field(text: &str, depth: usize) -> Vec<Result<Draft, Cause>> {
    if depth >= limits::WRAPPERS {
        return vec![Err(Cause::TooDeep { limit: limits::WRAPPERS })];
    }
    let found = read_at(text, depth + 1).map(|found| found.map_err(|error| error.cause));
    found.filter(|found| !matches!(found, Err(Cause::NoPuzzle | Cause::Unsupported))).collect()
}

fn read_at(text: &str, depth: usize) -> impl Iterator<Item = Result<Draft, ReadError>> + use<> {
    let mut finder = Finder { depth, ..Finder::default() };
    text.lines().flat_map(|line| line.split('\r')).for_each(|line| finder.push(line));
    finder.finish();
    finder.views.ready.into_iter().map(|found| found.map(|record| record.draft))
}

/// What [`decode`](crate::decode) and [`read`] find, from a stream of any length. It ends after an I/O error.
///
/// A puzzle comes out once what follows shows that no pencil marks belong to it. A source that has paused can have it
/// sooner, by failing one read with [`io::ErrorKind::WouldBlock`] and waiting in the next.
pub struct Puzzles<'a> {
    /// Nothing once the stream has ended.
    lines: Option<Lines<'a>>,
    finder: Finder,
    /// Comes after the puzzles that were read before it.
    failure: Option<io::Error>,
}

impl<'a> Puzzles<'a> {
    /// Reads the first bytes, to learn the encoding.
    pub fn new(source: impl Read + Send + 'a) -> io::Result<Self> {
        Ok(Self { lines: Some(Lines::new(source)?), finder: Finder::default(), failure: None })
    }
}

impl Iterator for Puzzles<'_> {
    type Item = io::Result<Result<Record, ReadError>>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.finder.views.ready.is_empty()
            && let Some(lines) = &mut self.lines
        {
            match lines.next_line() {
                Ok(Some(TextLine::Whole(line))) => self.finder.push(&line),
                Ok(Some(TextLine::TooLong)) => self.finder.push_too_long(),
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => self.finder.release(),
                Ok(None) => {
                    self.lines = None;
                    self.finder.finish();
                }
                Err(error) => {
                    self.lines = None;
                    self.finder.release();
                    self.failure = Some(error);
                }
            }
        }
        self.finder.views.ready.pop_front().map(Ok).or_else(|| self.failure.take().map(Err))
    }
}

#[derive(Default)]
struct Finder {
    /// How many links and documents the text is inside.
    depth: usize,
    /// The number of the last line pushed.
    line: usize,
    collector: Collector,
    wrapped: Option<Wrapped>,
    rows: Rows,
    views: Views,
    has_found: bool,
    /// The first link without a puzzle. It is the fault only if nothing else is found.
    link_line: Option<usize>,
    /// Whether anything but one-line puzzles and comments has been seen. If not, the text is a bare list.
    has_titles: bool,
    /// Lines of other text since the last puzzle of a bare list. If the list goes on, they were meant as puzzles.
    strays: std::ops::Range<usize>,
}

impl Finder {
    fn push(&mut self, text: &str) {
        if text.len() > limits::DOCUMENT {
            return self.push_too_long();
        }
        self.line += 1;
        if self.collector.is_interrupted_by(text) {
            self.end_document();
        }
        if !self.collector.accept(self.line, text) {
            self.take_text(self.line, text);
        } else if self.collector.is_complete() {
            self.end_document();
        }
    }

    fn push_too_long(&mut self) {
        self.line += 1;
        self.end_document();
        self.take_line_puzzle(self.line, Err(Cause::TooLarge { limit: limits::DOCUMENT }));
    }

    fn end_document(&mut self) {
        let Some(document) = self.collector.take() else { return };
        match document.read(self.depth) {
            Some(found) => found.into_iter().for_each(|(line, draft)| self.take_line_puzzle(line, draft)),
            None => self.take_as_lines(&document),
        }
    }

    fn take_as_lines(&mut self, document: &Document) {
        (document.line..).zip(document.text.lines()).for_each(|(line, text)| self.take_text(line, text));
    }

    fn take_text(&mut self, line: usize, text: &str) {
        let too_long = Line::Bad(Cause::LineTooLong { limit: limits::LINE });
        let kind = if text.len() > limits::LINE { too_long } else { classify(text, self.depth) };
        if self.continues_wrapped(line, text, &kind) {
            return;
        }
        if !matches!(kind, Line::Prose | Line::Link | Line::Puzzles(_) | Line::Bad(_)) && !self.strays.is_empty() {
            self.has_titles = true;
        }
        match kind {
            Line::Rule | Line::Comment => {}
            Line::Empty => self.take_grids(Rows::gap),
            Line::Row(row) => self.take_grids(|rows| rows.push(line, text, row)),
            Line::Prose => {
                self.take_prose(line);
                if let Some(row) = row_after_prose(text) {
                    self.rows.offer_first(line, row);
                }
            }
            Line::Link => {
                self.link_line.get_or_insert(line);
                self.take_prose(line);
            }
            Line::Puzzles(drafts) => drafts.into_iter().for_each(|draft| self.take_line_puzzle(line, Ok(draft))),
            Line::Bad(Cause::CellCount { count: count @ ..81 }) => {
                self.wrapped = Some(Wrapped::start(line, text, count))
            }
            Line::Bad(cause) => self.take_line_puzzle(line, Err(cause)),
        }
    }

    /// Whether the line was taken as more of the short line above it.
    fn continues_wrapped(&mut self, line: usize, text: &str, kind: &Line) -> bool {
        let Some(wrapped) = &mut self.wrapped else { return false };
        match wrapped.join(line, text, kind, self.depth) {
            Joined::Whole(draft) => {
                let start = wrapped.line;
                self.wrapped = None;
                self.take_line_puzzle(start, Ok(*draft));
                true
            }
            Joined::StillShort => true,
            Joined::Apart => {
                self.refuse_wrapped();
                false
            }
        }
    }

    fn refuse_wrapped(&mut self) {
        for ReadError { line, cause } in self.wrapped.take().into_iter().flat_map(|wrapped| wrapped.faults) {
            self.take_line_puzzle(line, Err(cause));
        }
    }

    /// Stops waiting for the rest of a line, or for another view.
    fn release(&mut self) {
        self.refuse_wrapped();
        self.views.release();
    }

    fn take_prose(&mut self, line: usize) {
        /// A longer passage is a remark, and bounds what is held.
        const MOST_STRAYS: usize = 100;
        self.take_grids(|rows| rows.title(line));
        let start = if self.strays.is_empty() { line } else { self.strays.start };
        self.strays = start..line + 1;
        self.has_titles |= !self.has_found || self.strays.len() > MOST_STRAYS;
    }

    fn take_line_puzzle(&mut self, line: usize, draft: Result<Draft, Cause>) {
        self.refuse_wrapped();
        self.take_grids(Rows::finish);
        let strays = std::mem::take(&mut self.strays);
        if !self.has_titles {
            strays.for_each(|line| self.views.refuse(Cause::NoPuzzle.at(line)));
        }
        match draft {
            Ok(draft) => self.views.push(Record { line, draft }, View::Line),
            Err(cause) => self.views.refuse(cause.at(line)),
        }
        self.has_found = true;
    }

    fn take_grids(&mut self, act: impl FnOnce(&mut Rows) -> Vec<Grid>) {
        for grid in act(&mut self.rows) {
            match grid {
                Ok((record, view)) => {
                    self.has_titles = true;
                    self.views.push(record, view);
                }
                // Outside a bare list, a number on its own is a rating or a page number.
                Err(ReadError { cause: Cause::CellCount { count: ..=LONGEST_NUMBER }, .. }) if self.has_titles => {
                    continue;
                }
                Err(error) => self.views.refuse(error),
            }
            self.has_found = true;
        }
    }

    fn finish(&mut self) {
        self.end_document();
        self.refuse_wrapped();
        self.take_grids(Rows::finish);
        self.views.release();
        if !self.has_found {
            self.views.refuse(self.link_line.map_or(Cause::NoPuzzle.at(1), |line| Cause::Unsupported.at(line)));
        }
    }
}
