//! One puzzle, held in the ways that people hold it, and damaged in the ways that it gets damaged.

use ninefold_formats::{Cause, Format, Puzzles, ReadError, decode, read, write};
use ninefold_grid::{Candidate, Cell, Entry};

use crate::samples::*;

#[test]
fn any_usual_blank_in_a_line_or_a_grid() {
    for blank in ["0", "_", "*", "x", "X", "-", "?", "·", "□"] {
        assert_reads(&PUZZLE.replace('.', blank));
        assert_reads(&rows(str::to_owned).replace('.', blank));
        assert_reads(&write(&draft(PUZZLE), Format::Grid).replace('.', blank));
    }
}

#[test]
fn a_line_in_groups() {
    for width in [1, 3, 9, 27] {
        for separator in [" ", ",", ", ", "\t", "|", "/", "+"] {
            assert_reads(&groups(PUZZLE, width).join(separator));
        }
    }
    assert_reads(&format!("Tuesday 12: {} 7", groups(PUZZLE, 9).join(" ")));
    assert_reads(&groups(PUZZLE, 1).join(",").replace('.', ""));
    let nested: Vec<String> = groups(PUZZLE, 9).iter().map(|row| groups(row, 1).join(", ")).collect();
    assert_reads(&format!("[[{}]]", nested.join("], [")).replace('.', "0"));
}

#[test]
fn a_line_among_other_fields() {
    for layout in [
        "P ED=7.2/1.2/1.2",
        "17,P,S,hard",
        "S;P",
        "\"P\"",
        "#12 P",
        "No. #12: P",
        "3. P # as hard as O",
        "> P",
        "P https://example.com/thread",
        "[code]P[/code]",
    ] {
        assert_reads(&layout.replace('P', PUZZLE).replace('S', SOLUTION).replace('O', OTHER));
    }
    assert_eq!(outcomes(&format!("{PUZZLE} {OTHER}")), [PUZZLE, OTHER]);
}

#[test]
fn any_frame() {
    let boxed = write(&draft(PUZZLE), Format::Grid);
    assert_reads(&boxed.replace('|', "│").replace('-', "─").replace('+', "┼"));
    assert_reads(&boxed.replace('+', "."));
    assert_reads(&boxed.replace('+', "*").replace('|', "!"));
    assert_reads(&boxed.replace('-', "=").replace(' ', "\u{A0}"));
    assert_reads(&boxed.lines().map(|line| format!("> {line}\n")).collect::<String>());
    assert_reads(&rows(|row| format!("---------\n{row}")));
    assert_reads(&rows(|row| format!("{row}\n")));
    assert_reads(&groups(&rows(str::to_owned), 30).join("\n"));
    assert_reads(&rows(|row| format!("| {} |\n+---+---+", groups(row, 1).join(" | ").replace('.', " "))));
    assert_reads(&format!("1 2 3 4 5 6 7 8 9\n{boxed}"));
}

#[test]
fn spreadsheets_with_empty_fields() {
    for separator in [",", ";", "\t", "\",\""] {
        assert_reads(&table(separator));
    }
}

#[test]
fn spreadsheets_as_data_tools_save_them() {
    for (separator, format) in [(",", ".0"), (",", "E+00"), ("\t", ".00e+00"), (";", ".00")] {
        assert_reads(
            &('1'..='9').fold(table(separator), |text, digit| text.replace(digit, &format!("{digit}{format}"))),
        );
    }
    assert_refuses(&table(",").replace(",5,1,", ",5,1E+01,"), 2, Cause::Field { text: "1E+01".into() });
    for error in ["#DIV/0!", "#N/A", "#NAME?"] {
        assert_refuses(&table(",").replace("\n3,", &format!("\n{error},")), 3, Cause::Field { text: error.into() });
    }
    assert_reads(&format!("Monday,,,,,,,,,\n{}", table(",").replace('\n', ",\n")));
    assert_refuses(&table(",").replace(",5,1,", ",5,NA,"), 2, Cause::Field { text: "NA".into() });
    assert_refuses(&table(",").replace(",5,1,", ",5,12,"), 2, Cause::RowLength { row: 2, count: 10 });
}

#[test]
fn a_puzzle_that_a_spreadsheet_took_for_a_number_is_refused() {
    for (layout, number) in [("@", "5.10080E+68"), ("7;@;S", "5E+68"), ("@;hard", "5,1008e+68")] {
        let text = layout.replace('S', SOLUTION).replace('@', number);
        assert_refuses(&format!("quizzes\n{text}"), 2, Cause::Rounded { text: number.into() });
    }
    assert_reads(&format!("{PUZZLE},5.94728E+80"));
    assert_reads(&format!("One of 6.67E+21 grids\n{PUZZLE}"));
}

#[test]
fn a_title_inside_a_sheet_never_makes_a_wrong_grid() {
    const EMPTY_ROW: &str = ",,,,,,,,\n";
    let sheet = groups(OTHER, 9).iter().map(|row| groups(row, 1).join(",").replace('.', "") + "\n").collect::<Vec<_>>();
    for above in 1..9 {
        for (before, after) in [(0, 0), (0, above), (9 - above, 0), (1, 1)] {
            let title = format!("{}Week 3{}{}", EMPTY_ROW.repeat(before), EMPTY_ROW, EMPTY_ROW.repeat(after));
            let text = format!("{}{title}{}", sheet[..above].concat(), sheet[above..].concat());
            assert_refuses(&text, above + before + 1, Cause::Interrupted);
        }
    }
    let whole = sheet.concat();
    assert_eq!(outcomes(&format!("Week 3\n{EMPTY_ROW}Monday\n{whole}Tuesday\n{}", table(","))), [OTHER, PUZZLE]);
    assert_eq!(
        outcomes(&format!("{}Tuesday\n{whole}", sheet[1..].concat())),
        ["line 1: the grid has 8 rows, not 9", OTHER]
    );
}

#[test]
fn empty_rows_around_a_table_are_dropped_only_if_that_leaves_no_doubt() {
    let padded = |rows: &str| format!(",,,,,,,,\n{rows},,,,,,,,\n");
    assert_eq!(outcomes(&padded(&format!("5{}", table(",")))), [PUZZLE.replacen('.', "5", 1)]);
    assert_refuses(&padded(&table(",")), 1, Cause::RowCount { count: 11 });
}

#[test]
fn titles_and_remarks_around_a_grid() {
    for title in ["Puzzle 12 of 81", "12", "14.3.2021", "2021-03-14 12:45", "第１２期", "# note", "*********", "..."]
    {
        for gap in ["\n", "\n\n"] {
            assert_reads(&format!("{title}{gap}{}7.2\nAny ideas?", rows(str::to_owned)));
            assert_reads(&format!("{title}{gap}{}", groups(&rows(str::to_owned), 30).join("\n")));
        }
    }
    assert_reads(&rows(|row| format!("{row} <- look at r1c2")));
    assert_reads(&format!("{PUZZLE}\n\n{}", rows(str::to_owned)));
}

#[test]
fn full_width_and_typeset_characters() {
    assert_reads(&PUZZLE.chars().map(|cell| char::from_u32(cell as u32 + 0xFEE0).unwrap()).collect::<String>());
    assert_reads(&PUZZLE.replace("...", "…"));
}

#[test]
fn any_encoding_and_line_end_whole_or_streamed() {
    for end in ["\n", "\r\n", "\r"] {
        let text = format!("Café\n{}\n{}\n", rows(|row| row.replace('.', "·")), &OTHER[1..]).replace('\n', end);
        let marked = format!("\u{FEFF}{text}");
        let little = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
        let big = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>();
        let latin = text.chars().map(|character| character as u8).collect();
        let expected = [Ok(draft(PUZZLE)), Err(ReadError { line: 12, cause: Cause::CellCount { count: 80 } })];
        for bytes in [
            text.clone().into(),
            marked.clone().into(),
            little(&text),
            little(&marked),
            big(&text),
            big(&marked),
            latin,
        ] {
            assert_eq!(decode(&bytes), text);
            assert_eq!(read(&decode(&bytes)), expected);
            let streamed = Puzzles::new(&bytes[..]).unwrap().map(|found| found.unwrap().map(|record| record.draft));
            assert_eq!(streamed.collect::<Vec<_>>(), expected);
        }
    }
}

#[test]
fn many_grids_with_or_without_gaps() {
    for gap in ["\n", "\n\n", "\nGrid 02\n", "\n========\n"] {
        for format in [Format::Plain, Format::Grid] {
            assert_eq!(outcomes(&[PUZZLE, OTHER].map(|line| write(&draft(line), format)).join(gap)), [PUZZLE, OTHER]);
        }
    }
    assert_eq!(outcomes(&rows(str::to_owned).repeat(1_500)), vec![PUZZLE; 1_500]);
}

#[test]
fn a_line_is_never_padded_or_cut() {
    assert_refuses(&PUZZLE[1..], 1, Cause::CellCount { count: 80 });
    assert_refuses(&format!("{PUZZLE}."), 1, Cause::CellCount { count: 82 });
    assert_refuses(&format!("{} 5", &PUZZLE[1..]), 1, Cause::CellCount { count: 80 });
    assert_refuses(&format!("5,{}", &PUZZLE[1..]), 1, Cause::CellCount { count: 80 });
    assert_refuses(&format!("{},{SOLUTION},easy", &PUZZLE[1..]), 1, Cause::CellCount { count: 80 });
    assert_refuses(&PUZZLE.replacen('7', "a", 1), 1, Cause::Character { character: 'a' });
    let mut shifted = groups(PUZZLE, 9);
    shifted[2].pop();
    shifted[3].push('.');
    assert_refuses(&shifted.join(" "), 1, Cause::RowLength { row: 3, count: 8 });
    assert_refuses(&".".repeat(70_000), 1, Cause::LineTooLong { limit: 65_536 });
}

#[test]
fn a_grid_is_never_padded_or_cut() {
    let plain = rows(str::to_owned);
    assert_refuses(&plain[10..], 1, Cause::RowCount { count: 8 });
    assert_refuses(&format!("{plain}..1......"), 1, Cause::RowCount { count: 10 });
    assert_refuses(&plain[1..], 1, Cause::RowLength { row: 1, count: 8 });
    assert_refuses(&groups(&plain, 30).join("\n")[1..], 1, Cause::RowLength { row: 1, count: 8 });
    assert_refuses(&format!("Title\n{}", plain.replace("..7.", "..7")), 6, Cause::RowLength { row: 5, count: 8 });
    assert_refuses(&plain.replace("..7.", "..7o"), 5, Cause::Character { character: 'o' });
    assert_refuses(&table(",").replacen(",7,", ",7", 1), 5, Cause::RowLength { row: 5, count: 8 });
}

#[test]
fn text_with_no_puzzle_is_one_error() {
    for text in ["", "\n\n", "Meet at 19:30 in room 204.", "+---+\n# only a comment", &format!("# {PUZZLE}")] {
        assert_refuses(text, 1, Cause::NoPuzzle);
    }
}

#[test]
fn other_text_inside_a_bare_list_keeps_its_place() {
    assert_eq!(outcomes(&format!("{PUZZLE}\noops\n{OTHER}")), [PUZZLE, "line 2: there is no puzzle here", OTHER]);
    assert_eq!(outcomes(&format!("Easy\n{PUZZLE}\nHard\n{OTHER}\nEnjoy")), [PUZZLE, OTHER]);
}

#[test]
fn labels_beside_rows_and_above_columns() {
    let labelled = |label: fn(usize) -> String, separator: &str, blank: &str| -> String {
        let row = |(index, row): (usize, &String)| {
            format!("{}{separator}{}\n", label(index), groups(row, 1).join(separator).replace('.', blank))
        };
        groups(PUZZLE, 9).iter().enumerate().map(row).collect()
    };
    let labels: [fn(usize) -> String; 6] = [
        |row| char::from(b"ABCDEFGHJ"[row]).to_string(),
        |row| row.to_string(),
        |row| (row + 1).to_string(),
        |row| (9 - row).to_string(),
        |row| format!("\"r{}\"", row + 1),
        |row| format!("Row {}:", row + 1),
    ];
    for label in labels {
        for (separator, blank) in [(" ", "."), (" | ", "0"), (",", ""), ("\t", "")] {
            for columns in ["", " 1 2 3 4 5 6 7 8 9", " A B C D E F G H I", " c1 c2 c3 c4 c5 c6 c7 c8 c9"] {
                assert_reads(&format!("{}\n{}", columns.replace(' ', separator), labelled(label, separator, blank)));
            }
        }
        assert_refuses(
            &labelled(label, " ", ".").replacen(". . 7", ". 7", 1),
            5,
            Cause::RowLength { row: 5, count: 8 },
        );
    }
    assert_reads(&labelled(|row| format!("{}. ", row + 1), "", "."));
    let both_sides: String =
        groups(PUZZLE, 9).iter().zip(1..).map(|(row, number)| format!("{number}|{row}|{number}\n")).collect();
    assert_reads(&format!("123456789\n{both_sides}123456789"));
}

#[test]
fn frames_and_blanks_that_only_their_places_explain() {
    let boxed = write(&draft(PUZZLE), Format::Grid);
    for bar in ["*", "#", "I"] {
        assert_reads(&boxed.replace(['|', '+'], bar));
    }
    assert_reads(&boxed.replace('.', " "));
    assert_reads(&boxed.replace(' ', "").replace('.', " "));
    assert_reads(&boxed.replace("+\n", "+\n|       |       |       |\n"));
    assert_reads(&format!("<pre class=\"grid\">{}</pre>", boxed.replace(' ', "&nbsp;").replace('5', "[b]5[/b]")));
    for blank in ["o", "#", "空"] {
        assert_reads(&PUZZLE.replace('.', blank));
    }
}

#[test]
fn a_band_on_each_line() {
    let bands = |line: &str| groups(line, 27).join("\n");
    assert_eq!(outcomes(&format!("{}\n\n{}", bands(PUZZLE), bands(OTHER))), [PUZZLE, OTHER]);
    assert_refuses(&PUZZLE[..27], 1, Cause::CellCount { count: 27 });
    let nine_bands = [PUZZLE, OTHER, PUZZLE].map(|line| groups(line, 27)).concat();
    let in_rows: Vec<String> = nine_bands.iter().map(|band| groups(band, 9).join(" ")).collect();
    assert_refuses(&in_rows.join("\n"), 1, Cause::RowLength { row: 1, count: 27 });
}

#[test]
fn a_stray_empty_line_does_not_end_a_grid() {
    for text in [table("\t"), rows(str::to_owned)] {
        for above in 1..9 {
            let mut lines: Vec<&str> = text.lines().collect();
            lines.insert(above, "");
            assert_reads(&lines.join("\n"));
        }
    }
}

#[test]
fn a_short_grid_takes_no_rows_from_the_next() {
    let whole = rows(str::to_owned);
    let in_bands = |text: &str| groups(text, 30).join("\n");
    let short = "line 1: the grid has 8 rows, not 9";
    assert_eq!(outcomes(&format!("{}\n{whole}", &whole[10..])), [short, PUZZLE]);
    assert_eq!(outcomes(&format!("{}\n{}", in_bands(&whole[10..]), in_bands(&whole))), [short, PUZZLE]);
    let long = "line 10: the grid has 10 rows, not 9";
    assert_eq!(outcomes(&format!("{}\n{whole}{}", &whole[10..], &whole[80..])), [short, long]);
}

#[test]
fn a_grid_with_conflicts_is_read_as_it_stands() {
    let clashing = PUZZLE.replacen("..", "77", 1);
    assert_eq!(outcomes(&clashing), [clashing]);
}

#[test]
fn library_lines() {
    let mut expected = draft(PUZZLE);
    let [placed, first, second] = ["511", "712", "219"].map(|token| Candidate::parse(token).unwrap());
    expected.place(placed.cell(), placed.digit()).unwrap();
    expected.eliminate([first, second].into_iter().collect());
    let board = PUZZLE.replacen('.', "+5", 1);
    assert_eq!(write(&expected, Format::Library), format!(":0000:x:{board}:712 219::"));
    for layout in
        [":0000:x:@:712 219::", "0000:x:@:712,219", "12\t:0901-2:37:@:219712:113:214:5\tsolved", ":::@:712 219:"]
    {
        assert_eq!(read(&layout.replace('@', &board)), [Ok(expected.clone())], "{layout}");
    }
    assert_refuses(&format!(":0000:x:{board}:712 20::"), 1, Cause::Candidate { token: "20".into() });
    assert_refuses(&format!(":0000:x:{}", &board[..41]), 1, Cause::CellCount { count: 40 });
    let start = format!("123400000{}", "123456789".repeat(80));
    assert_refuses(&format!(":0000:s:{start}:{board}:::"), 1, Cause::OutsideSukaku { candidate: placed });
}

#[test]
fn a_sukaku_on_one_line_or_many() {
    let marks = write(&draft(PUZZLE), Format::Sukaku);
    let sukaku = read(&marks).remove(0).unwrap();
    assert_eq!(sukaku.start(), draft(PUZZLE).candidates() | draft(PUZZLE).givens().entries().collect());
    for (width, separator) in [(9, " "), (9, "\n"), (81, " "), (81, "\n")] {
        assert_eq!(read(&groups(&marks.replace('0', "."), width).join(separator)), [Ok(sukaku.clone())]);
    }
    assert_refuses(&marks[1..], 1, Cause::CellCount { count: 728 });
}

#[test]
fn a_lone_digit_of_a_sukaku_is_a_given_unless_a_peer_lists_it() {
    let entry = |marks: &str, cell: Cell| read(marks).remove(0).unwrap()[cell].entry;
    assert_eq!(entry(&format!("000050000{}", "123456789".repeat(80)), Cell::at(0, 0)), Entry::Empty);
    assert_eq!(entry(&write(&draft(PUZZLE), Format::Sukaku), Cell::at(1, 3)), draft(PUZZLE)[Cell::at(1, 3)].entry);
}
