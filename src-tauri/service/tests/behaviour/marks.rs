//! Commands for manual marks and the chain explorer.

use serde_json::{Value, json};

use crate::app::App;

const PUZZLE: &str = "7.64.....41......82.91...3.....9.8..84..5..69..7.4.....5...93.76......82.....41.6";

fn slot(cell: usize, digit: u8) -> Value {
    json!({"cell": cell, "digit": digit})
}

fn mark(app: &App, game: &Value, marks: Value) {
    app.call("set_marks", json!({"game": game["id"], "marks": marks}));
}

pub fn every_kind() -> Value {
    let (a, b, colour) = (slot(1, 3), slot(80, 9), "#12abEF");
    json!({
        "cells": [{"cell": 0, "colour": colour}],
        "candidates": [{"slot": a, "colour": colour}],
        "circles": [{"slot": b, "colour": colour}],
        "provisional": [a],
        "formal": [b],
        "links": [{"from": a, "to": b, "strong": false, "construction": true}],
        "regions": [{"from": a, "to": b, "tint": "blue"}],
        "blocks": [{"members": [a, b], "colour": colour}],
        "draftBlock": {"members": [b], "colour": colour},
    })
}

/// Row 1 lacks only 1 and 2, in its first two cells.
fn open_pair(app: &App) -> Value {
    app.import(&format!("{:.<81}", "..3456789"))
}

#[test]
fn marks_stay_with_their_game_through_other_games_and_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let app = App::open(folder.path());
    let game = app.import(PUZZLE);
    mark(&app, &game, every_kind());
    drop(app);

    let app = App::open(folder.path());
    assert_eq!(app.startup["game"]["marks"], every_kind());
    for index in [1, 2] {
        assert_eq!(app.open_sample(index)["marks"]["cells"], json!([]));
    }
    assert_eq!(app.try_call("set_marks", json!({"game": game["id"], "marks": {}})).unwrap_err()["code"], "stale");
    assert_eq!(app.call("open_recent", json!({"index": 1}))["marks"], every_kind());
}

#[test]
fn marks_out_of_range_are_refused_and_the_old_ones_kept() {
    let app = App::fresh();
    let game = app.import(PUZZLE);
    mark(&app, &game, every_kind());
    for (marks, cause) in [
        (json!({"formal": [slot(81, 1)]}), "81 is not from 0 to 80"),
        (json!({"formal": [slot(0, 0)]}), "0 is not from 1 to 9"),
        (json!({"cells": [{"cell": 0, "colour": "url(#a)"}]}), "is not a colour"),
    ] {
        let failure = app.try_call("set_marks", json!({"game": game["id"], "marks": marks})).unwrap_err();
        assert!(failure["detail"].as_str().unwrap().contains(cause), "{failure}");
    }
    assert_eq!(app.run("undo")["marks"], every_kind());
}

#[test]
fn a_hint_can_still_be_applied_after_marking() {
    let app = App::fresh();
    let game = app.import(PUZZLE);
    let hint = app.hint();
    mark(&app, &game, every_kind());
    assert_ne!(app.call("apply_hint", json!({"revision": hint["revision"]}))["cells"], game["cells"]);
}

#[test]
fn applying_takes_only_live_formal_eliminations_as_one_move() {
    let app = App::fresh();
    let game = app.import(PUZZLE);
    let [first, second, doubted] = [0, 1, 2].map(|at| app.choices()[at]).map(|(cell, _, wrong)| slot(cell, wrong));
    let stale = [slot(0, 1), slot(1, 7)];
    mark(&app, &game, json!({"formal": [first, stale[0], second, stale[1]], "provisional": [first, doubted]}));

    let applied = app.call("apply_marks", json!({"clear_easy_steps": false}));
    assert_eq!((&applied["removed"], &applied["easySteps"]), (&json!(2), &json!(0)));
    assert_eq!(applied["game"]["marks"]["formal"], json!(stale));
    assert_eq!(applied["game"]["marks"]["provisional"], json!([first, doubted]));
    let is_live = |slot: &Value| {
        let cell = &applied["game"]["cells"][slot["cell"].as_u64().unwrap() as usize];
        cell["candidates"].as_array().unwrap().contains(&slot["digit"])
    };
    assert_eq!([&first, &second, &doubted].map(is_live), [false, false, true]);
    assert_eq!(app.run("undo")["cells"], game["cells"]);
}

#[test]
fn easy_steps_run_with_no_marks_and_stop_at_a_harder_technique_or_a_mistake() {
    let app = App::fresh();
    let clear = || app.call("apply_marks", json!({"clear_easy_steps": true}));
    let pairs = app.open_sample(1);
    assert_eq!(clear()["game"]["solved"], true);
    assert_eq!(app.run("undo")["cells"], pairs["cells"]);

    let chains = app.open_sample(4);
    assert_eq!(clear()["game"]["solved"], false);
    assert_eq!(clear()["easySteps"], 0);
    app.run("undo");
    let (cell, truth, _) = app.choices()[0];
    mark(&app, &chains, json!({"formal": [slot(cell, truth)]}));
    let applied = clear();
    assert_eq!(applied["easySteps"], 0);
    assert_eq!(applied["game"]["mistake"]["lost"], json!([slot(cell, truth)]));
}

#[test]
fn the_chain_is_checked_without_its_construction_links() {
    let app = App::fresh();
    let link = |to, construction| json!({"from": slot(0, 1), "to": to, "strong": true, "construction": construction});
    let links = [link(slot(40, 5), true), link(slot(1, 1), false), link(slot(80, 8), false)];
    mark(&app, &open_pair(&app), json!({"links": links}));
    let verdict = app.run("check_chain");
    assert_eq!(verdict["chains"], json!([{"notation": "1r1c1 = r1c2 => r23c123<>1", "isLoop": false}]));
    assert_eq!(verdict["eliminations"].as_array().unwrap().len(), 6);
    let fault = json!({"from": slot(0, 1), "to": slot(80, 8), "cause": "not-strong", "witnesses": []});
    assert_eq!(verdict["faults"], json!([fault]));
}

#[test]
fn the_explorer_tells_of_a_contradiction_and_of_a_board_that_clashes() {
    let app = App::fresh();
    open_pair(&app);
    let explore =
        || app.call("explore_chains", json!({"roots": [{"slot": slot(9, 1), "on": true}], "within_cells": true}));
    let contradiction = &explore()[0]["contradiction"];
    assert_eq!((&contradiction["kind"], &contradiction["cells"]), (&json!("no-place"), &json!([0, 1])));
    app.edit("enter", 0, 3);
    assert_eq!((explore(), app.run("check_chain")), (Value::Null, Value::Null));
}
