//! gRPC reflection. Its tables take a megabyte and are rarely needed, so they are built on the
//! first call.

use std::sync::LazyLock;

use axum::Router;
use axum::extract::Request;
use axum::routing::post;
use defilade_proto::DOCUMENTED_DESCRIPTORS;
use tonic::service::Routes;
use tower::ServiceExt;

static SERVICES: LazyLock<Router> = LazyLock::new(|| {
    let builder = || {
        tonic_reflection::server::Builder::configure()
            .register_encoded_file_descriptor_set(DOCUMENTED_DESCRIPTORS)
            .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
    };
    Routes::new(builder().build_v1().expect("the build checked the descriptors"))
        .add_service(builder().build_v1alpha().expect("the build checked the descriptors"))
        .into_axum_router()
});

/// Adds the routes of both `v1` and `v1alpha`.
pub(super) fn add_to(routes: Router) -> Router {
    let call = post(|request: Request| SERVICES.clone().oneshot(request));
    routes
        .route("/grpc.reflection.v1.ServerReflection/{method}", call.clone())
        .route("/grpc.reflection.v1alpha.ServerReflection/{method}", call)
}
