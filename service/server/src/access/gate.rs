//! The one decision on whether a request is let in.

use std::sync::Arc;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, Request, StatusCode, header};
use axum::response::{IntoResponse, Response};
use defilade_proto::v1::{Refusal, RefusalCode};
use tonic::Status;

use super::{Access, HostName, Need, Origin, Token};
use crate::address::Security;
use crate::listener::{Port, Seat};
use crate::metrics::{DenialReason, Metrics};

/// What a caller has shown that it may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Stranger,
    Reader,
    Full,
}

/// Why a request is turned away. None repeats anything that the caller sent.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(crate) enum Denial {
    #[error("the Host header must be localhost, an IP address or a name in --allow-host")]
    Host,
    #[error("a web page must be the admin view, or have its origin in --allow-origin")]
    Origin,
    #[error("the token is missing or wrong; send it as `authorization: Bearer TOKEN`")]
    Token,
    #[error("the read-only token does not allow this")]
    ReadOnly,
    #[error("the port is at its limit of {0} connections")]
    Crowded(usize),
}

/// Applies an [`Access`] to requests.
pub(crate) struct Gate {
    pub(crate) access: Access,
    pub(crate) admin_port: Option<u16>,
    pub(crate) security: Security,
    pub(crate) metrics: Arc<Metrics>,
}

impl Gate {
    /// Lets a request in, or counts why not.
    pub(crate) fn admit<B>(&self, request: &Request<B>, need: Need) -> Result<Role, Denial> {
        let seat = Seat::of(request);
        self.judge(request.headers(), seat, need).inspect_err(|denial| {
            self.metrics.count_denial(denial.reason());
            // Not the path: a careless client may have put its token there.
            tracing::debug!(peer = seat.peer(), reason = denial.reason().label(), "request denied");
        })
    }

    /// The request's origin, if that is in the list. Such a page is owed CORS headers.
    pub(crate) fn listed_origin(&self, headers: &HeaderMap) -> Option<HeaderValue> {
        let value = headers.get(header::ORIGIN)?;
        self.access.origins.contains(&origin(value)?).then(|| value.clone())
    }

    fn judge(&self, headers: &HeaderMap, seat: &Seat, need: Need) -> Result<Role, Denial> {
        let role = self.role(headers);
        let host = headers.get(header::HOST).and_then(|host| host.as_bytes().try_into().ok());
        // A page can reach gRPC only with a POST, which always tells its origin, and no page comes
        // from that port. So native clients may call it by any name.
        let host = host.as_ref().filter(|_| seat.port() != Port::Grpc);
        if seat.port() != Port::Grpc && self.rests_on_host(need, role) && !self.knows(host) {
            return Err(Denial::Host);
        }
        if let Some(value) = headers.get(header::ORIGIN)
            && !origin(value).is_some_and(|origin| self.allows(&origin, host))
        {
            return Err(Denial::Origin);
        }
        match (need, role, seat.over_limit()) {
            (Need::Probe | Need::Metrics, ..) => Ok(role),
            (Need::Read | Need::Write, Role::Stranger, _) => Err(Denial::Token),
            (Need::Write, Role::Reader, _) => Err(Denial::ReadOnly),
            (.., Some(limit)) => Err(Denial::Crowded(limit)),
            (.., None) => Ok(role),
        }
    }

    fn role(&self, headers: &HeaderMap) -> Role {
        if self.access.token.is_none() {
            return Role::Full;
        }
        match Token::of_request(headers) {
            None => Role::Stranger,
            shown if shown == self.access.token => Role::Full,
            shown if shown == self.access.read_token => Role::Reader,
            Some(_) => Role::Stranger,
        }
    }

    /// A page can point a name of its own at this machine, and then call it as its own origin. Only
    /// the Host header gives that away. It matters wherever no token stands in the page's way.
    fn rests_on_host(&self, need: Need, role: Role) -> bool {
        match need {
            Need::Probe => false,
            Need::Metrics if role == Role::Stranger => true,
            _ => self.access.token.is_none(),
        }
    }

    fn knows(&self, host: Option<&Authority>) -> bool {
        let name = host.map(HostName::of);
        name.is_some_and(|name| name.is_fixed() || self.access.hosts.contains(&name))
    }

    fn allows(&self, origin: &Origin, host: Option<&Authority>) -> bool {
        origin.is_native_client()
            || self.access.origins.contains(origin)
            || host.is_some_and(|host| origin.is_own(host, self.admin_port, self.security))
    }
}

fn origin(value: &HeaderValue) -> Option<Origin> {
    value.to_str().ok()?.parse().ok()
}

impl Denial {
    fn reason(self) -> DenialReason {
        match self {
            Self::Host => DenialReason::Host,
            Self::Origin => DenialReason::Origin,
            Self::Token => DenialReason::Token,
            Self::ReadOnly => DenialReason::ReadOnly,
            Self::Crowded(_) => DenialReason::Connections,
        }
    }
}

impl From<Denial> for Status {
    fn from(denial: Denial) -> Self {
        let rule = denial.to_string();
        match denial {
            Denial::Token => Self::unauthenticated(rule),
            Denial::Host | Denial::Origin | Denial::ReadOnly => Self::permission_denied(rule),
            Denial::Crowded(_) => Refusal::new(RefusalCode::Limit, "connection", "", rule).into(),
        }
    }
}

impl IntoResponse for Denial {
    fn into_response(self) -> Response {
        let rule = format!("{self}\n");
        match self {
            Self::Token => {
                let challenge = [(header::WWW_AUTHENTICATE, "Bearer")];
                (StatusCode::UNAUTHORIZED, challenge, rule).into_response()
            }
            Self::Host | Self::Origin | Self::ReadOnly => {
                (StatusCode::FORBIDDEN, rule).into_response()
            }
            Self::Crowded(_) => (StatusCode::SERVICE_UNAVAILABLE, rule).into_response(),
        }
    }
}
