//! Streams Straights puzzles through the shared loop.

use std::{io, iter};

use ninefold_formats::{Lines, TextLine};
use ninefold_straights::{Board, Cancelled, Fault, Position, ReadError, Reader, Record};

use crate::input::Input;
use crate::options::Common;
use crate::output::Status;
use crate::run::{Answer, in_lots};

/// An error is the message.
type Found = Result<Record, String>;

/// `answer` is given each board with its position, from which the clues have struck nothing out yet.
pub fn each_board(
    input: &Input,
    common: &Common,
    answer: impl Fn(&Board, &Position, &dyn Fn() -> bool) -> Result<Answer, Cancelled> + Sync,
) -> Status {
    let opened = input.source(looks_typed).and_then(|(source, progress)| Ok((records(Lines::new(source)?), progress)));
    in_lots(input, opened, checked, common.style(), common.threads(), 1, |(board, position), turn| {
        answer(board, position, turn.stopped)
    })
}

fn looks_typed(text: &str) -> bool {
    !matches!(ninefold_straights::read(text)[..], [Err(ReadError { fault: Fault::NoPuzzle, .. })])
}

fn checked(found: Found) -> Result<(usize, (Board, Position)), String> {
    let Record { line, board } = found?;
    let position = board.check_unpruned().map_err(|breach| format!("line {line}: {breach}"))?;
    Ok((line, (board, position)))
}

fn records(mut lines: Lines<'static>) -> impl Iterator<Item = io::Result<Found>> + Send {
    let mut reading = Some(Reader::default());
    let after_next_line = move || {
        let reader = reading.as_mut()?;
        let next = lines.next_line();
        let is_too_long = matches!(next, Ok(Some(TextLine::TooLong)));
        let found = match next {
            Ok(Some(TextLine::Whole(text))) => reader.push(&text),
            Ok(Some(TextLine::TooLong)) => reader.push_unread(),
            Ok(None) => reading.take()?.finish(),
            // A pause in a pipe: no whole puzzle is ever held back, so there is nothing to release.
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => Vec::new(),
            Err(error) => {
                reading = None;
                return Some(vec![Err(error)]);
            }
        };
        let message = |error: ReadError| match error.fault {
            Fault::NoPuzzle if is_too_long => format!("line {}: the line is too long to be a puzzle", error.line),
            _ => error.to_string(),
        };
        Some(found.into_iter().map(|found| Ok(found.map_err(message))).collect())
    };
    iter::from_fn(after_next_line).flatten()
}
