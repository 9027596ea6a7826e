//! Hall's theorem, which is behind subsets, fish and the filling of a run: if some items must each take a different
//! option, and k of them have only k options between them, no other item can have those.

/// Some items, as bits by their place in the list, and all their options.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tight {
    pub items: u16,
    pub options: u16,
}

impl Tight {
    pub(crate) const fn size(self) -> usize {
        self.items.count_ones() as usize
    }

    /// Whether there are too few options to go round.
    pub(crate) const fn is_starved(self) -> bool {
        self.options.count_ones() < self.items.count_ones()
    }

    pub(crate) const fn has(self, item: usize) -> bool {
        self.items >> item & 1 != 0
    }

    /// Its members out of the list that the items stand for.
    pub(crate) fn pick<T, Set: FromIterator<T>>(self, list: impl IntoIterator<Item = T>) -> Set {
        list.into_iter().enumerate().filter(|&(index, _)| self.has(index)).map(|(_, item)| item).collect()
    }
}

/// Visits each set of at most `largest` items that has no more options than members.
pub(crate) fn each_tight(options: &[u16], largest: usize, visit: &mut impl FnMut(Tight)) {
    fn grow(options: &[u16], from: usize, set: Tight, largest: usize, visit: &mut impl FnMut(Tight)) {
        for (index, more) in options.iter().enumerate().skip(from) {
            let grown = Tight { items: set.items | 1 << index, options: set.options | more };
            let (size, breadth) = (grown.size(), grown.options.count_ones() as usize);
            if breadth <= size {
                visit(grown);
            }
            if size < largest && breadth <= largest.min(size + options.len() - index - 1) {
                grow(options, index + 1, grown, largest, visit);
            }
        }
    }
    grow(options, 0, Tight { items: 0, options: 0 }, largest, visit);
}

/// The tight sets, smallest first.
pub(crate) fn tight_sets(options: &[u16], largest: usize) -> Vec<Tight> {
    let mut sets = Vec::new();
    each_tight(options, largest, &mut |set| sets.push(set));
    sets.sort_by_key(|set| set.size());
    sets
}

/// Leaves each of at most nine items the options that it has in some assignment. Gives the options that every
/// assignment uses, or `None` if there is no assignment.
pub(crate) fn narrow(options: &mut [u16]) -> Option<u16> {
    // Items with one option are settled first, as each would double the number of sets.
    let (mut used, mut open, mut count) = (0, [0; 9], 0);
    for &option in options.iter().filter(|option| option.count_ones() < 2) {
        if option & !used == 0 {
            return None;
        }
        used |= option;
    }
    for &option in options.iter().filter(|option| option.count_ones() > 1) {
        open[count] = option & !used;
        count += 1;
    }
    let (mut left, mut is_possible) = (open, true);
    each_tight(&open[..count], count, &mut |set| {
        is_possible &= !set.is_starved();
        used |= set.options;
        (0..count).filter(|&item| !set.has(item)).for_each(|item| left[item] &= !set.options);
    });
    options.iter_mut().filter(|option| option.count_ones() > 1).zip(left).for_each(|(option, left)| *option = left);
    is_possible.then_some(used)
}
