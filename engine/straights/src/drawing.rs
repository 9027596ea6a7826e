//! What to light on the board for a passage.

use ninefold_grid::{Candidate, CandidateSet, CellSet, DigitSet};
use ninefold_logic::{Drawing, Role};

use crate::links::Links;
use crate::{Passage, Position, Reason, Step};

impl Step {
    /// The whole pattern at once. `position` is the one in which the step was found.
    pub fn light(&self, position: &Position) -> Drawing {
        // A trial's consequences would cover the board, so only its supposition and its outcome are shown.
        let is_shown = |passage: &&Passage| {
            passage.depth == 0 || passage.depth == 1 && (passage.reason.supposes() || passage.reason.is_contradiction())
        };
        self.passages().iter().filter(is_shown).fold(Drawing::default(), |all, one| all.and(one.light(position)))
    }
}

impl Passage {
    /// What it adds to the board, where `position` is the step's. The step's own conclusions are left to the caller;
    /// those under a supposition are lit as on and off.
    pub fn light(&self, position: &Position) -> Drawing {
        let mut drawing = pattern(&self.reason, position);
        if self.depth > 0 {
            let supposed = [(self.conclusions.eliminations, Role::Off), (self.conclusions.placements, Role::On)];
            drawing.candidates.extend(supposed.into_iter().filter(|(candidates, _)| !candidates.is_empty()));
        }
        drawing
    }
}

fn pattern(reason: &Reason, position: &Position) -> Drawing {
    use Reason as R;
    let none = Drawing::default;
    let area = |cells: CellSet| none().with_cells(cells, Role::Base);
    let line_of = |line| none().with_houses(line, Role::Base);
    let marked = |drawing: Drawing, digits: DigitSet, cells: CellSet| {
        drawing.with_candidates(position.candidates_of(digits, cells), Role::Base)
    };
    let link = |from: Candidate, to: Candidate, strong: bool| {
        let (on, off) = if strong { (to, from) } else { (from, to) };
        none().with_candidates(on, Role::On).with_candidates(off, Role::Off).with_link(from, to, strong)
    };
    match *reason {
        R::LineHolds { line, .. }
        | R::Misses { line, .. }
        | R::Balances { line, .. }
        | R::SupposeAbsent { line, .. } => line_of(line),
        R::LineNeeds { line, digits } => marked(line_of(line), digits, line.cells()),
        R::SupposeRequired { line, digit } => marked(line_of(line), digit.into(), line.cells()),
        R::LastCandidate { cell, .. } => area(cell.into()),
        R::Suppose { case } => area(case.cell().into()),
        R::Range { compartment, .. }
        | R::Runs { compartment, .. }
        | R::Stranded { compartment, .. }
        | R::Split { compartment, .. }
        | R::EveryRun { compartment, .. }
        | R::SupposeRun { compartment, .. } => area(compartment),
        R::Sure { compartment, digits, .. } => marked(area(compartment), digits, compartment),
        R::LastInCompartment { compartment, digit, cell } => marked(area(compartment), digit.into(), cell.into()),
        R::LastInLine { line, digit, cell } => marked(line_of(line), digit.into(), cell.into()),
        R::Gap { compartment, cell, .. } => marked(area(compartment), DigitSet::ALL, cell.into()),
        R::GapAcross { compartment, cells, .. } => marked(area(compartment), DigitSet::ALL, cells),
        R::NakedSet { line, cells, digits } | R::HiddenSet { line, cells, digits } => {
            marked(line_of(line), digits, cells)
        }
        R::Confined { line, digit, compartment, .. } => {
            marked(line_of(line).with_cells(compartment, Role::Cover), digit.into(), compartment)
        }
        R::Locked { line, compartment, .. } => line_of(line).with_cells(compartment, Role::Cover),
        R::RunFails { compartment, cells, digits, .. }
        | R::RunCrowds { compartment, cells, digits, .. }
        | R::RunLocks { compartment, cells, digits, .. }
        | R::RunHides { compartment, cells, digits, .. } => marked(area(compartment), digits, cells),
        R::Fish { digit, bases: needing, covers: able }
        | R::Setti { digit, needing, able, .. }
        | R::NoBalance { digit, needing, able } => {
            let lines = none().with_houses(able, Role::Cover).with_houses(needing, Role::Base);
            marked(lines, digit.into(), needing.cells())
        }
        R::SettiSet { digits, .. } => marked(none(), digits, CellSet::ALL),
        R::Rectangle { cells, digits, cell } => marked(area(cells), digits, cells.without(cell)),
        R::FreeCell { cell, other, .. } => marked(area(cell.into()), other.into(), cell.into()),
        R::FreeCellUnless { cell, other, line, .. } => {
            marked(area(cell.into()).with_houses(line, Role::Cover), other.into(), line.cells())
        }
        R::LinkCell { off, on } | R::LinkLine { off, on, .. } | R::LinkCompartment { off, on, .. } => {
            link(off, on, true)
        }
        R::LinkRival { on, off } | R::LinkFar { on, off, .. } => link(on, off, false),
        R::Colors { first, second } => colors(first, second, position),
        R::ColorClash { one, other } => none().with_link(one, other, false),
        R::NoCandidate { cell } => none().with_cells(cell, Role::Fin),
        R::NoRun { compartment } => none().with_cells(compartment, Role::Fin),
        R::NoPlace { line, .. } | R::NoFit { line } => none().with_houses(line, Role::Fin),
        R::ChainEnds { .. }
        | R::ColorTrap {}
        | R::Refuted {}
        | R::Place { .. }
        | R::Remove { .. }
        | R::Required { .. }
        | R::Absent { .. } => none(),
    }
}

fn colors(first: CandidateSet, second: CandidateSet, position: &Position) -> Drawing {
    let links = Links::new(position);
    let pairs = first.iter().flat_map(|from| (links.strong(from) & second).iter().map(move |to| (from, to)));
    let colored = Drawing::default().with_candidates(first, Role::On).with_candidates(second, Role::Off);
    pairs.fold(colored, |drawing, (from, to)| drawing.with_link(from, to, true))
}
