//! The system's share sheet. A file is first *staged*: written to a folder of the app's own.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use tauri::{Manager, Url, WebviewWindow};
use tauri_plugin_fs::FsExt;
use tauri_plugin_sharekit::{ShareExt, ShareFileOptions, ShareTextOptions};

/// The path at which the page or the service may write the file `name`.
#[tauri::command(async)]
pub(crate) fn stage_file(window: WebviewWindow, name: String) -> Result<PathBuf, String> {
    let path = staged(&window, &name).map_err(|error| error.to_string())?;
    window.fs_scope().allow_file(&path).map_err(|error| error.to_string())?;
    Ok(path)
}

#[tauri::command(async)]
pub(crate) fn share_file(window: WebviewWindow, name: String, mime_type: String) -> Result<(), String> {
    let path = staged(&window, &name).map_err(|error| error.to_string())?;
    let address = Url::from_file_path(path).map_err(|()| "the file has no address")?;
    let options = ShareFileOptions { mime_type: Some(mime_type), ..ShareFileOptions::default() };
    outcome(window.share().share_file(window.clone(), address.into(), options))
}

#[tauri::command(async)]
pub(crate) fn share_text(window: WebviewWindow, text: String) -> Result<(), String> {
    outcome(window.share().share_text(window.clone(), text, ShareTextOptions::default()))
}

/// The plugin shares a copy. On Android it makes that in the cache folder, and would empty a file that was there
/// already. On iOS it makes it in the temporary folder and never replaces one, so only a file written there is current.
fn staged(window: &WebviewWindow, name: &str) -> Result<PathBuf, Box<dyn Error>> {
    if Path::new(name).file_name() != Some(name.as_ref()) {
        return Err("that is not the name of a file".into());
    }
    let folder = if cfg!(target_os = "ios") { env::temp_dir() } else { window.path().app_cache_dir()?.join("staged") };
    fs::create_dir_all(&folder)?;
    Ok(folder.canonicalize()?.join(name))
}

/// Closing the sheet is no failure. Android reports a share as cancelled even when it took place.
fn outcome(shared: tauri_plugin_sharekit::Result<()>) -> Result<(), String> {
    match shared.map_err(|error| error.to_string()) {
        Err(reason) if !reason.contains("Share cancelled") => Err(reason),
        _ => Ok(()),
    }
}
