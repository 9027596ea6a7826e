//! The last save that was announced outlives a kill, a full disk, a read-only folder and a second instance.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::Duration;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::{Value, json};

use crate::app::{App, SAMPLES};
use crate::process::Process;
use crate::saving::folder;
use crate::shelf::{names, query, save};

/// What a restart must bring back.
fn work(game: &Value) -> Value {
    json!([game["id"], game["cells"], game["notes"], game["canUndo"], game["canRedo"]])
}

fn note(process: &mut Process, digit: usize) -> Value {
    let edit = json!({"kind": "toggle-note", "note": "corner", "cell": Vec::from_iter(0..81), "digit": digit});
    process.call("edit", json!({"edit": edit})).unwrap()
}

fn label(name: &str) -> Value {
    json!({"label": {"name": name, "comment": "", "collection": ""}})
}

fn is_saved(game: &Value) -> impl Fn(&Value) -> bool {
    move |event| *event == json!({"event": "saved", "revision": game["revision"]})
}

fn is_failure(event: &Value) -> bool {
    event["event"] == "save-failed"
}

/// Saves a puzzle and a move, and gives the board.
fn prepare(folder: &Path) -> Value {
    let app = App::open(folder);
    save(&app, 1, "Kept");
    let (cell, right, _) = app.choices()[0];
    app.edit("enter", cell, right)
}

fn assert_holds(folder: &Path, game: &Value) {
    let app = App::open(folder);
    assert_eq!((&app.startup["storeNotice"], work(&app.startup["game"])), (&Value::Null, work(game)));
    assert_eq!(names(&app, json!({})), ["Kept"]);
}

#[test]
fn two_hundred_kills_lose_nothing_that_was_announced_as_saved() {
    let ((folder, file), mut random) = (folder(), Pcg64::seed_from_u64(13));
    // The board that was last announced as saved, and the later ones, any of which may have reached the disk too.
    let mut possible = vec![work(&prepare(folder.path()))];
    let (mut puzzles, mut in_mid_write) = (Vec::new(), 0);
    for round in 0..=200 {
        let mut process = Process::open(folder.path());
        assert_eq!(process.startup["storeNotice"], Value::Null, "round {round}");
        assert!(possible.contains(&work(&process.startup["game"])), "round {round}");
        let listed = process.call("list_puzzle_ids", json!({"query": query(json!({}))})).unwrap();
        assert!(puzzles.iter().all(|id| listed.as_array().unwrap().contains(id)), "round {round}");

        let mut games = vec![process.startup["game"].clone()];
        for _ in 0..random.random_range(1..6) {
            let (cell, digit) = (random.random_range(0..81), random.random_range(1..=9));
            let edit = |kind| json!({"edit": {"kind": kind, "note": "centre", "cell": cell, "digit": digit}});
            let reply = match random.random_range(0..40) {
                0 => process.call("import", json!({"text": SAMPLES[cell % 3], "index": 0})),
                1..4 => {
                    puzzles.push(process.call("save_board", label("Announced")).unwrap());
                    continue;
                }
                4..10 => process.call("undo", json!({})),
                10..20 => process.call("edit", edit("enter")),
                _ => process.call("edit", edit("toggle-note")),
            };
            // An edit of a given is refused.
            games.extend(reply);
        }
        if random.random_ratio(1, 8) {
            process.send("save_board", label("Cut short"));
        }
        std::thread::sleep(Duration::from_micros(random.random_range(0..6000)));

        let events = process.kill();
        assert!(!events.iter().any(is_failure), "round {round}: {events:?}");
        let announced = games.iter().rposition(|game| events.iter().any(is_saved(game))).unwrap();
        possible = games[announced..].iter().map(work).collect();
        in_mid_write += usize::from(file.with_extension("sqlite-journal").exists());
    }
    println!("{in_mid_write} kills came in the middle of a write");
}

#[test]
fn a_full_disk_is_told_of_and_keeps_the_last_save() {
    let (folder, file) = folder();
    let mut saved = prepare(folder.path());
    // First the file cannot grow. Then a write fails half-way through it, and then not even the journal can be begun.
    for quarters in [4, 2, 0] {
        let mut process = Process::with_room(folder.path(), fs::metadata(&file).unwrap().len() * quarters / 4);
        assert_eq!(work(&process.startup["game"]), work(&saved));
        let failure = (0..100).find_map(|turn| {
            let game = note(&mut process, turn % 9 + 1);
            let event = process.wait_for(|event| is_failure(event) || is_saved(&game)(event));
            is_failure(&event).then_some(event).or_else(|| {
                saved = game;
                None
            })
        });
        assert_eq!(failure.unwrap()["cause"]["code"], "disk");
        let refusal = process.call("save_board", label(&"long ".repeat(9999))).unwrap_err();
        assert_eq!(refusal, json!({"code": "store", "cause": {"code": "disk"}}));
        process.kill();
        assert_holds(folder.path(), &saved);
    }
}

#[test]
fn a_damaged_file_stays_in_place_until_there_is_room_for_a_new_one() {
    let (folder, file) = folder();
    fs::write(&file, "damaged").unwrap();
    let notice = Process::with_room(folder.path(), 8192).startup["storeNotice"].clone();
    assert_eq!((&notice["kind"], &notice["cause"]["code"]), (&json!("unavailable"), &json!("disk")));
    let notice = App::open(folder.path()).startup["storeNotice"].clone();
    assert_eq!(fs::read(notice["path"].as_str().unwrap()).unwrap(), b"damaged");
}

#[test]
fn a_read_only_folder_shows_what_was_saved_and_saving_resumes_when_it_can() {
    let (folder, file) = folder();
    let set_mode = |path: &Path, mode| fs::set_permissions(path, PermissionsExt::from_mode(mode)).unwrap();
    let game = prepare(folder.path());
    let before = fs::read(&file).unwrap();
    set_mode(&file.with_extension("lock"), 0o444);
    set_mode(folder.path(), 0o555);

    let mut process = Process::unprivileged(folder.path());
    assert_eq!(work(&process.startup["game"]), work(&game));
    let later = note(&mut process, 1);
    assert_eq!(process.wait_for(|_| true)["cause"]["code"], "read-only");
    assert_eq!(process.call("save_board", label("Refused")).unwrap_err()["cause"]["code"], "read-only");
    process.send("make_backup", json!({"job": 1}));
    assert_eq!(process.wait_for(|event| event["event"] == "finished")["outcome"]["kind"], "done");
    assert_eq!(fs::read(&file).unwrap(), before);

    set_mode(folder.path(), 0o755);
    process.wait_for(is_saved(&later));
    process.kill();
    assert_holds(folder.path(), &later);
}

#[test]
fn a_second_process_saves_nothing_and_a_killed_one_leaves_no_lock() {
    let (folder, _) = folder();
    prepare(folder.path());
    let mut first = Process::open(folder.path());
    let mut second = Process::open(folder.path());
    assert_eq!(second.startup["storeNotice"]["kind"], "in-use");
    let game = note(&mut first, 1);
    first.wait_for(is_saved(&game));
    first.kill();
    assert_eq!(second.call("save_board", label("Refused")).unwrap_err()["cause"]["code"], "in-use");
    assert_eq!(second.wait_for(|_| true)["cause"]["code"], "in-use");
    assert_holds(folder.path(), &game);
}
