//! A tick that does not end, and a file that does not answer.

use std::fs::{self, File};
use std::io::Write;
use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use defilade_sdk::v1::command::Kind;
use defilade_sdk::v1::play_request::Kind as Request;
use defilade_sdk::v1::play_response::Kind as Reply;
use defilade_sdk::v1::{self, Open};
use rustix::process::Signal;
use tokio::time::{sleep, timeout};
use tonic::transport::Channel;
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;

use crate::support::messages::{actor, open, tick, tick_doing};
use crate::support::{PATIENCE, RawPlay, Served, serve_command, until};

const BOTS: usize = 30_000;

fn start(stuck_timeout: &str, flags: &[&str]) -> Served {
    let many = (2 * BOTS).to_string();
    let own = ["--max-actors", &many, "--max-commands", &many, "--shutdown-timeout", "2s"];
    Served::spawn(
        serve_command(&[&own, flags].concat()).env("DEFILADE_STUCK_TIMEOUT", stuck_timeout),
    )
}

/// A tick that takes minutes, since it makes a crowd of bots that all see each other.
fn endless_tick() -> v1::Tick {
    tick_adding_bots(BOTS)
}

fn tick_adding_bots(count: usize) -> v1::Tick {
    let bot = |number: usize| {
        Kind::Spawn(v1::Spawn {
            team: (number % 2).to_string(),
            ai: Some(v1::Ai::default()),
            ..actor(&number.to_string())
        })
    };
    tick_doing(0.25, (0..count).map(bot))
}

/// Opens a session that has played a tick. Each new channel is on the next tick thread.
async fn join(channel: Channel, id: &str) -> RawPlay {
    let mut play = RawPlay::start(channel).await;
    play.ask(Request::Open(Open { resume_token: "0123456789abcdef".to_owned(), ..open(id) })).await;
    play.ask(Request::Tick(tick(0.1))).await;
    play
}

#[tokio::test]
async fn a_stuck_tick_fails_the_health_checks_and_holds_up_neither_the_metrics_nor_the_exit() {
    // The sweep comes to the session every 10 ms.
    let mut served = start("2s", &["--keep-lost-session", "40ms"]);
    let play = join(served.channel().await, "match").await;
    let actors = r#"actors_by_state{state="idle"}"#;
    served.until_metric(actors, 1.0).await;
    assert_eq!(served.get("/healthz").status, 200);

    play.send(Request::Tick(endless_tick()));
    // The admin view asks for the session all the time, and that call waits for the tick.
    let mut waiting = Vec::new();
    until("it is unhealthy", async || {
        let mut view = TcpStream::connect(&served.admin).unwrap();
        view.write_all(b"GET /api/sessions/match HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
        waiting.push(view);
        sleep(Duration::from_millis(100)).await;
        served.get("/healthz").status == 503
    })
    .await;

    assert!(served.get("/api/sessions").body.contains("match"));
    assert_eq!(served.get("/healthz").body, "stuck: tick-0\n");
    // One of two connections would be the stuck thread's turn.
    for _ in 0..2 {
        let mut health = HealthClient::new(served.channel().await);
        let reply = timeout(PATIENCE, health.check(HealthCheckRequest::default())).await.unwrap();
        assert_eq!(reply.unwrap().get_ref().status(), ServingStatus::NotServing);
    }
    assert_eq!(served.metric(actors), 1.0);
    served.signal(Signal::TERM);
    assert!(served.exit().await.success());
    let log = served.log();
    for words in ["a tick thread is stuck", "without a thread that is stuck"] {
        assert!(log.contains(&format!("{words} thread=\"tick-0\"")), "{log}");
    }
}

#[tokio::test]
async fn a_first_scrape_during_a_tick_counts_the_sessions_actors() {
    let served = start("2s", &[]);
    let play = join(served.channel().await, "match").await;
    play.send(Request::Tick(endless_tick()));
    until("the tick is stuck", async || served.get("/healthz").status == 503).await;
    assert_eq!(served.metric("actors_by_cover_phase"), 1.0);
}

#[tokio::test]
async fn a_long_tick_is_no_alarm_and_other_sessions_are_still_checkpointed_and_closed() {
    let folder = tempfile::tempdir().unwrap();
    let store = folder.path().to_str().unwrap();
    let mut served = start("1h", &["--store", store, "--checkpoint-interval", "10ms"]);
    let slow = join(served.channel().await, "a-slow").await;
    let other_channel = served.channel().await;
    let mut other = join(other_channel.clone(), "other").await;

    slow.send(Request::Tick(endless_tick()));
    // That is long enough for the tick to begin.
    let due = served.metric("checkpoint_duration_seconds_count") + 50.0;
    until("it is checkpointed", async || {
        other.ask(Request::Tick(tick(0.1))).await;
        served.metric("checkpoint_duration_seconds_count") >= due
    })
    .await;

    // A resume of the slow session, on the other thread, does not wait for its tick.
    let (session_id, resume_token) = ("a-slow".to_owned(), "0123456789abcdef".to_owned());
    let resume = v1::Resume { session_id, resume_token, epoch: 2, ..Default::default() };
    let reply = RawPlay::start(other_channel).await.ask(Request::Resume(resume)).await;
    assert_eq!(reply, Reply::Closed(v1::CloseReason::Unavailable.into()));

    assert_eq!(served.get("/healthz").status, 200);
    served.signal(Signal::TERM);
    let last = other.receive().await.unwrap();
    let Some(Reply::Closed(closed)) = last else { panic!("expected the end, got {last:?}") };
    assert_eq!(closed.reason(), v1::CloseReason::Shutdown);
    assert!(served.exit().await.success());
    assert!(served.log().contains("without a thread that is stuck"), "the tick has ended");
}

#[tokio::test]
async fn a_slow_tick_is_counted_and_logged_with_its_cause() {
    let served = start("1h", &[]);
    let mut play = join(served.channel().await, "crowd").await;
    play.ask(Request::Tick(tick_adding_bots(1000))).await;

    assert!(served.metric(r#"slow_ticks_total{cause="cover"}"#) >= 1.0);
    until("it is logged", async || served.log().contains(r#"slow tick session="crowd""#)).await;
}

#[tokio::test]
async fn a_process_that_was_suspended_is_not_stuck() {
    let served = start("2s", &[]);
    served.signal(Signal::STOP);
    sleep(Duration::from_millis(2500)).await;
    served.signal(Signal::CONT);

    assert_eq!(served.get("/healthz").status, 200);
    assert!(!served.log().contains("stuck"));
}

/// A file whose reader waits for as long as the test keeps it open and writes nothing.
fn make_fifo(path: &Path) {
    assert!(Command::new("mkfifo").arg(path).status().unwrap().success());
}

#[tokio::test]
async fn a_tuning_file_that_never_answers_stops_neither_ticks_nor_the_exit() {
    let folder = tempfile::tempdir().unwrap();
    let (tuning, fifo) = (folder.path().join("tuning.yaml"), folder.path().join("fifo"));
    fs::write(&tuning, "{}").unwrap();
    let mut served = Served::start(&["--tuning", tuning.to_str().unwrap()]);
    make_fifo(&fifo);
    fs::rename(fifo, &tuning).unwrap();
    let _silent = File::options().read(true).write(true).open(tuning).unwrap();
    // The file is read every 200 ms.
    sleep(Duration::from_millis(500)).await;

    let mut session = served.client().await.open(open("match")).await.unwrap();
    assert_eq!(session.tick(tick(0.1)).await.unwrap().tick, 1);
    assert_eq!(served.get("/healthz").status, 200);
    served.signal(Signal::TERM);
    assert!(served.exit().await.success());
}

#[tokio::test]
async fn a_signal_ends_a_start_that_waits_for_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let fifo = folder.path().join("cert.pem");
    make_fifo(&fifo);
    let path = fifo.to_str().unwrap();
    let mut served = Served::spawn_unread(
        serve_command(&["--tls-cert", path, "--tls-key", path]).stderr(Stdio::null()),
    );
    // This returns once the server has opened the other end.
    let _silent = File::options().write(true).open(fifo).unwrap();

    served.signal(Signal::TERM);
    assert!(served.exit().await.success());
}
