//! Commands that grade the puzzle on the board.

mod view;

use ninefold_brute::Outcome;
use ninefold_grading::{backdoors, effort, level, slack};
use ninefold_grid::Position;
use ninefold_rating::{RateError, RatedStep, Rater, Rating, Tenths};
use serde::Serialize;

use self::view::{BackdoorsView, EffortView, GradePart, LayoutView, LevelView, RatingView, SlackView};
use crate::commands::commands;
use crate::difficulty::Rated;
use crate::jobs::{Job, JobId, Started, Stop, Subject};
use crate::{Failure, Service};

commands! {
    GradeRequest => GradeReplies;
    GradeBoard: grade_board(job: JobId) -> Started<GradePart, RatingView>;
    FindBand: find_band(job: JobId) -> Started<(), Option<String>>;
}

#[derive(Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
enum Ungradable {
    SeveralSolutions,
}

impl Service {
    /// Grades the board as it stands. The quick parts come first as news, and the rating, which may take minutes, last.
    pub(crate) fn grade_board(&self, job: JobId) -> Result<Started<GradePart, RatingView>, Failure> {
        self.analyse(job, |work| {
            let (job, position) = (work.job, work.position);
            let cancelled = || job.is_cancelled();
            let tell = |part| job.advance(0.0, Some(part));
            tell(GradePart::Layout(LayoutView::new(position)));
            let Outcome::Unique(solution) = ninefold_brute::solve(position) else {
                return Err(Failure::of("grade", Ungradable::SeveralSolutions).into());
            };
            tell(GradePart::Level(LevelView::new(&level(position))));
            // With one solution, only a cancel makes this fail.
            tell(GradePart::Effort(EffortView::new(&effort(position, &cancelled).map_err(|_| Stop::Cancelled)?)));
            if let Some(slack) = slack(position, &cancelled) {
                tell(GradePart::Slack(SlackView::new(&slack)));
            }
            tell(GradePart::Backdoors(BackdoorsView::new(backdoors(position, &solution, &cancelled))));
            rate(position, job)
        })
    }

    /// The band of the puzzle as it was set, if it has exactly one solution. Playing on does not disturb the job.
    pub(crate) fn find_band(&self, job: JobId) -> Result<Started<(), Option<String>>, Failure> {
        let board = self.session().game.board.clone();
        Ok(self.jobs.start(job, Subject::Other, move |job| {
            let rated = Rated::of(&board, &mut Rater::new(), &|| job.is_cancelled())?;
            Ok(rated.map(|rated| rated.difficulty().id()))
        }))
    }
}

/// Rates a position that has one solution, and reports each rise of the rating on the way.
fn rate(position: &Position, job: &Job<GradePart>) -> Result<RatingView, Stop> {
    let mut so_far = Rating::default();
    let mut hardest = None;
    let mut placed = 0_u8;
    let mut on_step = |step: RatedStep| {
        let rose = step.rating > so_far.er;
        if hardest.is_none() {
            so_far.ed = step.rating;
        }
        if rose {
            (so_far.er, hardest) = (step.rating, Some(step.rule));
        }
        if placed == 0 {
            so_far.ep = so_far.er;
        }
        placed += u8::from(step.places);
        let fraction = f32::from(placed) / position.empty_cells().len() as f32;
        job.advance(fraction, rose.then(|| GradePart::RatingSoFar(RatingView::new(so_far, hardest))));
    };
    match Rater::new().rate_steps(position, &|| job.is_cancelled(), &mut on_step) {
        Ok(rating) => Ok(RatingView::new(rating, hardest.filter(|_| rating.er != Tenths::UNSOLVED))),
        Err(RateError::Cancelled) => Err(Stop::Cancelled),
        Err(error) => Err(Failure::internal(error).into()),
    }
}
