//! Bodies of requests and responses that do a little more than carry bytes.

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

/// A body that keeps `held` for as long as it lives.
pub(crate) fn holding(body: Body, held: impl Send + 'static) -> Body {
    Body::new(body.map_frame(move |frame| {
        let _held = &held;
        frame
    }))
}

/// Lets a request be silent from now on.
#[derive(Clone, Default)]
pub(crate) struct Excuse(Arc<AtomicBool>);

impl Excuse {
    pub(crate) fn grant(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub(crate) fn is_granted(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The error of an [`Awaited`] body.
#[derive(Debug, thiserror::Error)]
#[error("the client sent nothing for {} s", .0.as_secs_f64())]
pub(crate) struct Silent(Duration);

/// A request's body that fails if its reader has to wait too long for more of it.
pub(crate) struct Awaited {
    body: Body,
    patience: Duration,
    excuse: Excuse,
    /// Runs only while the reader waits, so the service's own slowness never counts.
    deadline: Option<Pin<Box<Sleep>>>,
}

impl Awaited {
    pub(crate) fn new(body: Body, patience: Duration, excuse: Excuse) -> Self {
        Self { body, patience, excuse, deadline: None }
    }
}

impl http_body::Body for Awaited {
    type Data = Bytes;
    type Error = axum::BoxError;

    fn poll_frame(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Self::Error>>> {
        let this = self.get_mut();
        let polled = Pin::new(&mut this.body).poll_frame(context).map_err(axum::Error::into_inner);
        if polled.is_ready() || this.excuse.is_granted() {
            this.deadline = None;
            return polled;
        }
        let deadline = this.deadline.get_or_insert_with(|| Box::pin(sleep(this.patience)));
        ready!(deadline.as_mut().poll(context));
        Poll::Ready(Some(Err(Silent(this.patience).into())))
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}
