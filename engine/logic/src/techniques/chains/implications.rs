//! What follows from one assumption by linear chains: the branches of kraken fish.

use ninefold_grid::{Candidate, CandidateSet};

use super::chain::Chain;
use super::graph::{Graph, Hop};
use super::links::GroupedGraph;
use super::node::Node;
use super::sweep::Sweep;
use super::tree::{Demand, Tree};
use crate::context::{Context, Shared};

/// The shortest chain of cell, house and group links by which `from` being true makes `to` false.
///
/// `from` sees the chain's first node and `to` its last. It has no links if the two are rivals.
pub(crate) fn shortest_chain(context: &Context, from: Candidate, to: Candidate) -> Option<Chain> {
    let graph = &context.shared::<GroupedGraph>().0;
    let hops: Vec<Hop> = if from.is_rival_of(to) {
        Vec::new()
    } else {
        let tree = Tree::if_true(graph, &Node::of(context.position, from), Demand::Nothing);
        tree.shortest_to(1, |end| graph.node(end).removes(to))?
    };
    Some(graph.chain(&hops, false))
}

/// For every live candidate, the live candidates to which [`shortest_chain`] finds a chain. The relation is symmetric.
pub(crate) struct Exclusions(Vec<CandidateSet>);

impl Exclusions {
    /// What is false if `candidate` is true.
    pub(crate) fn of(&self, candidate: Candidate) -> CandidateSet {
        self.0[candidate.index()]
    }

    fn in_graph(graph: &Graph, live: CandidateSet) -> Self {
        let mut sweep = Sweep::new(graph, live);
        while sweep.advance() {}
        let mut table = vec![CandidateSet::EMPTY; Candidate::COUNT];
        live.iter().for_each(|candidate| table[candidate.index()] = candidate.rivals() & live);
        for (id, node) in graph.nodes().iter().enumerate() {
            let starts = sweep.turning_on(id);
            node.for_each_victim(|victim| table[victim.index()] |= starts);
        }
        Self(table)
    }
}

impl Shared for Exclusions {
    fn compute(context: &Context) -> Self {
        Self::in_graph(&context.shared::<GroupedGraph>().0, context.position.candidates())
    }
}
