//! Builds the UI that the program embeds, unless that has been done, so that `cargo install` is enough.

use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::SystemTime;
use std::{env, fs};

/// What `npm run build` reads. The manual comes from `docs`, and About's licences from the lock files and texts.
const UI_SOURCES: &[&str] = &[
    "ui/index.html",
    "ui/src",
    "ui/plugins",
    "ui/vite.config.ts",
    "ui/svelte.config.js",
    "ui/tsconfig.json",
    "docs",
    "icons/icon.svg",
    "package-lock.json",
    "Cargo.lock",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "engine/print/fonts/LICENSE",
];
const BUILT_UI: &str = "ui/dist/index.html";
/// Windows finds a script only by its full name.
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() -> ExitCode {
    // A build script runs in its package's folder.
    if !tauri_build::is_dev()
        && let Err(problem) = build_ui(Path::new(".."))
    {
        println!("cargo::error={problem}");
        return ExitCode::FAILURE;
    }
    tauri_build::build();
    ExitCode::SUCCESS
}

fn build_ui(root: &Path) -> Result<(), String> {
    for source in UI_SOURCES {
        println!("cargo::rerun-if-changed={}", root.join(source).display());
    }
    let changed = |path: &str| last_change(&root.join(path));
    if UI_SOURCES.iter().all(|source| changed(source) <= changed(BUILT_UI)) {
        return Ok(());
    }
    check_node()?;
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        // Vite is a development package, which npm leaves out when NODE_ENV is `production`.
        npm(root, "ci --include dev --no-audit --no-fund")?;
    }
    npm(root, "run build")
}

/// When a file, or the newest one in a folder, was written. What is missing is older than anything.
fn last_change(path: &Path) -> Option<SystemTime> {
    let inside = fs::read_dir(path).into_iter().flatten().flatten().filter_map(|entry| last_change(&entry.path()));
    inside.chain(fs::metadata(path).and_then(|file| file.modified())).max()
}

fn check_node() -> Result<(), String> {
    let need = "building Ninefold's interface needs Node.js 20.19+, 22.13+ or 24 and later, with npm";
    let output = Command::new("node").arg("--version").output();
    let output = output.map_err(|error| format!("{need}, and `node` cannot be started: {error}"))?;
    let found = String::from_utf8_lossy(&output.stdout);
    let version: Vec<u32> = found.split(['v', '.']).filter_map(|part| part.trim().parse().ok()).collect();
    match version[..] {
        // With any other, npm leaves out the bundler's native part and says nothing. `xtask` checks the same.
        [20, (19..), ..] | [22, (13..), ..] | [(24..), ..] => Ok(()),
        _ => Err(format!("{need}, and this is {}", found.trim())),
    }
}

fn npm(root: &Path, args: &str) -> Result<(), String> {
    let mut npm = Command::new(NPM);
    // Cargo reads a build script's standard output as orders.
    npm.args(args.split(' ')).current_dir(root).stdout(std::io::stderr());
    // About lists the crates of the platform that is built for.
    npm.envs(env::var_os("TARGET").map(|target| ("TAURI_ENV_TARGET_TRIPLE", target)));
    match npm.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("cannot build Ninefold's interface: `npm {args}` failed ({status})")),
        Err(error) => Err(format!("building Ninefold's interface needs npm, which cannot be started: {error}")),
    }
}
