use std::collections::BTreeMap;
use std::path::Path;

use data_encoding::BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::app::App;
use crate::shelf::{add_easy_pack, finish, list, names, save};

const MAGIC: &[u8] = b"Ninefold backup\n";

pub fn back_up(app: &App) -> Vec<u8> {
    BASE64.decode(app.job("make_backup", json!({})).0["result"].as_str().unwrap().as_bytes()).unwrap()
}

fn read(app: &App, file: &[u8]) -> Value {
    app.job("read_backup", json!({"base64": BASE64.encode(file)})).0
}

pub fn restore(app: &App, file: &[u8], mode: &str) {
    let outcome = read(app, file);
    assert_eq!(outcome["kind"], "done", "{outcome}");
    app.call("restore_backup", json!({"mode": mode}));
}

/// Every row of every table.
pub fn contents(folder: &Path) -> BTreeMap<String, Vec<String>> {
    let connection = Connection::open(folder.join("ninefold.sqlite")).unwrap();
    let mut tables = connection.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").unwrap();
    let table = |name: String| {
        let mut query = connection.prepare(&format!("SELECT * FROM {name}")).unwrap();
        let rows = query.query_map([], |row| Ok(format!("{row:?}"))).unwrap().map(Result::unwrap).collect();
        (name, rows)
    };
    tables.query_map([], |row| row.get(0)).unwrap().map(|name| table(name.unwrap())).collect()
}

pub fn save_tlg_record(app: &App, example: &str) {
    crate::tlg::load_example(app, example);
    app.call("tlg_save", json!({"place": {"kind": "end"}}));
}

#[test]
fn replacing_brings_back_every_row_and_can_be_undone() {
    let (old_folder, new_folder) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (old, new) = (App::open(old_folder.path()), App::open(new_folder.path()));
    old.call("change_techniques", json!({"change": {"kind": "preset", "id": "high-speed"}}));
    old.job("find_drill", json!({"order": {"target": "naked-pair", "oneTrick": false, "filter": ""}}));
    old.run("open_drill");
    save(&old, 1, "Old phone");
    finish(&old);
    save_tlg_record(&old, "aur");
    let file = back_up(&old);
    save(&new, 2, "New phone");
    let before = contents(new_folder.path());

    restore(&new, &file, "replace");
    assert_eq!(contents(new_folder.path()), contents(old_folder.path()));
    assert_eq!(new.export("library"), old.export("library"));
    assert_eq!(new.run("tlg_view")["groups"], old.run("tlg_view")["groups"]);
    new.run("undo_restore");
    assert_eq!(contents(new_folder.path()), before);
}

#[test]
fn merging_adds_what_is_missing_and_nothing_twice() {
    let (old, new) = (App::fresh(), App::fresh());
    save(&old, 0, "Both, as the old phone calls it");
    let deleted_later = save(&old, 1, "Old");
    finish(&old);
    save_tlg_record(&old, "aur");
    let file = back_up(&old);
    save(&new, 0, "Both");
    save(&new, 2, "New");
    save_tlg_record(&new, "x-wing");
    let board = new.export("library");

    for _ in 0..2 {
        restore(&new, &file, "merge");
        assert_eq!(names(&new, json!({})), ["Old", "Both", "New"]);
        assert_eq!(new.call("tlg_records", json!({"query": "", "limit": 9}))["total"], 2);
        assert_eq!((new.run("read_score")["solved"].clone(), new.export("library")), (json!(1), board.clone()));
        new.call("delete_puzzles", json!({"ids": [deleted_later]}));
    }
}

#[test]
fn merging_keeps_a_name_or_a_comment_that_only_the_backup_has() {
    let (old, new) = (App::fresh(), App::fresh());
    let save_with = |app: &App, sample, name: &str, comment: &str| {
        app.open_sample(sample);
        app.call("save_board", json!({"label": {"name": name, "comment": comment, "collection": ""}}));
    };
    save_with(&old, 0, "Old", "From Gran");
    save_with(&old, 1, "Sunday", "Tricky");
    save_with(&new, 0, "New", "");
    save_with(&new, 1, "", "Quick");

    restore(&new, &back_up(&old), "merge");
    assert_eq!(names(&new, json!({})), ["New", "Sunday"]);
    assert_eq!(names(&new, json!({"search": "gran"})), ["New"]);
    assert_eq!(names(&new, json!({"search": "sunday quick"})), ["Sunday"]);
}

#[test]
fn merging_knows_a_starter_pack_in_the_other_language() {
    let (old, new) = (App::fresh(), App::fresh());
    add_easy_pack(&old, "入门", true);
    add_easy_pack(&new, "Starter", true);
    let relabel = |index: usize, comment: &str, collection: &str| {
        let label = json!({"name": "简单", "comment": comment, "collection": collection});
        old.call("relabel_puzzle", json!({"id": list(&old, json!({}))["cards"][index]["id"], "label": label}));
    };
    relabel(0, "From Gran", "入门");
    relabel(1, "", "Favourites");

    restore(&new, &back_up(&old), "merge");
    let collections = json!([{"name": "Favourites", "count": 1}, {"name": "Starter", "count": 12}]);
    assert_eq!(list(&new, json!({}))["collections"], collections);
    assert_eq!(names(&new, json!({"search": "gran starter"})), ["Easy 12"]);
}

#[test]
fn a_bad_file_is_named_for_what_it_is_and_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let app = App::open(folder.path());
    save(&app, 1, "Kept");
    let file = back_up(&app);
    let json = String::from_utf8(decompress_to_vec_zlib(&file[MAGIC.len()..]).unwrap()).unwrap();
    let with = |old: &str, new: &str| {
        assert!(json.contains(old), "{old}");
        [MAGIC, &compress_to_vec_zlib(json.replace(old, new).as_bytes(), 1)].concat()
    };
    let mut flipped = file.clone();
    flipped[file.len() / 2] ^= 1;
    let cases = [
        (Vec::new(), "not-a-backup"),
        (b"SQLite format 3\0".to_vec(), "not-a-backup"),
        (file[..file.len() - 3].to_vec(), "damaged"),
        (flipped, "damaged"),
        (with("\"version\":", "\"version\":100"), "newer"),
        (with("\"finishes\"", ""), "damaged"),
        (with("\"finishes\"", "\"other\""), "damaged"),
        (with("5.1...792", "5.1"), "damaged"),
        (with("\\\"past\\\"", "\\\"lost\\\""), "damaged"),
        (with("\"entered\"", "7"), "damaged"),
    ];
    let before = contents(folder.path());
    for (bad, code) in cases {
        assert_eq!(read(&app, &file)["kind"], "done");
        assert_eq!(read(&app, &bad)["failure"]["cause"]["code"], code);
        assert!(app.try_call("restore_backup", json!({"mode": "replace"})).is_err());
    }
    assert_eq!(contents(folder.path()), before);
}
