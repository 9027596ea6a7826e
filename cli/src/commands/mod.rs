//! A file for each command, and `report` for what `path` and `steps` both say.

pub mod batch;
pub mod completions;
pub mod convert;
pub mod generate;
pub mod path;
pub mod print;
pub mod rate;
mod report;
pub mod scan;
pub mod solve;
pub mod steps;
pub mod straights;
pub mod techniques;
pub mod tlg;
mod wanted;
