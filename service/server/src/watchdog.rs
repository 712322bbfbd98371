//! Notices a tick thread that has stopped taking work.
//!
//! The control thread counts its checks since each tick thread last made progress. A thread makes
//! progress when it finishes a tick, or runs the small task that a check sends it. Checks are
//! counted instead of time, so that suspending the whole process does not make every thread look
//! stuck.

use std::cell::OnceCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use tokio::runtime::Handle;

/// The checks within one timeout.
const CHECKS: u32 = 30;

thread_local! {
    /// On a tick thread, its own [`TickThread::silent_checks`].
    static SILENT_CHECKS: OnceCell<Arc<AtomicU32>> = const { OnceCell::new() };
}

/// Tells the watchdog that this thread is not stuck. A thread with many slow ticks queued may take
/// longer than the timeout to come to the watchdog's task.
pub(crate) fn note_progress() {
    SILENT_CHECKS.with(|checks| checks.get().map(|checks| checks.store(0, Ordering::Relaxed)));
}

/// A tick thread, as the other threads see it.
#[derive(Clone)]
pub(crate) struct TickThread {
    name: String,
    pub(crate) runtime: Handle,
    /// The checks since it last made progress.
    silent_checks: Arc<AtomicU32>,
}

impl TickThread {
    pub(crate) fn new(name: String, runtime: Handle) -> Self {
        let silent_checks = Arc::<AtomicU32>::default();
        let own = silent_checks.clone();
        runtime.spawn(async { SILENT_CHECKS.with(|checks| checks.set(own).ok()) });
        Self { name, runtime, silent_checks }
    }

    /// Whether it has made progress since the check before the last.
    pub(crate) fn is_responsive(&self) -> bool {
        self.silent_checks.load(Ordering::Relaxed) <= 1
    }

    fn is_stuck(&self) -> bool {
        self.silent_checks.load(Ordering::Relaxed) > CHECKS
    }

    fn check(&self) {
        // Only the first missed check sends a task, so that tasks do not pile up on a stuck thread.
        if self.silent_checks.fetch_add(1, Ordering::Relaxed) == 0 {
            self.runtime.spawn(async { note_progress() });
        }
    }
}

pub(crate) struct Watchdog {
    threads: Vec<TickThread>,
    period: Duration,
}

impl Watchdog {
    /// A thread that makes no progress for `timeout` is stuck.
    pub(crate) fn new(threads: Vec<TickThread>, timeout: Duration) -> Self {
        Self { threads, period: timeout / CHECKS }
    }

    /// The names of the threads that are stuck now.
    pub(crate) fn stuck_threads(&self) -> Vec<&str> {
        self.threads.iter().filter(|thread| thread.is_stuck()).map(|thread| &*thread.name).collect()
    }

    /// Checks the threads until the future is dropped. Whenever the set of stuck threads changes,
    /// `report` is told whether any is stuck.
    pub(crate) async fn run<F: Future<Output = ()>>(&self, report: impl Fn(bool) -> F) {
        let mut known = Vec::new();
        loop {
            self.threads.iter().for_each(TickThread::check);
            let stuck = self.stuck_threads();
            for thread in stuck.iter().filter(|thread| !known.contains(*thread)) {
                tracing::error!(thread, "a tick thread is stuck");
            }
            for thread in known.iter().filter(|thread| !stuck.contains(thread)) {
                tracing::info!(thread, "a tick thread runs again");
            }
            if stuck != known {
                report(!stuck.is_empty()).await;
            }
            known = stuck;
            tokio::time::sleep(self.period).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use tokio::runtime::Builder;
    use tokio::time::timeout;

    use super::*;

    #[test]
    fn a_thread_is_stuck_from_the_timeout_until_it_makes_progress() {
        let control = Builder::new_current_thread().enable_time().start_paused(true).build();
        let (control, ticking) = (control.unwrap(), Builder::new_current_thread().build().unwrap());
        let thread = TickThread::new("tick".to_owned(), ticking.handle().clone());
        let run_its_tasks = || ticking.block_on(tokio::task::yield_now());
        run_its_tasks();
        let watchdog = Watchdog::new(vec![thread], Duration::from_secs(30));
        let reports = RefCell::new(Vec::new());
        let report = |is_stuck| {
            reports.borrow_mut().push(is_stuck);
            async {}
        };
        let mut checks = Box::pin(watchdog.run(report));
        let mut is_stuck_after = |seconds: f64| {
            let time = Duration::from_secs_f64(seconds);
            control.block_on(async { timeout(time, &mut checks).await }).unwrap_err();
            watchdog.stuck_threads() == ["tick"]
        };

        // Slow ticks follow one another, and no other task gets its turn.
        for _ in 0..3 {
            assert!(!is_stuck_after(29.1));
            note_progress();
        }
        assert!(is_stuck_after(32.0));
        run_its_tasks();
        assert!(!is_stuck_after(1.0));
        assert_eq!(*reports.borrow(), [true, false]);
    }
}
