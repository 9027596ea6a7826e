//! The numbered solvers as a source of moves.

use std::collections::VecDeque;

use ninefold_brute::Outcome;
use ninefold_grid::Position;

use super::{Level, solvers};
use crate::board::Board;
use crate::{Action, Ending, Method, Move, Placing};

pub(crate) struct Runner {
    pub moves: VecDeque<Move>,
    start: Position,
    board: Board,
    /// The solver that is to play one round, or nothing for Complete.
    only: Option<Level>,
}

impl Runner {
    pub(crate) fn new(start: &Position, only: Option<Level>) -> Self {
        Self { moves: VecDeque::new(), start: start.clone(), board: Board::new(start), only }
    }

    /// Plays a round, and says how the search ends if that was its last.
    pub(crate) fn advance(&mut self) -> Option<Ending> {
        if let Some(ending) = self.ending(self.only.unwrap_or(Level::HiddenSingles)) {
            return Some(ending);
        }
        let mut report = |solver, action| self.moves.push_back(Self::by(solver, action));
        match self.only {
            Some(Level::BruteForce) => Some(self.brute_force()),
            Some(solver) => {
                solvers::round(&mut self.board, solver, &mut report);
                Some(self.ending(solver).unwrap_or(Ending::Unfinished))
            }
            None => match solvers::easiest_round(&mut self.board, &mut report) {
                Some(progress) => self.ending(progress.solver),
                None => Some(self.brute_force()),
            },
        }
    }

    fn ending(&mut self, solver: Level) -> Option<Ending> {
        if let Some(constraint) = self.board.dead_end() {
            self.moves.push_back(Self::by(solver, Action::DeadEnd(constraint)));
            return Some(Ending::NoSolution);
        }
        self.board.is_solved().then_some(Ending::Solved)
    }

    /// The solvers lose no solution, so the starting position has the same ones as the board.
    fn brute_force(&mut self) -> Ending {
        match ninefold_brute::solve(&self.start) {
            Outcome::None => Ending::NoSolution,
            Outcome::Multiple => Ending::SeveralSolutions,
            Outcome::Unique(solution) => {
                let entries = solution.entries().filter(|&entry| self.board.place(entry));
                self.moves.extend(
                    entries.map(|entry| Self::by(Level::BruteForce, Action::Place(entry, Placing::BruteForce))),
                );
                Ending::Solved
            }
        }
    }

    fn by(solver: Level, action: Action) -> Move {
        Move { method: Method::Solver(solver), action, looks: 0 }
    }
}
