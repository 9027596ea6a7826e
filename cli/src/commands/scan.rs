use std::path::{Path, PathBuf};

use clap::Args;
use ninefold_formats::Format;
use ninefold_grid::{Cell, Digit, DigitGrid, Draft, Entry};
use ninefold_ocr::{Content, Picture, Scan};
use serde::Serialize;

use crate::input::{name_of, read_whole};
use crate::options::Common;
use crate::output::{self, Status, Style};

/// No picture within the reader's limit on pixels takes more, even as a BMP.
const MOST_MEGABYTES: u64 = 210;

#[derive(Args)]
pub struct Arguments {
    /// JPEG, PNG, WebP, BMP or GIF files, or - for standard input
    #[arg(required = true, value_name = "PICTURE")]
    pictures: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Board {
    file: String,
    givens: String,
    placed: String,
    candidates: Vec<String>,
    unsure: Vec<usize>,
    repaired: Vec<usize>,
    confidence: Vec<f64>,
}

pub fn run(arguments: &Arguments, common: &Common) -> Status {
    let style = common.style();
    let mut worst = Status::Success;
    let pictures = arguments.pictures.clone().into_iter();
    let work = |path: PathBuf, _: &dyn Fn() -> bool| (path.display().to_string(), read(&path));
    let written = ninefold_batch::run(pictures, common.threads(), work, |(file, scan)| {
        output::print(match (scan, style) {
            (Ok(scan), Style::Json) => output::json(&board(file, &scan)),
            (Ok(scan), Style::Pipe) => line(&scan),
            (Ok(scan), Style::Terminal) => grid(&file, &scan),
            (Err(cause), _) => {
                worst = Status::Failure;
                output::complain(format_args!("{}: {cause}", name_of(Path::new(&file))));
                let as_json = || output::json(&serde_json::json!({ "file": file, "error": cause }));
                if style == Style::Json { as_json() } else { "invalid".to_owned() }
            }
        })
    });
    worst.max(output::status_of(written))
}

fn read(path: &Path) -> Result<Scan, String> {
    let picture =
        Picture::decode(&read_whole(path, MOST_MEGABYTES).map_err(|error| format!("cannot read it: {error}"))?);
    picture.and_then(|picture| ninefold_ocr::scan(&picture)).map_err(|error| error.to_string())
}

fn digits(scan: &Scan, pick: fn(Content) -> Option<Digit>) -> String {
    DigitGrid(scan.cells.map(|cell| pick(cell.content))).to_string()
}

fn board(file: String, scan: &Scan) -> Board {
    let marks = |content: Content| if let Content::Marks(marks) = content { marks.to_string() } else { String::new() };
    Board {
        file,
        givens: digits(scan, |content| if let Content::Given(digit) = content { Some(digit) } else { None }),
        placed: digits(scan, |content| if let Content::Solved(digit) = content { Some(digit) } else { None }),
        candidates: scan.cells.iter().map(|cell| marks(cell.content)).collect(),
        unsure: (0..81).filter(|&index| scan.cells[index].unsure).collect(),
        repaired: (0..81).filter(|&index| scan.cells[index].repaired).collect(),
        confidence: scan.cells.iter().map(|cell| (f64::from(cell.confidence) * 1000.0).round() / 1000.0).collect(),
    }
}

/// A line that the other commands read. A player's marks are not candidates, so they are left out.
fn line(scan: &Scan) -> String {
    let mut draft = Draft::default();
    for (cell, read) in Cell::ALL.into_iter().zip(&scan.cells) {
        draft[cell].entry = match read.content {
            Content::Given(digit) => Entry::Given(digit),
            Content::Solved(digit) => Entry::Placed(digit),
            Content::Marks(_) => Entry::Empty,
        };
    }
    let is_unstarted = draft.placed().filled().is_empty();
    ninefold_formats::write(&draft, if is_unstarted { Format::Original } else { Format::Library })
}

fn grid(file: &str, scan: &Scan) -> String {
    let mut text = format!("{file}\n");
    for (index, cell) in scan.cells.iter().enumerate() {
        let shown = match cell.content {
            Content::Given(digit) => console::style(digit.to_char()).bold(),
            Content::Solved(digit) => console::style(digit.to_char()).cyan(),
            Content::Marks(_) => console::style('.').dim(),
        };
        let gap = [(27, "\n\n"), (9, "\n"), (3, "   "), (1, " ")].into_iter().find(|(each, _)| (index + 1) % each == 0);
        text +=
            &format!("{}{}", if cell.unsure { shown.yellow().reverse() } else { shown }, gap.map_or("", |gap| gap.1));
    }
    let unsure = Cell::ALL.into_iter().filter(|cell| scan.cells[cell.index()].unsure).map(|cell| cell.to_string());
    match Vec::from_iter(unsure).join(" ") {
        none if none.is_empty() => text.trim_end().to_owned() + "\n",
        cells => format!("{text}Check {cells}\n"),
    }
}
