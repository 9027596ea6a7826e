//! Whether a puzzle is proper, and whether the player is still on the way to its solution.

use ninefold_brute::Outcome;
use ninefold_grid::{Candidate, CandidateSet, Cell, CellSet, DigitGrid, Draft, Entry};
use serde::Serialize;
use ts_rs::TS;

use super::{Board, Game};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Solutions {
    None,
    One,
    Several,
    /// A Straights puzzle that the solver gave up on.
    Unknown,
}

pub(crate) struct Standing {
    /// Of the puzzle as set, whatever the player has done since.
    pub solutions: Solutions,
    pub mistake: Option<Mistake>,
}

/// The puzzle has a solution, and the board no longer leads to one.
#[derive(Default)]
pub(crate) struct Mistake {
    /// Wrong digits. With several solutions no one digit is wrong, so these are the cells of the move that went astray.
    pub cells: CellSet,
    /// True candidates that were removed.
    pub lost: CandidateSet,
    /// How many moves to undo to stand just before it. Nothing if the game came with it, or the givens have changed.
    pub moves_ago: Option<usize>,
}

impl Board {
    /// From the board as it stands, with the player's digits and eliminations. Nothing if the solver gives up.
    pub(crate) fn solve(&self) -> Option<Outcome> {
        match self.sudoku() {
            Ok(draft) => Some(draft.check().map_or(Outcome::None, |position| ninefold_brute::solve(&position))),
            Err(_) => self.solve_straights(),
        }
    }

    /// Whether `solution` agrees with every digit on the board and has a live candidate in every other cell.
    fn allows(&self, solution: &DigitGrid) -> bool {
        let (live, values) = (self.candidates(), self.draft.values());
        solution.entries().all(|entry| live.contains(entry) || values[entry.cell()] == Some(entry.digit()))
    }
}

impl Standing {
    pub(crate) fn of(game: &Game) -> Self {
        let (draft, puzzle) = (&game.board.draft, game.board.without_work());
        let (solutions, solution) = match puzzle.solve() {
            None => return Self { solutions: Solutions::Unknown, mistake: None },
            Some(Outcome::None) => return Self { solutions: Solutions::None, mistake: None },
            Some(Outcome::Unique(solution)) => (Solutions::One, Some(solution)),
            Some(Outcome::Multiple) => (Solutions::Several, None),
        };
        let is_sound = |board: &Board| match &solution {
            Some(solution) => board.allows(solution),
            None => *board == puzzle || board.solve() != Some(Outcome::None),
        };
        if is_sound(&game.board) {
            return Self { solutions, mistake: None };
        }

        let same_puzzle = game.earlier_boards().take_while(|(board, _)| board.without_work() == puzzle);
        let last_sound = same_puzzle.enumerate().find(|(_, (board, _))| is_sound(board));
        let mut mistake = match (solution, &last_sound) {
            (Some(solution), _) => Mistake::against(draft, &solution),
            (None, Some((_, (_, astray)))) => Mistake::in_cells(astray.squares.iter().map(|&(cell, _)| cell).collect()),
            (None, None) => Mistake::in_all_work(draft),
        };
        mistake.moves_ago = last_sound.map(|(later_moves, _)| later_moves + 1);
        Self { solutions, mistake: Some(mistake) }
    }
}

impl Mistake {
    fn in_cells(cells: CellSet) -> Self {
        Self { cells, ..Self::default() }
    }

    /// With no way to tell which move it was, mending starts the puzzle again.
    fn in_all_work(draft: &Draft) -> Self {
        let removed = Cell::ALL.into_iter().map(|cell| CandidateSet::new(draft[cell].removed, cell));
        Self { lost: removed.collect(), ..Self::in_cells(draft.placed().filled()) }
    }

    fn against(draft: &Draft, solution: &DigitGrid) -> Self {
        let placed = draft.placed();
        let wrong = placed.entries().filter(|entry| solution[entry.cell()] != Some(entry.digit()));
        let unplaced = solution.entries().filter(|entry| placed[entry.cell()] != Some(entry.digit()));
        let lost = unplaced.filter(|entry| draft[entry.cell()].removed.contains(entry.digit()));
        Self { lost: lost.collect(), ..Self::in_cells(wrong.map(Candidate::cell).collect()) }
    }

    /// Takes the wrong digits off the board and gives back the true candidates, keeping the rest of the player's work.
    pub(crate) fn mend(&self, board: &mut Board) {
        let (before, draft) = (board.clone(), &mut board.draft);
        for cell in self.cells & draft.placed().filled() {
            draft[cell].entry = Entry::Empty;
        }
        for candidate in self.lost {
            draft[candidate.cell()].removed.remove(candidate.digit());
        }
        board.review_required(&before);
    }
}
