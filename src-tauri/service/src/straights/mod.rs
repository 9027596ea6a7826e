//! What the shared commands turn to when the board is Straights, and the commands that put one there.

mod examples;
mod reasoning;
mod text;

use ninefold_straights::{Grade, Strategy};
use serde::Serialize;
use ts_rs::TS;

pub(crate) use self::examples::{example, strategy_of};
pub(crate) use self::reasoning::{Route, link_rules, take_easy_steps};
pub(crate) use self::text::{export, pack, read, unpack};
use crate::commands::commands;
use crate::create::fresh_seed;
use crate::difficulty::Difficulty;
use crate::game::Board;
use crate::jobs::{JobId, Started, Stop, Subject};
use crate::view::{GameView, GuideEntry};
use crate::{Failure, Service};

commands! {
    StraightsRequest => StraightsReplies;
    MakeStraights: make_straights(job: JobId, band: Option<String>) -> Started<(), MadeStraights>;
    OpenBlankStraights: open_blank_straights() -> GameView;
}

/// What the UI lists: the ids of the export formats, and the strategies, easiest first.
#[derive(Serialize, TS)]
pub(crate) struct StraightsCatalogue {
    formats: Vec<String>,
    strategies: Vec<GuideEntry>,
}

#[derive(Serialize, TS)]
pub(crate) struct MadeStraights {
    /// As a line to open.
    puzzle: String,
    band: String,
}

impl StraightsCatalogue {
    pub(crate) fn new() -> Self {
        Self {
            formats: text::EXPORTED.iter().copied().map(text::format_id).collect(),
            strategies: Strategy::ALL.iter().copied().map(GuideEntry::new).collect(),
        }
    }
}

impl Service {
    /// With no band, any grade. The board is left alone: the UI opens the result if it is wanted.
    pub(crate) fn make_straights(
        &self,
        job: JobId,
        band: Option<String>,
    ) -> Result<Started<(), MadeStraights>, Failure> {
        let seed = fresh_seed();
        let grade = match band.as_deref().map(Difficulty::from_id) {
            None => Grade::ALL[seed as usize % Grade::ALL.len()],
            Some(Some(Difficulty::Straights(grade))) => grade,
            Some(_) => return Err(Failure::internal(format!("no grade {}", band.unwrap_or_default()))),
        };
        Ok(self.jobs.start(job, Subject::Other, move |job| {
            let puzzle = pack(&make(grade, seed, &|| job.is_cancelled())?.to_straights()?);
            Ok(MadeStraights { puzzle, band: Difficulty::Straights(grade).id() })
        }))
    }

    pub(crate) fn open_blank_straights(&self) -> Result<GameView, Failure> {
        self.begin(Board::blank_straights())
    }

    pub(crate) fn is_straights(&self) -> bool {
        self.session().game.board.straights.is_some()
    }
}

pub(crate) fn make(grade: Grade, seed: u64, cancelled: &dyn Fn() -> bool) -> Result<Board, Stop> {
    Ok(ninefold_straights::Board::from(ninefold_straights::generate(grade, seed, cancelled)?.puzzle).into())
}

/// Of the puzzle as set. Without exactly one solution it has none.
pub(crate) fn grade(board: &Board, cancelled: &dyn Fn() -> bool) -> Result<Option<Grade>, Stop> {
    let Ok(position) = board.without_work().to_straights()?.check() else { return Ok(None) };
    Ok(ninefold_straights::grade(&position, cancelled)?)
}
