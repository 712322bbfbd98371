//! Turns a stream of requests into the stream of their replies.

use std::future::poll_fn;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};

use bytes::Bytes;
use futures_util::{Stream, StreamExt, stream};
use tokio_util::sync::WaitForCancellationFutureOwned;

use super::{Host, Stage};
use crate::reply::Reply;
use crate::service::Service;

/// A client that sends ahead gets this many replies in a row before others have their turn.
const LONGEST_STREAK: u8 = 4;

/// Reads a request only when its reply is wanted, and plays it on the spot. So there is no queue and
/// no second task, and a client that does not read is not read from.
pub(crate) fn converse<E>(
    service: Arc<Service>,
    requests: impl Stream<Item = Result<Bytes, E>> + Unpin,
) -> impl Stream<Item = Result<Reply, E>> {
    let host = Host::new(service);
    let dismissed = Box::pin(host.dismissal.clone().cancelled_owned());
    let conversation = Box::new(Conversation { host, requests, dismissed, streak: 0 });
    stream::unfold(conversation, |mut this| async move {
        if matches!(this.host.stage, Stage::Over) {
            return None;
        }
        let reply = match poll_fn(|context| this.poll_cue(context)).await {
            Cue::Request(Some(Ok(wire))) => Ok(this.host.reply(&wire).await),
            Cue::Request(Some(Err(error))) => Err(error),
            Cue::Request(None) => return None,
            Cue::Dismissal => Ok(this.host.dismiss().await),
        };
        Some((reply, this))
    })
}

struct Conversation<S> {
    host: Host,
    requests: S,
    dismissed: Pin<Box<WaitForCancellationFutureOwned>>,
    streak: u8,
}

/// What the service speaks upon.
enum Cue<T> {
    Request(Option<T>),
    Dismissal,
}

impl<S: Stream + Unpin> Conversation<S> {
    fn poll_cue(&mut self, context: &mut Context<'_>) -> Poll<Cue<S::Item>> {
        if self.streak == LONGEST_STREAK {
            self.streak = 0;
            context.waker().wake_by_ref();
            return Poll::Pending;
        }
        if let Poll::Ready(request) = self.requests.poll_next_unpin(context) {
            self.streak += 1;
            return Poll::Ready(Cue::Request(request));
        }
        self.streak = 0;
        self.dismissed.as_mut().poll(context).map(|()| Cue::Dismissal)
    }
}
