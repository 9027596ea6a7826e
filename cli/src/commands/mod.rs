//! A module for each command. `report` has what several of them say, and `wanted` the flags of those that generate.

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
