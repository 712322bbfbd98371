//! Runs a session's slow work off its tick thread.

use std::time::Instant;

use defilade_session::Job;
use tokio::task::{JoinError, JoinHandle, spawn_blocking};

use crate::metrics::Metrics;
use crate::sessions::Jobs;

/// Runs the jobs of one stream's session. A session has one job at a time, and each job has a thread,
/// so that no session's job queues behind another's.
#[derive(Default)]
pub(super) struct JobRunner {
    running: Option<JoinHandle<()>>,
    awaited: Option<Job>,
}

impl JobRunner {
    pub(super) fn take(&mut self, Jobs { new, awaited }: Jobs) {
        if let Some(job) = new {
            self.running = Some(spawn_blocking(move || job.run()));
        }
        self.awaited = awaited;
    }

    /// Whether the next tick has to wait.
    pub(super) fn is_behind(&self) -> bool {
        self.awaited.as_ref().is_some_and(|job| !job.is_done())
    }

    /// Waits until the next tick can run without waiting, and leaves the thread to other sessions
    /// meanwhile. It fails if the job has panicked.
    pub(super) async fn catch_up(&mut self, metrics: &Metrics) -> Result<(), JoinError> {
        let started = Instant::now();
        if let Some(running) = self.running.take() {
            running.await?;
        }
        // An earlier stream of the session may have been given the job.
        if let Some(job) = self.awaited.take().filter(|job| !job.is_done()) {
            spawn_blocking(move || job.run()).await?;
        }
        metrics.navigation_wait.inc_by(started.elapsed().as_secs_f64());
        Ok(())
    }
}
