//! All that follows from one assumption, in Sudoku Explainer's order, up to the first contradiction.

use super::bits::{Bits, Id, Table};
use super::choice::Fact;
use super::graph::{ByGroup, Graph};
use crate::layout::{Mask, lowest};

/// Set in a group's options to stop it from ever looking as if one were left.
pub(crate) const CLOSED: Mask = 0b11 << 14;

/// What turns candidates off.
#[derive(Clone, Copy)]
enum Source {
    /// The branch assumes that a candidate is off.
    AssumedOff,
    AssumedOn(Id),
    /// A candidate is on as the last of a group, of which `trigger` was the last to be removed.
    Last {
        id: Id,
        group: u16,
        trigger: Id,
    },
    /// An index into the premises.
    Premise(u16),
}

/// A pattern or an inner chain that holds once some candidates are off.
#[derive(Clone, Copy)]
pub(crate) struct Premise<const W: usize> {
    pub needs: Bits<W>,
    /// Zero for a pattern.
    pub complexity: u32,
    pub identity: u64,
}

/// A fact with the index of its source. An on node is its own source.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub fact: Fact,
    source: u16,
}

/// What a source adds to the complexity of any chain that uses it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cost {
    /// The number of nodes that it rests on, with itself.
    pub nodes: u32,
    /// At most the complexity of the inner chains among them.
    pub inner: u32,
}

/// A candidate's state is 0 if nothing is known, and otherwise its source's index with one of these.
const ON: u16 = 1 << 15;
const OFF: u16 = 1 << 14;
const SOURCE: u16 = OFF - 1;

pub(crate) struct Branch<const W: usize> {
    pub on: Bits<W>,
    pub off: Bits<W>,
    /// The on node and the off node of a contradiction.
    pub clash: Option<[Node; 2]>,
    states: Table<u16, W>,
    sources: Vec<Source>,
    premises: Vec<Premise<W>>,
    /// The candidates that are off, in the order in which they were found.
    trail: Table<Id, W>,
    trail_length: u16,
    /// How many of them have been taken out of their groups.
    removed: u16,
    /// By source. Empty until the branch is measured.
    costs: Vec<Cost>,
}

impl<const W: usize> Branch<W> {
    pub(crate) fn new() -> Self {
        Self {
            on: Bits::EMPTY,
            off: Bits::EMPTY,
            clash: None,
            states: Table::new(0),
            sources: Vec::new(),
            premises: Vec::new(),
            trail: Table::new(0),
            trail_length: 0,
            removed: 0,
            costs: Vec::new(),
        }
    }

    /// Starts afresh. `options` are those of the graph, with groups that give no strong link [`CLOSED`].
    #[inline(always)]
    pub(crate) fn assume(&mut self, graph: &Graph<W>, fact: Fact, same_digit: bool, options: &mut ByGroup<Mask>) {
        (self.on, self.off, self.clash, self.trail_length, self.removed) = (Bits::EMPTY, Bits::EMPTY, None, 0, 0);
        self.states.fill(0);
        self.sources.clear();
        self.premises.clear();
        self.costs.clear();
        if fact.is_on {
            self.sources.push(Source::AssumedOn(fact.id));
            self.states[fact.id] = ON;
            self.on.insert(fact.id);
            self.turn_off_rivals(graph, fact.id, 0, same_digit, options);
        } else {
            self.sources.push(Source::AssumedOff);
            self.turn_off(fact.id, 0);
        }
        self.propagate(graph, same_digit, options);
    }

    /// Turns off those of `victims` that are not yet off. [`propagate`](Self::propagate) follows that up.
    pub(crate) fn add_premise(&mut self, premise: Premise<W>, victims: impl Iterator<Item = Id>) {
        let (source, before) = (self.sources.len() as u16, self.trail_length);
        for id in victims {
            if self.states[id] == 0 {
                self.turn_off(id, source);
            }
        }
        if self.trail_length > before {
            self.sources.push(Source::Premise(self.premises.len() as u16));
            self.premises.push(premise);
        }
    }

    pub(crate) fn trail(&self) -> &[Id] {
        self.trail.prefix(self.trail_length)
    }

    #[inline(always)]
    fn turn_off(&mut self, id: Id, source: u16) {
        self.states[id] = OFF | source;
        self.off.insert(id);
        self.trail[self.trail_length] = id;
        self.trail_length += 1;
    }

    /// Takes the trail's candidates out of their groups one by one. All that one of them turns on is followed up
    /// before the next.
    #[inline(always)]
    pub(crate) fn propagate(&mut self, graph: &Graph<W>, same_digit: bool, options: &mut ByGroup<Mask>) {
        while self.removed < self.trail_length {
            let trigger = self.trail[self.removed];
            self.removed += 1;
            let mut leaves_one = false;
            for seat in graph.seats[trigger] {
                let left = options[seat.group] & !seat.bit;
                options[seat.group] = left;
                leaves_one |= left & left.wrapping_sub(1) == 0;
            }
            if leaves_one && !self.follow_singles(graph, trigger, same_digit, options) {
                return;
            }
        }
    }

    /// False on a contradiction.
    #[inline(always)]
    fn follow_singles(&mut self, graph: &Graph<W>, trigger: Id, same_digit: bool, options: &mut ByGroup<Mask>) -> bool {
        let first = self.sources.len();
        for seat in graph.seats[trigger] {
            let left = options[seat.group];
            if left & left.wrapping_sub(1) != 0 {
                continue;
            }
            let id = graph.id_at(seat.group, lowest(left));
            let (state, source) = (self.states[id], self.sources.len() as u16);
            if state & ON != 0 {
                continue;
            }
            self.sources.push(Source::Last { id, group: seat.group, trigger });
            if state != 0 {
                self.clash = Some([Node { fact: Fact { id, is_on: true }, source }, self.node(id)]);
                return false;
            }
            self.states[id] = ON | source;
            self.on.insert(id);
        }
        for source in first..self.sources.len() {
            if let Source::Last { id, .. } = self.sources[source]
                && !self.turn_off_rivals(graph, id, source as u16, same_digit, options)
            {
                return false;
            }
        }
        true
    }

    /// False on a contradiction.
    #[inline(always)]
    fn turn_off_rivals(
        &mut self,
        graph: &Graph<W>,
        id: Id,
        source: u16,
        same_digit: bool,
        options: &mut ByGroup<Mask>,
    ) -> bool {
        for seat in graph.seats[id] {
            options[seat.group] |= CLOSED;
        }
        let mut length = self.trail_length;
        for &rival in graph.rivals(id, same_digit) {
            let state = self.states[rival];
            if state & ON != 0 {
                (self.trail_length..length).for_each(|index| self.off.insert(self.trail[index]));
                self.trail_length = length;
                self.clash = Some([self.node(rival), Node { fact: Fact { id: rival, is_on: false }, source }]);
                return false;
            }
            // Whether a rival is new cannot be predicted, so there is no branch on it.
            self.trail[length] = rival;
            length += u16::from(state == 0);
            self.states[rival] = std::hint::select_unpredictable(state == 0, OFF | source, state);
        }
        self.trail_length = length;
        self.off |= graph.rival_bits[id];
        true
    }

    /// What is known of a candidate that is on or off.
    #[inline(always)]
    pub(crate) fn node(&self, id: Id) -> Node {
        let state = self.states[id];
        Node { fact: Fact { id, is_on: state & ON != 0 }, source: state & SOURCE }
    }

    /// Orders the branch's facts: on before off, and each kind as it was found.
    pub(crate) fn rank(&self, id: Id) -> usize {
        let position = self.trail().iter().position(|&off| off == id);
        position.map_or(self.node(id).source.into(), |position| 1024 + position)
    }

    /// Works out every [`cost`](Self::cost), unless that is done. `ancestors` is scratch space.
    #[inline(always)]
    pub(crate) fn measure(&mut self, graph: &Graph<W>, ancestors: &mut Vec<Bits<W>>) {
        if !self.costs.is_empty() {
            return;
        }
        ancestors.clear();
        for &source in &self.sources {
            let (mut all, mut inner) = (Bits::EMPTY, 0);
            let mut inherit = |parent: Id| {
                let source = usize::from(self.states[parent] & SOURCE);
                all |= ancestors[source];
                inner = inner.max(self.costs[source].inner);
            };
            let own = match source {
                Source::AssumedOff => Bits::EMPTY,
                Source::AssumedOn(id) => Bits::of(id),
                Source::Last { id, group, .. } => {
                    graph.members(group).iter().filter(|&&member| member != id).for_each(|&member| inherit(member));
                    graph.group_bits[group]
                }
                Source::Premise(index) => {
                    let premise = &self.premises[usize::from(index)];
                    premise.needs.iter().for_each(inherit);
                    inner += premise.complexity;
                    premise.needs
                }
            };
            all |= own;
            ancestors.push(all);
            self.costs.push(Cost { nodes: all.len(), inner });
        }
    }

    #[inline(always)]
    pub(crate) fn cost(&self, node: Node) -> Cost {
        let cost = self.costs[usize::from(node.source)];
        Cost { nodes: cost.nodes + u32::from(!node.fact.is_on), ..cost }
    }

    /// Visits `end` and its ancestors, breadth first. `queue` is scratch space.
    #[inline(always)]
    pub(crate) fn walk(
        &self,
        graph: &Graph<W>,
        end: Node,
        queue: &mut Vec<Node>,
        mut visit: impl FnMut(Fact, Ground<W>),
    ) {
        let mut seen = Bits::<W>::of(end.fact.id);
        queue.clear();
        queue.push(end);
        let mut next = 0;
        while let Some(&Node { fact, source }) = queue.get(next) {
            next += 1;
            let mut add = |parent: Id| {
                if !seen.contains(parent) {
                    seen.insert(parent);
                    queue.push(self.node(parent));
                }
            };
            let ground = match self.sources[usize::from(source)] {
                Source::AssumedOn(id) | Source::Last { id, .. } if !fact.is_on => {
                    add(id);
                    Ground::Plain
                }
                Source::AssumedOff | Source::AssumedOn(_) => Ground::Plain,
                Source::Last { group, trigger, .. } => {
                    add(trigger);
                    graph.members(group).iter().for_each(|&member| add(member));
                    Ground::LastOf(group)
                }
                Source::Premise(index) => {
                    let premise = &self.premises[usize::from(index)];
                    premise.needs.iter().for_each(add);
                    Ground::Premise(premise)
                }
            };
            visit(fact, ground);
        }
    }
}

/// Why a fact holds, beyond its parents.
pub(crate) enum Ground<'a, const W: usize> {
    Plain,
    LastOf(u16),
    Premise(&'a Premise<W>),
}
