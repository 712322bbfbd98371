//! Clients that are too many, too slow or idle.

use std::io::{Read, Write};
use std::net::TcpStream;

use defilade_sdk::v1::defilade_service_client::DefiladeServiceClient;
use defilade_sdk::v1::play_request::Kind as Request;
use defilade_sdk::v1::play_response::Kind as Reply;
use defilade_sdk::v1::{self, RefusalCode};
use tonic::Code;

use crate::socket::Socket;
use crate::support::messages::{open, tick};
use crate::support::{RawPlay, Served, authority, refusal, until};

#[tokio::test]
async fn only_a_stream_without_a_session_or_a_request_expires() {
    let served = Served::start(&["--idle-timeout", "400ms"]);
    let client = served.client().await;
    let mut paused = client.open(open("match")).await.unwrap();
    let mut watcher = client.watch("match").await.unwrap();
    let mut paused_socket = Socket::call(&served, "").await;
    paused_socket.ask(Request::Open(open("other"))).await;
    let mut unopened = RawPlay::start(served.channel().await).await;
    assert!(matches!(unopened.ask(Request::Tick(tick(0.1))).await, Reply::Refusal(_)));
    let mut sockets = Vec::new();
    for method in ["Play", "Watch", "UploadLevel"] {
        sockets.push(Socket::call(&served, method).await);
    }

    let status = unopened.receive().await.unwrap_err();
    assert!(status.code() == Code::ResourceExhausted && status.message().contains("no session"));
    for mut socket in sockets {
        assert!(socket.ending().await.refusal.unwrap().rule.contains("nothing for 0.4 s"));
    }

    paused.tick(tick(0.1)).await.unwrap();
    assert!(matches!(paused_socket.ask(Request::Tick(tick(0.1))).await, Reply::Result(_)));
    while !matches!(watcher.next().await.unwrap(), Some(defilade_sdk::Watched::Update(_))) {}
}

#[tokio::test]
async fn idle_and_half_open_connections_are_closed_and_the_sdk_comes_back() {
    let served = Served::start(&["--idle-timeout", "200ms", "--handshake-timeout", "300ms"]);
    let client = served.client().await;
    client.list_sessions().await.unwrap();
    let mut slow = Vec::new();
    for port in [&authority(&served.endpoints[0]), &served.websocket, &served.admin] {
        let is_http1 = [&served.websocket, &served.admin].contains(&port);
        for start in ["", if is_http1 { "GET / HTTP/1.1\r\nHost: loc" } else { "PRI * HTTP/2" }] {
            let mut socket = TcpStream::connect(port).unwrap();
            socket.write_all(start.as_bytes()).unwrap();
            slow.push(socket);
        }
    }

    // The one that is left asks for the metrics.
    served.until_metric("connections", 1.0).await;

    for mut socket in slow {
        socket.read_to_end(&mut Vec::new()).unwrap();
    }
    client.list_sessions().await.unwrap();
}

#[tokio::test]
async fn a_connection_over_the_limit_is_told_so_and_the_probes_still_answer() {
    let served = Served::start(&["--max-connections", "1", "--handshake-timeout", "1h"]);
    let seated = served.client().await;
    seated.list_sessions().await.unwrap();
    let _seated_socket = Socket::call(&served, "").await;
    let _seated_page = TcpStream::connect(&served.admin).unwrap();

    let late = served.client().await;
    assert!(refusal(late.list_sessions().await).rule.contains("limit of 1 connections"));
    assert_eq!(Socket::connect(&served.websocket, "", &[]).await.err(), Some(503));
    assert_eq!(served.get("/api/sessions").status, 503);
    assert_eq!(served.get("/healthz").status, 200);

    drop(seated);
    until("there is room again", async || late.list_sessions().await.is_ok()).await;
}

#[test]
fn a_crowd_far_over_the_limit_is_closed_unheard() {
    let served = Served::start(&["--max-connections", "1", "--handshake-timeout", "1h"]);
    let mut crowd = [(); 66].map(|()| TcpStream::connect(&served.websocket).unwrap());
    assert_eq!(crowd[65].read(&mut [0]).unwrap(), 0);
    assert_eq!(served.metric("connections_dropped_total"), 1.0);
}

#[tokio::test]
async fn watchers_are_limited_over_both_transports_together() {
    let served = Served::start(&["--max-watchers", "1"]);
    let client = served.client().await;
    let _session = client.open(open("match")).await.unwrap();
    let request = v1::WatchRequest { session_id: "match".to_owned(), probes: false };
    let first = DefiladeServiceClient::new(served.channel().await).watch(request).await.unwrap();

    assert!(refusal(client.watch("match").await).rule.contains("1 watchers"));
    let ending = Socket::call(&served, "Watch").await.ending().await;
    assert_eq!(ending.refusal.unwrap().code(), RefusalCode::Limit);

    drop(first);
    until("there is room again", async || client.watch("match").await.is_ok()).await;
}
