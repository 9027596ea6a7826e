//! Times the solver and paths on a file of puzzles, and the generator, on one thread. docs/straights.md has the figures.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;
use std::{env, fs};

use ninefold_straights::{Grade, Position, Settings, Solver, generate, grade, read, solve};

const ROUNDS: usize = 3;
const SEEDS: u64 = 21;

/// The best of the rounds, in milliseconds.
fn time<T>(work: impl Fn() -> T) -> f64 {
    let once = |_| {
        let start = Instant::now();
        black_box(work());
        1000.0 * start.elapsed().as_secs_f64()
    };
    (0..ROUNDS).map(once).fold(f64::INFINITY, f64::min)
}

fn median_and_worst(times: impl Iterator<Item = f64>) -> String {
    let mut times = Vec::from_iter(times);
    times.sort_by(f64::total_cmp);
    times.last().map_or_else(String::new, |worst| format!("{:.3} / {worst:.3}", times[times.len() / 2]))
}

fn main() -> Result<(), Box<dyn Error>> {
    let text = fs::read_to_string(env::args().nth(1).ok_or("name a file of puzzles")?)?;
    let settings = Settings::default();
    let mut timed = Vec::new();
    for board in read(&text) {
        let position: Position = board?.check()?;
        let times = [time(|| solve(&position, &|| false)), time(|| Solver::new(&position, &settings).path())];
        timed.push((grade(&position, &|| false)?, times));
    }
    println!("| Grade | Puzzles | Uniqueness | Path | New puzzle |\n|---|--:|--:|--:|--:|");
    for wanted in Grade::ALL.map(Some).into_iter().chain([None]) {
        let own = timed.iter().filter(|&&(grade, _)| wanted.is_none() || grade == wanted);
        let [unique, path] = [0, 1].map(|column| median_and_worst(own.clone().map(|(_, times)| times[column])));
        let seeds = wanted.into_iter().flat_map(|grade| (0..SEEDS).map(move |seed| (grade, seed)));
        let made = median_and_worst(seeds.map(|(grade, seed)| time(|| generate(grade, seed, &|| false))));
        println!("| {} | {} | {unique} | {path} | {made} |", wanted.map_or("all", Grade::id), own.count());
    }
    Ok(())
}
