//! Streams Straights puzzles through the shared loop.

use std::{io, iter};

use ninefold_formats::{Lines, TextLine};
use ninefold_straights::{Board, Cancelled, Fault, Position, ReadError, Reader, Record};

use crate::input::Input;
use crate::options::Common;
use crate::output::Status;
use crate::run::{Answer, in_lots};

type Found = Result<Record, ReadError>;

/// `answer` is given each board with its position, from which the clues have struck nothing out yet.
pub fn each_board(
    input: &Input,
    common: &Common,
    answer: impl Fn(&Board, &Position, &dyn Fn() -> bool) -> Result<Answer, Cancelled> + Sync,
) -> Status {
    let opened = input.source(looks_typed).and_then(|(source, progress)| Ok((records(Lines::new(source)?), progress)));
    in_lots(input, opened, checked, common.style(), common.threads(), 1, |(board, position), stopped| {
        answer(board, position, stopped)
    })
}

fn looks_typed(text: &str) -> bool {
    !matches!(ninefold_straights::read(text)[..], [Err(ReadError { fault: Fault::NoPuzzle, .. })])
}

fn checked(found: Found) -> Result<(usize, (Board, Position)), String> {
    let Record { line, board } = found.map_err(|error| error.to_string())?;
    let position = board.check_unpruned().map_err(|breach| format!("line {line}: {breach}"))?;
    Ok((line, (board, position)))
}

fn records(mut lines: Lines<'static>) -> impl Iterator<Item = io::Result<Found>> + Send {
    let mut reading = Some(Reader::default());
    let after_next_line = move || {
        let reader = reading.as_mut()?;
        let found = match lines.next_line() {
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
        Some(found.into_iter().map(Ok).collect())
    };
    iter::from_fn(after_next_line).flatten()
}
