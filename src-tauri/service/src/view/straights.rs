//! A step of Straights, in the shapes in which the UI shows any step. Its names and reasons have a prefix of their own.

use ninefold_explain::Fact as Common;
use ninefold_grid::CandidateSet;
use ninefold_straights::{Fact, LineDigits, Pass, Passage, Path, Position, Reason, Step, Strategy};
use serde::Serialize;
use ts_rs::TS;

use super::drawing::DrawingView;
use super::explanation::{FactView, PassageView, ReasonView};
use super::{CellView, HintView, PathView, StepSummary, StepView, candidates, cells, digits};
use crate::session::Revision;
use crate::tlg::TlgForm;

/// Digits that a line must hold.
#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct RequiredView {
    house: usize,
    digits: Vec<u8>,
}

/// A row of the guide's index.
#[derive(Serialize, TS)]
pub(crate) struct GuideEntry {
    id: String,
    family: String,
    score: u32,
    tier: u8,
}

pub(crate) fn strategy_id(strategy: Strategy) -> String {
    format!("straights-{}", strategy.id())
}

/// Its place in the order in which strategies are tried, in tens so that it reads like a technique's score.
fn score(strategy: Strategy) -> u32 {
    10 * strategy as u32
}

fn is_single(step: &Step) -> bool {
    matches!(step.strategy(), Strategy::NakedSingle | Strategy::HiddenSingle)
}

impl RequiredView {
    pub(super) fn all(required: &LineDigits) -> Vec<Self> {
        required.iter().map(|(line, held)| Self { house: line.index(), digits: digits(held) }).collect()
    }
}

impl GuideEntry {
    pub(crate) fn new(strategy: Strategy) -> Self {
        let family = format!("straights-{}", strategy.grade().id());
        Self { id: strategy_id(strategy), family, score: score(strategy), tier: strategy.grade() as u8 }
    }
}

impl CellView {
    pub(crate) fn straights(position: &Position) -> Vec<Self> {
        Self::with_candidates(&position.to_board().into(), position.candidates())
    }
}

impl StepSummary {
    pub(crate) fn straights(step: &Step) -> Self {
        let GuideEntry { id, score, tier, .. } = GuideEntry::new(step.strategy());
        Self {
            technique: id,
            variant: None,
            length: None,
            pass: step.pass().map(|pass| if pass == Pass::A { 'A' } else { 'B' }),
            score,
            tier,
            is_single: is_single(step),
            conclusion: step.summary(),
            leaves_only_singles: false,
        }
    }
}

impl StepView {
    /// `position` is the one in which the step was found.
    pub(crate) fn straights(step: &Step, position: &Position) -> Self {
        let conclusions = step.conclusions();
        Self {
            summary: StepSummary::straights(step),
            notation: step.notation(),
            assumes_unique: step.strategy().assumes_unique(),
            placements: candidates(conclusions.placements),
            eliminations: candidates(conclusions.eliminations),
            required: RequiredView::all(&conclusions.required),
            drawing: DrawingView::new(&step.light(position), position.candidates()),
            passages: step.passages().iter().map(|passage| passage_view(passage, position)).collect(),
            truths: 0,
            rank: None,
            tlg: TlgForm::Straights,
        }
    }
}

impl HintView {
    pub(crate) fn straights(step: &Step, position: &Position, revision: Revision) -> Self {
        Self::of(StepView::straights(step, position), &step.light(position), revision)
    }
}

impl PathView {
    pub(crate) fn straights(path: &Path) -> Self {
        let steps = path.steps();
        Self {
            solved: path.is_solved(),
            score: steps.iter().map(|step| score(step.strategy())).sum(),
            hardest: steps.iter().max_by_key(|step| step.strategy()).map(StepSummary::straights),
            steps: steps.iter().map(StepSummary::straights).collect(),
        }
    }
}

fn passage_view(passage: &Passage, position: &Position) -> PassageView {
    // What follows under a supposition is lit as on or off, and is no conclusion of the step.
    let own = |set: CandidateSet| if passage.depth == 0 { candidates(set) } else { Vec::new() };
    PassageView {
        reasons: passage.reasons().iter().map(reason_view).collect(),
        light: DrawingView::new(&passage.light(position), position.candidates()),
        placements: own(passage.conclusions.placements),
        eliminations: own(passage.conclusions.eliminations),
        depth: passage.depth,
        supposes: passage.reason.supposes(),
        branch: None,
    }
}

fn reason_view(reason: &Reason) -> ReasonView {
    let fact_view = |name: &str, fact: Fact| match fact {
        Fact::Common(Common::Cells(set)) if name == "compartment" => FactView::Compartment { items: cells(set) },
        Fact::Common(common) => FactView::new(common),
        Fact::Runs(runs) => FactView::Runs { items: runs.into_iter().map(digits).collect() },
        Fact::Sets(sets) => FactView::Sets { items: sets.into_iter().map(digits).collect() },
        Fact::Sum(items) => FactView::Sum { items },
    };
    ReasonView {
        code: format!("straights.{}", reason.code()),
        facts: reason.facts().into_iter().map(|(name, fact)| (name, fact_view(name, fact))).collect(),
    }
}
