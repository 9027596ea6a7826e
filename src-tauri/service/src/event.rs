use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::Failure;
use crate::jobs::JobId;
use crate::session::Revision;
use crate::store::StoreError;

/// Something that the UI learns without asking. Hosts only serialise it.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Event(pub(crate) Notice);

pub(crate) type Events = Arc<dyn Fn(Event) + Send + Sync>;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub(crate) enum Notice {
    /// The board is on disk as of this revision.
    Saved {
        revision: Revision,
    },
    SaveFailed {
        cause: StoreError,
    },
    /// The window was to close while saves fail, and has stayed open.
    CloseHeld,
    /// `found` holds the job's news since the last report.
    Progress {
        job: JobId,
        fraction: f32,
        #[ts(type = "unknown[]")]
        found: Vec<Value>,
    },
    /// The last word on a job.
    Finished {
        job: JobId,
        outcome: Outcome,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Outcome {
    Done {
        #[ts(type = "unknown")]
        result: Value,
    },
    Cancelled,
    Failed {
        failure: Failure,
    },
}
