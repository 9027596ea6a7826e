use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use ninefold_service::Files;
use serde_json::{Value, json};

use crate::app::App;

const PUZZLE: &str = "...87.....6.2..3...524...9........8..3..2..196......24.4..1....7895.....5....3...";

fn generate(drill: Value, count: Value) -> Value {
    json!({"kind": "generate", "recipe": {}, "drill": drill, "newOnly": false, "count": count})
}

fn rows(file: &Path) -> Vec<Vec<String>> {
    let text = fs::read_to_string(file).unwrap();
    assert!(text.ends_with('\n'));
    text.lines().map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

#[test]
fn a_batch_outlives_changes_to_the_board_and_stop_counts_every_line() {
    let (app, folder) = (App::fresh(), tempfile::tempdir().unwrap());
    let output = folder.path().join("out.txt");
    let task = generate(json!({"target": "w-wing", "oneTrick": true, "filter": ""}), Value::Null);
    assert_eq!(app.call("name_batch_file", json!({"task": task})), "w-wing-OTP.txt");
    let request = |job: u32| json!({"job": job, "task": task, "files": {"input": null, "output": output}});
    app.call("start_batch", request(1));
    app.import(PUZZLE);
    assert_eq!(app.try_call("start_batch", request(2)).unwrap_err()["cause"]["code"], "busy");
    app.wait_for(|event| event["found"][0]["done"].as_u64() > Some(1));
    app.run("stop_batch");
    let outcome = app.wait_for(|event| event["event"] == "finished")["outcome"].clone();
    let rows = rows(&output);
    assert_eq!(outcome["result"]["done"], rows.len());
    assert!(rows.iter().all(|row| row.len() == 4 && ninefold_formats::read(&row[1])[0].is_ok()));

    let three = json!({"task": generate(Value::Null, json!(3)), "files": {"input": null, "output": output}});
    assert_eq!(app.job("start_batch", three).0["result"], json!({"done": 3, "skipped": 0, "problems": []}));
}

#[test]
fn solving_reports_bad_lines_and_never_harms_a_file_on_a_refusal() {
    let (app, folder) = (App::fresh(), tempfile::tempdir().unwrap());
    let [input, output, missing] = ["in.txt", "out.tsv", "missing.txt"].map(|name| folder.path().join(name));
    let text = format!("# mine\n{PUZZLE}\n\n{}\n8{}\n{PUZZLE}\n", &PUZZLE[1..], &PUZZLE[1..]);
    fs::write(&input, &text).unwrap();
    let solve = |input: &Path, output: &Path| {
        app.job("start_batch", json!({"task": {"kind": "solve"}, "files": {"input": input, "output": output}})).0
    };

    let tally = solve(&input, &output)["result"].clone();
    assert_eq!((&tally["done"], &tally["skipped"]), (&json!(2), &json!(2)));
    assert_eq!(tally["problems"][0]["line"], 4);
    assert_eq!(tally["problems"][1]["cause"], json!({"code": "conflict", "line": 5}));

    let link = folder.path().join("link.txt");
    fs::hard_link(&input, &link).unwrap();
    for same in [&input, &link] {
        assert_eq!(solve(&input, same)["failure"]["cause"]["code"], "same-file");
    }
    assert_eq!(solve(&missing, &output)["failure"]["cause"]["code"], "read");
    assert_eq!(solve(&input, folder.path())["failure"]["cause"]["code"], "write");
    assert_eq!(fs::read_to_string(&input).unwrap(), text);
    assert_eq!(rows(&output).iter().map(|row| &row[3]).collect::<Vec<_>>(), ["solved", "invalid", "invalid", "solved"]);
}

/// As on Android, an address is no path, and two of them may mean one file.
struct Documents(PathBuf);

impl Files for Documents {
    fn open(&self, address: &str) -> io::Result<File> {
        File::open(self.0.join(self.name(address)))
    }

    fn create(&self, address: &str) -> io::Result<File> {
        File::create(self.0.join(self.name(address)))
    }

    fn name(&self, address: &str) -> String {
        format!("{}.txt", address.rsplit('/').next().unwrap())
    }
}

#[test]
fn a_batch_reaches_files_only_through_the_host() {
    let folder = tempfile::tempdir().unwrap();
    let app = App::open_with(folder.path(), |service| service.with_files(Documents(folder.path().into())));
    fs::write(folder.path().join("1.txt"), PUZZLE).unwrap();
    let solve = |input: &str, output: &str| {
        app.job("start_batch", json!({"task": {"kind": "solve"}, "files": {"input": input, "output": output}})).0
    };

    assert_eq!(solve("content://media/1", "content://downloads/1")["failure"]["cause"]["code"], "same-file");
    assert_eq!(solve("content://media/3", "content://downloads/2")["failure"]["cause"]["path"], "3.txt");
    assert_eq!(solve("content://media/1", "content://downloads/2")["result"]["done"], 1);
    assert_eq!(rows(&folder.path().join("2.txt"))[0][3], "solved");
}
