//! Arguments about one digit across rows and columns.

use std::ops::RangeInclusive;

use ninefold_grid::{Digit, HouseSet};

use crate::layout::{DIRECTIONS, crossing};
use crate::tight::tight_sets;
use crate::{Passage, Position, Reason};

pub(crate) fn fish(position: &Position, sizes: RangeInclusive<usize>) -> Vec<Passage> {
    let (required, mut found) = (position.required(), Vec::new());
    for digit in Digit::ALL {
        let settled = position.places(digit, !position.empty_cells()).houses();
        for (lines, _) in DIRECTIONS {
            let needing = (required.lines_with(digit) & lines) - settled;
            let Some(first) = needing.first() else { continue };
            let places = Vec::from_iter(needing.iter().map(|line| position.state.offsets_with(digit, line)));
            for set in tight_sets(&places, *sizes.end()).into_iter().filter(|set| sizes.contains(&set.size())) {
                let (bases, covers): (HouseSet, _) = (set.pick(needing), crossing(first, set.options));
                let victims = position.candidates_of(digit, covers.cells() - bases.cells());
                let passage = Passage::from(Reason::Fish { digit, bases, covers }).removing(victims);
                found.extend(passage.requiring(position, covers, digit.into()).if_useful());
            }
        }
    }
    found
}

/// Each occurrence of a digit has a row and a column to itself, so it is in as many of the one as of the other.
/// Gives a contradiction if more of `lines` need it than lines across them can have it.
pub(crate) fn setti(position: &Position, digit: Digit, lines: HouseSet) -> Option<Passage> {
    let able: HouseSet =
        (HouseSet::LINES - lines).iter().filter(|&line| position.state.offsets_with(digit, line) != 0).collect();
    let mut needing = lines;
    for line in lines.iter().filter(|&line| !position.required_in(line).contains(digit)) {
        needing.remove(line);
        if needing.len() < able.len() {
            return None;
        }
    }
    if needing.len() > able.len() {
        return Some(Reason::NoBalance { digit, needing, able }.into());
    }
    let passage = Passage::from(Reason::Setti { digit, count: able.len(), needing, able });
    passage.requiring(position, able, digit.into()).excluding(position, lines - needing, digit.into()).if_useful()
}
