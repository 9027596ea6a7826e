//! Everything the app does apart from drawing it: commands, jobs and the store. Knows nothing of Tauri.
//!
//! A host passes each request to [`Service::call`] as JSON, and forwards [`Event`]s to the UI.
//!
//! In the source, `commands.rs` names the features, and each feature's module begins with the list of its commands.
//! `play.rs` is the one to read first.
//!
//! ```
//! use ninefold_service::Service;
//! use serde_json::json;
//!
//! let folder = tempfile::tempdir()?;
//! let runtime = tokio::runtime::Builder::new_current_thread().build()?;
//! let service = Service::open(folder.path(), runtime.handle().clone(), |_event| {});
//!
//! let line = "4.3921657967345821251876493548132976729564138136798245372689514814253769695417382";
//! service.call(json!({"command": "import", "text": line, "index": 0})).unwrap();
//! let game = service.call(json!({"command": "edit", "edit": {"kind": "enter", "cell": 1, "digit": 8}})).unwrap();
//! assert_eq!(game["solved"], true);
//! service.shut_down();
//! # Ok::<(), std::io::Error>(())
//! ```

mod aids;
mod analysis;
mod autosave;
mod backup;
mod batch;
mod clock;
mod commands;
mod create;
mod difficulty;
mod drill;
mod event;
mod exchange;
mod failure;
mod files;
mod game;
mod grade;
mod guide;
mod jobs;
mod marks;
mod memory;
mod permute;
mod play;
mod preferences;
mod print;
mod scan;
mod session;
mod shelf;
mod solving;
mod starter;
mod store;
mod straights;
mod system;
mod techniques;
mod tlg;
mod unreadable;
mod view;
mod workspaces;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use serde_json::Value;

use crate::autosave::Autosave;
use crate::backup::Backups;
use crate::batch::Batches;
pub use crate::commands::export_bindings;
use crate::drill::Drills;
pub use crate::event::Event;
use crate::event::Events;
pub use crate::failure::Failure;
use crate::files::ByPath;
pub use crate::files::Files;
use crate::jobs::Jobs;
pub use crate::scan::{CameraError, Cameras, Frame, FrameSource};
use crate::scan::{Drafts, Viewfinder};
use crate::session::Session;
use crate::store::{SharedStore, Store, StoreNotice};
use crate::tlg::TlgEditor;

pub struct Service {
    session: Arc<Mutex<Session>>,
    jobs: Jobs,
    store: SharedStore,
    autosave: Autosave,
    drills: Drills,
    tlg: Arc<Mutex<TlgEditor>>,
    drafts: Arc<Mutex<Drafts>>,
    viewfinder: OnceLock<Arc<Viewfinder>>,
    batches: Batches,
    backups: Backups,
    files: Arc<dyn Files>,
    store_notice: Option<StoreNotice>,
}

impl Service {
    /// Restores what was saved in `folder`. This cannot fail: with no usable store the app still runs, and says so.
    pub fn open(folder: &Path, runtime: tokio::runtime::Handle, emit: impl Fn(Event) + Send + Sync + 'static) -> Self {
        let events: Events = Arc::new(emit);
        let (store, restored, store_notice) = Store::open(folder);
        let store = SharedStore::new(store);
        Self {
            session: Arc::new(Mutex::new(Session::restore(restored))),
            jobs: Jobs::new(runtime, events.clone()),
            autosave: Autosave::start(store.clone(), events),
            drills: Drills::new(store.clone()),
            tlg: Arc::new(Mutex::new(TlgEditor::restore(&store))),
            drafts: Arc::new(Mutex::new(Drafts::restore(&store))),
            viewfinder: OnceLock::new(),
            batches: Batches::default(),
            backups: Backups::default(),
            files: Arc::new(ByPath),
            store,
            store_notice,
        }
    }

    /// Opens the user's files through `files`, and not by path.
    #[must_use]
    pub fn with_files(self, files: impl Files + 'static) -> Self {
        Self { files: Arc::new(files), ..self }
    }

    /// Runs one command. Long ones only start a job, so this returns quickly.
    pub fn call(&self, request: Value) -> Result<Value, Failure> {
        catch_unwind(AssertUnwindSafe(|| self.dispatch(request)))
            .unwrap_or_else(|panic| Err(Failure::panicked(&*panic)))
    }

    /// Whether the window may close. While saves fail it may not, and the UI is told to ask the user. A second request
    /// with no answer between is granted, so that a page that has died cannot hold the window for ever.
    pub fn request_close(&self) -> bool {
        self.autosave.request_close()
    }

    /// Stops all jobs, and closes the store once every change has been offered to it.
    pub fn shut_down(&self) {
        self.jobs.cancel_all();
        self.autosave.close();
        self.store.close();
    }

    fn session(&self) -> MutexGuard<'_, Session> {
        lock(&self.session)
    }
}

/// A panic fails one command or job. What the lock guards is only ever replaced whole, so it stays usable.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
