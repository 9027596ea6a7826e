//! What the UI is told of the drafts.

use ninefold_brute::Outcome;
use ninefold_grid::{Cell, DigitSet, Draft};
use serde::Serialize;
use ts_rs::TS;

use super::editor::{Doubt, DraftKind, Editor};
use crate::Failure;
use crate::game::Solutions;
use crate::view::CellView;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct DraftView {
    cells: Vec<CellView>,
    doubts: Vec<Option<Doubt>>,
    /// Of the givens, or of the marks where there are no givens.
    solutions: Solutions,
    /// The givens leave several solutions and all the digits together leave one, as when roles were misread.
    is_proper_if_all_given: bool,
    /// The marks pass for the player's candidates, and not for a few jottings.
    marks_are_candidates: bool,
    /// Why it cannot be imported yet.
    obstacle: Option<Failure>,
    is_changed: bool,
    is_imported: bool,
    can_undo: bool,
    can_redo: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ScanState {
    pub(super) scan: Option<DraftView>,
    pub(super) manual: DraftView,
    /// A scan that was discarded or replaced can be brought back.
    pub(super) has_earlier: bool,
    /// Why the drafts would not survive a restart.
    pub(super) save_failure: Option<Failure>,
    pub(super) max_megabytes: usize,
}

impl DraftView {
    pub(super) fn new(editor: &Editor, kind: DraftKind) -> Self {
        let (draft, marks) = (editor.with_candidates(), editor.marks(kind));
        let outcome = solve(&draft.puzzle());
        let mut empty = (!draft.values().filled()).iter();
        let marks_are_candidates = empty.all(|cell| !marks[cell.index()].is_empty()) || keeps_answer(&outcome, marks);
        Self {
            cells: CellView::all(&draft).into_iter().zip(marks).map(|(cell, marks)| cell.with_marks(marks)).collect(),
            doubts: Cell::ALL.map(|cell| editor.square(cell).doubt).into(),
            solutions: match outcome {
                Outcome::None => Solutions::None,
                Outcome::Unique(_) => Solutions::One,
                Outcome::Multiple => Solutions::Several,
            },
            is_proper_if_all_given: matches!(outcome, Outcome::Multiple)
                && matches!(solve(&Draft::from_givens(&draft.values())), Outcome::Unique(_)),
            marks_are_candidates,
            obstacle: editor.obstacle(kind).map(Failure::from),
            is_changed: editor.is_changed(),
            is_imported: editor.is_imported,
            can_undo: editor.can_undo(),
            can_redo: editor.can_redo(),
        }
    }
}

fn solve(draft: &Draft) -> Outcome {
    draft.check().map_or(Outcome::None, |position| ninefold_brute::solve(&position))
}

/// Whether every cell with marks has its true digit among them.
fn keeps_answer(outcome: &Outcome, marks: [DigitSet; 81]) -> bool {
    let Outcome::Unique(solution) = outcome else { return false };
    solution.entries().all(|truth| {
        let marks = marks[truth.cell().index()];
        marks.is_empty() || marks.contains(truth.digit())
    })
}
