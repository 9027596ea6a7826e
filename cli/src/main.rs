//! The `ninefold` command line.

mod commands;
mod input;
mod options;
mod output;
mod pauses;
mod progress;
mod run;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::commands::{
    batch, completions, convert, generate, path, print, rate, scan, solve, steps, straights, techniques, tlg,
};
use crate::options::Common;

/// Solves, explains, rates, makes, scans and prints Sudoku puzzles.
#[derive(Parser)]
#[command(name = "ninefold", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Command {
    /// Find each puzzle's solution, or say that it has none or several
    Solve(solve::Arguments),
    /// Solve each puzzle step by step, as a person would
    Path(path::Arguments),
    /// List every step in each position, even when something easier exists
    Steps(steps::Arguments),
    /// Rate how hard each puzzle is
    Rate(rate::Arguments),
    /// Make new puzzles, drills or one-trick puzzles
    Generate(Box<generate::Arguments>),
    /// Generate or solve many puzzles into a file
    Batch(batch::Arguments),
    /// Write each puzzle in another format
    Convert(convert::Arguments),
    /// Read the board in each photo or screenshot
    Scan(scan::Arguments),
    /// Lay puzzles out as a PDF, or draw each as an SVG or PNG
    Print(print::Arguments),
    /// Reason from truths and links, and read TLG cases
    Tlg(tlg::Arguments),
    /// Solve, explain and make Straights puzzles
    Straights(straights::Arguments),
    /// List the solving techniques
    Techniques(techniques::Arguments),
    /// Print a script that completes commands in a shell
    Completions(completions::Arguments),
}

fn main() -> ExitCode {
    let Cli { command, common } = Cli::parse();
    let status = match command {
        Command::Solve(arguments) => solve::run(&arguments, &common),
        Command::Path(arguments) => path::run(&arguments, &common),
        Command::Steps(arguments) => steps::run(&arguments, &common),
        Command::Rate(arguments) => rate::run(&arguments, &common),
        Command::Generate(arguments) => generate::run(&arguments, &common),
        Command::Batch(arguments) => batch::run(&arguments, &common),
        Command::Convert(arguments) => convert::run(&arguments, &common),
        Command::Scan(arguments) => scan::run(&arguments, &common),
        Command::Print(arguments) => print::run(&arguments, &common),
        Command::Tlg(arguments) => tlg::run(&arguments, &common),
        Command::Straights(arguments) => straights::run(&arguments, &common),
        Command::Techniques(arguments) => techniques::run(&arguments, &common),
        Command::Completions(arguments) => completions::run(&arguments),
    };
    ExitCode::from(status as u8)
}
