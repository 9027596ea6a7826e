//! How answers and messages are written.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Json,
    /// Tab-separated lines.
    Pipe,
    /// Aligned and coloured.
    Terminal,
}

impl Style {
    pub fn for_people() -> Self {
        if io::stdout().is_terminal() { Self::Terminal } else { Self::Pipe }
    }
}

/// The exit status: the worst thing that happened.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// A puzzle was bad, or reading or writing failed.
    Failure = 1,
    /// Flags that cannot go together. Clap exits with the same status for what it finds itself.
    Usage = 2,
    /// `--verify` refused a step.
    Unproved = 3,
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("answers have only string keys")
}

/// What keeps a bad puzzle's place in the output.
pub fn placeholder(message: impl Display, style: Style) -> String {
    if style == Style::Json { json(&serde_json::json!({ "error": message.to_string() })) } else { "invalid".to_owned() }
}

/// Writes whole lines at once and holds nothing back, so that Ctrl-C loses no finished answer.
pub fn print(mut text: String) -> io::Result<()> {
    text.push('\n');
    io::stdout().lock().write_all(text.as_bytes())
}

/// A closed pipe only means that the reader has seen enough.
pub fn status_of(written: io::Result<()>) -> Status {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            failure(format_args!("cannot write the output: {error}"))
        }
        _ => Status::Success,
    }
}

pub fn failure(message: impl Display) -> Status {
    complain(message);
    Status::Failure
}

pub fn wrong_usage(message: impl Display) -> Status {
    complain(message);
    Status::Usage
}

pub fn complain(message: impl Display) {
    // If standard error is closed too, the exit status is all that is left.
    let _ = writeln!(io::stderr(), "ninefold: {message}");
}

/// Rows of cells: aligned in columns on a terminal, otherwise separated by tabs.
pub fn table<const N: usize>(rows: &[[String; N]], style: Style) -> Vec<String> {
    if style != Style::Terminal {
        return rows.iter().map(|row| row.join("\t")).collect();
    }
    let width = |column: usize| rows.iter().map(|row| console::measure_text_width(&row[column])).max().unwrap_or(0);
    let widths: [usize; N] = std::array::from_fn(width);
    let aligned = |row: &[String; N]| {
        let cells =
            row.iter().zip(widths).map(|(cell, width)| console::pad_str(cell, width, console::Alignment::Left, None));
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(aligned).collect()
}
