//! Finds solutions by guessing.

use std::ops::ControlFlow;

use ninefold_grid::{Candidate, Cell, Digit, DigitGrid, DigitSet, HouseSet};

use crate::layout::Layout;
use crate::position::State;
use crate::settle::Stuck;
use crate::{Cancelled, Grade, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    None,
    /// With the black clues, and nothing in the other black cells.
    Unique(DigitGrid),
    Multiple,
}

pub fn solve(position: &Position, cancelled: &dyn Fn() -> bool) -> Result<Outcome, Cancelled> {
    Ok(match solutions(&position.layout, position.state, 2, cancelled)?[..] {
        [] => Outcome::None,
        [only] => Outcome::Unique(only.to_grid()),
        _ => Outcome::Multiple,
    })
}

/// The number of solutions, or `limit` if there are more.
pub fn count(position: &Position, limit: usize, cancelled: &dyn Fn() -> bool) -> Result<usize, Cancelled> {
    let mut found = 0;
    let mut search = Search::new(&position.layout, cancelled);
    let halt = search.run(position.state, &mut |_| {
        found += 1;
        found < limit
    });
    if halt == Some(Halt::Cancelled) { Err(Cancelled) } else { Ok(found.min(limit)) }
}

/// At most `limit` solutions.
pub(crate) fn solutions(
    layout: &Layout,
    state: State,
    limit: usize,
    cancelled: &dyn Fn() -> bool,
) -> Result<Vec<State>, Cancelled> {
    let (mut found, mut search) = (Vec::new(), Search::new(layout, cancelled));
    // An early bad guess can cost millions of later ones, so the search starts afresh with what it has learnt.
    let mut patience = 200;
    loop {
        search.guesses_left = patience;
        let halt = search.run(state, &mut |solution| {
            if !found.iter().any(|known: &State| known.options == solution.options) {
                found.push(*solution);
            }
            found.len() < limit
        });
        match halt {
            Some(Halt::Cancelled) => return Err(Cancelled),
            Some(Halt::OutOfGuesses) => patience = patience.saturating_mul(2),
            Some(Halt::Enough) | None => return Ok(found),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Halt {
    Enough,
    OutOfGuesses,
    Cancelled,
}

pub(crate) struct Search<'a> {
    layout: &'a Layout,
    cancelled: &'a dyn Fn() -> bool,
    pub guesses_left: u64,
    /// Which of a cell's options to try first.
    pub pick: Box<dyn FnMut(DigitSet) -> Option<Digit> + 'a>,
    /// How often each line has been found stuck. Guessing there shows a contradiction soonest.
    trouble: [u64; 18],
}

impl<'a> Search<'a> {
    pub fn new(layout: &'a Layout, cancelled: &'a dyn Fn() -> bool) -> Self {
        Self { layout, cancelled, guesses_left: u64::MAX, pick: Box::new(DigitSet::first), trouble: [1; 18] }
    }

    /// Gives `found` each solution while it answers true. `None` means that all were given.
    pub fn run(&mut self, mut state: State, found: &mut dyn FnMut(&State) -> bool) -> Option<Halt> {
        let settled = state.settle(self.layout, Grade::Diabolical, HouseSet::LINES).map(|()| state);
        self.descend(settled, found).break_value()
    }

    fn descend(&mut self, mut next: Result<State, Stuck>, found: &mut dyn FnMut(&State) -> bool) -> ControlFlow<Halt> {
        loop {
            let state = match next {
                Ok(state) => state,
                Err(Stuck(line)) => {
                    self.trouble[line.index()] += 1;
                    return ControlFlow::Continue(());
                }
            };
            let Some(guess) = self.guess(&state) else {
                return if found(&state) { ControlFlow::Continue(()) } else { ControlFlow::Break(Halt::Enough) };
            };
            let Some(left) = self.guesses_left.checked_sub(1) else { return ControlFlow::Break(Halt::OutOfGuesses) };
            self.guesses_left = left;
            if left % 64 == 0 && (self.cancelled)() {
                return ControlFlow::Break(Halt::Cancelled);
            }
            self.descend(state.with(self.layout, Grade::Diabolical, guess), found)?;
            next = state.without(self.layout, Grade::Diabolical, guess);
        }
    }

    fn guess(&mut self, state: &State) -> Option<Candidate> {
        let urgency = |&cell: &Cell| {
            let trouble = self.trouble[cell.row().index()] + self.trouble[cell.column().index()];
            (trouble << 10) / state.at(cell).len() as u64
        };
        let cell = Cell::ALL.into_iter().filter(|&cell| state.at(cell).len() > 1).max_by_key(urgency)?;
        Some(Candidate::new(cell, (self.pick)(state.at(cell))?))
    }
}
