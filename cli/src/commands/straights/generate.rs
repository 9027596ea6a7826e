use clap::Args;
use ninefold_generate::item_seed;
use ninefold_straights::{Format, Grade, Made};
use serde_json::json;

use crate::options::{Common, one_of, seed_or_random};
use crate::output::{self, Status, Style};
use crate::progress;

#[derive(Args)]
pub struct Arguments {
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed gives the same puzzles everywhere [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The grade of every puzzle
    #[arg(long, default_value = "moderate", value_parser = one_of(Grade::ALL, Grade::id))]
    difficulty: Grade,
}

pub fn run(arguments: &Arguments, common: &Common) -> Status {
    let (style, progress) = (common.style(), progress::of_puzzles(Some(arguments.count)));
    let seed = seed_or_random(arguments.seed);
    let make = |index: u64, stopped: &dyn Fn() -> bool| {
        let made = ninefold_straights::generate(arguments.difficulty, item_seed(seed, index), stopped);
        made.map(|made| describe(index + 1, &made, style))
    };
    let written = ninefold_batch::run(0..arguments.count, common.threads(), make, |text| {
        progress.inc(1);
        text.map_or(Ok(()), |text| progress.suspend(|| output::print(text)))
    });
    progress.finish_and_clear();
    output::status_of(written)
}

fn describe(number: u64, made: &Made, style: Style) -> String {
    let puzzle = ninefold_straights::write(&made.puzzle.into(), Format::Line);
    let (clues, difficulty) = (made.puzzle.clues.filled().len(), made.grade.id());
    match style {
        Style::Pipe => puzzle,
        Style::Json => {
            let solution = super::digits(&made.solution);
            output::json(
                &json!({ "number": number, "puzzle": puzzle, "clues": clues, "difficulty": difficulty, "solution": solution }),
            )
        }
        Style::Terminal => {
            let caption = console::style(format!("{clues} clues ({difficulty})")).bold();
            format!("{}{caption}\n{puzzle}\n", super::picture(&made.puzzle, &made.puzzle.clues))
        }
    }
}
