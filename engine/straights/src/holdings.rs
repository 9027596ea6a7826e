//! Setti's rule on every set of digits at once, with no reasons. It costs too much for any but a stubborn search.

use ninefold_grid::{DigitSet, House, HouseSet};

use crate::Grade;
use crate::fitting::Fitting;
use crate::layout::{DIRECTIONS, Layout, cells_of, lines_of};
use crate::position::State;
use crate::settle::Stuck;

/// A number for each set of digits, by the set's bits.
type Counts = [i8; 512];

/// How many digits of each set are among those `held`.
fn counts(held: DigitSet) -> Counts {
    let mut counts: Counts = [0; 512];
    for bit in 0..9 {
        let (without, with) = counts.split_at_mut(1 << bit);
        let gain = i8::from(held.bits() >> bit & 1 == 1);
        with.iter_mut().zip(without).for_each(|(with, without)| *with = without.wrapping_add(gain));
    }
    counts
}

fn merge(into: &mut Counts, other: &Counts, how: impl Fn(i8, i8) -> i8) {
    into.iter_mut().zip(other).for_each(|(own, &other)| *own = how(*own, other));
}

/// The sets of digits that a line may hold, and the least and most that those have of each set.
struct Holdings {
    all: Vec<DigitSet>,
    least: Counts,
    most: Counts,
}

impl Holdings {
    fn new(layout: &Layout, state: &State, line: House) -> Self {
        let (all, mut least, mut most) = (Fitting::new(layout, state, line).holdings(), [9; 512], [0; 512]);
        for counts in all.iter().copied().map(counts) {
            merge(&mut least, &counts, i8::min);
            merge(&mut most, &counts, i8::max);
        }
        Self { all, least, most }
    }

    /// Those that exceed the least of no set by more than its `slack`.
    fn within(&self, slack: &Counts) -> impl Iterator<Item = DigitSet> {
        let mut allowed = self.least;
        merge(&mut allowed, slack, i8::wrapping_add);
        let fits =
            move |&held: &DigitSet| counts(held).iter().zip(&allowed).fold(true, |fits, (n, most)| fits & (n <= most));
        self.all.iter().copied().filter(fits)
    }
}

impl State {
    /// The rows hold the digits of any set as often as the columns do. So no line holds so many of them that the
    /// crossing lines cannot keep up, even with its fellows at their least. The state must be settled, and stays so.
    pub(crate) fn settle_holdings(&mut self, layout: &Layout) -> Result<(), Stuck> {
        loop {
            let holdings = Vec::from_iter(HouseSet::LINES.iter().map(|line| Holdings::new(layout, self, line)));
            let mut changed = HouseSet::EMPTY;
            for (lines, across) in DIRECTIONS {
                let mut slack = [0; 512];
                across.iter().for_each(|line| merge(&mut slack, &holdings[line.index()].most, i8::wrapping_add));
                lines.iter().for_each(|line| merge(&mut slack, &holdings[line.index()].least, i8::wrapping_sub));
                for line in lines {
                    let kept = holdings[line.index()].within(&slack).map(|held| (held, held));
                    let (always, ever) =
                        kept.reduce(|(all, any), (held, _)| (all & held, any | held)).ok_or(Stuck(line))?;
                    changed |= self.confine(line, always, ever);
                }
            }
            if changed.is_empty() {
                return Ok(());
            }
            self.settle(layout, Grade::Diabolical, changed)?;
        }
    }

    /// Makes the line hold all of `required` and nothing outside `allowed`. Gives the lines that are to be settled.
    pub(crate) fn confine(&mut self, line: House, required: DigitSet, allowed: DigitSet) -> HouseSet {
        let mut changed = if required.is_subset(self.required[line]) { HouseSet::EMPTY } else { HouseSet::of(line) };
        self.required[line] |= required;
        for cell in cells_of(line) {
            if !self.at(cell).is_subset(allowed) {
                *self.at_mut(cell) &= allowed;
                changed |= lines_of(cell);
            }
        }
        changed
    }
}
