//! Stores and backups as each version of the format wrote them, which every later version must open whole.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::app::{App, SAMPLES};
use crate::backup::{back_up, contents, restore, save_tlg_record};
use crate::marks::every_kind;
use crate::saving::folder;
use crate::scan::{digits, printed, scan, write};
use crate::shelf::{add_easy_pack, finish, list, names, save};
use crate::straights::EASY;

const FIRST_VERSION: u64 = 5;

fn fixture(version: u64, extension: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/format-{version}.{extension}"))
}

fn todays_version() -> u64 {
    App::fresh().run("describe_build")["storeVersion"].as_u64().unwrap()
}

#[test]
#[ignore = "run it once for each new version of the format"]
fn write_todays_fixtures() {
    let version = todays_version();
    assert!(!fixture(version, "sqlite").exists(), "a fixture never changes");
    let (folder, file) = folder();
    let app = App::open(folder.path());
    assert_eq!(scan(&app, &printed(&app), Value::Null)["kind"], "done");
    write(&app, "manual", "given", 0, 7);
    add_easy_pack(&app, "Starter", true);
    app.call("delete_puzzles", json!({"ids": [list(&app, json!({}))["cards"][0]["id"]]}));
    app.job("find_drill", json!({"order": {"target": "naked-pair", "oneTrick": false, "filter": ""}}));
    app.run("open_drill");
    app.job("reveal_drill", json!({}));
    save(&app, 2, "Solved");
    finish(&app);
    app.import(EASY);
    app.call("save_board", json!({"label": {"name": "周日", "comment": "From Gran", "collection": "Book"}}));
    app.run("print_later");
    app.call("set_print_options", json!({"options": {"title": "Club"}}));
    let mut options = app.run("create_options");
    options["recipe"]["banned"] = json!(["aic"]);
    app.call("set_create_options", json!({"options": options}));
    save_tlg_record(&app, "aur");

    save(&app, 1, "Under way");
    app.job("rate_puzzles", json!({"first": []}));
    app.edit("enter", 1, 3);
    app.run("set_checkpoint");
    app.call("edit", json!({"edit": {"kind": "toggle-note", "note": "corner", "cell": 3, "digit": 4}}));
    app.edit("enter", 4, 8);
    app.call("set_marks", json!({"game": app.run("undo")["id"], "marks": every_kind()}));
    app.call("change_techniques", json!({"change": {"kind": "move", "id": "whip", "to": 1}}));
    let mut preferences = app.startup["preferences"].clone();
    preferences["language"] = json!("zh");
    app.call("set_preferences", json!({"preferences": preferences}));

    let backup = back_up(&app);
    drop(app);
    assert!(contents(folder.path()).values().all(|rows| !rows.is_empty()), "fill every table");
    fs::write(fixture(version, "ninebackup"), backup).unwrap();
    fs::copy(file, fixture(version, "sqlite")).unwrap();
}

fn assert_whole(app: &App) {
    let startup = app.run("start");
    assert_eq!((&startup["storeNotice"], &startup["preferences"]["language"]), (&Value::Null, &json!("zh")));
    assert_eq!(startup["techniques"]["techniques"][1]["id"], "whip");
    let game = &startup["game"];
    assert_eq!((digits(game), &game["marks"]), (SAMPLES[1].replacen('.', "3", 1), &every_kind()));
    assert_eq!(game["notes"][3]["corner"], json!([4]));
    assert_eq!(app.run("list_checkpoints")[0]["cells"], game["cells"]);
    assert_eq!(app.run("redo")["cells"][4]["digit"], 8);
    assert_eq!(digits(&(0..3).map(|_| app.run("undo")).last().unwrap()), SAMPLES[1]);

    let shelf = list(app, json!({}));
    assert_eq!((&shelf["total"], &shelf["unrated"]), (&json!(14), &json!(0)));
    assert_eq!(names(app, json!({"collection": ""})), ["Solved", "Under way"]);
    assert_eq!(names(app, json!({"search": "gran book", "band": "straights-easy"})), ["周日"]);
    assert_eq!(add_easy_pack(app, "Starter", true), 0);
    assert_eq!(app.run("read_score")["solved"], 1);

    assert_eq!(app.call("tlg_records", json!({"query": "", "limit": 9}))["total"], 1);
    let case = app.run("tlg_view")["groups"].clone();
    assert_ne!(case, App::fresh().run("tlg_view")["groups"]);
    assert_eq!(app.call("tlg_read", json!({"id": 1}))["groups"], case);
    let drafts = app.run("scan_state");
    assert_eq!((digits(&drafts["scan"]).as_str(), &digits(&drafts["manual"])[..2]), (SAMPLES[0], "7."));
    assert_ne!(app.run("scan_pictures")["straightened"].as_str().unwrap(), "");
    assert_eq!(app.run("print_queue")[0][0]["colour"], "black");
    assert_eq!(app.run("print_options")["title"], "Club");
    assert_eq!(app.run("create_options")["recipe"]["banned"], json!(["aic"]));

    assert_eq!(crate::drill::record(app, "naked-pair"), json!([false]));
    let recent = app.run("list_workspaces")["recent"].as_array().unwrap().len();
    let is_drill = |_: &usize| {
        app.call("open_recent", json!({"index": recent - 1}));
        app.run("current_drill").is_object()
    };
    assert_eq!((recent, (0..recent).filter(is_drill).count()), (4, 1));
}

#[test]
fn the_store_and_the_backup_of_every_version_open_whole() {
    for version in FIRST_VERSION..=todays_version() {
        let (folder, file) = folder();
        fs::copy(fixture(version, "sqlite"), file).expect("`write_todays_fixtures` makes those of a new version");
        assert_whole(&App::open(folder.path()));

        let app = App::fresh();
        restore(&app, &fs::read(fixture(version, "ninebackup")).unwrap(), "replace");
        assert_whole(&app);
    }
}
