//! Puzzles whose clues make a chosen shape.

mod descent;
mod fill;

use ninefold_grid::{Cell, CellSet, House, HouseKind};

pub(crate) use self::descent::Descent;
pub use self::fill::{FillProgress, Target};
use crate::{FEWEST_CLUES, Generator, Symmetry};

/// How many random shapes [`Pattern::arrange`] chooses from.
const SHAPES_COMPARED: usize = 100;

/// The cells that are to hold clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern(pub CellSet);

/// Why no puzzle has a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Advice {
    #[error("the pattern has {0} clues, and no puzzle has fewer than 17")]
    TooFewClues(usize),
    /// Two rows of a band, or two columns of a stack.
    #[error("{} and {} have no clue, so any solution could swap them", .0.spelled_out(), .1.spelled_out())]
    EmptyLines(House, House),
}

impl Pattern {
    /// Reads 81 marks, with any white space between them. `.`, `0` and `-` are empty, and anything else is a clue.
    pub fn parse(text: &str) -> Option<Self> {
        let marks: Vec<char> = text.chars().filter(|mark| !mark.is_whitespace()).collect();
        let clues = Cell::ALL.into_iter().zip(&marks).filter(|(_, mark)| !matches!(mark, '.' | '0' | '-'));
        (marks.len() == Cell::COUNT).then(|| Self(clues.map(|(cell, _)| cell).collect()))
    }

    /// Proposes a shape that is likely to fill. It has `clues` cells, or as few under that as the symmetry allows.
    pub fn arrange(symmetry: Symmetry, clues: usize, seed: u64) -> Self {
        let mut generator = Generator::new(seed);
        let random_shape = || {
            let add = |cells: CellSet, orbit| Some(cells | orbit).filter(|more| more.len() <= clues).unwrap_or(cells);
            Self(generator.shuffled(symmetry.orbits()).into_iter().fold(CellSet::EMPTY, add))
        };
        // Some symmetries make most shapes hopeless, and those are not counted.
        let shapes: Vec<Self> = std::iter::repeat_with(random_shape).take(8 * SHAPES_COMPARED).collect();
        let hopeful = shapes.iter().filter(|shape| shape.advice().is_none()).take(SHAPES_COMPARED);
        *hopeful
            .min_by_key(|shape| (clues - shape.0.len(), shape.unevenness() + 2 * shape.crowding()))
            .unwrap_or(&shapes[0])
    }

    /// What makes the shape hopeless, if that can be told without a search.
    pub fn advice(self) -> Option<Advice> {
        if self.0.len() < FEWEST_CLUES {
            return Some(Advice::TooFewClues(self.0.len()));
        }
        let chutes =
            [HouseKind::Row, HouseKind::Column].into_iter().flat_map(|kind| [0, 3, 6].map(|first| (kind, first)));
        chutes.into_iter().find_map(|(kind, first)| {
            let lines = (first..first + 3).map(|offset| House::new(kind, offset));
            let mut empty = lines.filter(|line| !line.cells().intersects(self.0));
            Some(Advice::EmptyLines(empty.next()?, empty.next()?))
        })
    }

    /// The pairs of clues that share both a box and a line. Their effects overlap in just the way that starts easy
    /// chains, so the hardest puzzles have few.
    #[doc(hidden)]
    pub fn crowding(self) -> usize {
        let beside = |cell: Cell| cell.block().cells() & (cell.row().cells() | cell.column().cells()).without(cell);
        self.0.iter().map(|cell| (self.0 & beside(cell)).len()).sum::<usize>() / 2
    }

    /// Least when every house has the same number of clues.
    fn unevenness(self) -> usize {
        House::ALL.into_iter().map(|house| (house.cells() & self.0).len().pow(2)).sum()
    }
}
