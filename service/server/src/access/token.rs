//! A shared secret, and where a request carries it.

use std::fmt;
use std::str::FromStr;

use axum::http::{HeaderMap, HeaderValue, header};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

/// A browser cannot add a header to a WebSocket, so it sends its token as a subprotocol with this
/// prefix.
const PROTOCOL_PREFIX: &str = "defilade.token.";
/// Attempts are not rate limited, so a token must be too long to guess.
const MIN_BYTES: usize = 16;
/// This keeps a token well within the size limit for HTTP headers.
const MAX_BYTES: usize = 4096;

/// An access token. Tokens are compared by their hashes, in constant time, so timing reveals
/// neither the length nor a matching prefix.
#[derive(Clone)]
pub struct Token {
    hash: [u8; 32],
    /// The header to send when calling another replica. A token that came with a request has none.
    authorization: Option<HeaderValue>,
}

impl Token {
    /// The token that a request carries, in the `authorization` header or else as a WebSocket
    /// subprotocol.
    pub(super) fn of_request(headers: &HeaderMap) -> Option<Self> {
        if let Some(value) = headers.get(header::AUTHORIZATION) {
            let (scheme, token) = value.to_str().ok()?.split_once(' ')?;
            return scheme.eq_ignore_ascii_case("bearer").then(|| Self::hash(token.trim()));
        }
        let text = offered_protocols(headers).find_map(|name| name.strip_prefix(PROTOCOL_PREFIX));
        URL_SAFE_NO_PAD.decode(text?).ok().map(Self::hash)
    }

    fn hash(secret: impl AsRef<[u8]>) -> Self {
        Self { hash: Sha256::digest(secret).into(), authorization: None }
    }

    pub(crate) fn authorization(&self) -> Option<HeaderValue> {
        let mut value = self.authorization.clone()?;
        value.set_sensitive(true);
        Some(value)
    }
}

/// White space around a token, such as a file's last line break, is no part of it.
impl FromStr for Token {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim() {
            "" => Err("the token is empty"),
            text if text.len() > MAX_BYTES => Err("a token may have at most 4096 characters"),
            text if !text.bytes().all(|byte| byte.is_ascii_graphic()) => {
                Err("a token must be one word of printable ASCII")
            }
            text if text.len() < MIN_BYTES => {
                Err("a token must have at least 16 characters; `openssl rand -hex 32` makes one")
            }
            text => Ok(Self {
                authorization: format!("Bearer {text}").parse().ok(),
                ..Self::hash(text)
            }),
        }
    }
}

impl PartialEq for Token {
    fn eq(&self, other: &Self) -> bool {
        self.hash.ct_eq(&other.hash).into()
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

/// The subprotocols that a WebSocket handshake offers.
pub(crate) fn offered_protocols(headers: &HeaderMap) -> impl Iterator<Item = &str> {
    let lists = headers.get_all(header::SEC_WEBSOCKET_PROTOCOL).into_iter();
    lists.filter_map(|list| list.to_str().ok()).flat_map(|list| list.split(',')).map(str::trim)
}
