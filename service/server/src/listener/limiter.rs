//! The limit on a port's connections.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::http::Request;
use prometheus::IntGauge;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::Port;
use crate::metrics::GaugeGuard;

/// This many connections beyond the limit are served briefly: long enough to answer a health probe
/// or to report the limit. Any more are closed at once.
const OVERFLOW_CONNECTIONS: usize = 64;

/// Limits the connections of one port. Each port has its own, so a flood on one leaves the others
/// reachable.
pub(crate) struct ConnectionLimiter {
    port: Port,
    limit: usize,
    regular: Arc<Semaphore>,
    overflow: Arc<Semaphore>,
    connections: IntGauge,
}

impl ConnectionLimiter {
    pub(crate) fn new(port: Port, limit: usize, connections: IntGauge) -> Self {
        let permits = |count: usize| Arc::new(Semaphore::new(count.min(Semaphore::MAX_PERMITS)));
        Self {
            port,
            limit,
            regular: permits(limit),
            overflow: permits(OVERFLOW_CONNECTIONS),
            connections,
        }
    }

    pub(crate) fn try_acquire(&self, peer: Option<SocketAddr>) -> Option<Arc<ConnectionSlot>> {
        let (permit, over_limit) = match self.regular.clone().try_acquire_owned() {
            Ok(permit) => (permit, None),
            Err(_) => (self.overflow.clone().try_acquire_owned().ok()?, Some(self.limit)),
        };
        let _gauge = GaugeGuard::new(&self.connections);
        Some(Arc::new(ConnectionSlot {
            port: self.port,
            peer,
            over_limit,
            _permit: permit,
            _gauge,
        }))
    }
}

/// A connection's permit from its [`ConnectionLimiter`]. It is attached to each of the connection's
/// requests.
pub(crate) struct ConnectionSlot {
    port: Port,
    peer: Option<SocketAddr>,
    over_limit: Option<usize>,
    _permit: OwnedSemaphorePermit,
    _gauge: GaugeGuard,
}

impl ConnectionSlot {
    pub(crate) fn of<B>(request: &Request<B>) -> &Arc<Self> {
        request.extensions().get().expect("a connection gives its seat to each request")
    }

    pub(crate) fn port(&self) -> Port {
        self.port
    }

    /// The client's address, for the log. A Unix socket has none.
    pub(crate) fn peer(&self) -> Option<String> {
        self.peer.map(|peer| peer.to_string())
    }

    /// The limit, if this connection is beyond it.
    pub(crate) fn over_limit(&self) -> Option<usize> {
        self.over_limit
    }
}
