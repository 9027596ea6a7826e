//! The case in the editor, its history, and how it is kept between launches.

use ninefold_grid::Draft;
use ninefold_tlg::files::{self, About, Case, Options};
use ninefold_tlg::{Findings, Grid, Structure};
use serde::{Deserialize, Serialize};

use super::view::TlgView;
use crate::store::{SharedStore, StoreError};

const SETTING: &str = "tlg";
const UNDO_DEPTH: usize = 200;

pub(crate) struct TlgEditor {
    pub is_on: bool,
    /// Counts the views published, so that the UI can drop one that arrives late.
    pub revision: u32,
    /// Why the last save failed.
    pub save_failure: Option<StoreError>,
    state: State,
    past: Vec<State>,
    future: Vec<State>,
    /// The game's board, which a case without a grid of its own follows.
    board: Grid,
}

#[derive(Clone, PartialEq)]
struct State {
    case: Case,
    /// Present if the case's result was worked out here, and not read from a file.
    findings: Option<Findings>,
}

#[derive(Default, Serialize, Deserialize)]
struct Saved {
    is_on: bool,
    has_own_grid: bool,
    /// A one-line text case.
    case: String,
}

impl State {
    fn drop_result(&mut self) {
        self.findings = None;
        self.case.set_result(None);
    }
}

impl TlgEditor {
    /// With nothing readable in the store it starts empty.
    pub(crate) fn restore(store: &SharedStore) -> Self {
        let saved: Saved = store.setting(SETTING).unwrap_or_default();
        let case = match files::read_text(&saved.case, 0) {
            Ok(case) => Case { has_own_grid: saved.has_own_grid, ..case },
            Err(_) => Case::new(Grid::of(&Draft::default()), Structure::default()),
        };
        Self {
            is_on: saved.is_on,
            revision: 0,
            save_failure: None,
            board: case.grid.clone(),
            state: State { case, findings: None },
            past: Vec::new(),
            future: Vec::new(),
        }
    }

    /// Saves the editor and says what it shows. A failed save loses no edit, and the view tells of it.
    pub(super) fn publish(&mut self, store: &SharedStore) -> TlgView {
        let case = self.case();
        let saved = Saved { is_on: self.is_on, has_own_grid: case.has_own_grid, case: files::write_one_line(case) };
        self.save_failure = store.set_setting(SETTING, &saved).err();
        self.revision += 1;
        TlgView::new(self)
    }

    pub(super) const fn case(&self) -> &Case {
        &self.state.case
    }

    pub(super) const fn findings(&self) -> Option<&Findings> {
        self.state.findings.as_ref()
    }

    pub(super) const fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(super) const fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// The case as it is saved or shared at `now`.
    pub(super) fn stamped(&self, now: u32) -> Case {
        let created = if self.case().created == 0 { now } else { self.case().created };
        Case { created, updated: now, ..self.case().clone() }
    }

    pub(super) fn follow(&mut self, board: Grid) {
        self.board = board;
        self.catch_up();
    }

    fn catch_up(&mut self) {
        if !self.case().has_own_grid && self.case().grid != self.board {
            self.state.case.grid = self.board.clone();
            self.state.drop_result();
        }
    }

    /// One undoable change to the premises, which outdates the result. An empty change leaves no trace.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Case)) {
        let mut next = self.state.clone();
        change(&mut next.case);
        if next != self.state {
            next.drop_result();
            self.advance_to(next);
        }
    }

    fn advance_to(&mut self, next: State) {
        self.past.push(std::mem::replace(&mut self.state, next));
        self.past.drain(..self.past.len().saturating_sub(UNDO_DEPTH));
        self.future.clear();
        self.catch_up();
    }

    pub(super) fn set_findings(&mut self, findings: Findings) {
        self.state.case.set_result(Some(&findings));
        self.state.findings = Some(findings);
    }

    /// Takes a case with its stored result, and switches on. It has a grid of its own unless that is the board's.
    pub(super) fn load(&mut self, case: Case) {
        self.advance_to(State { case: Case { has_own_grid: case.grid != self.board, ..case }, findings: None });
        self.is_on = true;
    }

    /// Switching off lets go of the case's own grid and its result, and keeps the structure.
    pub(super) fn switch(&mut self, is_on: bool) {
        self.is_on = is_on;
        if !is_on {
            self.change(|case| case.has_own_grid = false);
            self.state.drop_result();
        }
    }

    pub(super) const fn set_options(&mut self, options: Options) {
        self.state.case.options = options;
    }

    /// The description holds for the case's whole history, so that undoing a truth does not lose the notes.
    pub(super) fn describe(&mut self, about: &About) {
        let old = self.case().about.clone();
        let is_same_case = |state: &&mut State| state.case.about == old;
        let (past, future) = (self.past.iter_mut().rev(), self.future.iter_mut().rev());
        for state in past.take_while(is_same_case).chain(future.take_while(is_same_case)).chain([&mut self.state]) {
            state.case.about.clone_from(about);
        }
    }

    pub(super) fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            let left = self.return_to(earlier);
            self.future.push(left);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            let left = self.return_to(later);
            self.past.push(left);
        }
    }

    /// Keeps the input options as they are, and gives the state that was left.
    fn return_to(&mut self, mut state: State) -> State {
        state.case.options = self.case().options;
        let left = std::mem::replace(&mut self.state, state);
        self.catch_up();
        left
    }
}
