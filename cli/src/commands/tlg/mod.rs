//! `ninefold tlg`.

mod find;
mod show;

use std::path::PathBuf;

use clap::{Args, Subcommand};
use serde_json::Value;

use crate::options::Common;
use crate::output::{self, Status, Style};

#[derive(Args)]
pub struct Arguments {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Find what follows from some truths and links in each position
    Find(Box<find::Arguments>),
    /// List the cases in a .tlgdb library or a text case
    Show {
        /// The file, or `-` for standard input
        file: PathBuf,
    },
}

pub fn run(arguments: &Arguments, common: &Common) -> Status {
    match &arguments.action {
        Action::Find(arguments) => find::run(arguments, common),
        Action::Show { file } => show::run(file, common.style()),
    }
}

fn tokens(items: impl IntoIterator<Item = impl ToString>) -> Value {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// A name and a value to a line, leaving out those with no value.
fn lines(rows: Vec<(&str, String)>, style: Style) -> String {
    // A case's own text must not break the table or steer the terminal.
    let plain = |value: String| value.replace(char::is_control, " ");
    let rows = rows.into_iter().filter(|(_, value)| !value.is_empty());
    output::table(&rows.map(|(name, value)| [name.to_owned(), plain(value)]).collect::<Vec<_>>(), style).join("\n")
}
