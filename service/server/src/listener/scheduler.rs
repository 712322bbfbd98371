//! Distributes tasks over the tick threads.

use std::iter;
use std::sync::atomic::{AtomicUsize, Ordering};

use tokio_util::task::TaskTracker;
use tokio_util::task::task_tracker::TaskTrackerToken;

use crate::watchdog::TickThread;

/// Starts the tasks that a shutdown waits for.
pub(crate) struct Scheduler {
    tick_threads: Vec<TickThread>,
    next_thread: AtomicUsize,
    tasks: TaskTracker,
}

impl Scheduler {
    pub(crate) fn new(tick_threads: Vec<TickThread>) -> Self {
        Self { tick_threads, next_thread: AtomicUsize::new(0), tasks: TaskTracker::new() }
    }

    /// Spawns a task on the tick threads in round-robin order. An unresponsive thread is skipped,
    /// unless all are unresponsive.
    pub(crate) fn spawn_on_tick_thread(&self, task: impl Future<Output = ()> + Send + 'static) {
        let count = self.tick_threads.len();
        let next = || &self.tick_threads[self.next_thread.fetch_add(1, Ordering::Relaxed) % count];
        let responsive = iter::repeat_with(next).take(count).find(|thread| thread.is_responsive());
        self.tasks.spawn_on(task, &responsive.unwrap_or_else(next).runtime);
    }

    /// Runs a task on this thread.
    pub(crate) fn spawn_here(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(task);
    }

    /// Returns a token that a shutdown waits for, as it does for a task.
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
    fn tasks_are_spawned_round_robin() {
        let threads = [(); 2].map(|()| Builder::new_current_thread().build().unwrap());
        let watched =
            threads.each_ref().map(|it| TickThread::new("tick".into(), it.handle().clone()));
        threads.iter().for_each(|thread| thread.block_on(tokio::task::yield_now()));
        let scheduler = Scheduler::new(watched.into());
        for expected in [[1, 0], [1, 1], [2, 1]] {
            scheduler.spawn_on_tick_thread(async {});
            assert_eq!(threads.each_ref().map(|one| one.metrics().num_alive_tasks()), expected);
        }
    }
}
