//! Turns the game into an equivalent one.

use ninefold_grid::{Cell, DigitSet};
use ninefold_transform::Disguise;

use crate::commands::commands;
use crate::game::{Notes, Square};
use crate::system::random_seed;
use crate::view::GameView;
use crate::{Failure, Service};

commands! {
    PermuteRequest => PermuteReplies;
    Permute: permute() -> GameView;
}

impl Service {
    /// Begins a new game with the same progress, notes and record, so that the old one stays as it is.
    pub(crate) fn permute(&self) -> Result<GameView, Failure> {
        let disguise = Disguise::from_seed(random_seed());
        let renamed = |digits: DigitSet| digits.iter().map(|digit| disguise.digit(digit)).collect();
        self.change_game(|session| {
            let (original, record) = (session.game.board.clone(), session.game.record.clone());
            session.begin(disguise.draft(original.sudoku()?));
            session.game.record = record;
            let board = &mut session.game.board;
            for cell in Cell::ALL {
                let (image, Notes { corner, centre, cannot_be }) = (disguise.cell(cell), original.square(cell).notes);
                let notes = Notes { corner: renamed(corner), centre: renamed(centre), cannot_be: renamed(cannot_be) };
                board.replace(image, Square { notes, ..board.square(image) });
            }
            Ok(())
        })
    }
}
