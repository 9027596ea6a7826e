//! `ninefold scan`, run as a script would run it.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

const PUZZLE: &str = "...87.....6.2..3...524...9........8..3..2..196......24.4..1....7895.....5....3...";

/// The exit status, standard output and standard error.
fn ninefold(folder: &Path, arguments: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    let output = command.current_dir(folder).args(arguments.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn a_printed_puzzle_is_read_back_and_bad_files_keep_their_places() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    assert_eq!(ninefold(folder, &format!("print {PUZZLE} -o board.png")).0, 0);
    fs::write(folder.join("words.png"), "not a picture").unwrap();

    let (status, lines, complaints) = ninefold(folder, "scan words.png board.png absent.jpg");
    assert_eq!((status, lines), (1, format!("invalid\n{PUZZLE}\ninvalid\n")));
    assert!(complaints.contains("words.png: this is not a JPEG") && complaints.contains("absent.jpg: cannot read it"));

    let (status, json, _) = ninefold(folder, "scan board.png --json");
    let board: Value = serde_json::from_str(&json).unwrap();
    assert_eq!((status, &board["file"], &board["givens"]), (0, &"board.png".into(), &PUZZLE.into()));
    assert_eq!((&board["placed"], &board["unsure"]), (&".".repeat(81).into(), &Value::Array(Vec::new())));
}
