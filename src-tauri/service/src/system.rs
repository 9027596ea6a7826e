//! What the engine must be told, since it never asks: the time, a seed and the number of cores.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::thread;
use std::time::{SystemTime, UNIX_EPOCH};

/// In Unix milliseconds.
pub(crate) fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis().try_into().unwrap_or(0))
}

pub(crate) fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}

pub(crate) fn all_cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}
