//! Packages the app for a phone. This needs the platform's SDK.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::process::{Run, command, root, target_dir};
use crate::setup;

/// Gradle and Xcode call Tauri back in the way that it was started.
const TAURI: &str = "npm run tauri --";

pub fn bundle_android() -> Result<()> {
    setup::npm_packages()?;
    command("rustup target add aarch64-linux-android").run()?;
    command(&format!("{TAURI} android build --ci --target aarch64 --apk")).run()
}

/// Tauri makes the Xcode project only on a Mac, so it is not kept in the repository.
pub fn bundle_ios() -> Result<()> {
    ensure!(cfg!(target_os = "macos"), "the iOS app can be built only on a Mac with Xcode");
    setup::npm_packages()?;
    let (project, icons) = (root().join("src-tauri/gen/apple"), target_dir().join("icons"));
    // The project takes in the files that it finds there when it is made.
    copy_files(&root().join("src-tauri/apple/zh-Hans.lproj"), &project.join("Sources/zh-Hans.lproj"))?;
    command(&format!("{TAURI} ios init --ci")).run()?;
    command(&format!("{TAURI} icon icons/ios.svg --output")).arg(&icons).run()?;
    copy_files(&icons.join("ios"), &project.join("Assets.xcassets/AppIcon.appiconset"))?;
    let signs = std::env::var_os("APPLE_DEVELOPMENT_TEAM").is_some();
    command(&format!("{TAURI} ios build --ci {}", if signs { "" } else { "--no-sign" })).run()
}

fn copy_files(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for file in fs::read_dir(from).with_context(|| format!("cannot read {}", from.display()))? {
        let file = file?;
        fs::copy(file.path(), to.join(file.file_name()))?;
    }
    Ok(())
}
