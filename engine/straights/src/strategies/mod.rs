//! The finders. Each is run only on a position that has a solution.

mod basic;
mod black_cells;
mod cases;
mod chains;
mod digits;
mod lines;
mod trials;
mod uniqueness;

use ninefold_grid::{Digit, HouseSet};

use crate::layout::DIRECTIONS;
use crate::position::State;
use crate::{Cancelled, Compartment, Passage, Position, Step, Strategy};

pub(crate) struct Context<'a> {
    /// One solution. It only spares trials that cannot succeed, and is never a premise.
    pub solution: State,
    /// Whether the position has no other.
    pub is_unique: bool,
    /// Whether the puzzle as set has no other.
    pub is_proper: bool,
    pub cancelled: &'a dyn Fn() -> bool,
}

impl Context<'_> {
    pub(crate) fn go_on(&self) -> Result<(), Cancelled> {
        if (self.cancelled)() { Err(Cancelled) } else { Ok(()) }
    }
}

/// The passages of one step.
type Argument = Vec<Passage>;

fn alone(passages: impl IntoIterator<Item = Passage>) -> Vec<Argument> {
    passages.into_iter().map(|passage| vec![passage]).collect()
}

pub(crate) fn find(strategy: Strategy, position: &Position, context: &Context) -> Result<Vec<Step>, Cancelled> {
    use Strategy as S;
    let (lines, empty) = (HouseSet::LINES.iter(), position.empty_cells());
    let open = position.compartments().iter().copied().filter(|one| one.iter().any(|cell| empty.contains(cell)));
    let each = |rule: fn(&Position, Compartment) -> Option<Passage>| {
        alone(open.clone().filter_map(|compartment| rule(position, compartment)))
    };
    let several = |finder: fn(&Position, Compartment) -> Vec<Passage>| {
        alone(open.clone().flat_map(|compartment| finder(position, compartment)))
    };
    let naked = |size| alone(lines.clone().flat_map(|line| lines::naked_sets(position, line, size)));
    let hidden = |size| alone(lines.clone().flat_map(|line| lines::hidden_sets(position, line, size)));
    let arguments = match strategy {
        _ if strategy.assumes_unique() && !context.is_proper => Vec::new(),
        S::LineElimination => Vec::from_iter(basic::line_elimination(position)),
        S::NakedSingle => alone(empty.iter().filter_map(|cell| basic::naked_single(position, cell))),
        S::CompartmentRange => each(basic::range),
        S::StrandedDigits => each(basic::stranded_digits),
        S::HiddenSingle => alone(lines.flat_map(|line| basic::hidden_singles(position, line))),
        S::SureCandidates => each(basic::sure),
        S::MindTheGap => several(lines::gaps),
        S::GapAcrossCells => several(lines::gaps_across),
        S::StrandedCandidate => several(lines::stranded_candidates),
        S::ConfinedDigit => several(lines::confined),
        S::SplitCompartment => open.filter_map(|compartment| cases::split(position, compartment)).collect(),
        S::NakedPair => naked(2),
        S::NakedTriple => naked(3),
        S::NakedQuad => naked(4),
        S::NakedQuint => naked(5),
        S::HiddenPair => hidden(2),
        S::HiddenTriple => hidden(3),
        S::HiddenQuad => hidden(4),
        S::HiddenQuint => hidden(5),
        S::LockedCompartments => {
            [each(lines::locked), alone(lines.filter_map(|line| lines::needs(position, line)))].concat()
        }
        S::LineEnumeration => lines.flat_map(|line| cases::enumerate(position, line)).collect(),
        S::XWing => alone(digits::fish(position, 2..=2)),
        S::Swordfish => alone(digits::fish(position, 3..=3)),
        S::Jellyfish => alone(digits::fish(position, 4..=4)),
        S::Starfish => alone(digits::fish(position, 5..=5)),
        S::LargeFish => alone(digits::fish(position, 6..=9)),
        S::Setti => {
            let setti = |digit| DIRECTIONS.map(|(lines, _)| digits::setti(position, digit, lines));
            alone(Digit::ALL.into_iter().flat_map(setti).flatten())
        }
        S::SettiSet => alone(black_cells::setti_sets(position)),
        S::BlackCellAnalysis => black_cells::analyse(position),
        S::UniqueRectangle => alone(uniqueness::rectangles(position)),
        S::FreeCell => alone(uniqueness::free_cells(position)),
        S::YWing => Vec::from_iter(chains::shortest(position, chains::Kind::YWing)),
        S::XyChain => Vec::from_iter(chains::shortest(position, chains::Kind::Xy)),
        S::Chain => Vec::from_iter(chains::shortest(position, chains::Kind::Any)),
        S::Coloring => chains::colorings(position),
        S::SettiConsideration => Vec::from_iter(trials::setti_consideration(position, context)?),
        S::Trial => Vec::from_iter(trials::trial(position, context)?),
    };
    Ok(arguments.into_iter().map(|passages| Step::new(strategy, passages)).collect())
}
