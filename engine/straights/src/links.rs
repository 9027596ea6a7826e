//! The strong and weak links between a position's candidates.

use ninefold_grid::{Candidate, CandidateSet, Cell, CellSet, DigitSet, HouseSet};

use crate::layout::seen_from;
use crate::runs::within_reach;
use crate::{Position, Reason};

pub(crate) struct Links {
    position: Position,
    live: CandidateSet,
    /// For each candidate, the far end of each strong link and why it holds.
    strong: Vec<Vec<(Candidate, Reason)>>,
}

impl Links {
    pub(crate) fn new(position: &Position) -> Self {
        let mut strong = vec![Vec::new(); Candidate::COUNT];
        let mut join = |[one, other]: [Candidate; 2], reason: &dyn Fn(Candidate, Candidate) -> Reason| {
            for (off, on) in [(one, other), (other, one)] {
                let links: &mut Vec<(Candidate, Reason)> = &mut strong[off.index()];
                if links.iter().all(|&(known, _)| known != on) {
                    links.push((on, reason(off, on)));
                }
            }
        };
        for cell in position.empty_cells() {
            if let Some(digits) = position.options(cell).pair() {
                join(digits.map(|digit| Candidate::new(cell, digit)), &|off, on| Reason::LinkCell { off, on });
            }
        }
        let pairs = |digits: DigitSet, cells: CellSet| {
            digits.iter().filter_map(move |digit| {
                let places = Some(position.places(digit, cells)).filter(|set| set.is_subset(position.empty_cells()))?;
                Some(places.pair()?.map(|cell| Candidate::new(cell, digit)))
            })
        };
        for &compartment in position.compartments() {
            let (sure, compartment) = (position.state.runs(compartment).sure(), compartment.cells());
            for pair in pairs(sure, compartment) {
                join(pair, &|off, on| Reason::LinkCompartment { off, on, compartment });
            }
        }
        for line in HouseSet::LINES {
            for pair in pairs(position.required_in(line), line.cells()) {
                join(pair, &|off, on| Reason::LinkLine { off, on, line });
            }
        }
        Self { position: position.clone(), live: position.candidates(), strong }
    }

    /// The candidates that are true if this one is false: the other in a cell of two, or the other place of a sure or
    /// required digit that has two.
    pub(crate) fn strong(&self, candidate: Candidate) -> CandidateSet {
        self.strong[candidate.index()].iter().map(|&(on, _)| on).collect()
    }

    /// The candidates that are false if this one is true: those in its cell, its digit in its row and column, and
    /// digits too far from it in its compartments.
    pub(crate) fn weak(&self, candidate: Candidate) -> CandidateSet {
        let (cell, digit) = (candidate.cell(), candidate.digit());
        let mut rivals = CandidateSet::new(digit, seen_from(cell)) | CandidateSet::new(!DigitSet::of(digit), cell);
        for compartment in self.position.layout.of_cell(cell) {
            rivals |= CandidateSet::new(!within_reach(digit, compartment.size()), compartment.cells());
        }
        rivals & self.live
    }

    pub(crate) fn strong_with_reasons(&self, off: Candidate) -> &[(Candidate, Reason)] {
        &self.strong[off.index()]
    }

    pub(crate) fn weak_reason(&self, on: Candidate, off: Candidate) -> Reason {
        let holds_both = |cells: CellSet, other: Cell| other != on.cell() && cells.contains(other);
        let mut compartments = self.position.layout.of_cell(on.cell());
        match compartments.find(|compartment| holds_both(compartment.cells(), off.cell())) {
            Some(shared) if on.digit() != off.digit() => Reason::LinkFar { on, off, size: shared.size() },
            _ => Reason::LinkRival { on, off },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn candidates(text: &str) -> CandidateSet {
        text.split(' ').map(|one| Candidate::parse(one).unwrap()).collect()
    }

    #[test]
    fn links_need_a_digit_to_be_sure_and_reach_across_a_straight() {
        let mut board = crate::read(&format!("{:.<80}#", "..#######")).remove(0).unwrap();
        let row = CandidateSet::new(DigitSet::ALL, Cell::at(0, 0).row().cells());
        board.removed = row - candidates("411 511 611 412 512 612");
        let links = Links::new(&board.check().unwrap());
        let [four, five] = ["411", "511"].map(|one| Candidate::parse(one).unwrap());
        assert_eq!(links.strong(five), candidates("512"));
        assert_eq!(links.strong(four), CandidateSet::EMPTY);
        assert_eq!(links.weak(four) & row, candidates("511 611 412 612"));
        assert!(links.weak(four).contains(Candidate::parse("491").unwrap()));
    }
}
