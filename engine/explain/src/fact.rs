//! What fills the gaps of a sentence.

macro_rules! facts {
    ($($(#[$doc:meta])* $name:ident($content:ty),)*) => {
        /// Something on the board, and the part of speech that it takes.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Fact {
            $($(#[$doc])* $name($content),)*
        }

        /// What each kind of fact holds, in the form that `reasons!` asks for.
        #[allow(non_snake_case)]
        pub(crate) mod kind {
            $(pub(crate) mod $name {
                pub(crate) type Content = $content;
                pub(crate) use crate::Fact::$name as fact;
            })*
        }
    };
}

facts! {
    Number(usize),
    Digit(ninefold_grid::Digit),
    /// "3 and 5"
    Digits(ninefold_grid::DigitSet),
    /// "3 or 5"
    AnyDigit(ninefold_grid::DigitSet),
    Cell(ninefold_grid::Cell),
    Cells(ninefold_grid::CellSet),
    AnyCell(ninefold_grid::CellSet),
    /// Cells in the order in which they link up.
    Route(Vec<ninefold_grid::Cell>),
    House(ninefold_grid::House),
    Houses(ninefold_grid::HouseSet),
    AnyHouse(ninefold_grid::HouseSet),
    /// "r1c2", or "the 5 of row 3"
    Truth(ninefold_grid::Constraint),
    /// "5 in r1c2 and r1c3"
    Candidates(ninefold_grid::CandidateSet),
    /// "5 in r1c2 or r1c3"
    Node(ninefold_grid::CandidateSet),
    /// "5 from r1c2 and r1c3"
    Removal(ninefold_grid::CandidateSet),
    /// "r1c2 is 5": one of these is true.
    Holds(ninefold_grid::CandidateSet),
    /// "r1c2 is not 5": none of these is true.
    Lacks(ninefold_grid::CandidateSet),
    /// The colour in which a role is drawn.
    Color(ninefold_logic::Role),
    AnyColor([ninefold_logic::Role; 2]),
}
