//! Checks that every crate and npm package, on any platform, has a licence that the project accepts.

use std::fs;
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use spdx::{Expression, ParseMode};

use crate::process::{command, root};

/// None of these puts terms on Ninefold's own code. MPL-2.0 covers only a package's own files, which are not changed.
const ACCEPTED: &[&str] = &[
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "BlueOak-1.0.0",
    "ISC",
    "MIT",
    "MPL-2.0",
    "OFL-1.1",
    "Unicode-3.0",
    "Zlib",
];

#[test]
fn every_dependency_has_an_accepted_licence() -> Result<()> {
    let metadata = command("cargo metadata --locked --format-version 1").stderr(Stdio::inherit()).output()?;
    let metadata: Value = serde_json::from_slice(&metadata.stdout).context("`cargo metadata` failed")?;
    let lock: Value = serde_json::from_slice(&fs::read(root().join("package-lock.json"))?)?;
    let crates = metadata["packages"].as_array().context("`cargo metadata` lists no packages")?;
    let packages = lock["packages"].as_object().context("package-lock.json lists no packages")?;

    let crates = crates.iter().map(|package| (package["name"].as_str().unwrap_or_default(), package));
    let packages = packages.iter().map(|(path, package)| (path.as_str(), package));
    let refused: String = crates
        .chain(packages)
        .map(|(name, package)| (name, package["license"].as_str().unwrap_or("none stated")))
        .filter(|(_, licence)| !is_accepted(licence))
        .map(|(name, licence)| format!("\n  {name}: {licence}"))
        .collect();
    ensure!(refused.is_empty(), "these dependencies have no licence that is listed in {}:{refused}", file!());
    Ok(())
}

fn is_accepted(expression: &str) -> bool {
    // Older crates write `MIT/Apache-2.0`.
    Expression::parse_mode(expression, ParseMode::LAX).is_ok_and(|expression| {
        expression.evaluate(|term| term.license.id().is_some_and(|id| ACCEPTED.contains(&id.name)))
    })
}

#[test]
fn one_of_a_choice_is_enough_and_all_of_a_sum_are_needed() {
    for licence in ["MIT", "MIT/Apache-2.0", "MIT OR GPL-3.0-only", "Apache-2.0 WITH LLVM-exception"] {
        assert!(is_accepted(licence), "{licence}");
    }
    for licence in ["GPL-3.0-only", "MIT AND GPL-3.0-only", "(MIT OR ISC) AND SSPL-1.0", "none stated", ""] {
        assert!(!is_accepted(licence), "{licence}");
    }
}
