//! The Play stream.
//!
//! It has a route and a codec of its own. The generated ones would decode without a bound, and end
//! the stream, and so the match, at the first message that they cannot read.

use std::future;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http;
use bytes::{Buf, Bytes};
use tonic::codec::{BufferSettings, Codec, DecodeBuf, Decoder, EncodeBuf, Encoder};
use tonic::codegen::BoxStream;
use tonic::server::Grpc;
use tonic::{Response, Status};
use tower::service_fn;

use super::requests::{self, LargeRequests};
use crate::host::converse;
use crate::reply::Reply;
use crate::service::Service;

/// The buffer for replies starts at this size, a quarter of tonic's, and grows if it must.
const BUFFER_BYTES: usize = 2 << 10;
/// Replies that are ready together leave together, up to this size.
const BATCH_BYTES: usize = 32 << 10;

pub(super) async fn route(
    State((service, large)): State<(Arc<Service>, LargeRequests)>,
    request: Request,
) -> http::Response<tonic::body::Body> {
    // tonic checks the head and writes the replies, but the body is read without it.
    let (head, body) = request.into_parts();
    let requests = requests::read(body, service.clone(), large);
    let mut replies: Option<BoxStream<Reply>> = Some(Box::pin(converse(service, requests)));
    let answer = service_fn(move |_| {
        let replies = replies.take().expect("tonic calls its service once");
        future::ready(Ok::<_, Status>(Response::new(replies)))
    });
    Grpc::new(PlayCodec).streaming(answer, Request::from_parts(head, Body::empty())).await
}

/// It only frames: the host decodes and encodes.
struct PlayCodec;

impl Codec for PlayCodec {
    type Encode = Reply;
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

impl Encoder for PlayCodec {
    type Item = Reply;
    type Error = Status;

    fn encode(&mut self, reply: Reply, buffer: &mut EncodeBuf<'_>) -> Result<(), Status> {
        reply.encode(buffer);
        Ok(())
    }

    fn buffer_settings(&self) -> BufferSettings {
        BufferSettings::new(BUFFER_BYTES, BATCH_BYTES)
    }
}

/// A codec must have one, though it is given nothing to read.
impl Decoder for PlayCodec {
    type Item = Bytes;
    type Error = Status;

    fn decode(&mut self, buffer: &mut DecodeBuf<'_>) -> Result<Option<Bytes>, Status> {
        Ok(Some(buffer.copy_to_bytes(buffer.remaining())))
    }

    fn buffer_settings(&self) -> BufferSettings {
        BufferSettings::new(0, 0)
    }
}
