use ninefold_grid::DigitGrid;
use ninefold_transform::Disguise;
use serde_json::{Value, json};

use crate::app::{App, SAMPLES};

pub fn query(changes: Value) -> Value {
    let mut query = json!({"search": "", "collection": null, "band": null, "hideSolved": false, "order": "oldest"});
    query.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    query
}

pub fn list(app: &App, changes: Value) -> Value {
    app.call("list_puzzles", json!({"query": query(changes), "first": 0}))
}

pub fn names(app: &App, changes: Value) -> Vec<String> {
    let page = list(app, changes);
    page["cards"].as_array().unwrap().iter().map(|card| card["name"].as_str().unwrap().to_owned()).collect()
}

fn first_card(app: &App) -> Value {
    list(app, json!({}))["cards"][0].clone()
}

pub fn save(app: &App, sample: usize, name: &str) -> Value {
    app.open_sample(sample);
    app.call("save_board", json!({"label": {"name": name, "comment": "", "collection": ""}}))
}

pub fn add_easy_pack(app: &App, collection: &str, once: bool) -> Value {
    let names = json!([{"band": "easy", "collection": collection, "puzzle": "Easy"}]);
    app.call("add_starter_packs", json!({"names": names, "only_once": once}))
}

fn disguised(sample: usize) -> String {
    Disguise::from_seed(5).grid(&DigitGrid::parse(SAMPLES[sample]).unwrap()).to_string()
}

/// Enters the true digit in each empty cell.
pub fn finish(app: &App) {
    let position = ninefold_formats::read(&app.export("known")).remove(0).unwrap().check().unwrap();
    let ninefold_brute::Outcome::Unique(solution) = ninefold_brute::solve(&position) else { panic!() };
    for cell in position.empty_cells() {
        app.edit("enter", cell.index(), solution[cell].unwrap().value());
    }
}

fn rate_all(app: &App) {
    assert_eq!(app.job("rate_puzzles", json!({"first": []})).0["kind"], "done");
}

#[test]
fn a_saved_puzzle_resumes_with_its_progress_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let app = App::open(folder.path());
    let id = save(&app, 1, "Sunday");
    let (cell, right, _) = app.choices()[0];
    let played = app.edit("enter", cell, right);
    // Merely opening the same puzzle again must not hide the game with work in it.
    let fresh = app.open_sample(1);
    app.open_sample(2);
    drop(app);

    let app = App::open(folder.path());
    assert_eq!(first_card(&app)["cells"], played["cells"]);
    let resumed = app.call("open_saved", json!({"id": id, "afresh": false}));
    assert_eq!((&resumed["cells"], &resumed["canUndo"]), (&played["cells"], &json!(true)));
    assert_eq!(app.call("open_saved", json!({"id": id, "afresh": true}))["cells"], fresh["cells"]);
}

#[test]
fn the_list_is_searched_as_plain_text_sorted_and_filtered() {
    let app = App::fresh();
    let hard = save(&app, 5, "Über 100%");
    save(&app, 0, "'); --");
    save(&app, 1, "周日_晨报");
    app.call(
        "relabel_puzzle",
        json!({"id": hard, "label": {"name": "Über 100%", "comment": "Page 7", "collection": "Book"}}),
    );
    assert_eq!(names(&app, json!({"search": " page üB book"})), ["Über 100%"]);
    assert_eq!(names(&app, json!({"search": "%"})), ["Über 100%"]);
    assert_eq!(names(&app, json!({"search": "_"})), ["周日_晨报"]);
    assert_eq!(names(&app, json!({"order": "newest", "collection": ""})), ["周日_晨报", "'); --"]);

    assert_eq!(list(&app, json!({}))["unrated"], 3);
    rate_all(&app);
    assert_eq!(names(&app, json!({"order": "easiest"})), ["'); --", "周日_晨报", "Über 100%"]);
    assert_eq!(names(&app, json!({"order": "hardest"})), ["Über 100%", "周日_晨报", "'); --"]);
    assert_eq!(names(&app, json!({"band": "easy"})), ["'); --"]);
    assert_eq!(list(&app, json!({}))["collections"], json!([{"name": "", "count": 2}, {"name": "Book", "count": 1}]));
}

#[test]
fn a_list_is_saved_without_its_duplicates_even_in_disguise() {
    let app = App::fresh();
    save(&app, 0, "Mine");
    let open = format!("{:.<81}", "12");
    let text = [SAMPLES[0], SAMPLES[1], &disguised(1), &SAMPLES[2][1..], &open].join("\n");
    let (outcome, _) = app.job("save_list", json!({"text": text, "collection": "Book"}));
    assert_eq!(outcome["result"], json!({"added": 2, "repeated": 1, "disguised": 1, "improper": 1, "unreadable": 1}));
    assert_eq!(names(&app, json!({})), ["Mine", "Book 2", "Book 4"]);

    app.import(&disguised(0));
    let twin = app.run("find_twin");
    assert_eq!((&twin["card"]["name"], &twin["disguised"]), (&json!("Mine"), &json!(true)));
}

#[test]
fn a_finish_is_recorded_once_and_outlives_the_deleted_puzzle() {
    let app = App::fresh();
    let other = save(&app, 1, "Unsolved");
    app.call("open_from", json!({"origin": "scanned", "text": SAMPLES[0]}));
    finish(&app);
    app.run("undo");
    app.run("redo");
    app.run("permute");
    let card = list(&app, json!({}))["cards"][1].clone();
    assert_eq!((&card["origin"], &card["techniques"]), (&json!("scanned"), &json!(["hidden-single"])));
    assert_eq!((&card["best"]["byHand"], &card["best"]["usedHints"]), (&json!(true), &json!(false)));
    assert_eq!(names(&app, json!({"hideSolved": true})), ["Unsolved"]);

    let deletion = app.call("delete_puzzles", json!({"ids": [card["id"]]}));
    assert_eq!(names(&app, json!({})), ["Unsolved"]);
    app.call("undo_deletion", json!({"deletion": deletion}));
    assert_eq!(names(&app, json!({})), ["Unsolved", ""]);

    app.call("delete_puzzles", json!({"ids": [card["id"]]}));
    app.call("delete_puzzles", json!({"ids": [other]}));
    app.run("undo");
    rate_all(&app);
    let score = app.run("read_score");
    assert_eq!((&score["solved"], &score["bands"][0]["solved"]), (&json!(1), &json!(1)));
    assert_eq!(list(&app, json!({}))["total"], 0);
}

#[test]
fn help_is_recorded_and_a_puzzle_that_the_app_solved_is_not_scored() {
    let app = App::fresh();
    save(&app, 0, "Jumped");
    let (_, steps) = app.job("find_path", json!({}));
    app.call("jump_to_step", json!({"index": steps.len() - 1}));
    finish(&app);
    assert_eq!(first_card(&app)["best"]["byHand"], false);
    assert_eq!(app.run("read_score")["solved"], 0);

    save(&app, 1, "=Hinted");
    app.hint();
    finish(&app);
    let score = app.run("read_score");
    assert_eq!((&score["solved"], &score["withoutHints"]), (&json!(1), &json!(0)));
    let csv = app.run("export_score");
    let fields: Vec<&str> = csv.as_str().unwrap().lines().nth(1).unwrap().split(',').collect();
    assert_eq!((fields[1], fields[9], fields[12]), ("'=Hinted", "yes", SAMPLES[1]));
}

#[test]
fn the_starter_packs_come_once_unasked_and_again_on_request() {
    let app = App::fresh();
    let add = |once: bool| add_easy_pack(&app, "First", once);
    save(&app, 1, "Saved earlier");
    assert_eq!(add(true), 12);
    assert_eq!(names(&app, json!({"order": "newest"}))[..3], ["Saved earlier", "Easy 1", "Easy 2"]);
    app.call("delete_puzzles", json!({"ids": [first_card(&app)["id"]]}));
    assert_eq!((add(true), add(false)), (json!(0), json!(1)));
}
