//! What `rate --json` writes.

use ninefold_grading::{Approach, Effort, Tally};
use ninefold_rating::Rating;
use serde::Serialize;

use super::{Measure, status, technique_ids};

/// One object with the fields of every scale that was asked for.
#[derive(Default, Serialize)]
pub(super) struct Report {
    #[serde(flatten)]
    se: Option<SeReport>,
    #[serde(flatten)]
    score: Option<ScoreReport>,
    #[serde(flatten)]
    effort: Option<EffortReport>,
    #[serde(flatten)]
    level: Option<LevelReport>,
}

#[derive(Serialize)]
struct SeReport {
    er: f64,
    ep: f64,
    ed: f64,
    band: &'static str,
}

#[derive(Serialize)]
struct ScoreReport {
    score: u32,
    hardest: Option<&'static str>,
    status: &'static str,
}

#[derive(Serialize)]
struct EffortReport {
    effort: u64,
    grade: &'static str,
    needs_guess: bool,
    favoured: &'static str,
    approaches: [ApproachReport; 6],
}

#[derive(Serialize)]
struct ApproachReport {
    approach: &'static str,
    looks: u64,
    wasted_looks: u64,
    stuck: u32,
    guesses: u32,
    wrong_guesses: u32,
}

#[derive(Serialize)]
struct LevelReport {
    level: u8,
    procedure: String,
    techniques: Vec<&'static str>,
    sort_key: u64,
}

impl Report {
    pub(super) fn new(measures: &[Measure]) -> Self {
        let mut report = Self::default();
        for measure in measures {
            match measure {
                Measure::Se(rating @ Rating { er, ep, ed }) => {
                    let band = rating.band().id();
                    report.se = Some(SeReport { er: er.to_f64(), ep: ep.to_f64(), ed: ed.to_f64(), band });
                }
                Measure::Score(path) => {
                    let hardest = path.hardest().map(|step| step.technique().id());
                    report.score = Some(ScoreReport { score: path.score(), hardest, status: status(path) });
                }
                Measure::Effort(effort) => report.effort = Some(EffortReport::new(effort)),
                Measure::Level(procedure) => {
                    report.level = Some(LevelReport {
                        level: procedure.level().number(),
                        procedure: procedure.to_string(),
                        techniques: technique_ids(procedure),
                        sort_key: procedure.sort_key(),
                    });
                }
            }
        }
        report
    }
}

impl EffortReport {
    fn new(effort: &Effort) -> Self {
        let report = |approach: Approach| {
            let Tally { looks, wasted_looks, stuck, guesses, wrong_guesses } = effort.tally(approach);
            ApproachReport { approach: approach.id(), looks, wasted_looks, stuck, guesses, wrong_guesses }
        };
        Self {
            effort: effort.looks(),
            grade: effort.grade().id(),
            needs_guess: effort.needs_guess(),
            favoured: effort.favoured().id(),
            approaches: Approach::ALL.map(report),
        }
    }
}
