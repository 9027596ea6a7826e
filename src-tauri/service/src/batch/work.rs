//! Runs a batch on all cores, and keeps count.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use ninefold_batch::{Fault, Item, Making, Shard, Solving};
use ninefold_generate::GenerateError;
use serde::Serialize;
use ts_rs::TS;

use super::Refusal;
use super::files::Access;
use super::task::Plan;
use crate::jobs::Job;
use crate::system::all_cores;
use crate::{Failure, lock};

const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// A solved file has every error in its last column, so the page need show only the first few.
const PROBLEMS_KEPT: usize = 20;

#[derive(Clone, Default, PartialEq, Serialize, TS)]
pub(crate) struct BatchTally {
    /// Lines with a puzzle made or solved.
    done: u64,
    skipped: u64,
    /// Why the first few were skipped.
    problems: Vec<Failure>,
    #[serde(skip)]
    fraction: f32,
}

pub(super) struct Batch {
    pub plan: Plan,
    pub files: Access,
    pub stop: Arc<AtomicBool>,
}

impl BatchTally {
    fn skip(&mut self, problem: Failure) {
        self.skipped += 1;
        if self.problems.len() < PROBLEMS_KEPT {
            self.problems.push(problem);
        }
    }
}

impl Batch {
    /// The job's own thread only watches, since a line can take minutes and progress and cancelling cannot wait.
    pub(super) fn run(self, job: &Job<BatchTally>) -> Result<BatchTally, Failure> {
        let tally = Mutex::new(BatchTally::default());
        let (alive, ended) = mpsc::channel::<()>();
        thread::scope(|scope| {
            let worker = scope.spawn(|| {
                let _alive = alive;
                match &self.plan {
                    Plan::Generate { making, count } => self.generate(making, *count, &tally),
                    Plan::Solve(solving) => self.solve(solving, &tally),
                }
            });
            let mut reported = BatchTally::default();
            while ended.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                let latest = lock(&tally).clone();
                if latest != reported {
                    job.advance(latest.fraction, Some(latest.clone()));
                    reported = latest;
                }
                self.stop.fetch_or(job.is_cancelled(), Ordering::Relaxed);
            }
            worker.join().unwrap_or_else(|panic| resume_unwind(panic))
        })?;
        Ok(lock(&tally).clone())
    }

    fn generate(&self, making: &Making, count: Option<u64>, tally: &Mutex<BatchTally>) -> Result<(), Refusal> {
        let mut output = self.files.open_output()?;
        let numbers = Shard::WHOLE.numbers(count.unwrap_or(u64::MAX));
        let line = |number, item: &Item, cancelled: &dyn Fn() -> bool| making.line(number, item, cancelled);
        making.run(numbers, all_cores(), &|| self.is_stopped(), line, |number, line| {
            match line {
                Ok(line) => {
                    output.write(line)?;
                    lock(tally).done += 1;
                }
                Err(GenerateError::NotFound { .. }) => lock(tally).skip(Refusal::NotFound { number }.into()),
                Err(error) => lock(tally).skip(error.into()),
            }
            lock(tally).fraction = count.map_or(0.0, |count| number as f32 / count as f32);
            Ok(())
        })
    }

    fn solve(&self, solving: &Solving, tally: &Mutex<BatchTally>) -> Result<(), Refusal> {
        let (puzzles, lines) = self.files.open_input()?;
        let mut output = self.files.open_output()?;
        solving.run(puzzles, all_cores(), &|| self.is_stopped(), |solved| {
            let solved = solved.map_err(|error| self.files.unreadable(&error))?;
            output.write(solved.text)?;
            let mut tally = lock(tally);
            tally.fraction = (solved.input_line as f32 / lines.max(1) as f32).min(1.0);
            match solved.fault {
                None => tally.done += 1,
                Some(Fault::Unreadable(error)) => tally.skip(error.into()),
                Some(Fault::Conflict { line, .. }) => tally.skip(Refusal::Conflict { line }.into()),
                Some(fault @ Fault::Unproved { .. }) => tally.skip(Failure::internal(fault)),
            }
            Ok(())
        })
    }

    fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}
