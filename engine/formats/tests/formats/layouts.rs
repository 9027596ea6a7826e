//! Layouts that are read only where they leave no doubt, each with the damage that it must not hide.

use ninefold_formats::{Cause, Format, read, write};

use crate::samples::*;

#[track_caller]
fn assert_no_puzzle(text: &str) {
    assert!(read(text).iter().all(Result::is_err), "{:?} in\n{text}", outcomes(text));
}

fn beside(left: &str, gap: &str, right: &str) -> String {
    left.lines().zip(right.lines()).map(|(left, right)| format!("{left}{gap}{right}\n")).collect()
}

/// The rows of a sheet, each with its eight tabs.
fn sheet(line: &str) -> Vec<String> {
    groups(line, 9).iter().map(|row| groups(row, 1).join("\t").replace('.', "")).collect()
}

fn trimmed(rows: &[String]) -> String {
    rows.iter().map(|row| row.trim_end().to_owned() + "\n").collect()
}

#[test]
fn a_wrapped_line() {
    for width in [25, 30, 41, 60, 64, 70, 72, 75, 76, 77] {
        for line in [PUZZLE.to_owned(), PUZZLE.replace('.', "0")] {
            for (start, line_end) in [("", "\n"), ("> ", "\r\n> "), ("", "=\n"), ("Hi,\nTry this: ", "\n")] {
                let text = format!("{start}{}\nAny ideas?", groups(&line, width).join(line_end));
                assert_reads(&text);
            }
        }
    }
    assert_reads(&groups(PUZZLE, 80).join("\n"));
    assert_reads(&format!("{} ED=7.2/1.2/1.2", groups(PUZZLE, 72).join("\n")));
    assert_reads(&groups(&groups(PUZZLE, 9).join(" "), 70).join("\n"));
    assert_reads(&groups(&groups(PUZZLE, 1).join(" "), 72).join("\n"));
    assert_eq!(outcomes(&[PUZZLE, OTHER].map(|line| groups(line, 76).join("\n")).join("\n")), [PUZZLE, OTHER]);
}

#[test]
fn a_short_line_is_not_completed_by_what_follows_it() {
    for rest in ["5", "--", "1.2", "10.5", "2 more soon", "??", "\n..", "...."] {
        let count = 81 - rest.split_whitespace().next().unwrap().len() - usize::from(rest == "....");
        assert_no_puzzle(&format!("{}\n{rest}", &PUZZLE[..count]));
    }
    let lost_a_cell = format!("{}\n{}.", &OTHER[1..76], &OTHER[76..]);
    assert_no_puzzle(&lost_a_cell);
    let short = |line, count| format!("line {line}: the puzzle has {count} cells, not 81 (or 729 for a Sukaku)");
    assert_eq!(
        outcomes(&format!("{}\n{}\n{OTHER}", &PUZZLE[..30], &PUZZLE[30..70])),
        [&short(1, 30), &short(2, 40), OTHER]
    );
    assert_no_puzzle(&groups(&write(&progress(), Format::Library), 76).join("\n"));
}

#[test]
fn text_before_the_first_row() {
    let plain = write(&draft(OTHER), Format::Plain);
    let spaced = groups(OTHER, 9).iter().map(|row| groups(row, 1).join(" ") + "\n").collect::<String>();
    for grid in [&plain, &spaced, &plain.replace('.', "0"), &plain.replace('.', "x"), &groups(&plain, 30).join("\n")] {
        for text in ["Stuck here: ", "Puzzle 12: ", "Any ideas? ", "Bob wrote: [code]", "求助："] {
            for after in ["", "\nThanks", "\n\n7.2"] {
                assert_eq!(outcomes(&format!("Hi\n{text}{grid}{after}")), [OTHER], "{text}{grid}{after}");
            }
        }
    }
    let marks = write(&draft(OTHER), Format::Candidates);
    assert_eq!(read(&format!("Stuck here: {}", marks.split_once('\n').unwrap().1)), read(&marks));
    assert_reads(&format!("Stuck here: {}", write(&draft(PUZZLE), Format::Grid)));
    assert_eq!(outcomes(&format!("One: {plain}\nTwo: {}", rows(str::to_owned))), [OTHER, PUZZLE]);
}

#[test]
fn a_title_does_not_stand_in_for_a_lost_row() {
    let plain = write(&draft(OTHER), Format::Plain);
    for title in ["Help.........", "Puzzle 987654321", "Help: ?????????", "Number 000000001"] {
        assert_refuses(&format!("{title}\n{}", &plain[10..]), 2, Cause::RowCount { count: 8 });
        assert_eq!(outcomes(&format!("{title}\n{plain}")), [OTHER]);
    }
}

#[test]
fn grids_side_by_side() {
    for format in [Format::Plain, Format::Grid] {
        let [puzzle, other, solution] = [PUZZLE, OTHER, SOLUTION].map(|line| write(&draft(line), format));
        for gap in [" ", "    ", "\t", " | "] {
            let two = beside(&puzzle, gap, &other);
            assert_eq!(outcomes(&format!("Monday    Tuesday\n{two}")), [PUZZLE, OTHER], "{two}");
            assert_eq!(outcomes(&format!("{two}\n{two}\n{puzzle}")), [PUZZLE, OTHER, PUZZLE, OTHER, PUZZLE], "{two}");
            assert_eq!(outcomes(&beside(&two, gap, &puzzle)), [PUZZLE, OTHER, PUZZLE], "{two}");
            assert_reads(&beside(&puzzle, gap, &solution));
        }
    }
    let two = beside(&rows(str::to_owned), "  ", &write(&draft(OTHER), Format::Plain));
    assert_no_puzzle(&two.replacen(".  .", "  ..", 1));
    assert_no_puzzle(&two.replacen(".  .", ".  ", 1));
    assert_no_puzzle(&two[21..]);
}

#[test]
fn a_sheet_whose_tabs_were_trimmed() {
    let rows = sheet(OTHER);
    for text in [trimmed(&rows), rows.join("\n").trim().to_owned(), rows.join("\n").trim_end().to_owned()] {
        assert_eq!(outcomes(&text), [OTHER], "{text}");
        assert_eq!(outcomes(&format!("Monday\n{text}\n\n{text}\nThanks")), [OTHER, OTHER], "{text}");
    }
    let starts_late = OTHER.replacen(".8..2", "....2", 1);
    assert_eq!(outcomes(sheet(&starts_late).join("\n").trim()), [starts_late]);
    assert_no_puzzle(&format!("82\t\n{}", rows[1..].join("\n")));
    // Nothing shows where these rows began.
    assert_no_puzzle(trimmed(&rows).trim());
    assert_no_puzzle(&rows.iter().map(|row| row.trim().to_owned() + "\n").collect::<String>());
    // Its empty first row might as well have been its last.
    assert_no_puzzle(&trimmed(&sheet(PUZZLE)));
    assert_no_puzzle(&rows.join("\n").replacen("6\t\t\t1", "6\t\t1", 1));
    assert_no_puzzle(&format!("{}5", trimmed(&rows[..8])));
}

#[test]
fn letters_and_hashes_as_blanks() {
    for blank in ["o", "O", "#"] {
        for (width, gap) in [(9, ""), (1, " "), (3, " | "), (1, ",")] {
            assert_reads(&format!("# Monday\n{}", rows(|row| groups(row, width).join(gap)).replace('.', blank)));
        }
        assert_reads(&write(&draft(PUZZLE), Format::Grid).replace('.', blank));
        assert_reads(&groups(PUZZLE, 9).join(" ").replace('.', blank));
        assert_no_puzzle(&rows(str::to_owned).replace("..7.", "..7").replace('.', blank));
    }
    let in_hashes = |row: &str| {
        let boxes: Vec<String> = groups(row, 3).iter().map(|three| groups(three, 1).join(" | ")).collect();
        format!("# {} #", boxes.join(" # ").replace('.', " "))
    };
    assert_reads(&rows(in_hashes));
    for comment in ["#########", "### 123 ###", "#12345678"] {
        assert_reads(&format!("{comment}\n{}{comment}", rows(str::to_owned)));
        assert_refuses(&format!("{comment}\n{}", &rows(str::to_owned)[10..]), 2, Cause::RowCount { count: 8 });
    }
}
