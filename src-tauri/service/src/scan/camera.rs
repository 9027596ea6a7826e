//! The seam between the service and a host's cameras, and the job that shows what one of them sees.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use ninefold_ocr::Picture;
use serde::Serialize;
use ts_rs::TS;

use super::reading::jpeg_of;
use crate::jobs::{Job, Stop};
use crate::{Failure, lock};

const PREVIEW_SIDE: u32 = 640;
/// As often as a job may report.
const PREVIEW_INTERVAL: Duration = Duration::from_millis(100);
/// A camera that is starting up may send a few torn frames.
const MOST_BAD_FRAMES: usize = 30;

/// The cameras of a device.
pub trait Cameras: Send + Sync {
    fn count(&self) -> Result<usize, CameraError>;
    /// `index` is less than the count. The camera is on until the source is dropped.
    fn open(&self, index: usize) -> Result<Box<dyn FrameSource>, CameraError>;
}

pub trait FrameSource {
    /// Waits for the next frame.
    fn frame(&mut self) -> Result<Frame, CameraError>;
}

#[derive(Clone)]
pub enum Frame {
    /// A picture file, such as a frame of Motion JPEG.
    Encoded(Vec<u8>),
    /// Three bytes to a pixel, row by row.
    Rgb { width: u32, height: u32, pixels: Vec<u8> },
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum CameraError {
    NoCamera,
    CameraDenied,
    /// `detail` is the system's own message.
    CameraFailed {
        detail: String,
    },
}

impl From<CameraError> for Failure {
    fn from(error: CameraError) -> Self {
        Self::of("scan", error)
    }
}

#[derive(Serialize, TS)]
pub(crate) struct CameraPreview {
    /// In Base64.
    jpeg: String,
    cameras: usize,
}

pub(crate) struct Viewfinder {
    /// Locked while one is on, so that the next is opened only after the last has been let go.
    cameras: Mutex<Box<dyn Cameras>>,
    /// The frame last shown, at full size.
    shown: Mutex<Option<Arc<Picture>>>,
}

impl Viewfinder {
    pub(crate) fn new(cameras: Box<dyn Cameras>) -> Self {
        Self { cameras: Mutex::new(cameras), shown: Mutex::default() }
    }

    pub(super) fn shown(&self) -> Option<Arc<Picture>> {
        lock(&self.shown).clone()
    }

    /// Reports previews until it is cancelled. `choice` counts round and round the cameras.
    pub(super) fn watch(&self, choice: usize, job: &Job<CameraPreview>) -> Result<(), Stop> {
        let cameras = lock(&self.cameras);
        if job.is_cancelled() {
            return Err(Stop::Cancelled);
        }
        let stream = self.stream(&**cameras, choice, job);
        *lock(&self.shown) = None;
        stream.map_err(|error| Failure::from(error).into())
    }

    fn stream(&self, cameras: &dyn Cameras, choice: usize, job: &Job<CameraPreview>) -> Result<(), CameraError> {
        let count = cameras.count()?;
        let mut source = cameras.open(choice.checked_rem(count).ok_or(CameraError::NoCamera)?)?;
        let (mut due, mut bad_frames) = (Instant::now(), 0);
        while !job.is_cancelled() {
            // Every frame is taken, or the camera's queue would make the preview late.
            let frame = source.frame()?;
            if Instant::now() < due {
                continue;
            }
            let picture = match frame {
                Frame::Encoded(bytes) => Picture::decode(&bytes),
                Frame::Rgb { width, height, pixels } => Picture::from_rgb(width, height, pixels),
            };
            match picture.and_then(|picture| Ok((jpeg_of(&picture, PREVIEW_SIDE)?, picture))) {
                Ok((jpeg, picture)) => {
                    (due, bad_frames) = (Instant::now() + PREVIEW_INTERVAL, 0);
                    *lock(&self.shown) = Some(Arc::new(picture));
                    job.advance(0.0, Some(CameraPreview { jpeg, cameras: count }));
                }
                Err(_) if bad_frames < MOST_BAD_FRAMES => bad_frames += 1,
                Err(error) => return Err(CameraError::CameraFailed { detail: error.to_string() }),
            }
        }
        Ok(())
    }
}
