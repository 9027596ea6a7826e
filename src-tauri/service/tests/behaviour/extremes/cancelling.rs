//! The service has one worker thread here, so a later job runs only if the cancelled one has really stopped.

use std::thread::sleep;
use std::time::Duration;

use ninefold_service::{CameraError, Cameras, Frame, FrameSource};
use serde_json::{Value, json};

use super::{Caller, commands_in, table};
use crate::app::{App, SAMPLES};

const NEXT: u32 = 1;
const JOB: u32 = 2;
const CAMERA: u32 = 3;
/// Lets a worker get into its search. No outcome depends on whether it does.
const HEAD_START: Duration = Duration::from_millis(30);

struct GreyCamera;

impl Cameras for GreyCamera {
    fn count(&self) -> Result<usize, CameraError> {
        Ok(1)
    }

    fn open(&self, _: usize) -> Result<Box<dyn FrameSource>, CameraError> {
        Ok(Box::new(Self))
    }
}

impl FrameSource for GreyCamera {
    fn frame(&mut self) -> Result<Frame, CameraError> {
        sleep(Duration::from_millis(5));
        Ok(Frame::Rgb { width: 320, height: 240, pixels: vec![128; 320 * 240 * 3] })
    }
}

#[derive(Clone, Copy)]
enum Moment {
    Waiting,
    Midway,
}

/// Gives how the job ended, once another has run after it. The camera holds the worker until the job is to begin.
fn cancel(caller: &Caller, request: &str, moment: Moment) -> Value {
    let (app, (command, mut arguments)) = (&caller.app, caller.parse(request));
    let stop = |job: u32| app.call("cancel", json!({"job": job}));
    app.call("watch_camera", json!({"job": CAMERA, "camera": 0}));
    if command == "scan_frame" {
        app.wait_for(|event| event["job"] == CAMERA && event["event"] == "progress");
    }
    arguments["job"] = json!(JOB);
    app.try_call(command, arguments).unwrap_or_else(|failure| panic!("{request}: {failure}"));
    if let Moment::Midway = moment {
        stop(CAMERA);
        sleep(HEAD_START);
    }
    stop(JOB);
    stop(CAMERA);
    let last = app.wait_for(|event| event["job"] == JOB && event["event"] == "finished");

    app.call("find_band", json!({"job": NEXT}));
    let next = app.wait_for(|event| event["job"] != CAMERA && event["event"] == "finished");
    assert_eq!((&next["job"], &next["outcome"]["kind"]), (&json!(NEXT), &json!("done")), "after {request}");
    last["outcome"]["kind"].clone()
}

#[test]
fn every_job_can_be_cancelled_and_the_service_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let runtime = tokio::runtime::Builder::new_current_thread().max_blocking_threads(1).build().unwrap();
    let app = App::open_on(runtime, folder.path(), |service| {
        service.use_cameras(GreyCamera);
        service
    });
    let mut caller = Caller::new(app, SAMPLES[5]);

    let mut rows = table("cancelling.txt");
    for (request, kind) in &rows {
        if kind == "first" {
            caller.call(request).unwrap_or_else(|failure| panic!("{request}: {failure}"));
            continue;
        }
        assert_eq!(cancel(&caller, request, Moment::Waiting), "cancelled", "{request}, before it began");
        let midway = cancel(&caller, request, Moment::Midway);
        assert!(midway == "cancelled" || midway == *kind, "{request}, midway: {midway}");
    }
    rows.retain(|(_, kind)| kind != "first");
    assert_eq!(commands_in(&rows), caller.jobs);
    assert_eq!(caller.outcome("find_hint"), "ok");
}
