//! Writes each change to the store at once, on a thread of its own so that a slow disk never delays an edit.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::Duration;

use crate::event::{Events, Notice};
use crate::game::Game;
use crate::preferences::Preferences;
use crate::session::Revision;
use crate::shelf::note_finish;
use crate::store::{SharedStore, Unsaved};
use crate::techniques::TechniqueChoices;
use crate::{Event, lock};

const RETRY_INTERVAL: Duration = Duration::from_secs(2);

pub(crate) enum Change {
    Game(Box<Game>, Revision),
    Preferences(Preferences),
    Techniques(TechniqueChoices),
    /// Is dropped once all that was sent before it has been offered to the store.
    Flush(Sender<()>),
    /// Ends the writer, once all that was sent before it has been offered to the store.
    Close,
}

pub(crate) struct Autosave {
    changes: Sender<Change>,
    writer: Mutex<Option<JoinHandle<()>>>,
    /// The last save failed.
    is_failing: Arc<AtomicBool>,
    /// The user has been asked whether to close unsaved, and has not answered.
    is_asking: AtomicBool,
    events: Events,
}

impl Autosave {
    pub(crate) fn start(store: SharedStore, events: Events) -> Self {
        let (sender, changes) = mpsc::channel();
        let is_failing = Arc::<AtomicBool>::default();
        let writer = std::thread::spawn({
            let (is_failing, events) = (is_failing.clone(), events.clone());
            move || write_changes(&store, &changes, &is_failing, &events)
        });
        Self {
            changes: sender,
            writer: Mutex::new(Some(writer)),
            is_failing,
            is_asking: AtomicBool::new(false),
            events,
        }
    }

    pub(crate) fn request_close(&self) -> bool {
        let is_held = self.is_failing.load(Ordering::Relaxed) && !self.is_asking.swap(true, Ordering::Relaxed);
        if is_held {
            (self.events)(Event(Notice::CloseHeld));
        }
        !is_held
    }

    pub(crate) fn end_question(&self) {
        self.is_asking.store(false, Ordering::Relaxed);
    }

    pub(crate) fn send(&self, change: Change) {
        // It fails only when the writer has ended, and then no "saved" event comes either.
        let _ = self.changes.send(change);
    }

    pub(crate) fn send_game(&self, game: &Game, revision: Revision) {
        self.send(Change::Game(Box::new(game.clone()), revision));
    }

    /// Waits until every change so far has been offered to the store.
    pub(crate) fn flush(&self) {
        let (sender, dropped) = mpsc::channel();
        self.send(Change::Flush(sender));
        let _ = dropped.recv();
    }

    pub(crate) fn close(&self) {
        self.send(Change::Close);
        let _ = lock(&self.writer).take().map(JoinHandle::join);
    }
}

/// Changes that arrive during a write go into the next one together. What fails to be written is kept and retried.
fn write_changes(store: &SharedStore, changes: &Receiver<Change>, is_failing: &AtomicBool, events: &Events) {
    let mut unsaved = Unsaved::default();
    let mut revision = 0;
    let mut closing = false;
    while !closing {
        let patience = if unsaved.is_empty() { Duration::MAX } else { RETRY_INTERVAL };
        let first = match changes.recv_timeout(patience) {
            Err(RecvTimeoutError::Disconnected) => return,
            received => received.ok(),
        };

        let mut waiting = Vec::new();
        for change in first.into_iter().chain(changes.try_iter()) {
            match change {
                Change::Game(game, latest) => {
                    unsaved.games.retain(|older| older.id != game.id);
                    unsaved.games.push(*game);
                    revision = latest;
                }
                Change::Preferences(preferences) => unsaved.preferences = Some(preferences),
                Change::Techniques(techniques) => unsaved.techniques = Some(techniques),
                Change::Flush(waiter) => waiting.push(waiter),
                Change::Close => closing = true,
            }
        }
        if !unsaved.is_empty() {
            let written = store.transact(|connection| {
                unsaved.write(connection)?;
                unsaved.games.iter().try_for_each(|game| note_finish(connection, game))
            });
            is_failing.store(written.is_err(), Ordering::Relaxed);
            events(Event(match written {
                Ok(()) => {
                    unsaved = Unsaved::default();
                    Notice::Saved { revision }
                }
                Err(cause) => Notice::SaveFailed { cause },
            }));
        }
    }
}
