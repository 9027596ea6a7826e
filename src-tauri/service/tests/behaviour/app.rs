use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use ninefold_brute::Outcome;
use ninefold_service::Service;
use serde_json::{Value, json};
use tempfile::TempDir;

/// Only a hung test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// Made by the project's generator. They need singles, pairs, fish, wings, chains and nets.
pub const SAMPLES: [&str; 6] = [
    "6.4..1.9..7.3..4.28....9...1.25...7...62.78...9...32.6...1....44.3..2.8..6.4..1.3",
    "5.1...792..8....61...1.9...38.2.5...............8.4.25...9.6...65....3..829...4.6",
    "..2..3...5..29..7..1.4.5...3..16.8..1.6...5.9..8.49..3...9.4.5..9..21..8...3..2..",
    "1...3.5.6...7.213..5...6.2.......67.6..2.9..5.73.......3.8...6..681.7...7.5.4...2",
    ".43....968..9.3...25..7....682..5......6.4......2..685....6..59...8.2..112....84.",
    ".4..98.......61.78......3..3...4.72.8.......9.27.3...5..5......67.58.......97..8.",
];

pub struct App {
    pub startup: Value,
    service: Service,
    events: Receiver<Value>,
    _runtime: tokio::runtime::Runtime,
    _own_folder: Option<TempDir>,
}

impl App {
    pub fn fresh() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut app = Self::open(folder.path());
        app._own_folder = Some(folder);
        app
    }

    pub fn open(folder: &Path) -> Self {
        Self::open_with(folder, |service| service)
    }

    pub fn open_with(folder: &Path, adjust: impl FnOnce(Service) -> Service) -> Self {
        Self::open_on(tokio::runtime::Builder::new_current_thread().build().unwrap(), folder, adjust)
    }

    pub fn open_on(runtime: tokio::runtime::Runtime, folder: &Path, adjust: impl FnOnce(Service) -> Service) -> Self {
        let (sender, events) = mpsc::channel();
        let service = Service::open(folder, runtime.handle().clone(), move |event| drop(sender.send(json!(event))));
        let service = adjust(service);
        let startup = service.call(json!({"command": "start"})).unwrap();
        Self { startup, service, events, _runtime: runtime, _own_folder: None }
    }

    pub fn try_call(&self, command: &str, mut args: Value) -> Result<Value, Value> {
        args["command"] = json!(command);
        self.service.call(args).map_err(|failure| json!(failure))
    }

    pub fn with_cameras(cameras: impl ninefold_service::Cameras + 'static) -> Self {
        let app = Self::fresh();
        app.service.use_cameras(cameras);
        app
    }

    pub fn call(&self, command: &str, args: Value) -> Value {
        self.try_call(command, args).unwrap()
    }

    pub fn request_close(&self) -> bool {
        self.service.request_close()
    }

    pub fn run(&self, command: &str) -> Value {
        self.call(command, json!({}))
    }

    pub fn edit(&self, kind: &str, cell: usize, digit: u8) -> Value {
        self.call("edit", json!({"edit": {"kind": kind, "cell": cell, "digit": digit}}))
    }

    pub fn import(&self, text: &str) -> Value {
        self.call("import", json!({"text": text, "index": 0}))
    }

    pub fn open_sample(&self, index: usize) -> Value {
        self.import(SAMPLES[index])
    }

    pub fn export(&self, format: &str) -> String {
        self.call("export", json!({"format": format})).as_str().unwrap().to_owned()
    }

    /// Runs a job to its end, and gives its outcome with all the news that it reported on the way.
    pub fn job(&self, command: &str, mut args: Value) -> (Value, Vec<Value>) {
        args["job"] = json!(1);
        self.call(command, args);
        let mut found = Vec::new();
        loop {
            let event = self.wait_for(|event| event["job"] == 1);
            match event["found"].as_array() {
                Some(steps) => found.extend(steps.clone()),
                None => return (event["outcome"].clone(), found),
            }
        }
    }

    /// A job's result, or its failure, whether that comes at its start or its end.
    pub fn try_job(&self, command: &str, mut args: Value) -> Result<Value, Value> {
        args["job"] = json!(1);
        self.try_call(command, args)?;
        let outcome = &self.wait_for(|event| event["job"] == 1 && event["event"] == "finished")["outcome"];
        if outcome["kind"] == "done" { Ok(outcome["result"].clone()) } else { Err(outcome["failure"].clone()) }
    }

    pub fn hint(&self) -> Value {
        self.job("find_hint", json!({})).0["result"].clone()
    }

    pub fn wait_for(&self, wanted: impl Fn(&Value) -> bool) -> Value {
        std::iter::repeat_with(|| self.events.recv_timeout(PATIENCE).unwrap()).find(wanted).unwrap()
    }

    /// The empty cells that have a choice, each with its true digit and a false candidate.
    pub fn choices(&self) -> Vec<(usize, u8, u8)> {
        let position = ninefold_formats::read(&self.export("library")).remove(0).unwrap().check().unwrap();
        let Outcome::Unique(solution) = ninefold_brute::solve(&position) else { panic!("not a proper puzzle") };
        let choice = |truth: ninefold_grid::Candidate| {
            let wrong = position.digits_in(truth.cell()).without(truth.digit()).first()?;
            Some((truth.cell().index(), truth.digit().value(), wrong.value()))
        };
        solution.entries().filter_map(choice).collect()
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.service.shut_down();
    }
}
