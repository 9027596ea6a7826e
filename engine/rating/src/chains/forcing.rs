//! Forcing chains, from Nishio up. A fact holds if its opposite leads to a contradiction, or if it follows from every
//! way of a fork: a candidate on and off, each digit of a cell, or each place of a digit in a house.

use super::bits::{Bits, Id, Table};
use super::branch::{Branch, CLOSED, Cost, Ground, Node};
use super::choice::{Choice, Fact, Key, Kind};
use super::graph::{ByGroup, Graph};
use super::lemma::Trace;
use super::nesting::Nesting;
use super::reach::Reach;
use super::{Cancelled, Context};
use crate::Rule;
use crate::board::Board;
use crate::layout::{CELLS, GROUPS, Mask, count};

#[derive(Clone, Copy)]
enum Fork {
    OnAndOff(Id),
    Group(u16),
}

impl Fork {
    #[inline(always)]
    fn ways<const W: usize>(self, graph: &Graph<W>) -> impl Iterator<Item = Fact> + Clone {
        let (members, both): (&[Id], _) = match self {
            Self::OnAndOff(id) => (&[], Some([true, false].map(|is_on| Fact { id, is_on }))),
            Self::Group(group) => (graph.members(group), None),
        };
        members.iter().map(|&id| Fact { id, is_on: true }).chain(both.into_iter().flatten())
    }
}

#[derive(Clone, Copy)]
enum Proof {
    /// This assumption fails.
    Contradiction(Fact),
    /// All ways of the fork agree on this candidate.
    Agreement(Fork, Id),
}

/// The branches of one search, each grown when it is first needed.
struct Forest<const W: usize> {
    branches: Vec<Branch<W>>,
    grown: [Bits<W>; 2],
    queue: Vec<Node>,
    /// The inner chains met so far in one proof.
    identities: Vec<u64>,
}

fn index(assumption: Fact) -> usize {
    2 * usize::from(assumption.id) + usize::from(assumption.is_on)
}

impl<const W: usize> Forest<W> {
    fn has(&self, assumption: Fact) -> bool {
        self.grown[usize::from(assumption.is_on)].contains(assumption.id)
    }

    /// Visits the ancestors of each of a proof's ends in turn.
    #[inline(always)]
    fn walk(&mut self, graph: &Graph<W>, proof: Proof, mut visit: impl FnMut(Fact, Ground<W>)) {
        match proof {
            Proof::Contradiction(assumption) => {
                let branch = &self.branches[index(assumption)];
                for &end in branch.clash.iter().flatten() {
                    branch.walk(graph, end, &mut self.queue, &mut visit);
                }
            }
            Proof::Agreement(fork, id) => {
                for branch in fork.ways(graph).map(|way| &self.branches[index(way)]) {
                    branch.walk(graph, branch.node(id), &mut self.queue, &mut visit);
                }
            }
        }
    }

    /// The complexities of a proof's distinct inner chains, summed.
    fn inner_complexity(&mut self, graph: &Graph<W>, proof: Proof) -> u32 {
        let mut identities = std::mem::take(&mut self.identities);
        identities.clear();
        let mut sum = 0_u32;
        self.walk(graph, proof, |_, ground| {
            if let Ground::Premise(premise) = ground
                && premise.complexity > 0
                && !identities.contains(&premise.identity)
            {
                identities.push(premise.identity);
                sum = sum.saturating_add(premise.complexity);
            }
        });
        self.identities = identities;
        sum
    }
}

/// Nodes count once for each branch, but branches may share an inner chain.
#[inline(always)]
fn together(costs: impl Iterator<Item = Cost>) -> Cost {
    costs.fold(Cost::default(), |sum, cost| Cost { nodes: sum.nodes + cost.nodes, inner: sum.inner.max(cost.inner) })
}

pub(crate) struct Forcing<const W: usize> {
    forest: Forest<W>,
    /// The options that every branch starts with, and those of the branch being grown.
    initial: [Mask; GROUPS],
    options: ByGroup<Mask>,
    ancestors: Vec<Bits<W>>,
    nesting: Nesting,
    /// The chains that were offered, by ticket.
    proofs: Vec<Proof>,
}

/// One run of one rule.
pub(crate) struct Task<'a, 'b, const W: usize> {
    pub rule: Rule,
    pub board: &'a Board,
    pub graph: &'a Graph<W>,
    /// Needed only for [`Rule::MultipleChains`].
    pub reach: &'a Reach<W>,
    /// The true candidates, if the board is known to have a solution.
    pub solution: Option<Bits<W>>,
    pub choice: &'a mut Choice<W>,
    pub context: &'a mut Context<'b>,
}

impl<const W: usize> Task<'_, '_, W> {
    fn is_known_true(&self, fact: Fact) -> bool {
        self.solution.is_some_and(|solution| solution.contains(fact.id) == fact.is_on)
    }
}

impl<const W: usize> Forcing<W> {
    pub(crate) fn new() -> Self {
        Self {
            forest: Forest { branches: Vec::new(), grown: [Bits::EMPTY; 2], queue: Vec::new(), identities: Vec::new() },
            initial: [0; GROUPS],
            options: Table::new(0),
            ancestors: Vec::new(),
            nesting: Nesting::default(),
            proofs: Vec::new(),
        }
    }

    pub(crate) fn search(&mut self, task: &mut Task<W>) -> Result<(), Cancelled> {
        let (rule, graph) = (task.rule, task.graph);
        self.begin(rule, graph);
        // Without inner rules, nothing follows from turning off a candidate that has no partner.
        let matters = |fact: &Fact| fact.is_on || rule >= Rule::Level1 || graph.linked.contains(fact.id);

        if rule != Rule::MultipleChains {
            for assumption in (0..graph.size).flat_map(|id| [true, false].map(|is_on| Fact { id, is_on })) {
                if matters(&assumption) && !task.is_known_true(assumption) {
                    self.refute(task, assumption)?;
                }
            }
        }
        if rule == Rule::Nishio {
            return Ok(());
        }
        for id in 0..graph.size {
            let is_bivalue = graph.members(graph.cell(id)).len() == 2;
            if rule == Rule::MultipleChains && is_bivalue {
                continue;
            }
            if rule != Rule::MultipleChains && !is_bivalue && matters(&Fact { id, is_on: false }) {
                self.agree(task, Fork::OnAndOff(id), Kind::Double, id, 0)?;
            }
            for (stage, seat) in graph.seats[id].into_iter().enumerate() {
                if graph.members(seat.group)[0] == id {
                    let kind = if stage == 0 { Kind::Cell } else { Kind::House };
                    self.agree(task, Fork::Group(seat.group), kind, id, stage)?;
                }
            }
        }
        Ok(())
    }

    fn begin(&mut self, rule: Rule, graph: &Graph<W>) {
        let needed = 2 * usize::from(graph.size);
        if self.forest.branches.len() < needed {
            self.forest.branches.resize_with(needed, Branch::new);
        }
        self.forest.grown = [Bits::EMPTY; 2];
        self.proofs.clear();
        self.initial = graph.options;
        match rule {
            Rule::Nishio => self.initial[..CELLS].iter_mut().for_each(|options| *options |= CLOSED),
            Rule::MultipleChains => {
                self.initial.iter_mut().filter(|options| count(**options) != 2).for_each(|options| *options |= CLOSED);
            }
            _ => {}
        }
    }

    #[inline(always)]
    fn grow(&mut self, task: &mut Task<W>, assumption: Fact) -> Result<(), Cancelled> {
        if self.forest.has(assumption) { Ok(()) } else { self.grow_anew(task, assumption) }
    }

    fn grow_anew(&mut self, task: &mut Task<W>, assumption: Fact) -> Result<(), Cancelled> {
        self.forest.grown[usize::from(assumption.is_on)].insert(assumption.id);
        let branch = &mut self.forest.branches[index(assumption)];
        self.options.prefix_mut(GROUPS as Id).copy_from_slice(&self.initial);
        branch.assume(task.graph, assumption, task.rule == Rule::Nishio, &mut self.options);
        if task.rule >= Rule::Level1 {
            self.nesting.extend(task, branch, &mut self.options)?;
        }
        Ok(())
    }

    fn refute(&mut self, task: &mut Task<W>, assumption: Fact) -> Result<(), Cancelled> {
        self.grow(task, assumption)?;
        let branch = &mut self.forest.branches[index(assumption)];
        if let Some(clash) = branch.clash {
            branch.measure(task.graph, &mut self.ancestors);
            let cost = together(clash.into_iter().map(|end| branch.cost(end)));
            let fact = Fact { is_on: !assumption.is_on, ..assumption };
            if Key::new(cost.nodes + cost.inner, Kind::Contradiction) < task.choice.bar_for(task.graph, fact) {
                let order = (assumption.id, usize::from(fact.is_on), 0);
                self.offer(task, Proof::Contradiction(assumption), fact, cost, Kind::Contradiction, order);
            }
        }
        Ok(())
    }

    /// Offers what all the ways of a fork agree on. `start` and `stage` are the fork's place in the scan.
    #[inline(always)]
    fn agree(&mut self, task: &mut Task<W>, fork: Fork, kind: Kind, start: Id, stage: usize) -> Result<(), Cancelled> {
        let graph = task.graph;
        let ways = fork.ways(graph);
        if task.rule == Rule::MultipleChains
            && ways.clone().fold(Bits::FULL, |shared, way| shared & task.reach.off[way.id]).is_empty()
        {
            return Ok(());
        }
        let (mut on, mut off) = task.solution.map_or((Bits::FULL, Bits::FULL), |truth| (truth, Bits::FULL - truth));
        // The ways that are grown already may show that the others need not be.
        for is_grown in [true, false] {
            for way in ways.clone() {
                if self.forest.has(way) == is_grown {
                    self.grow(task, way)?;
                    let branch = &self.forest.branches[index(way)];
                    (on, off) = (on & branch.on, off & branch.off);
                    if (on | off).is_empty() {
                        return Ok(());
                    }
                }
            }
        }
        for way in ways.clone() {
            self.forest.branches[index(way)].measure(graph, &mut self.ancestors);
        }
        for id in (on | off).iter() {
            let fact = Fact { id, is_on: on.contains(id) };
            let branches = ways.clone().map(|way| &self.forest.branches[index(way)]);
            let cost = together(branches.map(|branch| branch.cost(branch.node(id))));
            if Key::new(cost.nodes + cost.inner, kind).found_at(start, stage, 0) < task.choice.bar_for(graph, fact) {
                let rank = self.forest.branches[index(Fact { id: start, is_on: true })].rank(id);
                self.offer(task, Proof::Agreement(fork, id), fact, cost, kind, (start, stage, rank));
            }
        }
        Ok(())
    }

    fn offer(&mut self, task: &mut Task<W>, proof: Proof, fact: Fact, cost: Cost, kind: Kind, at: (Id, usize, usize)) {
        let inner = if cost.inner == 0 { 0 } else { self.forest.inner_complexity(task.graph, proof) };
        let key = Key::new(cost.nodes.saturating_add(inner), kind).found_at(at.0, at.1, at.2);
        if task.choice.offer_fact(task.graph, key, fact, self.proofs.len()) {
            self.proofs.push(proof);
        }
    }

    pub(crate) fn trace(&mut self, graph: &Graph<W>, ticket: usize) -> Trace {
        let proof = self.proofs[ticket];
        let mut trace = Trace::EMPTY;
        if let Proof::Agreement(Fork::Group(group), _) = proof {
            trace.groups.insert(group);
        }
        self.forest.walk(graph, proof, |fact, ground| {
            trace.add_node(graph, fact);
            if let Ground::LastOf(group) = ground {
                trace.groups.insert(group);
            }
        });
        trace
    }
}
