use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use ninefold_batch::{Fault, Item, Shard};

use super::generate::each_made;
use super::wanted::Wanted;
use crate::input::Input;
use crate::options::{Common, Solving};
use crate::output::{self, Status, Style};

#[derive(Args)]
pub struct Arguments {
    #[command(subcommand)]
    batch: Batch,
}

#[derive(Subcommand)]
enum Batch {
    /// Write number, Library line, score and ER for each new puzzle
    Generate {
        /// How many puzzles [default: until Ctrl-C]
        #[arg(long, value_name = "N")]
        count: Option<u64>,
        #[command(flatten)]
        destination: Destination,
        #[command(flatten)]
        wanted: Box<Wanted>,
    },
    /// Write the solution, status, steps, score and hardest step of each puzzle
    Solve {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        destination: Destination,
        /// Solve only part i of n of the puzzles
        #[arg(long, value_name = "i/n")]
        shard: Option<Shard>,
        #[command(flatten)]
        solving: Solving,
    },
}

#[derive(Args)]
struct Destination {
    /// The file to write, or `-` for standard output [default: a name that tells what it holds]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

/// Takes each line whole and holds nothing back, so that Ctrl-C or a crash keeps every line written.
struct Lines {
    file: Option<(File, PathBuf)>,
    written: u64,
}

pub fn run(arguments: &Arguments, common: &Common) -> Status {
    if common.style() == Style::Json {
        return output::wrong_usage("a batch file is tab-separated; for JSON use `generate --json` or `path --json`");
    }
    let finished = match &arguments.batch {
        Batch::Generate { count, destination, wanted } => generate(*count, destination, wanted, common),
        Batch::Solve { input, destination, shard, solving } => {
            let shard = shard.unwrap_or(Shard::WHOLE);
            let batch = ninefold_batch::Solving { settings: solving.settings(), verify: solving.verify, shard };
            solve(&batch, input, destination, common)
        }
    };
    finished.unwrap_or_else(output::failure)
}

fn generate(count: Option<u64>, destination: &Destination, wanted: &Wanted, common: &Common) -> Result<Status, String> {
    let making = match wanted.making() {
        Ok(making) => making,
        Err(message) => return Ok(output::wrong_usage(message)),
    };
    let mut lines = destination.open(&making.file_name(wanted.shard()), None)?;
    let line = |number, item: &Item, cancelled: &dyn Fn() -> bool| making.line(number, item, cancelled);
    let status = each_made(&making, wanted, count, common, line, |made| made.map_or(Ok(()), |text| lines.write(text)));
    lines.tell();
    Ok(status)
}

fn solve(
    batch: &ninefold_batch::Solving,
    input: &Input,
    destination: &Destination,
    common: &Common,
) -> Result<Status, String> {
    let unreadable = |error| input.unreadable(error);
    let (puzzles, progress) = input.open().map_err(unreadable)?;
    let mut lines = destination.open(&ninefold_batch::Solving::file_name(batch.shard), Some(input))?;
    let mut worst = Status::Success;
    let written = batch.run(puzzles, common.threads(), &|| false, |solved| {
        let mut report = |message: String, status: Status| {
            worst = worst.max(status);
            progress.suspend(|| output::complain(message));
        };
        let solved = match solved {
            Ok(solved) => solved,
            Err(error) => {
                report(unreadable(error), Status::Failure);
                return Ok(());
            }
        };
        if let Some(fault) = &solved.fault {
            let is_ours = matches!(fault, Fault::Unproved { .. });
            report(fault.to_string(), if is_ours { Status::Unproved } else { Status::Failure });
        }
        progress.set_position(solved.input_line as u64);
        if lines.file.is_some() { lines.write(solved.text) } else { progress.suspend(|| lines.write(solved.text)) }
    });
    progress.finish_and_clear();
    lines.tell();
    Ok(worst.max(output::status_of(written)))
}

impl Destination {
    fn open(&self, default_name: &str, input: Option<&Input>) -> Result<Lines, String> {
        let path = self.output.clone().unwrap_or_else(|| default_name.into());
        if path == Path::new("-") {
            return Ok(Lines { file: None, written: 0 });
        }
        if let Some(input) = input {
            input.refuse_as_output(&path)?;
        }
        match if self.force { File::create(&path) } else { File::create_new(&path) } {
            Ok(file) => Ok(Lines { file: Some((file, path)), written: 0 }),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                Err(format!("{} exists; name another file with -o, or replace it with --force", path.display()))
            }
            Err(error) => Err(format!("cannot write {}: {error}", path.display())),
        }
    }
}

impl Lines {
    fn write(&mut self, text: String) -> io::Result<()> {
        match &mut self.file {
            Some((file, _)) => file.write_all((text + "\n").as_bytes())?,
            None => output::print(text)?,
        }
        self.written += 1;
        Ok(())
    }

    /// The name may be a default one, which the user has not seen.
    fn tell(&self) {
        if let Some((_, path)) = &self.file {
            let lines = if self.written == 1 { "line" } else { "lines" };
            output::complain(format_args!("wrote {} {lines} to {}", self.written, path.display()));
        }
    }
}
