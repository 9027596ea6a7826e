//! The user's files, for the jobs that stream them.

use std::fs::File;
use std::io;

/// Opens a file by the address that the system's dialog gave. On a phone that is no path, and only the host can use it.
pub trait Files: Send + Sync {
    fn open(&self, address: &str) -> io::Result<File>;

    /// Replaces what the file held.
    fn create(&self, address: &str) -> io::Result<File>;

    /// What a message calls the file.
    fn name(&self, address: &str) -> String {
        address.to_owned()
    }
}

pub(crate) struct ByPath;

impl Files for ByPath {
    fn open(&self, path: &str) -> io::Result<File> {
        File::open(path)
    }

    fn create(&self, path: &str) -> io::Result<File> {
        File::create(path)
    }
}
