//! The level: the highest of five solvers that a puzzle needs.

pub(crate) mod runner;
pub(crate) mod solvers;

use std::fmt;

use ninefold_grid::Position;

use crate::board::Board;

/// A numbered solver, and the level of the puzzles that need it and nothing higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    HiddenSingles = 1,
    LockedCandidates = 2,
    NakedSingles = 3,
    NakedSubsets = 4,
    Fish = 5,
    BruteForce = 9,
}

impl Level {
    /// Solvers 1 to 5, which work by logic.
    pub const SOLVERS: [Self; 5] =
        [Self::HiddenSingles, Self::LockedCandidates, Self::NakedSingles, Self::NakedSubsets, Self::Fish];

    /// 1 to 5, or 9 for brute force.
    pub const fn number(self) -> u8 {
        self as u8
    }

    pub fn from_number(number: u8) -> Option<Self> {
        Self::SOLVERS.into_iter().chain([Self::BruteForce]).find(|level| level.number() == number)
    }
}

/// A pattern of solver 4 or 5, which is recorded by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum NamedTechnique {
    NakedPair,
    NakedTriple,
    NakedQuad,
    NakedQuintuple,
    NakedSextuple,
    NakedSeptuple,
    NakedOctuple,
    XWing,
    Swordfish,
    Jellyfish,
}

impl NamedTechnique {
    pub const SUBSETS: [Self; 7] = [
        Self::NakedPair,
        Self::NakedTriple,
        Self::NakedQuad,
        Self::NakedQuintuple,
        Self::NakedSextuple,
        Self::NakedSeptuple,
        Self::NakedOctuple,
    ];
    pub const FISH: [Self; 3] = [Self::XWing, Self::Swordfish, Self::Jellyfish];

    pub const fn id(self) -> &'static str {
        match self {
            Self::NakedPair => "naked-pair",
            Self::NakedTriple => "naked-triple",
            Self::NakedQuad => "naked-quad",
            Self::NakedQuintuple => "naked-quintuple",
            Self::NakedSextuple => "naked-sextuple",
            Self::NakedSeptuple => "naked-septuple",
            Self::NakedOctuple => "naked-octuple",
            Self::XWing => "x-wing",
            Self::Swordfish => "swordfish",
            Self::Jellyfish => "jellyfish",
        }
    }

    /// The cells of a subset, or the base lines of a fish.
    const fn size(self) -> usize {
        match self {
            Self::NakedPair | Self::XWing => 2,
            Self::NakedTriple | Self::Swordfish => 3,
            Self::NakedQuad | Self::Jellyfish => 4,
            Self::NakedQuintuple => 5,
            Self::NakedSextuple => 6,
            Self::NakedSeptuple => 7,
            Self::NakedOctuple => 8,
        }
    }
}

/// The rounds that solve a puzzle when the lowest solver that finds anything always goes next.
///
/// Written as the solvers' numbers, `1121311`, with a last 9 if brute force must finish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Procedure {
    rounds: Vec<Level>,
    techniques: Vec<NamedTechnique>,
    unsolved_cells: usize,
}

/// Works out a position's procedure, and so its level.
///
/// Brute force is recorded and not run. So a level of 1 to 5 proves that there is exactly one solution, and
/// [`Level::BruteForce`] says nothing of their number.
pub fn level(position: &Position) -> Procedure {
    let mut board = Board::new(position);
    let (mut rounds, mut techniques) = (Vec::with_capacity(32), Vec::new());
    while !board.is_solved() {
        let Some(progress) = solvers::easiest_round(&mut board, &mut |_, _| {}) else {
            rounds.push(Level::BruteForce);
            break;
        };
        rounds.push(progress.solver);
        techniques.extend(progress.technique);
    }
    techniques.sort();
    techniques.dedup();
    Procedure { rounds, techniques, unsolved_cells: board.empty_cells().len() }
}

impl Procedure {
    /// The highest solver used. A full board is of level 1.
    pub fn level(&self) -> Level {
        self.rounds.iter().copied().max().unwrap_or(Level::HiddenSingles)
    }

    pub fn rounds(&self) -> &[Level] {
        &self.rounds
    }

    /// The subsets and fish used, each once, easiest first.
    pub fn techniques(&self) -> &[NamedTechnique] {
        &self.techniques
    }

    /// Rises with difficulty. In decimal it is the level, then two digits each for the cells left for brute force and
    /// the rounds of solvers 5, 4, 3, 2 and 1.
    pub fn sort_key(&self) -> u64 {
        let rounds_of = |solver: Level| self.rounds.iter().filter(|&&round| round == solver).count();
        let counts = [self.unsolved_cells].into_iter().chain(Level::SOLVERS.into_iter().rev().map(rounds_of));
        counts.fold(self.level().number().into(), |key, count| 100 * key + count.min(99) as u64)
    }
}

impl fmt::Display for Procedure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rounds.iter().try_for_each(|round| write!(f, "{}", round.number()))
    }
}
