use ninefold_grid::{Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, House, Position};

/// A position cut down to bit planes, so that it is cheap to copy and to change.
#[derive(Clone, Copy)]
pub(crate) struct Board {
    candidates: [CellSet; 9],
    entered: [CellSet; 9],
    empty: CellSet,
}

impl Board {
    pub(crate) fn new(position: &Position) -> Self {
        let entered: CandidateSet = position.values().entries().collect();
        Self {
            candidates: Digit::ALL.map(|digit| position.cells_with(digit)),
            entered: Digit::ALL.map(|digit| entered.cells_with(digit)),
            empty: position.empty_cells(),
        }
    }

    pub(crate) fn candidates(&self) -> CandidateSet {
        CandidateSet::from_planes(self.candidates)
    }

    pub(crate) fn empty_cells(&self) -> CellSet {
        self.empty
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.empty.is_empty()
    }

    pub(crate) fn cells_with(&self, digit: Digit) -> CellSet {
        self.candidates[digit.index()]
    }

    pub(crate) fn places(&self, digit: Digit, house: House) -> CellSet {
        self.cells_with(digit) & house.cells()
    }

    pub(crate) fn digits_in(&self, cell: Cell) -> DigitSet {
        self.candidates().digits_in(cell)
    }

    /// The digits that are not yet entered in a house.
    pub(crate) fn missing_from(&self, house: House) -> DigitSet {
        Digit::ALL.into_iter().filter(|digit| !self.entered[digit.index()].intersects(house.cells())).collect()
    }

    /// The cells with exactly one candidate.
    pub(crate) fn lone_cells(&self) -> CellSet {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for plane in self.candidates {
            twice |= once & plane;
            once |= plane;
        }
        once - twice
    }

    /// A cell that can take no digit, or a digit with no place in a house that needs it.
    pub(crate) fn dead_end(&self) -> Option<Constraint> {
        let homeless = |house: House| {
            let digit = self.missing_from(house).iter().find(|&digit| self.places(digit, house).is_empty())?;
            Some(Constraint::InHouse(digit, house))
        };
        let barren = self.empty - self.candidates().cells();
        barren.first().map(Constraint::Cell).or_else(|| House::ALL.into_iter().find_map(homeless))
    }

    /// Returns false, changing nothing, if `candidate` is not live.
    pub(crate) fn place(&mut self, candidate: Candidate) -> bool {
        let (cell, digit) = (candidate.cell(), candidate.digit());
        let live = self.cells_with(digit).contains(cell);
        if live {
            self.candidates.iter_mut().for_each(|plane| plane.remove(cell));
            self.candidates[digit.index()] -= cell.peers();
            self.entered[digit.index()].insert(cell);
            self.empty.remove(cell);
        }
        live
    }

    /// Returns those of `candidates` that were live.
    pub(crate) fn eliminate(&mut self, candidates: CandidateSet) -> CandidateSet {
        let live = candidates & self.candidates();
        for digit in Digit::ALL {
            self.candidates[digit.index()] -= live.cells_with(digit);
        }
        live
    }
}
