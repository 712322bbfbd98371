//! HTTP/2, message limits, health and reflection.

use std::io::{Read, Write};

use defilade_sdk::v1::play_request::Kind as Request;
use defilade_sdk::v1::play_response::Kind as Reply;
use defilade_sdk::v1::{self, RefusalCode};
use prost::Message;
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;
use tonic_prost::ProstCodec;

use crate::support::messages::{open, spawn, tick, tick_doing};
use crate::support::{RawPlay, Served, refusal};

const SERVICE: &str = "defilade.v1.DefiladeService";

#[tokio::test]
async fn a_small_message_that_would_decode_large_is_refused_and_the_session_goes_on() {
    let served = Served::start(&["--max-message-size", "64KiB"]);
    let mut session = served.client().await.open(open("match")).await.unwrap();
    let hollow = v1::Tick { inputs: vec![v1::Input::default(); 30_000], ..tick(0.1) };

    let refusal = refusal(session.tick(hollow).await);

    assert!(refusal.code() == RefusalCode::Limit && refusal.rule.contains("decoded"), "{refusal}");
    assert_eq!(session.tick(tick(0.1)).await.unwrap().tick, 1);
}

#[tokio::test]
async fn a_message_over_the_wire_limit_ends_its_own_stream_and_names_the_limit() {
    let served = Served::start(&["--max-message-size", "64KiB"]);
    let client = served.client().await;
    let mut greedy = client.open(open("greedy")).await.unwrap();
    let mut modest = client.open(open("modest")).await.unwrap();

    let outcome = greedy.tick(tick_doing(0.1, [spawn(&"x".repeat(70_000))])).await;

    assert!(refusal(outcome).rule.contains("65536 bytes"));
    assert_eq!(greedy.tick(tick(0.1)).await.unwrap().tick, 1, "it resumes");
    modest.tick(tick(0.1)).await.unwrap();
}

/// A `PlayRequest` whose parts are any bytes.
#[derive(Clone, PartialEq, Message)]
struct Unchecked {
    #[prost(bytes = "vec", tag = "1")]
    open: Vec<u8>,
    #[prost(bytes = "vec", tag = "2")]
    tick: Vec<u8>,
}

#[tokio::test]
async fn a_message_that_cannot_be_decoded_is_refused_and_the_session_goes_on() {
    let served = Served::start(&[]);
    let requests = tokio_stream::iter([
        Unchecked { open: open("match").encode_to_vec(), tick: Vec::new() },
        Unchecked { open: Vec::new(), tick: vec![0xff; 20] },
        Unchecked { open: Vec::new(), tick: tick(0.1).encode_to_vec() },
    ]);
    let mut grpc = tonic::client::Grpc::new(served.channel().await);
    grpc.ready().await.unwrap();
    let path = format!("/{SERVICE}/Play").parse().unwrap();
    let codec = ProstCodec::<Unchecked, v1::PlayResponse>::new();
    let call = grpc.streaming(tonic::Request::new(requests), path, codec).await;
    let mut replies = call.unwrap().into_inner();
    let mut next = async || replies.message().await.unwrap().unwrap().kind.unwrap();

    assert!(matches!(next().await, Reply::Opened(_)));
    assert!(matches!(next().await, Reply::Refusal(refusal) if refusal.field == "message"));
    assert!(matches!(next().await, Reply::Result(result) if result.tick == 1));
}

#[tokio::test]
async fn thousands_of_small_messages_sent_ahead_each_get_their_reply() {
    let served = Served::start(&[]);
    let mut play = RawPlay::start(served.channel().await).await;
    play.ask(Request::Open(open("match"))).await;
    for _ in 0..3000 {
        play.send(Request::Tick(tick(0.01)));
        // Each leaves in a frame of its own.
        tokio::task::yield_now().await;
    }
    for number in 1..=3000 {
        let reply = play.receive().await.unwrap();
        assert!(matches!(reply, Some(Reply::Result(result)) if result.tick == number));
    }
}

#[tokio::test]
async fn a_burst_of_cancels_spares_the_rest_of_the_connection() {
    let served = Served::start(&[]);
    let client = served.client().await;
    let mut session = client.open(open("match")).await.unwrap();
    // While the server is paused, the streams and their resets pile up in its socket.
    served.signal(rustix::process::Signal::STOP);
    let mut calls = tokio::task::JoinSet::new();
    for _ in 0..90 {
        let client = client.clone();
        calls.spawn(async move { client.watch("match").await.map(drop) });
    }
    let flush = || tokio::time::sleep(std::time::Duration::from_millis(50));
    flush().await;
    calls.shutdown().await;
    flush().await;
    served.signal(rustix::process::Signal::CONT);

    session.tick(tick(0.1)).await.unwrap();
    served.until_metric("watchers", 0.0).await;
}

#[test]
fn a_connection_has_a_limit_on_its_streams() {
    const MAX_CONCURRENT_STREAMS: [u8; 2] = [0, 3];
    let served = Served::start(&["--max-sessions", "10"]);
    let mut socket = served.socket();
    socket.write_all(b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n").unwrap();
    let mut header = [0; 9];
    socket.read_exact(&mut header).unwrap();
    let mut settings = vec![0; header[2].into()];
    socket.read_exact(&mut settings).unwrap();

    let setting = settings.chunks(6).find(|setting| setting[..2] == MAX_CONCURRENT_STREAMS);
    assert_eq!(setting.unwrap()[2..], 2058_u32.to_be_bytes());
}

#[tokio::test]
async fn health_is_reported_for_the_server_and_its_service() {
    let served = Served::start(&[]);
    let mut health = HealthClient::new(served.channel().await);
    for service in ["", SERVICE] {
        let reply = health.check(HealthCheckRequest { service: service.to_owned() }).await;
        assert_eq!(reply.unwrap().get_ref().status(), ServingStatus::Serving);
    }
}

#[tokio::test]
async fn both_versions_of_reflection_list_the_service() {
    use tonic_reflection::pb::v1::server_reflection_request::MessageRequest;
    use tonic_reflection::pb::v1::server_reflection_response::MessageResponse;
    use tonic_reflection::pb::v1::{ServerReflectionRequest, ServerReflectionResponse};

    let served = Served::start(&[]);
    let mut grpc = tonic::client::Grpc::new(served.channel().await);
    // The two versions have the same messages.
    for version in ["v1", "v1alpha"] {
        let message_request = Some(MessageRequest::ListServices(String::new()));
        let request = ServerReflectionRequest { host: String::new(), message_request };
        let path = format!("/grpc.reflection.{version}.ServerReflection/ServerReflectionInfo");
        let codec = ProstCodec::<_, ServerReflectionResponse>::new();
        grpc.ready().await.unwrap();
        let reply = grpc.unary(tonic::Request::new(request), path.parse().unwrap(), codec).await;
        let Some(MessageResponse::ListServicesResponse(list)) =
            reply.unwrap().into_inner().message_response
        else {
            panic!("expected a list");
        };
        assert!(list.service.iter().any(|service| service.name == SERVICE), "{version}");
    }
}

/// Rust ignores the signal, so only a game in C would die of it. This looks at the cause instead.
#[test]
#[cfg(target_os = "linux")]
fn the_thread_that_writes_for_a_blocking_client_cannot_raise_sigpipe() {
    let served = Served::start(&[]);
    let _client = defilade_sdk::blocking::Client::connect(&served.endpoints[0]).unwrap();

    let threads = std::fs::read_dir("/proc/self/task").unwrap().flatten();
    let statuses = threads.filter_map(|it| std::fs::read_to_string(it.path().join("status")).ok());
    let blocks_it = |status: String| {
        let mask = status.lines().find_map(|line| line.strip_prefix("SigBlk:\t")).unwrap();
        let bit = 1 << (rustix::process::Signal::PIPE.as_raw() - 1);
        u64::from_str_radix(mask, 16).unwrap() & bit != 0
    };
    assert!(statuses.filter(|it| it.starts_with("Name:\tdefilade\n")).any(blocks_it));
}
