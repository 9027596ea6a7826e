//! Runs the embedded models, which `models/` trains.

use std::sync::{LazyLock, Mutex, PoisonError};

use ort::environment::Environment;
use ort::session::Session;
use ort::session::builder::GraphOptimizationLevel;
use ort::value::TensorRef;

use crate::ScanError;

pub static FINDER: Network = Network::new(include_bytes!("../models/finder.onnx"));
pub static CELL_READER: Network = Network::new(include_bytes!("../models/cells.onnx"));

pub struct Network {
    file: &'static [u8],
    /// A session serves one thread at a time, so there are as many as have been needed at once.
    idle: Mutex<Vec<Session>>,
}

impl Network {
    const fn new(file: &'static [u8]) -> Self {
        Self { file, idle: Mutex::new(Vec::new()) }
    }

    pub fn run(&self, shape: [usize; 4], input: &[f32]) -> Result<Vec<f32>, ScanError> {
        self.try_run(shape, input).map_err(|error| ScanError::Model { detail: error.to_string() })
    }

    fn try_run(&self, shape: [usize; 4], input: &[f32]) -> ort::Result<Vec<f32>> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let waiting = idle().pop();
        let mut session = waiting.map_or_else(|| self.load(), Ok)?;
        let answer = {
            let outputs = session.run(ort::inputs![TensorRef::from_array_view((shape, input))?])?;
            outputs[0].try_extract_tensor::<f32>()?.1.to_vec()
        };
        idle().push(session);
        Ok(answer)
    }

    fn load(&self) -> ort::Result<Session> {
        static ENVIRONMENT: LazyLock<Result<Environment, String>> = LazyLock::new(|| {
            ort::set_api(ort_tract::api());
            ort::init().build().map_err(|error| error.to_string())
        });
        let environment = ENVIRONMENT.as_ref().map_err(ort::Error::new)?;
        // The tract back end optimises nothing unless it is asked to.
        let mut builder = Session::builder(environment)?.with_optimization_level(GraphOptimizationLevel::Level3)?;
        builder.commit_from_memory(self.file)
    }
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
