//! Type-checks the host for Android, iOS and Windows, with none of their SDKs. No C is compiled and nothing is linked.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, ensure};

use crate::process::{Run, command, is_on_path, target_dir};

const TARGETS: [&str; 3] = ["aarch64-linux-android", "aarch64-apple-ios", "x86_64-pc-windows-msvc"];
/// The newest Rust for which conda-forge has Android's standard library. It sets the workspace's `rust-version`.
const CONDA_RUST: &str = "1.93.1";

/// Stands in for the C compiler, the archiver and Windows' resource compiler: it only creates the file that it is asked for.
const STUB: &str = r#"#!/bin/sh
previous=
for argument in "$@"; do
  case "$previous:$argument" in
    *:-Fo*) : >> "${argument#-Fo}" ;;
    *:-out:*) : >> "${argument#-out:}" ;;
    -o:* | /fo:* | *:*.a) : >> "$argument" ;;
    # The resource compiler is known by its help.
    *:'/?') echo 'OVERVIEW: LLVM Resource Converter' ;;
  esac
  previous=$argument
done
"#;

pub fn run() -> Result<()> {
    ensure!(cfg!(unix), "check-mobile needs a Unix shell, so it runs on Linux and macOS only");
    let folder = target_dir().join("mobile");
    let (stub, ios_sdk) = (folder.join("stub-cc"), folder.join("iPhoneOS.sdk"));
    fs::create_dir_all(&ios_sdk)?;
    fs::write(&stub, STUB)?;
    command("chmod +x").arg(&stub).run()?;
    let toolchain = toolchain(&folder)?;
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(toolchain.into_iter().chain(env::split_paths(&path)))?;

    for target in TARGETS {
        // `env` looks for cargo on the new path. Without the default features, no UI has to be built.
        let mut check = command("env cargo check --locked --package ninefold-app --no-default-features --lib --target");
        check.arg(target).env("PATH", &path).env("CARGO_TARGET_DIR", folder.join("build"));
        for tool in ["CC", "AR", "RC"] {
            check.env(format!("{tool}_{}", target.replace('-', "_")), &stub);
        }
        // Elsewhere than on a Mac, build scripts cannot ask Xcode for these.
        if !cfg!(target_os = "macos") {
            check.env("SDKROOT", &ios_sdk).env("IPHONEOS_DEPLOYMENT_TARGET", "17.0");
        }
        check.run()?;
    }
    Ok(())
}

/// The folder of a cargo that has every target, unless the usual one does.
fn toolchain(folder: &Path) -> Result<Option<PathBuf>> {
    let prefix = folder.join(format!("rust-{CONDA_RUST}"));
    if !TARGETS.iter().all(|target| prefix.join("lib/rustlib").join(target).exists()) {
        if command("rustup target add").args(TARGETS).succeeds() {
            return Ok(None);
        }
        ensure!(is_on_path("micromamba"), "rustup cannot add the targets; install micromamba to use conda-forge's");
        eprintln!("rustup cannot add the targets, so installing Rust {CONDA_RUST} from conda-forge (about 2 GB).");
        command(&format!("micromamba create --yes --quiet --channel conda-forge rust={CONDA_RUST}"))
            .args(TARGETS.map(|target| format!("rust-std-{target}")))
            .arg("--prefix")
            .arg(&prefix)
            .run()?;
    }
    Ok(Some(prefix.join("bin")))
}
