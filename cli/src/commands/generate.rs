use std::io;

use clap::Args;
use ninefold_batch::{Item, Making};
use ninefold_drill::Source;
use ninefold_formats::Format;
use ninefold_logic::Cancelled;
use serde::Serialize;

use super::report::StepReport;
use super::wanted::Wanted;
use crate::options::Common;
use crate::output::{self, Status, Style};
use crate::progress;

#[derive(Args)]
pub struct Arguments {
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    #[command(flatten)]
    wanted: Wanted,
}

#[derive(Serialize)]
struct Report {
    number: u64,
    puzzle: String,
    clues: usize,
    #[serde(flatten)]
    details: Details,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Details {
    Puzzle { difficulty: &'static str, er: f64, ep: f64, ed: f64 },
    Drill { position: String, source: &'static str, step: StepReport },
}

pub fn run(arguments: &Arguments, common: &Common) -> Status {
    let style = common.style();
    let making = match arguments.wanted.making() {
        Ok(making) => making,
        Err(message) => return output::wrong_usage(message),
    };
    let describe = |number, item: &Item, _: &dyn Fn() -> bool| Ok(describe(number, item, style));
    each_made(&making, &arguments.wanted, Some(arguments.count), common, describe, |made| match made {
        Ok(text) => output::print(text),
        Err(message) if style == Style::Json => output::print(output::placeholder(message, style)),
        Err(_) => Ok(()),
    })
}

/// Hands `write` each puzzle's text, or the message about one that was not found. With no `count` it never ends.
pub fn each_made(
    making: &Making,
    wanted: &Wanted,
    count: Option<u64>,
    common: &Common,
    describe: impl Fn(u64, &Item, &dyn Fn() -> bool) -> Result<String, Cancelled> + Sync,
    mut write: impl FnMut(Result<String, &str>) -> io::Result<()>,
) -> Status {
    let progress = progress::of_puzzles(count.map(|count| wanted.shard().share_of(count)));
    let numbers = wanted.shard().numbers(count.unwrap_or(u64::MAX));
    let mut worst = Status::Success;
    let written = making.run(numbers, common.threads(), &|| false, describe, |number, made| {
        progress.inc(1);
        progress.suspend(|| match made {
            Ok(text) => write(Ok(text)),
            Err(error) => {
                worst = Status::Failure;
                let message = format!("puzzle {number}: {error}");
                output::complain(&message);
                write(Err(&message))
            }
        })
    });
    progress.finish_and_clear();
    worst.max(output::status_of(written))
}

fn describe(number: u64, item: &Item, style: Style) -> String {
    let position = item.position();
    let (givens, draft) = (position.givens(), position.to_draft());
    let (clues, written) = (givens.filled().len(), |format| ninefold_formats::write(&draft, format));
    let json = |details| output::json(&Report { number, puzzle: givens.to_string(), clues, details });
    match (item, style) {
        (Item::Puzzle(_), Style::Pipe) => givens.to_string(),
        (Item::Drill(_), Style::Pipe) => written(Format::Library),
        (Item::Puzzle(made), Style::Json) => {
            let [er, ep, ed] = [made.rating.er, made.rating.ep, made.rating.ed].map(|rating| rating.to_f64());
            json(Details::Puzzle { difficulty: made.rating.band().id(), er, ep, ed })
        }
        (Item::Drill(drill), Style::Json) => {
            let source = if drill.source == Source::Bank { "bank" } else { "search" };
            json(Details::Drill { position: written(Format::Library), source, step: StepReport::of(&drill.step) })
        }
        (Item::Puzzle(made), Style::Terminal) => {
            let caption = format!("{clues} clues, ER {} ({})", made.rating.er, made.rating.band().id());
            format!("{}\n{}\n{givens}\n", written(Format::Grid).trim_end(), console::style(caption).bold())
        }
        (Item::Drill(drill), Style::Terminal) => {
            let caption = console::style(format!("Find: {}", drill.step.technique().name())).bold();
            format!("{}\n{caption}\n{}\n", written(Format::Candidates).trim_end(), written(Format::Library))
        }
    }
}
