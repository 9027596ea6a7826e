//! Choices that would let cells without clues change and disturb nothing else, so giving a second solution.

use ninefold_grid::{Candidate, Cell, CellSet, Digit, DigitSet, House};

use crate::{Compartment, Passage, Position, Reason};

pub(crate) fn rectangles(position: &Position) -> Vec<Passage> {
    let mates = |cell: Cell, direction: usize| {
        let compartment = position.layout.of_cell(cell).nth(direction);
        compartment.map_or(CellSet::EMPTY, Compartment::cells).without(cell) & position.empty_cells()
    };
    let mut found = Vec::new();
    for corner in position.empty_cells() {
        let digits = position.options(corner);
        let twins = |direction| mates(corner, direction).iter().filter(|&cell| position.options(cell) == digits);
        for across in twins(0).filter(|_| digits.len() == 2) {
            for down in twins(1) {
                // Both sides that meet in the fourth corner must lie within compartments too.
                let Some(cell) = (mates(across, 1) & mates(down, 0)).first() else { continue };
                let cells = CellSet::from_iter([corner, across, down, cell]);
                let passage = Passage::from(Reason::Rectangle { cells, digits, cell });
                found.extend(passage.removing(position.candidates_of(digits, cell)).if_useful());
            }
        }
    }
    found
}

/// Whether the compartment is sure to stay a straight if `digit` in it changes to `other`.
fn can_change(position: &Position, compartment: Compartment, digit: Digit, other: Digit) -> bool {
    let stays_straight = |run: DigitSet| {
        let changed = run.without(digit).with(other).bits();
        !run.contains(other) && changed >> changed.trailing_zeros() == run.bits() >> run.bits().trailing_zeros()
    };
    position.state.runs(compartment).meeting(digit).iter().all(stays_straight)
}

pub(crate) fn free_cells(position: &Position) -> Vec<Passage> {
    let free = |candidate: Candidate, other: Digit| {
        let (cell, digit) = (candidate.cell(), candidate.digit());
        let mut compartments = position.layout.of_cell(cell);
        if other == digit || !compartments.all(|compartment| can_change(position, compartment, digit, other)) {
            return None;
        }
        // The cell's own compartment lacks the other digit, as it could not change to it otherwise.
        let may_block = |compartment: &Compartment| {
            position.options_in(compartment.line().cells() - compartment.cells()).contains(other)
        };
        let blocking = Vec::<House>::from_iter(position.layout.of_cell(cell).filter(may_block).map(Compartment::line));
        match blocking[..] {
            [] => Passage::from(Reason::FreeCell { cell, digit, other }).removing(position.candidates_of(digit, cell)),
            [line] if position.options(cell).len() == 1 => {
                Passage::from(Reason::FreeCellUnless { cell, digit, other, line }).requiring(
                    position,
                    line,
                    other.into(),
                )
            }
            _ => return None,
        }
        .if_useful()
    };
    let blanks = position.puzzle().blanks().iter();
    let options = blanks.flat_map(|cell| position.options(cell).iter().map(move |digit| Candidate::new(cell, digit)));
    options.filter_map(|candidate| Digit::ALL.into_iter().find_map(|other| free(candidate, other))).collect()
}
