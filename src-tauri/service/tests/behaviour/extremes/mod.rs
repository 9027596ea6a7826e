//! Every command meets extreme boards and input past its limit under a cap on time and memory, and every job is cancelled.

mod cancelling;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use data_encoding::BASE64;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::app::{App, SAMPLES};
use crate::cap::capped;
use crate::scan;

const FULL: &str = "394871265867259341152436897925164783438725619671398524243617958789542136516983472";

/// The columns of `boards.txt`.
fn boards() -> [String; 7] {
    let sixteen = FULL.char_indices().map(|(cell, digit)| if cell % 5 == 1 { digit } else { '.' }).collect();
    // No rule is broken, but the 9 has no place in row 1.
    let no_solution = format!("{:.<81}", ".12345678.........9");
    let [empty, clash, straights] = ["", ".11", ".#"].map(|start| format!("{start:.<81}"));
    [empty, FULL.to_owned(), sixteen, clash, no_solution, "123456789".repeat(81), straights]
}

/// Each command's name and whether it starts a job, from the UI's types, which another test keeps current.
fn commands() -> Vec<(String, bool)> {
    let files = fs::read_dir("../../ui/src/host/bindings").unwrap();
    let types = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).join("");
    let command = |text: &str| {
        let (name, arguments) = text.split_once('"').unwrap();
        (name.to_owned(), name != "cancel" && arguments.starts_with(", job:"))
    };
    types.split("{ \"command\": \"").skip(1).map(command).collect()
}

/// The lines of a table beside this file, each as a request and what follows its arrow.
fn table(name: &str) -> Vec<(String, String)> {
    let text = fs::read_to_string(Path::new("tests/behaviour/extremes").join(name)).unwrap();
    let rows = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    rows.map(|row| row.split_once(" -> ").unwrap()).map(|(left, right)| (left.into(), right.into())).collect()
}

fn commands_in(rows: &[(String, String)]) -> BTreeSet<String> {
    rows.iter().map(|(request, _)| request.split(' ').next().unwrap().to_owned()).collect()
}

/// Makes a table's requests, filling in their `$NAME`s.
struct Caller {
    app: App,
    folder: tempfile::TempDir,
    jobs: BTreeSet<String>,
    text: String,
    game: Value,
}

impl Caller {
    fn new(app: App, text: &str) -> Self {
        let jobs = commands().into_iter().filter_map(|(name, is_job)| is_job.then_some(name)).collect();
        let (folder, game) = (tempfile::tempdir().unwrap(), app.import(text));
        fs::write(folder.path().join("in"), text).unwrap();
        Self { app, folder, jobs, text: text.to_owned(), game }
    }

    fn value_of(&self, name: &str) -> Value {
        let just_over = |megabytes: &str| (megabytes.parse::<usize>().unwrap() << 20) + 3;
        match name.split_once('_').unwrap_or((name, "")) {
            ("TEXT", "") => json!(self.text),
            ("TEXT", "BASE64") => json!(BASE64.encode(self.text.as_bytes())),
            ("TEXT", copies) => json!(format!("{}\n", self.text).repeat(copies.parse().unwrap())),
            ("OVER", megabytes) => json!("1".repeat(just_over(megabytes))),
            ("FILEOVER", megabytes) => json!(BASE64.encode(b"111").repeat(just_over(megabytes) / 3)),
            ("FILLED", "") => json!(Vec::from_iter(self.text.chars().take(81).positions(|cell| cell != '.'))),
            ("SAMPLE", "") => json!(SAMPLES[0]),
            ("SAVED", "") => {
                let query = json!({"search": "", "hideSolved": false, "order": "oldest"});
                self.app.call("list_puzzle_ids", json!({"query": query}))[0].as_i64().unwrap_or_default().into()
            }
            ("SAVED", copies) => json!(vec![self.value_of("SAVED"); copies.parse().unwrap()]),
            ("PATH", file) => json!(self.folder.path().join(file.to_lowercase())),
            ("WORDS", "") => json!({"solutions": "", "notUnique": "", "bands": {}}),
            ("LAST", "") => json!(usize::MAX),
            ("GAME", field) => self.game[field.to_lowercase()].clone(),
            ("START", field) => self.app.startup[field.to_lowercase()].clone(),
            _ => panic!("there is no ${name}"),
        }
    }

    fn fill_in(&self, value: &mut Value) {
        match value {
            Value::String(text) if text.starts_with('$') => *value = self.value_of(&text[1..]),
            Value::Array(items) => items.iter_mut().for_each(|item| self.fill_in(item)),
            Value::Object(fields) => fields.values_mut().for_each(|field| self.fill_in(field)),
            _ => {}
        }
    }

    fn parse<'a>(&self, request: &'a str) -> (&'a str, Value) {
        let (command, arguments) = request.split_once(' ').unwrap_or((request, "{}"));
        let mut arguments = serde_json::from_str(arguments).unwrap();
        self.fill_in(&mut arguments);
        (command, arguments)
    }

    fn call(&self, request: &str) -> Result<Value, Value> {
        let (command, arguments) = self.parse(request);
        let call = if self.jobs.contains(command) { App::try_job } else { App::try_call };
        call(&self.app, command, arguments)
    }

    /// `ok`, or the code of the failure. A request that changes the board is followed by a fresh import.
    fn outcome(&mut self, request: &str) -> String {
        match self.call(request) {
            Ok(reply) => {
                if reply.get("puzzleKey").is_some() {
                    self.game = self.app.import(&self.text);
                }
                "ok".to_owned()
            }
            Err(failure) if failure["code"] == "internal" => format!("internal({:.99})", failure["detail"].to_string()),
            Err(failure) => failure["cause"]["code"].as_str().or(failure["code"].as_str()).unwrap().to_owned(),
        }
    }
}

fn check(table_name: &str, boards: &[String]) {
    let mut callers = Vec::from_iter(boards.iter().map(|board| Caller::new(App::fresh(), board)));
    let wrong = table(table_name).into_iter().filter_map(|(request, expected)| {
        let outcomes = Vec::from_iter(callers.iter_mut().map(|caller| caller.outcome(&request)));
        let found = if outcomes.iter().all_equal() { outcomes[0].clone() } else { outcomes.join(" ") };
        (found != expected).then(|| format!("{request} -> {found}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "these differ from {table_name}:\n{wrong}");
}

#[test]
fn every_command_answers_on_extreme_boards() {
    assert_eq!(commands_in(&table("boards.txt")), commands().into_iter().map(|(name, _)| name).collect());
    capped("extremes::every_command_answers_on_extreme_boards", || check("boards.txt", &boards()));
}

#[test]
fn input_past_a_limit_is_refused_with_its_cause() {
    capped("extremes::input_past_a_limit_is_refused_with_its_cause", || check("limits.txt", &[SAMPLES[0].to_owned()]));
}

#[test]
fn the_print_queue_refuses_a_sixty_first_position_and_keeps_the_rest() {
    let app = App::fresh();
    (0..60).for_each(|_| drop(app.run("print_later")));
    assert_eq!(app.try_call("print_later", json!({})).unwrap_err()["cause"], json!({"code": "queue-full", "most": 60}));
    assert_eq!(app.run("print_queue").as_array().unwrap().len(), 60);
}

#[test]
fn a_technique_lists_two_hundred_steps_and_says_that_there_are_more() {
    let app = App::fresh();
    // Each cell has its digit and a 9, so the other eight are hidden singles in all 27 houses.
    let marks = |own: char| ('1'..='9').map(move |digit| if digit == own || digit == '9' { digit } else { '.' });
    app.import(&String::from_iter(FULL.chars().flat_map(marks)));
    let (outcome, steps) = app.job("list_steps", json!({"before": null}));
    let counts = steps.iter().counts_by(|step| &step["summary"]["technique"]);
    let cut_short = outcome["result"].as_array().unwrap();
    assert_eq!(counts.values().max(), Some(&200));
    assert!(!cut_short.is_empty() && cut_short.iter().all(|technique| counts[technique] == 200), "{cut_short:?}");
}

#[test]
fn a_draft_forgets_all_but_its_last_five_hundred_edits() {
    let app = App::fresh();
    for edit in 0..501 {
        scan::write(&app, "manual", "given", 0, 1 + (edit % 9) as u8);
    }
    let undo = |_| app.call("edit_draft", json!({"kind": "manual", "edit": {"kind": "undo"}}));
    let first_cells = Vec::from_iter((0..501).map(undo).map(|state| state["manual"]["cells"][0]["digit"].clone()));
    assert_eq!(first_cells[498..], [2, 1, 1]);
}
