//! Long tasks: each has an id, throttled progress, cancellation, and a panic that fails only itself.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::event::{Events, Notice, Outcome};
use crate::store::StoreError;
use crate::{Event, Failure, lock, memory};

/// Chosen by the UI, so that it knows a job before the job's first event can arrive.
pub(crate) type JobId = u32;

const REPORT_INTERVAL: Duration = Duration::from_millis(100);

pub(crate) struct Jobs {
    runtime: tokio::runtime::Handle,
    events: Events,
    running: Arc<Mutex<HashMap<JobId, Running>>>,
}

struct Running {
    subject: Subject,
    /// Whoever raises it, the worker or a cancel, sends the last event.
    ended: Arc<AtomicBool>,
}

/// What a job is about, which decides what outdates it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Subject {
    /// A change to the board or the techniques cancels it.
    Board,
    /// It goes on while the user plays.
    Other,
}

/// A job command's reply. It is empty, and tells the UI the types of the job's news and of its result.
#[derive(Serialize, TS)]
pub(crate) struct Started<News, Done> {
    types: Option<(News, Done)>,
}

/// Why a job has no result.
pub(crate) enum Stop {
    Cancelled,
    Failed(Failure),
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl From<StoreError> for Stop {
    fn from(error: StoreError) -> Self {
        Self::Failed(error.into())
    }
}

impl From<ninefold_logic::Cancelled> for Stop {
    fn from(_: ninefold_logic::Cancelled) -> Self {
        Self::Cancelled
    }
}

/// A worker's side of its job.
pub(crate) struct Job<News> {
    id: JobId,
    events: Events,
    ended: Arc<AtomicBool>,
    last_report: Cell<Instant>,
    unreported: RefCell<Option<(f32, Vec<News>)>>,
}

impl Jobs {
    pub(crate) fn new(runtime: tokio::runtime::Handle, events: Events) -> Self {
        Self { runtime, events, running: Arc::default() }
    }

    pub(crate) fn start<News: Serialize, Done: Serialize>(
        &self,
        id: JobId,
        subject: Subject,
        work: impl FnOnce(&Job<News>) -> Result<Done, Stop> + Send + 'static,
    ) -> Started<News, Done> {
        self.cancel(id);
        let ended = Arc::new(AtomicBool::new(false));
        lock(&self.running).insert(id, Running { subject, ended: ended.clone() });
        let (events, running) = (self.events.clone(), self.running.clone());
        self.runtime.spawn_blocking(move || {
            let job = Job { id, events, ended, last_report: Cell::new(Instant::now()), unreported: RefCell::default() };
            let work = || Ok(serde_json::to_value(work(&job)?).map_err(Failure::internal)?);
            let outcome = match catch_unwind(AssertUnwindSafe(work)) {
                Ok(Ok(result)) => Outcome::Done { result },
                Ok(Err(Stop::Cancelled)) => Outcome::Cancelled,
                Ok(Err(Stop::Failed(failure))) => Outcome::Failed { failure },
                Err(panic) => Outcome::Failed { failure: Failure::panicked(&*panic) },
            };
            job.report();
            let mut running = lock(&running);
            if !job.ended.swap(true, Ordering::Relaxed) {
                running.remove(&id);
                (job.events)(Event(Notice::Finished { job: id, outcome }));
            }
            drop(running);
            memory::release_freed();
        });
        Started { types: None }
    }

    /// The job ends at once as far as the UI is concerned; its worker stops at its next poll.
    pub(crate) fn cancel(&self, id: JobId) {
        self.cancel_if(|job, _| job == id);
    }

    pub(crate) fn cancel_about(&self, subject: Subject) {
        self.cancel_if(|_, running| running.subject == subject);
    }

    pub(crate) fn cancel_all(&self) {
        self.cancel_if(|_, _| true);
    }

    fn cancel_if(&self, chosen: impl Fn(JobId, &Running) -> bool) {
        for (job, running) in lock(&self.running).extract_if(|&job, running| chosen(job, running)) {
            running.ended.store(true, Ordering::Relaxed);
            (self.events)(Event(Notice::Finished { job, outcome: Outcome::Cancelled }));
        }
    }
}

impl<News: Serialize> Job<News> {
    /// Whether to stop. Polling also sends progress that is due, so a long quiet search holds none back.
    pub(crate) fn is_cancelled(&self) -> bool {
        if self.unreported.borrow().is_some() && self.last_report.get().elapsed() >= REPORT_INTERVAL {
            self.report();
        }
        self.ended.load(Ordering::Relaxed)
    }

    /// Notes how far the work has come, and any news, for the next report.
    pub(crate) fn advance(&self, fraction: f32, found: Option<News>) {
        let mut unreported = self.unreported.borrow_mut();
        let (latest, news) = unreported.get_or_insert_default();
        *latest = fraction;
        news.extend(found);
    }

    fn report(&self) {
        if let Some((fraction, news)) = self.unreported.take().filter(|_| !self.ended.load(Ordering::Relaxed)) {
            self.last_report.set(Instant::now());
            let found: Vec<Value> = news.iter().map(|item| serde_json::json!(item)).collect();
            (self.events)(Event(Notice::Progress { job: self.id, fraction, found }));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    fn jobs() -> (tokio::runtime::Runtime, Jobs, mpsc::Receiver<Notice>) {
        let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
        let (sender, notices) = mpsc::channel();
        let jobs = Jobs::new(runtime.handle().clone(), Arc::new(move |event: Event| sender.send(event.0).unwrap()));
        (runtime, jobs, notices)
    }

    #[test]
    fn a_panic_fails_only_its_own_job() {
        let (_runtime, jobs, notices) = jobs();
        jobs.start::<(), ()>(1, Subject::Board, |_| panic!("on purpose"));
        let Notice::Finished { job: 1, outcome: Outcome::Failed { failure } } = notices.recv().unwrap() else {
            panic!()
        };
        assert_eq!(failure, Failure::internal("on purpose"));
        jobs.start::<(), ()>(2, Subject::Board, |_| Ok(()));
        assert!(matches!(notices.recv().unwrap(), Notice::Finished { job: 2, outcome: Outcome::Done { .. } }));
    }

    #[test]
    fn a_running_job_reports_progress_and_ends_once_when_cancelled() {
        let (runtime, jobs, notices) = jobs();
        jobs.start::<(), ()>(1, Subject::Board, |job| {
            job.advance(0.25, None);
            job.advance(0.5, None);
            while !job.is_cancelled() {
                std::thread::sleep(Duration::from_millis(1));
            }
            Ok(())
        });
        assert!(matches!(notices.recv().unwrap(), Notice::Progress { job: 1, fraction: 0.5, .. }));
        jobs.cancel(1);
        drop((runtime, jobs));
        let rest: Vec<Notice> = notices.iter().collect();
        assert!(matches!(rest[..], [Notice::Finished { job: 1, outcome: Outcome::Cancelled }]), "{rest:?}");
    }

    #[test]
    fn a_change_of_board_spares_jobs_about_something_else() {
        let (runtime, jobs, notices) = jobs();
        let (release, released) = mpsc::channel();
        jobs.start::<(), bool>(1, Subject::Other, move |job| Ok(released.recv().is_ok() && !job.is_cancelled()));
        jobs.cancel_about(Subject::Board);
        release.send(()).unwrap();
        let Notice::Finished { job: 1, outcome: Outcome::Done { result } } = notices.recv().unwrap() else { panic!() };
        assert_eq!(result, true);
        drop(runtime);
    }
}
