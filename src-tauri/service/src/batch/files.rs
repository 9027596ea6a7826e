//! The files that a batch reads and writes.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::sync::Arc;

use ninefold_formats::Puzzles;
use same_file::Handle;
use serde::Deserialize;
use ts_rs::TS;

use super::Refusal;
use crate::Files;

/// Paths that the user has chosen in the system's dialogs.
#[derive(Deserialize, TS)]
pub(crate) struct BatchFiles {
    input: Option<String>,
    output: String,
}

pub(super) struct Access {
    pub chosen: BatchFiles,
    pub system: Arc<dyn Files>,
}

/// Takes each line whole and holds nothing back, so that a crash keeps every line written.
pub(super) struct Output<'a> {
    file: File,
    files: &'a Access,
}

impl Access {
    /// The puzzles, and how many lines they take. Open this first, so that a bad input costs no output file.
    pub(super) fn open_input(&self) -> Result<(Puzzles<'static>, usize), Refusal> {
        let input = self.chosen.input.as_deref().ok_or(Refusal::NoInput)?;
        if self.is_output(input) {
            return Err(Refusal::SameFile);
        }
        // It is opened twice, since a phone may hand over a pipe, which cannot be rewound.
        let open = || -> io::Result<_> {
            let (mut reader, mut lines) = (BufReader::new(self.system.open(input)?), 0);
            while reader.skip_until(b'\n')? > 0 {
                lines += 1;
            }
            Ok((Puzzles::new(self.system.open(input)?)?, lines))
        };
        open().map_err(|error| self.unreadable(&error))
    }

    /// The dialog has already asked before a file is replaced.
    pub(super) fn open_output(&self) -> Result<Output<'_>, Refusal> {
        let file = self.system.create(&self.chosen.output).map_err(|error| self.unwritable(&error))?;
        Ok(Output { file, files: self })
    }

    pub(super) fn unreadable(&self, error: &io::Error) -> Refusal {
        let path = self.system.name(self.chosen.input.as_deref().unwrap_or_default());
        Refusal::Read { path, detail: error.to_string() }
    }

    fn unwritable(&self, error: &io::Error) -> Refusal {
        Refusal::Write { path: self.system.name(&self.chosen.output), detail: error.to_string() }
    }

    fn is_output(&self, address: &str) -> bool {
        let identity = |address| self.system.open(address).and_then(Handle::from_file).ok();
        identity(address).is_some_and(|input| Some(input) == identity(&self.chosen.output))
    }
}

impl Output<'_> {
    pub(super) fn write(&mut self, line: String) -> Result<(), Refusal> {
        self.file.write_all((line + "\n").as_bytes()).map_err(|error| self.files.unwritable(&error))
    }
}
