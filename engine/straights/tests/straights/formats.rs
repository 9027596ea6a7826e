use ninefold_grid::{Cell, Digit, DigitSet};
use ninefold_straights::{Board, Fault, Format, Grade, read, recognizes, write};
use proptest::prelude::*;

use crate::{board, cases, made};

const LETTERS: &str = "##2...5##9a.....#...#..7#...5#..8#.......4.3...#.76#....#...#...#.5...#9##.6..8b#";
const CLUES: &str = "002000500910000000000007000500008000000040300000076000000000000000500009000600820";
const SUDOKU: &str = "...87.....6.2..3...524...9........8..3..2..196......24.4..1....7895.....5....3...";

fn strings() -> [String; 2] {
    let colors = LETTERS.chars().map(|letter| if letter == '#' || letter.is_alphabetic() { '1' } else { '0' });
    [LETTERS.replace(['.', '#'], "0").replace('a', "1").replace('b', "2"), colors.collect()]
}

fn faults(text: &str) -> Vec<Option<(usize, &'static str)>> {
    read(text).into_iter().map(|found| found.err().map(|error| (error.line, error.fault.code()))).collect()
}

#[test]
fn every_way_of_spelling_a_puzzle_is_read() {
    let [clues, colors] = strings();
    let rows = |text: &str| Vec::from_iter((0..9).map(|row| &text[9 * row..][..9])).join("\r\n");
    for text in [
        format!("{clues}{colors}"),
        format!("{}\n\n{colors}", clues.replace('0', "*")),
        format!("{} {colors}", clues.replace('0', "_")),
        format!("{clues}\t{colors}\t{clues}\tmy own\teasy"),
        format!("Clues:\n{}\nColours:\n{}", rows(&clues.replace('0', ".")), rows(&colors)),
        format!("Try this: <https://www.str8ts.com/str8ts.htm?bd={clues}{colors}&x=1>"),
        format!("See str8ts.com/str8ts.htm?bd={clues}{clues}{colors}."),
        format!("\u{feff}# Monday\n{LETTERS}  # a comment"),
        LETTERS.replace('.', "0").replace('#', "s"),
        rows(LETTERS),
        rows(LETTERS).chars().flat_map(|letter| [letter, ' ']).collect(),
    ] {
        assert_eq!(read(&text), [Ok(board(LETTERS))], "{text}");
        assert!(recognizes(&text), "{text}");
    }
    assert_eq!(write(&board(LETTERS), Format::Strings), format!("{clues}\n{colors}"));
}

#[test]
fn a_packed_link_has_each_kind_of_cell() {
    let link = format!("T9B090a0j0t0l0u0y{}", "f0".repeat(74));
    let board = board(&link);
    assert!(write(&board, Format::Letters).starts_with("9#i......"));
    assert_eq!([3, 4].map(|column| board.placed[Cell::at(0, column)]), [9, 1].map(Digit::new));
    let kept = [5, 6, 7].map(|column| (!board.removed.digits_in(Cell::at(0, column))).to_string());
    assert_eq!(kept, ["1", "13", "123456789"]);
    assert!(write(&board, Format::Packed).ends_with(&link));
}

#[test]
fn a_fault_names_its_line_and_the_rest_is_still_read() {
    let [clues, colors] = strings();
    let packed = write(&board(LETTERS), Format::Packed);
    let lines = [
        (LETTERS[1..].to_owned(), "length"),
        (LETTERS.replacen('5', "z", 1), "symbol"),
        (format!("{clues}{}", colors.replacen('1', "2", 1)), "symbol"),
        (CLUES.to_owned(), "no-colors"),
        (packed.replace("T9B", "X9B"), "variant"),
        (packed.replace("T9B", "T6B"), "variant"),
        (packed[..packed.len() - 1].to_owned(), "packed-length"),
        (packed.replacen("f0", "0k", 1), "symbol"),
        ("..#......".to_owned(), "rows"),
        ("12345".to_owned(), "length"),
    ];
    for (line, code) in lines {
        assert_eq!(faults(&format!("{LETTERS}\n{line}\n{LETTERS}")), [None, Some((2, code)), None], "{line}");
    }
    assert_eq!(faults("nothing here"), [Some((1, "no-puzzle"))]);
    let fault = read(&LETTERS.replacen('5', "é", 1)).remove(0).unwrap_err().fault;
    assert_eq!(fault, Fault::Symbol { found: "é".to_owned(), cell: Cell::at(0, 6) });
}

#[test]
fn a_sudoku_is_not_taken_for_straights() {
    let dashes = SUDOKU.replace('.', "0");
    for text in [
        SUDOKU,
        &format!("{SUDOKU}\n{SUDOKU}"),
        &format!("{dashes} # hard"),
        &format!("https://www.sudokuwiki.org/sudoku.htm?bd={dashes}"),
        &format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{}", "0a".repeat(81)),
    ] {
        assert!(!recognizes(text), "{text}");
    }
    assert!(recognizes("https://www.str8ts.com/str8ts.htm?bd=0012"));
}

proptest! {
    #![proptest_config(cases(128))]

    #[test]
    fn what_is_written_reads_back(seed: u64, cell in 0..81_usize, kept in 1..512_u16) {
        let made = made(Grade::Easy, seed);
        let mut board = Board::from(made.puzzle);
        for format in Format::ALL {
            prop_assert_eq!(read(&write(&board, format)), [Ok(board)]);
        }
        let mut blanks = made.puzzle.blanks().iter().cycle().skip(cell);
        let (placed, marked) = (blanks.next().unwrap(), blanks.next().unwrap());
        board.placed[placed] = made.solution[placed];
        board.removed = ninefold_grid::CandidateSet::new(!DigitSet::from_bits(kept), marked);
        prop_assert_eq!(read(&write(&board, Format::Packed)), [Ok(board)]);
    }

    #[test]
    fn any_text_gives_boards_or_faults(text in "((bd=)?(T9B)?([0-9a-j#.é ]{9}|[0-9a-f#.]{81}|[01]{81}|[0-9a-f]{162}|.{0,20})\n?){0,12}") {
        let found = read(&text);
        prop_assert!(!found.is_empty());
        for board in found.into_iter().flatten() {
            prop_assert_eq!(board.check().is_ok(), board.breaches().is_empty());
        }
    }
}
