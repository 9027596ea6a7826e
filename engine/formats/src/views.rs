//! One puzzle is often shown more than once: as a line and a grid, with its pencil marks, or with its solution.

use std::collections::VecDeque;

use ninefold_grid::{Cell, DigitGrid, Draft, Entry};

use crate::reader::{Found, Record};
use crate::{Cause, ReadError};

/// No puzzle has fewer givens, and a board with fewer may fit another by chance.
pub(crate) const FEWEST_GIVENS: usize = 17;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum View {
    /// A line, a link or a document.
    Line,
    /// A grid of digits and blanks.
    Digits,
    /// A pencil-mark grid.
    Marks,
}

/// Joins successive views of one puzzle. Two of the same kind stay two puzzles, so a list keeps its length.
#[derive(Default)]
pub(crate) struct Views {
    pub(crate) ready: VecDeque<Found>,
    held: Option<Record>,
    /// The views that went into `held`.
    seen: Vec<View>,
    /// A grid that adds digits to `held`. Simple Sudoku writes one between the givens and the marks, and only such
    /// marks make it the same puzzle.
    progress: Option<Record>,
}

impl Views {
    pub(crate) fn push(&mut self, record: Record, view: View) {
        if let Some(progress) = self.progress.take() {
            match &mut self.held {
                Some(held) if view == View::Marks && continues(&record.draft, &progress.draft) => {
                    held.draft = with_progress(&held.draft, &progress.draft);
                }
                _ => self.hold(progress, View::Digits),
            }
        }
        let Some(held) = &mut self.held else { return self.hold(record, view) };
        let is_new_view = !self.seen.contains(&view);
        if let Some(draft) = is_new_view.then(|| joined(&held.draft, &self.seen, &record.draft, view)).flatten() {
            held.draft = draft;
            self.seen.push(view);
        } else if view != View::Digits || is_full(&held.draft) || !continues(&record.draft, &held.draft) {
            self.hold(record, view);
        } else if is_full(&record.draft) {
            // A solution is not a second puzzle, and nothing more follows it.
            self.release();
        } else {
            self.progress = Some(record);
        }
    }

    pub(crate) fn refuse(&mut self, error: ReadError) {
        self.release();
        self.ready.push_back(Err(error));
    }

    /// Stops waiting for another view.
    pub(crate) fn release(&mut self) {
        self.ready.extend(self.held.take().into_iter().chain(self.progress.take()).map(Ok));
        self.seen.clear();
    }

    fn hold(&mut self, record: Record, view: View) {
        self.release();
        self.held = Some(record);
        self.seen.push(view);
    }
}

fn joined(held: &Draft, seen: &[View], next: &Draft, view: View) -> Option<Draft> {
    let shows = |grid: &Draft, line: &Draft| [line.givens(), line.values()].contains(&grid.values());
    match (seen, view) {
        (_, View::Marks) => continues(next, held).then(|| with_progress(held, next)),
        ([View::Marks], _) => continues(held, next).then(|| with_progress(next, held)),
        ([View::Digits], View::Line) => shows(held, next).then(|| next.clone()),
        (_, View::Digits) => shows(next, held).then(|| held.clone()),
        (_, View::Line) => None,
    }
}

/// Whether the digits could be a puzzle's. Cells that have been put together wrongly seldom are.
pub(crate) fn is_sound(digits: &DigitGrid) -> bool {
    digits.filled().len() >= FEWEST_GIVENS && digits.conflicts().is_empty()
}

fn is_full(draft: &Draft) -> bool {
    draft.values().filled().len() == 81
}

/// Whether `more` has every digit of `fewer`.
pub(crate) fn extends(more: &DigitGrid, fewer: &DigitGrid) -> bool {
    fewer.entries().all(|entry| more[entry.cell()] == Some(entry.digit()))
}

/// Whether each digit of `earlier` stands in `later`, if only as a last candidate.
fn continues(later: &Draft, earlier: &Draft) -> bool {
    let (values, candidates, earlier) = (later.values(), later.candidates(), earlier.values());
    let digit_in = |cell: Cell| values[cell].or(candidates.digits_in(cell).single());
    earlier.filled().len() >= FEWEST_GIVENS
        && earlier.entries().all(|entry| digit_in(entry.cell()) == Some(entry.digit()))
}

/// The puzzle `earlier`, with the further digits and the eliminations of `later`.
fn with_progress(earlier: &Draft, later: &Draft) -> Draft {
    let mut draft = earlier.clone();
    for entry in later.values().entries().filter(|entry| earlier[entry.cell()].entry == Entry::Empty) {
        draft[entry.cell()].entry = Entry::Placed(entry.digit());
    }
    draft.eliminate(draft.candidates() - later.candidates());
    draft
}

/// The puzzles among the fields of one record, such as a puzzle, a position in it and its solution.
pub(crate) fn among_fields(mut fields: Vec<Result<Draft, Cause>>) -> Vec<Result<Draft, Cause>> {
    let is_solution = |field: &Result<Draft, Cause>| field.as_ref().is_ok_and(is_full);
    if !fields.iter().all(is_solution) {
        fields.retain(|field| !is_solution(field));
    }
    let mut puzzles: Vec<Result<Draft, Cause>> = Vec::new();
    for field in fields {
        match (puzzles.last_mut(), &field) {
            (Some(Ok(last)), Ok(next)) if last == next => {}
            (Some(Ok(last)), Ok(next)) if continues(next, last) => *last = with_progress(last, next),
            (Some(Ok(last)), Ok(next)) if continues(last, next) => *last = with_progress(next, last),
            _ => puzzles.push(field),
        }
    }
    puzzles
}
