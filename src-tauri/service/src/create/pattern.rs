//! Pattern design: a shape of clues, and digits for it.

use std::time::{Duration, Instant};

use ninefold_generate::{FillProgress, GenerateError, Pattern, Symmetry, Target};
use ninefold_grading::Level;
use ninefold_grid::{Cell, CellSet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::failure::Cause;
use super::recipe::{band, unknown};
use super::{MadeView, SymmetryChoice, fresh_seed};
use crate::game::cell_at;
use crate::jobs::{JobId, Started, Subject};
use crate::{Failure, Service};

/// The search makes thousands of tries in this time, and one of them is shown.
const GLIMPSE_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Serialize, Deserialize, TS)]
#[serde(default)]
pub(crate) struct PatternForm {
    symmetry: SymmetryChoice,
    /// How many cells "arrange" proposes.
    clues: usize,
    target: TargetChoice,
    cells: Vec<usize>,
}

impl Default for PatternForm {
    fn default() -> Self {
        Self { symmetry: SymmetryChoice::HalfTurn, clues: 24, target: TargetChoice::Any, cells: Vec::new() }
    }
}

#[derive(Serialize, Deserialize, TS)]
#[serde(tag = "kind", content = "value", rename_all = "kebab-case")]
pub(crate) enum TargetChoice {
    Any,
    Level(u8),
    Band(String),
}

#[derive(Serialize, TS)]
pub(crate) struct ShapeView {
    cells: Vec<usize>,
    /// Why it cannot be filled.
    advice: Option<Failure>,
}

/// A glimpse of the search.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct FillView {
    /// 81 digits and dots.
    clues: String,
    tried: u64,
    is_proper: bool,
}

impl From<Pattern> for ShapeView {
    fn from(pattern: Pattern) -> Self {
        Self { cells: pattern.0.iter().map(Cell::index).collect(), advice: pattern.advice().map(Failure::from) }
    }
}

impl Service {
    pub(crate) fn arrange_pattern(&self, symmetry: SymmetryChoice, clues: usize) -> Result<ShapeView, Failure> {
        Ok(Pattern::arrange(symmetry.into(), clues, fresh_seed()).into())
    }

    /// Turns a cell on or off together with its images. With no cell, it only judges the shape.
    pub(crate) fn edit_pattern(
        &self,
        cells: Vec<usize>,
        symmetry: SymmetryChoice,
        toggle: Option<usize>,
    ) -> Result<ShapeView, Failure> {
        let mut cells = cell_set(cells)?;
        for cell in cell_set(toggle)? {
            let orbit = Symmetry::from(symmetry).orbit(cell);
            cells = if cells.contains(cell) { cells - orbit } else { cells | orbit };
        }
        Ok(Pattern(cells).into())
    }

    pub(crate) fn fill_pattern(
        &self,
        job: JobId,
        cells: Vec<usize>,
        target: TargetChoice,
    ) -> Result<Started<FillView, MadeView>, Failure> {
        let (pattern, seed) = (Pattern(cell_set(cells)?), fresh_seed());
        let target = match target {
            TargetChoice::Any => Target::Any,
            TargetChoice::Level(number) => Target::Level(Level::from_number(number).ok_or(unknown("level", number))?),
            TargetChoice::Band(id) => Target::Band(band(&id)?),
        };
        Ok(self.jobs.start(job, Subject::Other, move |job| {
            let (mut last_glimpse, mut was_proper) = (Instant::now(), false);
            let mut show = |FillProgress { fraction, tried, clues, is_proper }| {
                was_proper |= is_proper;
                if last_glimpse.elapsed() >= GLIMPSE_INTERVAL {
                    last_glimpse = Instant::now();
                    job.advance(fraction, Some(FillView { clues: clues.to_string(), tried, is_proper: was_proper }));
                }
            };
            match pattern.fill(target, seed, &|| job.is_cancelled(), &mut show) {
                Err(GenerateError::NotFound { .. }) => Err(Failure::from(Cause::unfilled(target, was_proper)).into()),
                made => Ok(MadeView::new(made?, seed)),
            }
        }))
    }
}

fn cell_set(indices: impl IntoIterator<Item = usize>) -> Result<CellSet, Failure> {
    indices.into_iter().map(cell_at).collect()
}
