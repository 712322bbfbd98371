//! The `Origin` and `Host` headers, which a web page cannot forge.

use std::net::IpAddr;
use std::str::FromStr;

use axum::http::Uri;
use axum::http::uri::Authority;

use crate::address::Security;

/// Where a web page comes from, as `https://game.example:8443`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    scheme: String,
    host: HostName,
    port: Option<u16>,
}

impl Origin {
    /// Whether it is a WebSocket URL, which some native clients send. A browser loads no page from
    /// such a URL, and a page cannot choose its `Origin` header.
    pub(super) fn is_native_client(&self) -> bool {
        matches!(&*self.scheme, "ws" | "wss")
    }

    /// Whether this page was served by this server, which the browser knows as `host`. It may come
    /// from the port that it is now calling, or from `admin_port` on the same machine.
    pub(super) fn is_own(
        &self,
        host: &Authority,
        admin_port: Option<u16>,
        security: Security,
    ) -> bool {
        // Without TLS of its own, the server may still stand behind a proxy that has it.
        let scheme_fits =
            self.scheme == "https" || (self.scheme == "http" && security == Security::Plain);
        let name = HostName::of(host);
        let same_port = self.port == host.port_u16().or(default_port(&self.scheme));
        let same_machine = self.host == name || (self.host.is_loopback() && name.is_loopback());
        let from_admin_port = admin_port.is_some_and(|port| self.port == Some(port));
        scheme_fits && ((self.host == name && same_port) || (same_machine && from_admin_port))
    }
}

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let uri: Uri = text.parse().ok()?;
            let (scheme, authority) = (uri.scheme_str()?.to_ascii_lowercase(), uri.authority()?);
            (uri.path_and_query()? == "/" && is_plain(authority)).then(|| Self {
                host: HostName::of(authority),
                port: authority.port_u16().or(default_port(&scheme)),
                scheme,
            })
        };
        read().ok_or("expected SCHEME://HOST or SCHEME://HOST:PORT, without a path or a wildcard")
    }
}

/// A name by which clients reach the server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HostName(String);

impl HostName {
    pub(super) fn of(authority: &Authority) -> Self {
        Self(authority.host().to_ascii_lowercase())
    }

    /// Whether this is `localhost` or an IP address, which DNS rebinding cannot redirect.
    pub(super) fn is_literal(&self) -> bool {
        self.0 == "localhost" || self.address().is_some()
    }

    fn is_loopback(&self) -> bool {
        self.0 == "localhost" || self.address().is_some_and(|ip| ip.to_canonical().is_loopback())
    }

    fn address(&self) -> Option<IpAddr> {
        self.0.trim_start_matches('[').trim_end_matches(']').parse().ok()
    }
}

impl FromStr for HostName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let authority = text.parse::<Authority>().ok();
        let name = authority.filter(|authority| is_plain(authority) && authority.port().is_none());
        name.as_ref().map(Self::of).ok_or("expected a name, without a port or a wildcard")
    }
}

/// Whether it is a host, perhaps with a port, and nothing else.
fn is_plain(authority: &Authority) -> bool {
    let host = authority.host();
    let rest = authority.as_str().strip_prefix(host);
    !host.is_empty()
        && !host.contains('*')
        && rest.is_some_and(|rest| rest.is_empty() || authority.port_u16().is_some())
}

fn default_port(scheme: &str) -> Option<u16> {
    match scheme {
        "http" => Some(80),
        "https" => Some(443),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_origin_is_read_as_a_browser_would_write_it() {
        let read = str::parse::<Origin>;
        assert_eq!(read("HTTPS://Game.Example:443/"), read("https://game.example"));
        assert_ne!(read("http://game.example"), read("https://game.example"));
        assert!(read("tauri://localhost").is_ok());
        for bad in ["*", "null", "a.example", "http://*.example", "http://a/b", "http://a:x"] {
            assert!(read(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn a_page_is_the_servers_own_on_the_port_that_it_calls_or_on_the_admin_port() {
        for (origin, host, security, own) in [
            ("http://localhost:9462", "127.0.0.1:9461", Security::Plain, true),
            ("http://10.0.0.7:9462", "10.0.0.7:9461", Security::Plain, true),
            ("http://localhost:8000", "localhost:8000", Security::Plain, true),
            ("https://rules.example", "rules.example", Security::Plain, true),
            ("http://rules.example", "rules.example", Security::Tls, false),
            ("http://localhost:3000", "localhost:9461", Security::Plain, false),
            ("http://localhost", "localhost:9461", Security::Plain, false),
            ("http://10.0.0.8:9462", "10.0.0.7:9461", Security::Plain, false),
            ("http://game.example:9462", "127.0.0.1:9461", Security::Plain, false),
        ] {
            let page: Origin = origin.parse().unwrap();
            let is_own = page.is_own(&host.parse().unwrap(), Some(9462), security);
            assert_eq!(is_own, own, "{origin} at {host}");
        }
    }
}
