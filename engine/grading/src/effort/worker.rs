//! Searches as a person does them, counting looks.
//!
//! A look is reading a square, checking whether a digit fits in one, or rubbing something out.

use std::collections::VecDeque;

use ninefold_grid::{Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, House, HouseKind, HouseSet};

use super::Tally;
use crate::board::Board;
use crate::{Action, Eliminating, Ending, Method, Move, Placing};

/// The squares read to learn what a blank can be: the rest of its row, column and box.
const PEERS: usize = 20;

/// One way of going over the board.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scan {
    Cells,
    PencilMarks,
    Boxes,
    BoxesAndLines,
    Rows,
    Columns,
}

impl Scan {
    /// What a stuck approach may borrow, easiest first. All can reach all, so all need a guess on the same puzzles.
    const LOANS: [Self; 5] = [Self::Boxes, Self::Rows, Self::Columns, Self::Cells, Self::BoxesAndLines];

    fn covers(self, other: Self) -> bool {
        self == other || matches!((self, other), (Self::PencilMarks, Self::Cells) | (Self::BoxesAndLines, Self::Boxes))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum WhenStuck {
    Stop,
    Guess,
    BorrowThenGuess,
}

#[derive(Clone, Copy, PartialEq)]
enum Extent {
    WholeBoard,
    FirstFind,
}

#[derive(Clone, Copy, PartialEq)]
enum Swept {
    Dry,
    Found,
    DeadEnd,
}

/// A guess still standing, the board just before it, and the tally just after.
struct Trial {
    guess: Candidate,
    board: Board,
    tally: Tally,
}

pub(crate) struct Worker {
    pub tally: Tally,
    pub moves: VecDeque<Move>,
    board: Board,
    own: &'static [Scan],
    when_stuck: WhenStuck,
    /// Which of its own scans goes next.
    turn: usize,
    trials: Vec<Trial>,
    /// Once pencil marks are written: the cells that have at most one left, each with the entry that left it so.
    marks: Option<VecDeque<(Cell, Option<Candidate>)>>,
    looks_at_last_move: u64,
}

impl Worker {
    pub(crate) fn new(board: Board, own: &'static [Scan], when_stuck: WhenStuck) -> Self {
        Self {
            tally: Tally::default(),
            moves: VecDeque::new(),
            board,
            own,
            when_stuck,
            turn: 0,
            trials: Vec::new(),
            marks: None,
            looks_at_last_move: 0,
        }
    }

    /// Works until it has made some moves, or has ended.
    pub(crate) fn advance(&mut self) -> Option<Ending> {
        if self.board.is_solved() {
            return Some(Ending::Solved);
        }
        let mut swept = self.own_scans();
        if swept == Swept::Dry && self.when_stuck == WhenStuck::BorrowThenGuess {
            self.tally.stuck += 1;
            swept = self.borrow();
        }
        if swept == Swept::Dry && self.when_stuck != WhenStuck::Stop {
            swept = self.guess();
        }
        match swept {
            Swept::Found => None,
            Swept::Dry => Some(Ending::Unfinished),
            Swept::DeadEnd => self.backtrack(),
        }
    }

    /// Keeps to a scan while it finds anything, and is dry when each in turn has found nothing.
    fn own_scans(&mut self) -> Swept {
        for _ in self.own {
            match self.sweep(self.own[self.turn], Extent::WholeBoard) {
                Swept::Dry => self.turn = (self.turn + 1) % self.own.len(),
                swept => return swept,
            }
        }
        Swept::Dry
    }

    fn borrow(&mut self) -> Swept {
        let own = self.own;
        let loans = Scan::LOANS.into_iter().filter(|&loan| !own.iter().any(|scan| scan.covers(loan)));
        loans.map(|loan| self.sweep(loan, Extent::FirstFind)).find(|&swept| swept != Swept::Dry).unwrap_or(Swept::Dry)
    }

    fn sweep(&mut self, scan: Scan, extent: Extent) -> Swept {
        match scan {
            Scan::Cells => self.sweep_cells(extent),
            Scan::PencilMarks => self.follow_marks(),
            Scan::Boxes => self.sweep_houses(HouseSet::BLOCKS, false, extent),
            Scan::BoxesAndLines => self.sweep_houses(HouseSet::BLOCKS, true, extent),
            Scan::Rows => self.sweep_houses(HouseSet::ROWS, false, extent),
            Scan::Columns => self.sweep_houses(HouseSet::COLUMNS, false, extent),
        }
    }

    /// Not Search: reads each square, and for a blank all that it sees.
    fn sweep_cells(&mut self, extent: Extent) -> Swept {
        let mut swept = Swept::Dry;
        for cell in Cell::ALL {
            self.look(1);
            if !self.board.empty_cells().contains(cell) {
                continue;
            }
            self.look(PEERS);
            match self.settle(cell, Method::NotSearch, None) {
                Swept::Dry => {}
                Swept::Found if extent == Extent::WholeBoard && !self.board.is_solved() => swept = Swept::Found,
                last => return last,
            }
        }
        swept
    }

    /// Not Check: writes every blank's marks once, and from then on looks only where marks have been rubbed out.
    fn follow_marks(&mut self) -> Swept {
        if self.marks.is_none() {
            self.look(Cell::COUNT + PEERS * self.board.empty_cells().len());
            self.marks = Some(VecDeque::new());
            self.notice_marks(self.board.empty_cells(), None);
        }
        while let Some((cell, after)) = self.marks.as_mut().and_then(VecDeque::pop_front) {
            if self.board.empty_cells().contains(cell) {
                self.look(1);
                return self.settle(cell, Method::NotCheck, after);
            }
        }
        Swept::Dry
    }

    /// Box, Row and Column Search: reads each house, and tries each missing digit in each of its blanks.
    fn sweep_houses(&mut self, houses: HouseSet, line_check: bool, extent: Extent) -> Swept {
        let mut swept = Swept::Dry;
        for house in houses {
            let method = match house.kind() {
                HouseKind::Row => Method::RowSearch,
                HouseKind::Column => Method::ColumnSearch,
                HouseKind::Block => Method::BoxSearch,
            };
            self.look(9);
            for digit in self.board.missing_from(house) {
                self.look((self.board.empty_cells() & house.cells()).len());
                let places = self.board.places(digit, house);
                if places.is_empty() {
                    self.record(method, Action::DeadEnd(Constraint::InHouse(digit, house)));
                    return Swept::DeadEnd;
                } else if let Some(cell) = places.single() {
                    let entry = Candidate::new(cell, digit);
                    self.enter(method, entry, Action::Place(entry, Placing::OnlyPlace(house)));
                } else if !(line_check && self.check_line(digit, house, places)) {
                    continue;
                }
                swept = Swept::Found;
                if extent == Extent::FirstFind || self.board.is_solved() {
                    return swept;
                }
            }
        }
        swept
    }

    /// Line Check: if a digit's places in a box share a line, tries it in the line's other blanks and rules it out.
    fn check_line(&mut self, digit: Digit, block: House, places: CellSet) -> bool {
        let Some(line) = (places.common_houses() & HouseSet::LINES).first() else { return false };
        let beyond = (self.board.empty_cells() & line.cells()) - block.cells();
        self.look(beyond.len());
        let victims = self.rub_out(CandidateSet::new(digit, beyond));
        if !victims.is_empty() {
            let reason = Eliminating::Confined { digit, within: block, crossing: line };
            self.record(Method::LineCheck, Action::Eliminate(victims, reason));
        }
        !victims.is_empty()
    }

    /// Tree Search: finds the first blank with the fewest options, and tries the lowest.
    fn guess(&mut self) -> Swept {
        let blanks = self.board.empty_cells();
        self.look(Cell::COUNT + if self.marks.is_some() { 0 } else { PEERS * blanks.len() });
        let Some(cell) = blanks.iter().min_by_key(|&cell| self.board.digits_in(cell).len()) else { return Swept::Dry };
        let options = self.board.digits_in(cell);
        let Some(digit) = options.first().filter(|_| options.len() > 1) else {
            return self.settle(cell, Method::TreeSearch, None);
        };
        let guess = Candidate::new(cell, digit);
        self.tally.guesses += 1;
        let board = self.board;
        self.enter(Method::TreeSearch, guess, Action::Guess { guess, options });
        self.trials.push(Trial { guess, board, tally: self.tally });
        Swept::Found
    }

    /// Rubs out every digit entered since the latest guess, and rules that guess out.
    fn backtrack(&mut self) -> Option<Ending> {
        let Some(Trial { guess, board, tally: before }) = self.trials.pop() else { return Some(Ending::NoSolution) };
        self.look((board.empty_cells() - self.board.empty_cells()).len());
        self.board = board;
        if let Some(marks) = &mut self.marks {
            marks.clear();
        }
        self.rub_out(guess.into());
        self.tally.wrong_guesses += 1;
        // Starting from the earlier figure counts the guesses within this one only once.
        self.tally.wasted_looks = before.wasted_looks + (self.tally.looks - before.looks);
        self.record(Method::TreeSearch, Action::Backtrack { guess });
        None
    }

    /// Acts on a blank that has one digit left, or none.
    fn settle(&mut self, cell: Cell, method: Method, after: Option<Candidate>) -> Swept {
        let options = self.board.digits_in(cell);
        if options.is_empty() {
            self.record(method, Action::DeadEnd(Constraint::Cell(cell)));
            return Swept::DeadEnd;
        }
        let Some(digit) = options.single() else { return Swept::Dry };
        let entry = Candidate::new(cell, digit);
        self.enter(method, entry, Action::Place(entry, Placing::OnlyDigit { after }));
        Swept::Found
    }

    /// Whoever keeps pencil marks pays for each entry by checking the blanks that it sees.
    fn enter(&mut self, method: Method, entry: Candidate, action: Action) {
        let rubbed = self.board.cells_with(entry.digit()) & entry.cell().peers();
        self.board.place(entry);
        if self.marks.is_some() {
            self.look((self.board.empty_cells() & entry.cell().peers()).len() + rubbed.len());
            self.notice_marks(rubbed, Some(entry));
        }
        self.record(method, action);
    }

    fn rub_out(&mut self, candidates: CandidateSet) -> CandidateSet {
        let live = self.board.eliminate(candidates);
        self.look(live.len());
        self.notice_marks(live.cells(), None);
        live
    }

    fn notice_marks(&mut self, changed: CellSet, after: Option<Candidate>) {
        if let Some(marks) = &mut self.marks {
            let decided = changed.iter().filter(|&cell| self.board.digits_in(cell).len() <= 1);
            marks.extend(decided.map(|cell| (cell, after)));
        }
    }

    fn look(&mut self, looks: usize) {
        self.tally.looks += looks as u64;
    }

    fn record(&mut self, method: Method, action: Action) {
        self.moves.push_back(Move { method, action, looks: self.tally.looks - self.looks_at_last_move });
        self.looks_at_last_move = self.tally.looks;
    }
}
