//! gRPC on one tick thread.

mod calls;
mod health;
mod play;

use std::sync::Arc;

use defilade_proto::DESCRIPTORS;
use defilade_proto::v1::defilade_service_server::{DefiladeServiceServer, SERVICE_NAME};
use defilade_proto::v1::{Refusal, RefusalCode};
use tokio::sync::mpsc;
use tokio_stream::StreamExt;
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::service::Routes;
use tonic::transport::Server;
use tonic::{Code, Status};

pub(crate) use self::health::Health;
use crate::Limits;
use crate::listener::Accepted;
use crate::service::Service;

/// h2 allows unread small messages in proportion to this, and ends the connection beyond that.
const CONNECTION_WINDOW_BYTES: u32 = 16 << 20;
/// What a client that never reads can make the service hold for one stream.
const STREAM_WINDOW_BYTES: u32 = 256 << 10;
/// The streams that one connection may have beyond one for each session.
const SPARE_STREAMS: usize = 2048;
/// hyper's default, which tonic would remove.
const MAX_LOCAL_ERROR_RESETS: usize = 1024;

/// Serves the connections that are dealt to this thread. When no more can come, it waits for them
/// to end, until the shutdown's deadline.
pub(crate) async fn serve(
    service: Arc<Service>,
    health: Health,
    connections: mpsc::UnboundedReceiver<Accepted>,
) {
    let connections = UnboundedReceiverStream::new(connections).map(Accepted::adopt);
    // tonic drains only when it is given a signal, even if that never comes.
    let serving = transport(&service.limits)
        .add_routes(routes(&service, &health))
        .serve_with_incoming_shutdown(connections, std::future::pending());
    let deadline = async {
        service.stopping.cancelled().await;
        tokio::time::sleep(service.limits.shutdown_deadline).await;
    };
    tokio::select! {
        served = serving => if let Err(error) = served {
            tracing::error!(%error, "a tick thread stopped serving");
        },
        () = deadline => tracing::warn!("dropping the connections that outlasted the shutdown deadline"),
    }
}

/// No maximum connection age is set: it would cut a match short.
fn transport(limits: &Limits) -> Server {
    let streams = limits.max_sessions.saturating_add(SPARE_STREAMS);
    let ping_interval = limits.link_timeout / 3;
    Server::builder()
        .initial_connection_window_size(CONNECTION_WINDOW_BYTES)
        .initial_stream_window_size(STREAM_WINDOW_BYTES)
        .max_concurrent_streams(u32::try_from(streams).unwrap_or(u32::MAX))
        // A host of many matches may cancel all its streams at once.
        .http2_max_pending_accept_reset_streams(Some(streams))
        .http2_max_local_error_reset_streams(Some(MAX_LOCAL_ERROR_RESETS))
        .http2_keepalive_interval(Some(ping_interval))
        .http2_keepalive_timeout(Some(limits.link_timeout - ping_interval))
}

fn routes(service: &Arc<Service>, health: &Health) -> Routes {
    let reflection = || {
        tonic_reflection::server::Builder::configure()
            .register_encoded_file_descriptor_set(DESCRIPTORS)
            .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
    };
    let calls = DefiladeServiceServer::new(calls::Calls(service.clone()))
        .max_decoding_message_size(service.limits.max_message_bytes);
    let play = axum::routing::post(play::route).with_state(service.clone());
    Routes::new(calls)
        .add_service(health.server())
        .add_service(reflection().build_v1().expect("the build checked the descriptors"))
        .add_service(reflection().build_v1alpha().expect("the build checked the descriptors"))
        .into_axum_router()
        .route(&format!("/{SERVICE_NAME}/Play"), play)
        .into()
}

/// Counts a refusal, and makes it the status of a call.
fn refuse(service: &Service, refusal: Refusal) -> Status {
    service.metrics.count_refusal(&refusal);
    tracing::debug!(%refusal, "call refused");
    refusal.into()
}

/// The status to end a stream with when reading from it failed with `status`.
fn unreadable(service: &Service, status: Status) -> Status {
    if status.code() != Code::OutOfRange {
        return status;
    }
    let rule = format!("a message may have at most {} bytes", service.limits.max_message_bytes);
    refuse(service, Refusal::new(RefusalCode::Limit, "message", "", rule))
}
