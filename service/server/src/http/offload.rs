//! Moves a request off the control thread. A JSON route can take long over a large session, and the
//! health probes on the control thread must still answer meanwhile.

use std::sync::Arc;

use axum::body::{Body, HttpBody};
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use http_body_util::{BodyExt, StreamBody};
use tokio::runtime::Handle;
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;
use tokio_util::task::AbortOnDropHandle;

use crate::body::with_guard;
use crate::listener::Scheduler;

/// Where the requests are served.
#[derive(Clone)]
pub(crate) struct Offload {
    pub(crate) runtime: Handle,
    pub(crate) scheduler: Arc<Scheduler>,
}

/// Runs the request on the other runtime. It is cancelled if the client disconnects.
pub(super) async fn run(State(offload): State<Offload>, request: Request, next: Next) -> Response {
    match AbortOnDropHandle::new(offload.runtime.spawn(next.run(request))).await {
        // A body of known size is already in memory.
        Ok(response) if response.body().size_hint().exact().is_some() => response,
        Ok(response) => response.map(|body| offload.relay(body)),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

impl Offload {
    /// Produces the frames of a streamed body on the other runtime too, staying one frame ahead of
    /// the client.
    fn relay(&self, mut body: Body) -> Body {
        let (sender, frames) = mpsc::channel(1);
        let task = self.runtime.spawn(async move {
            while let Ok(room) = sender.reserve().await
                && let Some(frame) = body.frame().await
            {
                room.send(frame);
            }
        });
        // A shutdown waits for the last frame, which tells a watcher why its session has ended.
        let guard = (AbortOnDropHandle::new(task), self.scheduler.delay_shutdown());
        with_guard(Body::new(StreamBody::new(ReceiverStream::new(frames))), guard)
    }
}
