//! Levels 1 to 5. When nothing more follows from an assumption, easier rules are run on what is left of the board, and
//! all the eliminations of the first that finds any join the branch.

use super::bits::{Bits, Id};
use super::branch::{Branch, Premise};
use super::forcing::Task;
use super::graph::{ByGroup, Graph};
use super::lemma::{Lemma, Question};
use super::pairs::{Finding, Pattern};
use super::{Cancelled, Searchers};
use crate::Rule;
use crate::board::Board;
use crate::layout::{ALL_SLOTS, GROUPS, Mask};

/// The rules that a level runs after the patterns.
fn inner_rules(level: Rule) -> &'static [Rule] {
    match level {
        Rule::Level2 => &[Rule::Chain],
        Rule::Level3 => &[Rule::Chain, Rule::MultipleChains],
        Rule::Level4 => &[Rule::DynamicChains],
        Rule::Level5 => &[Rule::DynamicChains, Rule::Level2],
        _ => &[],
    }
}

#[derive(Default)]
pub(crate) struct Nesting {
    findings: Vec<Finding>,
    searchers: Searchers,
    lemmas: Vec<Lemma>,
}

impl Nesting {
    /// Grows a stalled branch until it has a contradiction or no inner rule adds to it.
    pub(crate) fn extend<const W: usize>(
        &mut self,
        task: &mut Task<W>,
        branch: &mut Branch<W>,
        options: &mut ByGroup<Mask>,
    ) -> Result<(), Cancelled> {
        if (task.context.cancelled)() {
            return Err(Cancelled);
        }
        let mut board = task.board.clone();
        // How much of the trail each pattern has been looked for after.
        let mut searched = [0; Pattern::ALL.len()];
        while branch.clash.is_none() {
            for (reduced, &left) in board.options.iter_mut().zip(options.prefix(GROUPS as Id)) {
                *reduced = left & ALL_SLOTS;
            }
            let stalled_at = branch.trail().len();
            for (pattern, searched) in Pattern::ALL.into_iter().zip(&mut searched) {
                if branch.trail().len() == stalled_at {
                    self.add_pattern(task.graph, &board, pattern, *searched, branch);
                    *searched = stalled_at;
                }
            }
            for &rule in inner_rules(task.rule) {
                if branch.trail().len() == stalled_at {
                    self.add_chains(task, &board, rule, branch)?;
                }
            }
            if branch.trail().len() == stalled_at {
                break;
            }
            branch.propagate(task.graph, false, options);
        }
        Ok(())
    }

    fn add_pattern<const W: usize>(
        &mut self,
        graph: &Graph<W>,
        board: &Board,
        pattern: Pattern,
        searched: usize,
        branch: &mut Branch<W>,
    ) {
        self.findings.clear();
        for &id in &branch.trail()[searched..] {
            pattern.find_after(board, graph.seats[id], &mut self.findings);
        }
        self.findings.sort_unstable_by_key(|finding| finding.order);
        self.findings.dedup_by_key(|finding| finding.order);
        let removed = branch.off;
        for finding in &self.findings {
            let union = |groups: [u16; 2]| graph.group_bits[groups[0]] | graph.group_bits[groups[1]];
            let (bases, covers) = (union(finding.bases), union(finding.covers));
            let premise = Premise { needs: (bases - covers) & removed, complexity: 0, identity: 0 };
            branch.add_premise(premise, (covers - bases).iter());
        }
    }

    fn add_chains<const W: usize>(
        &mut self,
        task: &mut Task<W>,
        board: &Board,
        rule: Rule,
        branch: &mut Branch<W>,
    ) -> Result<(), Cancelled> {
        let question = Question::new(rule, board);
        if let Some(lemmas) = task.context.memo.recall(&question) {
            add_lemmas(task.graph, lemmas, branch);
            return Ok(());
        }
        if (task.context.cancelled)() {
            return Err(Cancelled);
        }
        self.searchers.for_board(board).lemmas(board, rule, task.context, &mut self.lemmas)?;
        task.context.memo.store(question, &self.lemmas);
        add_lemmas(task.graph, &self.lemmas, branch);
        Ok(())
    }
}

fn add_lemmas<const W: usize>(graph: &Graph<W>, lemmas: &[Lemma], branch: &mut Branch<W>) {
    let removed = branch.off;
    for same_chain in lemmas.chunk_by(|one, other| one.trace.identity == other.trace.identity) {
        let Lemma { complexity, trace, .. } = same_chain[0];
        let needs = removed & trace.groups.iter().fold(Bits::EMPTY, |all, group| all | graph.group_bits[group]);
        // A chain that owes nothing to the assumption is left out.
        if !needs.is_empty() {
            let victims = same_chain.iter().map(|lemma| graph.id(lemma.candidate.into()));
            branch.add_premise(Premise { needs, complexity, identity: trace.identity }, victims);
        }
    }
}
