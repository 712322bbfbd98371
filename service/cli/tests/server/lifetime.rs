//! Lost links, expiry and shutdown.

use defilade_sdk::v1::play_response::Kind as Reply;
use defilade_sdk::v1::{CloseReason, Closed, RefusalCode};
use defilade_sdk::{Error, Watched, Watcher};
use rustix::process::Signal;
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;

use crate::support::messages::{open, tick};
use crate::support::{RawPlay, Served, refusal, until};

async fn close_reason(mut watcher: Watcher) -> CloseReason {
    loop {
        if let Watched::Closed(closed) = watcher.next().await.unwrap().unwrap() {
            return closed.reason();
        }
    }
}

#[tokio::test]
async fn a_stream_that_ends_without_close_is_a_lost_link() {
    let served = Served::start(&[]);
    let client = served.client().await;
    drop(client.open(open("match")).await.unwrap());

    served.until_metric("links_lost_total", 1.0).await;

    assert!(!client.get_session("match").await.unwrap().summary.unwrap().connected);
    assert_eq!(refusal(client.open(open("match")).await).code(), RefusalCode::Duplicate);
    client.close_session("match").await.unwrap();
    client.open(open("match")).await.unwrap();
}

#[tokio::test]
async fn only_a_session_whose_link_is_lost_expires() {
    let served = Served::start(&["--keep-lost-session", "50ms"]);
    let client = served.client().await;
    let mut idle = client.open(open("idle")).await.unwrap();
    let lost = client.open(open("lost")).await.unwrap();
    let watcher = client.watch("lost").await.unwrap();

    drop(lost);

    assert_eq!(close_reason(watcher).await, CloseReason::Expired);
    assert_eq!(client.list_sessions().await.unwrap().len(), 1);
    idle.tick(tick(0.1)).await.unwrap();
}

#[tokio::test]
async fn a_host_that_answers_no_pings_loses_its_link_and_resumes() {
    let served = Served::start(&["--link-timeout", "900ms"]);
    let mut session = served.client().await.open(open("match")).await.unwrap();

    // This runtime has one thread, so the client is frozen while it is blocked here.
    for _ in 0..1000 {
        if served.metric("links_lost_total") == 1.0 {
            break;
        }
        std::thread::sleep(std::time::Duration::from_millis(30));
    }

    assert_eq!(session.tick(tick(0.1)).await.unwrap().tick, 1);
    assert_eq!(served.metric(r#"resumes_total{outcome="resumed"}"#), 1.0);
}

#[tokio::test]
async fn either_signal_tells_everyone_and_ends_the_service() {
    for signal in [Signal::TERM, Signal::INT] {
        let mut served = Served::start(&["--shutdown-timeout", "1h"]);
        let client = served.client().await.with_resume(None);
        let mut session = client.open(open("match")).await.unwrap();
        let watcher = client.watch("match").await.unwrap();
        let mut unopened = RawPlay::start(served.channel().await).await;
        let request = HealthCheckRequest { service: String::new() };
        let health = HealthClient::new(served.channel().await).watch(request).await;
        let mut health = health.unwrap().into_inner();
        assert_eq!(health.message().await.unwrap().unwrap().status(), ServingStatus::Serving);

        served.signal(signal);

        assert!(served.exit().await.success());
        assert_eq!(health.message().await.unwrap().unwrap().status(), ServingStatus::NotServing);
        assert_eq!(close_reason(watcher).await, CloseReason::Shutdown);
        assert!(matches!(session.tick(tick(0.1)).await, Err(Error::Closed(CloseReason::Shutdown))));
        let closed = Reply::Closed(Closed::from(CloseReason::Shutdown));
        assert_eq!(unopened.receive().await.unwrap(), Some(closed));
    }
}

/// A connection that the server has taken on, and that never says a word.
async fn silent_connection(served: &Served) -> std::net::TcpStream {
    let socket = served.socket();
    // Connections are taken in order, so this one's answer shows that the first was taken too.
    served.client().await.list_sessions().await.unwrap();
    socket
}

#[tokio::test]
async fn while_it_drains_the_service_is_alive_but_not_ready() {
    let mut served = Served::start(&["--shutdown-timeout", "1h"]);
    let straggler = silent_connection(&served).await;

    served.signal(Signal::TERM);

    until("it is not ready", async || served.get("/readyz").status == 503).await;
    assert_eq!(served.get("/healthz").status, 200);
    drop(straggler);
    assert!(served.exit().await.success());
}

#[tokio::test]
async fn a_connection_cannot_hold_a_shutdown_past_its_deadline() {
    let mut served = Served::start(&["--shutdown-timeout", "50ms"]);
    let _straggler = silent_connection(&served).await;
    served.signal(Signal::TERM);
    assert!(served.exit().await.success());
    assert!(served.log().contains("outlasted the shutdown timeout"));
}
