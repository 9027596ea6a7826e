//! Lays one whole template of each base digit over the grid, no two on the same cell, in each case of an exocet.
//! A candidate that no such overlay leaves possible is false.

use std::ops::ControlFlow;

use ninefold_grid::{CandidateSet, CellSet, Constraint, Digit, DigitSet, Position};

use super::cases::Case;
use crate::context::Context;
use crate::techniques::single_digit::templates::Templates;

/// A digit with more templates than this is too free for an overlay to say anything.
const MAX_TEMPLATES: usize = 2000;

/// How many templates one exocet may test, at a nanosecond or two each.
const WORK_LIMIT: usize = 8_000_000;

type Layer = (Digit, Vec<CellSet>);

/// What proves anything that is found with the templates of `digits`.
pub(super) fn truths(position: &Position, digits: DigitSet) -> impl Iterator<Item = Constraint> {
    let in_rows = |digit| Templates::of(position, digit).rows.iter().map(move |row| Constraint::InHouse(digit, row));
    digits.iter().flat_map(in_rows)
}

/// A digit's templates, unless there are too many.
pub(super) fn list(position: &Position, digit: Digit) -> Option<Vec<CellSet>> {
    let mut all = Vec::new();
    let flow = Templates::of(position, digit).try_for_each(&mut |template| {
        all.push(template);
        if all.len() > MAX_TEMPLATES { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    flow.is_continue().then_some(all)
}

/// Those of `suspects` that no overlay of `digits` allows in any of `cases`. Fewer, if the search meets its limits.
pub(super) fn ruled_out(
    context: &Context,
    digits: DigitSet,
    cases: &[Case],
    suspects: CandidateSet,
) -> ControlFlow<(), CandidateSet> {
    let layers = digits.iter().map(|digit| Some((digit, list(context.position, digit)?))).collect::<Option<Vec<_>>>();
    let Some(layers) = layers else { return ControlFlow::Continue(CandidateSet::EMPTY) };
    let mut search = Search { work: 0 };
    let mut unsupported = suspects & context.removable();
    for case in cases {
        context.checkpoint()?;
        if case.intersects(unsupported) {
            unsupported -= search.supported(&layers, *case, unsupported);
        }
    }
    ControlFlow::Continue(unsupported)
}

struct Search {
    work: usize,
}

impl Search {
    /// What the overlays of a case allow, sought until each of `suspects` is decided.
    fn supported(&mut self, layers: &[Layer], case: Case, suspects: CandidateSet) -> CandidateSet {
        let layers = self.narrowed(layers, &case);
        let Some(mut supported) = self.overlay(layers.clone(), case) else { return CandidateSet::EMPTY };
        for suspect in suspects & case {
            if !supported.contains(suspect) {
                let assumed = case - suspect.rivals();
                let layers = self.narrowed(&layers, &assumed);
                supported |= self.overlay(layers, assumed).unwrap_or_default();
            }
        }
        supported
    }

    /// What is left of `case` under some choice of one template from each layer.
    fn overlay(&mut self, mut layers: Vec<Layer>, case: Case) -> Option<Case> {
        if self.work > WORK_LIMIT {
            return Some(case);
        }
        layers.sort_by_key(|(_, templates)| std::cmp::Reverse(templates.len()));
        let Some((digit, templates)) = layers.pop() else { return Some(case) };
        templates.into_iter().find_map(|template| {
            let rest = case - CandidateSet::new(!DigitSet::of(digit), template) - CandidateSet::new(digit, !template);
            let layers = self.narrowed(&layers, &rest);
            self.overlay(layers, rest)
        })
    }

    fn narrowed(&mut self, layers: &[Layer], case: &Case) -> Vec<Layer> {
        let narrow = |(digit, templates): &Layer| {
            // The fixed part stands for the cost of making a list.
            self.work += 30 + templates.len();
            (*digit, templates.iter().copied().filter(|template| template.is_subset(case.cells_with(*digit))).collect())
        };
        layers.iter().map(narrow).collect()
    }
}
