use std::fmt;
use std::ops::{BitOr, Sub};

use itertools::Itertools;
use ninefold_grid::{CandidateSet, Cell, Constraint, Digit, House, HouseKind};

use crate::bits::Bits;

/// Some of the 324 constraints, in the order of the files: rows, columns, cells, boxes.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Sets(pub(crate) Bits);

/// The letter of each run of 81 ids. A token `<a><letter><b>` has the id `81 * run + 9 * (a - 1) + (b - 1)`.
pub(crate) const LETTERS: [char; 4] = ['r', 'c', 'n', 'b'];

pub(crate) const fn id_of(set: Constraint) -> usize {
    match set {
        Constraint::Cell(cell) => 162 + cell.index(),
        Constraint::InHouse(digit, house) => [0, 81, 243][house.kind() as usize] + 9 * digit.index() + house.offset(),
    }
}

/// `id` is below 324.
pub(crate) const fn set_of(id: usize) -> Constraint {
    let kind = match id / 81 {
        0 => HouseKind::Row,
        1 => HouseKind::Column,
        2 => return Constraint::Cell(Cell::from_index(id % 81)),
        _ => HouseKind::Block,
    };
    Constraint::InHouse(Digit::from_index(id % 81 / 9), House::new(kind, id % 9))
}

impl Sets {
    pub const fn contains(&self, set: Constraint) -> bool {
        self.0.contains(id_of(set))
    }

    pub const fn insert(&mut self, set: Constraint) {
        self.0.insert(id_of(set));
    }

    pub(crate) const fn remove(&mut self, set: Constraint) {
        self.0.remove(id_of(set));
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Constraint> {
        self.ids().map(set_of)
    }

    pub(crate) fn ids(self) -> impl Iterator<Item = usize> {
        (0..Constraint::COUNT).filter(move |&id| self.0.contains(id))
    }

    /// Every candidate of every set, live or not.
    pub fn members(self) -> CandidateSet {
        self.iter().map(Constraint::members).collect()
    }

    /// In lower case, with those that differ only in the first number merged: `2369r4 57b4`.
    pub fn as_links(self) -> String {
        let merged = |(run, last): (usize, usize)| {
            let firsts =
                (0..9).filter(|first| self.0.contains(81 * run + 9 * first + last)).map(|first| first + 1).join("");
            (!firsts.is_empty()).then(|| format!("{firsts}{}{}", LETTERS[run], last + 1))
        };
        (0..LETTERS.len()).cartesian_product(0..9).filter_map(merged).join(" ")
    }

    /// The same in upper case: `46N2 7R1`.
    pub fn as_truths(self) -> String {
        self.as_links().to_ascii_uppercase()
    }
}

impl FromIterator<Constraint> for Sets {
    fn from_iter<I: IntoIterator<Item = Constraint>>(items: I) -> Self {
        let mut sets = Self::default();
        items.into_iter().for_each(|set| sets.insert(set));
        sets
    }
}

impl BitOr for Sets {
    type Output = Self;

    fn bitor(mut self, other: Self) -> Self {
        self.0 |= other.0;
        self
    }
}

impl Sub for Sets {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.iter().filter(|&set| !other.contains(set)).collect()
    }
}

impl fmt::Debug for Sets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{}}}", self.as_links())
    }
}
