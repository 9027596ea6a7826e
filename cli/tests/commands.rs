//! The program, run as a script would run it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::thread;

use serde_json::{Value, json};

/// Singles, one step of locked candidates, then singles.
const PUZZLE: &str = "...87.....6.2..3...524...9........8..3..2..196......24.4..1....7895.....5....3...";
const SOLUTION: &str = "394871265867259341152436897925164783438725619671398524243617958789542136516983472";
const WITH_RECTANGLES: &str = "5....1..........4...8.52...7.9...8..4.....1.........39...38.5.6.....67..9.47....1";

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Run {
    fn lines(&self) -> Vec<&str> {
        self.stdout.lines().collect()
    }

    fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn run(arguments: &[&str], input: &str) -> Run {
    let mut child = start(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

fn answer(arguments: &[&str]) -> Value {
    let run = run(&[arguments, &["--json"]].concat(), "");
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    run.json().remove(0)
}

fn without_solution() -> String {
    PUZZLE.replacen('.', "1", 1)
}

fn with_several_solutions() -> String {
    PUZZLE.replacen('8', ".", 1)
}

#[test]
fn no_solution_and_several_are_answers() {
    let input = [PUZZLE, &without_solution(), &with_several_solutions()].join("\n");
    let solved = run(&["solve", "-"], &input);
    assert_eq!((solved.status, solved.lines(), solved.stderr.as_str()), (0, vec![SOLUTION, "none", "multiple"], ""));
    assert_eq!(answer(&["solve", PUZZLE]), json!({"solutions": "unique", "solution": SOLUTION}));

    let paths = run(&["path", "-", "--json", "--technique", "hidden-single,naked-single,locked-candidates"], &input);
    let verdicts: Vec<Value> = paths.json().iter().map(|path| json!([path["status"], path["solutions"]])).collect();
    assert_eq!(json!(verdicts), json!([["solved", "unique"], ["stuck", "none"], ["stuck", "multiple"]]));
    assert_eq!(run(&["path", &without_solution()], "").stdout, "stuck\t0\t\tnone\n");
}

#[test]
fn a_bad_puzzle_keeps_its_place_and_the_run_goes_on() {
    let input = [PUZZLE, &PUZZLE[1..], &PUZZLE.replacen('.', "8", 1), "oops", PUZZLE].join("\n");
    let plain = run(&["solve", "-"], &input);
    assert_eq!((plain.status, plain.lines()), (1, vec![SOLUTION, "invalid", "invalid", "invalid", SOLUTION]));
    assert_eq!(
        plain.stderr,
        "ninefold: line 2: the puzzle has 80 cells, not 81 (or 729 for a Sukaku)\n\
         ninefold: line 3: 8 is twice in row 1: r1c1, r1c4\n\
         ninefold: line 4: there is no puzzle here\n"
    );
    for command in [&["path", "--json"][..], &["steps", "--json", "--technique=x-wing"], &["convert", "--to=json"]] {
        let answers = run(&[command, &["-"]].concat(), &input);
        let failed: Vec<bool> = answers.json().iter().map(|answer| answer["error"].is_string()).collect();
        assert_eq!((answers.status, failed), (1, vec![false, true, true, true, false]));
    }
}

#[test]
fn input_is_a_file_or_the_argument_itself() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("puzzles.txt");
    std::fs::write(
        &file,
        format!("\u{FEFF}{PUZZLE}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    )
    .unwrap();
    for input in [file.to_str().unwrap(), PUZZLE, &PUZZLE.replace('.', "-"), &PUZZLE.replace('.', "x")] {
        assert_eq!(run(&["solve", input], "").lines(), [SOLUTION]);
    }
    for input in ["missing", "0123456789abcdef0123456789abcdef.txt", folder.path().to_str().unwrap()] {
        let failed = run(&["solve", input], "");
        assert_eq!((failed.status, failed.stdout.as_str()), (1, ""));
        assert!(failed.stderr.starts_with(&format!("ninefold: cannot read {input}: ")), "{}", failed.stderr);
    }
    assert_eq!(run(&["solve", "-"], "").status, 1);
}

#[test]
fn wrong_usage_exits_with_2_and_names_the_mistake() {
    for (arguments, mistake) in [
        (&["solve"][..], "<INPUT>"),
        (&["solve", "--jsno"], "--jsno"),
        (&["solve", "-", "--threads", "0"], "--threads"),
        (&["path", "-", "--technique", "x-wing,guesswork"], "guesswork"),
        (&["path", "-", "--preset", "fastest"], "fastest"),
        (&["steps", "-", "--option", "luck"], "luck"),
        (&["convert", "-", "--to", "pdf"], "pdf"),
    ] {
        let failed = run(arguments, PUZZLE);
        assert_eq!((failed.status, failed.stdout.as_str()), (2, ""));
        assert!(failed.stderr.contains(mistake), "{}", failed.stderr);
    }
}

#[test]
fn a_file_gets_the_same_answers_and_complaints_as_a_pipe() {
    let list = format!("{}{}\n", format!("{PUZZLE}\n{WITH_RECTANGLES}\n").repeat(50), &PUZZLE[1..]).repeat(3);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(file.path(), &list).unwrap();
    let piped = run(&["solve", "-"], &list);
    let read = run(&["solve", file.path().to_str().unwrap(), "--threads", "3"], "");
    assert_eq!((piped.lines().len(), piped.lines()[201]), (303, "invalid"));
    assert_eq!((read.status, read.stdout, read.stderr), (1, piped.stdout, piped.stderr));
}

#[test]
fn threads_never_change_the_output() {
    let input = [WITH_RECTANGLES, SOLUTION, &PUZZLE[1..], PUZZLE, &without_solution(), ""].join("\n").repeat(40);
    let [one, many] = ["1", "5"].map(|threads| run(&["path", "-", "--threads", threads], &input));
    assert_eq!(one.lines().iter().filter(|line| line.starts_with("solved")).count(), 120);
    assert_eq!((one.status, one.stdout, one.stderr), (many.status, many.stdout, many.stderr));
}

/// So that an interrupted run has lost nothing, and another program can hold a conversation with this one.
#[test]
fn each_answer_is_written_before_the_next_puzzle_arrives() {
    for threads in ["1", "3"] {
        let mut child = start(&["solve", "-", "--threads", threads]);
        let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let mut answers = BufReader::new(stdout).lines();
        for _ in 0..3 {
            writeln!(stdin, "{PUZZLE}").unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), SOLUTION);
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    for threads in ["1", "3"] {
        let mut child = start(&["solve", "-", "--threads", threads]);
        let mut stdin = child.stdin.take().unwrap();
        thread::spawn(move || while writeln!(stdin, "{PUZZLE}").is_ok() {});
        assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap(), SOLUTION);
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
fn an_answer_comes_while_the_input_stays_open() {
    let mut child = start(&["solve", "-"]);
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (puzzle, answer) in [(PUZZLE, SOLUTION), (&with_several_solutions(), "multiple")] {
        writeln!(stdin, "{puzzle}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_path_reports_each_step_with_its_proof() {
    let last_cell = SOLUTION.replacen('3', ".", 1);
    let step = json!({
        "technique": "full-house", "name": "Full House", "notation": "b1 => r1c1=3",
        "placements": ["3r1c1"], "eliminations": [], "truths": ["1n1"], "assumes_unique": false,
    });
    let expected = json!({
        "status": "solved", "solutions": "unique", "score": 4, "hardest": "full-house", "hardest_name": "Full House",
        "verified": true, "steps": [step],
    });
    assert_eq!(answer(&["path", &last_cell, "--verify"]), expected);
    assert_eq!(
        run(&["path", &last_cell], "").lines(),
        ["1\tFull House\tb1 => r1c1=3", "solved\t4\tFull House\tunique"]
    );
}

#[test]
fn flags_choose_the_techniques() {
    let hardest = |flags: &[&str]| answer(&[&["path", PUZZLE], flags].concat())["hardest"].clone();
    assert_eq!(hardest(&[]), "locked-candidates");
    assert_eq!(hardest(&["--preset", "whip-rating", "--option", "jepom,amsls", "--whip-memory", "normal"]), "whip");
    assert_eq!(hardest(&["--preset", "whip-rating", "--technique", "locked-candidates"]), "locked-candidates");

    let assumes = |flags: &[&str]| {
        let path = answer(&[&["path", WITH_RECTANGLES], flags].concat());
        path["steps"].as_array().unwrap().iter().any(|step| step["assumes_unique"] == true)
    };
    assert!(assumes(&["--technique", "hidden-single,naked-single,locked-candidates,unique-rectangle"]));
    assert!(!assumes(&["--no-uniqueness"]));

    let first = |order: &str| answer(&["techniques", "--technique", "aic,turbot-fish", "--order", order])["id"].clone();
    assert_eq!([first("default"), first("yzf")], ["turbot-fish", "aic"]);
}

#[test]
fn steps_looks_past_what_is_easier() {
    let found = answer(&["steps", PUZZLE, "--technique", "locked-candidates", "--verify"]);
    let steps = found["steps"].as_array().unwrap();
    assert!(steps.len() > 1 && steps.iter().all(|step| step["technique"] == "locked-candidates"));
    assert_eq!(found["verified"], true);
}

#[test]
fn what_convert_writes_it_reads() {
    for format in ninefold_formats::Format::ALL.map(|format| format.id()).into_iter().chain(["json"]) {
        let wrapped = run(&["convert", "-", "--json", "--to", format], &format!("{PUZZLE}\noops\n{PUZZLE}")).stdout;
        assert_eq!(run(&["solve", "-"], &wrapped).lines(), [SOLUTION, "invalid", SOLUTION], "{format}");
        let written = run(&["convert", "-", "--to", format], &format!("{PUZZLE}\n{PUZZLE}")).stdout;
        assert_eq!(run(&["solve", "-"], &written).lines(), [SOLUTION, SOLUTION], "{format}");
    }
    let board = answer(&["convert", &format!(":0000:x:+3{}:912::", &PUZZLE[1..]), "--to", "json"]);
    assert_eq!(board["givens"], PUZZLE);
    assert_eq!(board["placed"], format!("3{}", ".".repeat(80)));
    assert_eq!(board["candidates"].as_array().unwrap()[..4], ["", "1", "14", ""]);
    assert_eq!(answer(&["convert", &board.to_string(), "--to", "json"]), board);
}

#[test]
fn techniques_and_completions_list_the_ids() {
    assert_eq!(
        run(&["techniques", "--technique", "x-wing"], "").stdout,
        "x-wing\tX-Wing\tfish\t140\tall-in,high-speed,extreme-speed\n"
    );
    assert!(run(&["completions", "bash"], "").stdout.contains("whip-rating"));
}

mod straights {
    use super::*;

    const LETTERS: &str = "##2...5##9a.....#...#..7#...5#..8#.......4.3...#.76#....#...#...#.5...#9##.6..8b#";

    #[test]
    fn what_is_generated_is_solved_and_explained() {
        let generate = |threads| {
            let flags = ["--count", "3", "--seed", "5", "--difficulty", "extreme", "--json", "--threads", threads];
            run(&[&["straights", "generate"], &flags[..]].concat(), "").json()
        };
        let made = generate("1");
        assert_eq!(made, generate("3"));
        let field = |name: &str| Vec::from_iter(made.iter().map(|made| made[name].as_str().unwrap()));
        let puzzles = field("puzzle").join("\n");
        assert_eq!(run(&["straights", "solve", "-"], &puzzles).lines(), field("solution"));
        let paths = run(&["straights", "path", "-", "--json", "--verify"], &puzzles).json();
        assert_eq!(paths.len(), 3);
        for path in paths {
            assert_eq!(
                [&path["status"], &path["grade"], &path["verified"]],
                [&json!("solved"), &json!("extreme"), &json!(true)]
            );
            assert_eq!(path["steps"][0]["passages"][0]["reason"]["code"], "line-holds");
        }
    }

    #[test]
    fn a_bad_puzzle_keeps_its_place() {
        let [none, multiple, repeat] = ["1.b", "#", "5e"].map(|start| format!("{start:.<81}"));
        let solved = run(&["straights", "solve", "-"], &[none, LETTERS[1..].to_owned(), repeat, multiple].join("\n"));
        assert_eq!((solved.status, solved.lines()), (1, vec!["none", "invalid", "invalid", "multiple"]));
        assert!(solved.stderr.contains("line 2: there are 80 characters"), "{}", solved.stderr);
        assert!(solved.stderr.contains("line 3: 5 is twice in row 1"), "{}", solved.stderr);
        assert!(run(&["straights", "solve", "missing.txt"], "").stderr.contains("cannot read missing.txt"));
        assert_eq!(run(&["straights", "generate", "--difficulty", "insane"], "").status, 2);
    }

    #[test]
    fn a_typed_puzzle_converts_and_its_strategies_can_be_limited() {
        let link = run(&["straights", "convert", LETTERS, "--to", "packed"], "").stdout;
        assert_eq!(run(&["straights", "convert", link.trim(), "--to", "letters"], "").lines(), [LETTERS]);
        let last = |flags: &[&str]| {
            run(&[&["straights", "path", LETTERS], flags].concat(), "").lines().pop().unwrap().to_owned()
        };
        assert!(last(&[]).starts_with("solved\t") && last(&[]).ends_with("\tunique\teasy"));
        assert!(last(&["--technique", "x-wing"]).starts_with("stuck\t"));
    }

    #[test]
    fn a_program_can_wait_for_each_answer() {
        let mut child = start(&["straights", "solve", "-"]);
        let (mut stdin, mut answers) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
        for _ in 0..2 {
            writeln!(stdin, "{LETTERS}").unwrap();
            assert_eq!(answers.next().unwrap().unwrap().len(), 81);
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}
