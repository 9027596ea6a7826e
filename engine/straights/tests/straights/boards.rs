use ninefold_grid::{Cell, DigitSet};
use ninefold_straights::{Board, Outcome, compartments, grade, solve};

use crate::board;

/// A board with this first row and nothing else.
fn with_row(row: &str) -> Board {
    board(&format!("{row:.<80}#"))
}

#[test]
fn black_cells_cut_lines_into_compartments() {
    let all = compartments(with_row("..#.a....").puzzle.black);
    let first = Vec::from_iter(all.iter().take(4).map(|compartment| compartment.cells().to_string()));
    assert_eq!(first, ["r1c12", "r1c4", "r1c6789", "r2c123456789"]);
    assert_eq!(all.len(), 20);
}

#[test]
fn breaches_name_the_cells_at_fault() {
    let breaches = |row| Vec::from_iter(with_row(row).breaches().iter().map(ToString::to_string));
    assert_eq!(breaches("1.3#9.7#5"), [""; 0]);
    assert_eq!(breaches("5..e....."), ["5 is twice in row 1: r1c1, r1c4"]);
    assert_eq!(breaches("124#....."), ["the digits in r1c13 are too far apart for a straight of 3"]);
    assert_eq!(breaches("91#......"), ["the digits in r1c12 are too far apart for a straight of 2"]);
    // There are no boxes.
    assert_eq!(breaches("5.........5"), [""; 0]);
    assert!(with_row("124#.....").check().is_err());
}

#[test]
fn a_black_clue_leaves_its_lines_but_joins_no_straight() {
    let position = with_row("2.i......").check().unwrap();
    assert_eq!(position.options(Cell::at(0, 1)).to_string(), "1345678");
    assert_eq!(position.runs(position.compartments()[0]), [0b11, 0b110].map(DigitSet::from_bits));
    assert_eq!(position.required()[Cell::at(0, 0).row()].to_string(), "23456789");
}

#[test]
fn improper_puzzles_have_no_grade() {
    for (board, outcome) in [(Board::default(), Outcome::Multiple), (with_row("1.b......"), Outcome::None)] {
        let position = board.check().unwrap();
        assert_eq!(solve(&position, &|| false), Ok(outcome));
        assert_eq!(grade(&position, &|| false), Ok(None));
    }
}
