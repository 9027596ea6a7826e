//! A desktop's cameras, through nokhwa. On a phone the page asks the web view instead.

use std::sync::mpsc;

use ninefold_service::{CameraError, Cameras, Frame, FrameSource};
use nokhwa::pixel_format::RgbFormat;
use nokhwa::utils::{ApiBackend, CameraFormat, CameraIndex, FrameFormat, RequestedFormat, RequestedFormatType};
use nokhwa::{Camera, FormatDecoder, NokhwaError};

/// Full HD shows pencil marks, and more would only slow the preview.
const WANTED_PIXELS: u32 = 1920 * 1080;
/// Slower than this, the preview is too jerky to aim by.
const SMOOTH_RATE: u32 = 10;

pub(crate) struct DesktopCameras;

impl Cameras for DesktopCameras {
    fn count(&self) -> Result<usize, CameraError> {
        Ok(list()?.len())
    }

    fn open(&self, index: usize) -> Result<Box<dyn FrameSource>, CameraError> {
        let mut camera = connect(list()?.get(index).ok_or(CameraError::NoCamera)?).map_err(explain)?;
        // A camera that refuses its best format still has the one that it was opened with.
        if let Some(best) = camera.compatible_camera_formats().ok().and_then(best_format) {
            let _ = camera.set_camera_requset(RequestedFormat::new::<RgbFormat>(RequestedFormatType::Exact(best)));
        }
        camera.open_stream().map_err(explain)?;
        Ok(Box::new(Stream(camera)))
    }
}

struct Stream(Camera);

impl FrameSource for Stream {
    fn frame(&mut self) -> Result<Frame, CameraError> {
        let buffer = self.0.frame().map_err(explain)?;
        let (format, size, bytes) = (buffer.source_frame_format(), buffer.resolution(), buffer.buffer());
        // Without mozjpeg nokhwa cannot decode Motion JPEG, and the reader can.
        if format == FrameFormat::MJPEG {
            return Ok(Frame::Encoded(bytes.to_vec()));
        }
        let pixels = RgbFormat::write_output(format, size, bytes).map_err(explain)?;
        Ok(Frame::Rgb { width: size.width(), height: size.height(), pixels })
    }
}

fn list() -> Result<Vec<CameraIndex>, CameraError> {
    // macOS asks the user the first time. Elsewhere the answer is yes, and a refusal comes on opening.
    let (answer, answered) = mpsc::channel();
    nokhwa::nokhwa_initialize(move |granted| answer.send(granted).unwrap_or_default());
    if answered.recv() != Ok(true) {
        return Err(CameraError::CameraDenied);
    }
    let found = nokhwa::query(ApiBackend::Auto).map_err(explain)?;
    let mut indices: Vec<CameraIndex> = found.iter().map(|camera| camera.index().clone()).collect();
    if cfg!(target_os = "linux") {
        // It lists a webcam's metadata and infrared devices too, in no order. Only opening them tells them apart.
        indices.sort();
        let mut first_error = None;
        indices.retain(|index| connect(index).map_err(|error| _ = first_error.get_or_insert(error)).is_ok());
        if let Some(error) = first_error.filter(|_| indices.is_empty()) {
            return Err(explain(error));
        }
    }
    Ok(indices)
}

fn connect(index: &CameraIndex) -> Result<Camera, NokhwaError> {
    Camera::new(index.clone(), RequestedFormat::new::<RgbFormat>(RequestedFormatType::None))
}

fn best_format(formats: Vec<CameraFormat>) -> Option<CameraFormat> {
    let usable = formats.into_iter().filter(|format| RgbFormat::FORMATS.contains(&format.format()));
    usable.min_by_key(|format| {
        let (pixels, rate) = (format.width().saturating_mul(format.height()), format.frame_rate());
        (rate < SMOOTH_RATE, pixels.abs_diff(WANTED_PIXELS), rate)
    })
}

/// nokhwa keeps only the text of the system's error, so a refusal is told by its number: EACCES, or E_ACCESSDENIED.
fn explain(error: NokhwaError) -> CameraError {
    let detail = error.to_string();
    if ["(os error 13)", "0x80070005"].iter().any(|code| detail.contains(code)) {
        CameraError::CameraDenied
    } else {
        CameraError::CameraFailed { detail }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_format_nearest_to_full_hd_is_chosen_among_the_smooth_ones() {
        let formats = [
            CameraFormat::new_from(640, 480, FrameFormat::YUYV, 30),
            CameraFormat::new_from(1920, 1080, FrameFormat::YUYV, 5),
            CameraFormat::new_from(1920, 1080, FrameFormat::GRAY, 30),
            CameraFormat::new_from(3840, 2160, FrameFormat::MJPEG, 30),
            CameraFormat::new_from(1280, 720, FrameFormat::MJPEG, 30),
        ];
        assert_eq!(best_format(formats.into()), Some(formats[4]));
    }

    #[test]
    fn a_refusal_is_told_from_a_fault() {
        let opening = |cause: &str| explain(NokhwaError::OpenDeviceError("0".into(), format!("V4L2 Error: {cause}")));
        assert!(matches!(opening("Permission denied (os error 13)"), CameraError::CameraDenied));
        assert!(matches!(opening("Device or resource busy (os error 16)"), CameraError::CameraFailed { .. }));
    }
}
