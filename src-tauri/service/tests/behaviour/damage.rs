//! A damaged file: either nothing is lost, or the user is told, the file is kept and what can be read is rescued.

use std::fs;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::app::App;
use crate::backup::{back_up, contents, save_tlg_record};
use crate::saving::folder;
use crate::shelf::{add_easy_pack, finish, list, save};

const PAGE: usize = 4096;
const PUZZLES: u64 = 37;

/// A file whose puzzles take several pages, and the board that it opens on.
fn sound_file() -> (Vec<u8>, Value) {
    let (folder, file) = folder();
    let app = App::open(folder.path());
    add_easy_pack(&app, "Starter", true);
    save_tlg_record(&app, "aur");
    save(&app, 1, "Sunday");
    finish(&app);
    app.open_sample(0);
    for number in 13..PUZZLES {
        let label = json!({"name": format!("Copy {number}"), "comment": "", "collection": ""});
        app.call("save_board", json!({"label": label}));
    }
    let (cell, right, _) = app.choices()[0];
    let game = app.edit("enter", cell, right);
    drop(app);
    (fs::read(file).unwrap(), game["cells"].clone())
}

/// Checks that the damage is told of, the file kept and the new one sound. Gives the board and the number of puzzles.
fn rescued(damaged: &[u8], case: &str) -> (Value, u64) {
    let (folder, file) = folder();
    fs::write(file, damaged).unwrap();
    let app = App::open(folder.path());
    let notice = &app.startup["storeNotice"];
    assert_eq!(notice["kind"], "set-aside", "{case}");
    assert!(fs::read(notice["path"].as_str().unwrap()).unwrap() == damaged, "{case}");
    assert_eq!(app.wait_for(|_| true)["event"], "saved", "{case}");
    back_up(&app);
    let found = (app.startup["game"]["cells"].clone(), list(&app, json!({}))["total"].as_u64().unwrap());
    drop(app);
    assert_eq!(App::open(folder.path()).startup["storeNotice"], Value::Null, "{case}");
    found
}

/// The table or index of each page in use after the first, and whether it is the root.
fn pages(sound: &[u8]) -> Vec<(u32, String, bool)> {
    let (_folder, file) = folder();
    fs::write(&file, sound).unwrap();
    let connection = Connection::open(file).unwrap();
    let mut query = connection.prepare("SELECT pageno, name, path = '/' FROM dbstat WHERE pageno > 1").unwrap();
    query.query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).collect()
}

#[test]
fn any_overwritten_page_is_noticed_and_costs_only_its_own_table() {
    let (sound, board) = sound_file();
    for (number, owner, is_root) in pages(&sound) {
        let (mut damaged, case) = (sound.clone(), format!("page {number}, of {owner}"));
        damaged[(number as usize - 1) * PAGE..][..PAGE].fill(if number % 2 == 0 { 0 } else { 0xa5 });
        let (cells, puzzles) = rescued(&damaged, &case);
        assert!(owner == "games" || cells == board, "{case}");
        match (owner.as_str(), is_root) {
            ("puzzles", true) => {}
            ("puzzles", false) => assert!((PUZZLES / 2..PUZZLES).contains(&puzzles), "{case}: {puzzles}"),
            _ => assert_eq!(puzzles, PUZZLES, "{case}"),
        }
    }
}

#[test]
fn a_bad_header_and_a_cut_at_any_length_are_noticed() {
    let (sound, _) = sound_file();
    rescued(&[&[0; 100], &sound[100..]].concat(), "header");
    for length in [0, 1, 50, PAGE, sound.len() / 2, sound.len() - 1] {
        rescued(&sound[..length], &format!("cut at {length}"));
    }
    assert!(rescued(&sound[..sound.len() - PAGE], "last page cut").1 >= PUZZLES / 2);
}

#[test]
fn damage_inside_a_row_costs_that_row() {
    let (sound, board) = sound_file();
    let cases = [
        ("UPDATE games SET state = '{' WHERE recency = (SELECT min(recency) FROM games)", PUZZLES),
        ("REPLACE INTO settings VALUES ('preferences', '7'), ('print-queue', '[')", PUZZLES),
        ("UPDATE puzzles SET board = '5.1' WHERE name = 'Sunday'", PUZZLES - 1),
        ("UPDATE puzzles SET name = CAST(x'ff' AS TEXT) WHERE name = 'Sunday'", PUZZLES - 1),
    ];
    for (damage, left) in cases {
        let (_folder, file) = folder();
        fs::write(&file, &sound).unwrap();
        Connection::open(&file).unwrap().execute_batch(damage).unwrap();
        assert_eq!(rescued(&fs::read(file).unwrap(), damage), (board.clone(), left));
    }
}

/// The file and its journal as a crash leaves them, with a part of a write in the file.
fn interrupted(sound: &[u8]) -> (Vec<u8>, Vec<u8>) {
    let (_folder, file) = folder();
    fs::write(&file, sound).unwrap();
    let connection = Connection::open(&file).unwrap();
    connection.execute_batch("BEGIN; UPDATE puzzles SET comment = hex(zeroblob(500))").unwrap();
    connection.cache_flush().unwrap();
    (fs::read(&file).unwrap(), fs::read(file.with_extension("sqlite-journal")).unwrap())
}

#[test]
fn a_journal_undoes_half_a_write_and_a_damaged_one_is_told_of() {
    let (sound, board) = sound_file();
    let (half_written, journal) = interrupted(&sound);
    assert!(half_written != sound);
    let open = |store: &[u8], extension: &str, beside: &[u8]| {
        let (folder, file) = folder();
        fs::write(&file, store).unwrap();
        fs::write(file.with_extension(extension), beside).unwrap();
        let app = App::open(folder.path());
        assert_eq!(app.wait_for(|_| true)["event"], "saved");
        assert_eq!(app.startup["game"]["cells"], board);
        (app.startup["storeNotice"].clone(), contents(folder.path())["puzzles"].clone())
    };
    let untouched = open(&sound, "txt", b"");
    assert_eq!(untouched.0, Value::Null);
    assert_eq!(open(&half_written, "sqlite-journal", &journal), untouched);
    // The store has no write-ahead log, but SQLite reads one that it finds.
    for extension in ["sqlite-journal", "sqlite-wal"] {
        assert_eq!(open(&sound, extension, &[0xa5; 3 * PAGE]), untouched);
    }
    for damaged in [&journal[..journal.len() / 2], &[0xa5; 3 * PAGE]] {
        assert_eq!(open(&half_written, "sqlite-journal", damaged).0["kind"], "set-aside");
    }
}
