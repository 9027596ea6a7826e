//! The technique guide's examples, and the explanation that comes with every shown step.

use std::fs;

use ninefold_explain::Reason;
use ninefold_logic::Technique;
use serde_json::{Value, json};

use crate::app::App;

pub fn english(file: &str) -> Value {
    serde_json::from_str(&fs::read_to_string(format!("../../ui/src/i18n/en/{file}.json")).unwrap()).unwrap()
}

pub fn example(app: &App, technique: &str, index: usize) -> Value {
    app.job("find_example", json!({"technique": technique, "index": index})).0["result"].clone()
}

/// The UI's own test then requires the same keys and gaps in Chinese.
#[test]
fn every_reason_has_words_whose_gaps_are_its_facts() {
    assert_worded(&english("reasons")["reason"], Reason::SHAPES);
}

pub fn assert_worded(words: &Value, shapes: &[(&str, &[&str])]) {
    assert_eq!(words.as_object().unwrap().len(), shapes.len());
    for &(code, facts) in shapes {
        let sentence = words[code].as_str().expect(code);
        assert!(facts.iter().all(|fact| sentence.contains(&format!("{{{{{fact}}}}}"))), "{code} leaves out a fact");
        let filled = facts.iter().fold(sentence.to_owned(), |text, fact| text.replace(&format!("{{{{{fact}}}}}"), ""));
        assert!(!filled.contains('{'), "{code} has a gap that no fact fills");
    }
}

#[test]
fn every_technique_has_its_page() {
    let pages = &english("lessons")["lesson"];
    let is_whole = |technique: &Technique| ["why", "spot"].iter().all(|part| pages[technique.id()][part].is_string());
    assert_eq!(Technique::all().filter(|technique| !is_whole(technique)).collect::<Vec<_>>(), []);
}

#[test]
fn examples_go_round_and_leave_the_game_alone() {
    let app = App::fresh();
    let game = app.export("library");
    let first = example(&app, "finned-x-wing", 0);
    let count = first["count"].as_u64().unwrap() as usize;
    assert_eq!(first["step"]["summary"]["technique"], "finned-x-wing");
    assert_ne!(example(&app, "finned-x-wing", 1)["cells"], first["cells"]);
    assert_eq!(example(&app, "finned-x-wing", count), first);
    assert_eq!(app.export("library"), game);
}

#[test]
fn the_first_example_is_of_the_plainest_form() {
    let app = App::fresh();
    let variant = |technique| example(&app, technique, 0)["step"]["summary"]["variant"].clone();
    assert_eq!(variant("unique-rectangle"), "unique-rectangle-type-1");
    assert_eq!(variant("junior-exocet"), Value::Null);
    assert_ne!(variant("braid"), "whip");
}

#[test]
fn a_forcing_chain_has_a_branch_for_each_alternative() {
    let step = example(&App::fresh(), "forcing-chain", 0)["step"].clone();
    let passages = step["passages"].as_array().unwrap();
    let starts = passages.iter().filter(|passage| passage["supposes"] == true);
    let branches: Vec<_> = starts.map(|passage| passage["branch"].as_u64().unwrap() as usize).collect();
    assert_eq!(branches, (0..step["notation"].as_str().unwrap().split("||").count()).collect::<Vec<_>>());
    assert_eq!(passages.last().unwrap()["eliminations"], step["eliminations"]);
}

#[test]
fn an_unknown_technique_is_named_in_the_refusal() {
    let failure =
        App::fresh().try_call("find_example", json!({"job": 1, "technique": "x-ray", "index": 0})).unwrap_err();
    assert_eq!(failure["cause"], json!({"code": "unknown-technique", "technique": "x-ray"}));
}
