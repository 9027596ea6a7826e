//! From what the user asks to have printed, to the file.

use std::collections::HashMap;
use std::io::{Cursor, Write};
use std::ops::Range;

use itertools::Itertools;
use ninefold_print::{Grid, Layout, MOST_PUZZLES, Paper, PerPage, PrintError, Puzzle, Sheets, SolutionWords};
use ninefold_rating::{Rater, Tenths};
use serde::Deserialize;
use ts_rs::TS;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Cause;
use super::options::{PaperChoice, PrintOptions};
use crate::difficulty::{Difficulty, Rated};
use crate::game::Board;
use crate::jobs::{Job, Stop};
use crate::shelf::{PuzzleId, read_puzzles};
use crate::{Failure, Service};

/// What fits above a solution with room to spare, in Latin letters. A Chinese character takes two.
const WIDEST_NAME: usize = 28;
/// Pictures are gathered in memory, at about 100 KB each.
const MOST_PICTURES: usize = 500;

#[derive(Deserialize, TS)]
pub(crate) struct PrintOrder {
    source: PrintSource,
    options: PrintOptions,
    words: PrintWords,
}

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum PrintSource {
    Board,
    Queue,
    Saved { ids: Vec<PuzzleId> },
}

/// In the user's language.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
struct PrintWords {
    solutions: String,
    not_unique: String,
    /// By id.
    bands: HashMap<String, String>,
}

/// The pictures of several puzzles come as one ZIP file.
#[derive(Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PrintKind {
    Pdf,
    Svg,
    Png,
}

pub(super) struct Item {
    board: Board,
    name: String,
    /// If it is known. An Insane puzzle has no ER here, since finding it may take minutes.
    rating: Option<(Difficulty, Option<Tenths>)>,
}

impl Service {
    pub(super) fn items(&self, order: &PrintOrder) -> Result<Vec<Item>, Failure> {
        let unsaved = |board: Board| Item {
            board: if order.options.progress { board } else { board.without_work() },
            name: String::new(),
            rating: None,
        };
        Ok(match &order.source {
            PrintSource::Board => vec![unsaved(self.session().game.board.clone())],
            PrintSource::Queue => self.queued()?.into_iter().map(unsaved).collect(),
            PrintSource::Saved { ids } if ids.len() > MOST_PUZZLES => {
                return Err(Cause::TooMany { most: MOST_PUZZLES }.into());
            }
            PrintSource::Saved { ids } => {
                let saved = self.store.transact(|store| read_puzzles(store, ids))?.into_iter();
                saved.map(|one| Item { board: one.board, name: one.name, rating: one.band.zip(Some(one.er)) }).collect()
            }
        })
    }
}

impl PrintOrder {
    pub(super) fn layout(&self) -> Result<Layout, Failure> {
        let Self { options, words, .. } = self;
        let solution_words =
            || SolutionWords { heading: words.solutions.clone(), not_unique: words.not_unique.clone() };
        Ok(Layout {
            paper: match options.paper {
                PaperChoice::A4 => Paper::A4,
                PaperChoice::Letter => Paper::Letter,
            },
            per_page: PerPage::of(options.per_page).ok_or_else(|| Failure::internal("no such layout"))?,
            candidates: options.candidates,
            page_numbers: options.page_numbers,
            heading: options.title.clone(),
            solutions: options.solutions.then(solution_words),
        })
    }

    /// Only the items in `rated` get their rating, so that a preview rates one page.
    pub(super) fn captioned(&self, items: Vec<Item>, rated: Range<usize>, job: &Job<()>) -> Result<Vec<Puzzle>, Stop> {
        let (count, mut rater) = (items.len(), Rater::new());
        let keep_names = count == 1 || are_numbered(items.iter().map(|item| item.name.as_str()));
        let caption = |(index, item): (usize, Item)| {
            let rating = if self.options.ratings && rated.contains(&index) {
                job.advance(index as f32 / count as f32, None);
                item.rate(&mut rater, job)?
            } else {
                None
            };
            let remark = rating.map(|(band, er)| {
                let id = band.id();
                let name = self.words.bands.get(&id).unwrap_or(&id);
                er.map_or_else(|| name.clone(), |er| format!("{name} · {er}"))
            });
            let title = if keep_names { item.name } else { numbered(index + 1, &item.name) };
            let grid = match item.board.sudoku() {
                Ok(draft) => Grid::Sudoku(draft.clone()),
                Err(_) => Grid::Straights(item.board.to_straights()?),
            };
            Ok(Puzzle { grid, title, remark: remark.unwrap_or_default() })
        };
        items.into_iter().enumerate().map(caption).collect()
    }

    pub(super) fn file(&self, items: Vec<Item>, kind: PrintKind, job: &Job<()>) -> Result<Vec<u8>, Stop> {
        let count = items.len();
        if kind != PrintKind::Pdf && count > MOST_PICTURES {
            return Err(Failure::from(Cause::TooMany { most: MOST_PICTURES }).into());
        }
        let mut puzzles = self.captioned(items, 0..count, job)?;
        let picture = |puzzle: &Puzzle| {
            let drawing = puzzle.picture(self.options.candidates);
            if kind == PrintKind::Svg { Ok(drawing.svg().into_bytes()) } else { drawing.png() }
        };
        let cancelled_at = |done: f32| {
            job.advance(done, None);
            job.is_cancelled()
        };
        match (kind, &mut puzzles[..]) {
            (_, []) => Err(PrintError::Nothing.into()),
            (PrintKind::Pdf, puzzles) => Ok(Sheets::new(puzzles, &self.layout()?)?.pdf(&cancelled_at)?),
            (_, [only]) => {
                if !self.options.title.trim().is_empty() {
                    only.title.clone_from(&self.options.title);
                }
                Ok(picture(only)?)
            }
            (_, puzzles) => {
                let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
                let (extension, width) = (if kind == PrintKind::Svg { "svg" } else { "png" }, count.to_string().len());
                for (puzzle, number) in puzzles.iter().zip(1..) {
                    if cancelled_at(number as f32 / count as f32) {
                        return Err(Stop::Cancelled);
                    }
                    let name = format!("{number:0width$}.{extension}");
                    archive.start_file(name, SimpleFileOptions::default()).map_err(Failure::internal)?;
                    archive.write_all(&picture(puzzle)?).map_err(Failure::internal)?;
                }
                Ok(archive.finish().map_err(Failure::internal)?.into_inner())
            }
        }
    }
}

impl Item {
    /// Of the puzzle as set. Without exactly one solution it has none.
    fn rate(&self, rater: &mut Rater, job: &Job<()>) -> Result<Option<(Difficulty, Option<Tenths>)>, Stop> {
        if self.rating.is_some() {
            return Ok(self.rating);
        }
        let rated = Rated::of(&self.board, rater, &|| job.is_cancelled())?;
        Ok(rated.map(|rated| (rated.difficulty(), rated.er())))
    }
}

/// Names that differ and end in numbers, as a booklet's do, lead to their solutions in any order. A second number would confuse.
/// A long one does not, since a caption that is too wide loses its end.
fn are_numbered<'a>(mut names: impl Iterator<Item = &'a str> + Clone) -> bool {
    let width = |name: &str| name.chars().map(|letter| if letter.is_ascii() { 1 } else { 2 }).sum::<usize>();
    let shows_number = |name: &str| name.ends_with(|last: char| last.is_ascii_digit()) && width(name) <= WIDEST_NAME;
    names.clone().all_unique() && names.all(shows_number)
}

fn numbered(number: usize, name: &str) -> String {
    if name.is_empty() { number.to_string() } else { format!("{number} · {name}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_whose_numbers_would_be_cut_off_need_one_in_front() {
        assert!(are_numbered(["Riverside Sudoku Club 60", "阳光社区数独俱乐部 60"].into_iter()));
        for name in ["Riverside Community Sudoku Club 60", "阳光社区老年活动中心数独俱乐部春季赛 60"]
        {
            assert!(!are_numbered(["Club 1", name].into_iter()), "{name}");
        }
    }

    #[test]
    fn only_names_that_differ_and_end_in_numbers_need_no_other_number() {
        assert!(are_numbered(["Club 14", "Club 13", "Easy 1"].into_iter()));
        for names in [["Club 1", "Club 1"], ["Club 1", "Monday"], ["", ""]] {
            assert!(!are_numbered(names.into_iter()), "{names:?}");
        }
    }
}
