//! A client's connection, which can be replaced in order to reach another replica.

use std::fmt;
use std::sync::{Mutex, MutexGuard, PoisonError};

use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::runtime::Handle;
use tonic::transport::{Channel, Endpoint};

use crate::link::{Replies, Requests};
use crate::stub::{Bearer, Stub, stub};
use crate::{Error, Transport};

/// Holds the newest connection. A TCP load balancer picks a replica for each connection, so only a
/// new connection can reach another replica. An old connection closes when its last call ends.
pub(crate) struct Dialer {
    /// `None` for a channel that the caller has made, which cannot be made again.
    endpoint: Option<(Endpoint, Handle)>,
    bearer: Bearer,
    newest: Mutex<Connection>,
}

struct Connection {
    number: u64,
    stub: Stub,
}

impl Dialer {
    /// Call it in the runtime that is to drive the connections.
    pub(crate) fn new(endpoint: Endpoint, channel: Channel, bearer: Bearer) -> Self {
        let newest = Mutex::new(Connection { number: 0, stub: stub(channel, bearer.clone()) });
        Self { endpoint: Some((endpoint, Handle::current())), bearer, newest }
    }

    pub(crate) fn fixed(channel: Channel) -> Self {
        let newest = Mutex::new(Connection { number: 0, stub: stub(channel, Bearer::default()) });
        Self { endpoint: None, bearer: Bearer::default(), newest }
    }

    pub(crate) fn stub(&self) -> Stub {
        self.newest().stub.clone()
    }

    fn newest(&self) -> MutexGuard<'_, Connection> {
        self.newest.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Transport for Dialer {
    fn play(&self, requests: Requests) -> Replies {
        let mut stub = self.stub();
        let call = async move { stub.play(requests).await.map(|it| it.into_inner()) };
        stream::once(call).try_flatten().map_err(Error::of_stream).boxed()
    }

    fn connection(&self) -> u64 {
        self.newest().number
    }

    fn redial(&self, failed: u64) {
        let mut newest = self.newest();
        if let Some((endpoint, runtime)) =
            self.endpoint.as_ref().filter(|_| newest.number == failed)
        {
            let _within = runtime.enter();
            let stub = stub(endpoint.connect_lazy(), self.bearer.clone());
            *newest = Connection { number: failed + 1, stub };
        }
    }
}

impl fmt::Debug for Dialer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dialer").field("connection", &self.connection()).finish_non_exhaustive()
    }
}
