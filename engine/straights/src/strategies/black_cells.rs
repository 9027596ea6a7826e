//! The rows, taken together, hold the same digits as the columns. So they miss the same digits too.

use ninefold_grid::{DigitSet, House, HouseSet};

use super::Argument;
use crate::fitting::Fitting;
use crate::layout::DIRECTIONS;
use crate::{Passage, Position, Reason};

/// Black cell analysis is given up when the rows or the columns can miss digits in more ways than this.
const MOST_TALLIES: usize = 2000;

/// For each line, the sets of digits that it may hold.
fn holdings(position: &Position) -> Vec<Vec<DigitSet>> {
    HouseSet::LINES.iter().map(|line| Fitting::new(&position.layout, &position.state, line).holdings()).collect()
}

/// Adds what is gained by learning that a line holds one of `kept` rather than one of `all`.
fn narrowing(passage: Passage, position: &Position, line: House, all: &[DigitSet], kept: &[DigitSet]) -> Passage {
    let always = |sets: &[DigitSet]| sets.iter().fold(DigitSet::ALL, |always, &set| always & set);
    let ever = |sets: &[DigitSet]| sets.iter().copied().collect::<DigitSet>();
    passage.requiring(position, line, always(kept) - always(all)).excluding(position, line, ever(all) - ever(kept))
}

/// Those of the smallest sets that show anything.
pub(crate) fn setti_sets(position: &Position) -> Vec<Passage> {
    let holdings = holdings(position);
    let varying: DigitSet =
        holdings.iter().flat_map(|sets| sets.windows(2).map(|two| (two[0] | two[1]) - (two[0] & two[1]))).collect();
    let balance = |digits: DigitSet, (needing, able): (HouseSet, HouseSet)| {
        let counts = |line: House| holdings[line.index()].iter().map(move |&set| (set & digits).len());
        let bound = |line| if needing.contains(line) { counts(line).min() } else { counts(line).max() }.unwrap_or(0);
        let count = needing.iter().map(bound).sum();
        if count != able.iter().map(bound).sum() {
            return None;
        }
        let [least, most] = [needing, able].map(|lines| lines.iter().map(bound).collect());
        let mut passage = Passage::from(Reason::SettiSet { digits, count, needing, least, able, most });
        for (line, all) in HouseSet::LINES.iter().zip(&holdings) {
            let kept = Vec::from_iter(all.iter().copied().filter(|&set| (set & digits).len() == bound(line)));
            passage = narrowing(passage, position, line, all, &kept);
        }
        passage.if_useful()
    };
    let of_size = |size: usize| {
        let sets = varying.subsets().filter(|digits| digits.len() == size);
        Vec::from_iter(sets.flat_map(|digits| DIRECTIONS.map(|direction| balance(digits, direction))).flatten())
    };
    // The digits left out of a set balance exactly when the set does, so half the sizes are enough.
    (2..=varying.len() / 2).map(of_size).find(|found| !found.is_empty()).unwrap_or_default()
}

/// How often each digit is held, in four bits each.
type Tally = u64;

fn tally(digits: DigitSet) -> Tally {
    digits.iter().map(|digit| 1 << (4 * digit.index())).sum()
}

/// The sorted tallies of the first none, one, and so on to all of the lines.
fn running_tallies(lines: &[Vec<DigitSet>]) -> Option<Vec<Vec<Tally>>> {
    let mut stages = vec![vec![0]];
    for sets in lines {
        let so_far: &Vec<Tally> = stages.last()?;
        let mut next = Vec::from_iter(
            sets.iter().map(|&set| tally(set)).flat_map(|more| so_far.iter().map(move |sum| sum + more)),
        );
        next.sort_unstable();
        next.dedup();
        stages.push(Some(next).filter(|next| next.len() <= MOST_TALLIES)?);
    }
    Some(stages)
}

pub(crate) fn analyse(position: &Position) -> Vec<Argument> {
    let holdings = holdings(position);
    let (rows, columns) = holdings.split_at(9);
    let (Some(rows), Some(columns)) = (running_tallies(rows), running_tallies(columns)) else { return Vec::new() };
    let missed = |sets: &[DigitSet]| Vec::from_iter(sets.iter().rev().map(|&set| !set));
    let mut found = Vec::new();
    for (lines, stages, across) in [(HouseSet::ROWS, &rows, &columns), (HouseSet::COLUMNS, &columns, &rows)] {
        // Works back from the totals that the lines across can reach.
        let mut goals = across[9].clone();
        for line in Vec::from_iter(lines).into_iter().rev() {
            let (all, before) = (&holdings[line.index()], &stages[line.offset()]);
            let leads_on = |sum: Tally, set: DigitSet| goals.binary_search(&(sum + tally(set))).is_ok();
            let kept = Vec::from_iter(all.iter().copied().filter(|&set| before.iter().any(|&sum| leads_on(sum, set))));
            goals = before.iter().copied().filter(|&sum| kept.iter().any(|&set| leads_on(sum, set))).collect();
            let passage = Passage::from(Reason::Balances { line, sets: missed(&kept) });
            if let Some(passage) = narrowing(passage, position, line, all, &kept).if_useful() {
                let undecided = HouseSet::LINES.iter().zip(&holdings).filter(|(_, sets)| sets.len() > 1);
                let listed = undecided.map(|(line, sets)| Reason::Misses { line, sets: missed(sets) }.into());
                found.push(listed.chain([passage]).collect());
            }
        }
    }
    found
}
