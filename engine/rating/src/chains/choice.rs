//! Which of a rule's chains count. Every chain has a [`Key`] that holds its place in Sudoku Explainer's order of
//! discovery, so the searches are free to work in any order and to skip what cannot win.

use super::bits::{Bits, Id, Table};
use super::graph::Graph;
use crate::Tenths;
use crate::board::{Effect, Step};

/// Breaks ties between chains of the same rating and complexity.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Double,
    OneDigit,
    Bivalue,
    Mixed,
    Cell,
    House,
    Contradiction,
}

/// From the top: rating (8 bits), its rounding error (2), complexity (24), kind (3) and order of discovery (27).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key(u64);

impl Key {
    pub(crate) const WORST: Self = Self(u64::MAX);
    const MOST_COMPLEX: u32 = (1 << 24) - 1;

    /// The lowest key for a chain of a rule that has only one base rating, so that complexity alone orders its ratings.
    #[inline(always)]
    pub(crate) fn new(complexity: u32, kind: Kind) -> Self {
        Self(u64::from(complexity.min(Self::MOST_COMPLEX)) << 30 | (kind as u64) << 27)
    }

    /// The lowest key for a chain among others with different base ratings. Sudoku Explainer compares sums of floats,
    /// and so finds 6.6 + 0.6 easier than 7.0 + 0.2.
    pub(crate) fn rated(base: Tenths, complexity: u32, kind: Kind) -> Self {
        let bonus = length_bonus(complexity);
        let rating = Tenths(base.0 + bonus);
        let sum = base.to_f64() + (0..bonus).fold(0.0, |sum, _| sum + 0.1);
        let error = (sum.total_cmp(&rating.to_f64()) as i8 + 1) as u64;
        Self(u64::from(rating.0) << 56 | error << 54 | Self::new(complexity, kind).0)
    }

    /// Chains are found by their start, then by `stage`, which is below 8, then by `rank`, which is below 16,384.
    #[inline(always)]
    pub(crate) fn found_at(self, start: Id, stage: usize, rank: usize) -> Self {
        Self(self.0 | u64::from(start) << 17 | (stage as u64) << 14 | rank as u64)
    }

    pub(crate) fn complexity(self) -> u32 {
        (self.0 >> 30) as u32 & Self::MOST_COMPLEX
    }

    fn rating(self, base: Tenths) -> Tenths {
        match (self.0 >> 56) as u8 {
            0 => Tenths(base.0 + length_bonus(self.complexity())),
            rating => Tenths(rating),
        }
    }
}

/// A tenth for each of 4, 6, 8, 12, 16, 24… that the complexity, less two, exceeds.
fn length_bonus(complexity: u32) -> u8 {
    let thresholds = (1..).flat_map(|power| [2 << power, 3 << power]);
    thresholds.take_while(|threshold: &u32| complexity > threshold + 2).count() as u8
}

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Fact {
    pub id: Id,
    pub is_on: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Want {
    /// The one easiest chain, which is the next step of the path.
    Easiest,
    /// The easiest chain for each elimination, as under an assumption.
    Every,
}

pub(crate) struct Choice<const W: usize> {
    pub want: Want,
    easiest: Key,
    placed: Option<Id>,
    victims: Bits<W>,
    keys: Table<Key, W>,
    /// For each victim, the number that its chain was offered with.
    tickets: Table<u32, W>,
}

impl<const W: usize> Choice<W> {
    pub(crate) fn new() -> Self {
        Self {
            want: Want::Easiest,
            easiest: Key::WORST,
            placed: None,
            victims: Bits::EMPTY,
            keys: Table::new(Key::WORST),
            tickets: Table::new(0),
        }
    }

    pub(crate) fn begin(&mut self, want: Want) {
        self.victims.iter().for_each(|id| self.keys[id] = Key::WORST);
        (self.want, self.easiest, self.placed, self.victims) = (want, Key::WORST, None, Bits::EMPTY);
    }

    /// A chain that eliminates only among `victims` is of no use unless its key is below this.
    #[inline(always)]
    pub(crate) fn bar(&self, victims: impl Iterator<Item = Id>) -> Key {
        match self.want {
            Want::Easiest => self.easiest,
            Want::Every => victims.fold(Key(0), |bar, id| bar.max(self.keys[id])),
        }
    }

    #[inline(always)]
    pub(crate) fn bar_for(&self, graph: &Graph<W>, fact: Fact) -> Key {
        if fact.is_on {
            self.bar(graph.members(graph.cell(fact.id)).iter().copied().filter(|&id| id != fact.id))
        } else {
            self.bar([fact.id].into_iter())
        }
    }

    /// Whether the chain is kept, for now.
    pub(crate) fn offer_fact(&mut self, graph: &Graph<W>, key: Key, fact: Fact, ticket: usize) -> bool {
        let is_kept = self.offer(key, if fact.is_on { graph.cell_mates(fact.id) } else { Bits::of(fact.id) }, ticket);
        if is_kept && fact.is_on {
            self.placed = Some(fact.id);
        }
        is_kept
    }

    pub(crate) fn offer(&mut self, key: Key, victims: Bits<W>, ticket: usize) -> bool {
        let mut is_kept = false;
        if self.want == Want::Every {
            for id in victims.iter() {
                if key < self.keys[id] {
                    (self.keys[id], self.tickets[id], is_kept) = (key, ticket as u32, true);
                    self.victims.insert(id);
                }
            }
        } else if key < self.easiest && !victims.is_empty() {
            (self.easiest, self.victims, self.placed, is_kept) = (key, victims, None, true);
        }
        is_kept
    }

    /// The result of [`Want::Easiest`].
    pub(crate) fn step(&self, graph: &Graph<W>, base: Tenths) -> Option<Step> {
        let candidate = |id: Id| usize::from(graph.candidates[id]);
        let effect = match self.placed {
            Some(id) => Effect::Place(candidate(id)),
            None => Effect::eliminating(self.victims.iter().map(candidate))?,
        };
        Some(Step { rating: self.easiest.rating(base), effect })
    }

    /// The result of [`Want::Every`]: each victim with its chain's key and ticket.
    pub(crate) fn winners(&self) -> impl Iterator<Item = (Key, Id, usize)> {
        self.victims.iter().map(|id| (self.keys[id], id, self.tickets[id] as usize))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_adds_a_tenth_at_each_threshold() {
        let complexities = [4, 6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 26, 27, 1026, 1027];
        assert_eq!(complexities.map(length_bonus), [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 16, 17]);
    }

    #[test]
    fn rounding_errors_come_before_complexity() {
        let (long, short) = (Key::rated(Tenths(66), 28, Kind::OneDigit), Key::rated(Tenths(70), 10, Kind::Mixed));
        assert_eq!([long, short].map(|key| key.rating(Tenths(65))), [Tenths(72); 2]);
        assert!(long < short);
    }
}
