//! The path from the board, and the branches that the user makes from it.

use std::sync::Arc;

use ninefold_formats::Format;
use ninefold_grid::Position;
use ninefold_logic::{Path, Settings, Solver, Step, Technique};
use ninefold_survey::{non_basic_steps, path_of, shorten, with_techniques};
use serde::Serialize;
use ts_rs::TS;

use super::steps::ListedStep;
use super::{PreviewView, Work};
use crate::jobs::{JobId, Started};
use crate::view::{GameView, PathView, StepSummary};
use crate::{Failure, Service};

#[derive(Default)]
pub(crate) struct Paths {
    /// The solver's own path, then each that was made from the one before. The last is the one shown.
    branches: Vec<Arc<Path>>,
    /// What was left of the path when the board jumped along it. It stands in for the next search.
    remainder: Option<Vec<Step>>,
}

/// The path that is shown, and how it compares with the one that it was made from.
#[derive(Serialize, TS)]
pub(crate) struct BranchView {
    #[serde(flatten)]
    path: PathView,
    measures: PathMeasures,
    before: Option<PathMeasures>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct PathMeasures {
    steps: usize,
    non_basic: usize,
    score: u32,
}

/// What a forum post needs. The UI adds the names.
#[derive(Serialize, TS)]
pub(crate) struct PathText {
    pub grid: String,
    pub steps: Vec<ListedStep>,
}

impl BranchView {
    /// A path that was made from no other. `non_basic` counts the steps that are not routine.
    pub(crate) fn plain(path: PathView, non_basic: usize) -> Self {
        Self { measures: PathMeasures { steps: path.steps.len(), non_basic, score: path.score }, path, before: None }
    }

    fn new(path: &Path, before: Option<&Path>, settings: &Settings) -> Self {
        let start = path.walk().next().map_or_else(|| path.end().clone(), |(start, _)| start);
        let measure = |path: &Path| PathMeasures {
            steps: path.steps().len(),
            non_basic: non_basic_steps(path),
            score: path.score(),
        };
        Self {
            path: PathView::new(path, Solver::new(&start, settings)),
            measures: measure(path),
            before: before.map(measure),
        }
    }
}

impl Paths {
    pub(super) fn shown(&self) -> Result<Arc<Path>, Failure> {
        self.branches.last().cloned().ok_or(Failure::Stale)
    }
}

impl<News: Serialize> Work<'_, News> {
    pub(super) fn branch_to(&self, path: Path, before: Option<&Path>) -> BranchView {
        let view = BranchView::new(&path, before, self.settings);
        self.record(|findings| findings.paths.branches.push(Arc::new(path)));
        view
    }
}

impl Service {
    pub(crate) fn find_path(&self, job: JobId) -> Result<Started<StepSummary, BranchView>, Failure> {
        if self.is_straights() {
            return self.find_straights_path(job);
        }
        let remainder = std::mem::take(&mut self.session().findings.paths).remainder;
        self.analyse(job, |work| {
            let cancelled = || work.job.is_cancelled();
            let at_first = work.position.candidates().len() as f32;
            let report = |position: &Position, step: &Step| {
                let fraction = 1.0 - position.candidates().len() as f32 / at_first;
                work.job.advance(fraction, Some(StepSummary::new(step, false)));
            };
            let path = match remainder {
                Some(steps) => path_of(work.position, &steps, &Settings::only([]), &cancelled)?,
                None => Solver::new(work.position, work.settings).cancelled_by(&cancelled).path_with(report)?,
            };
            Ok(work.branch_to(path, None))
        })
    }

    pub(crate) fn preview_step(&self, index: usize) -> Result<PreviewView, Failure> {
        if self.is_straights() {
            return self.straights_path()?.preview(index);
        }
        let (position, step) = self.path_step(index)?;
        Ok(PreviewView::new(&step, &position, &self.session().techniques.settings()))
    }

    /// Plays the steps before this one, as one move.
    pub(crate) fn jump_to_step(&self, index: usize) -> Result<GameView, Failure> {
        if self.is_straights() {
            return self.jump_along_straights_path(index);
        }
        let path = self.shown_path()?;
        let (taken, left) = path.steps().split_at_checked(index).ok_or(Failure::Stale)?;
        let game = self.change_game(|session| {
            session.game.mark_helped();
            session.game.play(|board| taken.iter().try_for_each(|step| board.apply(step)))
        })?;
        self.session().findings.paths.remainder = Some(left.to_vec());
        Ok(game)
    }

    /// Reports a step of each technique that is off and would go on from where the path ends.
    pub(crate) fn find_helpful(&self, job: JobId) -> Result<Started<StepSummary, ()>, Failure> {
        let path = self.shown_path()?;
        self.analyse(job, move |work| {
            let cancelled = || work.job.is_cancelled();
            let off: Vec<_> = Technique::all().filter(|one| !work.settings.techniques.contains(one)).collect();
            for (done, &technique) in off.iter().enumerate() {
                let settings = with_techniques(work.settings, [technique]);
                let step = Solver::new(path.end(), &settings).cancelled_by(&cancelled).next_step()?;
                work.job.advance(done as f32 / off.len() as f32, step.map(|step| StepSummary::new(&step, false)));
            }
            Ok(())
        })
    }

    /// Each item of news says that a shorter path is now the one shown, so stopping keeps the best so far.
    pub(crate) fn shorten_path(&self, job: JobId) -> Result<Started<(), ()>, Failure> {
        let (path, earlier) = (self.shown_path()?, self.session().findings.paths.branches.len());
        self.analyse(job, move |work| {
            let fraction = std::cell::Cell::new(0.0);
            let progress = |done| {
                fraction.set(done);
                work.job.advance(done, None);
            };
            let show = |shorter| {
                work.record(|findings| {
                    findings.paths.branches.truncate(earlier);
                    findings.paths.branches.push(Arc::new(shorter));
                });
                work.job.advance(fraction.get(), Some(()));
            };
            Ok(shorten(&path, work.settings, &|| work.job.is_cancelled(), &progress, show)?)
        })
    }

    pub(crate) fn undo_branch(&self) -> Result<BranchView, Failure> {
        {
            let branches = &mut self.session().findings.paths.branches;
            branches.truncate(branches.len().saturating_sub(1).max(1));
        }
        self.read_path()
    }

    pub(crate) fn read_path(&self) -> Result<BranchView, Failure> {
        if self.is_straights() {
            return Ok(self.straights_path()?.view());
        }
        let session = self.session();
        let paths = &session.findings.paths;
        let before = paths.branches.iter().nth_back(1).map(Arc::as_ref);
        Ok(BranchView::new(&*paths.shown()?, before, &session.techniques.settings()))
    }

    pub(crate) fn write_path(&self) -> Result<PathText, Failure> {
        if self.is_straights() {
            return Ok(self.straights_path()?.text());
        }
        let (path, settings) = (self.shown_path()?, Settings::only([]));
        let steps = path.walk().map(|(position, step)| ListedStep::new(step, &Solver::new(&position, &settings)));
        let grid = ninefold_formats::write(self.session().game.board.sudoku()?, Format::Candidates);
        Ok(PathText { grid, steps: steps.collect() })
    }

    pub(super) fn shown_path(&self) -> Result<Arc<Path>, Failure> {
        let session = self.session();
        session.game.board.sudoku()?;
        session.findings.paths.shown()
    }

    pub(super) fn path_step(&self, index: usize) -> Result<(Position, Step), Failure> {
        let path = self.shown_path()?;
        path.walk().nth(index).map(|(position, step)| (position, step.clone())).ok_or(Failure::Stale)
    }
}
