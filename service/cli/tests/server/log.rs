//! The log: a reader that is slow or gone, and the text of users.

use std::fs;
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::Stdio;

use defilade_sdk::v1::command::Kind;
use defilade_sdk::{Client, Session, v1};
use rustix::process::Signal;
use serde_json::Value;
use tokio::time::timeout;

use crate::support::messages::{open, tick_doing};
use crate::support::{PATIENCE, Served, serve_command, until};

const DROPPED: &str = "log_lines_dropped_total";

/// Opens a session whose lines are long, so that few fill the queue.
async fn open_talkative(served: &Served) -> Session {
    served.client().await.open(open(&"m".repeat(256))).await.unwrap()
}

/// Plays a tick that logs, and tells how many lines.
async fn log_lines(session: &mut Session) -> usize {
    let (actor, state) = ("hero".to_owned(), "sitting".to_owned());
    let nameless = Kind::RequestState(v1::RequestState { actor, state, ..Default::default() });
    let played = timeout(PATIENCE, session.tick(tick_doing(0.1, vec![nameless; 30]))).await;
    let events = played.expect("the tick thread hangs").unwrap().events;
    events.iter().filter(|event| matches!(event.kind, Some(v1::event::Kind::Log(_)))).count()
}

/// Logs 1.5 MB or more, which is more than a pipe and the queue hold, and tells how many lines.
async fn flood(session: &mut Session) -> usize {
    let mut lines = 0;
    while lines < 4000 {
        lines += log_lines(session).await;
    }
    lines
}

#[tokio::test]
async fn a_log_that_nobody_reads_stops_neither_ticks_nor_the_exit() {
    let (_unread, stderr) = io::pipe().unwrap();
    let mut served = Served::spawn_logging_to(&mut serve_command(&[]), stderr);
    flood(&mut open_talkative(&served).await).await;

    assert!(served.metric(DROPPED) > 0.0);
    assert_eq!(served.get("/healthz").status, 200);
    served.signal(Signal::TERM);
    assert!(served.exit().await.success());
}

#[tokio::test]
async fn a_log_that_flows_again_has_whole_lines_and_says_how_many_are_missing() {
    for is_nonblocking in [false, true] {
        let (reader, stderr) = UnixStream::pair().unwrap();
        reader.set_read_timeout(Some(PATIENCE)).unwrap();
        stderr.set_nonblocking(is_nonblocking).unwrap();
        let flags = ["--log-format", "json"];
        let mut served =
            Served::spawn_logging_to(&mut serve_command(&flags), OwnedFd::from(stderr));
        let mut session = open_talkative(&served).await;
        // One more line tells of the opening.
        let logged = flood(&mut session).await + 1;
        let dropped = served.metric(DROPPED) as usize;

        let parse = |line: io::Result<String>| serde_json::from_str::<Value>(&line.unwrap());
        let mut lines = BufReader::new(reader).lines().map(|line| parse(line).unwrap());
        assert_eq!(lines.by_ref().take(logged - dropped).count(), logged - dropped);
        let report = lines.next().unwrap();
        assert!(report["message"].as_str().unwrap().contains("were dropped"), "{report}");
        assert_eq!(report["lines"], dropped);

        session.close().await.unwrap();
        served.signal(Signal::TERM);
        assert!(served.exit().await.success());
        let last: Vec<Value> = lines.map(|line| line["message"].clone()).collect();
        assert_eq!(last[..2], ["session closed", "stopping"]);
    }
}

#[tokio::test]
async fn lines_for_a_closed_pipe_are_counted_as_dropped() {
    let (reader, stderr) = io::pipe().unwrap();
    let mut served = Served::spawn_logging_to(&mut serve_command(&[]), stderr);
    drop(reader);
    let mut session = open_talkative(&served).await;

    until("lines are dropped", async || {
        log_lines(&mut session).await;
        served.metric(DROPPED) > 0.0
    })
    .await;

    served.signal(Signal::TERM);
    assert!(served.exit().await.success());
}

/// An output that takes not one more byte, and its other end.
fn full_output() -> (Stdio, UnixStream) {
    let (mut output, unread) = UnixStream::pair().unwrap();
    output.set_nonblocking(true).unwrap();
    let full = std::iter::repeat_with(|| output.write(&[0; 1024])).find_map(Result::err);
    assert_eq!(full.unwrap().kind(), ErrorKind::WouldBlock);
    output.set_nonblocking(false).unwrap();
    (OwnedFd::from(output).into(), unread)
}

#[tokio::test]
async fn outputs_that_are_full_from_the_start_stop_neither_the_demo_nor_an_exit() {
    let folder = tempfile::tempdir().unwrap();
    let endpoint = format!("unix:{}", folder.path().join("play.sock").display());
    let start = || {
        let ((stdout, unread_out), (stderr, unread_error)) = (full_output(), full_output());
        let mut command = serve_command(&["--demo", "--grpc", &endpoint]);
        (Served::spawn_unread(command.stdout(stdout).stderr(stderr)), [unread_out, unread_error])
    };
    let (mut served, _unread) = start();
    let demo_plays = async || {
        let Ok(client) = Client::connect(&endpoint).await else { return false };
        client.list_sessions().await.unwrap().iter().any(|session| session.tick > 1)
    };
    timeout(PATIENCE, until("the demo plays", demo_plays)).await.expect("the service hangs");

    let (mut on_a_taken_socket, _unread) = start();
    assert_eq!(on_a_taken_socket.exit().await.code(), Some(2));
    served.signal(Signal::TERM);
    assert!(served.exit().await.success());
}

#[tokio::test]
async fn the_text_of_users_stays_text_in_both_formats() {
    const TEXT: &str = "a\nFORGED\r\u{1b}[2J\u{9b}2J\u{85}\u{2028}\u{202e}z";
    for format in ["text", "json"] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(TEXT);
        fs::write(&path, "{}").unwrap();
        let tuning = path.to_str().unwrap();
        let served =
            Served::start(&["--log-format", format, "--log-level", "debug", "--tuning", tuning]);
        let mut session = served.client().await.open(open(TEXT)).await.unwrap();
        let profile = serde_json::json!({ "profiles": { TEXT: { "no_such_key": 1 } } }).to_string();
        let (actor, state) = (TEXT.to_owned(), TEXT.to_owned());
        let commands = [
            Kind::SetTuning(v1::Tuning { text: profile }),
            Kind::RequestState(v1::RequestState { actor, state, ..Default::default() }),
        ];
        session.tick(tick_doing(0.1, commands)).await.unwrap();
        fs::write(&path, "no_such_key: 1").unwrap();
        until("it logs the path", async || served.log().contains("file is broken")).await;

        let log = served.log();
        let lines: Vec<&str> = log.lines().filter(|line| line.contains("FORGED")).collect();
        assert!(lines.len() >= 4, "{log}");
        for line in lines {
            assert!(line.bytes().all(|byte| matches!(byte, b' '..=b'~')), "{line:?}");
            assert!(line.contains("a\\nFORGED\\r"), "{line:?}");
            if format == "json" {
                let line: Value = serde_json::from_str(line).unwrap();
                let text = line.get("session").unwrap_or(&line["fault"]).as_str().unwrap();
                assert!(text.contains(TEXT), "{line}");
            }
        }
    }
}
