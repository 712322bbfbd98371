//! The Play stream.
//!
//! It has a route and a codec of its own. The generated ones would decode without a bound, and end
//! the stream, and so the match, at the first message that they cannot read.

use std::future::{self, Ready};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use axum::extract::{Request, State};
use axum::http;
use bytes::Buf;
use defilade_proto::v1::play_response::Kind as Reply;
use defilade_proto::v1::{PlayRequest, PlayResponse, Refusal};
use tokio_stream::Stream;
use tokio_util::sync::WaitForCancellationFutureOwned;
use tonic::codec::{BufferSettings, Codec, DecodeBuf, Decoder};
use tonic::server::{Grpc, StreamingService};
use tonic::{Response, Status, Streaming};
use tonic_prost::ProstEncoder;

use crate::host::Host;
use crate::service::Service;

/// A stream's two buffers start at this size, a quarter of tonic's, and grow if they must.
const BUFFER_BYTES: usize = 2 << 10;
/// Replies that are ready together leave together, up to this size.
const BATCH_BYTES: usize = 32 << 10;
/// A client that sends ahead gets this many replies in a row before others have their turn.
const LONGEST_STREAK: u8 = 4;

type Message = Result<PlayRequest, Refusal>;

pub(super) async fn route(
    State(service): State<Arc<Service>>,
    request: Request,
) -> http::Response<tonic::body::Body> {
    Grpc::new(PlayCodec { max_decoded_bytes: service.limits.max_decoded_bytes() })
        .max_decoding_message_size(service.limits.max_message_bytes)
        .streaming(Play(service), request)
        .await
}

struct Play(Arc<Service>);

impl StreamingService<Message> for Play {
    type Response = PlayResponse;
    type ResponseStream = Replies;
    type Future = Ready<Result<Response<Replies>, Status>>;

    fn call(&mut self, request: tonic::Request<Streaming<Message>>) -> Self::Future {
        let host = Host::new(self.0.clone());
        future::ready(Ok(Response::new(Replies {
            service: self.0.clone(),
            requests: request.into_inner(),
            dismissed: Box::pin(host.dismissed()),
            host,
            streak: 0,
        })))
    }
}

/// Reads a request only when its reply is wanted, and plays it on the spot. So there is no queue and
/// no second task, and a client that does not read is not read from.
struct Replies {
    service: Arc<Service>,
    requests: Streaming<Message>,
    host: Host,
    dismissed: Pin<Box<WaitForCancellationFutureOwned>>,
    streak: u8,
}

impl Replies {
    fn poll_reply(&mut self, context: &mut Context<'_>) -> Poll<Option<Result<Reply, Status>>> {
        loop {
            if let Some(reply) = ready!(self.host.poll_opening(context)) {
                return Poll::Ready(Some(Ok(reply)));
            }
            let Some(request) = ready!(Pin::new(&mut self.requests).poll_next(context)?) else {
                return Poll::Ready(None);
            };
            if let Some(reply) = self.host.reply(request) {
                return Poll::Ready(Some(Ok(reply)));
            }
        }
    }
}

impl Stream for Replies {
    type Item = Result<PlayResponse, Status>;

    fn poll_next(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        let this = self.get_mut();
        if this.host.is_over() {
            return Poll::Ready(None);
        }
        if this.streak == LONGEST_STREAK {
            this.streak = 0;
            context.waker().wake_by_ref();
            return Poll::Pending;
        }
        let reply = match this.poll_reply(context) {
            Poll::Ready(Some(Ok(reply))) => reply,
            Poll::Ready(Some(Err(status))) => {
                return Poll::Ready(Some(Err(super::unreadable(&this.service, status))));
            }
            Poll::Ready(None) => return Poll::Ready(None),
            Poll::Pending => {
                this.streak = 0;
                ready!(this.dismissed.as_mut().poll(context));
                this.host.dismiss()
            }
        };
        this.streak += 1;
        Poll::Ready(Some(Ok(PlayResponse { kind: Some(reply), ..Default::default() })))
    }
}

#[derive(Clone, Copy)]
struct PlayCodec {
    max_decoded_bytes: usize,
}

impl Codec for PlayCodec {
    type Encode = PlayResponse;
    type Decode = Message;
    type Encoder = ProstEncoder<PlayResponse>;
    type Decoder = Self;

    fn encoder(&mut self) -> Self::Encoder {
        ProstEncoder::new(self.buffer_settings())
    }

    fn decoder(&mut self) -> Self {
        *self
    }
}

impl Decoder for PlayCodec {
    type Item = Message;
    type Error = Status;

    fn decode(&mut self, buffer: &mut DecodeBuf<'_>) -> Result<Option<Message>, Status> {
        let wire = buffer.copy_to_bytes(buffer.remaining());
        Ok(Some(PlayRequest::decode_bounded(&wire, self.max_decoded_bytes)))
    }

    fn buffer_settings(&self) -> BufferSettings {
        BufferSettings::new(BUFFER_BYTES, BATCH_BYTES)
    }
}
