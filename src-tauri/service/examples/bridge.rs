//! Serves the real service to browser tests over standard input and output, one JSON value to a line.
//!
//! Each request is answered in order by `{"Ok": …}` or `{"Err": …}`; events come in between, as `{"event": …}`.
//! Each picture in the data folder's `cameras` stands for a camera that sees it.

use std::error::Error;
use std::path::PathBuf;
use std::time::Duration;
use std::{fs, io, thread};

use ninefold_service::{CameraError, Cameras, Frame, FrameSource, Service};
use serde_json::json;

struct PictureFolder(PathBuf);

impl PictureFolder {
    fn pictures(&self) -> io::Result<Vec<PathBuf>> {
        fs::create_dir_all(&self.0)?;
        let mut paths = fs::read_dir(&self.0)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        Ok(paths)
    }
}

impl Cameras for PictureFolder {
    fn count(&self) -> Result<usize, CameraError> {
        Ok(self.pictures().map_err(failed)?.len())
    }

    fn open(&self, index: usize) -> Result<Box<dyn FrameSource>, CameraError> {
        let path = self.pictures().map_err(failed)?.into_iter().nth(index).ok_or(CameraError::NoCamera)?;
        Ok(Box::new(Still(path)))
    }
}

struct Still(PathBuf);

impl FrameSource for Still {
    fn frame(&mut self) -> Result<Frame, CameraError> {
        thread::sleep(Duration::from_millis(200));
        fs::read(&self.0).map(Frame::Encoded).map_err(failed)
    }
}

fn failed(error: io::Error) -> CameraError {
    CameraError::CameraFailed { detail: error.to_string() }
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder: PathBuf = std::env::args_os().nth(1).ok_or("usage: bridge DATA_FOLDER")?.into();
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let service = Service::open(&folder, runtime.handle().clone(), |event| println!("{}", json!(event)));
    service.use_cameras(PictureFolder(folder.join("cameras")));
    for line in io::stdin().lines() {
        println!("{}", json!(service.call(serde_json::from_str(&line?)?)));
    }
    service.shut_down();
    Ok(())
}
