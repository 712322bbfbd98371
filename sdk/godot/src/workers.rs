//! Threads that outlive the node that started them, such as one that closes a session on a sidecar.

use std::sync::{Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// How long the end of the game waits for them. A sidecar that is down would hold them for a minute.
const PATIENCE: Duration = Duration::from_secs(1);

static RUNNING: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());

/// Does the work without holding up a frame.
pub(crate) fn detach(work: impl FnOnce() + Send + 'static) {
    let mut running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
    running.retain(|thread| !thread.is_finished());
    running.push(thread::spawn(work));
}

/// Gives them a moment to end.
pub(crate) fn finish() {
    let (running, start) = (RUNNING.lock().unwrap_or_else(PoisonError::into_inner), Instant::now());
    while !running.iter().all(JoinHandle::is_finished) && start.elapsed() < PATIENCE {
        thread::sleep(Duration::from_millis(2));
    }
}
