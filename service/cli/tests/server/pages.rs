//! Web pages: the Origin and Host checks.

use tonic::Code;

use crate::socket::Socket;
use crate::support::Served;
use crate::tokens::{FULL, bearer, guarded, outcome};

const LISTED: &str = "https://game.example";

/// The HTTP status of a WebSocket handshake, or 101 once a call has gone through it.
async fn handshake(port: &str, headers: &[&str]) -> u16 {
    match Socket::connect(port, "ListSessions", headers).await {
        Ok(socket) => assert_eq!(socket.outcome().await, Code::Ok),
        Err(status) => return status,
    }
    101
}

fn fetch(served: &Served, path: &str, headers: &[&str]) -> u16 {
    served.get_with(path, &headers.join("\r\n")).status
}

#[tokio::test]
async fn only_the_admin_view_and_listed_pages_are_let_in_even_with_a_token() {
    let flags = ["--allow-origin", LISTED];
    for served in [Served::start(&flags), guarded(&flags)] {
        let (view, host) = (format!("http://{}", served.admin), format!("Host: {}", served.admin));
        for (origin, welcome) in [
            (&*view, true),
            (LISTED, true),
            ("http://game.example", false),
            ("https://game.example.org", false),
            ("http://127.0.0.1:1", false),
            ("null", false),
        ] {
            let header = format!("Origin: {origin}");
            let headers = [&*header, &bearer(FULL), &host];
            let (socket, page) = if welcome { (101, 200) } else { (403, 403) };
            assert_eq!(handshake(&served.websocket, &headers[..2]).await, socket, "{origin}");
            assert_eq!(handshake(&served.admin, &headers[..2]).await, socket, "{origin}");
            for path in ["/api/sessions", "/metrics"] {
                assert_eq!(fetch(&served, path, &headers), page, "{origin} {path}");
            }
        }
        let check = "/grpc.health.v1.Health/Check";
        assert_eq!(outcome(&served, check, &format!("Origin: {LISTED}")).await, Code::Ok);
        assert_eq!(outcome(&served, check, "Origin: null").await, Code::PermissionDenied);
    }
}

#[tokio::test]
async fn a_native_client_may_send_a_websocket_url_as_its_origin() {
    let (served, with_token) = (Served::start(&[]), guarded(&[]));
    for scheme in ["ws", "wss"] {
        for port in [&served.websocket, &served.admin] {
            let origin = format!("Origin: {scheme}://{port}");
            assert_eq!(handshake(port, &[&origin]).await, 101, "{origin}");
            assert_eq!(handshake(port, &[&origin, "Host: game.example"]).await, 403, "{origin}");
        }
        let (port, origin) = (&with_token.websocket, format!("Origin: {scheme}://rules.example"));
        assert_eq!(handshake(port, &[&origin]).await, 401);
        assert_eq!(handshake(port, &[&origin, &bearer(FULL)]).await, 101);
    }
    assert_eq!(handshake(&served.websocket, &["Origin: http://ws"]).await, 403);
}

#[test]
fn a_listed_page_gets_cors_headers_and_no_other_does() {
    let served = guarded(&["--allow-origin", LISTED]);
    let ask = |method, origin| {
        served.request(method, "/api/sessions", &format!("Host: localhost\r\nOrigin: {origin}"))
    };
    let allowed = format!("access-control-allow-origin: {LISTED}");

    let preflight = ask("OPTIONS", LISTED);
    assert!(preflight.status == 204 && preflight.head.contains(&allowed));
    assert!(preflight.head.contains("authorization") && preflight.head.contains("delete"));
    let denial = ask("GET", LISTED);
    assert!(denial.status == 401 && denial.head.contains(&allowed));
    for method in ["OPTIONS", "GET", "POST"] {
        let page = ask(method, "https://other.example");
        assert!(page.status == 403 && !page.head.contains("access-control"), "{method}");
    }
    assert!(served.get("/").head.contains("frame-ancestors 'none'"));
}

#[tokio::test]
async fn without_a_token_a_page_cannot_come_in_under_a_name_of_its_own() {
    let served = Served::start(&["--allow-host", "rules.example"]);
    let admin_port = served.admin.rsplit_once(':').unwrap().1;
    for (name, welcome) in [
        ("LOCALHOST", true),
        ("10.0.0.7", true),
        ("[::1]", true),
        ("rules.example", true),
        ("game.example", false),
        ("localhost.game.example", false),
        ("127.0.0.1.game.example", false),
    ] {
        let (host, origin) =
            (format!("Host: {name}:1"), format!("Origin: http://{name}:{admin_port}"));
        let (socket, page) = if welcome { (101, 200) } else { (403, 403) };
        assert_eq!(handshake(&served.websocket, &[&host, &origin]).await, socket, "{name}");
        for path in ["/", "/api/sessions", "/metrics"] {
            assert_eq!(fetch(&served, path, &[&host]), page, "{name} {path}");
        }
        assert_eq!(fetch(&served, "/readyz", &[&host]), 200);
    }
    assert_eq!(fetch(&served, "/api/sessions", &["Host: "]), 403);
}

#[tokio::test]
async fn with_a_token_the_view_works_behind_a_port_forward_or_an_ingress() {
    let (served, token) = (guarded(&[]), bearer(FULL));
    for [host, origin] in [
        ["Host: localhost:8000", "Origin: http://localhost:8000"],
        ["Host: rules.example", "Origin: https://rules.example"],
    ] {
        assert_eq!(fetch(&served, "/", &[host]), 200);
        assert_eq!(fetch(&served, "/api/sessions", &[host, origin]), 401);
        assert_eq!(fetch(&served, "/api/sessions", &[host, origin, &token]), 200);
        for port in [&served.admin, &served.websocket] {
            assert_eq!(handshake(port, &[host, origin, &token]).await, 101);
        }
    }
    assert_eq!(fetch(&served, "/metrics", &["Host: rules.example"]), 403);
    assert_eq!(fetch(&served, "/metrics", &["Host: rules.example", &token]), 200);
}
