//! What carries a session's messages.

use std::sync::{Mutex, PoisonError};

use defilade_proto::LastOutputs;
use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use tokio::sync::mpsc;
use tokio_stream::wrappers::UnboundedReceiverStream;

use crate::Error;
use crate::v1::play_request::Kind as Request;
use crate::v1::play_response::Kind as Reply;
use crate::v1::{Open, PlayRequest, PlayResponse, Resume};

/// The host's messages on one Play stream.
pub type Requests = UnboundedReceiverStream<PlayRequest>;

/// The service's messages on one Play stream.
pub type Replies = BoxStream<'static, Result<PlayResponse, Error>>;

/// Starts Play streams. [`Client`](crate::Client) does so over gRPC; with another transport, use
/// [`Session::open_over`](crate::Session::open_over).
pub trait Transport: Send + Sync {
    /// Starts a Play stream. A failure that is worth retrying appears in the replies as
    /// [`Error::LinkLost`].
    fn play(&self, requests: Requests) -> Replies;

    /// Whether its messages cross a socket. The service is then asked for only what changes.
    fn is_remote(&self) -> bool {
        true
    }

    /// The number of the connection on which the next stream starts.
    fn connection(&self) -> u64 {
        0
    }

    /// Starts later streams on a new connection, unless the `failed` one has been replaced already.
    /// So the sessions that shared a broken connection also share the next.
    fn redial(&self, _failed: u64) {}
}

/// Both directions of one Play stream.
pub(super) struct Stream {
    /// This is unbounded so that sending never waits. It never holds more than one tail of
    /// requests.
    requests: mpsc::UnboundedSender<PlayRequest>,
    /// The mutex is never locked. It is only there to make a session `Sync`.
    replies: Mutex<Replies>,
    /// It is `None` if results come whole.
    last_outputs: Option<LastOutputs>,
    /// The transport's number for the connection that carries it.
    pub(super) connection: u64,
}

impl Stream {
    pub(super) fn start(transport: &dyn Transport, mut first: Request) -> Self {
        if let Request::Open(Open { changes_only, .. })
        | Request::Resume(Resume { changes_only, .. }) = &mut first
        {
            *changes_only = transport.is_remote();
        }
        let (requests, queue) = mpsc::unbounded_channel();
        let connection = transport.connection();
        let replies = Mutex::new(transport.play(queue.into()));
        let last_outputs = transport.is_remote().then(LastOutputs::default);
        let stream = Self { requests, replies, last_outputs, connection };
        stream.send(PlayRequest { kind: Some(first) });
        stream
    }

    pub(super) fn send(&self, request: PlayRequest) {
        // If the stream is over, the next `receive` says why.
        self.requests.send(request).ok();
    }

    /// Discards replies until the stream closes or fails.
    pub(super) async fn until_closed(&mut self) {
        while self.receive().await.is_ok_and(|it| !matches!(it.kind, Some(Reply::Closed(_)))) {}
    }

    pub(super) async fn receive(&mut self) -> Result<PlayResponse, Error> {
        let replies = self.replies.get_mut().unwrap_or_else(PoisonError::into_inner);
        let mut response = replies.next().await.unwrap_or_else(|| Err(Error::ended()))?;
        if let (Some(Reply::Result(result)), Some(last)) =
            (&mut response.kind, &mut self.last_outputs)
        {
            last.fill_in_unchanged(&mut result.actors);
        }
        Ok(response)
    }
}
