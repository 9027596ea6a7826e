use std::collections::BTreeSet;

use ninefold_grading::{Action, Eliminating, Ending, Level, Method, NamedTechnique, Replay, Search, level};
use ninefold_grid::{CandidateSet, Cell, CellSet, Digit, DigitGrid, DigitSet, Position};

use crate::{full_grid_without, loosened, parsed, position, puzzles, spoiled};

/// Presses the solvers' buttons as told, and then says where that leaves the board.
fn press(start: &Position, solvers: impl IntoIterator<Item = Level>) -> Position {
    solvers.into_iter().fold(start.clone(), |board, solver| {
        let mut replay = Replay::new(&board);
        Search::Solver(solver).moves(&board).for_each(|next| replay.play(&next));
        replay.position().clone()
    })
}

#[test]
fn the_procedure_solves_the_puzzle_and_lower_solvers_alone_do_not() {
    let (mut levels, mut techniques) = (BTreeSet::new(), BTreeSet::new());
    for start in puzzles(1200) {
        let procedure = level(&start);
        techniques.extend(procedure.techniques().iter().copied());
        levels.insert(procedure.level());
        let rounds =
            procedure.to_string().into_bytes().into_iter().map(|digit| Level::from_number(digit - b'0').unwrap());
        assert!(press(&start, rounds).is_solved());

        // Highest first, so that the order is not the procedure's.
        let lower = Level::SOLVERS.into_iter().filter(|&solver| solver < procedure.level()).rev();
        let mut stuck = start.clone();
        while let Some(further) = Some(press(&stuck, lower.clone())).filter(|further| *further != stuck) {
            stuck = further;
        }
        assert!(!stuck.is_solved());
        let left = if procedure.level() == Level::BruteForce { stuck.empty_cells().len() } else { 0 };
        assert_eq!(procedure.sort_key() / 100u64.pow(5) % 100, left as u64);
    }
    assert_eq!(levels.len(), 6);
    use NamedTechnique::*;
    assert!(techniques.is_superset(&[NakedPair, NakedTriple, NakedQuad, NakedQuintuple, XWing, Swordfish].into()));
}

#[test]
fn rare_techniques_are_recorded_by_name() {
    use NamedTechnique::*;
    let fish = level(&parsed(".......3.....54..69..2.6......1..7.3..2..59..6.....24.4.8.....9.6.......7..3.9.1."));
    assert_eq!((fish.to_string().as_str(), fish.techniques()), ("112111131413311112529", &[NakedPair, Jellyfish][..]));
    let subset = level(&parsed(".8.9.5..3....2......3..7.........9.65............3.128..63......14..8.3.....5147."));
    assert_eq!((subset.to_string().as_str(), subset.techniques()), ("11124249", &[NakedPair, NakedSextuple][..]));
}

#[test]
fn solver_4_finds_every_size_from_pairs_to_octuples() {
    for size in 2..=8 {
        let subset: CellSet = (0..size).map(|column| Cell::at(0, column)).collect();
        let other_digits: DigitSet = Digit::ALL[size..].iter().copied().collect();
        let mut start = position(&DigitGrid::EMPTY);
        start.eliminate(CandidateSet::new(other_digits, subset));
        let first = Search::Solver(Level::NakedSubsets).moves(&start).next().unwrap();
        let Action::Eliminate(victims, Eliminating::NakedSubset { cells, .. }) = first.action else {
            panic!("{first:?}")
        };
        assert_eq!((cells, victims.len()), (subset, size * (9 - size)));
    }
}

#[test]
fn equivalent_puzzles_have_the_same_procedure() {
    for start in puzzles(100) {
        let givens = start.givens();
        let turned = Cell::ALL.map(|cell| givens[Cell::at(cell.column().offset(), 8 - cell.row().offset())]);
        let relabelled = turned.map(|digit| digit.map(|digit| Digit::from_index((digit.index() * 2 + 4) % 9)));
        assert_eq!(level(&position(&DigitGrid(relabelled))), level(&start));
    }
}

#[test]
fn complete_follows_the_procedure() {
    for start in puzzles(50) {
        let mut moves = Search::Complete.moves(&start);
        let mut methods: Vec<Method> = moves.by_ref().map(|next| next.method).collect();
        let mut rounds: Vec<Method> = level(&start).rounds().iter().copied().map(Method::Solver).collect();
        methods.dedup();
        rounds.dedup();
        assert_eq!((methods, moves.ending()), (rounds, Some(Ending::Solved)));
    }
}

#[test]
fn the_sort_key_spells_out_level_cells_left_and_rounds() {
    let one_round = level(&full_grid_without(&[Cell::at(4, 4)]));
    assert_eq!((one_round.to_string().as_str(), one_round.sort_key()), ("1", 1_000_000_000_001));
    let empty = level(&position(&DigitGrid::EMPTY));
    assert_eq!((empty.to_string().as_str(), empty.sort_key()), ("9", 9_810_000_000_000));
    let mut procedures: Vec<_> = puzzles(100).map(|start| level(&start)).collect();
    procedures.sort_by_key(|procedure| procedure.sort_key());
    assert!(procedures.is_sorted_by_key(|procedure| procedure.level()));
}

#[test]
fn improper_grids_never_get_a_level_of_logic() {
    for puzzle in puzzles(100) {
        assert_eq!(level(&spoiled(&puzzle)).level(), Level::BruteForce);
        assert_eq!(level(&loosened(&puzzle)).level(), Level::BruteForce);
    }
}
