//! The Play stream.
//!
//! It has a route and a codec of its own. The generated ones would decode without a bound, and end
//! the stream, and so the match, at the first message that they cannot read.

use std::future::{self, Ready};
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http;
use bytes::{Buf, Bytes};
use futures_util::TryStreamExt;
use tonic::codec::{BufferSettings, Codec, DecodeBuf, Decoder, EncodeBuf, Encoder};
use tonic::codegen::BoxStream;
use tonic::server::{Grpc, StreamingService};
use tonic::{Response, Status, Streaming};

use crate::host::converse;
use crate::reply::Reply;
use crate::service::Service;

/// A stream's two buffers start at this size, a quarter of tonic's, and grow if they must.
const BUFFER_BYTES: usize = 2 << 10;
/// Replies that are ready together leave together, up to this size.
const BATCH_BYTES: usize = 32 << 10;

pub(super) async fn route(
    State(service): State<Arc<Service>>,
    request: Request,
) -> http::Response<tonic::body::Body> {
    Grpc::new(PlayCodec)
        .max_decoding_message_size(service.limits.max_message_bytes)
        .streaming(Play(service), request)
        .await
}

struct Play(Arc<Service>);

impl StreamingService<Bytes> for Play {
    type Response = Reply;
    type ResponseStream = BoxStream<Reply>;
    type Future = Ready<Result<Response<BoxStream<Reply>>, Status>>;

    fn call(&mut self, request: tonic::Request<Streaming<Bytes>>) -> Self::Future {
        let service = self.0.clone();
        let replies = converse(service.clone(), request.into_inner())
            .map_err(move |status| super::unreadable(&service, status));
        future::ready(Ok(Response::new(Box::pin(replies))))
    }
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

impl Decoder for PlayCodec {
    type Item = Bytes;
    type Error = Status;

    fn decode(&mut self, buffer: &mut DecodeBuf<'_>) -> Result<Option<Bytes>, Status> {
        Ok(Some(buffer.copy_to_bytes(buffer.remaining())))
    }

    fn buffer_settings(&self) -> BufferSettings {
        BufferSettings::new(BUFFER_BYTES, BATCH_BYTES)
    }
}
