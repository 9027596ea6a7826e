//! What the app holds in memory.

use std::sync::Arc;
use std::time::Instant;

use crate::Failure;
use crate::analysis::{Hint, Listing, Paths};
use crate::clock::Clock;
use crate::game::{Board, Game, GameId};
use crate::preferences::Preferences;
use crate::solving::Workings;
use crate::starter::starter;
use crate::store::Restored;
use crate::straights::Route;
use crate::system::now;
use crate::techniques::TechniqueChoices;
use crate::view::GameView;

/// Counts changes to the board since launch, so that an answer about an earlier board can be told and dropped.
pub(crate) type Revision = u32;

pub(crate) struct Session {
    pub game: Game,
    /// The games that can be gone back to, latest first.
    pub recent: Vec<Game>,
    pub revision: Revision,
    pub preferences: Preferences,
    pub techniques: TechniqueChoices,
    pub findings: Findings,
    pub clock: Clock,
}

/// What jobs have found for the board as it stands.
#[derive(Default)]
pub(crate) struct Findings {
    pub hint: Option<Hint>,
    pub paths: Paths,
    pub listing: Option<Listing>,
    pub workings: Workings,
    pub straights_path: Option<Arc<Route>>,
}

impl Session {
    pub(crate) fn restore(restored: Restored) -> Self {
        Self {
            game: restored.game.unwrap_or_else(|| Game::new(now(), starter().into())),
            recent: restored.recent,
            revision: 0,
            preferences: restored.preferences,
            techniques: restored.techniques.completed(),
            findings: Findings::default(),
            clock: Clock::default(),
        }
    }

    pub(crate) fn begin(&mut self, board: impl Into<Board>) {
        let newest = self.recent.iter().map(|game| game.id).fold(self.game.id, GameId::max);
        self.switch_to(Game::new(now().max(newest.saturating_add(1)), board.into()));
    }

    /// Goes back to a game read from the store. A copy in memory is never older, so it is preferred.
    pub(crate) fn resume(&mut self, game: Game) {
        if game.id != self.game.id {
            let held = self.recent.iter().position(|recent| recent.id == game.id);
            let game = held.map_or(game, |index| self.recent.remove(index));
            self.switch_to(game);
        }
    }

    pub(crate) fn switch_to(&mut self, game: Game) {
        let displaced = std::mem::replace(&mut self.game, game);
        self.recent = Game::worth_returning_to([displaced].into_iter().chain(self.recent.drain(..)));
    }

    /// Makes a change to the game, and notes in its record what came of it.
    pub(crate) fn keeping_record(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let placed = |game: &Game| game.board.placed().filled();
        let (id, helps, placed_before) = (self.game.id, self.game.record.helps, placed(&self.game));
        self.clock.enter_time(&mut self.game.record, Instant::now());
        change(self)?;
        let game = &mut self.game;
        game.cleared = false;
        if game.id == id && game.record.helps != helps {
            game.record.machine_digits += (placed(game) - placed_before).len();
        }
        game.record.follow(&game.board, now());
        Ok(())
    }

    pub(crate) fn view(&self) -> GameView {
        GameView::new(&self.game, self.revision)
    }
}
