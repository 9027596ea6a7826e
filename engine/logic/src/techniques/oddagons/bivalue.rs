//! Around a cycle of cells, each seeing the next, two digits would have to alternate. An odd cycle does not let them,
//! so one of its cells holds some other digit.

use itertools::Itertools;
use ninefold_grid::{CandidateSet, Cell, CellSet, DigitSet, Position};

use super::{BIVALUE_1, BIVALUE_2, BIVALUE_3, BIVALUE_4, BIVALUE_DUAL};
use crate::context::Context;
use crate::guardians::{Exits, Guarded, GuardedKind, offer_types};
use crate::sink::{CONTINUE, Flow, Sink};
use crate::techniques::twins::Twins;
use crate::{Step, Technique};

const LENGTHS: std::ops::RangeInclusive<usize> = 5..=15;
const NODE_BUDGET: u32 = 20_000;
/// Only the shortest cycles are paired up as duals.
const MAX_DUAL_CYCLES: usize = 200;

pub(crate) fn find(context: &Context, sink: &mut Sink) -> Flow {
    let cycles = cycles(context);
    offer_types(context, sink, Technique::BivalueOddagon, &cycles, &[BIVALUE_1, BIVALUE_2, BIVALUE_3, BIVALUE_4])?;
    let mut offered = CellSet::EMPTY;
    for (first, second) in cycles.iter().take(MAX_DUAL_CYCLES).tuple_combinations() {
        if let Some(exit) = shared_exit(first, second).filter(|&exit| !offered.contains(exit)) {
            offered.insert(exit);
            let step = Step::new(Technique::BivalueOddagon, Twins(first.clone(), second.clone())).named(BIVALUE_DUAL);
            let truths = first.truths.iter().chain(&second.truths).copied();
            sink.offer(step.removing(CandidateSet::new(first.body.digits(), exit)).resting_on(truths))?;
        }
    }
    CONTINUE
}

/// A guardian cell of two cycles whose other guardians cannot save both, so that it must save one of them.
fn shared_exit(first: &Guarded, second: &Guarded) -> Option<Cell> {
    let shared = first.guardians.cells() & second.guardians.cells();
    let exit = shared.single().filter(|_| first.body.digits() == second.body.digits())?;
    let [mine, theirs] = [first, second].map(|cycle| cycle.guardians - CandidateSet::new(DigitSet::ALL, exit));
    (!mine.is_empty() && !theirs.is_empty() && theirs.is_subset(mine.common_rivals())).then_some(exit)
}

/// The shortest odd cycle for each set of guardians, shortest first.
fn cycles(context: &Context) -> Vec<Guarded> {
    let (position, exits) = (context.position, context.shared());
    let mut search = Search {
        position,
        exits: &exits,
        nodes_left: NODE_BUDGET,
        digits: DigitSet::EMPTY,
        path: Vec::new(),
        found: Vec::new(),
    };
    let mut tried = CellSet::EMPTY;
    // A cycle is found from the first of its two-candidate cells.
    for start in position.bivalue_cells() {
        search.digits = position.digits_in(start);
        let pool = search.digits.iter().fold(CellSet::ALL, |pool, digit| pool & position.cells_with(digit));
        tried.insert(start);
        search.path.clear();
        search.path.push(start);
        let mut neighbours = (pool - tried) & start.peers();
        for second in neighbours {
            // The cycle closes on a later neighbour of the start, so that it is walked in one direction only.
            neighbours.remove(second);
            search.add(second, pool - tried - start.peers(), neighbours, start.into());
        }
    }
    let shortest_first = search.found.into_iter().sorted_by_key(|cycle| cycle.cycle.len());
    shortest_first.unique_by(|cycle| (cycle.body.digits(), cycle.guardians)).collect()
}

struct Search<'a> {
    position: &'a Position,
    exits: &'a Exits,
    nodes_left: u32,
    digits: DigitSet,
    path: Vec<Cell>,
    found: Vec<Guarded>,
}

impl Search<'_> {
    /// Goes on through `pool`, to end in one of `ends`. No cell may see an earlier one but its neighbour: a cycle with
    /// such a chord contains a shorter odd one.
    fn add(&mut self, cell: Cell, pool: CellSet, ends: CellSet, cells: CellSet) {
        let cells = cells.with(cell);
        if self.nodes_left == 0 || ends.is_empty() || !self.is_promising(cells) {
            return;
        }
        self.nodes_left -= 1;
        self.path.push(cell);
        let length = self.path.len() + 1;
        if length % 2 == 1 && LENGTHS.contains(&length) {
            for end in ends & cell.peers() {
                self.close(end, cells.with(end));
            }
        }
        if length < *LENGTHS.end() {
            for next in pool & cell.peers() {
                self.add(next, (pool - cell.peers()).without(cell), ends - cell.peers(), cells);
            }
        }
        self.path.pop();
    }

    fn close(&mut self, end: Cell, cells: CellSet) {
        if self.is_promising(cells) {
            let cycle: Vec<Cell> = self.path.iter().copied().chain([end]).collect();
            let pattern = Guarded::impossible(GuardedKind::BivalueOddagon, self.position, self.digits, cells);
            self.found.push(Guarded { cycle, ..pattern });
        }
    }

    /// Whether the cycle could be one of types 1 to 4, or half of a dual: one exit, and one digit in one house.
    fn is_promising(&self, cells: CellSet) -> bool {
        let exits = self.exits.of(self.digits, cells);
        let is_half_of_dual = |exit: Cell| {
            let rest = exits.without(exit);
            (self.position.digits_among(rest) - self.digits).len() == 1 && !rest.common_houses().is_empty()
        };
        self.exits.are_promising(self.position, self.digits, cells) || exits.iter().any(is_half_of_dual)
    }
}
