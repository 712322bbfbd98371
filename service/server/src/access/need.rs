//! What each request needs. One that is not named here needs a token, so a new call or route is
//! closed until someone opens it.

use axum::http::Method;
use defilade_proto::v1::defilade_service_server::SERVICE_NAME;

/// The calls of the read-only token. A snapshot or a recording is not among them: it holds the seed
/// and all that the bots know, and takes real work to make.
const READING_CALLS: [&str; 7] =
    ["Watch", "GetLevel", "ListSessions", "GetSession", "GetActor", "GetTuning", "CheckPermission"];

/// What a caller must show, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Need {
    /// Nothing. The answer says only whether the service is up.
    Probe,
    /// No token: the admin view has to load before it can ask for one.
    View,
    /// No token.
    Metrics,
    /// Either token.
    Read,
    /// The full token.
    Write,
}

impl Need {
    /// For a gRPC method, whichever transport carries it.
    pub(crate) fn of_call(path: &str) -> Self {
        match path.strip_prefix('/').and_then(|path| path.split_once('/')) {
            Some(("grpc.health.v1.Health", _)) => Self::Probe,
            Some((service, _)) if service.starts_with("grpc.reflection.") => Self::Read,
            Some((SERVICE_NAME, method)) if READING_CALLS.contains(&method) => Self::Read,
            _ => Self::Write,
        }
    }

    /// For a route of the HTTP port.
    pub(crate) fn of_route(method: &Method, path: &str) -> Self {
        match (method, path) {
            // A browser's preflight, which never carries a token.
            (&Method::OPTIONS, _) => Self::View,
            (&Method::GET | &Method::HEAD, "/healthz" | "/readyz") => Self::Probe,
            (&Method::GET | &Method::HEAD, "/metrics") => Self::Metrics,
            (&Method::GET | &Method::HEAD, _) if path == "/" || path.starts_with("/assets/") => {
                Self::View
            }
            (&Method::GET | &Method::HEAD, _) => Self::Read,
            _ => Self::Write,
        }
    }
}
