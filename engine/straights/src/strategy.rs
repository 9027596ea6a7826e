//! The strategies, in the order in which they are tried.

use crate::Grade;

macro_rules! strategies {
    ($($grade:ident: $($variant:ident $id:literal $name:literal),*;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Strategy {
            $($($variant,)*)*
        }

        impl Strategy {
            /// Easiest first.
            pub const ALL: &[Self] = &[$($(Self::$variant,)*)*];

            pub const fn id(self) -> &'static str {
                match self {
                    $($(Self::$variant => $id,)*)*
                }
            }

            /// Its English name, for the command line. The UI words the id.
            pub const fn name(self) -> &'static str {
                match self {
                    $($(Self::$variant => $name,)*)*
                }
            }

            /// The easiest grade whose puzzles may need it.
            pub const fn grade(self) -> Grade {
                match self {
                    $($(Self::$variant => Grade::$grade,)*)*
                }
            }
        }
    };
}

strategies! {
    Easy:
        LineElimination "line-elimination" "Line Elimination",
        NakedSingle "naked-single" "Naked Single",
        CompartmentRange "compartment-range" "Compartment Range",
        StrandedDigits "stranded-digits" "Stranded Digits";
    Moderate:
        HiddenSingle "hidden-single" "Hidden Single",
        SureCandidates "sure-candidates" "Sure Candidates";
    Tough:
        MindTheGap "mind-the-gap" "Mind the Gap",
        NakedPair "naked-pair" "Naked Pair",
        ConfinedDigit "confined-digit" "Required Digit in One Compartment",
        SplitCompartment "split-compartment" "Split Compartment",
        StrandedCandidate "stranded-candidate" "Stranded Candidate",
        NakedTriple "naked-triple" "Naked Triple",
        HiddenPair "hidden-pair" "Hidden Pair",
        GapAcrossCells "gap-across-cells" "Gap Across Two Cells",
        HiddenTriple "hidden-triple" "Hidden Triple",
        NakedQuad "naked-quad" "Naked Quad",
        HiddenQuad "hidden-quad" "Hidden Quad",
        NakedQuint "naked-quint" "Naked Quint",
        HiddenQuint "hidden-quint" "Hidden Quint",
        LockedCompartments "locked-compartments" "Locked Compartments",
        LineEnumeration "line-enumeration" "Line Enumeration";
    Diabolical:
        XWing "x-wing" "X-Wing",
        Setti "setti" "Setti's Rule",
        Swordfish "swordfish" "Swordfish",
        Jellyfish "jellyfish" "Jellyfish",
        Starfish "starfish" "Starfish",
        LargeFish "large-fish" "Large Fish";
    Extreme:
        UniqueRectangle "unique-rectangle" "Unique Rectangle",
        FreeCell "free-cell" "Free Cell",
        YWing "y-wing" "Y-Wing",
        SettiSet "setti-set" "Setti on a Set",
        XyChain "xy-chain" "XY-Chain",
        Coloring "coloring" "3D Colouring",
        Chain "chain" "Chain",
        SettiConsideration "setti-consideration" "Setti Consideration",
        BlackCellAnalysis "black-cell-analysis" "Black Cell Analysis",
        Trial "trial" "Trial";
}

impl Strategy {
    /// Whether it holds only if the puzzle as set has one solution.
    pub const fn assumes_unique(self) -> bool {
        matches!(self, Self::UniqueRectangle | Self::FreeCell)
    }

    /// Whether it is run twice, as [`Pass`](crate::Pass) A and B.
    pub const fn has_passes(self) -> bool {
        matches!(self, Self::CompartmentRange | Self::StrandedDigits | Self::SureCandidates)
    }
}
