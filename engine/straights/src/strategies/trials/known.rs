//! Knowledge as a set, so that what one rule shows can be compared with what another needs.

use std::ops::{BitAnd, BitOr, Sub};

use ninefold_grid::{Cell, DigitSet, House, HouseSet};

use crate::position::State;
use crate::{LineDigits, Passage, Position};

/// One for each cell, and then one for each line.
const SLOTS: usize = 81 + 18;

/// What is known: the digits ruled out of each cell, and then those required in each line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Known(pub [DigitSet; SLOTS]);

macro_rules! slot_by_slot {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Known {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|slot| self.0[slot].$method(other.0[slot])))
            }
        }
    )*};
}

slot_by_slot!(BitAnd bitand, BitOr bitor, Sub sub);

impl Known {
    pub(crate) const NOTHING: Self = Self([DigitSet::EMPTY; SLOTS]);

    pub(crate) fn of(position: &Position) -> Self {
        let State { options, required } = &position.state;
        Self(std::array::from_fn(|slot| if slot < 81 { !options[slot] } else { required.0[slot - 81] }))
    }

    pub(crate) fn after(position: &Position, passage: &Passage) -> Self {
        let mut after = position.clone();
        after.conclude(&passage.conclusions);
        Self::of(&after)
    }

    pub(crate) fn covers(self, other: Self) -> bool {
        other - self == Self::NOTHING
    }

    /// All that could be known about these lines.
    pub(crate) fn within(lines: HouseSet) -> Self {
        let cells = lines.cells();
        let is_within = |slot| match Cell::try_from_index(slot) {
            Some(cell) => cells.contains(cell),
            None => lines.contains(House::from_index(slot - 81)),
        };
        Self(std::array::from_fn(|slot| if is_within(slot) { DigitSet::ALL } else { DigitSet::EMPTY }))
    }

    pub(crate) fn to_state(self) -> State {
        let required = LineDigits::from_fn(|line| self.0[81 + line.index()]);
        State { options: std::array::from_fn(|slot| !self.0[slot]), required }
    }
}
