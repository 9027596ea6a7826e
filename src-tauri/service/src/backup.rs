//! Commands that write everything to one file, and bring it back.

use std::sync::{Arc, Mutex};

use data_encoding::BASE64;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::commands::commands;
use crate::jobs::{JobId, Started, Subject};
use crate::scan::Drafts;
use crate::session::Session;
use crate::store::{StoreError, archive, read_restored};
use crate::system::now;
use crate::tlg::TlgEditor;
use crate::{Failure, Service, lock, shelf, tlg};

commands! {
    BackupRequest => BackupReplies;
    MakeBackup: make_backup(job: JobId) -> Started<(), String>;
    ReadBackup: read_backup(job: JobId, base64: String) -> Started<(), BackupSummary>;
    RestoreBackup: restore_backup(mode: RestoreMode) -> ();
    CanUndoRestore: can_undo_restore() -> bool;
    UndoRestore: undo_restore() -> ();
}

/// Whole stores, held in memory.
#[derive(Clone, Default)]
pub(crate) struct Backups {
    /// Read and found sound, while the user chooses how to restore it.
    chosen: Arc<Mutex<Option<Connection>>>,
    /// Everything as it was before the last restore.
    before: Arc<Mutex<Option<Connection>>>,
}

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum RestoreMode {
    /// Adds what is missing. Where both have the same thing, this device's stays.
    Merge,
    Replace,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct BackupSummary {
    /// In Unix milliseconds.
    made_at: i64,
    puzzles: u32,
    solved: u32,
}

#[derive(Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
enum Refusal {
    NotABackup,
    Newer,
    Damaged { detail: String },
    NoneChosen,
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::of("backup", refusal)
    }
}

impl Service {
    /// Gives the file as Base64.
    pub(crate) fn make_backup(&self, job: JobId) -> Result<Started<(), String>, Failure> {
        self.autosave.flush();
        let store = self.store.clone();
        Ok(self.jobs.start(job, Subject::Other, move |_| {
            Ok(BASE64.encode(&store.transact(|connection| archive::pack(connection, now()))?))
        }))
    }

    /// Checks the whole file, and changes nothing.
    pub(crate) fn read_backup(&self, job: JobId, base64: String) -> Result<Started<(), BackupSummary>, Failure> {
        let chosen = self.backups.chosen.clone();
        *lock(&chosen) = None;
        Ok(self.jobs.start(job, Subject::Other, move |job| {
            let bytes = BASE64.decode(base64.as_bytes()).map_err(Failure::internal)?;
            let (backup, summary) = examine(&bytes).map_err(Failure::from)?;
            let mut chosen = lock(&chosen);
            if !job.is_cancelled() {
                *chosen = Some(backup);
            }
            Ok(summary)
        }))
    }

    /// The UI must start again afterwards, since all that it holds may have changed.
    pub(crate) fn restore_backup(&self, mode: RestoreMode) -> Result<(), Failure> {
        let backup = lock(&self.backups.chosen).take().ok_or(Refusal::NoneChosen)?;
        *lock(&self.backups.before) = Some(self.restore(&backup, mode)?);
        Ok(())
    }

    pub(crate) fn can_undo_restore(&self) -> Result<bool, Failure> {
        Ok(lock(&self.backups.before).is_some())
    }

    pub(crate) fn undo_restore(&self) -> Result<(), Failure> {
        let mut before = lock(&self.backups.before);
        self.restore(before.as_ref().ok_or(Refusal::NoneChosen)?, RestoreMode::Replace)?;
        *before = None;
        Ok(())
    }

    /// All or nothing. Gives what the store held before.
    fn restore(&self, backup: &Connection, mode: RestoreMode) -> Result<Connection, Failure> {
        self.jobs.cancel_all();
        let mut session = self.session();
        self.autosave.flush();
        let (before, restored) = self.store.transact(|here| {
            let before = archive::duplicate(here)?;
            match mode {
                RestoreMode::Merge => prepare_merge(backup, here)?,
                RestoreMode::Replace => archive::clear(here)?,
            }
            archive::add_rows(backup, here)?;
            Ok::<_, Failure>((before, read_restored(here)?))
        })?;
        *session = Session { revision: session.revision, ..Session::restore(restored) };
        drop(session);
        self.drills.forget();
        *lock(&self.drafts) = Drafts::restore(&self.store);
        *lock(&self.tlg) = TlgEditor::restore(&self.store);
        Ok(before)
    }
}

fn examine(bytes: &[u8]) -> Result<(Connection, BackupSummary), Refusal> {
    if !archive::is_archive(bytes) {
        return Err(Refusal::NotABackup);
    }
    let examined = archive::unpack(bytes).and_then(|(backup, made_at)| {
        let counts =
            "SELECT (SELECT count(*) FROM puzzles WHERE deleted IS NULL), count(*) FROM finishes WHERE by_hand";
        let (puzzles, solved) = backup.query_row(counts, [], |row| row.try_into())?;
        Ok((backup, BackupSummary { made_at, puzzles, solved }))
    });
    examined.map_err(|error| match error {
        StoreError::Newer => Refusal::Newer,
        StoreError::Damaged(detail) => Refusal::Damaged { detail },
        other => Refusal::Damaged { detail: other.to_string() },
    })
}

/// Deals with the tables for which "the same key is the same thing" is not the whole story.
fn prepare_merge(backup: &Connection, here: &Connection) -> Result<(), Failure> {
    // The game on the board stays there, and the backup's games rank after this device's.
    let lowest: i64 = here.query_row("SELECT coalesce(min(recency), 0) FROM games", [], |row| row.get(0))?;
    let highest: i64 = backup.query_row("SELECT coalesce(max(recency), 0) FROM games", [], |row| row.get(0))?;
    backup.execute("UPDATE games SET recency = recency - ?1 + ?2 - 1", [highest, lowest])?;
    shelf::prepare_merge(backup, here)?;
    tlg::move_new_records(backup, here)
}
