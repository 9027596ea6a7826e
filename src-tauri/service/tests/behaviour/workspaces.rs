use serde_json::{Value, json};

use crate::app::{App, SAMPLES};

fn digits(snapshot: &Value) -> String {
    let digit = |cell: &Value| cell["digit"].as_u64().map_or(".".to_owned(), |digit| digit.to_string());
    snapshot["cells"].as_array().unwrap().iter().map(digit).collect()
}

fn recent(app: &App) -> Vec<String> {
    app.run("list_workspaces")["recent"].as_array().unwrap().iter().map(|entry| digits(&entry[1])).collect()
}

/// Makes a move, and gives the board's digits.
fn play(app: &App, choice: usize) -> String {
    let (cell, right, _) = app.choices()[choice];
    digits(&app.edit("enter", cell, right))
}

#[test]
fn a_snapshot_counts_givens_digits_noted_cells_and_marks() {
    let app = App::fresh();
    let game = app.open_sample(0);
    let choices = app.choices();
    app.edit("toggle-candidate", choices[1].0, choices[1].2);
    app.edit("toggle-candidate", choices[0].0, choices[0].2);
    app.edit("enter", choices[0].0, choices[0].1);
    let slot = json!({"cell": 1, "digit": 2});
    let marks = json!({"cells": [{"cell": 3, "colour": "#3b82f6"}], "formal": [slot], "provisional": [slot]});
    app.call("set_marks", json!({"game": game["id"], "marks": marks}));
    let autosave = &app.run("list_workspaces")["autosave"];
    let givens = 81 - SAMPLES[0].matches('.').count() as u64;
    assert_eq!(["givens", "filled", "noted", "marks"].map(|name| autosave[name].as_u64().unwrap()), [givens, 1, 1, 3]);
}

#[test]
fn recent_puzzles_hold_no_duplicate_and_no_empty_board_but_every_attempt() {
    let folder = tempfile::tempdir().unwrap();
    let app = App::open(folder.path());
    let attempts = [0, 0, 1].map(|choice| {
        app.open_sample(0);
        play(&app, choice)
    });
    for sample in [0, 1, 1, 2, 1, 2] {
        app.run("open_blank");
        app.open_sample(sample);
    }
    let expected = [SAMPLES[1], &attempts[2], &attempts[1]];
    assert_eq!(recent(&app), expected);
    drop(app);

    let app = App::open(folder.path());
    assert_eq!(recent(&app), expected);
    let index = &app.run("list_workspaces")["recent"][1][0];
    assert_eq!(digits(&app.call("open_recent", json!({"index": index}))), attempts[2]);
}

#[test]
fn twelve_are_offered_and_looking_at_puzzles_never_crowds_out_work() {
    let app = App::fresh();
    let played = play(&app, 0);
    let puzzle = |index: usize| format!("{}5{}", ".".repeat(index), ".".repeat(80 - index));
    for index in 0..=30 {
        app.import(&puzzle(index));
    }
    assert_eq!(recent(&app), (19..30).rev().map(puzzle).chain([played]).collect::<Vec<_>>());
}

#[test]
fn clearing_starts_the_next_launch_afresh_unless_it_is_undone_or_play_goes_on() {
    for afterwards in ["nothing", "undo", "move"] {
        let folder = tempfile::tempdir().unwrap();
        let app = App::open(folder.path());
        let (first_launch, earlier) = (app.startup.clone(), play(&app, 0));
        app.open_sample(1);
        let mut board = play(&app, 0);
        let mut preferences = first_launch["preferences"].clone();
        (preferences["language"], preferences["theme"]) = (json!("zh"), json!("high-contrast"));
        app.call("set_preferences", json!({"preferences": preferences}));
        let techniques = app.call("change_techniques", json!({"change": {"kind": "preset", "id": "whip-rating"}}));

        assert_eq!(app.run("clear_saved_state"), json!({"autosave": null, "recent": []}));
        assert_eq!(app.export("known"), board);
        // The timer saves the game too, which must not bring it back.
        for running in [true, false] {
            app.call("run_clock", json!({"running": running}));
        }
        match afterwards {
            "undo" => drop(app.run("undo_clearing")),
            "move" => board = play(&app, 0),
            _ => board = digits(&first_launch["game"]),
        }
        drop(app);

        let app = App::open(folder.path());
        let is_undone = afterwards == "undo";
        assert_eq!(digits(&app.startup["game"]), board, "{afterwards}");
        assert_eq!(recent(&app), Vec::from_iter(is_undone.then_some(earlier)));
        assert_eq!(app.startup["preferences"]["language"], if is_undone { "zh" } else { "system" });
        assert_eq!(app.startup["preferences"]["theme"], "high-contrast");
        assert_eq!(&app.startup["techniques"], if is_undone { &techniques } else { &first_launch["techniques"] });
    }
}
