//! Commands that take the player back or give something away: reset, clear, checkpoints and reveal.

use ninefold_brute::Outcome;
use ninefold_grid::CellSet;

use crate::commands::commands;
use crate::game::{Board, Game, Refusal, Selection};
use crate::view::{CheckpointView, GameView};
use crate::{Failure, Service};

const MOST_CHECKPOINTS: usize = 12;

commands! {
    AidsRequest => AidsReplies;
    Reset: reset() -> GameView;
    ClearWork: clear_work() -> GameView;
    Reveal: reveal(cells: Option<Selection>) -> GameView;

    ListCheckpoints: list_checkpoints() -> Vec<CheckpointView>;
    SetCheckpoint: set_checkpoint() -> Vec<CheckpointView>;
    DropCheckpoint: drop_checkpoint(index: usize) -> Vec<CheckpointView>;
    ReturnToCheckpoint: return_to_checkpoint(index: usize) -> GameView;
}

impl Service {
    pub(crate) fn reset(&self) -> Result<GameView, Failure> {
        self.go_back(|game| Some(game.first_board()))
    }

    pub(crate) fn clear_work(&self) -> Result<GameView, Failure> {
        self.go_back(|game| Some(game.board.without_work()))
    }

    /// Enters the true digit of some cells, or of all, in place of any wrong one.
    pub(crate) fn reveal(&self, cells: Option<Selection>) -> Result<GameView, Failure> {
        let cells = cells.map_or(Ok(CellSet::ALL), |cells| cells.cells())?;
        self.change_game(|session| {
            let puzzle = session.game.board.without_work();
            let Some(Outcome::Unique(solution)) = puzzle.solve() else {
                return Err(Refusal::NothingToReveal.into());
            };
            session.game.mark_helped();
            let open = cells & puzzle.open_cells();
            let mut truths = solution.entries().filter(|truth| open.contains(truth.cell()));
            session.game.play(|board| truths.try_for_each(|truth| board.place(truth.cell(), truth.digit())))
        })
    }

    pub(crate) fn list_checkpoints(&self) -> Result<Vec<CheckpointView>, Failure> {
        Ok(CheckpointView::all(&self.session().game))
    }

    /// A board that is a checkpoint already is not kept twice.
    pub(crate) fn set_checkpoint(&self) -> Result<Vec<CheckpointView>, Failure> {
        self.change_checkpoints(|game| {
            if !game.checkpoints.contains(&game.board) {
                if game.checkpoints.len() >= MOST_CHECKPOINTS {
                    return Err(Refusal::TooManyCheckpoints { most: MOST_CHECKPOINTS }.into());
                }
                game.checkpoints.push(game.board.clone());
            }
            Ok(())
        })
    }

    pub(crate) fn drop_checkpoint(&self, index: usize) -> Result<Vec<CheckpointView>, Failure> {
        self.change_checkpoints(|game| {
            game.checkpoints.get(index).ok_or(Failure::Stale)?;
            game.checkpoints.remove(index);
            Ok(())
        })
    }

    pub(crate) fn return_to_checkpoint(&self, index: usize) -> Result<GameView, Failure> {
        self.go_back(|game| game.checkpoints.get(index).cloned())
    }

    /// Going back is a move like any other, so it can be undone.
    fn go_back(&self, earlier: impl FnOnce(&Game) -> Option<Board>) -> Result<GameView, Failure> {
        self.change_game(|session| {
            let earlier = earlier(&session.game).ok_or(Failure::Stale)?;
            session.game.play(|board| {
                *board = earlier;
                Ok(())
            })
        })
    }

    /// Checkpoints are no change to the board, so a hint or a path stays valid.
    fn change_checkpoints(
        &self,
        change: impl FnOnce(&mut Game) -> Result<(), Failure>,
    ) -> Result<Vec<CheckpointView>, Failure> {
        let mut session = self.session();
        change(&mut session.game)?;
        self.autosave.send_game(&session.game, session.revision);
        Ok(CheckpointView::all(&session.game))
    }
}
