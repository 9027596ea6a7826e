use std::fs;
use std::path::PathBuf;

use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::app::App;

pub fn folder() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("ninefold.sqlite");
    (folder, file)
}

#[test]
fn an_acknowledged_save_holds_the_board_and_its_history() {
    let ((folder, file), (elsewhere, copy)) = (folder(), folder());
    let app = App::open(folder.path());
    let choices = app.choices();
    let after_one = app.edit("toggle-candidate", choices[0].0, choices[0].2);
    let after_two = app.edit("enter", choices[1].0, choices[1].1);
    let undone = app.run("undo");
    app.wait_for(|event| *event == json!({"event": "saved", "revision": undone["revision"]}));

    // The first is still running, so nothing was written on the way out.
    fs::copy(file, copy).unwrap();
    let again = App::open(elsewhere.path());
    assert_eq!(again.startup["game"]["cells"], after_one["cells"]);
    assert_eq!(again.run("redo")["cells"], after_two["cells"]);
    again.run("undo");
    assert_eq!(again.run("undo")["cells"], app.startup["game"]["cells"]);
}

#[test]
fn settings_and_the_displaced_game_survive_a_restart() {
    let (folder, _) = folder();
    let app = App::open(folder.path());
    let mut preferences = app.startup["preferences"].clone();
    preferences["language"] = json!("zh");
    app.call("set_preferences", json!({"preferences": preferences}));
    app.call("change_techniques", json!({"change": {"kind": "preset", "id": "whip-rating"}}));
    let techniques = app.call("change_techniques", json!({"change": {"kind": "move", "id": "whip", "to": 1}}));
    let first = app.export("library");
    app.run("open_blank");
    drop(app);

    let again = App::open(folder.path());
    assert_eq!((&again.startup["preferences"], &again.startup["techniques"]), (&preferences, &techniques));
    again.call("open_recent", json!({"index": 0}));
    assert_eq!(again.export("library"), first);
}

#[test]
fn the_first_format_opens_whole_with_notes_and_a_sukakus_start() {
    let (folder, file) = folder();
    Connection::open(&file).unwrap().execute_batch(include_str!("format-1.sql")).unwrap();
    let saved_game = || -> Value {
        let state: String =
            Connection::open(&file).unwrap().query_row("SELECT state FROM games", [], |row| row.get(0)).unwrap();
        serde_json::from_str(&state).unwrap()
    };
    let before = saved_game();

    let app = App::open(folder.path());
    let cells = &app.startup["game"]["cells"];
    assert_eq!(
        (&cells[0]["given"], &cells[1]["digit"], &cells[2]["candidates"]),
        (&json!(true), &json!(2), &json!([3, 4]))
    );
    assert_eq!(app.startup["preferences"]["theme"], "dark");
    let techniques = app.startup["techniques"]["techniques"].as_array().unwrap();
    assert_eq!(techniques.len(), ninefold_logic::Technique::all().count());
    assert_eq!((&techniques[0]["id"], &techniques[0]["on"]), (&json!("naked-single"), &json!(false)));
    assert_eq!(app.run("undo")["cells"][1]["digit"], Value::Null);
    app.run("redo");
    drop(app);
    assert_eq!(saved_game(), before);
}

#[test]
fn a_damaged_file_is_set_aside_and_saving_goes_on() {
    let damages: [fn(&PathBuf); 3] = [
        |file| fs::write(file, "not a database, though long enough to have a header").unwrap(),
        |file| Connection::open(file).unwrap().execute_batch("UPDATE games SET state = '{\"board\": ['").unwrap(),
        |file| Connection::open(file).unwrap().execute_batch("DROP TABLE settings").unwrap(),
    ];
    for damage in damages {
        let (folder, file) = folder();
        drop(App::open(folder.path()));
        damage(&file);
        let damaged = fs::read(&file).unwrap();

        let app = App::open(folder.path());
        let notice = &app.startup["storeNotice"];
        assert_eq!(notice["kind"], "set-aside");
        assert_eq!(fs::read(notice["path"].as_str().unwrap()).unwrap(), damaged);
        assert_eq!(app.wait_for(|_| true)["event"], "saved");
    }
}

#[test]
fn a_newer_file_is_left_untouched_and_the_user_is_told() {
    let (folder, file) = folder();
    Connection::open(&file).unwrap().pragma_update(None, "user_version", 1000).unwrap();
    let before = fs::read(&file).unwrap();
    let app = App::open(folder.path());
    assert_eq!(app.startup["storeNotice"]["kind"], "newer");
    assert_eq!(app.wait_for(|_| true)["event"], "save-failed");
    drop(app);
    assert_eq!(fs::read(&file).unwrap(), before);
}

#[test]
fn a_failed_save_is_reported_and_tried_again_and_holds_the_window_open_meanwhile() {
    let (folder, file) = folder();
    let app = App::open(folder.path());
    app.wait_for(|event| event["event"] == "saved");
    let other = Connection::open(&file).unwrap();
    other
        .execute_batch("CREATE TRIGGER full BEFORE INSERT ON games BEGIN SELECT raise(FAIL, 'disk full'); END")
        .unwrap();
    let blank = app.run("open_blank");
    assert_eq!(
        app.wait_for(|_| true),
        json!({"event": "save-failed", "cause": {"code": "other", "detail": "disk full"}})
    );
    assert!(!app.request_close());
    app.wait_for(|event| event["event"] == "close-held");
    app.run("keep_open");
    assert!(!app.request_close(), "after an answer it asks again");
    assert!(app.request_close(), "a question with no answer holds the window only once");
    app.run("keep_open");
    other.execute_batch("DROP TRIGGER full").unwrap();
    assert_eq!(app.wait_for(|event| event["event"] == "saved")["revision"], blank["revision"]);
    assert!(app.request_close());
}

#[test]
fn a_second_instance_is_told_and_cannot_overwrite_the_first() {
    let (folder, _) = folder();
    let first = App::open(folder.path());
    let second = App::open(folder.path());
    assert_eq!(second.startup["storeNotice"]["kind"], "in-use");
    let (cell, right, _) = first.choices()[0];
    let played = first.edit("enter", cell, right);
    drop(first);
    second.run("open_blank");
    drop(second);
    assert_eq!(App::open(folder.path()).startup["game"]["cells"], played["cells"]);
}
