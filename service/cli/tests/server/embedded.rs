//! What `embedded:` and the deadlines of the Rust SDK do beyond the conformance suite.

use std::time::Duration;

use defilade_sdk::v1::{self, CloseReason, RefusalCode};
use defilade_sdk::{Client, EMBEDDED, Error, no_physics};
use rustix::process::Signal;

use crate::support::messages::{open, tick};
use crate::support::{Served, refusal};

#[tokio::test]
async fn the_calls_from_outside_give_what_a_sidecar_does() {
    let served = Served::start(&[]);
    let mut stories = Vec::new();
    for client in [served.client().await, Client::connect(EMBEDDED).await.unwrap()] {
        let mut session = client.open(open("match")).await.unwrap();
        assert_eq!(refusal(client.open(open("match")).await).code(), RefusalCode::Duplicate);
        client.retune("match", "body: {cover_speed_cm_s: 150}").await.unwrap();
        let bad_tuning = refusal(client.retune("match", "body: {speed: 1}").await);
        let result = session.tick(tick(0.1)).await.unwrap();
        let permission = client.check_permission("match", "hero", "Action.Move.Jump").await;
        let saved = client.export_snapshot("match").await.unwrap();
        let snapshot = saved.snapshot.clone();
        let copy = v1::Open { session_id: "copy".into(), snapshot, ..Default::default() };
        let copy = client.open(copy).await.unwrap();
        let (list, view) =
            (client.list_sessions().await.unwrap(), client.get_session("copy").await);
        let list: Vec<_> =
            list.into_iter().map(|it| v1::SessionSummary { health: None, ..it }).collect();
        assert_eq!(copy.close().await.unwrap(), Some(saved.state_hash));

        client.close_session("match").await.unwrap();
        assert!(matches!(session.tick(tick(0.1)).await, Err(Error::Closed(CloseReason::Admin))));
        assert_eq!(refusal(client.get_session("match").await).code(), RefusalCode::Unknown);
        assert_eq!(client.list_sessions().await.unwrap(), []);
        stories.push((bad_tuning, result, permission.unwrap(), saved, list, view.unwrap()));
    }
    assert_eq!(stories[0], stories[1]);
}

#[tokio::test]
async fn an_embedded_session_ends_with_its_host_and_cannot_be_watched() {
    let client = Client::connect(EMBEDDED).await.unwrap();
    let session = client.open(open("match")).await.unwrap();
    assert!(matches!(client.watch("match").await, Err(Error::NotEmbedded("watch"))));
    drop(session);
    assert_eq!(client.list_sessions().await.unwrap(), []);
}

#[tokio::test]
async fn an_embedded_session_is_recorded_if_it_was_opened_so() {
    let client = Client::connect(EMBEDDED).await.unwrap();
    let _plain = client.open(open("plain")).await.unwrap();
    assert!(refusal(client.save_recording("plain").await).rule.contains("`record`"));

    let floor = b"v -9 0 -9\nv -9 0 9\nv 9 0 0\nf 1 2 3\n";
    let hash = client.upload_level(floor).await.unwrap().hash;
    let mut opening = v1::Open { record: true, ..open("match") };
    opening.level.get_or_insert_default().mesh = Some(v1::Mesh { hash, ..Default::default() });
    let mut session = client.open(opening).await.unwrap();
    session.tick(tick(0.1)).await.unwrap();
    client.retune("match", "body: {cover_speed_cm_s: 150}").await.unwrap();
    refusal(session.tick(tick(-1.0)).await);
    session.tick(tick(0.1)).await.unwrap();

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, client.save_recording("match").await.unwrap()).unwrap();
    let mut replay = std::process::Command::new(env!("CARGO_BIN_EXE_defilade"));
    let replayed = replay.arg("replay").arg(file.path()).output().unwrap();
    let said = String::from_utf8_lossy(&replayed.stdout);
    assert!(replayed.status.success() && said.contains("ticks 1 to 2"), "{replayed:?}");
}

#[tokio::test]
async fn a_missed_deadline_gives_a_stale_frame_and_loses_no_time() {
    let served = Served::start(&[]);
    let mut session = served.client().await.open(open("match")).await.unwrap();
    served.signal(Signal::STOP);
    // The signal takes a moment to arrive.
    let (deadline, mut ticks, mut stale) = (Duration::from_millis(20), 1.0, 0);
    while stale < 3 {
        let frame = session.tick_within(tick(0.01), deadline, no_physics).await.unwrap();
        (ticks, stale) = (ticks + 1.0, stale + u32::from(frame.is_stale));
    }
    served.signal(Signal::CONT);

    let frame = session.tick_within(tick(0.01), Duration::from_secs(60), no_physics).await.unwrap();

    assert!(!frame.is_stale && (frame.result.time - ticks * 0.01).abs() < 1e-9, "{frame:?}");
}
