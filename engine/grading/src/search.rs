use ninefold_grid::Position;

use crate::board::Board;
use crate::effort::worker::{Scan, WhenStuck, Worker};
use crate::levels::runner::Runner;
use crate::{Approach, Ending, Level, Move};

/// A way of solving that can be watched. The first six go on for as long as they find anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Search {
    NotSearch,
    NotCheck,
    BoxSearch,
    /// Box Search, with Line Check on each digit that has several places.
    LineCheck,
    RowSearch,
    ColumnSearch,
    /// Always fills the blank with the fewest options, guessing where there are several.
    TreeSearch,
    /// An approach to the end, borrowing and guessing when stuck.
    Approach(Approach),
    /// One round of a numbered solver.
    Solver(Level),
    /// Solvers 1 to 5, lowest first, and then brute force.
    Complete,
}

impl Search {
    pub const SOLVE: Self = Self::Approach(Approach::AllRounder);

    /// The search's moves, worked out as they are asked for. Any position will do, whatever its number of solutions.
    pub fn moves(self, position: &Position) -> Moves {
        let board = Board::new(position);
        let alone = |scans| Source::Worker(Worker::new(board, scans, WhenStuck::Stop));
        let source = match self {
            Self::NotSearch => alone(&[Scan::Cells]),
            Self::NotCheck => alone(&[Scan::PencilMarks]),
            Self::BoxSearch => alone(&[Scan::Boxes]),
            Self::LineCheck => alone(&[Scan::BoxesAndLines]),
            Self::RowSearch => alone(&[Scan::Rows]),
            Self::ColumnSearch => alone(&[Scan::Columns]),
            Self::TreeSearch => Source::Worker(Worker::new(board, &[], WhenStuck::Guess)),
            Self::Approach(approach) => Source::Worker(approach.worker(board)),
            Self::Solver(solver) => Source::Runner(Runner::new(position, Some(solver))),
            Self::Complete => Source::Runner(Runner::new(position, None)),
        };
        Moves { source, ending: None }
    }
}

/// A search under way. Stop it by asking for no more: on a grid with no solution, guessing can take millions of moves.
pub struct Moves {
    source: Source,
    ending: Option<Ending>,
}

#[expect(clippy::large_enum_variant, reason = "there is one for each search, and it stays where it is")]
enum Source {
    Worker(Worker),
    Runner(Runner),
}

impl Moves {
    /// How the search ended. It is known by the time the moves run out.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }
}

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        loop {
            let ready = match &mut self.source {
                Source::Worker(worker) => worker.moves.pop_front(),
                Source::Runner(runner) => runner.moves.pop_front(),
            };
            if ready.is_some() || self.ending.is_some() {
                return ready;
            }
            self.ending = match &mut self.source {
                Source::Worker(worker) => worker.advance(),
                Source::Runner(runner) => runner.advance(),
            };
        }
    }
}
