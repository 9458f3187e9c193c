//! The progress of a long computation.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// A counter that one thread updates and another may read, to draw a progress bar.
#[derive(Debug, Default)]
pub(crate) struct Meter(AtomicU64);

impl Meter {
    #[inline]
    pub fn add(&self, steps: usize) {
        // With a single writer, a load and a store are enough, and are far cheaper than
        // `fetch_add`.
        self.0.store(self.read() + steps as u64, Relaxed);
    }

    #[inline]
    pub fn read(&self) -> u64 {
        self.0.load(Relaxed)
    }
}
