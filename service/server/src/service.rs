//! What all threads of a server share.

use std::sync::Arc;
use std::time::Duration;

use defilade_session::Environment;
use tokio_util::sync::CancellationToken;

use crate::levels::Levels;
use crate::metrics::Metrics;
use crate::sessions::Sessions;
use crate::{Config, Limits};

/// The service behind every transport.
pub(crate) struct Service {
    pub(crate) sessions: Sessions,
    pub(crate) levels: Arc<Levels>,
    pub(crate) metrics: Arc<Metrics>,
    pub(crate) limits: Limits,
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
        Arc::new(Self { sessions, levels, metrics, limits, stopping: CancellationToken::new() })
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
