//! `ninefold straights`.

mod generate;
mod input;
mod path;

use clap::{Args, Subcommand};
use ninefold_grid::{Cell, DigitGrid};
use ninefold_straights::{Board, Format, Outcome, Puzzle};
use serde_json::json;

use self::input::each_board;
use super::report::Solutions;
use crate::input::Input;
use crate::options::{Common, one_of};
use crate::output::{self, Status, Style};

#[derive(Args)]
pub struct Arguments {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Find each puzzle's solution, or say that it has none or several
    Solve(Input),
    /// Solve each puzzle step by step, as a person would
    Path(path::Arguments),
    /// Make new puzzles
    Generate(generate::Arguments),
    /// Write each puzzle in another format
    Convert {
        #[command(flatten)]
        input: Input,
        #[arg(long, value_name = "FORMAT", value_parser = one_of(Format::ALL, Format::id))]
        to: Format,
    },
}

pub fn run(arguments: &Arguments, common: &Common) -> Status {
    let style = common.style();
    match &arguments.action {
        Action::Solve(input) => each_board(input, common, |board, position, stopped| {
            Ok(solution(board, ninefold_straights::solve(position, stopped)?, style).into())
        }),
        Action::Path(arguments) => path::run(arguments, common),
        Action::Generate(arguments) => generate::run(arguments, common),
        Action::Convert { input, to } => each_board(input, common, |board, _, _| {
            let text = ninefold_straights::write(board, *to);
            Ok(if style == Style::Json { output::json(&json!({ "text": text })) } else { text }.into())
        }),
    }
}

fn solutions(outcome: Outcome) -> Solutions {
    match outcome {
        Outcome::None => Solutions::None,
        Outcome::Unique(_) => Solutions::Unique,
        Outcome::Multiple => Solutions::Multiple,
    }
}

fn solution(board: &Board, outcome: Outcome, style: Style) -> String {
    let (solutions, solution) =
        (solutions(outcome), if let Outcome::Unique(grid) = outcome { Some(grid) } else { None });
    match (style, solution) {
        (Style::Json, _) => output::json(&json!({ "solutions": solutions, "solution": solution.as_ref().map(digits) })),
        (Style::Pipe, Some(solution)) => digits(&solution),
        (Style::Pipe, None) => solutions.id().to_owned(),
        (Style::Terminal, Some(solution)) => picture(&board.puzzle, &solution),
        (Style::Terminal, None) => solutions.sentence().to_owned(),
    }
}

/// With 0 for an empty black cell.
fn digits(solution: &DigitGrid) -> String {
    solution.to_string().replace('.', "0")
}

/// Black cells are in brackets, so that they show without colour too.
fn picture(puzzle: &Puzzle, digits: &DigitGrid) -> String {
    let paint = |cell: Cell| {
        let digit = |blank| digits[cell].map_or(blank, |digit| digit.to_char());
        let styled = match (puzzle.black.contains(cell), puzzle.clues[cell]) {
            (true, _) => console::style(format!("[{}]", digit(' '))).reverse(),
            (false, Some(_)) => console::style(format!(" {} ", digit('.'))).bold(),
            (false, None) => console::style(format!(" {} ", digit('.'))).cyan(),
        };
        styled.to_string()
    };
    Cell::ALL.chunks(9).map(|row| row.iter().copied().map(paint).collect::<String>() + "\n").collect()
}
