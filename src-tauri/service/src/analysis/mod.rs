//! Commands that reason about the board: hints, the path, and lists of steps.

mod path;
mod steps;

use std::sync::Mutex;

use ninefold_grid::Position;
use ninefold_logic::{Settings, Solver, Step};
use serde::Serialize;
use ts_rs::TS;

pub(crate) use self::path::{BranchView, PathText, Paths};
pub(crate) use self::steps::{ListedStep, Listing};
use self::steps::{RemovalView, Replaceable};
use crate::commands::commands;
use crate::game::{Board, Slot, Solutions, Standing};
use crate::jobs::{Job, JobId, Started, Stop, Subject};
use crate::session::{Findings, Session};
use crate::view::{CellView, GameView, HintView, StepSummary, StepView};
use crate::{Failure, Service, lock};

commands! {
    AnalysisRequest => AnalysisReplies;
    FindHint: find_hint(job: JobId) -> Started<(), Option<HintView>>;
    Cancel: cancel(job: JobId) -> ();

    FindPath: find_path(job: JobId) -> Started<StepSummary, BranchView>;
    PreviewStep: preview_step(index: usize) -> PreviewView;
    JumpToStep: jump_to_step(index: usize) -> GameView;
    FindHelpful: find_helpful(job: JobId) -> Started<StepSummary, ()>;
    ShortenPath: shorten_path(job: JobId) -> Started<(), ()>;
    UndoBranch: undo_branch() -> BranchView;
    ReadPath: read_path() -> BranchView;
    WritePath: write_path() -> PathText;

    ListSteps: list_steps(job: JobId, before: Option<usize>) -> Started<ListedStep, Vec<&'static str>>;
    PreviewListed: preview_listed(index: usize) -> PreviewView;
    ApplyListed: apply_listed(index: usize) -> GameView;
    LocateListing: locate_listing() -> Option<Replaceable>;
    ReplaceStep: replace_step(job: JobId, listed: usize) -> Started<(), BranchView>;
    FindRemoval: find_removal(job: JobId, slot: Slot) -> Started<(), RemovalView>;
}

/// A step, on the board as it stands just before it.
#[derive(Serialize, TS)]
pub(crate) struct PreviewView {
    pub cells: Vec<CellView>,
    pub step: StepView,
}

impl PreviewView {
    fn new(step: &Step, position: &Position, settings: &Settings) -> Self {
        Self { cells: CellView::all(&position.to_draft()), step: StepView::new(step, &Solver::new(position, settings)) }
    }
}

/// The step that a hint has shown.
pub(crate) enum Hint {
    Sudoku(Box<Step>),
    Straights(Box<ninefold_straights::Step>),
}

impl Hint {
    pub(crate) fn apply(&self, board: &mut Board) -> Result<(), Failure> {
        match self {
            Self::Sudoku(step) => board.apply(step),
            Self::Straights(step) => board.apply_straights(step),
        }
    }
}

/// What a job works with.
pub(crate) struct Work<'a, News, Start = Position> {
    pub job: &'a Job<News>,
    pub position: &'a Start,
    pub settings: &'a Settings,
    session: &'a Mutex<Session>,
}

impl<News: Serialize, Start> Work<'_, News, Start> {
    /// A change of board or settings cancels its jobs while it holds the session, so nothing stale gets in.
    pub(crate) fn record(&self, finding: impl FnOnce(&mut Findings)) {
        let mut session = lock(self.session);
        if !self.job.is_cancelled() {
            finding(&mut session.findings);
        }
    }
}

impl Service {
    pub(crate) fn find_hint(&self, job: JobId) -> Result<Started<(), Option<HintView>>, Failure> {
        let revision = self.session().revision;
        if self.is_straights() {
            return self.find_straights_hint(job, revision);
        }
        self.analyse(job, move |work| {
            let cancelled = || work.job.is_cancelled();
            let solver = Solver::new(work.position, work.settings).cancelled_by(&cancelled);
            let Some(step) = solver.next_step()? else { return Ok(None) };
            if let Err(flaw) = step.check(work.position) {
                return Err(Failure::internal(format!("{}: {flaw}", step.notation())).into());
            }
            let hint = HintView::new(&step, &solver, revision);
            work.record(|findings| findings.hint = Some(Hint::Sudoku(Box::new(step))));
            Ok(Some(hint))
        })
    }

    pub(crate) fn cancel(&self, job: JobId) -> Result<(), Failure> {
        self.jobs.cancel(job);
        Ok(())
    }

    /// Records help that is only shown, and so passes through no change of the board.
    pub(crate) fn note_help(&self, session: &mut Session) {
        if session.game.record.helps == 0 {
            session.game.mark_helped();
            self.autosave.send_game(&session.game, session.revision);
        }
    }

    /// Starts a job on the Sudoku as it stands, unless reasoning from it would give nonsense. It counts as help.
    pub(crate) fn analyse<News: Serialize, Done: Serialize>(
        &self,
        id: JobId,
        task: impl FnOnce(&Work<News>) -> Result<Done, Stop> + Send + 'static,
    ) -> Result<Started<News, Done>, Failure> {
        self.analyse_from(id, |board| board.sudoku()?.check().map_err(|_| Failure::Unsolvable), task)
    }

    /// The same for a puzzle of any kind, whose position `read` takes from the board.
    pub(crate) fn analyse_from<News: Serialize, Done: Serialize, Start: Send + 'static>(
        &self,
        id: JobId,
        read: impl FnOnce(&Board) -> Result<Start, Failure>,
        task: impl FnOnce(&Work<News, Start>) -> Result<Done, Stop> + Send + 'static,
    ) -> Result<Started<News, Done>, Failure> {
        let mut session = self.session();
        let position = read(&session.game.board)?;
        let standing = Standing::of(&session.game);
        if standing.solutions == Solutions::None || standing.mistake.is_some() {
            return Err(Failure::Unsolvable);
        }
        self.note_help(&mut session);
        let (settings, shared) = (session.techniques.settings(), self.session.clone());
        Ok(self.jobs.start(id, Subject::Board, move |job| {
            task(&Work { job, position: &position, settings: &settings, session: &shared })
        }))
    }
}
