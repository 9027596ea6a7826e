//! Turns a hang or a blow-up in memory into a failed test.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, io, thread};

const IS_CAPPED: &str = "NINEFOLD_TEST_CAPPED";
/// Both are far above what any test needs.
const MOST_TIME: Duration = Duration::from_secs(600);
const MOST_MEGABYTES: usize = 2000;

/// Only Linux tells, and only while the process lives.
pub fn resident_megabytes(process: u32) -> Option<usize> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes = status.split_whitespace().skip_while(|&word| word != "RssAnon:").nth(1)?;
    Some(kilobytes.parse::<usize>().unwrap() >> 10)
}

/// Runs `body` of the test `name` in a process of its own, so that no other test's memory counts.
pub fn capped(name: &str, body: impl FnOnce()) {
    if env::var_os(IS_CAPPED).is_some() {
        return body();
    }
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--exact", name, "--nocapture"]).env(IS_CAPPED, "1").stdout(Stdio::piped());
    let (mut child, start) = (command.spawn().unwrap(), Instant::now());
    while child.try_wait().unwrap().is_none() {
        let (time, megabytes) = (start.elapsed(), resident_megabytes(child.id()).unwrap_or_default());
        if time > MOST_TIME || megabytes > MOST_MEGABYTES {
            child.kill().and_then(|()| child.wait()).unwrap();
            panic!("it was stopped after {time:?}, at {megabytes} MB");
        }
        thread::sleep(Duration::from_millis(20));
    }
    // A wrong name would run nothing, and succeed.
    let report = io::read_to_string(child.stdout.take().unwrap()).unwrap();
    assert!(report.contains("ok. 1 passed"), "{report}");
}
