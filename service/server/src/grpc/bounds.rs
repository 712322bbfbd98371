//! The limits that every call is held to from outside, whichever transport carries it.

use std::sync::Arc;

use axum::BoxError;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use defilade_proto::v1::play_response::Kind as Reply;
use defilade_proto::v1::{PlayResponse, Refusal, RefusalCode};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use prost::Message;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tonic::{Code, Status};

use super::{refuse, unreadable};
use crate::access::Need;
use crate::body::{Awaited, Excuse, Silent, holding};
use crate::service::Service;

pub(crate) const PLAY: &str = "/defilade.v1.DefiladeService/Play";
const WATCH: &str = "/defilade.v1.DefiladeService/Watch";
const HEALTH_WATCH: &str = "/grpc.health.v1.Health/Watch";

/// A call that needs less than the full token only names things, so it has no more to send.
pub(crate) const LARGEST_QUESTION_BYTES: usize = 64 << 10;

#[derive(Clone, Copy, PartialEq)]
enum CallKind {
    Play,
    Other,
}

pub(super) struct Bounds {
    service: Arc<Service>,
    watchers: Arc<Semaphore>,
    /// Apart, because anyone may watch the health and must not crowd out those who have a token.
    health_watchers: Arc<Semaphore>,
}

impl Bounds {
    pub(super) fn new(service: Arc<Service>) -> Arc<Self> {
        let count = service.limits.max_watchers.min(Semaphore::MAX_PERMITS);
        let places = || Arc::new(Semaphore::new(count));
        Arc::new(Self { watchers: places(), health_watchers: places(), service })
    }

    fn place_to_watch(&self, path: &str) -> Result<Option<OwnedSemaphorePermit>, Status> {
        let places = match path {
            WATCH => &self.watchers,
            HEALTH_WATCH => &self.health_watchers,
            _ => return Ok(None),
        };
        places.clone().try_acquire_owned().map(Some).map_err(|_| {
            let limit = self.service.limits.max_watchers;
            self.over("watch", format!("the service is at its limit of {limit} watchers"))
        })
    }

    /// Names the limit that stopped the reading of a request. Any other error stays as it is.
    fn explain(&self, error: BoxError, kind: CallKind) -> BoxError {
        let rule = if error.is::<LengthLimitError>() {
            format!("this call may send at most {LARGEST_QUESTION_BYTES} bytes")
        } else if error.is::<Silent>() && kind == CallKind::Play {
            format!("the stream has no session, and {error}")
        } else if error.is::<Silent>() {
            format!("the request is unfinished, and {error}")
        } else {
            return error;
        };
        self.over("message", rule).into()
    }

    fn over(&self, field: &str, rule: String) -> Status {
        refuse(&self.service, Refusal::new(RefusalCode::Limit, field, "", rule))
    }
}

/// The middleware.
pub(super) async fn apply(
    State(bounds): State<Arc<Bounds>>,
    request: Request,
    next: Next,
) -> Response {
    let path = request.uri().path();
    let kind = if path == PLAY { CallKind::Play } else { CallKind::Other };
    let most_bytes =
        if Need::of_call(path) == Need::Write { usize::MAX } else { LARGEST_QUESTION_BYTES };
    let place = match bounds.place_to_watch(path) {
        Ok(place) => place,
        Err(status) => return status.into_http(),
    };
    let excuse = Excuse::default();
    let request = request.map(|body| {
        let bounds = bounds.clone();
        let body = Awaited::new(body, bounds.service.limits.idle_timeout, excuse.clone());
        let body = Limited::new(body, most_bytes);
        Body::new(body.map_err(move |error| bounds.explain(error, kind)))
    });
    let response = next.run(request).await;
    // The generated routes have a status of their own for a request that is too large.
    if let Some(status) = Status::from_header_map(response.headers())
        && status.code() == Code::OutOfRange
    {
        return unreadable(&bounds.service, status).into_http();
    }
    response.map(|body| match place {
        Some(place) => holding(body, place),
        None if kind == CallKind::Play => excusing(body, excuse),
        None => body,
    })
}

/// A paused game sends nothing, so a Play stream may be silent once it has a session. The first
/// reply that is no refusal says that it has.
fn excusing(replies: Body, excuse: Excuse) -> Body {
    Body::new(replies.map_frame(move |frame| {
        if !excuse.is_granted() && frame.data_ref().is_some_and(|data| !only_refusals(data)) {
            excuse.grant();
        }
        frame
    }))
}

/// tonic puts whole messages in a frame, each after a flag and its length.
fn only_refusals(mut frame: &[u8]) -> bool {
    while let Some((&[_, length @ ..], rest)) = frame.split_first_chunk::<5>()
        && let Some((message, rest)) = rest.split_at_checked(u32::from_be_bytes(length) as usize)
        && let Ok(PlayResponse { kind: Some(Reply::Refusal(_)), .. }) = Message::decode(message)
    {
        frame = rest;
    }
    frame.is_empty()
}
