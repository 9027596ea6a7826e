//! Where puzzles come from.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;

use clap::Args;
use clap::builder::{OsStringValueParser, TypedValueParser};
use indicatif::ProgressBar;
use ninefold_formats::{Cause, Puzzles};
use same_file::Handle;

use crate::pauses::Pauses;
use crate::progress;

#[derive(Args)]
pub struct Input {
    /// A file of puzzles, `-` for standard input, or a puzzle itself
    #[arg(allow_hyphen_values = true, value_hint = clap::ValueHint::FilePath)]
    #[arg(value_parser = OsStringValueParser::new().try_map(refuse_flag))]
    input: OsString,
}

/// A puzzle may begin with dashes as blanks, but dashes and then a word are a mistyped flag.
fn refuse_flag(input: OsString) -> Result<OsString, &'static str> {
    let text = input.to_string_lossy();
    let is_flag = text.starts_with('-') && text.trim_start_matches('-').starts_with(char::is_alphabetic);
    if is_flag { Err("there is no such flag") } else { Ok(input) }
}

impl Input {
    /// The message for an error in opening or reading it.
    pub fn unreadable(&self, error: io::Error) -> String {
        format!("cannot read {}: {error}", name_of(Path::new(&self.input)))
    }

    /// The puzzles, and a bar to count their lines. The bar shows only on a terminal.
    pub fn open(&self) -> io::Result<(Puzzles<'static>, ProgressBar)> {
        let (source, progress) = self.source(is_sudoku)?;
        Ok((Puzzles::new(source)?, progress))
    }

    /// Text that names no file is a puzzle if it `looks_typed`, so that its own fault is the one reported.
    pub fn source(&self, looks_typed: fn(&str) -> bool) -> io::Result<(Box<dyn Read + Send>, ProgressBar)> {
        Ok(if self.input == "-" {
            let is_typed = io::stdin().is_terminal();
            (
                Box::new(Pauses::new(io::stdin())?),
                if is_typed { ProgressBar::hidden() } else { progress::of_lines(None) },
            )
        } else if let Some(text) = self.input.to_str().filter(|text| !Path::new(text).exists() && looks_typed(text)) {
            (Box::new(Cursor::new(text.to_owned())), ProgressBar::hidden())
        } else {
            let file = File::open(&self.input)?;
            if file.metadata()?.is_file() {
                (Box::new(file), progress::of_lines(count_lines(&self.input)))
            } else {
                (Box::new(Pauses::new(file)?), progress::of_lines(None))
            }
        })
    }

    pub fn is_plain_file(&self) -> bool {
        self.input != "-" && Path::new(&self.input).is_file()
    }

    /// Refuses to write over the file that holds the puzzles, by any name or behind standard input.
    pub fn refuse_as_output(&self, path: &Path) -> Result<(), String> {
        // Only a plain file is opened, since opening a named pipe would wait for its other end.
        let plain = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let own = if self.input == "-" { Handle::stdin().ok() } else { plain(Path::new(&self.input)) };
        if own.is_some() && own == plain(path) {
            Err(format!("{} is the input, and would be lost", path.display()))
        } else {
            Ok(())
        }
    }
}

/// What to call a file, or `-`, in a message.
pub fn name_of(file: &Path) -> String {
    if file == "-" { "standard input".to_owned() } else { file.display().to_string() }
}

/// All of a file, or of standard input for `-`.
pub fn read_whole(file: &Path, most_megabytes: u64) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if file == "-" { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let (mut bytes, limit) = (Vec::new(), most_megabytes << 20);
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(io::Error::other(format!("it is larger than {most_megabytes} MB")));
    }
    Ok(bytes)
}

/// Whether it looks at all like a Sudoku.
fn is_sudoku(text: &str) -> bool {
    let is_nothing = || match &ninefold_formats::read(text)[..] {
        // A path such as `puzzles.d/hard` looks like a link.
        [Err(error)] => error.cause == Cause::NoPuzzle || (error.cause == Cause::Unsupported && !text.contains("://")),
        _ => false,
    };
    !is_file_name(text) && !is_nothing()
}

/// Whether it ends as `.txt` does. Letters after a dot end no puzzle, unless they are `x` blanks.
fn is_file_name(text: &str) -> bool {
    let is_extension =
        |end: &str| end.chars().all(char::is_alphabetic) && end.contains(|letter| !matches!(letter, 'x' | 'X'));
    !text.contains(char::is_whitespace)
        && !text.contains("://")
        && text.rsplit_once('.').is_some_and(|(_, end)| is_extension(end))
}

/// The bar counts lines finished, since reading runs ahead of slow work. Nothing is counted if it cannot show.
fn count_lines(path: &OsString) -> Option<u64> {
    let mut file = io::stderr().is_terminal().then(|| File::open(path).ok())??;
    let (mut buffer, mut lines) = (vec![0; 1 << 16], 0);
    loop {
        match file.read(&mut buffer).ok()? {
            0 => return Some(lines),
            length => lines += buffer[..length].iter().filter(|&&byte| byte == b'\n').count() as u64,
        }
    }
}
