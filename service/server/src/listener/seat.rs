//! The limit on a port's connections.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::http::Request;
use prometheus::IntGauge;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::Port;
use crate::metrics::Counted;

/// This many connections beyond the limit are served for a moment: long enough to answer a probe,
/// or to name the limit. Any more are closed unheard.
const STANDING_ROOM: usize = 64;

/// The room of one port. Each has its own, so a crowd at one leaves the others in reach.
pub(crate) struct Room {
    port: Port,
    limit: usize,
    seats: Arc<Semaphore>,
    standing: Arc<Semaphore>,
    connections: IntGauge,
}

impl Room {
    pub(crate) fn new(port: Port, limit: usize, connections: IntGauge) -> Self {
        let places = |count: usize| Arc::new(Semaphore::new(count.min(Semaphore::MAX_PERMITS)));
        Self { port, limit, seats: places(limit), standing: places(STANDING_ROOM), connections }
    }

    pub(crate) fn enter(&self, peer: Option<SocketAddr>) -> Option<Arc<Seat>> {
        let (permit, over_limit) = match self.seats.clone().try_acquire_owned() {
            Ok(permit) => (permit, None),
            Err(_) => (self.standing.clone().try_acquire_owned().ok()?, Some(self.limit)),
        };
        let _counted = Counted::new(&self.connections);
        Some(Arc::new(Seat { port: self.port, peer, over_limit, _permit: permit, _counted }))
    }
}

/// A connection's place in its [`Room`]. Each of its requests carries it.
pub(crate) struct Seat {
    port: Port,
    peer: Option<SocketAddr>,
    over_limit: Option<usize>,
    _permit: OwnedSemaphorePermit,
    _counted: Counted,
}

impl Seat {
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
