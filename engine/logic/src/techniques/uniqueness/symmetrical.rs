//! Gurth's symmetrical placement. A mapping of cells and digits that leaves the puzzle as it is turns its solution into
//! a solution, which has to be the same one. So a candidate is true exactly when its image is.

use itertools::Itertools;
use ninefold_grid::{Candidate, CandidateSet, CellSet, Constraint, Digit, Position};
use ninefold_proof::{Premise, Symmetry};

use super::{CENTRAL_SYMMETRY, DIAGONAL_SYMMETRY, MIRROR_IMAGE, MIRRORED_CONFLICT, STICKS_SYMMETRY, symmetries};
use crate::anatomy::Anatomy;
use crate::context::Context;
use crate::sink::{CONTINUE, Flow, Sink};
use crate::step::Pattern;
use crate::{Drawing, Role, Step, Technique, Variant};

#[derive(Debug)]
struct Mirrored {
    symmetry: Symmetry,
    /// The candidates whose images the step looks at.
    used: CandidateSet,
    /// What one of them and its image would leave empty between them.
    emptied: Option<Constraint>,
}

impl Pattern for Mirrored {
    /// As in `(12)(34)(56)(78)(9) about r5c5`: the digits that change places, and the cells that stay.
    fn notation(&self) -> String {
        let orbit = |digit: Digit| [digit, self.symmetry.digits[digit.index()]].into_iter().sorted().dedup().join("");
        let orbits = Digit::ALL.into_iter().map(orbit).unique().map(|orbit| format!("({orbit})")).join("");
        let axis = format!("{orbits} about {}", self.symmetry.fixed_cells());
        match (self.emptied, self.used.first()) {
            (Some(truth), Some(used)) => format!("{axis}, {used} with {} empties {truth}", self.symmetry.image(used)),
            _ => axis,
        }
    }

    fn drawing(&self, position: &Position) -> Drawing {
        let mut drawing = Drawing::default().with_cells(self.symmetry.fixed_cells(), Role::Base);
        if let Some(truth) = self.emptied {
            drawing = drawing.with_candidates(position.members(truth), Role::Off);
        }
        let images = self.used.iter().map(|used| self.symmetry.image(used).cell());
        let images = images.collect::<CellSet>() - self.symmetry.fixed_cells();
        if images.is_empty() { drawing } else { drawing.with_cells(images, Role::Cover) }
    }

    fn anatomy(&self) -> Anatomy {
        Anatomy::Symmetric { symmetry: self.symmetry, emptied: self.emptied }
    }
}

pub(crate) fn find(context: &Context, sink: &mut Sink) -> Flow {
    if context.may_assume_unique() {
        for symmetry in symmetries::of_puzzle(context.position) {
            apply(context.position, symmetry, sink)?;
        }
    }
    CONTINUE
}

fn apply(position: &Position, symmetry: Symmetry, sink: &mut Sink) -> Flow {
    let step = |variant: Variant, used: CandidateSet, emptied: Option<Constraint>| {
        let step = Step::new(Technique::SymmetricalPlacement, Mirrored { symmetry, used, emptied }).named(variant);
        step.resting_on(emptied).assuming([Premise::Symmetric { symmetry, used }])
    };
    let live = position.candidates();

    // A cell that stays holds a digit that stays, and a cell that sees its image does not.
    let clashing: CandidateSet = live.iter().filter(|&own| own.is_rival_of(symmetry.image(own))).collect();
    sink.offer(step(name(&symmetry), clashing, None).removing(clashing))?;

    let narrow = narrow_truths(position);
    for own in live - clashing {
        if let Some(truth) = emptied_by(&narrow, own, symmetry.image(own)) {
            let pair = CandidateSet::of(own).with(symmetry.image(own));
            sink.offer(step(MIRRORED_CONFLICT, pair, Some(truth)).removing(pair))?;
        }
    }

    let possible = live | position.values().entries().collect();
    let unmatched: CandidateSet = live.iter().filter(|&own| !possible.contains(symmetry.image(own))).collect();
    sink.offer(step(MIRROR_IMAGE, unmatched, None).removing(unmatched))
}

/// The cells, and the digits of houses, that have one or two options left.
fn narrow_truths(position: &Position) -> Vec<(Constraint, Vec<Candidate>)> {
    let all = Constraint::all().map(|truth| (truth, position.members(truth)));
    all.filter(|(_, live)| (1..=2).contains(&live.len())).map(|(truth, live)| (truth, live.iter().collect())).collect()
}

/// One of the `narrow` truths that `own` and its `image` both bear on, and between them leave with no option.
fn emptied_by(narrow: &[(Constraint, Vec<Candidate>)], own: Candidate, image: Candidate) -> Option<Constraint> {
    let victims = own.rivals() | image.rivals();
    let emptied = narrow.iter().filter(|(_, live)| live.iter().all(|&option| victims.contains(option)));
    let bears_on = |truth: &Constraint, candidate: Candidate| truth.members().intersects(candidate.rivals());
    emptied.map(|&(truth, _)| truth).find(|truth| own != image && bears_on(truth, own) && bears_on(truth, image))
}

/// A solved grid can only have these three kinds of symmetry that undo themselves.
fn name(symmetry: &Symmetry) -> Variant {
    let [first, second] = [symmetry.cells[0], symmetry.cells[1]];
    if first.column() == second.column() {
        DIAGONAL_SYMMETRY
    } else if symmetry.fixed_cells().len() == 1 {
        CENTRAL_SYMMETRY
    } else {
        STICKS_SYMMETRY
    }
}
