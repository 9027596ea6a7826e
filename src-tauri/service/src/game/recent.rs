//! Which earlier games are offered to go back to.

use ninefold_grid::Draft;

use super::{Board, Game};

const OFFERED: usize = 12;

impl Game {
    /// Of games listed latest first: the first, whatever it is, since "Go back" leads there, and enough others to offer.
    pub(crate) fn worth_returning_to(mut games: impl Iterator<Item = Self>) -> Vec<Self> {
        let mut kept: Vec<Self> = games.next().into_iter().collect();
        // One more than is offered, since one of them may be the same as the game on the board.
        let room = OFFERED + 1;
        let (mut played, mut looked_at) = (0, 0);
        for game in games.filter(|game| !game.cleared && !game.is_blank()) {
            let count = if game.has_work() { &mut played } else { &mut looked_at };
            if *count < room && !kept.iter().any(|later| game.repeats(later)) {
                *count += 1;
                kept.push(game);
            }
            if played == room {
                break;
            }
        }
        kept
    }

    /// Those of `recent` to offer beside this game, with their places in it. Looking at puzzles never crowds out work.
    pub(crate) fn offered<'a>(&self, recent: &'a [Self]) -> Vec<(usize, &'a Self)> {
        let mut offered: Vec<(usize, &Self)> = Vec::new();
        let mut played_first: Vec<_> = recent.iter().enumerate().collect();
        played_first.sort_by_key(|(_, game)| !game.has_work());
        for (index, game) in played_first {
            let is_repeat = game.repeats(self) || offered.iter().any(|(_, other)| game.repeats(other));
            if !game.cleared && !game.is_blank() && !is_repeat {
                offered.push((index, game));
            }
        }
        offered.truncate(OFFERED);
        offered.sort_by_key(|&(index, _)| index);
        offered
    }

    fn is_blank(&self) -> bool {
        [Draft::default().into(), Board::blank_straights()].contains(&self.board) && self.marks.is_empty()
    }

    /// Whether `other` shows all that this game does. Two different attempts at a puzzle are both worth keeping.
    fn repeats(&self, other: &Self) -> bool {
        let is_untouched = !self.has_work() && self.board == other.board.without_work();
        is_untouched || (self.board == other.board && self.marks == other.marks)
    }
}
