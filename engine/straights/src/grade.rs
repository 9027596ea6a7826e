//! How hard a puzzle is: the first rung of strategies that finishes it.

use ninefold_grid::HouseSet;

use crate::layout::Layout;
use crate::position::State;
use crate::{Cancelled, Outcome, Position, solve};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// Naked singles, ranges and stranded digits.
    Easy,
    /// Sure digits and hidden singles.
    Moderate,
    /// Any argument within one line.
    Tough,
    /// Any argument about one digit: Setti's rule and fish.
    Diabolical,
    /// Trials of one candidate by the moderate rules.
    Extreme,
    /// None of these finishes it.
    Beyond,
}

impl Grade {
    pub const ALL: [Self; 6] = [Self::Easy, Self::Moderate, Self::Tough, Self::Diabolical, Self::Extreme, Self::Beyond];

    pub const fn id(self) -> &'static str {
        ["easy", "moderate", "tough", "diabolical", "extreme", "beyond"][self as usize]
    }

    /// Whether its rules finish the state, which is left as far as they take it. Beyond has no rules of its own.
    pub(crate) fn finishes(self, layout: &Layout, state: &mut State) -> bool {
        let settled = if self >= Self::Extreme {
            state.settle_with_trials(layout, Self::Diabolical)
        } else {
            state.settle(layout, self, HouseSet::LINES)
        };
        settled.is_ok() && state.doubt() == 0
    }

    /// The grade of a state that has one solution.
    pub(crate) fn of(layout: &Layout, mut state: State) -> Self {
        Self::ALL[..5].iter().copied().find(|grade| grade.finishes(layout, &mut state)).unwrap_or(Self::Beyond)
    }
}

/// `None` unless the position has exactly one solution.
pub fn grade(position: &Position, cancelled: &dyn Fn() -> bool) -> Result<Option<Grade>, Cancelled> {
    let is_proper = matches!(solve(position, cancelled)?, Outcome::Unique(_));
    Ok(is_proper.then(|| Grade::of(&position.layout, position.state)))
}
