//! The Play stream.
//!
//! It has a route and a codec of its own. The generated ones would decode without a bound, and end
//! the stream, and so the match, at the first message that they cannot read.

use std::future;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http;
use tonic::codegen::BoxStream;
use tonic::server::Grpc;
use tonic::{Response, Status};
use tower::service_fn;

use super::ReplyCodec;
use super::requests::{self, LargeRequests};
use crate::host::serve_play_stream;
use crate::reply::Reply;
use crate::service::Service;

#[derive(Clone)]
pub(super) struct PlayState {
    pub(super) service: Arc<Service>,
    pub(super) large: LargeRequests,
}

pub(super) async fn route(
    State(PlayState { service, large }): State<PlayState>,
    request: Request,
) -> http::Response<tonic::body::Body> {
    // tonic checks the head and writes the replies, but the body is read without it.
    let (head, body) = request.into_parts();
    let requests = requests::read(body, service.clone(), large);
    let mut replies: Option<BoxStream<Reply>> =
        Some(Box::pin(serve_play_stream(service, requests)));
    let answer = service_fn(move |_| {
        let replies = replies.take().expect("tonic calls its service once");
        future::ready(Ok::<_, Status>(Response::new(replies)))
    });
    Grpc::new(ReplyCodec).streaming(answer, Request::from_parts(head, Body::empty())).await
}
