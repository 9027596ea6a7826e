//! Files that the service opens itself. Android's dialogs give `content:` addresses, and those of iOS `file:` ones.

use std::fs::File;
use std::io;

use ninefold_service::{Failure, Files};
use serde_json::{Value, json};
use tauri::{AppHandle, Manager};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

pub(crate) struct ByAddress(pub AppHandle);

impl Files for ByAddress {
    fn open(&self, address: &str) -> io::Result<File> {
        self.0.fs().open(parse(address), OpenOptions::new().read(true).clone())
    }

    fn create(&self, address: &str) -> io::Result<File> {
        self.0.fs().open(parse(address), OpenOptions::new().write(true).create(true).truncate(true).clone())
    }

    fn name(&self, address: &str) -> String {
        match parse(address).into_path() {
            Ok(path) => path.display().to_string(),
            Err(_) => self.0.path().file_name(address).unwrap_or_else(|| address.to_owned()),
        }
    }
}

/// As for the page, so for the service: the addresses in a request's `files` must be ones that the user has chosen.
pub(crate) fn check_chosen(app: &AppHandle, request: &Value) -> Result<(), Failure> {
    let addresses = request["files"].as_object().into_iter().flat_map(|files| files.values());
    match addresses.filter_map(Value::as_str).find(|address| !is_chosen(app, address)) {
        Some(name) => Err(Failure::Feature { feature: "files", cause: json!({ "code": "not-chosen", "name": name }) }),
        None => Ok(()),
    }
}

fn is_chosen(app: &AppHandle, address: &str) -> bool {
    match parse(address) {
        // Android itself refuses an address that it has not granted to the app.
        FilePath::Url(url) if url.scheme() == "content" => cfg!(target_os = "android"),
        file => file.into_path().is_ok_and(|path| app.fs_scope().is_allowed(path)),
    }
}

fn parse(address: &str) -> FilePath {
    let Ok(file) = address.parse();
    file
}
