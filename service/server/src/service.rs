//! What all threads of a server share.

use std::sync::Arc;
use std::time::Duration;

use defilade_session::Environment;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use crate::levels::Levels;
use crate::metrics::Metrics;
use crate::sessions::Sessions;
use crate::{Config, Limits};

const MAX_BAKES: usize = 16;

/// The service behind every transport.
pub(crate) struct Service {
    pub(crate) sessions: Sessions,
    pub(crate) levels: Arc<Levels>,
    pub(crate) metrics: Arc<Metrics>,
    pub(crate) limits: Limits,
    /// One permit for each level that may be baking. It bounds their threads and memory.
    pub(crate) bakes: Arc<Semaphore>,
    /// Cancelled when a shutdown begins.
    pub(crate) stopping: CancellationToken,
}

impl Service {
    pub(crate) fn new(config: &Config) -> Arc<Self> {
        let limits = config.limits;
        let metrics = Arc::new(Metrics::new());
        let levels = Arc::new(Levels::new(limits, metrics.clone()));
        let environment = Environment {
            meshes: levels.clone(),
            bakery: Arc::default(),
            tuning: config.tuning.clone(),
            limits: limits.session,
        };
        let sessions = Sessions::new(environment, limits.max_sessions, metrics.clone());
        let (bakes, stopping) = (Arc::new(Semaphore::new(MAX_BAKES)), CancellationToken::new());
        Arc::new(Self { sessions, levels, metrics, limits, bakes, stopping })
    }

    /// Removes abandoned sessions and unused levels, for as long as it is polled.
    pub(crate) async fn sweep(&self) {
        let shortest = self.limits.keep_lost_session.min(self.limits.keep_unused_level);
        let period = (shortest / 4).clamp(Duration::from_millis(10), Duration::from_secs(1));
        loop {
            tokio::time::sleep(period).await;
            self.sessions.expire(self.limits.keep_lost_session);
            self.levels.expire();
        }
    }
}
