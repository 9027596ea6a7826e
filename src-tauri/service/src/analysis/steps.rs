//! All the steps in one position, and the simplest that removes one candidate.

use std::collections::HashSet;
use std::ops::ControlFlow;

use ninefold_grid::{Candidate, CandidateSet, Position};
use ninefold_logic::{Solver, Step};
use ninefold_survey::{Removal, removal, removes, with_techniques};
use serde::Serialize;
use ts_rs::TS;

use super::PreviewView;
use super::path::BranchView;
use crate::game::Slot;
use crate::jobs::{JobId, Started};
use crate::view::{GameView, StepSummary};
use crate::{Failure, Service};

/// Chains and nets can find tens of thousands, far more than anyone reads.
const STEPS_PER_TECHNIQUE: usize = 200;

/// The steps in one position, in the order in which they were reported.
pub(crate) struct Listing {
    position: Position,
    steps: Vec<Step>,
}

#[derive(Serialize, TS)]
pub(crate) struct ListedStep {
    pub summary: StepSummary,
    pub notation: String,
    /// One at a time, for searching.
    pub conclusions: Vec<String>,
    pub places: bool,
}

/// The step of the path that was taken in the listed position, and that a listed step can therefore replace.
#[derive(Serialize, TS)]
pub(crate) struct Replaceable {
    index: usize,
    technique: &'static str,
    notation: String,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum RemovalView {
    By {
        preview: Box<PreviewView>,
    },
    /// `later` is the step of the path that does remove it.
    NotYet {
        later: Option<usize>,
    },
    Never,
}

impl ListedStep {
    /// `solver` stands in the position in which the step was found.
    pub(super) fn new(step: &Step, solver: &Solver) -> Self {
        let spell = |set: CandidateSet, sign: &'static str| {
            set.iter().map(move |one| format!("{}{sign}{}", one.cell(), one.digit()))
        };
        Self {
            summary: StepSummary::within(step, solver),
            notation: step.notation(),
            conclusions: spell(step.placements(), "=").chain(spell(step.eliminations(), "<>")).collect(),
            places: !step.placements().is_empty(),
        }
    }
}

impl Service {
    /// Lists for the board, or for the position before a step of the path. Gives the techniques that had too many.
    pub(crate) fn list_steps(
        &self,
        job: JobId,
        before: Option<usize>,
    ) -> Result<Started<ListedStep, Vec<&'static str>>, Failure> {
        let on_path = before.map(|index| self.path_step(index)).transpose()?;
        self.session().findings.listing = None;
        self.analyse(job, move |work| {
            let cancelled = || work.job.is_cancelled();
            let position = on_path.as_ref().map_or(work.position, |(position, _)| position);
            work.record(|findings| findings.listing = Some(Listing { position: position.clone(), steps: Vec::new() }));
            let techniques = &work.settings.techniques;
            let mut cut_short = Vec::new();
            for (done, &technique) in techniques.iter().enumerate() {
                let fraction = done as f32 / techniques.len() as f32;
                work.job.advance(fraction, None);
                let settings = with_techniques(work.settings, [technique]);
                let solver = Solver::new(position, &settings).cancelled_by(&cancelled);
                let mut notations = HashSet::new();
                solver.all_steps(|step| {
                    if notations.len() == STEPS_PER_TECHNIQUE {
                        cut_short.push(technique.id());
                        return ControlFlow::Break(());
                    }
                    if notations.insert(step.notation()) {
                        let listed = ListedStep::new(&step, &solver);
                        work.record(|findings| {
                            if let Some(listing) = &mut findings.listing {
                                listing.steps.push(step);
                            }
                        });
                        work.job.advance(fraction, Some(listed));
                    }
                    ControlFlow::Continue(())
                })?;
            }
            cut_short.dedup();
            Ok(cut_short)
        })
    }

    pub(crate) fn preview_listed(&self, index: usize) -> Result<PreviewView, Failure> {
        let (position, step) = self.listed(index)?;
        Ok(PreviewView::new(&step, &position, &self.session().techniques.settings()))
    }

    /// Plays a step that was listed for the board as it stands.
    pub(crate) fn apply_listed(&self, index: usize) -> Result<GameView, Failure> {
        let (position, step) = self.listed(index)?;
        self.change_game(|session| {
            session.game.board.sudoku()?.check().ok().filter(|board| *board == position).ok_or(Failure::Stale)?;
            session.game.mark_helped();
            session.game.play(|board| board.apply(&step))
        })
    }

    pub(crate) fn locate_listing(&self) -> Result<Option<Replaceable>, Failure> {
        let findings = &self.session().findings;
        let (Some(listing), Ok(path)) = (&findings.listing, findings.paths.shown()) else { return Ok(None) };
        let found = path.walk().enumerate().find(|(_, (position, _))| *position == listing.position);
        Ok(found.map(|(index, (_, step))| Replaceable {
            index,
            technique: step.technique().id(),
            notation: step.notation(),
        }))
    }

    pub(crate) fn replace_step(&self, job: JobId, listed: usize) -> Result<Started<(), BranchView>, Failure> {
        let (path, (_, step)) = (self.shown_path()?, self.listed(listed)?);
        let index = self.locate_listing()?.ok_or(Failure::Stale)?.index;
        self.analyse(job, move |work| {
            Ok(work.branch_to(path.replacing(index, step, work.settings, &|| work.job.is_cancelled())?, Some(&path)))
        })
    }

    pub(crate) fn find_removal(&self, job: JobId, slot: Slot) -> Result<Started<(), RemovalView>, Failure> {
        let candidate = Candidate::from(slot);
        let path = self.shown_path().ok();
        self.analyse(job, move |work| {
            if !work.position.candidates().contains(candidate) {
                return Err(Failure::Stale.into());
            }
            Ok(match removal(work.position, candidate, work.settings, &|| work.job.is_cancelled())? {
                Removal::By(step) => {
                    RemovalView::By { preview: Box::new(PreviewView::new(&step, work.position, work.settings)) }
                }
                Removal::NotYet => RemovalView::NotYet {
                    later: path.and_then(|path| path.steps().iter().position(|step| removes(step, candidate))),
                },
                Removal::Never => RemovalView::Never,
            })
        })
    }

    fn listed(&self, index: usize) -> Result<(Position, Step), Failure> {
        let session = self.session();
        let listing = session.findings.listing.as_ref().ok_or(Failure::Stale)?;
        Ok((listing.position.clone(), listing.steps.get(index).ok_or(Failure::Stale)?.clone()))
    }
}
