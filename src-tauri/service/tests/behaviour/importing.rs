use serde_json::json;

use crate::app::App;

#[test]
fn a_failed_import_names_the_cause_and_keeps_the_board() {
    let app = App::fresh();
    let before = app.export("library");
    let refusal = |text: String| app.try_call("import", json!({"text": text, "index": 0})).unwrap_err();
    assert_eq!(
        refusal(app.export("original")[..80].to_owned()),
        json!({"code": "unreadable", "line": 1, "cause": {"code": "cell-count", "count": 80}})
    );
    assert_eq!(refusal(".".repeat(9 << 20))["code"], "too-large");
    assert_eq!(app.export("library"), before);
}

#[test]
fn clashing_givens_open_with_their_cells_marked() {
    let game = App::fresh().import(&format!("3....3{}", ".".repeat(75)));
    let marked: Vec<usize> = (0..81).filter(|&cell| game["cells"][cell]["clash"] == true).collect();
    assert_eq!((marked, &game["solutions"]), (vec![0, 5], &json!("none")));
}

#[test]
fn one_of_many_can_be_chosen_and_a_played_game_outlasts_any_number_of_unplayed_ones() {
    let app = App::fresh();
    let first = app.export("original");
    app.open_sample(1);
    let (second, (cell, right, _)) = (app.export("original"), app.choices()[0]);
    let played = app.edit("enter", cell, right);

    let text = format!("{second}\n{}\n{first}", &first[1..]);
    let preview = app.call("preview_import", json!({"text": text, "first": 0}));
    assert_eq!((&preview["total"], &preview["problems"][0]["line"]), (&json!(2), &json!(2)));
    app.call("import", json!({"text": text, "index": 1}));
    assert_eq!(app.export("known"), first);

    for _ in 0..20 {
        app.run("open_blank");
    }
    let recent = &app.run("list_workspaces")["recent"];
    assert_eq!(recent.as_array().unwrap().len(), 2);
    let back = app.call("open_recent", json!({"index": recent[1][0]}));
    assert_eq!((&back["cells"], &back["canUndo"]), (&played["cells"], &json!(true)));
}

#[test]
fn a_long_list_is_previewed_a_page_at_a_time() {
    let app = App::fresh();
    let puzzle = |index: usize| format!("{}5{}", ".".repeat(index), ".".repeat(80 - index));
    let text: String = (0..40).map(|index| format!("{}\n{}\n", puzzle(index), &puzzle(40)[1..])).collect();
    for (first, shown) in [(0, 12), (35, 5), (40, 0)] {
        let preview = app.call("preview_import", json!({"text": text, "first": first}));
        assert_eq!((&preview["total"], &preview["problemCount"]), (&json!(40), &json!(40)));
        assert_eq!(preview["problems"].as_array().unwrap().len(), 5);
        let page = preview["puzzles"].as_array().unwrap();
        let fives = page.iter().map(|cells| (0..81).find(|&cell| cells[cell]["digit"] == 5).unwrap());
        assert_eq!(fives.collect::<Vec<_>>(), (first..first + shown).collect::<Vec<_>>());
    }
    app.call("import", json!({"text": text, "index": 39}));
    assert_eq!(app.export("original"), puzzle(39));
}
