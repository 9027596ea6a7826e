use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};
use ninefold_grid::{Candidate, Cell, CellSet, Digit, DigitGrid, Draft, House};
use ninefold_transform::{Disguise, canonical};
use proptest::prelude::*;

/// Each picked clue that clashes with none before it.
fn grid_from(picks: impl IntoIterator<Item = usize>) -> DigitGrid {
    let mut grid = DigitGrid::EMPTY;
    for clue in picks.into_iter().map(Candidate::from_index) {
        if grid.legal_candidates().contains(clue) {
            grid[clue.cell()] = Some(clue.digit());
        }
    }
    grid
}

fn grids() -> impl Strategy<Value = DigitGrid> {
    prop::collection::vec(0..729usize, 8..200).prop_map(grid_from)
}

/// Tries all 3,359,232 ways to move the cells.
fn first_of_all_disguises(grid: &DigitGrid) -> DigitGrid {
    let threes = || (0..3usize).permutations(3);
    let orders: Vec<[usize; 9]> = iproduct!(threes(), threes(), threes(), threes())
        .map(|(chutes, a, b, c)| std::array::from_fn(|line| 3 * chutes[line / 3] + [&a, &b, &c][line / 3][line % 3]))
        .collect();
    let mut best = [Some(Digit::ALL[8]); 81];
    for (transposed, rows, columns) in iproduct!([false, true], &orders, &orders) {
        let (mut names, mut unused) = ([None; 9], Digit::ALL.into_iter());
        let mut text = (0..81).map(move |place| {
            let (row, column) = (rows[place / 9], columns[place % 9]);
            let digit = grid[if transposed { Cell::at(column, row) } else { Cell::at(row, column) }];
            digit.map(|digit| *names[digit.index()].get_or_insert_with(|| unused.next().unwrap()))
        });
        if text.clone().lt(best) {
            best = std::array::from_fn(|_| text.next().unwrap());
        }
    }
    DigitGrid(best)
}

#[test]
fn the_canonical_form_is_the_first_of_all_disguises() {
    for picks in [14, 40, 300] {
        let grid = grid_from((1..=picks).map(|n| n * n * 31 % 727));
        assert_eq!(canonical(&grid), first_of_all_disguises(&grid), "{grid}");
    }
    assert_eq!(canonical(&DigitGrid::EMPTY), DigitGrid::EMPTY);
}

#[test]
fn disguises_take_any_candidate_to_any_other() {
    let images: BTreeSet<_> = (0..10_000).map(|seed| Disguise::from_seed(seed).candidate(Candidate::ALL[0])).collect();
    assert_eq!(images.len(), 729);
}

proptest! {
    #[test]
    fn houses_go_to_houses(seed: u64) {
        let disguise = Disguise::from_seed(seed);
        for house in House::ALL {
            let image: CellSet = house.cells().iter().map(|cell| disguise.cell(cell)).collect();
            prop_assert!(House::ALL.iter().any(|other| other.cells() == image));
        }
    }

    #[test]
    fn disguises_share_a_canonical_form(grid in grids(), clash in 0..729usize, seed: u64) {
        let mut clashing = grid;
        let clash = Candidate::from_index(clash);
        clashing[clash.cell()] = Some(clash.digit());
        for grid in [grid, clashing] {
            let form = canonical(&grid);
            prop_assert_eq!(canonical(&Disguise::from_seed(seed).grid(&grid)), form);
            prop_assert_eq!(canonical(&form), form);
            prop_assert_eq!(form.filled().len(), grid.filled().len());
        }
    }

    #[test]
    fn a_position_keeps_its_progress(grid in grids(), seed: u64) {
        let mut draft = Draft::from_givens(&grid);
        let open = grid.legal_candidates().iter().collect_vec();
        if let [first, second, .., last] = open[..] {
            draft[first.cell()].start.remove(first.digit());
            draft.eliminate(second.into());
            draft.place(last.cell(), last.digit())?;
        }
        let (position, disguise) = (draft.check()?, Disguise::from_seed(seed));
        let image = disguise.position(&position);
        prop_assert_eq!(image.givens(), disguise.grid(&grid));
        prop_assert_eq!(image.candidates(), disguise.candidates(position.candidates()));
        prop_assert_eq!(image.start(), disguise.candidates(position.start()));
        prop_assert_eq!(*image.values(), disguise.grid(position.values()));
    }
}
