//! Files, links and text that the system hands to the app: from a double click, a browser, a drop or a share sheet.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;
use serde::Serialize;
use tauri::ipc::Channel;
use tauri::{AppHandle, Manager, State, Url};
use tauri_plugin_fs::FsExt;

use crate::outlet::Outlet;

/// `ui/src/host/files.ts` has the same shape.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Arrival {
    File {
        path: PathBuf,
        /// How many files came with it and were left out, which the page tells the user.
        others: usize,
    },
    Text {
        text: String,
    },
}

impl Arrival {
    fn file(path: impl Into<PathBuf>) -> Self {
        Self::File { path: path.into(), others: 0 }
    }

    /// `address` is a link, or a path or `file:` address from `folder`.
    fn at(address: &OsStr, folder: &Path) -> Self {
        // A drive letter would pass for a scheme.
        let link = address.to_str().filter(|text| text.contains("://")).and_then(|text| Url::parse(text).ok());
        link.map_or_else(|| Self::file(folder.join(address)), Self::of)
    }

    fn of(url: Url) -> Self {
        // Android's `content:` addresses are read as files too.
        if url.scheme() == "content" && url.has_host() {
            Self::file(url.as_str())
        } else if url.scheme() == "file" {
            Self::file(url.to_file_path().unwrap_or_else(|()| url.as_str().into()))
        } else if url.cannot_be_a_base() {
            // Tauri makes an address of shared text: a `data:` one, unless it starts like one already, as "Hard: 53..7" does.
            let encoded = url.as_str().strip_prefix("data:text/plain,").unwrap_or(url.as_str());
            Self::Text { text: percent_decode_str(encoded).decode_utf8_lossy().into() }
        } else {
            Self::Text { text: url.into() }
        }
    }

    /// There is one board, so one is taken. A file goes first, since a shared picture may follow its caption.
    fn best_of(arrivals: impl IntoIterator<Item = Self>) -> Option<Self> {
        let (files, texts): (Vec<_>, Vec<_>) = arrivals.into_iter().partition(|each| matches!(each, Self::File { .. }));
        let others = files.len().saturating_sub(1);
        match files.into_iter().chain(texts).next()? {
            Self::File { path, .. } => Some(Self::File { path, others }),
            text @ Self::Text { .. } => Some(text),
        }
    }
}

#[tauri::command]
pub(crate) fn receive_arrivals(outlet: State<Outlet<Arrival>>, arrivals: Channel<Arrival>) {
    outlet.subscribe(arrivals);
}

/// Options such as `--flag` are passed over.
pub(crate) fn open(app: &AppHandle, addresses: impl IntoIterator<Item: AsRef<OsStr>>, folder: &Path) {
    let addresses = addresses.into_iter().filter(|each| !each.as_ref().as_encoded_bytes().starts_with(b"--"));
    deliver(app, addresses.map(|address| Arrival::at(address.as_ref(), folder)));
}

#[cfg(any(target_os = "macos", mobile))]
pub(crate) fn open_urls(app: &AppHandle, urls: Vec<Url>) {
    deliver(app, urls.into_iter().map(Arrival::of));
}

fn deliver(app: &AppHandle, arrivals: impl IntoIterator<Item = Arrival>) {
    let Some(mut arrival) = Arrival::best_of(arrivals) else { return };
    if let Arrival::File { path, .. } = &mut arrival {
        // The fs plugin refuses a path with `..` in it. Should either step fail, so does the page's read, with a message.
        if let Ok(plain) = path.canonicalize() {
            *path = plain;
        }
        let _ = app.fs_scope().allow_file(&path);
    }
    app.state::<Outlet<Arrival>>().send(arrival);
}

/// A second start of the app hands its arguments to this one, and exits.
#[cfg(desktop)]
pub(crate) fn on_second_start(app: &AppHandle, arguments: Vec<String>, folder: String) {
    open(app, arguments.iter().skip(1), Path::new(&folder));
    if let Some(window) = app.get_webview_window("main") {
        // The desktop may decline to raise a window.
        let _ = window.unminimize().and_then(|()| window.set_focus());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shared(addresses: &[&str]) -> Arrival {
        Arrival::best_of(addresses.iter().map(|address| Arrival::of(Url::parse(address).unwrap()))).unwrap()
    }

    #[test]
    fn shared_text_comes_as_it_was_written_and_a_link_as_it_is() {
        for (address, text) in [
            ("data:text/plain,53..7%0A6%20%25%23%20%E6%95%B0%20https://a.b", "53..7\n6 %# 数 https://a.b"),
            ("hard: 数独 53..7", "hard: 数独 53..7"),
            ("ninefold://open/s1.a%2Fb", "ninefold://open/s1.a%2Fb"),
        ] {
            assert_eq!(shared(&[address]), Arrival::Text { text: text.into() });
        }
    }

    #[test]
    fn a_shared_file_keeps_its_address_and_goes_before_its_caption() {
        let address = "content://media/document/image%3A7";
        assert_eq!(shared(&["data:text/plain,Look", address]), Arrival::file(address));
    }

    #[test]
    fn of_several_files_the_first_is_taken_and_the_rest_are_counted() {
        let arrival = shared(&["data:text/plain,Look", "content://a/1", "content://a/2", "content://a/3"]);
        assert_eq!(arrival, Arrival::File { path: "content://a/1".into(), others: 2 });
    }
}
