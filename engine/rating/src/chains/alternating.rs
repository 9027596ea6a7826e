//! Single chains and cycles of fixed links, rated from 6.5.
//!
//! A chain goes in *hops*: one candidate on turns a rival off, and that turns its partner on. Searches are breadth
//! first, and a candidate keeps the hop that first reached it.

use std::ops::Range;

use super::bits::{Bits, Id, Table};
use super::choice::{Choice, Fact, Key, Kind, Want};
use super::graph::Graph;
use super::lemma::Trace;
use super::reach::Reach;
use crate::Tenths;

/// Which links a search may use.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    OneDigit,
    Bivalue,
    Mixed,
}

impl Pass {
    const ALL: [Self; 3] = [Self::Mixed, Self::OneDigit, Self::Bivalue];

    /// The seats whose groups give it strong links.
    fn seats(self) -> Range<usize> {
        match self {
            Self::OneDigit => 1..4,
            Self::Bivalue => 0..1,
            Self::Mixed => 0..4,
        }
    }

    fn key(self, shape: Shape, hops: usize) -> Key {
        let (base, kind) = match (self, shape) {
            (Self::OneDigit, Shape::Cycle) => (65, Kind::OneDigit),
            (Self::OneDigit, _) => (66, Kind::OneDigit),
            (Self::Bivalue, _) => (65, Kind::Bivalue),
            (Self::Mixed, _) => (70, Kind::Mixed),
        };
        Key::rated(Tenths(base), 2 * hops as u32, kind)
    }
}

/// In the order in which each start is tried.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Cycle,
    /// From a candidate on to the same candidate off.
    Denial,
    /// From a candidate off to the same candidate on.
    Assertion,
}

#[derive(Clone, Copy, Default)]
struct Hop {
    off: Id,
    on: Id,
    /// The group in which the two are partners.
    group: u16,
}

/// A hop that a search has taken.
#[derive(Clone, Copy, Default)]
struct Visit {
    hop: Hop,
    /// The visit that it was taken from. Visit 0 is the start.
    from: u16,
    depth: u16,
}

/// The hops from each candidate in one pass, listed when first asked for.
struct Hops<const W: usize> {
    all: Vec<Hop>,
    listed: Bits<W>,
    spans: Table<(u32, u32), W>,
}

fn hops_through<const W: usize>(graph: &Graph<W>, pass: Pass, off: Id) -> impl Iterator<Item = Hop> {
    let hop = move |group: u16| graph.partner(off, group).map(|on| Hop { off, on, group });
    graph.seats[off][pass.seats()].iter().filter_map(move |seat| hop(seat.group))
}

impl<const W: usize> Hops<W> {
    #[inline(always)]
    fn from(&mut self, graph: &Graph<W>, pass: Pass, id: Id) -> &[Hop] {
        if !self.listed.contains(id) {
            self.list(graph, pass, id);
        }
        let (start, end) = self.spans[id];
        &self.all[start as usize..end as usize]
    }

    fn list(&mut self, graph: &Graph<W>, pass: Pass, id: Id) {
        let start = self.all.len() as u32;
        for &off in graph.rivals(id, pass == Pass::OneDigit).iter().filter(|&&off| graph.linked.contains(off)) {
            self.all.extend(hops_through(graph, pass, off).filter(|hop| hop.on != id));
        }
        self.spans[id] = (start, self.all.len() as u32);
        self.listed.insert(id);
    }
}

/// A chain visits each candidate at most once.
const MOST_HOPS: usize = crate::layout::CANDIDATES + 2;

pub(crate) struct Alternating<const W: usize> {
    hops: [Hops<W>; 3],
    /// The lowest key for each pass, for cycles and for chains, by the number of hops.
    keys: [[Vec<Key>; 2]; 3],
    visits: Table<Visit, W>,
    /// The chains that were offered, by ticket.
    pub traces: Vec<Trace>,
}

impl<const W: usize> Alternating<W> {
    pub(crate) fn new() -> Self {
        let keys = |pass: Pass| {
            [Shape::Cycle, Shape::Denial].map(|shape| (0..=MOST_HOPS).map(|hops| pass.key(shape, hops)).collect())
        };
        Self {
            hops: [(); 3].map(|()| Hops { all: Vec::new(), listed: Bits::EMPTY, spans: Table::new((0, 0)) }),
            keys: [Pass::OneDigit, Pass::Bivalue, Pass::Mixed].map(keys),
            visits: Table::new(Visit::default()),
            traces: Vec::new(),
        }
    }

    pub(crate) fn search(&mut self, graph: &Graph<W>, reach: &Reach<W>, choice: &mut Choice<W>) {
        // Whatever any chain or cycle eliminates also rules itself out.
        if reach.doomed.is_empty() {
            return;
        }
        self.traces.clear();
        for hops in &mut self.hops {
            hops.all.clear();
            hops.listed = Bits::EMPTY;
        }
        for pass in [Pass::Mixed, Pass::OneDigit] {
            for start in reach.doomed.iter() {
                self.chain(graph, pass, Fact { id: start, is_on: false }, choice);
            }
            for start in graph.linked.iter() {
                let partners = || hops_through(graph, pass, start).map(|hop| hop.on);
                if partners()
                    .any(|one| partners().any(|other| reach.off[one].contains(other) && reach.doomed.contains(one)))
                {
                    self.chain(graph, pass, Fact { id: start, is_on: true }, choice);
                }
            }
        }
        for start in graph.linked.iter() {
            for pass in Pass::ALL {
                // One way round the start is on, and the other way round its partner is. Both remove the victims.
                let by_partners =
                    hops_through(graph, pass, start).fold(Bits::EMPTY, |all, hop| all | reach.off[hop.on]);
                let victims = reach.off[start] & by_partners;
                if !victims.is_empty() {
                    self.cycles(graph, pass, start, choice.bar(victims.iter()), choice);
                }
            }
        }
    }

    /// Offers the first chain that leads from the opposite of `goal` to `goal`.
    fn chain(&mut self, graph: &Graph<W>, pass: Pass, goal: Fact, choice: &mut Choice<W>) {
        let start = goal.id;
        let bar = choice.bar_for(graph, goal);
        let keys = &self.keys[pass as usize][1];
        let mut seen = Bits::<W>::EMPTY;
        self.visits[0] = Visit { hop: Hop { on: start, ..Hop::default() }, from: 0, depth: 0 };
        let (mut next, mut length) = (0, 1);
        if goal.is_on {
            next = 1;
            for hop in hops_through(graph, pass, start) {
                self.visits[length] = Visit { hop, from: 0, depth: 1 };
                length += u16::from(!seen.contains(hop.on));
                seen.insert(hop.on);
            }
        } else {
            seen.insert(start);
        }
        // A denial ends with one more node, the start turned off.
        let (shape, ends, last_hop) = match goal.is_on {
            true => (Shape::Assertion, Bits::of(start), 0),
            false => (Shape::Denial, graph.rival_bits[start], 1),
        };
        while next < length {
            let Visit { hop: Hop { on, .. }, depth, .. } = self.visits[next];
            let key = keys[usize::from(depth + 1 + last_hop)];
            if key > bar {
                return;
            }
            for &hop in self.hops[pass as usize].from(graph, pass, on) {
                self.visits[length] = Visit { hop, from: next, depth: depth + 1 };
                if ends.contains(hop.on) {
                    let key = key.found_at(start, shape as usize, 0);
                    if choice.offer_fact(graph, key, goal, self.traces.len()) && choice.want == Want::Every {
                        self.traces.push(self.trace(graph, shape, self.visits[length]));
                    }
                    return;
                }
                length += u16::from(!seen.contains(hop.on));
                seen.insert(hop.on);
            }
            next += 1;
        }
    }

    /// Offers each cycle that closes a path of first visits, and whose key can be below `bar`.
    fn cycles(&mut self, graph: &Graph<W>, pass: Pass, start: Id, bar: Key, choice: &mut Choice<W>) {
        let mut seen = Bits::<W>::of(start);
        self.visits[0] = Visit { hop: Hop { on: start, ..Hop::default() }, from: 0, depth: 0 };
        let (mut next, mut length, mut rank) = (0, 1, 0);
        while next < length {
            let Visit { hop: Hop { on, .. }, depth, .. } = self.visits[next];
            let key = self.keys[pass as usize][0][usize::from(depth + 1)];
            if key > bar {
                return;
            }
            // A candidate has at most four partners, so it can be reached by at most four hops.
            let mut closing = [Hop::default(); 5];
            let mut closed = 0;
            for &hop in self.hops[pass as usize].from(graph, pass, on) {
                self.visits[length] = Visit { hop, from: next, depth: depth + 1 };
                length += u16::from(!seen.contains(hop.on));
                seen.insert(hop.on);
                closing[closed] = hop;
                closed += usize::from(hop.on == start);
            }
            for &hop in &closing[..closed] {
                let last = Visit { hop, from: next, depth: depth + 1 };
                if self.path(last).skip(1).all(|visit| visit.hop.off != hop.off) {
                    let key = key.found_at(start, Shape::Cycle as usize, rank);
                    rank += 1;
                    if choice.offer(key, self.victims(graph, last), self.traces.len()) && choice.want == Want::Every {
                        self.traces.push(self.trace(graph, Shape::Cycle, last));
                    }
                }
            }
            next += 1;
        }
    }

    /// The hops from `last` back to the start.
    #[inline(always)]
    fn path(&self, last: Visit) -> impl Iterator<Item = Visit> {
        std::iter::successors(Some(last), |visit| (visit.from != 0).then(|| self.visits[visit.from]))
    }

    /// Either all of a cycle's on nodes are true or all of its off nodes are. It spares its own cells.
    fn victims(&self, graph: &Graph<W>, last: Visit) -> Bits<W> {
        let (mut by_on, mut by_off, mut own) = (Bits::EMPTY, Bits::EMPTY, Bits::EMPTY);
        for Visit { hop, .. } in self.path(last) {
            by_on |= graph.rival_bits[hop.on];
            by_off |= graph.rival_bits[hop.off];
            own |= graph.group_bits[graph.cell(hop.on)] | graph.group_bits[graph.cell(hop.off)];
        }
        (by_on & by_off) - own
    }

    fn trace(&self, graph: &Graph<W>, shape: Shape, last: Visit) -> Trace {
        let start = self.visits[0].hop.on;
        let mut trace = Trace::EMPTY;
        if shape == Shape::Denial {
            trace.add_node(graph, Fact { id: start, is_on: false });
        }
        for Visit { hop, from, .. } in self.path(last) {
            trace.add_node(graph, Fact { id: hop.on, is_on: true });
            trace.add_node(graph, Fact { id: hop.off, is_on: false });
            trace.groups.insert(hop.group);
            // Sudoku Explainer reads a cycle backwards too, and then takes its weak links for strong ones.
            if shape == Shape::Cycle {
                trace.groups.insert(graph.shared_group(self.visits[from].hop.on, hop.off));
            }
        }
        trace
    }
}
