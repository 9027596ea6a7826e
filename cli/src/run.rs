//! The loop that the commands share: read each puzzle, answer it, and write the answers in order.

use std::io;
use std::iter;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};

use indicatif::ProgressBar;
use ninefold_formats::{ReadError, Record};
use ninefold_grid::Position;
use ninefold_logic::Cancelled;

use crate::input::Input;
use crate::output::{self, Status, Style};

/// What a command has to say about one puzzle.
pub struct Answer {
    pub text: String,
    /// Why `--verify` refused a step.
    pub flaw: Option<String>,
}

impl From<String> for Answer {
    fn from(text: String) -> Self {
        Self { text, flaw: None }
    }
}

/// What the loop offers the work on one puzzle.
pub struct Turn<'a> {
    /// Turns true when the answer is no longer wanted.
    pub stopped: &'a dyn Fn() -> bool,
    is_next: &'a dyn Fn() -> bool,
    print: &'a dyn Fn(String) -> io::Result<()>,
}

impl Turn<'_> {
    /// Writes and takes away these first lines of a long answer, unless an earlier answer is still to be written.
    pub fn write_early(&self, lines: &mut Vec<String>) -> io::Result<()> {
        if (self.is_next)() { lines.drain(..).try_for_each(self.print) } else { Ok(()) }
    }
}

enum Outcome {
    Answered { line: usize, answer: Answer },
    Bad { message: String },
    Unreadable(io::Error),
    Abandoned,
}

/// Enough quick puzzles that handing them to a thread, and writing their answers, costs little beside them.
const QUICK_AT_ONCE: usize = 128;

/// `answer` is given a closure that turns true when its answer is no longer wanted.
pub fn each_puzzle(
    input: &Input,
    style: Style,
    threads: NonZeroUsize,
    answer: impl Fn(&Position, &dyn Fn() -> bool) -> Result<Answer, Cancelled> + Sync,
) -> Status {
    each_long_puzzle(input, style, threads, |position, turn| answer(position, turn.stopped))
}

/// For answers that may be written while they are worked out.
pub fn each_long_puzzle(
    input: &Input,
    style: Style,
    threads: NonZeroUsize,
    answer: impl Fn(&Position, &Turn) -> Result<Answer, Cancelled> + Sync,
) -> Status {
    in_lots(input, input.open(), checked, style, threads, 1, answer)
}

/// For answers that take microseconds. Only a plain file is read ahead: a pipe's next puzzle may wait for this answer.
pub fn each_quick_puzzle(
    input: &Input,
    style: Style,
    threads: NonZeroUsize,
    answer: impl Fn(&Position) -> String + Sync,
) -> Status {
    let at_once = if input.is_plain_file() { QUICK_AT_ONCE } else { 1 };
    in_lots(input, input.open(), checked, style, threads, at_once, |position, _| Ok(answer(position).into()))
}

/// The same loop for any kind of puzzle. `check` gives a puzzle's line with the puzzle, or a message.
pub fn in_lots<Found, Puzzle>(
    input: &Input,
    opened: io::Result<(impl Iterator<Item = io::Result<Found>> + Send, ProgressBar)>,
    check: impl Fn(Found) -> Result<(usize, Puzzle), String> + Sync,
    style: Style,
    threads: NonZeroUsize,
    at_once: usize,
    answer: impl Fn(&Puzzle, &Turn) -> Result<Answer, Cancelled> + Sync,
) -> Status {
    let unreadable = |error| output::failure(input.unreadable(error));
    let (mut puzzles, progress) = match opened {
        Ok(opened) => opened,
        Err(error) => return unreadable(error),
    };
    let work = |found: io::Result<Found>, turn: &Turn| match found.map(&check) {
        Ok(Ok((line, position))) => {
            answer(&position, turn).map_or(Outcome::Abandoned, |answer| Outcome::Answered { line, answer })
        }
        Ok(Err(message)) => Outcome::Bad { message },
        Err(error) => Outcome::Unreadable(error),
    };

    let mut worst = Status::Success;
    let shares_screen = io::IsTerminal::is_terminal(&io::stdout());
    let print =
        |text: String| if shares_screen { progress.suspend(|| output::print(text)) } else { output::print(text) };
    let lots = iter::from_fn(|| Some(Vec::from_iter(puzzles.by_ref().take(at_once))).filter(|lot| !lot.is_empty()));
    let lots_written = AtomicUsize::new(0);
    let work_through = |(place, lot): (usize, Vec<_>), stopped: &dyn Fn() -> bool| {
        let is_next = || at_once == 1 && lots_written.load(Ordering::Acquire) == place;
        let turn = Turn { stopped, is_next: &is_next, print: &print };
        Vec::from_iter(lot.into_iter().map(|one| work(one, &turn)))
    };
    let written = ninefold_batch::run(lots.enumerate(), threads, work_through, |outcomes| {
        let mut texts = Vec::new();
        let flush =
            |texts: &mut Vec<String>| if texts.is_empty() { Ok(()) } else { print(std::mem::take(texts).join("\n")) };
        let mut reached = None;
        for outcome in outcomes {
            match outcome {
                Outcome::Answered { line, answer } => {
                    if let Some(flaw) = answer.flaw {
                        worst = Status::Unproved;
                        progress.suspend(|| output::complain(format_args!("line {line}: {flaw}")));
                    }
                    reached = Some(line);
                    texts.push(answer.text);
                }
                Outcome::Bad { message } => {
                    // On a screen, the message stands after the answers before it.
                    flush(&mut texts)?;
                    worst = worst.max(Status::Failure);
                    progress.suspend(|| output::complain(&message));
                    texts.push(output::placeholder(&message, style));
                }
                Outcome::Unreadable(error) => worst = worst.max(progress.suspend(|| unreadable(error))),
                Outcome::Abandoned => {}
            }
        }
        if let Some(line) = reached {
            progress.set_position(line as u64);
        }
        flush(&mut texts)?;
        lots_written.fetch_add(1, Ordering::Release);
        Ok(())
    });
    progress.finish_and_clear();
    worst.max(output::status_of(written))
}

pub fn checked(found: Result<Record, ReadError>) -> Result<(usize, Position), String> {
    let Record { line, draft } = found.map_err(|error| error.to_string())?;
    draft.check().map(|position| (line, position)).map_err(|conflict| format!("line {line}: {conflict}"))
}
