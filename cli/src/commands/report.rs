//! What several commands say about steps and solutions.

use std::fmt::Display;

use ninefold_brute::Outcome;
use ninefold_grid::{Candidate, CandidateSet, Position};
use ninefold_logic::Step;
use serde::Serialize;

use crate::output::{self, Style};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Solutions {
    None,
    Unique,
    Multiple,
}

impl From<Outcome> for Solutions {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::None => Self::None,
            Outcome::Unique(_) => Self::Unique,
            Outcome::Multiple => Self::Multiple,
        }
    }
}

impl Solutions {
    pub fn of(position: &Position) -> Self {
        ninefold_brute::solve(position).into()
    }

    pub const fn id(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Unique => "unique",
            Self::Multiple => "multiple",
        }
    }

    pub const fn sentence(self) -> &'static str {
        match self {
            Self::None => "This puzzle has no solution.",
            Self::Unique => "This puzzle has one solution.",
            Self::Multiple => "This puzzle has more than one solution.",
        }
    }

    /// The last line for a terminal, which warns of an improper puzzle.
    pub fn summary(self, text: &str) -> String {
        let text = console::style(text).bold();
        let warning = console::style(self.sentence()).yellow();
        if self == Self::Unique { text.to_string() } else { format!("{text} {warning}") }
    }
}

#[derive(Serialize)]
pub struct StepReport {
    technique: &'static str,
    name: String,
    notation: String,
    placements: Vec<String>,
    eliminations: Vec<String>,
    truths: Vec<String>,
    assumes_unique: bool,
}

impl StepReport {
    pub fn all(steps: &[Step]) -> Vec<Self> {
        steps.iter().map(Self::of).collect()
    }

    pub fn of(step: &Step) -> Self {
        Self {
            technique: step.technique().id(),
            name: step.name(),
            notation: step.notation(),
            placements: in_reading_order(step.placements()),
            eliminations: in_reading_order(step.eliminations()),
            truths: step.truths().iter().map(ToString::to_string).collect(),
            assumes_unique: step.assumes_unique(),
        }
    }
}

pub fn in_reading_order(candidates: CandidateSet) -> Vec<String> {
    let mut candidates: Vec<Candidate> = candidates.iter().collect();
    candidates.sort_unstable();
    candidates.iter().map(ToString::to_string).collect()
}

/// A step's number, name and notation.
pub fn step_row(index: usize, step: &Step, style: Style) -> [String; 3] {
    let is_notable = style == Style::Terminal && !step.technique().is_single();
    let name = if is_notable { console::style(step.name()).cyan().to_string() } else { step.name() };
    [(index + 1).to_string(), name, step.notation().replace(['\n', '\t'], " ")]
}

/// A line for each step, and then `summary`.
pub fn step_table(steps: &[Step], summary: String, style: Style) -> String {
    let rows = Vec::from_iter(steps.iter().enumerate().map(|(index, step)| step_row(index, step, style)));
    let mut lines = output::table(&rows, style);
    lines.push(summary);
    lines.join("\n")
}

/// The message for a step that `--verify` refused in `position`.
pub fn unproved(index: usize, step: &Step, position: &Position, flaw: impl Display) -> String {
    let position = ninefold_formats::write(&position.to_draft(), ninefold_formats::Format::Library);
    format!("step {} is NOT PROVED, as {flaw}: {}: {} in {position}", index + 1, step.name(), step.notation())
}
