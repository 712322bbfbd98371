//! One connection: its handshake, its HTTP, and the deadlines that end it when it is of no use.

use std::convert::Infallible;
use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::http::{Request, Response};
use hyper::body::Incoming;
use hyper::server::conn::{http1, http2};
use hyper::service::service_fn;
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use tokio::sync::watch;
use tokio::time::timeout;
use tokio_io_timeout::TimeoutStream;
use tokio_rustls::TlsAcceptor;
use tokio_util::sync::CancellationToken;
use tower::ServiceExt;

use super::seat::Room;
use super::{Accepted, Certificate, Dealer, Port, Seat, Wire};
use crate::Limits;
use crate::body::holding;
use crate::metrics::Metrics;

/// h2 allows unread small messages in proportion to this, and ends the connection beyond that.
const CONNECTION_WINDOW_BYTES: u32 = 16 << 20;
/// What a client that never reads can make the service hold for one stream.
const STREAM_WINDOW_BYTES: u32 = 256 << 10;
/// The streams that one connection may have beyond one for each session.
const SPARE_STREAMS: usize = 2048;
/// The head of an HTTP/1 request. On `localhost` it has the cookies of every other local server.
const LARGEST_HEAD_BYTES: usize = 64 << 10;

/// What the ports of a server share.
#[derive(Clone)]
pub(crate) struct PortContext {
    pub(crate) limits: Limits,
    pub(crate) metrics: Arc<Metrics>,
    pub(crate) dealer: Arc<Dealer>,
    /// Cancelled when a shutdown begins.
    pub(crate) stopping: CancellationToken,
}

/// Serves the connections of one port.
pub(crate) struct Entrance {
    port: Port,
    routes: Router,
    room: Room,
    tls: Option<TlsAcceptor>,
    context: PortContext,
}

impl Entrance {
    pub(crate) fn new(
        port: Port,
        routes: Router,
        certificate: Option<Arc<Certificate>>,
        context: PortContext,
    ) -> Arc<Self> {
        let connections = context.metrics.connections.clone();
        let room = Room::new(port, context.limits.max_connections, connections);
        let tls = certificate.map(|certificate| certificate.acceptor(port));
        Arc::new(Self { port, routes, room, tls, context })
    }

    /// Starts a connection's task. It never waits, so no client can hold up the next.
    pub(crate) fn receive(self: &Arc<Self>, accepted: Accepted) {
        let Some(seat) = self.room.enter(accepted.peer()) else {
            self.context.metrics.connections_dropped.inc();
            return;
        };
        let task = self.clone().serve(accepted, seat);
        match self.port {
            Port::Grpc | Port::WebSocket => self.context.dealer.deal(task),
            // The probes must answer however busy the tick threads are, and all through a shutdown.
            Port::Admin => drop(tokio::spawn(task)),
        }
    }

    async fn serve(self: Arc<Self>, accepted: Accepted, seat: Arc<Seat>) {
        let deadline = self.context.limits.handshake_timeout;
        let serving = async {
            let wire = TokioIo::new(timeout(deadline, self.shake_hands(accepted)).await??);
            match self.port {
                Port::Grpc => self.serve_http2(wire, &seat).await,
                Port::WebSocket | Port::Admin => self.serve_http1(wire, &seat).await,
            }
        };
        let stay = if seat.over_limit().is_some() { deadline } else { Duration::MAX };
        if let Err(error) = timeout(stay, serving).await.unwrap_or_else(|late| Err(late.into())) {
            self.context.metrics.connections_dropped.inc();
            tracing::debug!(peer = seat.peer(), %error, "connection dropped");
        }
    }

    async fn shake_hands(&self, accepted: Accepted) -> io::Result<Box<dyn Wire>> {
        let tls = self.tls.as_ref().filter(|_| accepted.peer().is_some());
        let mut wire = TimeoutStream::new(accepted.adopt()?);
        // This ends a client that has stopped reading, whatever it speaks.
        wire.set_write_timeout(Some(self.context.limits.link_timeout));
        let wire = Box::pin(wire);
        Ok(match tls {
            Some(tls) => Box::new(tls.accept(wire).await?),
            None => Box::new(wire),
        })
    }

    /// hyper's deadline for a head also runs between two requests, and so ends an idle connection.
    async fn serve_http1(&self, wire: TokioIo<Box<dyn Wire>>, seat: &Arc<Seat>) -> io::Result<()> {
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(self.context.limits.handshake_timeout)
            .max_buf_size(LARGEST_HEAD_BYTES)
            .serve_connection(wire, service_fn(|request| self.route(request, seat)))
            .with_upgrades()
            .await
            .map_err(io::Error::other)
    }

    async fn serve_http2(&self, wire: TokioIo<Box<dyn Wire>>, seat: &Arc<Seat>) -> io::Result<()> {
        let limits = &self.context.limits;
        let (counter, mut calls) = watch::channel(0);
        let routes = service_fn(|request| {
            let (call, response) = (Call::begin(&counter), self.route(request, seat));
            async { response.await.map(|response| response.map(|body| holding(body, call))) }
        });
        let mut connection = pin!(http2(limits).serve_connection(wire, routes));
        let of_no_use = async {
            match seat.over_limit() {
                // Its client should try a new connection next time, which may find a seat.
                Some(_) => drop(calls.changed().await),
                None => idle_for(&mut calls, limits.idle_timeout).await,
            }
        };
        tokio::select! {
            ended = &mut connection => return ended.map_err(io::Error::other),
            _ = self.context.stopping.run_until_cancelled(of_no_use) => {}
        }
        // A call that crosses the GOAWAY is still served, however long it lasts.
        connection.as_mut().graceful_shutdown();
        tokio::select! {
            ended = connection => ended.map_err(io::Error::other),
            () = idle_for(&mut calls, limits.handshake_timeout) => Err(io::ErrorKind::TimedOut.into()),
        }
    }

    fn route(
        &self,
        mut request: Request<Incoming>,
        seat: &Arc<Seat>,
    ) -> impl Future<Output = Result<Response<Body>, Infallible>> + use<> {
        request.extensions_mut().insert(seat.clone());
        self.routes.clone().oneshot(request)
    }
}

/// No maximum connection age is set: it would cut a match short.
fn http2(limits: &Limits) -> http2::Builder<TokioExecutor> {
    let streams = limits.max_sessions.saturating_add(SPARE_STREAMS);
    let mut builder = http2::Builder::new(TokioExecutor::new());
    builder
        .timer(TokioTimer::new())
        .initial_connection_window_size(CONNECTION_WINDOW_BYTES)
        .initial_stream_window_size(STREAM_WINDOW_BYTES)
        .max_concurrent_streams(u32::try_from(streams).unwrap_or(u32::MAX))
        // A host of many matches may cancel all its streams at once.
        .max_pending_accept_reset_streams(streams)
        .keep_alive_interval(limits.ping_interval())
        .keep_alive_timeout(limits.link_timeout.saturating_sub(limits.ping_interval()));
    builder
}

/// Counts as a call under way for as long as it lives.
struct Call(watch::Sender<usize>);

impl Call {
    fn begin(counter: &watch::Sender<usize>) -> Self {
        counter.send_modify(|calls| *calls += 1);
        Self(counter.clone())
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        self.0.send_modify(|calls| *calls -= 1);
    }
}

/// Waits until there has been no call for `time`.
async fn idle_for(calls: &mut watch::Receiver<usize>, time: Duration) {
    while calls.wait_for(|calls| *calls == 0).await.is_ok()
        && timeout(time, calls.changed()).await.is_ok()
    {}
}
