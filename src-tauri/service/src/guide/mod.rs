//! Commands behind the technique guide.

use std::ops::ControlFlow;

use ninefold_generate::bank::{self, Entry, Finding};
use ninefold_logic::{Solver, Technique, Variant};
use serde::Serialize;
use ts_rs::TS;

use crate::commands::commands;
use crate::jobs::{Job, JobId, Started, Subject};
use crate::view::{CellView, StepView};
use crate::{Failure, Service, straights};

commands! {
    GuideRequest => GuideReplies;
    FindExample: find_example(job: JobId, technique: String, index: usize) -> Started<(), ExampleView>;
}

/// One of a technique's banked positions, with its step.
#[derive(Serialize, TS)]
pub(crate) struct ExampleView {
    pub cells: Vec<CellView>,
    pub step: StepView,
    pub index: usize,
    /// How many examples the technique has.
    pub count: usize,
}

#[derive(Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
enum GuideFailure {
    UnknownTechnique { technique: String },
}

/// A learner should meet the technique itself before its variants, which are declared from the commonest on.
fn plainest_first(technique: Technique) -> Vec<Entry> {
    let mut examples: Vec<_> = bank::examples(technique).collect();
    examples.sort_by_cached_key(|Entry { finding, .. }| {
        let is_named = |name| finding.as_ref().is_some_and(|finding| finding.name == name);
        (!is_named(technique.name()), Variant::all().position(|variant| is_named(variant.name())))
    });
    examples
}

impl Service {
    /// `index` goes round the technique's examples. The step is found afresh, so it is what a hint would show.
    pub(crate) fn find_example(
        &self,
        job: JobId,
        id: String,
        index: usize,
    ) -> Result<Started<(), ExampleView>, Failure> {
        if let Some(strategy) = straights::strategy_of(&id) {
            let find = move |job: &Job<()>| straights::example(strategy, index, &|| job.is_cancelled());
            return Ok(self.jobs.start(job, Subject::Other, find));
        }
        let unknown = || Failure::of("guide", GuideFailure::UnknownTechnique { technique: id.clone() });
        let technique = Technique::from_id(&id).ok_or_else(unknown)?;
        Ok(self.jobs.start(job, Subject::Other, move |job| {
            let lacking = || Failure::internal(format!("the bank has no example {index} of {id}"));
            let examples = plainest_first(technique);
            let index = index.checked_rem(examples.len()).ok_or_else(lacking)?;
            let (entry, settings) = (&examples[index], bank::settings(technique));
            let cancelled = || job.is_cancelled();
            let solver = Solver::new(&entry.position, &settings).cancelled_by(&cancelled);
            let is_banked = |step: &_| Some(Finding::of(step)) == entry.finding;

            let mut found = solver.next_step()?.filter(is_banked);
            if found.is_none() {
                solver.all_steps(|step| {
                    found = Some(step).filter(is_banked);
                    if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
                })?;
            }
            let step = StepView::new(&found.ok_or_else(lacking)?, &solver);
            Ok(ExampleView { cells: CellView::all(&entry.position.to_draft()), step, index, count: examples.len() })
        }))
    }
}
