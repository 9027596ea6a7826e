//! What the web views of Android and iOS cannot do by themselves.

pub(crate) mod screen;
pub(crate) mod share;

use std::env;

use tauri::Wry;
use tauri::plugin::{Builder, TauriPlugin};

pub(crate) fn plugin() -> TauriPlugin<Wry> {
    // For `ui/src/host/platform.ts`. The user agent would not do, since an iPad's is a Mac's.
    let builder = Builder::new("phone").js_init_script(format!("window.__NINEFOLD_PHONE__ = '{}';", env::consts::OS));
    #[cfg(target_os = "android")]
    let builder = builder.setup(screen::register);
    builder.build()
}
