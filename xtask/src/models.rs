//! Lints and type-checks the Python that trains the picture reader's models.

use std::fs;
use std::process::Command;

use anyhow::Result;

use crate::process::{Run, command, root, target_dir};

const REQUIREMENTS: &str = "requirements-check.txt";

pub fn check() -> Result<()> {
    let (folder, environment) = (root().join("models"), target_dir().join("python"));
    let python = environment.join(if cfg!(windows) { "Scripts/python" } else { "bin/python" });
    let module = |line: &str| {
        let mut module = Command::new(&python);
        module.arg("-m").args(line.split(' ')).current_dir(&folder);
        module.env("MYPY_CACHE_DIR", environment.join("mypy-cache")).env("RUFF_NO_CACHE", "true");
        module
    };

    let wanted = fs::read(folder.join(REQUIREMENTS))?;
    if fs::read(environment.join(REQUIREMENTS)).ok().as_ref() != Some(&wanted) || !module("ruff version").succeeds() {
        eprintln!("Installing ruff and mypy.");
        command(if cfg!(windows) { "python -m venv --clear" } else { "python3 -m venv --clear" })
            .arg(&environment)
            .run()?;
        module("pip install --quiet --disable-pip-version-check --requirement").arg(REQUIREMENTS).run()?;
        fs::write(environment.join(REQUIREMENTS), wanted)?;
    }
    ["ruff format --check", "ruff check", "mypy training"].into_iter().try_for_each(|check| module(check).run())
}
