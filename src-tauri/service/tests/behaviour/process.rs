//! The service in a process of its own, which can be killed and restricted. It is this test program, run again.

use std::io::{self, BufRead, BufReader, Lines, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::{env, fs};

use ninefold_service::Service;
use serde_json::{Value, json};

use crate::app::PATIENCE;

const FOLDER: &str = "NINEFOLD_TEST_FOLDER";
const NOBODY: u32 = 65534;

#[test]
#[ignore = "the body of a child process, which other tests start"]
fn serve() {
    let Some(folder) = env::var_os(FOLDER) else { return };
    // A test that waits for what never comes fails when the output ends.
    std::thread::spawn(|| {
        std::thread::sleep(PATIENCE);
        std::process::exit(1)
    });
    // Ends the line that the test harness may have begun.
    println!();
    let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
    let service = Service::open(folder.as_ref(), runtime.handle().clone(), |event| println!("{}", json!(event)));
    for line in io::stdin().lines() {
        println!("{}", json!(service.call(serde_json::from_str(&line.unwrap()).unwrap())));
    }
}

pub struct Process {
    pub startup: Value,
    /// All that have been read so far.
    pub events: Vec<Value>,
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Process {
    pub fn open(folder: &Path) -> Self {
        Self::start(Command::new(env::current_exe().unwrap()), folder)
    }

    /// No file can be written beyond `bytes`, as on a full disk.
    pub fn with_room(folder: &Path, bytes: u64) -> Self {
        // With its signal ignored, the limit fails the write and leaves the process alive.
        let script = format!("trap '' XFSZ; ulimit -f {}; exec \"$0\" \"$@\"", bytes / 512);
        let mut shell = Command::new("sh");
        shell.arg("-c").arg(script).arg(env::current_exe().unwrap());
        Self::start(shell, folder)
    }

    /// Permissions bind it even if the tests run as root. Then it runs as another user, who is given the folder.
    pub fn unprivileged(folder: &Path) -> Self {
        let (program, within_reach) = (env::current_exe().unwrap(), tempfile::tempdir().unwrap());
        if fs::metadata(&within_reach).unwrap().uid() != 0 {
            return Self::open(folder);
        }
        let copy = within_reach.path().join("service");
        fs::set_permissions(&within_reach, PermissionsExt::from_mode(0o755)).unwrap();
        // A child copies it, since a file that this process had open for writing could be too busy to run.
        assert!(Command::new("install").args([&program, &copy]).status().unwrap().success());
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).chain([folder.into()]) {
            chown(path, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let mut command = Command::new(copy);
        command.uid(NOBODY).gid(NOBODY);
        Self::start(command, folder)
    }

    fn start(mut command: Command, folder: &Path) -> Self {
        command.args(["--exact", "process::serve", "--ignored", "--nocapture"]).env(FOLDER, folder);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut process = Self { startup: Value::Null, events: Vec::new(), child, output };
        process.startup = process.call("start", json!({})).unwrap();
        process
    }

    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Does not wait for the reply.
    pub fn send(&mut self, command: &str, mut args: Value) {
        args["command"] = json!(command);
        self.child.stdin.as_ref().unwrap().write_all(format!("{args}\n").as_bytes()).unwrap();
    }

    pub fn call(&mut self, command: &str, args: Value) -> Result<Value, Value> {
        self.send(command, args);
        loop {
            if let Ok(reply) = serde_json::from_value(self.read().unwrap()) {
                return reply;
            }
        }
    }

    /// The first such event, whether or not it has come already.
    pub fn wait_for(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            match self.events.iter().find(|event| wanted(event)) {
                Some(event) => return event.clone(),
                None => self.read().unwrap(),
            };
        }
    }

    /// Gives all the events that it sent before it died.
    pub fn kill(mut self) -> Vec<Value> {
        self.child.kill().unwrap();
        while self.read().is_some() {}
        std::mem::take(&mut self.events)
    }

    /// Passes over the harness's own lines, and one that the kill cut short.
    fn read(&mut self) -> Option<Value> {
        let message: Value = self.output.find_map(|line| serde_json::from_str(&line.ok()?).ok())?;
        if message.get("event").is_some() {
            self.events.push(message.clone());
        }
        Some(message)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
