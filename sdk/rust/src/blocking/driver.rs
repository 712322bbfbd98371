//! Runs futures on the caller's thread, while a thread of the SDK's own serves their sockets.

use std::panic::resume_unwind;
use std::pin::pin;
use std::sync::Arc;
use std::task::{Context, Poll, Wake, Waker};
use std::thread::{self, Thread};
use std::time::Instant;

use tokio::runtime::{Builder, EnterGuard, Runtime};

use crate::{EMBEDDED, Error, Options};

/// The runtime behind a blocking client. Clones share its thread, which ends when the last is
/// dropped. `embedded:` needs no runtime.
#[derive(Clone, Debug)]
pub(super) struct Driver(Option<Arc<Runtime>>);

impl Driver {
    pub(super) fn new(options: &Options) -> Result<Self, Error> {
        if options.endpoint == EMBEDDED {
            return Ok(Self(None));
        }
        let mut builder = Builder::new_multi_thread();
        #[cfg(target_os = "linux")]
        builder.on_thread_start(block_sigpipe);
        let runtime = builder.worker_threads(1).thread_name("defilade").enable_all().build();
        Ok(Self(Some(runtime.map_err(|error| Error::System(error.to_string()))?.into())))
    }

    pub(super) fn enter(&self) -> Option<EnterGuard<'_>> {
        self.0.as_ref().map(|runtime| runtime.enter())
    }

    /// As [`Self::run`], for a future that writes to a socket itself, which only the SDK's thread may.
    pub(super) fn run_on_own_thread<T: Send + 'static>(
        &self,
        future: impl Future<Output = T> + Send + 'static,
    ) -> T {
        let Some(runtime) = &self.0 else { return self.run(future) };
        self.run(runtime.spawn(future)).unwrap_or_else(|error| resume_unwind(error.into_panic()))
    }

    pub(super) fn run<T>(&self, future: impl Future<Output = T>) -> T {
        self.run_until(None, future).expect("it has no deadline")
    }

    /// Runs a future until it completes or the deadline passes. It parks the thread instead of
    /// using a tokio timer, which would round the deadline up to the next millisecond.
    pub(super) fn run_until<T>(
        &self,
        deadline: Option<Instant>,
        future: impl Future<Output = T>,
    ) -> Option<T> {
        let _context = self.enter();
        let (mut future, waker) =
            (pin!(future), Waker::from(Arc::new(ThreadWaker(thread::current()))));
        loop {
            if let Poll::Ready(output) = future.as_mut().poll(&mut Context::from_waker(&waker)) {
                return Some(output);
            }
            match deadline {
                Some(it) => thread::park_timeout(it.checked_duration_since(Instant::now())?),
                None => thread::park(),
            }
        }
    }
}

struct ThreadWaker(Thread);

impl Wake for ThreadWaker {
    fn wake(self: Arc<Self>) {
        self.0.unpark();
    }
}

/// A write to a connection that the service has closed raises SIGPIPE, which ends a C or C++ game.
/// With the signal blocked on this thread, the write only fails, and the game's own handling of the
/// signal stays as it is.
#[cfg(target_os = "linux")]
fn block_sigpipe() {
    use nix::sys::signal::{SigSet, Signal};
    SigSet::from(Signal::SIGPIPE).thread_block().expect("SIGPIPE can be blocked");
}
