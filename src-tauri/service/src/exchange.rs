//! Commands that bring puzzles in as text and write the board out.

use data_encoding::BASE64;
use itertools::Either;
use ninefold_formats::{Format, Puzzles};
use serde::Serialize;
use ts_rs::TS;

use crate::commands::commands;
use crate::game::Board;
use crate::view::{CellView, GameView};
use crate::{Failure, Service, straights};

commands! {
    ExchangeRequest => ExchangeReplies;
    DecodeFile: decode_file(base64: String) -> String;
    PreviewImport: preview_import(text: String, first: usize) -> ImportPreview;
    Import: import(text: String, index: usize) -> GameView;
    Export: export(format: String) -> String;
}

/// Room for 100,000 puzzles, twice the list of all those with 17 clues. Longer lists are work for the command line.
pub(crate) const MAX_IMPORT_MEGABYTES: usize = 8;
const PAGE_SIZE: usize = 12;
const PREVIEWED_PROBLEMS: usize = 5;

/// What a text holds. Looking never changes the board.
#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ImportPreview {
    /// At most `page_size` of `total`, after the `first` that are left out.
    puzzles: Vec<Vec<CellView>>,
    first: usize,
    page_size: usize,
    total: usize,
    /// The first few of `problem_count`.
    problems: Vec<Failure>,
    problem_count: usize,
}

impl Service {
    pub(crate) fn decode_file(&self, base64: String) -> Result<String, Failure> {
        let bytes = BASE64.decode(base64.as_bytes()).map_err(Failure::internal)?;
        check_size(bytes.len())?;
        Ok(ninefold_formats::decode(&bytes))
    }

    pub(crate) fn preview_import(&self, text: String, first: usize) -> Result<ImportPreview, Failure> {
        let mut preview = ImportPreview { first, page_size: PAGE_SIZE, ..ImportPreview::default() };
        for found in read(&text)? {
            match found {
                Ok(board) => {
                    if preview.total >= first && preview.puzzles.len() < PAGE_SIZE {
                        preview.puzzles.push(CellView::of(&board));
                    }
                    preview.total += 1;
                }
                Err(problem) => {
                    if preview.problem_count < PREVIEWED_PROBLEMS {
                        preview.problems.push(problem);
                    }
                    preview.problem_count += 1;
                }
            }
        }
        Ok(preview)
    }

    /// `index` counts the puzzles that could be read.
    pub(crate) fn import(&self, text: String, index: usize) -> Result<GameView, Failure> {
        match read(&text)?.flatten().nth(index) {
            Some(board) => self.begin(board),
            None => Err(read(&text)?.find_map(Result::err).unwrap_or(Failure::Stale)),
        }
    }

    pub(crate) fn export(&self, format: String) -> Result<String, Failure> {
        let board = self.session().game.board.clone();
        if let Some(text) = straights::export(&board, &format)? {
            return Ok(text);
        }
        let known = Format::ALL.into_iter().find(|known| known.id() == format);
        let format = known.ok_or_else(|| Failure::internal(format!("unknown format {format}")))?;
        Ok(ninefold_formats::write(board.sudoku()?, format))
    }
}

fn check_size(bytes: usize) -> Result<(), Failure> {
    if bytes > MAX_IMPORT_MEGABYTES << 20 { Err(Failure::TooLarge { megabytes: MAX_IMPORT_MEGABYTES }) } else { Ok(()) }
}

/// One at a time, so that a long list is never held as boards.
pub(crate) fn read(text: &str) -> Result<impl Iterator<Item = Result<Board, Failure>>, Failure> {
    check_size(text.len())?;
    if let Some(found) = straights::read(text) {
        return Ok(Either::Left(found));
    }
    // Reading from memory has no I/O errors.
    let found = Puzzles::new(text.as_bytes()).map_err(Failure::internal)?.flatten();
    Ok(Either::Right(found.map(|found| Ok(found?.draft.into()))))
}
