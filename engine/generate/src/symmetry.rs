use ninefold_grid::{Cell, CellSet};

/// The moves that leave the clues' places as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    #[default]
    None,
    /// Point symmetry, as in most newspapers.
    HalfTurn,
    QuarterTurn,
    /// Left and right.
    Mirror,
    /// Top and bottom.
    Flip,
    /// About the line from r1c1 to r9c9.
    Diagonal,
    AntiDiagonal,
    /// All of the others at once.
    Full,
}

impl Symmetry {
    pub const ALL: [Self; 8] = [
        Self::None,
        Self::HalfTurn,
        Self::QuarterTurn,
        Self::Mirror,
        Self::Flip,
        Self::Diagonal,
        Self::AntiDiagonal,
        Self::Full,
    ];

    pub const fn id(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::HalfTurn => "half-turn",
            Self::QuarterTurn => "quarter-turn",
            Self::Mirror => "mirror",
            Self::Flip => "flip",
            Self::Diagonal => "diagonal",
            Self::AntiDiagonal => "anti-diagonal",
            Self::Full => "full",
        }
    }

    /// A cell with its images. They are all clues, or none is.
    pub fn orbit(self, cell: Cell) -> CellSet {
        let (row, column) = (cell.row().offset(), cell.column().offset());
        let images: &[(usize, usize)] = match self {
            Self::None => &[],
            Self::HalfTurn => &[(8 - row, 8 - column)],
            Self::QuarterTurn => &[(column, 8 - row), (8 - row, 8 - column), (8 - column, row)],
            Self::Mirror => &[(row, 8 - column)],
            Self::Flip => &[(8 - row, column)],
            Self::Diagonal => &[(column, row)],
            Self::AntiDiagonal => &[(8 - column, 8 - row)],
            Self::Full => return Self::QuarterTurn.orbit(cell) | Self::QuarterTurn.orbit(Cell::at(column, row)),
        };
        images.iter().fold(CellSet::of(cell), |orbit, &(row, column)| orbit.with(Cell::at(row, column)))
    }

    pub fn holds_for(self, cells: CellSet) -> bool {
        cells.iter().all(|cell| self.orbit(cell).is_subset(cells))
    }

    /// Each orbit once.
    pub(crate) fn orbits(self) -> impl Iterator<Item = CellSet> {
        Cell::ALL.into_iter().filter_map(move |cell| Some(self.orbit(cell)).filter(|orbit| orbit.first() == Some(cell)))
    }
}
