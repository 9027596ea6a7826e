use ninefold_generate::Generator;
use ninefold_grading::slack;
use ninefold_grid::Position;

use crate::{loosened, position, puzzles, solution};

fn is_minimal(position: &Position) -> bool {
    let slack = slack(position, &|| false).unwrap();
    slack.clues.is_empty() && slack.candidates.is_empty()
}

#[test]
fn a_minimal_puzzle_has_no_slack_until_a_clue_is_added() {
    for puzzle in puzzles(10) {
        let cell = puzzle.empty_cells().first().unwrap();
        let entry = solution(&puzzle).entries().nth(cell.index()).unwrap();
        let mut played = puzzle.clone();
        played.place(entry);
        assert!(is_minimal(&played));
        assert!(slack(&position(played.values()), &|| false).unwrap().clues.contains(cell));
        assert_eq!(slack(&loosened(&puzzle), &|| false), None);
        assert_eq!(slack(&puzzle, &|| true), None);
    }
}

#[test]
fn a_sukaku_is_minimal_when_it_can_take_no_more_candidates() {
    let sukaku = |extra| Generator::new(3).sukaku(extra).check().unwrap();
    assert_eq!([is_minimal(&sukaku(50)), is_minimal(&sukaku(729))], [false, true]);
}
