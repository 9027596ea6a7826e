use ninefold_explain::{explain, rank};
use ninefold_grid::{CellSet, DigitSet};
use ninefold_logic::{Drawing, Path, Solver, Step, Technique, Variant};
use serde::Serialize;
use ts_rs::TS;

use super::drawing::DrawingView;
use super::explanation::PassageView;
use super::{CandidateView, RequiredView, candidates, cells, digits, houses};
use crate::session::Revision;
use crate::tlg::TlgForm;

/// A step as a row of a list.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct StepSummary {
    pub(super) technique: String,
    pub(super) variant: Option<String>,
    /// As in "Whip[7]".
    pub(super) length: Option<usize>,
    /// In Straights, "A" or "B" for a strategy that is run twice.
    pub(super) pass: Option<char>,
    pub(super) score: u32,
    pub(super) tier: u8,
    pub(super) is_single: bool,
    pub(super) conclusion: String,
    /// Not itself a single, it leaves nothing but singles to the end.
    pub(super) leaves_only_singles: bool,
}

/// A step in full, for the card and the board.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct StepView {
    pub(super) summary: StepSummary,
    pub(super) notation: String,
    pub(super) assumes_unique: bool,
    pub(super) placements: Vec<CandidateView>,
    pub(super) eliminations: Vec<CandidateView>,
    /// In Straights, the digits that it proves lines to hold.
    pub(super) required: Vec<RequiredView>,
    pub(super) drawing: DrawingView,
    /// Its explanation, in reading order.
    pub(super) passages: Vec<PassageView>,
    pub(super) truths: usize,
    /// Links less truths, where the pattern has a settled count of links.
    pub(super) rank: Option<usize>,
    pub(super) tlg: TlgForm,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct HintView {
    revision: Revision,
    focus: Focus,
    step: StepView,
}

/// Where to look, without giving the step away: some houses or else some cells, and the digits if they are few.
#[derive(Clone, Debug, Serialize, TS)]
struct Focus {
    houses: Vec<usize>,
    cells: Vec<usize>,
    digits: Vec<u8>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct PathView {
    pub(super) solved: bool,
    pub score: u32,
    pub(super) hardest: Option<StepSummary>,
    pub steps: Vec<StepSummary>,
}

/// How hard a technique is, from 0 (a single) to 4 (a net or worse). It gives a score's chip its colour.
pub(crate) fn tier(technique: Technique) -> u8 {
    match technique.score() {
        ..50 => 0,
        50..130 => 1,
        130..260 => 2,
        260..=400 => 3,
        _ => 4,
    }
}

impl StepSummary {
    pub(crate) fn new(step: &Step, leaves_only_singles: bool) -> Self {
        let technique = step.technique();
        Self {
            technique: technique.id().to_owned(),
            variant: step.variant().map(Variant::id),
            length: step.named_length(),
            pass: None,
            score: technique.score(),
            tier: tier(technique),
            is_single: technique.is_single(),
            conclusion: step.conclusion(),
            leaves_only_singles,
        }
    }

    /// `solver` stands in the position in which the step was found.
    pub(crate) fn within(step: &Step, solver: &Solver) -> Self {
        Self::new(step, !step.technique().is_single() && solver.leaves_only_singles(step))
    }
}

impl StepView {
    pub(crate) fn new(step: &Step, solver: &Solver) -> Self {
        let position = solver.position();
        let live = position.candidates();
        Self {
            summary: StepSummary::within(step, solver),
            notation: step.notation(),
            tlg: TlgForm::new(step, position),
            assumes_unique: step.assumes_unique(),
            placements: candidates(step.placements()),
            eliminations: candidates(step.eliminations()),
            required: Vec::new(),
            drawing: DrawingView::new(&step.drawing(position), live),
            passages: explain(step, position).iter().map(|passage| PassageView::new(passage, live)).collect(),
            truths: step.truths().len(),
            rank: rank(step),
        }
    }
}

impl HintView {
    pub(crate) fn new(step: &Step, solver: &Solver, revision: Revision) -> Self {
        Self::of(StepView::new(step, solver), &step.drawing(solver.position()), revision)
    }

    pub(super) fn of(step: StepView, drawing: &Drawing, revision: Revision) -> Self {
        let base = drawing.base_houses();
        let few_digits = Some(drawing.touched_digits()).filter(|digits| digits.len() <= 2 && !step.summary.is_single);
        let focus = Focus {
            houses: houses(base),
            cells: cells(if base.is_empty() { drawing.touched_cells() } else { CellSet::EMPTY }),
            digits: digits(few_digits.unwrap_or(DigitSet::EMPTY)),
        };
        Self { revision, focus, step }
    }
}

impl PathView {
    /// `solver` stands at the path's start.
    pub(crate) fn new(path: &Path, mut solver: Solver) -> Self {
        let summary = |step: &Step| {
            let summary = StepSummary::within(step, &solver);
            solver.advance(step);
            summary
        };
        Self {
            solved: path.is_solved(),
            score: path.score(),
            hardest: path.hardest().map(|step| StepSummary::new(step, false)),
            steps: path.steps().iter().map(summary).collect(),
        }
    }
}
