//! Gives freed memory back to the system.
//!
//! glibc's allocator keeps what each thread has freed, so the app would grow by megabytes with every scan and every
//! picture. Where it is the system's, mimalloc takes its place. It is chosen here and not in the host, so that the tests
//! measure what is shipped.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// For the end of a job. Left to itself, mimalloc waits for more allocations, which an idle app does not make.
pub(crate) fn release_freed() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    mimalloc::collect(true);
}
