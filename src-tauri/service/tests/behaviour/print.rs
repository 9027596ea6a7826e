use std::io::Cursor;

use data_encoding::BASE64;
use serde_json::{Value, json};

use crate::app::App;

fn order(source: Value, options: Value) -> Value {
    json!({"source": source, "options": options, "words": {"solutions": "答案", "notUnique": "?", "bands": {}}})
}

fn preview(app: &App, order: &Value, page: usize) -> Value {
    app.job("preview_print", json!({"order": order, "page": page})).0["result"].clone()
}

fn file(app: &App, order: &Value, kind: &str) -> Vec<u8> {
    let (outcome, _) = app.job("print", json!({"order": order, "kind": kind}));
    BASE64.decode(outcome["result"].as_str().unwrap().as_bytes()).unwrap()
}

fn letters(preview: &Value) -> usize {
    preview["svg"].as_str().unwrap().matches("<use").count()
}

#[test]
fn the_board_is_printed_with_or_without_the_players_digits() {
    let app = App::fresh();
    let (cell, right, _) = app.choices()[0];
    app.edit("enter", cell, right);
    let [with, without] = [true, false].map(|progress| order(json!({"kind": "board"}), json!({"progress": progress})));
    assert_eq!(letters(&preview(&app, &with, 0)), letters(&preview(&app, &without, 0)) + 1);
    assert!(file(&app, &with, "pdf").starts_with(b"%PDF") && file(&app, &with, "png").starts_with(b"\x89PNG"));
}

#[test]
fn the_queue_keeps_each_position_as_it_stood_across_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let app = App::open(folder.path());
    app.run("print_later");
    let (cell, _, wrong) = app.choices()[0];
    let game = app.edit("enter", cell, wrong);
    app.run("print_later");
    drop(app);

    let app = App::open(folder.path());
    let queue = order(json!({"kind": "queue"}), json!({"perPage": 1, "solutions": true, "title": "a🙂"}));
    let last = preview(&app, &queue, 9);
    assert_eq!([&last["page"], &last["pages"], &last["unprintable"]], [&json!(2), &json!(3), &json!("🙂")]);
    let both = app.run("print_queue");
    let removed = app.call("unqueue", json!({"places": [0]}));
    assert_eq!(app.run("print_queue"), json!([game["cells"]]));
    app.call("requeue", json!({"removed": removed}));
    for refused in [json!([{"place": 0, "line": "?"}]), json!(vec![&removed[0]; 59])] {
        app.try_call("requeue", json!({"removed": refused})).unwrap_err();
    }
    assert_eq!(app.run("print_queue"), both);
    app.call("unqueue", json!({"places": [0, 1, 7]}));
    let (outcome, _) = app.job("print", json!({"order": queue, "kind": "pdf"}));
    assert_eq!(outcome["failure"]["cause"]["code"], "nothing");
}

#[test]
fn a_booklet_is_saved_in_order_of_difficulty_and_prints_as_pages_or_pictures() {
    let folder = tempfile::tempdir().unwrap();
    let app = App::open(folder.path());
    let shares = json!([{"band": "hard", "count": 2}, {"band": "easy", "count": 9}]);
    let ids = app.job("make_booklet", json!({"name": " Club ", "shares": shares})).0["result"]["ids"].clone();
    for name in ["Club (2)", "Club (3)"] {
        let namesake = json!({"name": "Club", "shares": [{"band": "easy", "count": 1}]});
        assert_eq!(app.job("make_booklet", namesake).0["result"]["name"], name);
    }
    assert!(ids.as_array().unwrap().is_sorted_by_key(|id| std::cmp::Reverse(id.as_i64())));
    let booklet = order(json!({"kind": "saved", "ids": ids}), json!({"perPage": 6, "solutions": true}));
    assert_eq!(preview(&app, &booklet, 0)["pages"], 3);
    let pictures = zip::ZipArchive::new(Cursor::new(file(&app, &booklet, "svg"))).unwrap();
    assert_eq!((pictures.len(), pictures.index_for_name("01.svg")), (11, Some(0)));
    drop(app);

    let store = rusqlite::Connection::open(folder.path().join("ninefold.sqlite")).unwrap();
    let mut query =
        store.prepare("SELECT name, er > 28 FROM puzzles WHERE collection = 'Club' ORDER BY id DESC").unwrap();
    let saved: Vec<(String, bool)> = query.query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).collect();
    assert_eq!(saved, (1..=11).map(|number| (format!("Club {number}"), number > 9)).collect::<Vec<_>>());
}

#[test]
fn a_booklet_needs_a_name_and_a_sensible_size() {
    let app = App::fresh();
    for (name, count, code) in [(" ", 1, "unnamed"), ("a", 0, "booklet-size"), ("a", 501, "booklet-size")] {
        let request = json!({"job": 1, "name": name, "shares": [{"band": "easy", "count": count}]});
        assert_eq!(app.try_call("make_booklet", request).unwrap_err()["cause"]["code"], code);
    }
}
