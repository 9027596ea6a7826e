//! What the UI is told to show. Cells are 0 to 80 in reading order, houses 0 to 26 (rows, columns, boxes), digits 1 to 9.

mod drawing;
mod explanation;
mod frame;
mod game;
mod step;
mod straights;

use ninefold_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseSet};
use serde::Serialize;
use ts_rs::TS;

pub(crate) use self::frame::FrameView;
pub(crate) use self::game::{CellView, CheckpointView, GameView};
pub(crate) use self::step::{HintView, PathView, StepSummary, StepView, tier};
use self::straights::RequiredView;
pub(crate) use self::straights::{GuideEntry, strategy_id};

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub(crate) struct CandidateView {
    cell: usize,
    digit: u8,
}

impl From<Candidate> for CandidateView {
    fn from(candidate: Candidate) -> Self {
        Self { cell: candidate.cell().index(), digit: candidate.digit().value() }
    }
}

pub(crate) fn candidates(set: CandidateSet) -> Vec<CandidateView> {
    set.iter().map(CandidateView::from).collect()
}

fn cells(set: CellSet) -> Vec<usize> {
    set.iter().map(Cell::index).collect()
}

fn houses(set: HouseSet) -> Vec<usize> {
    set.iter().map(House::index).collect()
}

fn digits(set: DigitSet) -> Vec<u8> {
    set.iter().map(Digit::value).collect()
}
