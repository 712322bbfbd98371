//! The threads on which levels are baked.

use std::sync::Arc;

use tokio::sync::Semaphore;
use tokio::task::{JoinError, spawn_blocking};

const MAX_AT_ONCE: usize = 16;

/// Gives each piece of slow work a thread of its own, so that a short one does not queue behind a long
/// one. Their number is bounded, even if hosts open and close sessions only to start them.
#[derive(Clone)]
pub(crate) struct Bakes(Arc<Semaphore>);

impl Default for Bakes {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(MAX_AT_ONCE)))
    }
}

impl Bakes {
    /// Fails if `work` panics. If this is dropped before the work has begun, it never does.
    pub(crate) async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        let permit = self.0.acquire_owned().await;
        spawn_blocking(move || {
            let _held = permit;
            work()
        })
        .await
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn work_that_was_given_up_holds_its_place_until_it_ends() {
        let (bakes, end) = (Bakes::default(), Arc::new(Barrier::new(MAX_AT_ONCE + 1)));
        for end in std::iter::repeat_n(end.clone(), MAX_AT_ONCE) {
            assert!(bakes.clone().run(move || end.wait()).now_or_never().is_none());
        }
        let mut further = Box::pin(bakes.clone().run(|| 7));
        assert!((&mut further).now_or_never().is_none());
        assert_eq!(bakes.0.available_permits(), 0);
        end.wait();
        assert_eq!(further.await.unwrap(), 7);
    }
}
