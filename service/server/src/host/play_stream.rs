//! Turns a stream of requests into the stream of their replies.

use std::future::poll_fn;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};

use bytes::Bytes;
use futures_util::{Stream, StreamExt, stream};
use tokio_util::sync::WaitForCancellationFutureOwned;

use super::{PlayHandler, StreamState};
use crate::reply::Reply;
use crate::service::Service;

/// A client that pipelines its requests gets at most this many replies before other tasks on the
/// thread get to run.
const MAX_REPLIES_IN_A_ROW: u8 = 4;

/// Serves one Play stream. A request is read only when its reply is polled for, and is played in
/// the same task. So there is no queue, and a client that stops reading its replies is no longer
/// read from.
pub(crate) fn serve_play_stream<E>(
    service: Arc<Service>,
    requests: impl Stream<Item = Result<Bytes, E>> + Unpin,
) -> impl Stream<Item = Result<Reply, E>> {
    let handler = PlayHandler::new(service);
    let disconnected = Box::pin(handler.disconnect.clone().cancelled_owned());
    let play_stream = Box::new(PlayStream { handler, requests, disconnected, replies_in_a_row: 0 });
    stream::unfold(play_stream, |mut this| async move {
        if matches!(this.handler.state, StreamState::Over) {
            return None;
        }
        let reply = match poll_fn(|context| this.poll_event(context)).await {
            StreamEvent::Request(Some(Ok(wire))) => Ok(this.handler.reply(&wire).await),
            StreamEvent::Request(Some(Err(error))) => Err(error),
            StreamEvent::Request(None) => return None,
            StreamEvent::Disconnect => Ok(this.handler.closing_reply().await),
        };
        Some((reply, this))
    })
}

struct PlayStream<S> {
    handler: PlayHandler,
    requests: S,
    disconnected: Pin<Box<WaitForCancellationFutureOwned>>,
    replies_in_a_row: u8,
}

/// What makes the service send its next message.
enum StreamEvent<T> {
    Request(Option<T>),
    Disconnect,
}

impl<S: Stream + Unpin> PlayStream<S> {
    fn poll_event(&mut self, context: &mut Context<'_>) -> Poll<StreamEvent<S::Item>> {
        if self.replies_in_a_row == MAX_REPLIES_IN_A_ROW {
            self.replies_in_a_row = 0;
            context.waker().wake_by_ref();
            return Poll::Pending;
        }
        if let Poll::Ready(request) = self.requests.poll_next_unpin(context) {
            self.replies_in_a_row += 1;
            return Poll::Ready(StreamEvent::Request(request));
        }
        self.replies_in_a_row = 0;
        self.disconnected.as_mut().poll(context).map(|()| StreamEvent::Disconnect)
    }
}
