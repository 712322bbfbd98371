//! Wrappers for HTTP bodies: an idle timeout, and a guard that lives as long as a body.

use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::body::Body;
use bytes::Bytes;
use http_body::{Frame, SizeHint};
use http_body_util::BodyExt;
use tokio::time::{Sleep, sleep};

/// Wraps a body so that `guard` is dropped only when the body is.
pub(crate) fn with_guard(body: Body, guard: impl Send + 'static) -> Body {
    Body::new(body.map_frame(move |frame| {
        let _guard = &guard;
        frame
    }))
}

/// A shared switch that turns off the timeout of an [`IdleTimeoutBody`].
#[derive(Clone, Default)]
pub(crate) struct IdleExemption(Arc<AtomicBool>);

impl IdleExemption {
    pub(crate) fn grant(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub(crate) fn is_granted(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The error of an [`IdleTimeoutBody`] body.
#[derive(Debug, thiserror::Error)]
#[error("the client sent nothing for {} s", .0.as_secs_f64())]
pub(crate) struct IdleTimeout(Duration);

/// A request's body that fails if its reader has to wait too long for more of it.
pub(crate) struct IdleTimeoutBody {
    body: Body,
    time_limit: Duration,
    exemption: IdleExemption,
    /// This timer runs only while the reader is waiting for data, so the service's own slowness
    /// never counts against the client.
    deadline: Option<Pin<Box<Sleep>>>,
}

impl IdleTimeoutBody {
    pub(crate) fn new(body: Body, time_limit: Duration, exemption: IdleExemption) -> Self {
        Self { body, time_limit, exemption, deadline: None }
    }
}

impl http_body::Body for IdleTimeoutBody {
    type Data = Bytes;
    type Error = axum::BoxError;

    fn poll_frame(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Self::Error>>> {
        let this = self.get_mut();
        let polled = Pin::new(&mut this.body).poll_frame(context).map_err(axum::Error::into_inner);
        if polled.is_ready() || this.exemption.is_granted() {
            this.deadline = None;
            return polled;
        }
        let deadline = this.deadline.get_or_insert_with(|| Box::pin(sleep(this.time_limit)));
        ready!(deadline.as_mut().poll(context));
        Poll::Ready(Some(Err(IdleTimeout(this.time_limit).into())))
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}
