//! What a session's keeper and its host know of each other.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use tokio::sync::{Mutex, Notify};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use crate::store::PATIENCE;

#[derive(Default)]
pub(crate) struct Durability {
    tick: AtomicU64,
    /// In which both checkpoints that `tick` rests on were written or read, or 0.
    epoch: AtomicU64,
    is_behind: AtomicBool,
    pub(crate) checkpoint_wanted: Notify,
    pub(crate) checkpoint_done: Notify,
    /// Held by whoever waits for a checkpoint, so that nobody takes an earlier one for theirs.
    waiting_turn: Mutex<()>,
    /// Cancelled when the keeper has done the last thing that it will do in the store.
    pub(crate) settled: CancellationToken,
}

impl Durability {
    /// The older checkpoint's tick. That of an earlier epoch does not count: the host may have been
    /// to another replica since, whose copy has put older checkpoints in the slots.
    pub(crate) fn tick(&self, epoch: u64) -> u64 {
        let is_current = self.epoch.load(Ordering::Acquire) == epoch;
        if is_current { self.tick.load(Ordering::Relaxed) } else { 0 }
    }

    /// Whether the store is failing to take new checkpoints.
    pub(crate) fn is_behind(&self) -> bool {
        self.is_behind.load(Ordering::Relaxed)
    }

    /// Has a checkpoint written now, and waits for it as long as a client may be kept waiting.
    pub(crate) async fn checkpoint_now(&self) {
        let checkpoint = async {
            let _turn = self.waiting_turn.lock().await;
            let done = self.checkpoint_done.notified();
            self.checkpoint_wanted.notify_one();
            done.await;
        };
        timeout(PATIENCE, checkpoint).await.ok();
    }

    /// Waits, as long as a client may be kept waiting, until an ended session's id is free.
    pub(crate) async fn settle(&self) {
        timeout(PATIENCE, self.settled.cancelled()).await.ok();
    }

    pub(crate) fn set_tick(&self, tick: u64, epoch: u64) {
        self.tick.store(tick, Ordering::Relaxed);
        self.epoch.store(epoch, Ordering::Release);
    }

    pub(crate) fn clear_tick(&self) {
        self.epoch.store(0, Ordering::Release);
    }

    /// Tells whether that is a change.
    pub(crate) fn set_behind(&self, is_behind: bool) -> bool {
        self.is_behind.swap(is_behind, Ordering::Relaxed) != is_behind
    }
}
