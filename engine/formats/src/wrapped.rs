//! A one-line puzzle that a mail program or a terminal has broken over several lines.

use ninefold_grid::Draft;

use crate::line::{Line, classify};
use crate::symbols::{is_blank, is_cell, simplified, unquoted};
use crate::views::is_sound;
use crate::{Cause, ReadError, one_line};

/// Lines with too few cells for a puzzle, held until the next shows whether it goes on.
pub(crate) struct Wrapped {
    /// The number of the first.
    pub(crate) line: usize,
    text: String,
    count: usize,
    /// What each is refused for, if they never add up.
    pub(crate) faults: Vec<ReadError>,
}

pub(crate) enum Joined {
    Whole(Box<Draft>),
    StillShort,
    /// The line is no part of the puzzle.
    Apart,
}

impl Wrapped {
    pub(crate) fn start(line: usize, text: &str, count: usize) -> Self {
        Self { line, text: plain(text), count, faults: vec![Cause::CellCount { count }.at(line)] }
    }

    /// `alone` is what `text` would be by itself.
    pub(crate) fn join(&mut self, line: usize, text: &str, alone: &Line, depth: usize) -> Joined {
        let rest = plain(text);
        if matches!(alone, Line::Puzzles(_) | Line::Comment | Line::Bad(Cause::LineTooLong { .. }))
            || !self.may_go_on_with(&rest)
        {
            return Joined::Apart;
        }
        // A line in groups is broken at a space.
        let is_in_groups = self.text.rsplit(' ').next().is_some_and(|last| last.len() <= 9);
        let spaces = if is_in_groups { [" ", ""] } else { ["", " "] };
        for joined in spaces.map(|space| format!("{}{space}{rest}", self.text)) {
            match (classify(&joined, depth), alone) {
                (Line::Puzzles(drafts), _) if is_plain_puzzle(&joined, &drafts) => {
                    return Joined::Whole(Box::new(drafts[0].clone()));
                }
                (Line::Bad(Cause::CellCount { count }), Line::Bad(cause @ Cause::CellCount { count: own }))
                    if count == self.count + own && count < 81 =>
                {
                    self.faults.push(cause.clone().at(line));
                    (self.text, self.count) = (joined, count);
                    return Joined::StillShort;
                }
                _ => {}
            }
        }
        Joined::Apart
    }

    /// A number or a signature's dashes must not make up for cells that were lost.
    fn may_go_on_with(&self, rest: &str) -> bool {
        let cells = rest.split(|character| !is_cell(character)).next().unwrap_or_default();
        let is_short = cells.len() <= 3 || (cells.len() == 4 && cells.find('.') == Some(2));
        let is_number = is_short && !cells.starts_with(is_blank) && cells.parse::<f32>().is_ok();
        let is_group = rest.len() > cells.len() && rest.chars().all(|each| is_cell(each) || each == ' ');
        !cells.is_empty() && (!is_number || is_group) && cells.matches(is_blank).all(|blank| self.text.contains(blank))
    }
}

/// The line without quoting, and without the `=` by which some mail marks a break.
fn plain(line: &str) -> String {
    unquoted(&simplified(line)).trim().trim_end_matches('=').to_owned()
}

/// Only 81 cells show by their number that they are all there. A longer format might go on in yet another line.
fn is_plain_puzzle(text: &str, drafts: &[Draft]) -> bool {
    matches!(drafts, [draft] if is_sound(&draft.givens()))
        && matches!(one_line::read(text), Some(Line::Puzzles(cells)) if cells == drafts)
}
