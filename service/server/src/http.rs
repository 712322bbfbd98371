//! The HTTP port: probes, metrics and a look at the sessions.

use std::io;
use std::net::{IpAddr, TcpListener};
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::serve::ListenerExt;
use axum::{Json, Router};
use defilade_proto::v1::SessionSummary;
use serde_json::{Value, json};

use crate::config::is_loopback;
use crate::metrics::label;
use crate::service::Service;

/// Joins the current runtime. The future serves HTTP for as long as it is polled.
pub(crate) fn serve(
    service: Arc<Service>,
    listener: TcpListener,
) -> io::Result<impl Future<Output = io::Result<()>>> {
    let mut router = Router::new()
        .route("/", get(Html(include_str!("../assets/index.html"))))
        .route("/healthz", get("ok\n"))
        .route("/readyz", get(ready))
        .route("/metrics", get(metrics))
        .route("/api/sessions", get(sessions))
        .with_state(service);
    if is_loopback(listener.local_addr()?) {
        router = router.layer(middleware::from_fn(require_loopback_host));
    }
    let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| {
        // Without it a reply is only later.
        stream.set_nodelay(true).ok();
    });
    Ok(axum::serve(listener, router).into_future())
}

async fn ready(State(service): State<Arc<Service>>) -> (StatusCode, &'static str) {
    if service.stopping.is_cancelled() {
        (StatusCode::SERVICE_UNAVAILABLE, "stopping\n")
    } else {
        (StatusCode::OK, "ok\n")
    }
}

async fn metrics(State(service): State<Arc<Service>>) -> Response {
    match service.metrics.render() {
        Ok(text) => ([(header::CONTENT_TYPE, prometheus::TEXT_FORMAT)], text).into_response(),
        Err(error) => (StatusCode::INTERNAL_SERVER_ERROR, error.to_string()).into_response(),
    }
}

async fn sessions(State(service): State<Arc<Service>>) -> Json<Value> {
    let sessions: Vec<_> = service.sessions.list().iter().map(session_json).collect();
    Json(json!({ "sessions": sessions }))
}

fn session_json(session: &SessionSummary) -> Value {
    let client = session.client.as_ref();
    json!({
        "session_id": session.session_id,
        "coordinates": label(session.coordinates().as_str_name(), "COORDINATES_"),
        "traces": label(session.traces().as_str_name(), "TRACES_"),
        "tick": session.tick,
        "time": session.time,
        "actors": session.actors,
        "client": client.map(|peer| json!({ "name": peer.name, "version": peer.version })),
        "connected": session.connected,
        "phase": label(session.phase().as_str_name(), "GAME_PHASE_"),
    })
}

/// A web page can point a name of its own at 127.0.0.1 and then read this port as its own origin.
/// It cannot change the Host that the browser sends.
async fn require_loopback_host(request: Request, next: Next) -> Response {
    let host = request.headers().get(header::HOST);
    let authority = host.and_then(|host| Authority::try_from(host.as_bytes()).ok());
    if authority.is_some_and(|authority| is_loopback_name(authority.host())) {
        next.run(request).await
    } else {
        let rule = "the Host header must be localhost or a loopback address\n";
        (StatusCode::FORBIDDEN, rule).into_response()
    }
}

fn is_loopback_name(host: &str) -> bool {
    let address = host.trim_start_matches('[').trim_end_matches(']').parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost")
        || address.is_ok_and(|address| address.to_canonical().is_loopback())
}
