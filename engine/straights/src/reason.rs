//! Every sentence that an explanation can have, as a code and its facts. The UI words each; the comments say how.
//! A fact named `compartment` is all the cells of one.

use std::fmt::Display;

use ninefold_explain::Fact as Common;
use ninefold_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseSet};
use serde::ser::{Serialize, SerializeMap, Serializer};

/// What fills a gap in a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    /// A kind that Sudoku's explanations have too.
    Common(Common),
    /// Alternative runs: "2–4 or 3–5".
    Runs(Vec<DigitSet>),
    /// Alternative sets of digits: "{1, 9} or {8, 9}".
    Sets(Vec<DigitSet>),
    /// "2 + 1 + 2"
    Sum(Vec<usize>),
}

fn joined<T: Display>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(between)
}

pub(crate) fn in_reading_order(candidates: CandidateSet) -> Vec<Candidate> {
    let mut candidates = Vec::from_iter(candidates);
    candidates.sort_unstable();
    candidates
}

macro_rules! kinds {
    ($($kind:ident($content:ty) |$value:ident| $fact:expr, $text:expr;)*) => {
        /// What each kind of fact holds, how the UI is given it, and how notation writes it.
        #[allow(non_snake_case)]
        mod kind {
            $(pub(crate) mod $kind {
                use super::super::*;

                pub(crate) type Content = $content;

                pub(crate) fn fact($value: Content) -> Fact {
                    $fact
                }

                pub(crate) fn text($value: Content) -> String {
                    $text.to_string()
                }
            })*
        }
    };
}

kinds! {
    Number(usize) |number| Fact::Common(Common::Number(number)), number;
    Digit(Digit) |digit| Fact::Common(Common::Digit(digit)), digit;
    Digits(DigitSet) |digits| Fact::Common(Common::Digits(digits)), digits;
    Cell(Cell) |cell| Fact::Common(Common::Cell(cell)), cell;
    Cells(CellSet) |cells| Fact::Common(Common::Cells(cells)), cells;
    Line(House) |line| Fact::Common(Common::House(line)), line;
    Lines(HouseSet) |lines| Fact::Common(Common::Houses(lines)), lines;
    Candidate(Candidate) |one| Fact::Common(Common::Candidates(one.into())), one;
    Holds(Candidate) |one| Fact::Common(Common::Holds(one.into())), one;
    Lacks(Candidate) |one| Fact::Common(Common::Lacks(one.into())), one;
    Candidates(CandidateSet) |all| Fact::Common(Common::Candidates(all)), joined(in_reading_order(all), " ");
    Removal(CandidateSet) |all| Fact::Common(Common::Removal(all)), joined(in_reading_order(all), " ");
    Run(DigitSet) |run| Fact::Runs(vec![run]), run;
    Runs(Vec<DigitSet>) |runs| Fact::Runs(runs), joined(runs, "|");
    Sets(Vec<DigitSet>) |sets| Fact::Sets(sets), joined(sets, "|");
    Sum(Vec<usize>) |terms| Fact::Sum(terms), joined(terms, "+");
}

/// Sudoku's `reasons!`, with notation besides.
macro_rules! reasons {
    ($($(#[$doc:meta])* $code:literal $name:ident { $($fact:ident: $kind:ident),* })*) => {
        ninefold_explain::reasons! { $($(#[$doc])* $code $name { $($fact: $kind),* })* }

        impl Reason {
            /// The facts in notation.
            pub(crate) fn texts(&self) -> Vec<(&'static str, String)> {
                match self.clone() {
                    $(Self::$name { $($fact),* } => vec![$((stringify!($fact), kind::$kind::text($fact))),*],)*
                }
            }
        }
    };
}

reasons! {
    // Conclusions, which follow a passage's own reason.
    /// So place {placed}.
    "place" Place { placed: Candidates }
    /// So remove {victims}.
    "remove" Remove { victims: Removal }
    /// So {line} must hold {digits}.
    "required" Required { line: Line, digits: Digits }
    /// So {line} does without {digits}.
    "absent" Absent { line: Line, digits: Digits }

    // One line
    /// {line} already has {digits}.
    "line-holds" LineHolds { line: Line, digits: Digits }
    /// {digit} is the last candidate of {cell}.
    "last-candidate" LastCandidate { cell: Cell, digit: Digit }
    /// A straight of {size} that gives each of {compartment} a candidate stays within {range}.
    "range" Range { compartment: Cells, size: Number, range: Run }
    /// The candidates of {compartment} can only make {runs}.
    "runs" Runs { compartment: Cells, runs: Runs }
    /// With {candidate}, the rest of {compartment} would lack a digit of each straight.
    "stranded" Stranded { compartment: Cells, candidate: Candidate }
    /// {compartment} holds {runs}, so it is sure to use {digits}.
    "sure" Sure { compartment: Cells, runs: Runs, digits: Digits }
    /// {compartment} is sure to use {digit}, and only {cell} can take it.
    "last-in-compartment" LastInCompartment { compartment: Cells, digit: Digit, cell: Cell }
    /// {line} must hold {digit}, and only {cell} can take it.
    "last-in-line" LastInLine { line: Line, digit: Digit, cell: Cell }
    /// The other candidates of {cell} are too far from {digit} for a straight of {size}.
    "gap" Gap { compartment: Cells, size: Number, cell: Cell, digit: Digit }
    /// The other candidates of {cells} are too far apart for a straight of {size}, so one of the two is {digit}.
    "gap-across" GapAcross { compartment: Cells, size: Number, cells: Cells, digit: Digit }
    /// {cells} have only {digits} between them.
    "naked-set" NakedSet { line: Line, cells: Cells, digits: Digits }
    /// {line} must hold {digits}, and only {cells} can take them.
    "hidden-set" HiddenSet { line: Line, cells: Cells, digits: Digits }
    /// {line} must hold {digit}, and only {compartment} can take it, so that holds {runs}.
    "confined" Confined { line: Line, digit: Digit, compartment: Cells, runs: Runs }
    /// To leave room for the other compartments of {line}, and use the digits it needs, {compartment} holds {runs}.
    "locked" Locked { line: Line, compartment: Cells, runs: Runs }
    /// However the straights of {line} fit together, they use {digits}.
    "line-needs" LineNeeds { line: Line, digits: Digits }
    /// {compartment} lies wholly within {groups}.
    "split" Split { compartment: Cells, groups: Runs }
    /// {compartment} cannot be {run}: {cells} would have only {digits} between them.
    "run-fails" RunFails { compartment: Cells, run: Run, cells: Cells, digits: Digits }
    /// {compartment} cannot be {run}: only {cells} could take {digits}.
    "run-crowds" RunCrowds { compartment: Cells, run: Run, cells: Cells, digits: Digits }
    /// If {compartment} is {run}, {cells} have only {digits}, which leave its other cells.
    "run-locks" RunLocks { compartment: Cells, run: Run, cells: Cells, digits: Digits }
    /// If {compartment} is {run}, only {cells} can take {digits}, so they hold nothing else.
    "run-hides" RunHides { compartment: Cells, run: Run, cells: Cells, digits: Digits }
    /// That leaves {runs} for {compartment}, and none of them allows the candidates that follow.
    "every-run" EveryRun { compartment: Cells, runs: Runs }

    // Rows against columns
    /// {bases} must each hold {digit}, and can only where they cross {covers}.
    "fish" Fish { digit: Digit, bases: Lines, covers: Lines }
    /// {digit} is in as many rows as columns. These {count} need it: {needing}; and only {count} can have it: {able}.
    "setti" Setti { digit: Digit, count: Number, needing: Lines, able: Lines }
    /// Rows and columns hold {digits} equally often. {needing} hold at least {least}, and {able} at most {most}.
    /// Both come to {count}, so every line is at its bound.
    "setti-set" SettiSet { digits: Digits, count: Number, needing: Lines, least: Sum, able: Lines, most: Sum }
    /// {line} misses {sets}.
    "misses" Misses { line: Line, sets: Sets }
    /// Rows and columns miss the same digits in all, which they can only if {line} misses {sets}.
    "balances" Balances { line: Line, sets: Sets }

    // Uniqueness
    /// If {cells} held only {digits}, those could swap and give a second solution. So {cell} holds neither.
    "rectangle" Rectangle { cells: Cells, digits: Digits, cell: Cell }
    /// {digit} in {cell} could change to {other} and disturb nothing, giving a second solution.
    "free-cell" FreeCell { cell: Cell, digit: Digit, other: Digit }
    /// {digit} in {cell} could change to {other}, giving a second solution, unless {line} holds {other}.
    "free-cell-unless" FreeCellUnless { cell: Cell, digit: Digit, other: Digit, line: Line }

    // Chains
    /// If {off}, then {on}: the cell has no other candidate.
    "link-cell" LinkCell { off: Lacks, on: Holds }
    /// If {off}, then {on}: {line} needs the digit and has no other place for it.
    "link-line" LinkLine { off: Lacks, on: Holds, line: Line }
    /// If {off}, then {on}: {compartment} is sure to use the digit and has no other place for it.
    "link-compartment" LinkCompartment { off: Lacks, on: Holds, compartment: Cells }
    /// If {on}, then {off}.
    "link-rival" LinkRival { on: Holds, off: Lacks }
    /// If {on}, then {off}: they are too far apart for a straight of {size}.
    "link-far" LinkFar { on: Holds, off: Lacks, size: Number }
    /// So {first} or {last}.
    "chain-ends" ChainEnds { first: Holds, last: Holds }
    /// Strong links join these so that either all of {first} are true or all of {second}.
    "colors" Colors { first: Candidates, second: Candidates }
    /// {one} and {other} have one colour and cannot both be true, so that colour is false.
    "color-clash" ColorClash { one: Candidate, other: Candidate }
    /// Each colour rules out the candidates that follow.
    "color-trap" ColorTrap {}

    // Trials
    /// Suppose that {case}.
    "suppose" Suppose { case: Holds }
    /// Suppose that {compartment} holds {run}.
    "suppose-run" SupposeRun { compartment: Cells, run: Run }
    /// Suppose that {line} holds {digit}.
    "suppose-required" SupposeRequired { line: Line, digit: Digit }
    /// Suppose that {line} does without {digit}.
    "suppose-absent" SupposeAbsent { line: Line, digit: Digit }
    /// Then {cell} has no candidate left.
    "no-candidate" NoCandidate { cell: Cell }
    /// Then {compartment} can make no straight.
    "no-run" NoRun { compartment: Cells }
    /// Then {line} needs {digit} and has no place for it.
    "no-place" NoPlace { line: Line, digit: Digit }
    /// Then the straights of {line} cannot fit together and use the digits it needs.
    "no-fit" NoFit { line: Line }
    /// Then {digit} is needed in {needing}, but there is room only in {able}, which are fewer.
    "no-balance" NoBalance { digit: Digit, needing: Lines, able: Lines }
    /// The supposition was wrong.
    "refuted" Refuted {}
}

impl Reason {
    /// Whether it opens a supposition, which lasts until the [`Self::Refuted`] that answers it.
    pub const fn supposes(&self) -> bool {
        use Reason::{Suppose, SupposeAbsent, SupposeRequired, SupposeRun};
        matches!(self, Suppose { .. } | SupposeRun { .. } | SupposeRequired { .. } | SupposeAbsent { .. })
    }

    pub(crate) const fn is_contradiction(&self) -> bool {
        use Reason::{NoBalance, NoCandidate, NoFit, NoPlace, NoRun};
        matches!(self, NoCandidate { .. } | NoRun { .. } | NoPlace { .. } | NoFit { .. } | NoBalance { .. })
    }
}

/// An object of the code and the facts in notation: `{"code": "sure", "compartment": "r1c123", …}`.
impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("code", self.code())?;
        self.texts().iter().try_for_each(|(name, text)| map.serialize_entry(name, text))?;
        map.end()
    }
}
