use std::convert::Infallible;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use ninefold_formats::{ReadError, Record};
use ninefold_grid::Position;
use ninefold_print::{
    Grid, Layout, MOST_PUZZLES, Paper, PerPage, PrintError, Puzzle, Sheets, SolutionWords, unprintable,
};
use ninefold_rating::Rater;

use crate::input::Input;
use crate::options::Common;
use crate::output::{self, Status};
use crate::run::checked;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// A .pdf for all the puzzles, or an .svg or .png for each, numbered if there are several
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Puzzles to a page: 1, 2, 4 or 6
    #[arg(long, value_name = "N", default_value = "4", value_parser = per_page)]
    per_page: PerPage,
    #[arg(long, default_value = "a4")]
    paper: PaperName,
    /// A heading for every page, or the caption of each picture
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    title: String,
    /// Print the candidates
    #[arg(long)]
    candidates: bool,
    /// Print each puzzle's band and Sudoku Explainer rating
    #[arg(long)]
    ratings: bool,
    /// Add pages of solutions to a PDF
    #[arg(long)]
    solutions: bool,
    /// Leave the pages unnumbered
    #[arg(long)]
    no_page_numbers: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum PaperName {
    A4,
    Letter,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Pdf,
    Svg,
    Png,
}

fn per_page(text: &str) -> Result<PerPage, &'static str> {
    text.parse().ok().and_then(PerPage::of).ok_or("a page holds 1, 2, 4 or 6 puzzles")
}

pub fn run(arguments: &Arguments, common: &Common) -> Status {
    let kind = match arguments.output.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "pdf" => Kind::Pdf,
        Some(extension) if extension == "svg" => Kind::Svg,
        Some(extension) if extension == "png" => Kind::Png,
        _ => return output::wrong_usage("the file's name must end in .pdf, .svg or .png"),
    };
    if arguments.solutions && kind != Kind::Pdf {
        return output::wrong_usage("only a PDF has pages of solutions");
    }
    let lacking = unprintable(&arguments.title);
    if !lacking.is_empty() {
        output::complain(format_args!("the built-in fonts lack {lacking}, which will be printed as □"));
    }
    let printed = read(arguments, common).and_then(|(puzzles, status)| {
        if kind == Kind::Pdf { write_pdf(arguments, puzzles) } else { write_pictures(arguments, puzzles, kind) }?;
        Ok(status)
    });
    printed.unwrap_or_else(output::failure)
}

/// Bad puzzles are reported and left out.
fn read(arguments: &Arguments, common: &Common) -> Result<(Vec<Puzzle>, Status), String> {
    let unreadable = |error| arguments.input.unreadable(error);
    let (found, progress) = arguments.input.open().map_err(unreadable)?;
    let found: Vec<Result<Record, ReadError>> =
        found.take(MOST_PUZZLES + 1).collect::<io::Result<_>>().map_err(unreadable)?;
    if found.len() > MOST_PUZZLES {
        return Err(PrintError::TooMany.to_string());
    }
    let prepare = |record, _: &dyn Fn() -> bool| {
        let (line, position) = checked(record)?;
        let remark = if arguments.ratings { rating_words(&position) } else { String::new() };
        Ok::<_, String>((line, Puzzle { grid: Grid::Sudoku(position.to_draft()), title: String::new(), remark }))
    };
    let (mut puzzles, mut status) = (Vec::new(), Status::Success);
    let Ok(()) = ninefold_batch::run(found.into_iter(), common.threads(), prepare, |prepared| {
        match prepared {
            Ok((line, puzzle)) => {
                progress.set_position(line as u64);
                puzzles.push(puzzle);
            }
            Err(message) => {
                status = Status::Failure;
                progress.suspend(|| output::complain(message));
            }
        }
        Ok::<(), Infallible>(())
    });
    progress.finish_and_clear();
    if puzzles.is_empty() { Err(PrintError::Nothing.to_string()) } else { Ok((puzzles, status)) }
}

/// A puzzle without exactly one solution has no rating.
fn rating_words(position: &Position) -> String {
    let puzzle = position.to_draft().puzzle().check().ok();
    let rating = puzzle.and_then(|puzzle| Rater::new().rate(&puzzle, &|| false).ok());
    rating.map_or_else(String::new, |rating| {
        let (initial, rest) = rating.band().id().split_at(1);
        format!("{}{rest} · {}", initial.to_uppercase(), rating.er)
    })
}

fn write_pdf(arguments: &Arguments, mut puzzles: Vec<Puzzle>) -> Result<(), String> {
    if puzzles.len() > 1 {
        puzzles.iter_mut().zip(1..).for_each(|(puzzle, number)| puzzle.title = format!("{number}"));
    }
    let words = || SolutionWords { heading: "Solutions".to_owned(), not_unique: "No single solution".to_owned() };
    let layout = Layout {
        paper: match arguments.paper {
            PaperName::A4 => Paper::A4,
            PaperName::Letter => Paper::Letter,
        },
        per_page: arguments.per_page,
        candidates: arguments.candidates,
        page_numbers: !arguments.no_page_numbers,
        heading: arguments.title.clone(),
        solutions: arguments.solutions.then(words),
    };
    let pdf =
        Sheets::new(&puzzles, &layout).and_then(|sheets| sheets.pdf(&|_| false)).map_err(|error| error.to_string())?;
    save(&arguments.output, &pdf, &arguments.input)
}

fn write_pictures(arguments: &Arguments, puzzles: Vec<Puzzle>, kind: Kind) -> Result<(), String> {
    let (output, count) = (&arguments.output, puzzles.len());
    for (puzzle, number) in puzzles.into_iter().zip(1..) {
        let picture = Puzzle { title: arguments.title.clone(), ..puzzle }.picture(arguments.candidates);
        let bytes = if kind == Kind::Svg { Ok(picture.svg().into_bytes()) } else { picture.png() };
        let path = if count == 1 { output.clone() } else { numbered(output, number, count) };
        save(&path, &bytes.map_err(|error| error.to_string())?, &arguments.input)?;
    }
    Ok(())
}

/// `club.png` becomes `club-07.png`, padded so that the names sort in order.
fn numbered(path: &Path, number: usize, count: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number:0width$}.", width = count.to_string().len()));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

fn save(path: &Path, bytes: &[u8], input: &Input) -> Result<(), String> {
    input.refuse_as_output(path)?;
    fs::write(path, bytes).map_err(|error| format!("cannot write {}: {error}", path.display()))
}
