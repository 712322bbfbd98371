//! The HTTP port: probes, metrics and a look at the sessions.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use defilade_proto::v1::SessionSummary;
use serde_json::{Value, json};

use crate::access::{Gate, Need, Role};
use crate::body::{Awaited, Excuse};
use crate::metrics::label;
use crate::service::Service;
use crate::websocket::{self, Bridge};

/// These keep other pages from framing the admin view, and from loading a reply as a script.
const GUARDS: [(&str, &str); 4] = [
    ("content-security-policy", "frame-ancestors 'none'"),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("vary", "origin"),
];
const PREFLIGHT: [(&str, &str); 4] = [
    ("access-control-allow-methods", "GET, POST, PUT, DELETE"),
    ("access-control-allow-headers", "authorization, content-type"),
    ("access-control-allow-private-network", "true"),
    ("access-control-max-age", "600"),
];

/// The routes of the HTTP port. [`Need::of_route`] says who may use each.
pub(crate) fn routes(service: Arc<Service>, gate: Arc<Gate>, bridge: Arc<Bridge>) -> Router {
    Router::new()
        .route("/", get(Html(include_str!("../assets/index.html"))))
        .route("/healthz", get("ok\n"))
        .route("/readyz", get(ready))
        .route("/metrics", get(metrics))
        .route("/api/access", get(access))
        .route("/api/sessions", get(sessions))
        .with_state(service.clone())
        .layer(middleware::from_fn_with_state((service, gate, bridge), admit))
}

async fn admit(
    State((service, gate, bridge)): State<(Arc<Service>, Arc<Gate>, Arc<Bridge>)>,
    mut request: Request,
    next: Next,
) -> Response {
    // Behind a port-forward or a proxy, this is the one port that the admin view is sure to reach.
    if websocket::is_handshake(request.headers()) {
        return websocket::upgrade(State(bridge), request).await;
    }
    let listed_origin = gate.listed_origin(request.headers());
    let need = Need::of_route(request.method(), request.uri().path());
    let mut response = match gate.admit(&request, need) {
        Err(denial) => denial.into_response(),
        Ok(_) if request.method() == Method::OPTIONS => {
            (StatusCode::NO_CONTENT, PREFLIGHT).into_response()
        }
        Ok(role) => {
            request.extensions_mut().insert(role);
            let patience = service.limits.idle_timeout;
            let awaited = |body| Body::new(Awaited::new(body, patience, Excuse::default()));
            next.run(request.map(awaited)).await
        }
    };
    mark_for_browsers(response.headers_mut(), listed_origin);
    response
}

fn mark_for_browsers(headers: &mut HeaderMap, listed_origin: Option<HeaderValue>) {
    for (name, value) in GUARDS {
        headers.append(name, HeaderValue::from_static(value));
    }
    if let Some(origin) = listed_origin {
        headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin);
    }
}

/// Tells a page whether to ask for a token, and whether to offer anything that changes a session.
async fn access(Extension(role): Extension<Role>) -> Json<Value> {
    Json(json!({ "read_only": role != Role::Full }))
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
    let sessions: Vec<_> = service.all_sessions().await.iter().map(session_json).collect();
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
