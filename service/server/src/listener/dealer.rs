//! How work reaches the tick threads.

use std::sync::atomic::{AtomicUsize, Ordering};

use tokio::runtime::Handle;
use tokio_util::task::TaskTracker;

/// Starts the tasks that a shutdown waits for.
pub(crate) struct Dealer {
    tick_threads: Vec<Handle>,
    dealt: AtomicUsize,
    tasks: TaskTracker,
}

impl Dealer {
    pub(crate) fn new(tick_threads: Vec<Handle>) -> Self {
        Self { tick_threads, dealt: AtomicUsize::new(0), tasks: TaskTracker::new() }
    }

    /// Runs a task on the tick thread whose turn it is.
    pub(crate) fn deal(&self, task: impl Future<Output = ()> + Send + 'static) {
        let turn = self.dealt.fetch_add(1, Ordering::Relaxed) % self.tick_threads.len();
        self.tasks.spawn_on(task, &self.tick_threads[turn]);
    }

    /// Runs a task on this thread.
    pub(crate) fn keep(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(task);
    }

    /// Waits until no task is left.
    pub(crate) async fn drain(&self) {
        self.tasks.close();
        self.tasks.wait().await;
    }
}

#[cfg(test)]
mod tests {
    use tokio::runtime::Builder;

    use super::*;

    #[test]
    fn tasks_are_dealt_in_turn() {
        let threads = [(); 2].map(|()| Builder::new_current_thread().build().unwrap());
        let dealer = Dealer::new(threads.iter().map(|thread| thread.handle().clone()).collect());
        for expected in [[1, 0], [1, 1], [2, 1]] {
            dealer.deal(async {});
            assert_eq!(threads.each_ref().map(|one| one.metrics().num_alive_tasks()), expected);
        }
    }
}
