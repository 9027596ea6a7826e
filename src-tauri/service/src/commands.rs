//! Each feature lists its commands once, and both the dispatcher and the UI's types are made from those lists.

use std::path::Path;

use serde_json::Value;
use ts_rs::TS;

use crate::{Event, Failure, Service};

/// Declares a feature's commands, each a method of [`Service`] that returns `Result<reply, Failure>`.
macro_rules! commands {
    ($request:ident => $replies:ident; $($variant:ident: $method:ident($($argument:ident: $kind:ty),*) -> $reply:ty;)*) => {
        #[derive(serde::Deserialize, ts_rs::TS)]
        #[serde(tag = "command", rename_all = "snake_case")]
        #[allow(clippy::enum_variant_names, reason = "all features share one space of command names")]
        pub(crate) enum $request {
            $($variant { $($argument: $kind),* },)*
        }

        /// What each command answers.
        #[derive(ts_rs::TS)]
        #[allow(dead_code, reason = "it exists for its TypeScript type")]
        pub(crate) struct $replies {
            $($method: $reply,)*
        }

        impl $request {
            pub(crate) const NAMES: &[&str] = &[$(stringify!($method)),*];

            pub(crate) fn run(self, service: &$crate::Service) -> Result<serde_json::Value, $crate::Failure> {
                match self {
                    $(Self::$variant { $($argument),* } => {
                        let reply: $reply = service.$method($($argument),*)?;
                        serde_json::to_value(reply).map_err($crate::Failure::internal)
                    })*
                }
            }
        }
    };
}
pub(crate) use commands;

macro_rules! features {
    ($($module:ident: $request:ident => $replies:ident;)*) => {
        impl Service {
            pub(crate) fn dispatch(&self, request: Value) -> Result<Value, Failure> {
                let name = request["command"].as_str().unwrap_or_default();
                $(if crate::$module::$request::NAMES.contains(&name) {
                    let request: crate::$module::$request = serde_json::from_value(request).map_err(Failure::internal)?;
                    return request.run(self);
                })*
                Err(Failure::internal(format!("there is no command \"{name}\"")))
            }
        }

        /// Writes the TypeScript types of all requests, replies, events and failures into `folder`.
        pub fn export_bindings(folder: &Path) -> Result<(), ts_rs::ExportError> {
            let config = ts_rs::Config::new().with_large_int("number").with_out_dir(folder);
            $(crate::$module::$request::export_all(&config)?;
            crate::$module::$replies::export_all(&config)?;)*
            Event::export_all(&config)?;
            Failure::export_all(&config)
        }
    };
}

features! {
    play: PlayRequest => PlayReplies;
    workspaces: WorkspacesRequest => WorkspacesReplies;
    aids: AidsRequest => AidsReplies;
    exchange: ExchangeRequest => ExchangeReplies;
    analysis: AnalysisRequest => AnalysisReplies;
    solving: SolvingRequest => SolvingReplies;
    permute: PermuteRequest => PermuteReplies;
    grade: GradeRequest => GradeReplies;
    create: CreateRequest => CreateReplies;
    drill: DrillRequest => DrillReplies;
    batch: BatchRequest => BatchReplies;
    guide: GuideRequest => GuideReplies;
    scan: ScanRequest => ScanReplies;
    shelf: ShelfRequest => ShelfReplies;
    backup: BackupRequest => BackupReplies;
    clock: ClockRequest => ClockReplies;
    marks: MarksRequest => MarksReplies;
    print: PrintRequest => PrintReplies;
    straights: StraightsRequest => StraightsReplies;
    tlg: TlgRequest => TlgReplies;
}
