use std::path::Path;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use data_encoding::BASE64;
use ninefold_service::{CameraError, Cameras, Frame, FrameSource};
use serde_json::{Value, json};

use crate::app::{App, SAMPLES};

/// Its r1c1 is the given 6.
const PUZZLE: &str = SAMPLES[0];

fn edit(app: &App, kind: &str, edit: Value) -> Value {
    app.call("edit_draft", json!({"kind": kind, "edit": edit}))[kind].clone()
}

pub fn write(app: &App, kind: &str, role: &str, cell: usize, digit: u8) -> Value {
    edit(app, kind, json!({"kind": "write", "cell": cell, "digit": digit, "role": role}))
}

fn import(app: &App, kind: &str, candidates: bool) -> Result<Value, Value> {
    app.try_call("import_draft", json!({"kind": kind, "candidates": candidates}))
}

pub fn digits(view: &Value) -> String {
    let digit = |cell: &Value| cell["digit"].as_u64().map_or(".".to_owned(), |digit| digit.to_string());
    view["cells"].as_array().unwrap().iter().map(digit).collect()
}

/// Saves a scan of `PUZZLE` with some squares changed, so that a test does not depend on what the reader doubts.
fn open_with_scan(folder: &Path, changes: &[(usize, Value)]) -> App {
    drop(App::open(folder));
    let mut squares: Vec<Value> = PUZZLE
        .chars()
        .map(|digit| digit.to_digit(10).map_or(json!({}), |d| json!({"digit": d, "given": true})))
        .collect();
    for (cell, square) in changes {
        squares[*cell] = square.clone();
    }
    let pictures = json!({"photo": {"jpeg": "", "width": 9, "height": 9, "corners": null}, "straightened": ""});
    let rows = [json!({"first": squares, "squares": squares}).to_string(), pictures.to_string()];
    let store = rusqlite::Connection::open(folder.join("ninefold.sqlite")).unwrap();
    store.execute("REPLACE INTO settings VALUES ('scan-draft', ?1), ('scan-pictures', ?2)", rows).unwrap();
    App::open(folder)
}

pub fn printed(app: &App) -> Vec<u8> {
    let words = json!({"solutions": "", "notUnique": "", "bands": {}});
    let order = json!({"source": {"kind": "board"}, "options": {}, "words": words});
    let (outcome, _) = app.job("print", json!({"order": order, "kind": "png"}));
    BASE64.decode(outcome["result"].as_str().unwrap().as_bytes()).unwrap()
}

pub fn scan(app: &App, file: &[u8], corners: Value) -> Value {
    app.job("scan_file", json!({"base64": BASE64.encode(file), "corners": corners})).0
}

fn grey_frame() -> Frame {
    Frame::Rgb { width: 320, height: 240, pixels: vec![128; 320 * 240 * 3] }
}

/// One camera, which sends its frames in turn and then stays on the last. It tells when it is switched off.
#[derive(Clone)]
struct Feed {
    frames: Vec<Frame>,
    switched_off: Option<Sender<()>>,
}

impl Cameras for Feed {
    fn count(&self) -> Result<usize, CameraError> {
        Ok(1)
    }

    fn open(&self, _: usize) -> Result<Box<dyn FrameSource>, CameraError> {
        Ok(Box::new(self.clone()))
    }
}

impl FrameSource for Feed {
    fn frame(&mut self) -> Result<Frame, CameraError> {
        std::thread::sleep(Duration::from_millis(30));
        Ok(if self.frames.len() > 1 { self.frames.remove(0) } else { self.frames[0].clone() })
    }
}

impl Drop for Feed {
    fn drop(&mut self) {
        let _ = self.switched_off.as_ref().map(|sender| sender.send(()));
    }
}

/// Watches the camera until it shows something, reads that, and checks that cancelling switches the camera off.
fn photograph(frame: Frame) -> (App, Value) {
    let (sender, switched_off) = mpsc::channel();
    let app =
        App::with_cameras(Feed { frames: vec![Frame::Encoded(vec![0xff, 0xd8]), frame], switched_off: Some(sender) });
    app.call("watch_camera", json!({"job": 7, "camera": 3}));
    let preview = &app.wait_for(|event| event["job"] == 7)["found"][0];
    assert!(BASE64.decode(preview["jpeg"].as_str().unwrap().as_bytes()).unwrap().starts_with(&[0xff, 0xd8]));
    let (outcome, _) = app.job("scan_frame", json!({}));
    assert!(switched_off.try_recv().is_err());
    app.call("cancel", json!({"job": 7}));
    switched_off.recv().unwrap();
    (app, outcome)
}

#[test]
fn manual_entry_hides_blocked_candidates_and_keeps_its_own_eliminations() {
    let app = App::fresh();
    write(&app, "manual", "candidates", 1, 9);
    assert_eq!(write(&app, "manual", "given", 0, 5)["cells"][1]["candidates"], json!([1, 2, 3, 4, 6, 7, 8]));
    let blocked = json!({"kind": "manual", "edit": {"kind": "write", "cell": 1, "digit": 5, "role": "candidates"}});
    assert_eq!(app.try_call("edit_draft", blocked).unwrap_err()["by"], "r1c1");
    assert_eq!(write(&app, "manual", "given", 0, 5)["cells"][1]["candidates"], json!([1, 2, 3, 4, 5, 6, 7, 8]));

    let sukaku = import(&app, "manual", true).unwrap();
    assert_eq!([&sukaku["isSukaku"], &sukaku["cells"][1]["candidates"][8]], [&json!(true), &Value::Null]);
    for cell in [81, usize::MAX] {
        let outside = json!({"kind": "manual", "edit": {"kind": "write", "cell": cell, "digit": 1, "role": "given"}});
        assert_eq!(app.try_call("edit_draft", outside).unwrap_err()["detail"], format!("no cell {cell}"));
    }
}

#[test]
fn a_typed_draft_that_breaks_the_rules_names_its_cells_and_leaves_the_board() {
    let app = App::fresh();
    let before = app.export("library");
    write(&app, "manual", "given", 0, 5);
    write(&app, "manual", "solved", 8, 5);
    let cause = || import(&app, "manual", true).unwrap_err()["cause"].clone();
    assert_eq!(cause(), json!({"code": "repeated", "digit": 5, "cells": "r1c1, r1c9"}));
    edit(&app, "manual", json!({"kind": "undo"}));
    (1..=9).for_each(|digit| drop(write(&app, "manual", "candidates", 80, digit)));
    assert_eq!(cause(), json!({"code": "no-candidates", "cell": "r9c9"}));
    assert_eq!(app.export("library"), before);
}

#[test]
fn both_drafts_survive_a_restart_with_their_history_and_never_touch_each_other() {
    let folder = tempfile::tempdir().unwrap();
    let app = open_with_scan(folder.path(), &[(0, json!({"digit": 8, "given": true, "doubt": "unsure"}))]);
    let board = app.export("library");
    assert_eq!(app.run("scan_state")["scan"]["solutions"], "none");
    let (scanned, typed) = (write(&app, "scan", "given", 0, 6), write(&app, "manual", "solved", 0, 1));
    assert_eq!([&scanned["solutions"], &scanned["doubts"][0]], [&json!("one"), &Value::Null]);
    drop(app);

    let app = App::open(folder.path());
    let state = app.run("scan_state");
    assert_eq!([&state["scan"], &state["manual"]], [&scanned, &typed]);
    assert_eq!(edit(&app, "scan", json!({"kind": "undo"}))["doubts"][0], "unsure");
    assert_eq!(edit(&app, "scan", json!({"kind": "redo"})), scanned);
    assert_eq!(edit(&app, "scan", json!({"kind": "reset"}))["cells"][0]["digit"], 8);
    // Writing a doubtful digit again accepts it.
    let accepted = write(&app, "scan", "given", 0, 8);
    assert_eq!([&accepted["cells"][0]["digit"], &accepted["doubts"][0]], [&json!(8), &Value::Null]);

    let discarded = app.run("discard_scan");
    assert_eq!([&discarded["scan"], &discarded["manual"]], [&Value::Null, &typed]);
    assert_eq!(app.run("restore_scan")["scan"], accepted);
    assert_eq!(app.export("library"), board);
}

#[test]
fn marks_become_notes_and_if_asked_candidates_and_roles_can_be_swapped_on_the_board() {
    let folder = tempfile::tempdir().unwrap();
    let app = open_with_scan(folder.path(), &[(0, json!({"digit": 6}))]);
    app.open_sample(0);
    let (cell, right, wrong) = app.choices()[0];
    edit(&app, "scan", json!({"kind": "all-given"}));
    assert_eq!(write(&app, "scan", "candidates", cell, wrong)["marksAreCandidates"], false);
    let jotted = import(&app, "scan", false).unwrap();
    assert_eq!([&jotted["mistake"], &jotted["notes"][cell]["centre"]], [&Value::Null, &json!([wrong])]);
    assert_eq!(import(&app, "scan", true).unwrap()["mistake"]["lost"], json!([{"cell": cell, "digit": right}]));
    assert_eq!(app.run("scan_state")["scan"]["isImported"], true);
    let unchanged = edit(&app, "scan", json!({"kind": "confirm", "cell": cell}));
    assert_eq!(unchanged["isImported"], true);

    let draft = write(&app, "scan", "candidates", cell, right);
    assert_eq!([&draft["marksAreCandidates"], &draft["isImported"]], [true, false]);
    let game = import(&app, "scan", true).unwrap();
    assert_eq!(
        (digits(&game).as_str(), &game["cells"][cell]["candidates"]),
        (PUZZLE, &draft["cells"][cell]["candidates"])
    );
    for given in [false, true] {
        let swapped = &app.edit("swap-role", 0, 0)["cells"][0];
        assert_eq!([&swapped["digit"], &swapped["given"]], [&json!(6), &json!(given)]);
    }
}

#[test]
fn a_draft_can_be_used_while_nothing_can_be_saved() {
    let folder = tempfile::tempdir().unwrap();
    let (_first, second) = (App::open(folder.path()), App::open(folder.path()));
    assert_eq!(write(&second, "manual", "given", 0, 5)["cells"][0]["digit"], 5);
    assert_eq!(second.run("scan_state")["saveFailure"]["code"], "store");
}

#[test]
fn a_file_that_is_no_picture_is_refused_and_the_draft_stays() {
    let folder = tempfile::tempdir().unwrap();
    let app = open_with_scan(folder.path(), &[]);
    for (file, code) in [(&b"hello"[..], "unknown-format"), (&printed(&app)[..200], "damaged")] {
        assert_eq!(scan(&app, file, Value::Null)["failure"]["cause"]["code"], code);
    }
    assert_eq!(digits(&app.run("scan_state")["scan"]), PUZZLE);
}

#[test]
fn a_frame_with_no_grid_comes_back_to_have_its_corners_set() {
    let (app, outcome) = photograph(grey_frame());
    assert_eq!([&outcome["result"]["width"], &outcome["result"]["corners"]], [&json!(320), &Value::Null]);
    assert_eq!(app.run("scan_state")["scan"], Value::Null);
}

#[test]
fn a_camera_that_is_missing_forbidden_or_sends_rubbish_is_explained() {
    struct Listing(Result<usize, CameraError>);
    impl Cameras for Listing {
        fn count(&self) -> Result<usize, CameraError> {
            self.0.clone()
        }

        fn open(&self, _: usize) -> Result<Box<dyn FrameSource>, CameraError> {
            unreachable!()
        }
    }
    let code = |app: App| app.job("watch_camera", json!({"camera": 0})).0["failure"]["cause"]["code"].clone();
    assert_eq!(code(App::with_cameras(Listing(Ok(0)))), "no-camera");
    assert_eq!(code(App::with_cameras(Listing(Err(CameraError::CameraDenied)))), "camera-denied");
    let rubbish = Feed { frames: vec![Frame::Encoded(vec![1, 2, 3])], switched_off: None };
    assert_eq!(code(App::with_cameras(rubbish)), "camera-failed");
}

#[test]
fn a_printed_puzzle_is_read_from_the_camera_and_again_from_its_corners() {
    let printer = App::fresh();
    printer.open_sample(0);
    let (app, outcome) = photograph(Frame::Encoded(printed(&printer)));
    assert_eq!(outcome, json!({"kind": "done", "result": null}));
    assert_eq!(digits(&app.run("scan_state")["scan"]), PUZZLE);
    let corrected = write(&app, "scan", "solved", 1, 3);

    let photo = &app.run("scan_pictures")["photo"];
    let jpeg = BASE64.decode(photo["jpeg"].as_str().unwrap().as_bytes()).unwrap();
    assert_eq!(scan(&app, &jpeg, json!(vec![[0.5, 0.5]; 4]))["failure"]["cause"]["code"], "bad-corners");
    assert_eq!(app.run("scan_state")["scan"], corrected);
    scan(&app, &jpeg, photo["corners"].clone());
    assert_eq!(digits(&app.run("scan_state")["scan"]), PUZZLE);
    assert_eq!(app.run("restore_scan")["scan"], corrected);
}
