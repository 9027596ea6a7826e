//! Progress bars. They show on standard error, and only if that is a terminal.

use indicatif::{ProgressBar, ProgressStyle};

/// Counts the input's lines, of which there are `total` if that is known.
pub fn of_lines(total: Option<u64>) -> ProgressBar {
    bar(total, "{wide_bar} line {human_pos} of {human_len}, {eta} left", "{spinner} line {human_pos}")
}

/// Counts the puzzles made. With no `total` the run has no end.
pub fn of_puzzles(total: Option<u64>) -> ProgressBar {
    if total == Some(1) {
        return ProgressBar::hidden();
    }
    bar(
        total,
        "{wide_bar} {human_pos} of {human_len}, {eta} left",
        "{spinner} {human_pos} made; Ctrl-C stops and keeps them",
    )
}

fn bar(total: Option<u64>, with_total: &str, without: &str) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => (ProgressBar::new(total), with_total),
        None => (ProgressBar::new_spinner(), without),
    };
    bar.with_style(ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()))
}
