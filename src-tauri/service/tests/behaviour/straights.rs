//! Straights, through the commands that it shares with Sudoku.

use ninefold_straights::{Grade, Reason, Strategy};
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::app::{App, SAMPLES};
use crate::guide::{assert_worded, english, example};
use crate::shelf::{list, names};

/// Made by the project's generator.
pub const EASY: &str = "##.2#..7.#...63.5.#.gi..4..a..........##.#h.....6.7.3#....7##8#.4......#....h2.#c";
const EASY_SOLUTION: &str = "..12.6578.82163754.1793542615832469767..1.84582564793.43657..8.74385126.5647821.3";
const EXTREME: &str = "..ih#a....4..........3..72##.......#a...#.5.##.71..34##....28.5..3.........#f##..";

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

fn digits(game: &Value) -> String {
    items(&game["cells"]).iter().map(|cell| cell["digit"].as_u64().map_or(".".into(), |one| one.to_string())).collect()
}

fn cells_where(game: &Value, field: &str, value: impl Into<Value>) -> Vec<usize> {
    let value = value.into();
    (0..81).filter(|&cell| game["cells"][cell][field] == value).collect()
}

fn paint(app: &App, cell: usize, symmetric: bool) -> Value {
    app.call("edit", json!({"edit": {"kind": "toggle-colour", "cell": cell, "symmetric": symmetric}}))
}

fn refusal(app: &App, command: &str, args: Value) -> Value {
    app.try_call(command, args).unwrap_err()["cause"]["code"].clone()
}

fn result(app: &App, command: &str, args: Value) -> Value {
    app.job(command, args).0["result"].clone()
}

fn take_hint(app: &App) -> Value {
    app.call("apply_hint", json!({"revision": app.hint()["revision"]}))
}

#[test]
fn there_are_no_boxes_and_black_cells_take_only_clues() {
    let app = App::fresh();
    app.run("open_blank_straights");
    assert_eq!(cells_where(&paint(&app, 3, true), "colour", "black"), [3, 77]);
    assert_eq!(cells_where(&paint(&app, 77, false), "colour", "black"), [3]);
    app.edit("set-given", 3, 9);
    let game = app.edit("enter", 0, 5);
    assert_eq!(game["cells"][1]["candidates"], json!([1, 2, 3, 4, 6, 7, 8]));
    assert_eq!(items(&game["cells"][10]["candidates"]).len(), 9);
    assert_eq!(items(&app.edit("toggle-candidate", 10, 5)["cells"][10]["candidates"]).len(), 8);
    assert_eq!(cells_where(&app.edit("enter", 10, 5), "clash", true), [0; 0]);

    paint(&app, 40, true);
    for kind in ["enter", "toggle-candidate"] {
        assert_eq!(refusal(&app, "edit", json!({"edit": {"kind": kind, "cell": 40, "digit": 1}})), "black-cell");
    }
    assert_eq!(cells_where(&app.run("undo"), "colour", "black"), [3]);
    assert_eq!(paint(&app, 0, false)["cells"][0]["digit"], Value::Null);
}

/// Only counting digits across all the lines shows that this pattern has no solution.
#[test]
fn a_pattern_that_is_hard_to_refute_does_not_hold_up_the_editor() {
    let app = App::fresh();
    app.run("open_blank_straights");
    let [.., game] = [0, 1, 4].map(|cell| paint(&app, cell, true));
    assert_eq!(game["solutions"], "none");
    let stubborn = ".......##.##...#..#....#......##........#........##......#....#..#...##.##.......";
    assert_eq!(app.import(stubborn)["solutions"], "unknown");
    assert_eq!(app.call("apply_marks", json!({"clear_easy_steps": true}))["easySteps"], 0);
}

#[test]
fn repeats_and_broken_straights_show_at_once_and_can_be_mended() {
    let app = App::fresh();
    let opened = app.import(EASY);
    let game = app.edit("enter", 2, 4);
    assert_eq!((&game["brokenStraights"], &game["mistake"]["cells"]), (&json!([[2, 3]]), &json!([2])));
    assert_eq!(cells_where(&app.edit("enter", 2, 7), "clash", true), [2, 7, 20]);
    assert_eq!(app.try_call("find_hint", json!({"job": 1})).unwrap_err()["code"], "unsolvable");
    assert_eq!(app.run("mend_mistake")["cells"], opened["cells"]);
    let revealed = app.call("reveal", json!({"cells": null}));
    assert_eq!((digits(&revealed).as_str(), &revealed["solved"]), (EASY_SOLUTION, &json!(true)));
}

#[test]
fn hints_follow_the_path_to_the_end_and_what_they_prove_is_kept_and_undone() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::open(folder.path());
    let mut game = app.import(EXTREME);
    let path = result(&app, "find_path", json!({}));
    let mut has_restarted = false;
    for step in items(&path["steps"]) {
        let hint = app.hint();
        assert_eq!(hint["step"]["summary"], *step);
        let before = std::mem::replace(&mut game, app.call("apply_hint", json!({"revision": hint["revision"]})));
        if game["required"] != before["required"] && !std::mem::replace(&mut has_restarted, true) {
            drop(app);
            app = App::open(folder.path());
            assert_eq!(app.startup["game"]["required"], game["required"]);
            assert_eq!(app.run("undo")["required"], before["required"]);
            assert_eq!(app.run("redo")["required"], game["required"]);
        }
    }
    assert!(has_restarted && game["solved"] == true);

    app.run("reset");
    result(&app, "find_path", json!({}));
    let last = items(&path["steps"]).len() - 1;
    let preview = app.call("preview_step", json!({"index": last}));
    let jumped = app.call("jump_to_step", json!({"index": last}));
    assert_eq!(jumped["cells"], preview["cells"]);
    assert_ne!(jumped["required"], json!([]));
    assert_eq!(app.call("edit", json!({"edit": {"kind": "clear", "cell": [0, 1]}}))["required"], json!([]));
}

#[test]
fn each_format_opens_again_and_a_fault_is_named() {
    let app = App::fresh();
    let opened = app.import(EASY);
    for format in items(&app.startup["straights"]["formats"]) {
        assert_eq!(app.import(&app.export(format.as_str().unwrap()))["cells"], opened["cells"], "{format}");
    }
    let played = app.edit("enter", 2, 1);
    assert_eq!(app.import(&format!("Try this: {}", app.export("straights-packed")))["cells"], played["cells"]);

    let link = app.export("straights-link");
    let preview =
        app.call("preview_import", json!({"text": format!("{EXTREME}\n{}\n{EASY}", &link[..150]), "first": 0}));
    let cause = &preview["problems"][0]["cause"];
    assert_eq!((&preview["total"], &cause["code"], &cause["line"]), (&json!(2), &json!("length"), &json!(2)));
    assert_eq!(app.import(SAMPLES[0])["cells"][0].get("colour"), None);
    assert_eq!(refusal(&app, "export", json!({"format": "straights-link"})), "straights-only");
}

#[test]
fn tools_for_sudoku_refuse_and_leave_the_board_alone() {
    let app = App::fresh();
    let opened = app.import(EASY);
    let args = json!({"job": 1, "format": "library", "search": "brute-force", "elimination": "advanced", "extent": "one-round"});
    let commands = [
        "permute",
        "export",
        "grade_board",
        "list_steps",
        "shorten_path",
        "begin_search",
        "deduce",
        "tlg_apply_to_board",
    ];
    for command in commands {
        assert_eq!(refusal(&app, command, args.clone()), "sudoku-only", "{command}");
    }
    assert_eq!(app.run("start")["game"]["cells"], opened["cells"]);
}

#[test]
fn the_explorer_knows_lines_and_straights_but_no_boxes() {
    let app = App::fresh();
    app.run("open_blank_straights");
    paint(&app, 2, false);
    let net = &app.call(
        "explore_chains",
        json!({"roots": [{"slot": {"cell": 0, "digit": 1}, "on": true}], "within_cells": true}),
    )[0];
    let off_in = |cell: usize| {
        Vec::from_iter(
            items(&net["off"]).iter().filter(|slot| slot["cell"] == cell).map(|slot| slot["digit"].as_u64().unwrap()),
        )
    };
    assert_eq!([1, 5, 10].map(off_in), [vec![1, 3, 4, 5, 6, 7, 8, 9], vec![1], vec![]]);

    app.import(EASY);
    assert_eq!(digits(&app.call("apply_marks", json!({"clear_easy_steps": true}))["game"]), EASY_SOLUTION);
}

#[test]
fn a_new_puzzle_has_its_grade_on_the_board_and_in_the_collection() {
    let app = App::fresh();
    for grade in ["straights-tough", "straights-easy"] {
        let made = result(&app, "make_straights", json!({"band": grade}));
        app.call("open_from", json!({"origin": "created", "text": made["puzzle"]}));
        assert_eq!(result(&app, "find_band", json!({})), grade);
        app.call("save_board", json!({"label": {"name": grade, "comment": "", "collection": ""}}));
    }
    let played = take_hint(&app);
    crate::shelf::save(&app, 0, "sudoku");
    result(&app, "rate_puzzles", json!({"first": []}));
    assert_eq!(names(&app, json!({"order": "easiest"})), ["sudoku", "straights-easy", "straights-tough"]);
    let page = list(&app, json!({"band": "straights-easy"}));
    assert_eq!((&page["matched"], &page["unrated"]), (&json!(1), &json!(0)));
    assert_eq!(
        app.call("open_saved", json!({"id": page["cards"][0]["id"], "afresh": false}))["cells"],
        played["cells"]
    );
    assert_eq!(app.run("print_later")[0], played["cells"]);

    let booklet = json!({"name": "B", "shares": [{"band": "straights-moderate", "count": 2}]});
    assert_eq!(items(&result(&app, "make_booklet", booklet)["ids"]).len(), 2);
    assert_eq!(names(&app, json!({"band": "straights-moderate", "order": "newest"})), ["B 1", "B 2"]);
}

#[test]
fn the_fifth_format_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    Connection::open(folder.path().join("ninefold.sqlite"))
        .unwrap()
        .execute_batch(include_str!("format-5.sql"))
        .unwrap();
    let app = App::open(folder.path());
    let game = &app.startup["game"];
    assert_eq!((cells_where(game, "colour", "black"), &digits(game)[..3]), (vec![0, 80], "45."));
    assert_eq!(game["required"], json!([{"house": 10, "digits": [2, 7]}]));
    assert_eq!(app.run("undo")["required"], json!([]));
    assert_eq!(cells_where(&app.run("undo"), "colour", "black"), [0]);
    assert_eq!(names(&app, json!({"band": "straights-easy"})), ["Monday"]);
}

#[test]
fn every_strategy_has_its_page_with_examples_and_every_reason_its_words() {
    assert_worded(&english("straights-reasons")["reason"]["straights"], Reason::SHAPES);
    let (app, pages, words) = (App::fresh(), english("straights-strategies"), english("straights"));
    for strategy in Strategy::ALL {
        let id = format!("straights-{}", strategy.id());
        let page = [&pages["technique"][&id]["idea"], &pages["lesson"][&id]["why"], &pages["lesson"][&id]["spot"]];
        assert!(page.into_iter().all(Value::is_string), "{id}");
        assert!(words["family"][format!("straights-{}", strategy.grade().id())].is_string());
        assert_eq!(pages["technique"][&id]["name"].as_str().unwrap().replace('’', "'"), strategy.name());
        for index in 0..example(&app, &id, 0)["count"].as_u64().expect(&id) {
            assert_eq!(example(&app, &id, index as usize)["step"]["summary"]["technique"], id);
        }
    }
    assert!(Grade::ALL.iter().all(|grade| words["grade"]["band"][format!("straights-{}", grade.id())].is_string()));
}
