//! Messages and failures as JSON.

use std::sync::LazyLock;

use axum::Json;
use axum::body::to_bytes;
use axum::http::header::{CONTENT_LENGTH, CONTENT_TYPE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use defilade_proto::v1::Refusal;
use prost::Message;
use prost_reflect::{DescriptorPool, DynamicMessage, SerializeOptions};
use serde_json::{Value, json};
use tonic::{Code, Status};

use crate::Limits;

static POOL: LazyLock<DescriptorPool> = LazyLock::new(|| {
    DescriptorPool::decode(defilade_proto::DESCRIPTORS).expect("the build checked the descriptors")
});

/// Converts a message with Protobuf's JSON mapping. Fields keep their names from the proto, and
/// default values are included.
pub(super) fn to_json<M: Message>(message: &M) -> Value {
    let name = std::any::type_name::<M>().rsplit("::").next().unwrap_or_default();
    let descriptor = POOL.get_message_by_name(&format!("defilade.v1.{name}"));
    let mut dynamic = DynamicMessage::new(descriptor.expect("it is a message of the API"));
    dynamic.transcode_from(message).expect("the descriptor is its own");
    let options = SerializeOptions::new().use_proto_field_name(true).skip_default_fields(false);
    let json = dynamic.serialize_with_options(serde_json::value::Serializer, &options);
    json.expect("the mapping has a form for every value")
}

/// The error of a JSON route.
pub(super) struct ApiError(Status);

impl<T: Into<Status>> From<T> for ApiError {
    fn from(status: T) -> Self {
        Self(status.into())
    }
}

impl ApiError {
    pub(super) fn to_json(&self) -> Value {
        let refusal = Refusal::from_status(&self.0).as_ref().map(to_json);
        json!({ "error": self.0.message(), "refusal": refusal })
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = match self.0.code() {
            Code::InvalidArgument => StatusCode::BAD_REQUEST,
            Code::NotFound => StatusCode::NOT_FOUND,
            Code::AlreadyExists | Code::FailedPrecondition => StatusCode::CONFLICT,
            Code::ResourceExhausted => StatusCode::TOO_MANY_REQUESTS,
            Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::INTERNAL_SERVER_ERROR,
        };
        (status, Json(self.to_json())).into_response()
    }
}

/// Rewrites the plain-text errors of the access check and of axum into the JSON form of
/// [`ApiError`].
pub(super) async fn failure_as_json(response: Response, limits: &Limits) -> Response {
    let json_type = HeaderValue::from_static("application/json");
    if response.status().is_success() || response.headers().get(CONTENT_TYPE) == Some(&json_type) {
        return response;
    }
    let (mut head, body) = response.into_parts();
    let body = to_bytes(body, usize::MAX).await.unwrap_or_default();
    let error = match (head.status, String::from_utf8_lossy(&body).trim()) {
        (StatusCode::PAYLOAD_TOO_LARGE, _) => {
            format!("a message may have at most {} bytes", limits.max_message_bytes)
        }
        (status, "") => status.canonical_reason().unwrap_or_default().to_lowercase(),
        (_, text) => text.to_owned(),
    };
    head.headers.remove(CONTENT_LENGTH);
    head.headers.insert(CONTENT_TYPE, json_type);
    Response::from_parts(head, json!({ "error": error, "refusal": null }).to_string().into())
}
