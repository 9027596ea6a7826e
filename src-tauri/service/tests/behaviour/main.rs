//! The service as the UI meets it: JSON commands against a real SQLite file.

mod aids;
mod analysis;
mod app;
mod backup;
mod batch;
mod cap;
mod create;
mod damage;
mod drill;
mod extremes;
mod fixtures;
mod grade;
mod guide;
mod importing;
mod marks;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod memory;
mod notes;
mod paths;
mod playing;
mod print;
#[cfg(unix)]
mod process;
mod saving;
mod scan;
mod shelf;
mod solving;
mod straights;
#[cfg(unix)]
mod survival;
mod tlg;
mod workspaces;
