//! Installs what is missing, saying so first.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, bail, ensure};

use crate::process::{Run, command, is_on_path, root, target_dir};

/// Something from the system's package manager.
struct Need {
    what: &'static str,
    is_met: fn() -> bool,
    debian_packages: &'static str,
}

const FOR_BUILDING: &[Need] = &[
    Need {
        what: "pkg-config and the development files of WebKitGTK 4.1",
        is_met: || command("pkg-config --exists webkit2gtk-4.1 gtk+-3.0 dbus-1").succeeds(),
        debian_packages: "pkg-config libwebkit2gtk-4.1-dev libgtk-3-dev libdbus-1-dev",
    },
    Need { what: "libclang, for the camera's bindings", is_met: has_libclang, debian_packages: "libclang-dev" },
];

const FOR_TESTING: &[Need] = &[
    Need { what: "WebKitWebDriver", is_met: || is_on_path("WebKitWebDriver"), debian_packages: "webkit2gtk-driver" },
    Need { what: "xvfb-run", is_met: || is_on_path("xvfb-run") && is_on_path("xauth"), debian_packages: "xvfb xauth" },
    Need { what: "a C++ compiler", is_met: || is_on_path("c++"), debian_packages: "g++" },
    Need {
        what: "Python 3.11 or later, with venv",
        is_met: || command("python3 -m ensurepip --version").succeeds(),
        debian_packages: "python3-venv",
    },
    Need { what: "xclip", is_met: || is_on_path("xclip"), debian_packages: "xclip" },
    Need { what: "xdotool", is_met: || is_on_path("xdotool"), debian_packages: "xdotool" },
    Need { what: "dbus-daemon", is_met: || is_on_path("dbus-daemon"), debian_packages: "dbus" },
    Need { what: "Chromium or Chrome", is_met: || installed_browser().is_some(), debian_packages: "chromium" },
];

fn has_libclang() -> bool {
    let libraries = command("/sbin/ldconfig -p").output().map(|list| list.stdout).unwrap_or_default();
    let is_libclang = |line: &str| line.contains("libclang") && !line.contains("libclang-cpp");
    std::env::var_os("LIBCLANG_PATH").is_some() || String::from_utf8_lossy(&libraries).lines().any(is_libclang)
}

/// The linter for GitHub's workflows. Neither npm nor Debian has it, so without micromamba there may be none.
pub fn actionlint() -> Result<Option<PathBuf>> {
    let prefix = target_dir().join("actionlint");
    let find = || which::which("actionlint").or_else(|_| which::which(prefix.join("bin/actionlint"))).ok();
    if find().is_none() && is_on_path("micromamba") {
        eprintln!("Installing actionlint from conda-forge.");
        command("micromamba create --yes --quiet --channel conda-forge actionlint --prefix").arg(&prefix).run()?;
    }
    Ok(find())
}

/// `NINEFOLD_BROWSER`, or a browser on the path that runs: Ubuntu's `chromium` is only a stub until its snap is there.
fn installed_browser() -> Option<PathBuf> {
    let on_path =
        ["chromium", "chromium-browser", "google-chrome"].into_iter().filter_map(|name| which::which(name).ok());
    let mut working = on_path.filter(|program| Command::new(program).arg("--version").succeeds());
    std::env::var_os("NINEFOLD_BROWSER").map(PathBuf::from).or_else(|| working.next())
}

/// The browser for the UI's tests. An empty path leaves the choice to Playwright.
pub fn browser() -> Result<PathBuf> {
    if let Some(browser) = installed_browser() {
        return Ok(browser);
    }
    eprintln!("No Chromium or Chrome runs here (NINEFOLD_BROWSER can name one), so installing Playwright's.");
    command("npx playwright install chromium").run()?;
    Ok(PathBuf::new())
}

pub fn for_building() -> Result<()> {
    system_packages(FOR_BUILDING.iter())?;
    npm_packages()
}

pub fn for_testing() -> Result<()> {
    system_packages(FOR_BUILDING.iter().chain(FOR_TESTING))?;
    npm_packages()?;
    for (tool, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if !command(&format!("cargo {tool} --version")).succeeds() {
            eprintln!("Installing {component}.");
            command("rustup component add").arg(component).run()?;
        }
    }
    if cfg!(target_os = "linux") && !is_on_path("tauri-driver") {
        eprintln!("Installing tauri-driver, which lets tests drive the real window.");
        command("cargo install tauri-driver --version ^2 --locked").run()?;
    }
    Ok(())
}

/// Only Linux needs any: macOS and Windows come with a web view, and Rust needs a C compiler everywhere.
fn system_packages<'a>(needs: impl Iterator<Item = &'a Need>) -> Result<()> {
    let missing: Vec<&Need> = needs.filter(|need| cfg!(target_os = "linux") && !(need.is_met)()).collect();
    if missing.is_empty() {
        return Ok(());
    }
    if !is_on_path("apt-get") {
        let list: String =
            missing.iter().map(|need| format!("\n  {} (Debian: {})", need.what, need.debian_packages)).collect();
        bail!("install these with your package manager, then run this again:{list}");
    }
    let packages = missing.iter().map(|need| need.debian_packages).collect::<Vec<_>>().join(" ");
    eprintln!("Installing system packages with apt-get: {packages}");
    apt_get("update").run()?;
    apt_get(&format!("install --yes {packages}")).run()
}

fn apt_get(args: &str) -> Command {
    let is_root = command("id -u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0");
    command(&format!("{} env DEBIAN_FRONTEND=noninteractive apt-get {args}", if is_root { "" } else { "sudo" }))
}

pub fn npm_packages() -> Result<()> {
    let version = command("node --version").output().map(|node| node.stdout).unwrap_or_default();
    let is_usable = is_supported_node(&String::from_utf8_lossy(&version)) && is_on_path("npm");
    ensure!(is_usable, "Node.js 20.19+, 22.13+ or 24 and later is needed, with npm");
    let modified = |path: &str| fs::metadata(root().join(path)).and_then(|file| file.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        eprintln!("Installing the UI's npm packages.");
        command("npm ci --loglevel error").run()?;
    }
    Ok(())
}

/// The versions that Vite, its Svelte plugin and ESLint all accept.
fn is_supported_node(version: &str) -> bool {
    let numbers: Vec<u32> = version.split(['v', '.']).filter_map(|part| part.trim().parse().ok()).collect();
    matches!(numbers[..], [20, (19..), ..] | [22, (13..), ..] | [(24..), ..])
}

#[cfg(test)]
mod tests {
    use super::is_supported_node;

    #[test]
    fn a_newer_node_is_not_always_a_supported_one() {
        for version in ["v20.19.0\n", "v22.13.1", "v24.0.0", "v25.2.0"] {
            assert!(is_supported_node(version), "{version}");
        }
        for version in ["", "v18.20.4", "v20.18.3", "v21.7.3", "v22.11.0", "v23.11.0"] {
            assert!(!is_supported_node(version), "{version}");
        }
    }
}
