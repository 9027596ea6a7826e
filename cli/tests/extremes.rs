//! Every command meets extreme puzzles and input past its limits, under a cap on processor time and memory.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

const FULL: &str = "394871265867259341152436897925164783438725619671398524243617958789542136516983472";

/// The status, and words from the output, or from the message if the status is not 0.
type Outcome = (i32, &'static str);

const TWICE: Outcome = (1, "1 is twice in row 1");
const LONG_LINE: Outcome = (1, "longer than 65536 bytes");
const NO_TRUTH: Outcome = (1, "the truth 1n1 has no candidates");

fn sudokus() -> [String; 7] {
    let sixteen = FULL.char_indices().map(|(cell, digit)| if cell % 5 == 1 { digit } else { '.' }).collect();
    // The third breaks no rule, but leaves the 9 no place in row 1.
    let [empty, clash, no_solution] = ["", ".11", ".12345678.........9"].map(|start| format!("{start:.<81}"));
    [empty, sixteen, "123456789".repeat(81), FULL.to_owned(), no_solution, clash, "1".repeat(65_537)]
}

/// For the puzzles above, of which the first three have many solutions.
const fn on_sudokus(many: &'static str, full: &'static str, none: &'static str) -> [Outcome; 7] {
    [(0, many), (0, many), (0, many), (0, full), (0, none), TWICE, LONG_LINE]
}

const SUDOKU_COMMANDS: [(&str, [Outcome; 7]); 10] = [
    ("solve -", on_sudokus("multiple", FULL, "none")),
    ("path - --verify", on_sudokus("\tmultiple", "solved\t0\t\tunique", "stuck\t0\t\tnone")),
    ("steps - --verify", on_sudokus("\tmultiple", "found\t0\tunique", "found\t0\tnone")),
    ("rate - --system se,score,effort,level", on_sudokus("multiple", "0.0\teasy", "none")),
    ("batch solve - -o -", on_sudokus("\tmultiple", "\tsolved", "\tnone")),
    ("convert - --to original", on_sudokus("....", FULL, ".12345678.")),
    ("print - -o out.pdf --ratings --solutions --candidates", on_sudokus("", "", "")),
    ("tlg find - --truths 1N1", [(0, "none"), (0, "none"), (0, "none"), NO_TRUTH, NO_TRUTH, TWICE, LONG_LINE]),
    ("tlg show -", [(1, "standard input: this is not a TLG library"); 7]),
    ("scan -", [(1, "standard input: this is not a JPEG"); 7]),
];

fn straights() -> [String; 7] {
    let [one_black, apart, clash] = ["#", "19#", "11#"].map(|start| format!("{start:.<81}"));
    let full = format!("{FULL:0<162}");
    ["0".repeat(162), one_black, "#".repeat(81), full, apart, clash, "1".repeat(5 << 20)]
}

const fn on_straights(many: &'static str, full: &'static str) -> [Outcome; 7] {
    [(0, many), (0, many), (0, full), (0, full), (1, "too far apart"), TWICE, (1, "line 1: the line is too long")]
}

const STRAIGHTS_COMMANDS: [(&str, [Outcome; 7]); 3] = [
    ("straights solve -", on_straights("multiple", "")),
    ("straights path - --verify", on_straights("\tmultiple", "solved\t0\t\tunique")),
    ("straights convert - --to link", on_straights("bd=", "bd=")),
];

/// Each command line with its standard input.
fn past_limits() -> Vec<(String, String, Outcome)> {
    let [empty, sixteen, ..] = sudokus();
    let every_candidate = (0..729).map(|id| format!("{}r{}c{}", id % 9 + 1, id / 81 + 1, id / 9 % 9 + 1));
    let cloud = Vec::from_iter(every_candidate).join(",");
    let flags = [
        ("generate --clues 16".into(), (2, "from 17 to 80")),
        ("generate --clues 17 --seed 1".into(), (1, "no puzzle that fits turned up in 667 tries")),
        ("generate --clues 81".into(), (2, "from 17 to 80")),
        ("generate --clues 22 --symmetry full".into(), (2, "a multiple of 4")),
        ("generate --required x-wing --banned x-wing".into(), (2, "both required and banned")),
        ("generate --technique x-wing --filter nothing --tries 9".into(), (1, "no puzzle that fits")),
        ("generate --count 18446744073709551616".into(), (2, "too large")),
        ("generate --daily 2027-02-29".into(), (2, "a day of the calendar")),
        (format!("generate --pattern {empty}"), (2, "has 0 clues")),
        (format!("generate --pattern {sixteen}"), (2, "has 16 clues")),
        (format!("generate --pattern {FULL}"), (0, "")),
        ("batch generate --clues 16 -o -".into(), (2, "from 17 to 80")),
        ("batch generate --seed 1 --shard 3/2".into(), (2, "i from 1 to n")),
        ("straights generate --count 18446744073709551616".into(), (2, "too large")),
        (format!("solve {FULL} --threads 1025"), (2, "1..=1024")),
        (format!("tlg find {empty} --truths 1N1 --gur {cloud}"), (1, "too many fillings")),
        (format!("tlg find {empty} --truths 1N1 --daur {cloud}"), (1, "ran out of its budget")),
        (format!("tlg find {empty} --truths 1N1 --aur {cloud}"), (1, "10 to 64")),
        ("techniques --technique nothing".into(), (2, "invalid value 'nothing'")),
        ("completions nothing".into(), (2, "invalid value 'nothing'")),
    ];
    let inputs = [
        ("solve -".into(), "1".repeat(5 << 20), (1, "larger than 4194304 bytes")),
        ("solve -".into(), String::new(), (1, "there is no puzzle here")),
        ("solve -".into(), format!("{{\"a\":{}{}}}", "[".repeat(33), "]".repeat(33)), (1, "32")),
        ("solve -".into(), format!("{{\n{}}}", "\"a\": 1,\n".repeat(600_000)), (1, "4194304")),
        ("tlg show -".into(), " ".repeat((64 << 20) + 1), (1, "larger than 64 MB")),
        ("scan -".into(), " ".repeat((210 << 20) + 1), (1, "larger than 210 MB")),
        ("print - -o out.pdf".into(), format!("{FULL}\n").repeat(5001), (1, "at most 5000")),
        (format!("print - -o out.pdf --title {}", "W".repeat(20_000)), format!("{FULL}\n").repeat(9), (0, "")),
    ];
    flags.into_iter().map(|(line, outcome)| (line, String::new(), outcome)).chain(inputs).collect()
}

/// The caps are far above what any case needs, and only turn a hang or a blow-up into a failure.
fn capped() -> Command {
    let program = env!("CARGO_BIN_EXE_ninefold");
    if !cfg!(target_os = "linux") {
        return Command::new(program);
    }
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -t 60 && ulimit -v 2000000 && exec "$0" "$@""#, program]);
    shell
}

/// What went wrong, if anything.
fn fault(folder: &Path, line: &str, input: &str, (status, words): Outcome) -> Option<String> {
    fs::write(folder.join("in"), input).unwrap();
    let mut command = capped();
    // Each thread reserves address space, and the cap must suit a machine with many cores.
    command.args(["--threads", "2"]).args(line.split(' ')).current_dir(folder);
    let output = command.stdin(File::open(folder.join("in")).unwrap()).output().unwrap();
    let [out, error] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    let has_words = if status == 0 { out.contains(words) && error.is_empty() } else { error.contains(words) };
    let is_right = output.status.code() == Some(status) && has_words;
    (!is_right)
        .then(|| format!("{line:.99} < {input:.30}: {}, not \"{words}\": {out:.200} {error:.200}\n", output.status))
}

fn cases() -> Vec<(String, String, Outcome)> {
    let mut cases = past_limits();
    for (commands, puzzles) in [(&SUDOKU_COMMANDS[..], sudokus()), (&STRAIGHTS_COMMANDS[..], straights())] {
        for (line, outcomes) in commands {
            let case = |(puzzle, outcome): (&String, &Outcome)| (line.to_string(), puzzle.clone(), *outcome);
            cases.extend(puzzles.iter().zip(outcomes).map(case));
        }
    }
    cases
}

/// The commands that `--help` lists under `parent`, or `parent` itself if there are none.
fn commands_under(parent: &str) -> Vec<String> {
    let help = String::from_utf8(capped().args(parent.split_whitespace()).arg("-h").output().unwrap().stdout).unwrap();
    let Some((_, list)) = help.split_once("Commands:\n") else { return vec![parent.trim().to_owned()] };
    let names = list.lines().map_while(|line| line.split_whitespace().next()).filter(|&name| name != "help");
    names.flat_map(|name| commands_under(&format!("{parent} {name}"))).collect()
}

#[test]
fn every_command_ends_with_the_right_answer_or_a_clear_message() {
    let (folder, cases) = (tempfile::tempdir().unwrap(), cases());
    let commands = BTreeSet::from_iter(commands_under(""));
    assert!(commands.contains("straights path"), "{commands:?}");
    for command in commands {
        assert!(cases.iter().any(|(line, ..)| line.starts_with(&format!("{command} "))), "{command} has no case");
    }
    let faults = cases.iter().filter_map(|(line, input, outcome)| fault(folder.path(), line, input, *outcome));
    let faults = String::from_iter(faults);
    assert!(faults.is_empty(), "{faults}");
}

/// Made by adding candidates to `FULL` at random while it stayed the only solution. Its nets are slow to list.
const HARD_SUKAKU: &str = "\
    1.3456.89...4.6..91..4567.9.2.456.8.12345678912345678912.4567891..45678912.45..8.\
    .23456789..3456..9.23456789.234567.9..3.5.....23.567891234567891..45.78912.456789\
    1.34567...2345.7..12345.7.912.45....1.34567891234567.91..45.78.12.45.78912.45.7..\
    12345.789.234..7.9.23.5...9123.56789.234567..1234...89.234.67.9.23.56.89.2345678.\
    1..4.67.9..34567.91234567891...5.7.9123.56789123.56789..3..678912.456789.2..567.9\
    1.34.678912345.7891234567.912345.7.91234567.912..56.8..23.56..9123.56789.2.456789\
    1234567891.34.67891.3.567891234.67891.3.56..9123456789.23...7.9123.56789123.5.789\
    1.3...78..2.4...8.12.4...89123456.8912.45..891234..78.123.56789123456789123456789\
    12345.78.12.45.78912345678912..5..8912345.789123.5....12345678912..5.78912.......";

#[test]
fn steps_are_written_as_they_are_found() {
    let output = tempfile::NamedTempFile::new().unwrap();
    let mut child =
        capped().args(["steps", HARD_SUKAKU, "--threads", "2"]).stdout(output.reopen().unwrap()).spawn().unwrap();
    while output.as_file().metadata().unwrap().len() == 0 && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    let written = fs::read_to_string(output).unwrap();
    assert!(written.starts_with("1\tHidden Single") && !written.contains("found\t"), "{written:.200}");
}

#[test]
fn a_pipe_that_closes_among_the_steps_ends_the_run_quietly() {
    let mut child = capped().args(["steps", HARD_SUKAKU, "--threads", "2"]).stdout(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(first, "1\tHidden Single\t3b3 => r2c7=3");
    assert!(child.wait().unwrap().success());
}

#[test]
fn steps_written_early_keep_the_order_of_the_input() {
    let (folder, [_, sixteen, ..]) = (tempfile::tempdir().unwrap(), sudokus());
    let list = folder.path().join("list");
    fs::write(&list, [HARD_SUKAKU, &sixteen, "11", HARD_SUKAKU, FULL, HARD_SUKAKU].join("\n")).unwrap();
    let steps = |threads| {
        capped().arg("steps").arg(&list).args(["--preset", "extreme-speed", "--threads", threads]).output().unwrap()
    };
    let alone = String::from_utf8(steps("1").stdout).unwrap();
    assert_eq!(alone.matches("found\t").count(), 5);
    assert_eq!(String::from_utf8(steps("4").stdout).unwrap(), alone);
}
