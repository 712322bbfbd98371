//! Runs a session's slow work off its tick thread.

use std::time::Instant;

use defilade_session::Job;
use tokio::task::JoinError;
use tokio_util::task::AbortOnDropHandle;

use crate::service::Service;
use crate::sessions::Jobs;

/// Runs the jobs of one stream's session, which has one at a time. A job that has not begun when its
/// stream ends is dropped.
#[derive(Default)]
pub(super) struct JobRunner {
    running: Option<Running>,
    awaited: Option<Job>,
}

type Running = AbortOnDropHandle<Result<(), JoinError>>;

impl JobRunner {
    pub(super) fn take(&mut self, Jobs { new, awaited }: Jobs, service: &Service) {
        if let Some(job) = new {
            self.running = Some(start(job, service));
        }
        self.awaited = awaited;
    }

    /// Whether the next tick has to wait.
    pub(super) fn is_behind(&self) -> bool {
        self.awaited.as_ref().is_some_and(|job| !job.is_done())
    }

    /// Waits until the next tick can run without waiting, and leaves the thread to other sessions
    /// meanwhile. It fails if the job has panicked.
    pub(super) async fn catch_up(&mut self, service: &Service) -> Result<(), JoinError> {
        let started = Instant::now();
        if let Some(running) = self.running.take() {
            running.await??;
        }
        // An earlier stream of the session may have been given the job.
        if let Some(job) = self.awaited.take().filter(|job| !job.is_done()) {
            start(job, service).await??;
        }
        service.metrics.navigation_wait.inc_by(started.elapsed().as_secs_f64());
        Ok(())
    }
}

fn start(job: Job, service: &Service) -> Running {
    AbortOnDropHandle::new(tokio::spawn(service.bakes.clone().run(move || job.run())))
}
