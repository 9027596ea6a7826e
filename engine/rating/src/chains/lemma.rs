//! What an outer chain needs to know of the inner chains found under its assumption.

use std::collections::HashMap;

use super::bits::Bits;
use super::choice::Fact;
use super::graph::Graph;
use crate::Rule;
use crate::board::Board;
use crate::layout::CELLS;

/// An inner chain, boiled down.
#[derive(Clone, Copy)]
pub(crate) struct Trace {
    /// A hash of its nodes in order. An inner chain that several branches use is counted once.
    pub identity: u64,
    /// The groups whose lost options it relies on.
    pub groups: Bits<8>,
}

impl Trace {
    pub(crate) const EMPTY: Self = Self { identity: 0, groups: Bits::EMPTY };

    #[inline(always)]
    pub(crate) fn add_node<const W: usize>(&mut self, graph: &Graph<W>, fact: Fact) {
        const ODD_NOISE: u64 = 0x9e37_79b9_7f4a_7c15;
        let node = 2 * u64::from(graph.candidates[fact.id]) + u64::from(fact.is_on) + 1;
        self.identity = (self.identity.rotate_left(29) ^ node).wrapping_mul(ODD_NOISE);
    }
}

/// An elimination and the inner chain that makes it.
#[derive(Clone, Copy)]
pub(crate) struct Lemma {
    pub candidate: u16,
    pub complexity: u32,
    pub trace: Trace,
}

/// The lemmas of boards seen lately. They depend only on the board, and the same boards come again and again: from
/// different assumptions, at the next level, and after a step that removes what the assumption removed anyway.
#[derive(Default)]
pub(crate) struct Memo {
    entries: HashMap<Question, Entry>,
    /// How many searches have used the memo.
    clock: u32,
    stored_lemmas: usize,
}

#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Question(Rule, [u16; CELLS]);

impl Question {
    pub(crate) fn new(rule: Rule, board: &Board) -> Self {
        Self(rule, std::array::from_fn(|cell| board.digits(cell)))
    }
}

struct Entry {
    lemmas: Box<[Lemma]>,
    last_used: u32,
}

impl Memo {
    /// How many searches an entry outlives its last use by.
    const LIFE: u32 = 8;
    /// Keeps the memo to some 50 MB. An entry costs about as much as three lemmas.
    const CAPACITY: usize = 600_000;

    pub(crate) fn clear(&mut self) {
        self.entries.clear();
        self.stored_lemmas = 0;
    }

    pub(crate) fn begin_search(&mut self) {
        self.clock = self.clock.wrapping_add(1);
        self.keep_younger_than(Self::LIFE);
    }

    fn keep_younger_than(&mut self, age: u32) {
        self.entries.retain(|_, entry| self.clock.wrapping_sub(entry.last_used) < age);
        self.stored_lemmas = self.entries.values().map(|entry| entry.lemmas.len() + 3).sum();
    }

    pub(crate) fn recall(&mut self, question: &Question) -> Option<&[Lemma]> {
        let entry = self.entries.get_mut(question)?;
        entry.last_used = self.clock;
        Some(&entry.lemmas)
    }

    pub(crate) fn store(&mut self, question: Question, lemmas: &[Lemma]) {
        for age in (0..Self::LIFE).rev() {
            if self.stored_lemmas > Self::CAPACITY {
                self.keep_younger_than(age);
            }
        }
        self.stored_lemmas += lemmas.len() + 3;
        self.entries.insert(question, Entry { lemmas: lemmas.into(), last_used: self.clock });
    }
}
