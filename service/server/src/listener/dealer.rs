//! How work reaches the tick threads.

use std::iter;
use std::sync::atomic::{AtomicUsize, Ordering};

use tokio_util::task::TaskTracker;
use tokio_util::task::task_tracker::TaskTrackerToken;

use crate::watchdog::TickThread;

/// Starts the tasks that a shutdown waits for.
pub(crate) struct Dealer {
    tick_threads: Vec<TickThread>,
    dealt: AtomicUsize,
    tasks: TaskTracker,
}

impl Dealer {
    pub(crate) fn new(tick_threads: Vec<TickThread>) -> Self {
        Self { tick_threads, dealt: AtomicUsize::new(0), tasks: TaskTracker::new() }
    }

    /// Runs a task on the tick thread whose turn it is. A thread that does not respond loses its
    /// turn, unless none responds.
    pub(crate) fn deal(&self, task: impl Future<Output = ()> + Send + 'static) {
        let count = self.tick_threads.len();
        let next = || &self.tick_threads[self.dealt.fetch_add(1, Ordering::Relaxed) % count];
        let responsive = iter::repeat_with(next).take(count).find(|thread| thread.is_responsive());
        self.tasks.spawn_on(task, &responsive.unwrap_or_else(next).runtime);
    }

    /// Runs a task on this thread.
    pub(crate) fn keep(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(task);
    }

    /// Counts as a task for as long as it lives.
    pub(crate) fn delay_shutdown(&self) -> TaskTrackerToken {
        self.tasks.token()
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
        let watched =
            threads.each_ref().map(|it| TickThread::new("tick".into(), it.handle().clone()));
        threads.iter().for_each(|thread| thread.block_on(tokio::task::yield_now()));
        let dealer = Dealer::new(watched.into());
        for expected in [[1, 0], [1, 1], [2, 1]] {
            dealer.deal(async {});
            assert_eq!(threads.each_ref().map(|one| one.metrics().num_alive_tasks()), expected);
        }
    }
}
