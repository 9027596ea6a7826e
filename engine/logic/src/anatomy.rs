//! What a step is made of: its fish, sets, chain or net as plain data, from which its reasoning can be retold.

use ninefold_grid::{Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, House, HouseSet};
use ninefold_proof::Symmetry;

pub use crate::guardians::{Guarded, GuardedKind};
pub use crate::techniques::chains::branches::{Branch, Stem};
pub use crate::techniques::chains::chain::{Basis, Chain, StrongLink};

/// The parts of a step's pattern. Techniques that argue alike share a form.
#[derive(Clone, Debug)]
pub enum Anatomy {
    FullHouse(House),
    /// The cell, or the digit of a house, that has one option left.
    Single(Constraint),
    Locked {
        digit: Digit,
        base: House,
        cover: House,
    },
    /// Naked if its truths are cells, and hidden if they are digits.
    Subset {
        houses: HouseSet,
        cells: CellSet,
        digits: DigitSet,
    },
    Fish(Fish),
    /// A chain from each fin and, in type 2, from each base candidate of one cover house.
    Kraken {
        fish: Fish,
        branches: Vec<Branch>,
    },
    /// Two patterns shown as one step.
    Twins(Box<[Anatomy; 2]>),
    Chain(Chain),
    /// A forcing chain or, with the `exit` that holds all the ends, a blossom loop.
    Branches {
        stem: Stem,
        branches: Vec<Branch>,
        exit: Option<Constraint>,
    },
    /// `witnesses` are the coloured candidates that a Medusa's rule is about, and `emptied` the cell that they empty.
    Coloring {
        clusters: Vec<Cluster>,
        witnesses: CandidateSet,
        emptied: Option<Cell>,
    },
    /// The `count` ways to put a digit in some rows.
    Templates {
        digit: Digit,
        rows: HouseSet,
        count: usize,
    },
    /// An XY-, XYZ- or WXYZ-Wing. An XYZ-Ring has a `bridge` between its wings.
    Wing {
        pivots: CellSet,
        wings: CellSet,
        bridge: Option<Constraint>,
    },
    EriPair {
        cells: CellSet,
        digits: DigitSet,
        block: House,
    },
    RemotePair {
        cells: Vec<Cell>,
        digits: DigitSet,
    },
    AlmostSubset {
        digits: DigitSet,
        naked_house: House,
        naked: CellSet,
        hidden_house: House,
        hidden: CellSet,
    },
    SueDeCoq {
        line: House,
        block: House,
        core: CellSet,
        in_line: CellSet,
        in_block: CellSet,
    },
    AlignedExclusion {
        base: CellSet,
        excluders: Vec<CellSet>,
    },
    /// Link i joins a part of set i to a part of the next, directly or through the `bridge`.
    LinkedSets {
        sets: Vec<AlmostSet>,
        links: Vec<[CandidateSet; 2]>,
        bridge: Option<Constraint>,
    },
    /// Each petal comes with the digits for which it competes with the stem.
    DeathBlossom {
        stem: CellSet,
        petals: Vec<(CellSet, DigitSet)>,
    },
    /// `cells` hold only the fireworks' digits, and `block` has them only on the wings' lines.
    Fireworks {
        fireworks: Vec<Firework>,
        cells: CellSet,
        block: Option<House>,
    },
    Guarded {
        pattern: Box<Guarded>,
        partner: Partner,
    },
    /// A tridagon without its exit, and its three other corners. Each group is a corner and the cells that must equal it.
    RemoteTriple {
        digits: DigitSet,
        body: CellSet,
        corners: CellSet,
        groups: [CellSet; 3],
    },
    /// `emptied` is what a candidate and its image leave with no option.
    Symmetric {
        symmetry: Symmetry,
        emptied: Option<Constraint>,
    },
    /// As many links as the step has truths, covering them all.
    Balance {
        links: Vec<Constraint>,
    },
    /// One exocet, or the two of a double.
    Exocets {
        exocets: Vec<Exocet>,
        uses_mirrors: bool,
        frame: Option<WeakFrame>,
    },
    /// One net that ends in a contradiction, or one for each case: the members of `split`, or a candidate true and false.
    Nets {
        split: Option<Constraint>,
        nets: Vec<Net>,
    },
    /// No pattern: every possibility was tried.
    Trial,
}

#[derive(Clone, Copy, Debug)]
pub struct Fish {
    pub digit: Digit,
    pub base: HouseSet,
    pub cover: HouseSet,
    /// Base candidates outside the cover.
    pub fins: CellSet,
    /// Candidates in two base houses.
    pub endo_fins: CellSet,
    /// What is false unless a fin of either kind is true.
    pub prey: CellSet,
}

/// Candidates in two colours, of which one is all true and the other all false.
#[derive(Clone, Debug)]
pub struct Cluster {
    pub colors: [CandidateSet; 2],
    /// In the order of colouring: a coloured candidate, the one that it colours, and the set that has only those two.
    pub pairs: Vec<(Candidate, Candidate, Constraint)>,
}

#[derive(Clone, Copy, Debug)]
pub enum AlmostSet {
    /// n cells of a house with n+1 digits.
    Locked(CellSet),
    /// n digits with n+1 cells in a house.
    Hidden(DigitSet, House),
}

/// Digits of which each is in the pivot or in one of its wings.
#[derive(Clone, Copy, Debug)]
pub struct Firework {
    pub pivot: Cell,
    pub digits: DigitSet,
    /// All places of the digits on the pivot's lines outside its box.
    pub wings: CellSet,
}

/// What works together with the true guardian.
#[derive(Clone, Copy, Debug)]
pub enum Partner {
    /// No set: the guardians act alone, or through the step's other truths.
    None,
    /// Cells with which it makes a naked subset or a wing.
    Cells(CellSet),
    /// Digits with which it fills these cells of a house.
    Digits { digits: DigitSet, house: House, cells: CellSet },
}

#[derive(Clone, Debug)]
pub struct Exocet {
    pub base: CellSet,
    pub targets: CellSet,
    /// Other digits that the targets must hold.
    pub locked_members: Vec<Constraint>,
    pub counts: Vec<Count>,
}

/// Why a digit of an exocet's base is in a target too: elsewhere its cross houses have it only in fewer covers.
#[derive(Clone, Copy, Debug)]
pub struct Count {
    pub digit: Digit,
    pub cross_houses: HouseSet,
    pub covers: HouseSet,
}

/// What a weak exocet has besides its base and targets.
#[derive(Clone, Copy, Debug)]
pub struct WeakFrame {
    pub open_cell: Cell,
    pub weak_digit: Digit,
    /// The solved digit that makes up for the weak one.
    pub lock: Candidate,
}

/// What follows from supposing one candidate true, or false.
#[derive(Clone, Debug)]
pub struct Net {
    pub candidate: Candidate,
    pub is_true: bool,
    pub moves: Vec<Move>,
    /// The truth that is left with no member, if the net ends in a contradiction.
    pub emptied: Option<Constraint>,
}

#[derive(Clone, Debug)]
pub enum Move {
    /// What is left of this truth, one candidate or a group, is true.
    Forced(Constraint),
    /// An inner net shows that its candidate is false.
    Refuted(Net),
}
