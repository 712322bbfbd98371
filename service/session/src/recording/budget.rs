//! The memory that a session's recent past may take.
//!
//! Most sessions need a few megabytes for a minute, and one with animated hit boxes needs twenty
//! times as much. So each has a small budget of its own, and borrows the rest from a shared pool.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Memory that sessions borrow, first come, first served. Clones share it.
#[derive(Clone, Default)]
pub struct MemoryPool {
    free_bytes: Arc<AtomicUsize>,
}

impl MemoryPool {
    /// A pool of this size.
    pub fn new(bytes: usize) -> Self {
        Self { free_bytes: Arc::new(bytes.into()) }
    }
}

/// What one [`Recorder`](super::Recorder) may keep. Dropping it returns what it has borrowed.
pub struct Budget {
    own_bytes: usize,
    borrowed_bytes: usize,
    pool: MemoryPool,
}

impl Budget {
    /// With no bytes of its own it keeps nothing, and so borrows nothing.
    pub fn new(own_bytes: usize, pool: &MemoryPool) -> Self {
        let pool = if own_bytes == 0 { MemoryPool::default() } else { pool.clone() };
        Self { own_bytes, borrowed_bytes: 0, pool }
    }

    /// The most that it could cover now.
    pub(super) fn capacity_bytes(&self) -> usize {
        let free_bytes = self.pool.free_bytes.load(Ordering::Relaxed);
        self.own_bytes.saturating_add(self.borrowed_bytes).saturating_add(free_bytes)
    }

    /// Borrows or returns memory so that it covers `bytes`. If the pool has too little, nothing
    /// changes and the result is false.
    pub(super) fn try_cover(&mut self, bytes: usize) -> bool {
        let needed = bytes.saturating_sub(self.own_bytes);
        if needed == self.borrowed_bytes {
            return true;
        }
        let exchange = |free: usize| (free + self.borrowed_bytes).checked_sub(needed);
        let free_bytes = &self.pool.free_bytes;
        if free_bytes.fetch_update(Ordering::Relaxed, Ordering::Relaxed, exchange).is_err() {
            return false;
        }
        self.borrowed_bytes = needed;
        true
    }
}

impl Drop for Budget {
    fn drop(&mut self) {
        self.pool.free_bytes.fetch_add(self.borrowed_bytes, Ordering::Relaxed);
    }
}
