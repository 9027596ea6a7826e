//! The service as the UI meets it: JSON commands against a real SQLite file.

mod aids;
mod analysis;
mod app;
mod backup;
mod batch;
mod create;
mod drill;
mod grade;
mod guide;
mod importing;
mod marks;
mod notes;
mod paths;
mod playing;
mod print;
mod saving;
mod scan;
mod shelf;
mod solving;
mod straights;
mod tlg;
mod workspaces;
