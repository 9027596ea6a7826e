//! Keeping the screen awake and, on Android, hiding the system's bars and going to the background.

#[cfg(target_os = "android")]
pub(crate) use android::*;
#[cfg(target_os = "ios")]
pub(crate) use ios::*;

#[cfg(target_os = "android")]
mod android {
    use std::error::Error;

    use serde_json::{Value, json};
    use tauri::plugin::{PluginApi, PluginHandle};
    use tauri::{AppHandle, Manager, Wry};

    /// `ScreenPlugin.kt`, in `gen/android`.
    struct Screen(PluginHandle<Wry>);

    pub(crate) fn register(app: &AppHandle, api: PluginApi<Wry, ()>) -> Result<(), Box<dyn Error>> {
        app.manage(Screen(api.register_android_plugin("app.ninefold.studio", "ScreenPlugin")?));
        Ok(())
    }

    #[tauri::command(async)]
    pub(crate) fn keep_awake(app: AppHandle, on: bool) -> Result<(), String> {
        run(&app, "keepAwake", json!({ "on": on }))
    }

    #[tauri::command(async)]
    pub(crate) fn set_fullscreen(app: AppHandle, on: bool) -> Result<(), String> {
        run(&app, "setFullscreen", json!({ "on": on }))
    }

    /// The app goes on running, and so do its jobs.
    #[tauri::command(async)]
    pub(crate) fn leave(app: AppHandle) -> Result<(), String> {
        run(&app, "leave", json!({}))
    }

    fn run(app: &AppHandle, method: &str, arguments: Value) -> Result<(), String> {
        let reply = app.state::<Screen>().0.run_mobile_plugin::<Value>(method, arguments);
        reply.map(drop).map_err(|error| error.to_string())
    }
}

#[cfg(target_os = "ios")]
mod ios {
    use objc2::MainThreadMarker;
    use objc2_ui_kit::UIApplication;
    use tauri::AppHandle;

    #[tauri::command]
    pub(crate) fn keep_awake(app: AppHandle, on: bool) -> tauri::Result<()> {
        app.run_on_main_thread(move || {
            if let Some(main_thread) = MainThreadMarker::new() {
                UIApplication::sharedApplication(main_thread).setIdleTimerDisabled(on);
            }
        })
    }
}
