//! Lets the rules of Sudoku choose among a doubtful cell's readings, and says which cells a user should check.
//!
//! A reading that the network all but rules out is never chosen, so a player's clear mistake stands.

use ninefold_brute::Outcome;
use ninefold_grid::{Candidate, Cell, CellSet, Digit, DigitGrid};

use super::opinion::{Opinion, Value, values};
use super::puzzle::{cells_where, outcome};
use super::statistics::median;
use crate::{Content, ReadCell};

/// A given may be read another way if that is at least this likely beside its first reading: a printed puzzle is right.
const GIVEN_DOUBT: f32 = 0.002;
/// Givens with several solutions may just be unfinished, so it takes more doubt to change them.
const UNFINISHED_DOUBT: f32 = 0.03;
/// How much likelier a player is to write the right digit than any one wrong digit.
const PLAYER_SKILL: f32 = 150.0;
/// The repairs tried are any three of the likeliest few.
const CHANGES: usize = 14;
/// A player's digit is seldom under this share of the strength of their others, while a crease or a smudge is.
const FAINT_FOR_A_DIGIT: f32 = 0.55;
/// So a fainter cell's odds of holding one are multiplied by this.
const FAINT_ODDS: f32 = 0.15;
const SURE: f32 = 0.9;
const MARK_SURE: f32 = 0.7;
/// Too many flags hide the ones that matter, so doubtful pencil marks are flagged only up to this many flags in all.
const FLAGS_WITH_MARKS: usize = 6;

/// `givens` holds the cells where a digit, if there is one, is a given.
pub fn cells(opinions: &[Opinion; 81], givens: CellSet) -> [ReadCell; 81] {
    let seen = DigitGrid(opinions.each_ref().map(Opinion::likeliest));
    let mut digits = repair_givens(opinions, &seen, givens).unwrap_or(seen);
    let solution = solution(opinions, &digits, givens);
    let suspects = if solution.is_none() { suspects(opinions, &digits, givens) } else { CellSet::EMPTY };

    // The network knows neither which digit belongs in a cell nor how far the game has got.
    let (solved, open) = ((digits.filled() - givens).len() as f32, (!digits.filled()).len() as f32);
    let right_digit = if solution.is_some() { 4.0 } else { 1.0 } * ((solved + 1.0) / (open + 3.0)).min(2.0);

    let usual_ink = median((digits.filled() - givens).iter().map(|cell| opinions[cell.index()].contrast));

    let marks = weigh_marks(opinions, &digits);
    let mut cells = Cell::ALL.map(|cell| {
        let (index, is_given) = (cell.index(), givens.contains(cell));
        let fits = |value: Value| value.is_none() || solution.is_none_or(|solution| solution.0[index] == value);
        let is_faint = opinions[index].contrast < FAINT_FOR_A_DIGIT * usual_ink;
        let right_digit = right_digit * if is_faint { FAINT_ODDS } else { 1.0 };
        let prior = |value: Value| match value {
            None => 1.0,
            _ if is_given => 1.0 / if fits(value) { 1.0 } else { PLAYER_SKILL },
            _ if fits(value) => right_digit,
            _ => right_digit / PLAYER_SKILL,
        };
        let weight = |value: Value| opinions[index].chance(value) * prior(value);
        if !is_given || !fits(digits.0[index]) {
            digits.0[index] = values().max_by(|&a, &b| weight(a).total_cmp(&weight(b))).flatten();
        }
        let value = digits.0[index];
        let confidence = weight(value) / values().map(weight).sum::<f32>();
        let repaired = value != seen.0[index];
        let content = match value {
            Some(digit) if is_given => Content::Given(digit),
            Some(digit) => Content::Solved(digit),
            None => Content::Marks(Digit::ALL.into_iter().filter(|d| marks[index][d.index()] > 0.5).collect()),
        };
        let unsure = repaired || confidence < SURE || !fits(value) || suspects.contains(cell);
        ReadCell { content, confidence, unsure, repaired }
    });
    flag_marks(&mut cells, &marks);
    cells
}

/// The likeliest way to read the givens so that they have one solution, if they do not as they were seen.
fn repair_givens(opinions: &[Opinion; 81], seen: &DigitGrid, givens: CellSet) -> Option<DigitGrid> {
    let doubt = match outcome(seen, givens) {
        Outcome::Unique(_) => return None,
        Outcome::None => GIVEN_DOUBT,
        Outcome::Multiple => UNFINISHED_DOUBT,
    };
    let mut changes = Vec::new();
    for index in givens.iter().map(Cell::index) {
        let odds = |value: Value| opinions[index].chance(value) / opinions[index].chance(seen.0[index]);
        let others = values().filter(|&value| value != seen.0[index] && odds(value) >= doubt);
        changes.extend(others.map(|value| (index, value, odds(value))));
    }
    changes.sort_by(|a, b| b.2.total_cmp(&a.2));
    changes.truncate(CHANGES);

    let picked =
        |choice: u32| changes.iter().enumerate().filter(move |(bit, _)| choice >> bit & 1 == 1).map(|one| one.1);
    let choices = (1..1_u32 << changes.len()).filter(|choice| choice.count_ones() <= 3);
    let mut choices = Vec::from_iter(choices.map(|choice| (choice, picked(choice).map(|one| one.2).product::<f32>())));
    // Enough changes make a puzzle of anything, so all together must still be believable.
    choices.retain(|&(_, odds)| odds >= doubt / 10.0);
    choices.sort_by(|a, b| b.1.total_cmp(&a.1));
    let readings = choices.into_iter().map(|(choice, _)| {
        let mut digits = *seen;
        picked(choice).for_each(|&(index, value, _)| digits.0[index] = value);
        digits
    });
    readings.into_iter().find(|digits| matches!(outcome(digits, givens), Outcome::Unique(_)))
}

/// The givens' solution. Where they have several, the clearest of the other digits narrow them down.
fn solution(opinions: &[Opinion; 81], digits: &DigitGrid, givens: CellSet) -> Option<DigitGrid> {
    let clarity = |cell: &Cell| opinions[cell.index()].chance(digits.0[cell.index()]);
    let mut others = Vec::from_iter((digits.filled() - givens).iter().filter(|cell| clarity(cell) > SURE));
    others.sort_by(|a, b| clarity(a).total_cmp(&clarity(b)));
    let mut trusted = givens;
    loop {
        match outcome(digits, trusted) {
            Outcome::Unique(solution) => return Some(solution),
            Outcome::None => return None,
            Outcome::Multiple => trusted.insert(others.pop()?),
        }
    }
}

/// With no solution to go by: the digits that clash, or failing that the least clear givens that stand in its way.
fn suspects(opinions: &[Opinion; 81], digits: &DigitGrid, givens: CellSet) -> CellSet {
    let value = |cell: Cell| digits.0[cell.index()];
    let clashing = cells_where(digits.filled(), |cell| cell.peers().iter().any(|peer| value(peer) == value(cell)));
    if !clashing.is_empty() || outcome(digits, givens) != Outcome::None {
        return clashing;
    }
    let frees = |cell: &Cell| outcome(digits, givens.without(*cell)) != Outcome::None;
    let mut blocking = Vec::from_iter((givens & digits.filled()).iter().filter(frees));
    let clarity = |cell: &Cell| opinions[cell.index()].chance(value(*cell));
    blocking.sort_by(|a, b| clarity(a).total_cmp(&clarity(b)));
    blocking.into_iter().take(4).collect()
}

/// Where the clear marks keep to the rules, a doubtful one that breaks them is more likely a scrap of an arrow.
fn weigh_marks(opinions: &[Opinion; 81], digits: &DigitGrid) -> [[f32; 9]; 81] {
    let legal = digits.legal_candidates();
    let is_legal = |cell: Cell, digit: Digit| legal.contains(Candidate::new(cell, digit));
    let all = (!digits.filled()).iter().flat_map(|cell| Digit::ALL.map(|digit| (cell, digit)));
    let clear = Vec::from_iter(all.filter(|(cell, digit)| opinions[cell.index()].marks[digit.index()] > SURE));
    let breaking = clear.iter().filter(|&&(cell, digit)| !is_legal(cell, digit)).count();
    let odds = ((breaking as f32 + 2.0) / (clear.len() as f32 + 2.0) * 2.0).min(1.0);
    Cell::ALL.map(|cell| {
        Digit::ALL.map(|digit| match opinions[cell.index()].marks[digit.index()] {
            chance if is_legal(cell, digit) => chance,
            chance => chance * odds / (chance * odds + 1.0 - chance),
        })
    })
}

/// A cell of marks is only as sure as its least sure mark.
fn flag_marks(cells: &mut [ReadCell; 81], marks: &[[f32; 9]; 81]) {
    let room = FLAGS_WITH_MARKS.saturating_sub(cells.iter().filter(|cell| cell.unsure).count());
    let mut doubtful = Vec::new();
    for (cell, marks) in cells.iter_mut().zip(marks).filter(|(cell, _)| matches!(cell.content, Content::Marks(_))) {
        let least = marks.iter().map(|&chance| chance.max(1.0 - chance)).fold(1.0, f32::min);
        cell.confidence *= least;
        if least < MARK_SURE && !cell.unsure {
            doubtful.push(cell);
        }
    }
    doubtful.sort_by(|a, b| a.confidence.total_cmp(&b.confidence));
    doubtful.into_iter().take(room).for_each(|cell| cell.unsure = true);
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: &str = "82....9..319..4.....4.62....81............51......7.422..6....59...1..8....7....6";

    fn opinion(chances: &[(u8, f32)]) -> Opinion {
        let mut values = [1e-6; 10];
        chances.iter().for_each(|&(value, chance)| values[usize::from(value)] = chance);
        Opinion {
            values,
            marks: [0.0; 9],
            turns: [1.0, 0.0, 0.0, 0.0],
            by_hand: 0.0,
            height: 0.5,
            weight: 0.0,
            contrast: 200.0,
        }
    }

    /// Reads the puzzle, seen clearly but for one cell.
    fn read(index: usize, chances: &[(u8, f32)]) -> [ReadCell; 81] {
        let puzzle = DigitGrid::parse(PUZZLE).unwrap();
        let mut opinions = puzzle.0.map(|digit| opinion(&[(digit.map_or(0, Digit::value), 1.0)]));
        opinions[index] = opinion(chances);
        cells(&opinions, puzzle.filled())
    }

    fn answer(index: usize) -> Digit {
        let Outcome::Unique(solution) = outcome(&DigitGrid::parse(PUZZLE).unwrap(), CellSet::ALL) else { panic!() };
        solution.0[index].unwrap()
    }

    fn flagged(cells: &[ReadCell; 81]) -> Vec<usize> {
        (0..81).filter(|&index| cells[index].unsure).collect()
    }

    #[test]
    fn a_doubtful_given_is_read_so_that_the_puzzle_solves() {
        let cells = read(0, &[(3, 0.9), (8, 0.1)]);
        assert_eq!(cells[0].content, Content::Given(answer(0)));
        assert!(cells[0].repaired);
        assert_eq!(flagged(&cells), [0]);
    }

    #[test]
    fn a_clear_given_stands_though_it_clashes() {
        let cells = read(0, &[(3, 1.0)]);
        assert_eq!(cells[0].content, Content::Given(Digit::ALL[2]));
        assert_eq!(flagged(&cells), [0, 9]);
    }

    #[test]
    fn a_doubtful_solved_digit_is_read_as_the_solution() {
        let cells = read(2, &[(8, 0.8), (answer(2).value(), 0.2)]);
        assert_eq!(cells[2].content, Content::Solved(answer(2)));
        assert!(cells[2].repaired && cells[2].unsure);
    }

    #[test]
    fn a_doubtful_digit_must_be_about_as_strong_as_the_players_others() {
        let puzzle = DigitGrid::parse(PUZZLE).unwrap();
        let read = |contrast| {
            let mut opinions = puzzle.0.map(|digit| opinion(&[(digit.map_or(0, Digit::value), 1.0)]));
            (40..81).for_each(|index| opinions[index] = opinion(&[(answer(index).value(), 1.0)]));
            opinions[2] = Opinion { contrast, ..opinion(&[(0, 0.6), (answer(2).value(), 0.4)]) };
            cells(&opinions, puzzle.filled())[2].content
        };
        assert_eq!(read(200.0), Content::Solved(answer(2)));
        assert_eq!(read(60.0), Content::EMPTY);
    }

    #[test]
    fn a_clear_mistake_is_read_as_written() {
        let cells = read(2, &[(8, 0.998), (answer(2).value(), 0.002)]);
        assert_eq!(cells[2].content, Content::Solved(Digit::ALL[7]));
        assert!(!cells[2].repaired);
        assert_eq!(flagged(&cells), [2]);
    }
}
