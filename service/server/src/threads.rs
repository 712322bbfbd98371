//! The threads of a server, each with a runtime of its own.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tokio::runtime::{self, Handle};
use tokio_util::sync::CancellationToken;

use crate::lock;
use crate::service::Service;

/// How long after the shutdown timeout the threads have to end. One that takes longer is stuck, and
/// must not keep the process from exiting.
const GRACE: Duration = Duration::from_secs(1);

/// The threads of a server. Dropping this stops the service, and waits a limited time for them to
/// end.
pub(crate) struct Threads {
    service: Arc<Service>,
    /// The control thread ends once the connections have drained. Until then it answers the
    /// readiness probe with "stopping".
    control: Option<Thread>,
    workers: Vec<Thread>,
    drained: CancellationToken,
}

impl Threads {
    pub(crate) fn new(service: Arc<Service>) -> Self {
        Self { service, control: None, workers: Vec::new(), drained: CancellationToken::new() }
    }

    /// Starts a thread that runs whatever is spawned on it, until the control thread has ended.
    pub(crate) fn start_worker(&mut self, name: &str) -> io::Result<Handle> {
        let drained = self.drained.clone().cancelled_owned();
        let (thread, runtime) = Thread::spawn(name, || Ok(drained))?;
        self.workers.push(thread);
        Ok(runtime)
    }

    /// Starts the thread that writes the checkpoints.
    pub(crate) fn start_store(&mut self) -> io::Result<()> {
        let service = self.service.clone();
        let (thread, _) =
            Thread::spawn("store", || Ok(async move { service.run_store_tasks().await }))?;
        self.workers.push(thread);
        Ok(())
    }

    /// Starts the control thread, which runs the future that `prepare` makes there.
    pub(crate) fn start_control<F: Future<Output = ()>>(
        &mut self,
        prepare: impl FnOnce() -> io::Result<F> + Send + 'static,
    ) -> io::Result<()> {
        self.control = Some(Thread::spawn("control", prepare)?.0);
        Ok(())
    }
}

impl Drop for Threads {
    fn drop(&mut self) {
        self.service.stopping.cancel();
        if let Some(control) = self.control.take() {
            control.join_by(Instant::now() + self.service.limits.shutdown_timeout + GRACE);
        }
        self.drained.cancel();
        let deadline = Instant::now() + GRACE;
        self.workers.drain(..).for_each(|worker| worker.join_by(deadline));
    }
}

struct Thread {
    handle: JoinHandle<()>,
    /// This channel disconnects when the thread ends, which allows waiting with a timeout, unlike
    /// `join`. The mutex is only there to make the server `Sync`.
    running: Mutex<Receiver<()>>,
}

impl Thread {
    /// Runs the future that `prepare` makes on a new thread with a runtime of its own.
    fn spawn<F: Future<Output = ()>>(
        name: &str,
        prepare: impl FnOnce() -> io::Result<F> + Send + 'static,
    ) -> io::Result<(Self, Handle)> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let (report, outcome) = mpsc::channel();
        let (until_the_end, running) = mpsc::channel();
        let handle = thread::Builder::new().name(name.to_owned()).spawn(move || {
            runtime.block_on(async {
                match prepare() {
                    Ok(work) => {
                        report.send(Ok(Handle::current())).ok();
                        work.await;
                    }
                    Err(error) => drop(report.send(Err(error))),
                }
            });
            // A level that is still being parsed must not hold up the exit.
            runtime.shutdown_background();
            drop(until_the_end);
        })?;
        Ok((Self { handle, running: running.into() }, outcome.recv().map_err(io::Error::other)??))
    }

    fn join_by(self, deadline: Instant) {
        let thread = self.handle.thread().name().unwrap_or_default().to_owned();
        let time_limit = deadline.saturating_duration_since(Instant::now());
        if lock(&self.running).recv_timeout(time_limit) == Err(RecvTimeoutError::Timeout) {
            tracing::error!(thread, "stopping without a thread that is stuck");
        } else if self.handle.join().is_err() {
            tracing::error!(thread, "a server thread ended in a panic");
        }
    }
}
