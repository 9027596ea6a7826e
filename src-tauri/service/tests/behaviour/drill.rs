use serde_json::{Value, json};

use crate::app::App;

fn order(target: &str) -> Value {
    json!({"order": {"target": target, "oneTrick": false, "filter": ""}})
}

fn open(app: &App, order: Value) -> Value {
    let (outcome, _) = app.job("find_drill", order);
    assert_eq!(outcome["kind"], "done", "{outcome}");
    app.run("open_drill")
}

fn result(app: &App, command: &str) -> Value {
    app.job(command, json!({})).0["result"].clone()
}

fn remove(app: &App, candidates: &Value) {
    for one in candidates.as_array().unwrap() {
        app.edit("toggle-candidate", one["cell"].as_u64().unwrap() as usize, one["digit"].as_u64().unwrap() as u8);
    }
}

pub fn record(app: &App, technique: &str) -> Value {
    let book = app.run("list_drills");
    book["records"].as_array().unwrap().iter().find(|record| record["technique"] == technique).unwrap()["recent"]
        .clone()
}

#[test]
fn a_right_answer_counts_as_unaided_and_an_empty_one_not_at_all() {
    let app = App::fresh();
    assert_eq!(app.run("current_drill"), Value::Null);
    open(&app, order("locked-candidates"));
    assert_eq!(result(&app, "check_drill")["kind"], "blank");
    assert_eq!(record(&app, "locked-candidates"), json!([]));

    // The service cannot tell that the answer came from a hint. The UI reports that by asking for the pattern.
    let step = &app.hint()["step"];
    assert_eq!(step["summary"]["technique"], "locked-candidates");
    remove(&app, &step["eliminations"]);
    assert_eq!(app.run("current_drill")["eliminations"], step["eliminations"]);
    assert_eq!(result(&app, "check_drill")["kind"], "right");
    assert_eq!(result(&app, "reveal_drill")["eliminations"], step["eliminations"]);
    assert_eq!(record(&app, "locked-candidates"), json!([true]));

    app.run("leave_drill");
    assert_eq!(app.run("current_drill"), Value::Null);
    assert_eq!(app.run("undo")["canRedo"], true);
}

#[test]
fn a_restart_keeps_the_drill_its_marks_and_a_miss() {
    let folder = tempfile::tempdir().unwrap();
    let app = App::open(folder.path());
    open(&app, order("junior-exocet"));
    let (cell, truth, _) = app.choices()[0];
    app.edit("toggle-candidate", cell, truth);
    assert_eq!(result(&app, "check_drill"), json!({"kind": "wrong", "marks": [{"cell": cell, "digit": truth}]}));
    let before = app.run("current_drill");
    drop(app);

    let app = App::open(folder.path());
    assert_eq!(app.run("current_drill"), before);
    app.run("reset_drill");
    remove(&app, &result(&app, "reveal_drill")["eliminations"]);
    assert_eq!(result(&app, "check_drill")["kind"], "right");
    assert_eq!(record(&app, "junior-exocet"), json!([false]));
    assert_eq!(app.run("list_drills")["suggested"], "junior-exocet");

    app.open_sample(0);
    assert_eq!(app.run("current_drill"), Value::Null);
    app.call("open_recent", json!({"index": 0}));
    assert_eq!(app.run("current_drill")["solved"], true);
}

#[test]
fn a_target_that_is_off_is_refused_by_name_and_stays_off() {
    let app = App::fresh();
    app.call("change_techniques", json!({"change": {"kind": "preset", "id": "extreme-speed"}}));
    let (mut request, techniques) = (order("any-ahs"), json!(["ahs-xz", "ahs-xy-wing", "ahs-w-wing"]));
    request["job"] = json!(1);
    let refusal = app.try_call("find_drill", request).unwrap_err();
    assert_eq!(refusal["cause"], json!({"code": "switched-off", "techniques": techniques, "uniqueness": false}));

    app.call("change_techniques", json!({"change": {"kind": "switch", "id": "ahs-xy-wing", "on": true}}));
    open(&app, order("any-ahs"));
    assert_eq!(result(&app, "reveal_drill")["summary"]["technique"], "ahs-xy-wing");
}

#[test]
fn a_one_trick_puzzle_has_a_key_step_and_a_hopeless_search_says_so() {
    let app = App::fresh();
    open(&app, json!({"order": {"target": "any", "oneTrick": true, "filter": "wing"}}));
    let step = result(&app, "reveal_drill");
    assert_eq!(step["summary"]["leavesOnlySingles"], true);
    remove(&app, &step["eliminations"]);
    assert_eq!(result(&app, "check_drill")["kind"], "right");

    let hopeless = json!({"order": {"target": "sk-loop", "oneTrick": true, "filter": "no such words"}});
    assert_eq!(app.job("find_drill", hopeless).0["failure"]["cause"]["code"], "none-found");
}

#[test]
fn a_drill_is_in_the_band_that_was_asked_for_or_is_refused_with_the_cause() {
    let app = App::fresh();
    let in_band =
        |target: &str, band: &str| json!({"order": {"target": target, "oneTrick": false, "filter": "", "band": band}});
    // Chance never gives an exocet, so that one is from the bank.
    let orders = [("hidden-single", "easy"), ("naked-pair", "hard"), ("x-wing", "unfair"), ("junior-exocet", "insane")];
    for (target, band) in orders {
        open(&app, in_band(target, band));
        assert_eq!(result(&app, "find_band"), band, "{target}");
        assert_eq!(result(&app, "reveal_drill")["summary"]["technique"], target);
        assert_eq!(app.run("current_drill")["order"]["band"], band);
    }

    let cause = |target, band| app.try_job("find_drill", in_band(target, band)).unwrap_err()["cause"].clone();
    assert_eq!(
        cause("x-wing", "medium"),
        json!({"code": "too-hard-for-band", "band": "medium", "technique": "x-wing"})
    );
    assert_eq!(cause("junior-exocet", "hard"), json!({"code": "none-in-band"}));
}
