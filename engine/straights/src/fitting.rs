//! The ways in which a line's compartments can share its digits.

use ninefold_grid::{DigitSet, House};

use crate::layout::{Layout, MOST_IN_LINE, cells_of};
use crate::position::State;
use crate::runs::Runs;

/// Some runs for each compartment of a line, and what they must fit around.
#[derive(Clone, Copy)]
pub(crate) struct Fitting {
    pub runs: [Runs; MOST_IN_LINE],
    count: usize,
    black_clues: DigitSet,
    required: DigitSet,
}

impl Fitting {
    pub(crate) fn new(layout: &Layout, state: &State, line: House) -> Self {
        let (compartments, mut runs) = (layout.of_line(line), [Runs::default(); MOST_IN_LINE]);
        let mut white = 0_u16;
        for (runs, &compartment) in runs.iter_mut().zip(compartments) {
            *runs = state.runs(compartment);
            white |= ((1 << compartment.size()) - 1) << compartment.offsets().start;
        }
        let black = cells_of(line).enumerate().filter(|(offset, _)| white >> offset & 1 == 0);
        let black_clues = black.map(|(_, cell)| state.at(cell)).collect();
        Self { runs, count: compartments.len(), black_clues, required: state.required[line] }
    }

    /// Visits each choice of runs that share no digit and cover the required ones, with all that the line then holds.
    pub(crate) fn each(&self, visit: &mut impl FnMut(&[DigitSet], DigitSet)) {
        self.choose(0, &mut [DigitSet::EMPTY; MOST_IN_LINE], self.black_clues, visit);
    }

    fn choose(
        &self,
        index: usize,
        chosen: &mut [DigitSet; MOST_IN_LINE],
        held: DigitSet,
        visit: &mut impl FnMut(&[DigitSet], DigitSet),
    ) {
        if index == self.count {
            if self.required.is_subset(held) {
                visit(&chosen[..index], held);
            }
            return;
        }
        for run in self.runs[index].avoiding(held).iter() {
            chosen[index] = run;
            self.choose(index + 1, chosen, held | run, visit);
        }
    }

    /// The runs in any choice, and the digits in every one. `None` if there is no choice.
    pub(crate) fn fit(&self) -> Option<([Runs; MOST_IN_LINE], DigitSet)> {
        let (mut kept, mut always) = (self.runs.map(Runs::cleared), None);
        self.each(&mut |chosen, held| {
            kept.iter_mut().zip(chosen).for_each(|(kept, &run)| kept.insert(run));
            always = Some(always.unwrap_or(held) & held);
        });
        Some((kept, always?))
    }

    /// Each set of digits that the line may hold.
    pub(crate) fn holdings(&self) -> Vec<DigitSet> {
        let mut all = Vec::new();
        self.each(&mut |_, held| all.push(held));
        all.sort_unstable();
        all.dedup();
        all
    }
}
