//! The Tauri host: a window, the clipboard, files, and a pipe between the UI and the service.

mod arrivals;
#[cfg(desktop)]
mod camera;
mod files;
mod outlet;
#[cfg(mobile)]
mod phone;
#[cfg(target_os = "linux")]
mod rendering;

use std::env;
use std::path::Path;

use ninefold_service::{Event, Failure, Service};
use serde_json::Value;
use tauri::ipc::Channel;
use tauri::{AppHandle, DragDropEvent, Manager, RunEvent, State, WindowEvent};

use crate::arrivals::Arrival;
use crate::outlet::Outlet;

#[tauri::command]
fn subscribe(outlet: State<Outlet<Event>>, events: Channel<Event>) {
    outlet.subscribe(events);
}

/// Runs off the main thread, so that the window never waits for the service.
#[tauri::command(async)]
fn call(app: AppHandle, request: Value) -> Result<Value, Failure> {
    files::check_chosen(&app, &request)?;
    app.state::<Service>().call(request)
}

/// The entry point on every platform.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    #[cfg(target_os = "linux")]
    rendering::restart_if_opengl_would_be_emulated();
    let mut context = tauri::generate_context!();
    // On Linux the host takes dropped files, which WebKitGTK may keep from the page. On Windows that would stop text drops.
    for window in &mut context.config_mut().app.windows {
        window.drag_drop_enabled = cfg!(target_os = "linux");
    }
    let builder = tauri::Builder::default().manage(Outlet::<Event>::new()).manage(Outlet::<Arrival>::new());
    // It comes first, so that a second start exits before it opens a window or the store.
    #[cfg(desktop)]
    let builder = builder.plugin(tauri_plugin_single_instance::init(arrivals::on_second_start));
    #[cfg(mobile)]
    let builder = builder.plugin(tauri_plugin_sharekit::init()).plugin(phone::plugin());
    let app = builder
        .plugin(tauri_plugin_clipboard_manager::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .setup(|app| {
            let (handle, runtime) = (app.handle().clone(), tauri::async_runtime::handle().inner().clone());
            let emit = move |event| handle.state::<Outlet<Event>>().send(event);
            let service = Service::open(&app.path().app_data_dir()?, runtime, emit);
            app.manage(service.with_files(files::ByAddress(app.handle().clone())));
            #[cfg(desktop)]
            app.state::<Service>().use_cameras(camera::DesktopCameras);
            if cfg!(desktop) {
                arrivals::open(app.handle(), env::args_os().skip(1), &env::current_dir().unwrap_or_default());
            }
            Ok(())
        })
        .invoke_handler(tauri::generate_handler![
            subscribe,
            call,
            arrivals::receive_arrivals,
            #[cfg(mobile)]
            phone::screen::keep_awake,
            #[cfg(target_os = "android")]
            phone::screen::set_fullscreen,
            #[cfg(target_os = "android")]
            phone::screen::leave,
            #[cfg(mobile)]
            phone::share::stage_file,
            #[cfg(mobile)]
            phone::share::share_file,
            #[cfg(mobile)]
            phone::share::share_text,
        ])
        .build(context);
    match app {
        Ok(app) => app.run(on_event),
        Err(error) => {
            eprintln!("Ninefold cannot start: {error}");
            std::process::exit(1);
        }
    }
}

fn on_event(app: &AppHandle, event: RunEvent) {
    match event {
        RunEvent::WindowEvent { event: WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }), .. } => {
            arrivals::open(app, paths, Path::new(""));
        }
        #[cfg(desktop)]
        RunEvent::WindowEvent { event: WindowEvent::CloseRequested { api, .. }, .. }
            if app.try_state::<Service>().is_some_and(|service| !service.request_close()) =>
        {
            api.prevent_close();
        }
        #[cfg(any(target_os = "macos", mobile))]
        RunEvent::Opened { urls } => arrivals::open_urls(app, urls),
        RunEvent::Exit => {
            if let Some(service) = app.try_state::<Service>() {
                service.shut_down();
            }
        }
        _ => {}
    }
}
