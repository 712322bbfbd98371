//! Snapshots that are larger than a message may be.

use defilade_sdk::Client;
use defilade_sdk::v1::command::Kind;
use defilade_sdk::v1::play_request::Kind as Request;
use defilade_sdk::v1::play_response::Kind as Reply;
use defilade_sdk::v1::{self, ExportSnapshotResponse, Open, PlayRequest, Refusal, RefusalCode};

use crate::socket::Socket;
use crate::support::messages::{
    actor, open, open_claimed, spawn, tick, tick_doing, tick_with_hit_boxes,
};
use crate::support::{RawPlay, Served, refusal};

const MESSAGE_BYTES: usize = 4 << 20;

async fn export(client: &Client, id: &str) -> ExportSnapshotResponse {
    let exported = client.export_snapshot(id).await.unwrap();
    assert!(exported.snapshot.len() > MESSAGE_BYTES, "{}", exported.snapshot.len());
    exported
}

fn copy(id: &str, snapshot: &[u8]) -> Open {
    Open { session_id: id.to_owned(), snapshot: snapshot.to_vec(), ..Open::default() }
}

#[tokio::test]
async fn a_crowd_with_hit_boxes_opens_on_every_port_and_resumes_from_its_open() {
    let served = Served::start(&[]);
    let client = served.client().await;
    let mut crowd = client.open(open_claimed("crowd", 200)).await.unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..32 {
        crowd.tick(tick_with_hit_boxes(200, 20, &mut random)).await.unwrap();
    }
    let ExportSnapshotResponse { snapshot, state_hash, .. } = export(&client, "crowd").await;

    let mut session = client.open(copy("grpc", &snapshot)).await.unwrap();
    for (id, port) in [("websocket", &served.websocket), ("http", &served.admin)] {
        let mut socket = Socket::connect(port, "", &[]).await.unwrap();
        assert!(matches!(socket.ask(Request::Open(copy(id, &snapshot))).await, Reply::Opened(_)));
    }
    let resume = v1::Resume {
        session_id: "resumed".to_owned(),
        resume_token: "a token of some length".to_owned(),
        epoch: 2,
        open: Some(copy("resumed", &snapshot)),
        ..Default::default()
    };
    let reply = Socket::call(&served, "").await.ask(Request::Resume(resume)).await;
    assert!(matches!(reply, Reply::Resumed(_)), "{reply:?}");

    for id in ["grpc", "websocket", "http", "resumed"] {
        assert_eq!(client.export_snapshot(id).await.unwrap().state_hash, state_hash, "{id}");
    }
    assert_eq!(session.tick(tick(0.1)).await.unwrap().tick, 33);
}

/// Exports a level of `count` hulls, and opens it.
async fn open_hulls(count: u32) -> usize {
    let served = Served::start(&[]);
    let client = served.client().await.with_resume(None);
    let mut session = client.open(open("hulls")).await.unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    let mut hull = |number: u32| {
        let points = (0..48).map(|_| {
            let direction = glam::DVec3::from([(); 3].map(|()| random.f64() - 0.5));
            (direction.normalize() * 50.0).to_array().into()
        });
        let position = [f64::from(number % 100) * 200.0, f64::from(number / 100) * 200.0, 0.0];
        let hull = v1::Hull {
            points: points.collect(),
            position: Some(position.into()),
            ..Default::default()
        };
        let geometry = Some(v1::shape::Geometry::Hull(hull));
        Kind::AddShape(v1::Shape { id: number.to_string(), geometry, ..Default::default() })
    };
    for first in (0..count).step_by(1000) {
        session.tick(tick_doing(0.0, (first..first + 1000).map(&mut hull))).await.unwrap();
    }
    let exported = export(&client, "hulls").await;
    let _copy = client.open(copy("copy", &exported.snapshot)).await.unwrap();
    assert_eq!(client.export_snapshot("copy").await.unwrap().state_hash, exported.state_hash);
    exported.snapshot.len()
}

#[tokio::test]
async fn three_thousand_hulls_open() {
    open_hulls(3000).await;
}

#[tokio::test]
#[ignore = "needs an optimised build"]
async fn long_sixteen_thousand_hulls_open() {
    let bytes = open_hulls(16_000).await;
    assert!(bytes > 8 * MESSAGE_BYTES, "{bytes} bytes are within the limit on decoded messages");
}

#[tokio::test]
async fn all_but_a_snapshot_keeps_the_limit_of_a_message() {
    let served = Served::start(&[]);
    let long = "x".repeat(MESSAGE_BYTES);
    let padded = Open { actors: vec![actor(&long)], ..copy("match", &[0; MESSAGE_BYTES]) };
    for request in [Request::Open(padded), Request::Tick(tick_doing(0.1, [spawn(&long)]))] {
        let mut play = RawPlay::start(served.channel().await).await;
        play.send(request.clone());
        let over_grpc = Refusal::from_status(&play.receive().await.unwrap_err()).unwrap();
        assert!(over_grpc.rule.contains("at most 4194304 bytes"), "{over_grpc}");

        let mut socket = Socket::call(&served, "").await;
        socket.send(PlayRequest { kind: Some(request) }).await;
        assert_eq!(socket.ending().await.refusal, Some(over_grpc));
    }
}

#[tokio::test]
async fn a_snapshot_is_read_up_to_its_own_limit() {
    const LIMIT_BYTES: usize = 256 << 20;
    let served = Served::start(&[]);
    let client = served.client().await.with_resume(None);
    let open = |bytes| client.open(Open { snapshot: vec![0; bytes], ..Open::default() });
    // The second finds room only if the first has given it back.
    for bytes in [LIMIT_BYTES, 2 * MESSAGE_BYTES] {
        let read = refusal(open(bytes).await);
        assert!(read.rule.contains("not a Defilade snapshot"), "{read}");
    }
    let unread = refusal(open(LIMIT_BYTES + MESSAGE_BYTES).await);
    assert!(unread.code() == RefusalCode::Limit && unread.rule.contains("268435456"), "{unread}");
}

#[tokio::test]
#[cfg(target_os = "linux")]
async fn large_messages_over_websocket_take_turns_and_leave_no_memory_behind() {
    const SNAPSHOT_KIB: usize = 40 << 10;
    let served = Served::start(&[]);
    let before = served.memory_kib("VmRSS");
    let junk = vec![0; SNAPSHOT_KIB << 10];
    let send = async |id: usize| {
        let mut socket = Socket::call(&served, "").await;
        // The second is sent ahead, so it lies right behind the large frame.
        socket.send(PlayRequest { kind: Some(Request::Open(copy("junk", &junk))) }).await;
        let first = socket.ask(Request::Open(open(&id.to_string()))).await;
        assert!(matches!(first, Reply::Refusal(_)), "{first:?}");
        let second = socket.receive::<v1::PlayResponse>().await.unwrap().kind;
        assert!(matches!(second, Some(Reply::Opened(_))), "{second:?}");
        socket
    };
    let _sockets = futures_util::future::join_all((0..6).map(send)).await;
    let [now, peak] = ["VmRSS", "VmHWM"].map(|name| served.memory_kib(name) - before);
    assert!(now < SNAPSHOT_KIB && peak < 4 * SNAPSHOT_KIB, "{now} KiB now, {peak} KiB at most");
}

#[tokio::test]
async fn a_slow_large_message_is_cut_off_and_one_that_waits_behind_it_is_not() {
    use futures_util::SinkExt;
    use tokio_tungstenite::tungstenite::Message;
    use tokio_tungstenite::tungstenite::protocol::frame::Frame;
    use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

    let limits = ["--max-message-size=64KiB", "--link-timeout=1s", "--upload-timeout=3s"];
    let served = Served::start(&limits);
    let mut slow = Socket::call(&served, "").await;
    let start = Frame::message(vec![0; 100 << 10], OpCode::Data(Data::Binary), false);
    slow.0.send(Message::Frame(start)).await.unwrap();
    let behind = async {
        tokio::time::sleep(std::time::Duration::from_millis(300)).await;
        let mut socket = Socket::call(&served, "").await;
        socket.ask(Request::Open(copy("junk", &[0; 100 << 10]))).await
    };

    let (ending, reply) = tokio::join!(slow.ending(), behind);

    assert!(ending.refusal.unwrap().rule.contains("must arrive within 3 s"));
    assert!(matches!(reply, Reply::Refusal(it) if it.rule.contains("not a Defilade snapshot")));
}
