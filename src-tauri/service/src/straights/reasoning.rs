//! Hints, the path, and what the marking tools need to know.

use std::sync::Arc;

use ninefold_grid::{CellSet, DigitSet, HouseSet};
use ninefold_marks::{Rules, Unit};
use ninefold_straights::{Format, Grade, Path, Position, Settings, Solver, Step, Strategy};

use crate::analysis::{BranchView, Hint, ListedStep, PathText, PreviewView};
use crate::game::Board;
use crate::jobs::{JobId, Started};
use crate::session::Revision;
use crate::view::{CellView, GameView, HintView, PathView, StepSummary, StepView};
use crate::{Failure, Service};

/// The path from the board as it stands.
pub(crate) struct Route {
    start: Position,
    path: Path,
}

fn position_of(board: &Board) -> Result<Position, Failure> {
    board.to_straights()?.check().map_err(|_| Failure::Unsolvable)
}

fn is_basic(strategy: Strategy) -> bool {
    strategy.grade() <= Grade::Moderate
}

impl Route {
    pub(crate) fn view(&self) -> BranchView {
        let non_basic = self.path.steps().iter().filter(|step| !is_basic(step.strategy())).count();
        BranchView::plain(PathView::straights(&self.path), non_basic)
    }

    pub(crate) fn preview(&self, index: usize) -> Result<PreviewView, Failure> {
        let (position, step) = self.path.walk().nth(index).ok_or(Failure::Stale)?;
        Ok(PreviewView { cells: CellView::straights(&position), step: StepView::straights(step, &position) })
    }

    pub(crate) fn text(&self) -> PathText {
        let listed = |step: &Step| ListedStep {
            summary: StepSummary::straights(step),
            notation: step.notation(),
            conclusions: vec![step.summary()],
            places: !step.conclusions().placements.is_empty(),
        };
        let grid = ninefold_straights::write(&self.start.to_board(), Format::Packed);
        PathText { grid, steps: self.path.steps().iter().map(listed).collect() }
    }
}

impl Service {
    pub(crate) fn find_straights_hint(
        &self,
        job: JobId,
        revision: Revision,
    ) -> Result<Started<(), Option<HintView>>, Failure> {
        self.analyse_from(job, position_of, move |work| {
            let (settings, cancelled) = (Settings::default(), || work.job.is_cancelled());
            let solver = Solver::new(work.position, &settings).cancelled_by(&cancelled);
            let Some(step) = solver.next_step()? else { return Ok(None) };
            if let Err(flaw) = step.check(work.position) {
                return Err(Failure::internal(format!("{}: {flaw}", step.notation())).into());
            }
            let hint = HintView::straights(&step, work.position, revision);
            work.record(|findings| findings.hint = Some(Hint::Straights(Box::new(step))));
            Ok(Some(hint))
        })
    }

    pub(crate) fn find_straights_path(&self, job: JobId) -> Result<Started<StepSummary, BranchView>, Failure> {
        self.analyse_from(job, position_of, |work| {
            let (settings, cancelled) = (Settings::default(), || work.job.is_cancelled());
            let path = Solver::new(work.position, &settings).cancelled_by(&cancelled).path()?;
            let route = Route { start: work.position.clone(), path };
            let view = route.view();
            work.record(|findings| findings.straights_path = Some(Arc::new(route)));
            Ok(view)
        })
    }

    pub(crate) fn straights_path(&self) -> Result<Arc<Route>, Failure> {
        self.session().findings.straights_path.clone().ok_or(Failure::Stale)
    }

    /// Plays the steps before this one, as one move.
    pub(crate) fn jump_along_straights_path(&self, index: usize) -> Result<GameView, Failure> {
        let route = self.straights_path()?;
        let taken = route.path.steps().get(..index).ok_or(Failure::Stale)?;
        self.change_game(|session| {
            session.game.mark_helped();
            session.game.play(|board| taken.iter().try_for_each(|step| board.apply_straights(step)))
        })
    }
}

/// Lines and compartments, each with the digits that it is known to need. Nothing if the board breaks a rule.
pub(crate) fn link_rules(board: &Board) -> Option<Rules> {
    let position = position_of(board).ok()?;
    let (digits, required) = (position.digits(), position.required());
    let unit = |cells: CellSet, needed: DigitSet| Unit {
        cells,
        required: needed - cells.iter().filter_map(|cell| digits[cell]).collect(),
    };
    let lines = HouseSet::LINES.iter().map(|line| unit(line.cells(), required[line]));
    let compartments = position.compartments().iter().map(|&compartment| {
        let sure = position.runs(compartment).into_iter().reduce(|sure, run| sure & run);
        unit(compartment.cells(), sure.unwrap_or_default())
    });
    let straights = position.compartments().iter().map(|compartment| compartment.cells()).collect();
    Some(Rules::new(position.candidates(), lines.chain(compartments).collect()).with_straights(straights))
}

/// The easy and moderate strategies, until none is left. A board with no solution has none. Tells how many.
pub(crate) fn take_easy_steps(board: &mut Board) -> Result<usize, Failure> {
    let Ok(position) = position_of(board) else { return Ok(0) };
    // The solver starts by finding a solution, and here nothing could cancel that.
    if board.solve().is_none() || board.without_work().solve().is_none() {
        return Ok(0);
    }
    let strategies = Strategy::ALL.iter().copied().filter(|&strategy| is_basic(strategy)).collect();
    let path =
        Solver::new(&position, &Settings { strategies, ..Settings::default() }).path().map_err(Failure::internal)?;
    path.steps().iter().try_for_each(|step| board.apply_straights(step))?;
    Ok(path.steps().len())
}
