//! Commands that generate or solve many puzzles into a file.

mod files;
mod task;
mod work;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, Weak};

use serde::Serialize;

use self::files::{Access, BatchFiles};
use self::task::BatchTask;
use self::work::{Batch, BatchTally};
use crate::commands::commands;
use crate::jobs::{JobId, Started, Subject};
use crate::{Failure, Service, lock};

commands! {
    BatchRequest => BatchReplies;
    NameBatchFile: name_batch_file(task: BatchTask) -> String;
    StartBatch: start_batch(job: JobId, task: BatchTask, files: BatchFiles) -> Started<BatchTally, BatchTally>;
    StopBatch: stop_batch() -> ();
}

/// The running batch's stop flag. It lives as long as the batch does.
#[derive(Default)]
pub(crate) struct Batches(Mutex<Weak<AtomicBool>>);

#[derive(Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
enum Refusal {
    Busy,
    NoInput,
    SameFile,
    Read { path: String, detail: String },
    Write { path: String, detail: String },
    Conflict { line: usize },
    NotFound { number: u64 },
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::of("batch", refusal)
    }
}

impl Service {
    /// The name to suggest for the task's file. A task that could not run is refused here, before any file is chosen.
    pub(crate) fn name_batch_file(&self, task: BatchTask) -> Result<String, Failure> {
        Ok(task.plan(self.session().techniques.settings())?.file_name())
    }

    pub(crate) fn start_batch(
        &self,
        job: JobId,
        task: BatchTask,
        files: BatchFiles,
    ) -> Result<Started<BatchTally, BatchTally>, Failure> {
        let plan = task.plan(self.session().techniques.settings())?;
        let mut running = lock(&self.batches.0);
        if running.upgrade().is_some() {
            return Err(Refusal::Busy.into());
        }
        let stop = Arc::new(AtomicBool::new(false));
        *running = Arc::downgrade(&stop);
        let files = Access { chosen: files, system: self.files.clone() };
        Ok(self.jobs.start(job, Subject::Other, move |job| Ok(Batch { plan, files, stop }.run(job)?)))
    }

    /// Unlike a cancelled job, a stopped batch writes the lines that are finished and then reports its total.
    pub(crate) fn stop_batch(&self) -> Result<(), Failure> {
        if let Some(stop) = lock(&self.batches.0).upgrade() {
            stop.store(true, Ordering::Relaxed);
        }
        Ok(())
    }
}
