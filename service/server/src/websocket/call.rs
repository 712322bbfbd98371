//! A gRPC call within this process, whose messages are only bytes.

use axum::Router;
use axum::http::uri::PathAndQuery;
use bytes::{Buf, BufMut, Bytes};
use futures_util::stream::{self, TryStreamExt};
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;
use tonic::client::Grpc;
use tonic::codec::{BufferSettings, Codec, DecodeBuf, Decoder, EncodeBuf, Encoder};
use tonic::codegen::BoxStream;
use tonic::{Request, Status};

/// Each buffer starts at this size, and grows if it must.
const BUFFER_BYTES: usize = 1 << 10;

/// The client's end of a call. It runs only while its replies are polled, and dropping it cancels it.
pub(super) struct Call {
    /// Holds one message, so a client is read no faster than its call goes. `None` once the
    /// client's side has ended.
    pub(super) requests: Option<mpsc::Sender<Bytes>>,
    /// They end with the call, in an error unless it succeeded.
    pub(super) replies: BoxStream<Bytes>,
    streaming: bool,
}

impl Call {
    /// Unless the method is `streaming`, its first request is also its last.
    pub(super) fn new(routes: Router, path: PathAndQuery, streaming: bool) -> Self {
        let (requests, queue) = mpsc::channel(1);
        let started = async move {
            // A router is always ready.
            let mut client = Grpc::new(routes).max_decoding_message_size(usize::MAX);
            let request = Request::new(ReceiverStream::new(queue));
            client.streaming(request, path, Verbatim).await.map(tonic::Response::into_inner)
        };
        let replies = Box::pin(stream::once(started).try_flatten());
        Self { requests: Some(requests), replies, streaming }
    }

    /// Passes on a request, for which the caller has made sure of room.
    pub(super) fn send(&mut self, message: Bytes) -> Result<(), Status> {
        let late = || Status::invalid_argument("a message came after the client's last");
        // A call that reads no more is about to end, and its own status says why.
        self.requests.as_ref().ok_or_else(late)?.try_send(message).ok();
        self.requests.take_if(|_| !self.streaming);
        Ok(())
    }
}

#[derive(Clone, Copy)]
struct Verbatim;

impl Codec for Verbatim {
    type Encode = Bytes;
    type Decode = Bytes;
    type Encoder = Self;
    type Decoder = Self;

    fn encoder(&mut self) -> Self {
        Self
    }

    fn decoder(&mut self) -> Self {
        Self
    }
}

impl Encoder for Verbatim {
    type Item = Bytes;
    type Error = Status;

    fn encode(&mut self, message: Bytes, buffer: &mut EncodeBuf<'_>) -> Result<(), Status> {
        buffer.put(message);
        Ok(())
    }

    fn buffer_settings(&self) -> BufferSettings {
        BufferSettings::new(BUFFER_BYTES, 0)
    }
}

impl Decoder for Verbatim {
    type Item = Bytes;
    type Error = Status;

    fn decode(&mut self, buffer: &mut DecodeBuf<'_>) -> Result<Option<Bytes>, Status> {
        Ok(Some(buffer.copy_to_bytes(buffer.remaining())))
    }

    fn buffer_settings(&self) -> BufferSettings {
        BufferSettings::new(BUFFER_BYTES, 0)
    }
}
