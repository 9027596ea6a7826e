//! Every check, cheapest first.

use std::process::Command;

use anyhow::Result;

use crate::process::{Run, command, root, target_dir};
use crate::setup;

const WHOLE_WORKSPACE: &str = "--workspace --locked";

/// Running the fuzz targets needs nightly Rust, but linting them does not.
const FUZZ_WORKSPACES: [&str; 2] = ["engine/formats/fuzz/Cargo.toml", "engine/tlg/fuzz/Cargo.toml"];

pub fn run() -> Result<()> {
    setup::for_testing()?;
    command("cargo fmt --all --check").run()?;
    for manifest in FUZZ_WORKSPACES {
        command(&format!("cargo fmt --manifest-path {manifest} --check")).run()?;
    }
    match setup::actionlint()? {
        Some(actionlint) => Command::new(actionlint).current_dir(root()).run()?,
        None => eprintln!("The workflows are not linted, since actionlint is not installed."),
    }
    crate::models::check()?;
    for script in ["lint", "check", "test:unit", "build"] {
        command("npm run --silent").arg(script).run()?;
    }
    command(&format!("cargo clippy {WHOLE_WORKSPACE} --all-targets -- --deny warnings")).run()?;
    for manifest in FUZZ_WORKSPACES {
        command(&format!("cargo clippy --manifest-path {manifest} --locked --all-targets -- --deny warnings")).run()?;
    }
    command(&format!("cargo test {WHOLE_WORKSPACE}")).run()?;
    command(&format!("cargo build {WHOLE_WORKSPACE} --bins --examples")).run()?;

    let browser = setup::browser()?;
    command("npm run --silent test:browser")
        .env("NINEFOLD_BROWSER", browser)
        .env("CARGO_TARGET_DIR", target_dir())
        .run()?;
    if cfg!(target_os = "linux") {
        // On a Wayland desktop the app would otherwise open there, away from Xvfb's clipboard.
        command("xvfb-run --auto-servernum npm run --silent test:window")
            .env_remove("WAYLAND_DISPLAY")
            .env("GDK_BACKEND", "x11")
            .env("CARGO_TARGET_DIR", target_dir())
            .run()?;
    } else {
        eprintln!("The test of the real window needs Xvfb, so it runs on Linux only.");
    }
    Ok(())
}

pub fn write_bindings() -> Result<()> {
    command("cargo test --package ninefold-service --test ui_contract bindings")
        .env("NINEFOLD_WRITE_BINDINGS", "1")
        .run()
}
