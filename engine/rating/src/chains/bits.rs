//! Sets and tables of a graph's candidates. `W` is the number of 64-bit words, and a power of two.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut, Sub};
use std::{array, iter};

/// A candidate's number in a [`Graph`](super::graph::Graph). Numbers rise by cell and then by digit.
pub(crate) type Id = u16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Bits<const W: usize>([u64; W]);

impl<const W: usize> Bits<W> {
    pub(crate) const EMPTY: Self = Self([0; W]);
    pub(crate) const FULL: Self = Self([u64::MAX; W]);

    #[inline(always)]
    pub(crate) fn of(id: Id) -> Self {
        Self(array::from_fn(|word| u64::from(word == usize::from(id / 64)) << (id % 64)))
    }

    #[inline(always)]
    pub(crate) fn contains(&self, id: Id) -> bool {
        self.0[usize::from(id / 64) % W] >> (id % 64) & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, id: Id) {
        self.insert_if(id, true);
    }

    #[inline(always)]
    pub(crate) fn insert_if(&mut self, id: Id, condition: bool) {
        self.0[usize::from(id / 64) % W] |= u64::from(condition) << (id % 64);
    }

    #[inline(always)]
    pub(crate) fn remove(&mut self, id: Id) {
        self.0[usize::from(id / 64) % W] &= !(1 << (id % 64));
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    pub(crate) fn iter(self) -> impl Iterator<Item = Id> {
        let (mut index, mut word) = (0, self.0[0]);
        iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let id = 64 * index as Id + word.trailing_zeros() as Id;
            word &= word - 1;
            Some(id)
        })
    }
}

impl<const W: usize> FromIterator<Id> for Bits<W> {
    fn from_iter<I: IntoIterator<Item = Id>>(ids: I) -> Self {
        let mut bits = Self::EMPTY;
        ids.into_iter().for_each(|id| bits.insert(id));
        bits
    }
}

impl<const W: usize> BitOr for Bits<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(mut self, other: Self) -> Self {
        self |= other;
        self
    }
}

impl<const W: usize> BitAnd for Bits<W> {
    type Output = Self;

    #[inline(always)]
    fn bitand(mut self, other: Self) -> Self {
        self &= other;
        self
    }
}

impl<const W: usize> Sub for Bits<W> {
    type Output = Self;

    #[inline(always)]
    fn sub(mut self, other: Self) -> Self {
        (0..W).for_each(|word| self.0[word] &= !other.0[word]);
        self
    }
}

impl<const W: usize> BitOrAssign for Bits<W> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        (0..W).for_each(|word| self.0[word] |= other.0[word]);
    }
}

impl<const W: usize> BitAndAssign for Bits<W> {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        (0..W).for_each(|word| self.0[word] &= other.0[word]);
    }
}

/// A value for each [`Id`]. Indices are masked, which is cheaper than checking them.
#[derive(Clone)]
pub(crate) struct Table<T, const W: usize>([[T; 64]; W]);

impl<T: Copy, const W: usize> Table<T, W> {
    pub(crate) fn new(value: T) -> Self {
        Self([[value; 64]; W])
    }

    #[inline(always)]
    pub(crate) fn fill(&mut self, value: T) {
        self.0.as_flattened_mut().fill(value);
    }

    #[inline(always)]
    pub(crate) fn prefix(&self, length: Id) -> &[T] {
        &self.0.as_flattened()[..length.into()]
    }

    #[inline(always)]
    pub(crate) fn prefix_mut(&mut self, length: Id) -> &mut [T] {
        &mut self.0.as_flattened_mut()[..length.into()]
    }
}

impl<T, const W: usize> Index<Id> for Table<T, W> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: Id) -> &T {
        debug_assert!(usize::from(id) < 64 * W);
        &self.0.as_flattened()[usize::from(id) % (64 * W)]
    }
}

impl<T, const W: usize> IndexMut<Id> for Table<T, W> {
    #[inline(always)]
    fn index_mut(&mut self, id: Id) -> &mut T {
        debug_assert!(usize::from(id) < 64 * W);
        &mut self.0.as_flattened_mut()[usize::from(id) % (64 * W)]
    }
}
