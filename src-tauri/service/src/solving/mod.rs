//! Commands that let the machine solve: searches to watch, and deduction as the player types.
//!
//! Both work beside the player's board, and write on it only when their result is kept.

mod choices;

use ninefold_grading::{DeduceError, Timeline};
use ninefold_grid::Position;
use serde::Serialize;
use ts_rs::TS;

pub(crate) use self::choices::SearchId;
use self::choices::{EliminationId, Extent};
use crate::commands::commands;
use crate::jobs::{JobId, Started, Stop, Subject};
use crate::session::Session;
use crate::view::{CellView, FrameView, GameView};
use crate::{Failure, Service, lock};

/// Other commands wait while a search works, so one command takes it no further than this.
const LONGEST_STRIDE: usize = 10_000;

commands! {
    SolvingRequest => SolvingReplies;
    BeginSearch: begin_search(search: SearchId) -> FrameView;
    StepSearch: step_search(by: isize) -> FrameView;
    SeekSearch: seek_search(to: usize) -> FrameView;
    UndoSearch: undo_search() -> FrameView;
    KeepSearches: keep_searches() -> GameView;
    DropSearches: drop_searches() -> ();

    Deduce: deduce(job: JobId, elimination: EliminationId, extent: Extent) -> Started<(), Option<DeductionView>>;
    KeepDeduction: keep_deduction() -> GameView;
}

/// What the machine has worked out from the board as it stands.
#[derive(Default)]
pub(crate) struct Workings {
    timeline: Option<Timeline>,
    deduced: Option<Position>,
}

#[derive(Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
enum Cause {
    Clash { digit: u8, cells: String },
    OnAGuess,
}

impl From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self::of("watch", cause)
    }
}

#[derive(Serialize, TS)]
pub(crate) struct DeductionView {
    cells: Vec<CellView>,
    filled: usize,
    /// Candidates gone from the cells that are still empty.
    removed: usize,
}

impl DeductionView {
    fn new(start: &Position, deduced: &Position) -> Self {
        let open = deduced.empty_cells();
        Self {
            cells: CellView::all(&deduced.to_draft()),
            filled: (start.empty_cells() - open).len(),
            removed: open.iter().map(|cell| (start.digits_in(cell) - deduced.digits_in(cell)).len()).sum(),
        }
    }
}

impl Service {
    /// Makes the search's first move. A board with no solution will do, since finding that out is worth watching.
    pub(crate) fn begin_search(&self, search: SearchId) -> Result<FrameView, Failure> {
        let mut session = self.session();
        let start =
            session.game.board.sudoku()?.check().map_err(|clash| Cause::Clash {
                digit: clash.digit.value(),
                cells: itertools::join(clash.cells, ", "),
            })?;
        self.note_help(&mut session);
        let timeline = session.findings.workings.timeline.get_or_insert_with(|| Timeline::new(&start));
        timeline.begin(search.into());
        timeline.seek(timeline.played().len() + 1);
        Ok(FrameView::new(timeline))
    }

    pub(crate) fn step_search(&self, by: isize) -> Result<FrameView, Failure> {
        self.change_timeline(|timeline| stride(timeline, timeline.played().len().saturating_add_signed(by)))
    }

    pub(crate) fn seek_search(&self, to: usize) -> Result<FrameView, Failure> {
        self.change_timeline(|timeline| stride(timeline, to))
    }

    pub(crate) fn undo_search(&self) -> Result<FrameView, Failure> {
        self.change_timeline(Timeline::undo_search)
    }

    pub(crate) fn keep_searches(&self) -> Result<GameView, Failure> {
        self.change_game(|session| {
            let board = session.findings.workings.timeline.as_ref().ok_or(Failure::Stale)?.board();
            if board.guesses().next().is_some() && !board.position().is_solved() {
                return Err(Cause::OnAGuess.into());
            }
            keep(&board.position().clone(), session)
        })
    }

    pub(crate) fn drop_searches(&self) -> Result<(), Failure> {
        self.session().findings.workings.timeline = None;
        Ok(())
    }

    /// Gives nothing if the board turns out to have no solution.
    pub(crate) fn deduce(
        &self,
        job: JobId,
        elimination: EliminationId,
        extent: Extent,
    ) -> Result<Started<(), Option<DeductionView>>, Failure> {
        let mut session = self.session();
        let (start, shared) = (session.game.board.sudoku()?.check(), self.session.clone());
        self.note_help(&mut session);
        session.findings.workings.deduced = None;
        Ok(self.jobs.start(job, Subject::Board, move |job| {
            let Ok(start) = start else { return Ok(None) };
            let deduced = match extent.deduce(elimination.into(), &start, &|| job.is_cancelled()) {
                Ok(deduced) => deduced,
                Err(DeduceError::NoSolution) => return Ok(None),
                Err(DeduceError::Cancelled) => return Err(Stop::Cancelled),
            };
            let view = DeductionView::new(&start, &deduced);
            // A change of board cancels its jobs while it holds the session, so nothing stale gets in.
            let mut session = lock(&shared);
            if !job.is_cancelled() {
                session.findings.workings.deduced = Some(deduced);
            }
            Ok(Some(view))
        }))
    }

    pub(crate) fn keep_deduction(&self) -> Result<GameView, Failure> {
        self.change_game(|session| keep(&session.findings.workings.deduced.clone().ok_or(Failure::Stale)?, session))
    }

    fn change_timeline(&self, change: impl FnOnce(&mut Timeline)) -> Result<FrameView, Failure> {
        let mut session = self.session();
        let timeline = session.findings.workings.timeline.as_mut().ok_or(Failure::Stale)?;
        change(timeline);
        Ok(FrameView::new(timeline))
    }
}

fn stride(timeline: &mut Timeline, to: usize) {
    timeline.seek(to.min(timeline.known_moves() + LONGEST_STRIDE));
}

/// Brings the player's board to a position that was reached from it, as one move.
fn keep(reached: &Position, session: &mut Session) -> Result<(), Failure> {
    session.game.mark_helped();
    session.game.play(|board| {
        let draft = board.sudoku_mut()?;
        let before = draft.values();
        for entry in reached.values().entries().filter(|entry| before[entry.cell()].is_none()) {
            draft.place(entry.cell(), entry.digit())?;
        }
        draft.eliminate(draft.candidates() - reached.candidates());
        Ok(())
    })
}
