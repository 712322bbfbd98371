//! The state that a session's checkpoint writer shares with its Play stream.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use tokio::sync::{Mutex, Notify};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use crate::store::STORE_TIMEOUT;

#[derive(Default)]
pub(crate) struct Durability {
    tick: AtomicU64,
    /// The epoch in which both stored checkpoints were written or read, or 0 if there is none.
    epoch: AtomicU64,
    is_behind: AtomicBool,
    pub(crate) checkpoint_wanted: Notify,
    pub(crate) checkpoint_done: Notify,
    /// Callers of `checkpoint_now` take turns, so that none mistakes an earlier caller's checkpoint
    /// for its own.
    waiting_turn: Mutex<()>,
    /// Cancelled when the writer has made its last call to the store.
    pub(crate) released: CancellationToken,
}

impl Durability {
    /// The tick of the older checkpoint, up to which the host may forget what it sent. It is 0 if
    /// that checkpoint is from another epoch: the host may have used another replica since, which
    /// may have overwritten the slots with older checkpoints.
    pub(crate) fn tick(&self, epoch: u64) -> u64 {
        let is_current = self.epoch.load(Ordering::Acquire) == epoch;
        if is_current { self.tick.load(Ordering::Relaxed) } else { 0 }
    }

    /// Whether the store is failing to take new checkpoints.
    pub(crate) fn is_behind(&self) -> bool {
        self.is_behind.load(Ordering::Relaxed)
    }

    /// Requests a checkpoint now, and waits for it for at most [`STORE_TIMEOUT`].
    pub(crate) async fn checkpoint_now(&self) {
        let checkpoint = async {
            let _turn = self.waiting_turn.lock().await;
            let done = self.checkpoint_done.notified();
            self.checkpoint_wanted.notify_one();
            done.await;
        };
        timeout(STORE_TIMEOUT, checkpoint).await.ok();
    }

    /// Waits, for at most [`STORE_TIMEOUT`], until the store has released the id of an ended
    /// session.
    pub(crate) async fn wait_until_released(&self) {
        timeout(STORE_TIMEOUT, self.released.cancelled()).await.ok();
    }

    pub(crate) fn set_tick(&self, tick: u64, epoch: u64) {
        self.tick.store(tick, Ordering::Relaxed);
        self.epoch.store(epoch, Ordering::Release);
    }

    pub(crate) fn clear_tick(&self) {
        self.epoch.store(0, Ordering::Release);
    }

    /// Returns whether the value changed.
    pub(crate) fn set_behind(&self, is_behind: bool) -> bool {
        self.is_behind.swap(is_behind, Ordering::Relaxed) != is_behind
    }
}
