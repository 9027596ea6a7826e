//! The rules that are chains.
//!
//! Each has many chains to choose from. They are rated by their *complexity*, the number of their nodes, where a node
//! is a candidate being on or off. A node keeps the first reason that was found for it, so a chain is not always the
//! shortest there is, and the order in which consequences are drawn has to be Sudoku Explainer's.

mod alternating;
mod bits;
mod branch;
mod choice;
mod forcing;
mod graph;
mod lemma;
mod nesting;
mod pairs;
mod reach;
#[cfg(test)]
mod tests;

use ninefold_grid::DigitGrid;

use self::alternating::Alternating;
use self::bits::{Bits, Id};
use self::choice::{Choice, Key, Want};
use self::forcing::{Forcing, Task};
use self::graph::{Graph, open_candidates};
use self::lemma::{Lemma, Memo};
use self::reach::Reach;
use crate::Rule;
use crate::board::{Board, Step};

pub struct Cancelled;

/// What searches share at every depth of nesting.
pub(crate) struct Context<'a> {
    memo: &'a mut Memo,
    cancelled: &'a dyn Fn() -> bool,
}

#[derive(Default)]
pub(crate) struct Chains {
    searchers: Searchers,
    memo: Memo,
}

impl Chains {
    /// Frees what was remembered about the last puzzle.
    pub(crate) fn forget(&mut self) {
        self.memo.clear();
    }

    /// The easiest chain of `rule`. No earlier rule may apply to the board.
    pub(crate) fn easiest(
        &mut self,
        board: &Board,
        rule: Rule,
        solution: &DigitGrid,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Step>, Cancelled> {
        if cancelled() {
            return Err(Cancelled);
        }
        if rule >= Rule::Level2 {
            self.memo.begin_search();
        }
        self.searchers.for_board(board).easiest(board, rule, solution, &mut Context { memo: &mut self.memo, cancelled })
    }
}

/// A searcher for each width of bit set, made when it is first needed. Nearly all boards fit the narrowest.
#[derive(Default)]
struct Searchers([Option<Box<dyn Search>>; 3]);

impl Searchers {
    fn for_board(&mut self, board: &Board) -> &mut dyn Search {
        // The searches' queues write one or two places past their last entry.
        let searcher = match open_candidates(board) + 2 {
            ..=256 => self.0[0].get_or_insert_with(Searcher::<4>::boxed),
            257..=512 => self.0[1].get_or_insert_with(Searcher::<8>::boxed),
            _ => self.0[2].get_or_insert_with(Searcher::<16>::boxed),
        };
        searcher.as_mut()
    }
}

trait Search: Send {
    fn easiest(
        &mut self,
        board: &Board,
        rule: Rule,
        solution: &DigitGrid,
        context: &mut Context,
    ) -> Result<Option<Step>, Cancelled>;

    /// Sets `lemmas` to all that `rule` eliminates from a board under an assumption, easiest first.
    fn lemmas(
        &mut self,
        board: &Board,
        rule: Rule,
        context: &mut Context,
        lemmas: &mut Vec<Lemma>,
    ) -> Result<(), Cancelled>;
}

struct Searcher<const W: usize> {
    graph: Box<Graph<W>>,
    reach: Box<Reach<W>>,
    has_reach: bool,
    choice: Box<Choice<W>>,
    alternating: Box<Alternating<W>>,
    forcing: Forcing<W>,
    winners: Vec<(Key, Id, usize)>,
}

impl<const W: usize> Searcher<W> {
    fn boxed() -> Box<dyn Search> {
        Box::new(Self {
            graph: Box::new(Graph::new()),
            reach: Box::new(Reach::new()),
            has_reach: false,
            choice: Box::new(Choice::new()),
            alternating: Box::new(Alternating::new()),
            forcing: Forcing::new(),
            winners: Vec::new(),
        })
    }

    fn search(
        &mut self,
        board: &Board,
        rule: Rule,
        want: Want,
        solution: Option<&DigitGrid>,
        context: &mut Context,
    ) -> Result<(), Cancelled> {
        if self.graph.options != board.options {
            self.graph.load(board);
            self.has_reach = false;
        }
        if matches!(rule, Rule::Chain | Rule::MultipleChains) && !self.has_reach {
            self.reach.load(&self.graph);
            self.has_reach = true;
        }
        let (graph, reach, choice) = (&*self.graph, &*self.reach, &mut *self.choice);
        choice.begin(want);
        if rule == Rule::Chain {
            self.alternating.search(graph, reach, choice);
            return Ok(());
        }
        let solution = solution.map(|solution| {
            let open = solution.entries().filter(|entry| board.digits(entry.cell().index()) != 0);
            open.map(|entry| graph.id(entry.index())).collect::<Bits<W>>()
        });
        self.forcing.search(&mut Task { rule, board, graph, reach, solution, choice, context })
    }
}

impl<const W: usize> Search for Searcher<W> {
    fn easiest(
        &mut self,
        board: &Board,
        rule: Rule,
        solution: &DigitGrid,
        context: &mut Context,
    ) -> Result<Option<Step>, Cancelled> {
        self.search(board, rule, Want::Easiest, Some(solution), context)?;
        Ok(self.choice.step(&self.graph, rule.lowest()))
    }

    fn lemmas(
        &mut self,
        board: &Board,
        rule: Rule,
        context: &mut Context,
        lemmas: &mut Vec<Lemma>,
    ) -> Result<(), Cancelled> {
        self.search(board, rule, Want::Every, None, context)?;
        self.winners.clear();
        self.winners.extend(self.choice.winners());
        self.winners.sort_unstable();
        lemmas.clear();
        for same_chain in self.winners.chunk_by(|one, other| one.0 == other.0) {
            let (key, _, ticket) = same_chain[0];
            let trace = match rule {
                Rule::Chain => self.alternating.traces[ticket],
                _ => self.forcing.trace(&self.graph, ticket),
            };
            let candidates = same_chain.iter().map(|&(_, id, _)| self.graph.candidates[id]);
            lemmas.extend(candidates.map(|candidate| Lemma { candidate, complexity: key.complexity(), trace }));
        }
        Ok(())
    }
}
