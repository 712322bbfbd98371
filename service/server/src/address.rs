//! The addresses that a server listens on, and how they are written.

use std::fmt;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::str::FromStr;

/// Where gRPC can be served.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    /// A TCP port. Port 0 asks for a free one.
    Tcp(SocketAddr),
    /// A Unix socket.
    Unix(PathBuf),
}

/// Whether a server's TCP ports use TLS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Security {
    Plain,
    Tls,
}

impl Address {
    /// The address as a client writes it.
    pub(crate) fn endpoint(&self, security: Security) -> String {
        match self {
            Self::Tcp(address) if security == Security::Tls => format!("https://{address}"),
            Self::Tcp(address) => format!("http://{address}"),
            Self::Unix(_) => self.to_string(),
        }
    }
}

impl FromStr for Address {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.strip_prefix("unix://").or_else(|| text.strip_prefix("unix:")) {
            Some("") => Err("`unix:` needs a path after it"),
            Some(path) => Ok(Self::Unix(path.into())),
            None => parse_tcp_address(text)
                .map(Self::Tcp)
                .map_err(|_| "expected IP:PORT, localhost:PORT or unix:PATH"),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tcp(address) => address.fmt(f),
            Self::Unix(path) => write!(f, "unix:{}", path.display()),
        }
    }
}

/// Reads `IP:PORT` or `localhost:PORT`.
pub fn parse_tcp_address(text: &str) -> Result<SocketAddr, &'static str> {
    let address = match text.strip_prefix("localhost:") {
        Some(port) => port.parse().ok().map(loopback),
        None => text.parse().ok(),
    };
    address.ok_or("expected IP:PORT or localhost:PORT")
}

pub(crate) fn is_loopback(address: SocketAddr) -> bool {
    address.ip().to_canonical().is_loopback()
}

pub(crate) fn loopback(port: u16) -> SocketAddr {
    (Ipv4Addr::LOCALHOST, port).into()
}
