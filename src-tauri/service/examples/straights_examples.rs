//! Prints the Straights guide's examples, taken from the paths of generated puzzles. The argument is how many to make.
//!
//! `cargo run -p ninefold-service --example straights_examples 150` prints what `src/straights/examples.txt` holds.

use std::collections::BTreeMap;
use std::error::Error;

use itertools::Itertools;
use ninefold_straights::{Board, Format, Grade, Position, Settings, Solver, Strategy, generate, write};

const EXAMPLES_EACH: usize = 3;

/// Lower is better: a step that is the easiest in its position, that changes a cell, and that is soon told.
type Cost = (bool, bool, usize, usize);

fn main() -> Result<(), Box<dyn Error>> {
    let puzzles: u64 = std::env::args().nth(1).ok_or("give the number of puzzles to make")?.parse()?;
    let settings = Settings::default();
    let mut found: BTreeMap<Strategy, BTreeMap<u64, (Cost, Position)>> = BTreeMap::new();
    for (seed, &grade) in (0..puzzles).zip(Grade::ALL[..Grade::Beyond as usize].iter().cycle()) {
        let board = Board::from(generate(grade, seed, &|| false)?.puzzle);
        let start = if grade == Grade::Easy { board.check_unpruned()? } else { board.check()? };
        for (position, taken) in Solver::new(&start, &settings).path()?.walk() {
            // A strategy that paths seldom take is also sought wherever the basics have run out.
            let is_stuck = taken.strategy().grade() > Grade::Moderate;
            let is_wanted =
                |strategy: &Strategy| is_stuck && found.get(strategy).is_none_or(|all| all.len() < EXAMPLES_EACH);
            let mut steps = vec![taken.clone()];
            for strategy in Strategy::ALL.iter().copied().filter(is_wanted) {
                steps.extend(Solver::new(&position, &settings).steps(strategy)?);
            }
            for step in steps {
                let (is_aside, changes_cells) = (step != *taken, step.conclusions().changes_cells());
                // A board that is half done is the easiest to read.
                let cost = (is_aside, !changes_cells, step.passages().len(), position.empty_cells().len().abs_diff(30));
                let best = found.entry(step.strategy()).or_default().entry(seed).or_insert((cost, position.clone()));
                if cost < best.0 {
                    *best = (cost, position.clone());
                }
            }
        }
    }
    for (strategy, examples) in found {
        for (_, position) in examples.values().sorted_by_key(|(cost, _)| cost).take(EXAMPLES_EACH) {
            let board = position.to_board();
            let link = write(&board, Format::Packed);
            println!(
                "{} {} {}",
                strategy.id(),
                link.rsplit('=').next().unwrap_or(&link),
                board.required.0.iter().join(",")
            );
        }
    }
    Ok(())
}
