//! Who may do what. [`Gate`] decides it, for gRPC, WebSocket and HTTP alike.

mod gate;
mod requirement;
mod token;
mod web;

pub(crate) use self::gate::{Denial, Gate, Role};
pub(crate) use self::requirement::Requirement;
pub use self::token::Token;
pub(crate) use self::token::offered_protocols;
pub use self::web::{HostName, Origin};
use crate::StartError;

/// Who may call a server. The default allows every program that can reach it, but no web page
/// except the admin view.
#[derive(Clone, Debug, Default)]
pub struct Access {
    /// The token that allows everything. If it is set, callers need a token on every address.
    pub token: Option<Token>,
    /// Allows the calls that change nothing and show only what a spectator sees.
    pub read_token: Option<Token>,
    /// Allows addresses that other machines can reach, although there is no token.
    pub insecure: bool,
    /// The web pages that may call, besides the admin view.
    pub origins: Vec<Origin>,
    /// The names that the HTTP and WebSocket ports answer to, besides `localhost` and IP addresses.
    pub hosts: Vec<HostName>,
}

impl Access {
    pub(crate) fn check(&self) -> Result<(), StartError> {
        match (&self.token, &self.read_token) {
            (None, Some(_)) => Err(StartError::Tokens("needs a full token beside it")),
            (Some(full), Some(read)) if full == read => {
                Err(StartError::Tokens("must differ from the full one"))
            }
            _ => Ok(()),
        }
    }

    /// Whether other machines may be allowed to connect.
    pub(crate) fn may_be_public(&self) -> bool {
        self.token.is_some() || self.insecure
    }
}
