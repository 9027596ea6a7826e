//! The loop that the commands share: read each puzzle, answer it, and write the answers in order.

use std::io;
use std::iter;
use std::num::NonZeroUsize;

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
    answer: impl Fn(&Puzzle, &dyn Fn() -> bool) -> Result<Answer, Cancelled> + Sync,
) -> Status {
    let unreadable = |error: io::Error| {
        output::complain(format_args!("cannot read {}: {error}", input.name()));
        Status::Failure
    };
    let (mut puzzles, progress) = match opened {
        Ok(opened) => opened,
        Err(error) => return unreadable(error),
    };
    let work = |found: io::Result<Found>, stopped: &dyn Fn() -> bool| match found.map(&check) {
        Ok(Ok((line, position))) => {
            answer(&position, stopped).map_or(Outcome::Abandoned, |answer| Outcome::Answered { line, answer })
        }
        Ok(Err(message)) => Outcome::Bad { message },
        Err(error) => Outcome::Unreadable(error),
    };

    let mut worst = Status::Success;
    let shares_screen = io::IsTerminal::is_terminal(&io::stdout());
    let print =
        |text: String| if shares_screen { progress.suspend(|| output::print(text)) } else { output::print(text) };
    let lots = iter::from_fn(|| Some(Vec::from_iter(puzzles.by_ref().take(at_once))).filter(|lot| !lot.is_empty()));
    let work_through =
        |lot: Vec<_>, stopped: &dyn Fn() -> bool| Vec::from_iter(lot.into_iter().map(|one| work(one, stopped)));
    let written = ninefold_batch::run(lots, threads, work_through, |outcomes| {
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
                    texts.push(placeholder(&message, style));
                }
                Outcome::Unreadable(error) => worst = worst.max(progress.suspend(|| unreadable(error))),
                Outcome::Abandoned => {}
            }
        }
        if let Some(line) = reached {
            progress.set_position(line as u64);
        }
        flush(&mut texts)
    });
    progress.finish_and_clear();
    worst.max(output::status_of(written))
}

pub fn checked(found: Result<Record, ReadError>) -> Result<(usize, Position), String> {
    let Record { line, draft } = found.map_err(|error| error.to_string())?;
    draft.check().map(|position| (line, position)).map_err(|conflict| format!("line {line}: {conflict}"))
}

/// What keeps a bad puzzle's place in the output.
fn placeholder(message: &str, style: Style) -> String {
    if style == Style::Json { output::json(&serde_json::json!({ "error": message })) } else { "invalid".to_owned() }
}
