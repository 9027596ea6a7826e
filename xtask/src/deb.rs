//! The Debian package: the app and the command line.

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_json::json;

use crate::process::{Run, command, is_on_path, target_dir};

pub fn bundle() -> Result<()> {
    command("cargo build --release --locked --package ninefold-cli").run()?;
    let (release, folder) = (target_dir().join("release"), target_dir().join("release/bundle/deb"));
    let files = json!({ "/usr/bin/ninefold": release.join("ninefold") });
    let config = json!({ "bundle": { "linux": { "deb": { "files": files } } } });
    command("npx tauri build --ci --bundles deb --config").arg(config.to_string()).run()?;
    if !is_on_path("dpkg-deb") {
        eprintln!("The package is larger than it need be, since dpkg-deb is not installed.");
        return Ok(());
    }
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "deb") {
            recompress(&path)?;
        }
    }
    Ok(())
}

/// Tauri knows only gzip. At level 9, xz looks back 64 MiB, so it also finds what the two programs share.
fn recompress(package: &Path) -> Result<()> {
    let unpacked = package.with_extension("unpacked");
    if unpacked.exists() {
        fs::remove_dir_all(&unpacked)?;
    }
    command("dpkg-deb --raw-extract").arg(package).arg(&unpacked).run()?;
    command("dpkg-deb --root-owner-group -Zxz -z9 --build").arg(&unpacked).arg(package).run()?;
    Ok(fs::remove_dir_all(unpacked)?)
}
