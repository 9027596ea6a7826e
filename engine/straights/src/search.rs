//! Finds solutions by guessing.

use std::ops::ControlFlow;

use ninefold_grid::{Candidate, Cell, Digit, DigitGrid, DigitSet, House, HouseSet};

use crate::layout::{Compartment, Layout, lines_of};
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

/// Nothing if the solver has asked `polls` times whether to go on, which it does every 64 guesses. A pattern with few
/// clues can take minutes to judge, and a limit on work ends it alike on every machine.
pub fn solve_within(position: &Position, polls: u32) -> Option<Outcome> {
    let asked = std::cell::Cell::new(0);
    solve(position, &|| asked.replace(asked.get() + 1) >= polls).ok()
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
    // No way of guessing suits every board, so they take turns.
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
            Some(Halt::OutOfGuesses) => {
                search.way = search.way.next();
                patience = patience.saturating_add(patience / 4);
            }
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

/// What is guessed first. With few clues, the rows and the columns often cannot agree on which digits they hold, and
/// guessing cells finds that out anew for every way to arrange those digits.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Cells,
    Runs,
    Lines,
}

impl Way {
    const fn next(self) -> Self {
        match self {
            Self::Cells => Self::Runs,
            Self::Runs => Self::Lines,
            Self::Lines => Self::Cells,
        }
    }
}

#[derive(Clone, Copy)]
enum Guess {
    Cell(Candidate),
    /// That the line holds the digit.
    Line(House, Digit),
    /// That the compartment keeps to the digits of its lower runs. If not, it keeps to those of the others.
    Runs {
        compartment: Compartment,
        lower: DigitSet,
        higher: DigitSet,
    },
}

impl Guess {
    /// The settled state in which it is right, or wrong.
    fn follow(self, layout: &Layout, mut state: State, is_right: bool) -> Result<State, Stuck> {
        let changed = match (self, is_right) {
            (Self::Cell(candidate), true) => return state.with(layout, Grade::Diabolical, candidate),
            (Self::Cell(candidate), false) => return state.without(layout, Grade::Diabolical, candidate),
            (Self::Line(line, digit), true) => state.confine(line, digit.into(), DigitSet::ALL),
            (Self::Line(line, digit), false) => state.confine(line, DigitSet::EMPTY, !DigitSet::of(digit)),
            (Self::Runs { compartment, lower, higher }, _) => {
                compartment.iter().for_each(|cell| *state.at_mut(cell) &= if is_right { lower } else { higher });
                compartment.iter().map(lines_of).collect()
            }
        };
        state.settle(layout, Grade::Diabolical, changed).map(|()| state)
    }
}

pub(crate) struct Search<'a> {
    layout: &'a Layout,
    cancelled: &'a dyn Fn() -> bool,
    pub guesses_left: u64,
    /// Which of a cell's options to try first.
    pub pick: Box<dyn FnMut(DigitSet) -> Option<Digit> + 'a>,
    /// How often each line has been found stuck. Guessing there shows a contradiction soonest.
    trouble: [u64; 18],
    way: Way,
}

impl<'a> Search<'a> {
    pub(crate) fn new(layout: &'a Layout, cancelled: &'a dyn Fn() -> bool) -> Self {
        Self {
            layout,
            cancelled,
            guesses_left: u64::MAX,
            pick: Box::new(DigitSet::first),
            trouble: [1; 18],
            way: Way::Cells,
        }
    }

    /// Gives `found` each solution while it answers true. `None` means that all were given.
    pub(crate) fn run(&mut self, mut state: State, found: &mut dyn FnMut(&State) -> bool) -> Option<Halt> {
        let settled = state.settle(self.layout, Grade::Diabolical, HouseSet::LINES).map(|()| state);
        self.descend(settled, found).break_value()
    }

    fn descend(&mut self, mut next: Result<State, Stuck>, found: &mut dyn FnMut(&State) -> bool) -> ControlFlow<Halt> {
        loop {
            if self.way != Way::Cells {
                next = next.and_then(|mut state| state.settle_holdings(self.layout).map(|()| state));
            }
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
            self.descend(guess.follow(self.layout, state, true), found)?;
            next = guess.follow(self.layout, state, false);
        }
    }

    fn guess(&mut self, state: &State) -> Option<Guess> {
        let broad = match self.way {
            Way::Cells => None,
            Way::Runs => self.guess_runs(state),
            Way::Lines => self.guess_line(state).or_else(|| self.guess_runs(state)),
        };
        broad.or_else(|| self.guess_cell(state))
    }

    fn guess_runs(&self, state: &State) -> Option<Guess> {
        let is_open = |&compartment: &Compartment| state.runs(compartment).iter().nth(1).is_some();
        let urgency = |compartment: &Compartment| self.trouble[compartment.line().index()] * compartment.size() as u64;
        let compartment = self.layout.all.iter().copied().filter(is_open).max_by_key(urgency)?;
        let runs = state.runs(compartment).to_vec();
        let [lower, higher] = <[_; 2]>::from(runs.split_at(runs.len() / 2)).map(|half| half.iter().copied().collect());
        Some(Guess::Runs { compartment, lower, higher })
    }

    fn guess_line(&self, state: &State) -> Option<Guess> {
        let open = |line| state.line(line).into_iter().collect::<DigitSet>() - state.required[line];
        let urgency = |&line: &House| (self.trouble[line.index()] << 10) / open(line).len() as u64;
        let line = HouseSet::LINES.iter().filter(|&line| !open(line).is_empty()).max_by_key(urgency)?;
        Some(Guess::Line(line, open(line).first()?))
    }

    fn guess_cell(&mut self, state: &State) -> Option<Guess> {
        let urgency = |&cell: &Cell| {
            let trouble = self.trouble[cell.row().index()] + self.trouble[cell.column().index()];
            (trouble << 10) / state.at(cell).len() as u64
        };
        let cell = Cell::ALL.into_iter().filter(|&cell| state.at(cell).len() > 1).max_by_key(urgency)?;
        Some(Guess::Cell(Candidate::new(cell, (self.pick)(state.at(cell))?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate;

    /// Each way is used only on boards too hard to check by another, so here each has easy ones to itself.
    #[test]
    fn every_way_finds_the_same_solutions() {
        let mut most = 0;
        for seed in 0..8 {
            let mut puzzle = generate(Grade::Tough, seed, &|| false).unwrap().puzzle;
            puzzle.clues.filled().iter().take(2).for_each(|cell| puzzle.clues[cell] = None);
            let layout = Layout::new(puzzle.black);
            let [cells, runs, lines] = [Way::Cells, Way::Runs, Way::Lines].map(|way| {
                let mut found = Vec::new();
                Search { way, ..Search::new(&layout, &|| false) }.run(State::of(&puzzle), &mut |solution| {
                    found.push(solution.options.map(DigitSet::bits));
                    true
                });
                found.sort_unstable();
                found
            });
            assert!(cells == runs && cells == lines, "seed {seed}");
            most = most.max(cells.len());
        }
        assert!(most > 20, "{most}");
    }
}
