//! Opening the app, and packaging it.

use std::env;

use anyhow::{Result, bail};

use crate::process::{Run, command};
use crate::{deb, setup};

const NO_DISPLAY: &str = "\
there is no display to open a window on (neither DISPLAY nor WAYLAND_DISPLAY is set).
The command line has the same engine. This prints every step that solves a puzzle:

  cargo run --release --bin ninefold -- path PUZZLE

PUZZLE is 81 characters with . for an empty cell, or a file. Leave out `path PUZZLE` to see the other commands.";

pub fn run() -> Result<()> {
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY"].into_iter().filter_map(env::var_os).any(|value| !value.is_empty());
    if cfg!(target_os = "linux") && !has_display {
        bail!(NO_DISPLAY);
    }
    setup::for_building()?;
    command("cargo run --package ninefold-app").run()
}

pub fn bundle() -> Result<()> {
    setup::for_building()?;
    if cfg!(target_os = "linux") { deb::bundle() } else { command("npx tauri build --ci").run() }
}
