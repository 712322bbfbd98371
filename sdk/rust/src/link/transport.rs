//! What carries a session's messages.

use std::sync::{Mutex, PoisonError};

use futures_util::stream::{self, BoxStream};
use futures_util::{StreamExt, TryStreamExt};
use tokio::sync::mpsc;
use tokio_stream::wrappers::UnboundedReceiverStream;

use crate::Error;
use crate::client::Stub;
use crate::v1::play_request::Kind as Request;
use crate::v1::{PlayRequest, PlayResponse};

/// The host's messages on one Play stream.
pub type Requests = UnboundedReceiverStream<PlayRequest>;

/// The service's messages on one Play stream.
pub type Replies = BoxStream<'static, Result<PlayResponse, Error>>;

/// Starts Play streams. [`Client`](crate::Client) does so over gRPC; with another transport, use
/// [`Session::open_over`](crate::Session::open_over).
pub trait Transport: Send + Sync {
    /// Starts one. A failure that another attempt may cure is an [`Error::LinkLost`] in the replies.
    fn play(&self, requests: Requests) -> Replies;
}

impl Transport for Stub {
    fn play(&self, requests: Requests) -> Replies {
        let mut stub = self.clone();
        let call = async move { Stub::play(&mut stub, requests).await.map(|it| it.into_inner()) };
        stream::once(call).try_flatten().map_err(Error::of_stream).boxed()
    }
}

/// Both directions of one Play stream.
pub(super) struct Stream {
    /// Unbounded so that sending never waits. It holds a tail at most.
    requests: mpsc::UnboundedSender<PlayRequest>,
    /// Never locked: it only makes a session `Sync`.
    replies: Mutex<Replies>,
}

impl Stream {
    pub(super) fn start(transport: &dyn Transport, first: Request) -> Self {
        let (requests, queue) = mpsc::unbounded_channel();
        let stream = Self { requests, replies: Mutex::new(transport.play(queue.into())) };
        stream.send(PlayRequest { kind: Some(first) });
        stream
    }

    pub(super) fn send(&self, request: PlayRequest) {
        // If the stream is over, the next `receive` says why.
        self.requests.send(request).ok();
    }

    pub(super) async fn receive(&mut self) -> Result<PlayResponse, Error> {
        let replies = self.replies.get_mut().unwrap_or_else(PoisonError::into_inner);
        replies.next().await.unwrap_or_else(|| Err(Error::ended()))
    }
}
