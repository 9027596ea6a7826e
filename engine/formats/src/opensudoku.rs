//! OpenSudoku's XML: collections of puzzles, and saved games.

use ninefold_grid::{Digit, DigitSet, Draft};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::contents::{self, Content};
use crate::line_counter::LineCounter;
use crate::{Cause, limits};

const DAMAGED: Cause = Cause::Damaged { format: "OpenSudoku" };

/// Each game, with the number of lines above it. `text` starts with the root element.
pub(crate) fn read(text: &str) -> Vec<(usize, Result<Draft, Cause>)> {
    let mut reader = Reader::from_str(text);
    let (mut found, mut open) = (Vec::new(), 0);
    let mut lines = LineCounter::new(text);
    loop {
        let line = lines.above(reader.buffer_position());
        let event = reader.read_event();
        if let Ok(Event::Start(element) | Event::Empty(element)) = &event {
            found.extend(read_game(element).map(|draft| (line, draft)));
        }
        let fault = match event {
            Ok(Event::Start(_)) if open == limits::NESTING => Cause::TooDeep { limit: limits::NESTING },
            Ok(Event::End(_)) if open <= 1 => return found,
            Ok(Event::Empty(_)) if open == 0 => return found,
            Ok(Event::Eof) | Err(_) => DAMAGED,
            Ok(event) => {
                open =
                    open + usize::from(matches!(event, Event::Start(_))) - usize::from(matches!(event, Event::End(_)));
                continue;
            }
        };
        found.push((line, Err(fault)));
        return found;
    }
}

/// Gives nothing unless the element has a board.
fn read_game(element: &BytesStart<'_>) -> Option<Result<Draft, Cause>> {
    let data = element.try_get_attribute("data").transpose()?;
    let text = data.ok().and_then(|data| data.normalized_value(XmlVersion::Implicit1_0).ok());
    Some(text.ok_or(DAMAGED).and_then(|text| read_board(text.trim())))
}

fn read_board(data: &str) -> Result<Draft, Cause> {
    let Some(saved) = data.strip_prefix("version:") else {
        return contents::from_layers(data, None, &[Content::Unmarked; 81]);
    };
    let (_, cells) = saved.trim_start().split_once(char::is_whitespace).ok_or(DAMAGED)?;
    let fields: Vec<&str> = cells.trim_start().split_terminator('|').collect();
    let fields_per_cell = [3, 4].into_iter().find(|count| fields.len() == 81 * count).ok_or(DAMAGED)?;
    contents::to_draft(&fields.chunks(fields_per_cell).map(saved_cell).collect::<Option<Vec<_>>>().ok_or(DAMAGED)?)
}

/// A digit or 0, the notes, and whether the player may edit the cell. Later versions have corner and centre notes,
/// and a digit in either is still a candidate.
fn saved_cell(fields: &[&str]) -> Option<Content> {
    match *fields {
        ["0", ref notes @ .., "0" | "1"] => {
            notes.iter().try_fold(DigitSet::EMPTY, |all, notes| Some(all | noted(notes)?)).map(Content::marks)
        }
        [value, .., "0"] => digit(value).map(Content::Given),
        [value, .., "1"] => digit(value).map(Content::Placed),
        _ => None,
    }
}

/// The first version lists notes, each with a comma after it. Later ones give a mask.
fn noted(notes: &str) -> Option<DigitSet> {
    match notes {
        "-" => Some(DigitSet::EMPTY),
        _ if notes.ends_with(',') => notes.split_terminator(',').map(digit).collect(),
        _ => notes.parse().ok().filter(|&mask| mask <= DigitSet::ALL.bits()).map(DigitSet::from_bits),
    }
}

fn digit(text: &str) -> Option<Digit> {
    Digit::new(text.parse().ok()?)
}
