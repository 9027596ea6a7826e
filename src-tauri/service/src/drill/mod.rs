//! Commands that set, mark and record drills.

mod exercise;
mod order;
mod record;
mod view;

use std::sync::{Arc, Mutex};

use ninefold_drill::{Answer, Setter, Verdict};
use ninefold_logic::Solver;

use self::exercise::{Exercise, Stage};
use self::order::DrillOrder;
pub(crate) use self::order::GoalForm;
use self::record::{DrillBook, History};
use self::view::{DrillVerdict, DrillView};
use crate::commands::commands;
use crate::game::{Game, GameId, Origin};
use crate::jobs::{JobId, Started, Subject};
use crate::store::SharedStore;
use crate::view::{GameView, StepView};
use crate::{Failure, Service, lock};

commands! {
    DrillRequest => DrillReplies;
    ListDrills: list_drills() -> DrillBook;
    FindDrill: find_drill(job: JobId, order: DrillOrder) -> Started<(), ()>;
    OpenDrill: open_drill() -> GameView;
    CurrentDrill: current_drill() -> Option<DrillView>;
    CheckDrill: check_drill(job: JobId) -> Started<(), DrillVerdict>;
    RevealDrill: reveal_drill(job: JobId) -> Started<(), StepView>;
    NoteDrillHelp: note_drill_help() -> ();
    ResetDrill: reset_drill() -> GameView;
    LeaveDrill: leave_drill() -> ();
}

/// The drills in memory, as commands and jobs share them. With no usable store they still work, for this run.
#[derive(Clone)]
pub(crate) struct Drills {
    held: Arc<Mutex<Held>>,
    store: SharedStore,
}

#[derive(Default)]
struct Held {
    /// Found, and not yet on the board.
    waiting: Option<Exercise>,
    /// The last game asked about, and its drill. This spares each edit a read of the store.
    latest: Option<(GameId, Option<Exercise>)>,
}

impl Drills {
    pub(crate) fn new(store: SharedStore) -> Self {
        Self { held: Arc::default(), store }
    }

    /// For when the store has been changed from outside.
    pub(crate) fn forget(&self) {
        *lock(&self.held) = Held::default();
    }

    /// Nothing if the game is no drill, or no longer one.
    fn of(&self, game: &Game) -> Option<Exercise> {
        let latest = &mut lock(&self.held).latest;
        latest.take_if(|(id, _)| *id != game.id);
        let load = || self.store.transact(|connection| Exercise::load(connection, game.id)).ok().flatten();
        let (_, exercise) = latest.get_or_insert_with(|| (game.id, load()));
        let has_same_givens = |exercise: &Exercise| exercise.position.givens() == game.board.givens();
        exercise.clone().filter(|exercise| exercise.stage != Stage::Left && has_same_givens(exercise))
    }

    /// Changes the drill as it stands now, which another command may have changed since a job began.
    fn change(&self, game: GameId, change: impl FnOnce(&mut Exercise)) {
        if let Some((_, Some(exercise))) = lock(&self.held).latest.as_mut().filter(|(id, _)| *id == game) {
            change(exercise);
            // The game's own save fails too, and the title bar tells of that.
            let _ = self.store.transact(|connection| exercise.save(connection, game));
        }
    }
}

impl Service {
    pub(crate) fn list_drills(&self) -> Result<DrillBook, Failure> {
        Ok(self.store.transact(History::load).unwrap_or_default().book())
    }

    pub(crate) fn find_drill(&self, job: JobId, order: DrillOrder) -> Result<Started<(), ()>, Failure> {
        let (settings, drills) = (self.session().techniques.settings(), self.drills.clone());
        let plan = order.plan(&settings)?;
        Ok(self.jobs.start(job, Subject::Other, move |job| {
            let drill = order::find(&plan, &settings, job)?;
            drill.step.check(&drill.position).map_err(Failure::internal)?;
            let mut held = lock(&drills.held);
            if !job.is_cancelled() {
                held.waiting = Some(Exercise::new(order, drill, settings.options));
            }
            Ok(())
        }))
    }

    pub(crate) fn open_drill(&self) -> Result<GameView, Failure> {
        let exercise = lock(&self.drills.held).waiting.take().ok_or(Failure::Stale)?;
        let view = self.begin_from(Origin::Created, exercise.position.to_draft())?;
        let game = self.session().game.id;
        lock(&self.drills.held).latest = Some((game, Some(exercise)));
        self.drills.change(game, |_| {});
        Ok(view)
    }

    pub(crate) fn current_drill(&self) -> Result<Option<DrillView>, Failure> {
        let game = &self.session().game;
        self.drills.of(game).map(|exercise| Ok(DrillView::new(&exercise, game.board.sudoku()?))).transpose()
    }

    pub(crate) fn check_drill(&self, job: JobId) -> Result<Started<(), DrillVerdict>, Failure> {
        let (game, drills) = (&self.session().game, self.drills.clone());
        let exercise = drills.of(game).ok_or(Failure::Stale)?;
        let (id, answer) = (game.id, Answer::between(&exercise.position, game.board.sudoku()?));
        Ok(self.jobs.start(job, Subject::Board, move |job| {
            let (goal, settings, cancelled) = (exercise.order.goal()?, exercise.settings(), || job.is_cancelled());
            let verdict = Setter::new(&goal, &settings, &cancelled).judge(&exercise.position, answer)?;
            match &verdict {
                Verdict::Right(step) => drills.change(id, |exercise| {
                    (exercise.technique, exercise.conclusions) = (step.technique(), Answer::of(step));
                    exercise.stage = Stage::Solved;
                    exercise.unaided.get_or_insert(true);
                }),
                Verdict::Wrong(_) | Verdict::Unfounded(_) => drills.change(id, count_as_aided),
                Verdict::Blank | Verdict::Incomplete { .. } => {}
            }
            Ok(DrillVerdict::new(&verdict, &Solver::new(&exercise.position, &settings)))
        }))
    }

    pub(crate) fn reveal_drill(&self, job: JobId) -> Result<Started<(), StepView>, Failure> {
        let game = &self.session().game;
        let exercise = self.drills.of(game).ok_or(Failure::Stale)?;
        self.drills.change(game.id, count_as_aided);
        Ok(self.jobs.start(job, Subject::Board, move |job| {
            let (goal, settings, cancelled) = (exercise.order.goal()?, exercise.settings(), || job.is_cancelled());
            let Exercise { position, technique, conclusions, .. } = &exercise;
            let step = Setter::new(&goal, &settings, &cancelled).recall(position, *technique, *conclusions)?;
            let step = step.ok_or_else(|| Failure::internal("the drill's step is no longer found"))?;
            Ok(StepView::new(&step, &Solver::new(position, &settings)))
        }))
    }

    /// The player has seen a step somewhere else, such as in a hint.
    pub(crate) fn note_drill_help(&self) -> Result<(), Failure> {
        self.drills.change(self.session().game.id, count_as_aided);
        Ok(())
    }

    /// Takes all the player's marks back, as one move.
    pub(crate) fn reset_drill(&self) -> Result<GameView, Failure> {
        self.change_game(|session| {
            let exercise = self.drills.of(&session.game).ok_or(Failure::Stale)?;
            session.game.play(|board| {
                *board.sudoku_mut()? = exercise.position.to_draft();
                Ok(())
            })
        })
    }

    pub(crate) fn leave_drill(&self) -> Result<(), Failure> {
        self.drills.change(self.session().game.id, |exercise| exercise.stage = Stage::Left);
        Ok(())
    }
}

fn count_as_aided(exercise: &mut Exercise) {
    exercise.unaided.get_or_insert(false);
}
