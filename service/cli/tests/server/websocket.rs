//! The calls over WebSocket.

use defilade_sdk::level_hash;
use defilade_sdk::v1::play_request::Kind as Request;
use defilade_sdk::v1::play_response::Kind as Reply;
use defilade_sdk::v1::watch_response::Kind as Watched;
use defilade_sdk::v1::{self, CloseReason, PlayRequest, PlayResponse, RefusalCode};
use futures_util::{SinkExt, StreamExt};
use rustix::process::Signal;
use tokio_tungstenite::tungstenite::Message;
use tonic::Code;

use crate::socket::Socket;
use crate::support::messages::{open, open_probing, spawn, tick, tick_doing};
use crate::support::{RawPlay, Served};

const FLOOR: &[u8] = b"v 0 0 0\nv 0 0 3\nv 3 0 3\nv 3 0 0\nf 1 2 3 4\n";

async fn opened(served: &Served, id: &str) -> Socket {
    let mut socket = Socket::call(served, "").await;
    assert!(matches!(socket.ask(Request::Open(open(id))).await, Reply::Opened(_)));
    socket
}

#[tokio::test]
async fn play_gives_the_replies_of_grpc_at_each_of_its_addresses() {
    let served = Served::start(&[]);
    let script = [
        Request::Tick(tick(0.1)),
        Request::Open(open_probing("match")),
        Request::Tick(tick_doing(0.1, [spawn("friend")])),
        Request::Answers(v1::AnswerBatch::default()),
        Request::Close(v1::Close::default()),
    ];
    let mut grpc = RawPlay::start(served.channel().await).await;
    let mut expected = Vec::new();
    for request in script.clone() {
        expected.push(grpc.ask(request).await);
    }
    for (port, method) in
        [(&served.websocket, ""), (&served.websocket, "Play"), (&served.admin, "Play")]
    {
        let mut socket = Socket::connect(port, method, &[]).await.unwrap();
        for (request, expected) in script.clone().into_iter().zip(&expected) {
            match (socket.ask(request).await, expected) {
                (Reply::Opened(one), Reply::Opened(other)) => assert_eq!(one.actors, other.actors),
                (reply, expected) => assert_eq!(&reply, expected),
            }
        }
        assert_eq!(socket.ending().await.code, Code::Ok);
    }
}

#[tokio::test]
async fn messages_sent_ahead_each_get_their_reply_and_a_bad_one_ends_nothing() {
    let served = Served::start(&[]);
    let mut socket = opened(&served, "match").await;
    socket.0.send(Message::binary(vec![0xff; 20])).await.unwrap();
    for _ in 0..200 {
        socket.send(PlayRequest { kind: Some(Request::Tick(tick(0.01))) }).await;
    }
    socket.say("end").await;

    let mut next = async || socket.receive::<PlayResponse>().await.map(|reply| reply.kind.unwrap());
    assert!(matches!(next().await, Ok(Reply::Refusal(_))));
    for number in 1..=200 {
        assert!(matches!(next().await, Ok(Reply::Result(result)) if result.tick == number));
    }
    assert_eq!(next().await.unwrap_err().code, Code::Ok);
}

#[tokio::test]
async fn an_upload_is_stored_after_its_end_and_not_after_a_close() {
    let served = Served::start(&[]);
    let chunk = |bytes: &[u8]| v1::UploadLevelRequest { chunk: bytes.to_vec() };
    let mut cancelled = Socket::call(&served, "UploadLevel").await;
    cancelled.send(chunk(&[FLOOR, b"# half\n"].concat())).await;
    cancelled.0.close(None).await.unwrap();
    assert!(matches!(cancelled.0.next().await, Some(Ok(Message::Close(_)))));

    let mut socket = Socket::call(&served, "UploadLevel").await;
    for part in FLOOR.chunks(10) {
        socket.send(chunk(part)).await;
    }
    socket.say("end").await;

    let reply: v1::UploadLevelResponse = socket.receive().await.unwrap();
    assert_eq!(reply.level.unwrap().hash, level_hash(FLOOR));
    assert_eq!(socket.ending().await.code, Code::Ok);
    assert_eq!(served.metric("levels"), 1.0);
}

#[tokio::test]
async fn a_call_that_fails_ends_with_its_status_and_refusal() {
    let served = Served::start(&[]);
    let mut socket = Socket::call(&served, "GetSession").await;
    // Too long for a close frame, and cut there in the middle of a letter.
    socket.send(v1::GetSessionRequest { session_id: "é€".repeat(40) }).await;
    let ending = socket.ending().await;
    assert_eq!((ending.code, &*ending.refusal.unwrap().field), (Code::NotFound, "session_id"));

    assert_eq!(Socket::call(&served, "Missing").await.outcome().await, Code::Unimplemented);
    let mut socket = Socket::call(&served, "").await;
    socket.say(r#"{"open": {}}"#).await;
    assert_eq!(socket.ending().await.refusal.unwrap().code(), RefusalCode::Invalid);
}

#[tokio::test]
async fn a_shutdown_tells_hosts_and_watchers_and_closes_their_sockets() {
    let mut served = Served::start(&["--shutdown-timeout", "1h", "--handshake-timeout", "1h"]);
    let mut host = opened(&served, "match").await;
    let mut watcher = Socket::connect(&served.admin, "Watch", &[]).await.unwrap();
    watcher.send(v1::WatchRequest { session_id: "match".to_owned(), probes: false }).await;
    let mut next = async || watcher.receive::<v1::WatchResponse>().await.unwrap().kind.unwrap();
    assert!(matches!(next().await, Watched::Baseline(_)));
    host.ask(Request::Tick(tick(0.1))).await;
    assert!(matches!(next().await, Watched::Update(update) if update.tick == 1));

    served.signal(Signal::TERM);

    let closed = v1::Closed::from(CloseReason::Shutdown);
    while next().await != Watched::Closed(closed) {}
    assert_eq!(host.receive::<PlayResponse>().await.unwrap().kind, Some(Reply::Closed(closed)));
    for mut socket in [host, watcher] {
        assert_eq!(socket.ending().await.code, Code::Ok);
    }
    assert!(served.exit().await.success());
}

#[tokio::test]
async fn only_a_host_that_answers_no_pings_loses_its_link() {
    let served = Served::start(&["--link-timeout", "900ms"]);
    let (_frozen, mut awake) = (opened(&served, "frozen").await, opened(&served, "awake").await);
    for _ in 0..4 {
        assert!(matches!(awake.0.next().await, Some(Ok(Message::Ping(_)))));
    }
    assert!(matches!(awake.ask(Request::Tick(tick(0.1))).await, Reply::Result(_)));
    served.until_metric("links_lost_total", 1.0).await;
}

#[tokio::test]
async fn a_host_that_never_reads_is_not_read_from_and_then_loses_its_link() {
    let served = Served::start(&["--link-timeout", "900ms"]);
    let mut socket = opened(&served, "match").await;
    let crowd = (0..200).map(|number| spawn(&format!("extra{number}")));
    socket.ask(Request::Tick(tick_doing(0.0, crowd))).await;
    let request = PlayRequest { kind: Some(Request::Tick(tick(0.0))) };
    let request = Message::binary(prost::Message::encode_to_vec(&request));
    let sent = 5000;
    for _ in 0..sent {
        socket.0.feed(request.clone()).await.unwrap();
    }
    socket.0.flush().await.unwrap();

    served.until_metric("links_lost_total", 1.0).await;

    assert!(served.metric("ticks_total") < f64::from(sent) / 2.0);
}
