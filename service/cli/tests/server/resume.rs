//! Resuming, taking over, snapshots, and the folder that they are kept in.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use defilade_sdk::v1::play_request::Kind as Request;
use defilade_sdk::v1::play_response::Kind as Reply;
use defilade_sdk::v1::{self, CloseReason, NameTable, Open, RefusalCode, Resume};
use defilade_sdk::{Client, Error, Session};
use rustix::process::Signal;
use tempfile::TempDir;

use crate::support::messages::{open, open_probing, spawn, tick, tick_doing};
use crate::support::{RawPlay, Served, defilade, refusal, serve_command, until};

pub(crate) const TOKEN: &str = "a secret of the host's";
pub(crate) const TRIANGLE: &[u8] = b"v -9 0 -9\nv 0 0 9\nv 9 0 -9\nf 1 2 3\n";

/// A socket and a store that outlast the servers on them.
pub(crate) struct Site(pub(crate) TempDir);

impl Site {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn store(&self) -> PathBuf {
        self.0.path().join("store")
    }

    pub(crate) fn serve(&self, flags: &[&str]) -> Served {
        Served::spawn(&mut self.command(flags))
    }

    pub(crate) fn command(&self, flags: &[&str]) -> Command {
        let endpoint = format!("unix:{}", self.0.path().join("play.sock").display());
        let store = self.store().display().to_string();
        let own = ["--grpc", &endpoint, "--store", &store, "--checkpoint-interval", "10ms"];
        serve_command(&[&own, flags].concat())
    }

    pub(crate) fn records(&self) -> Vec<PathBuf> {
        entries(&self.store().join("sessions"))
    }
}

pub(crate) fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

pub(crate) fn resumable(id: &str) -> Open {
    Open { resume_token: TOKEN.to_owned(), ..open(id) }
}

/// Uploads a mesh, and gives an `Open` that places it.
pub(crate) async fn open_on_mesh(client: &Client, id: &str) -> Open {
    let hash = client.upload_level(TRIANGLE).await.unwrap().hash;
    let mut opening = open(id);
    opening.level.as_mut().unwrap().mesh = Some(v1::Mesh { hash, ..Default::default() });
    opening
}

/// Plays until the host has dropped its `Open`, and gives the number of the last tick.
pub(crate) async fn play_until_durable(served: &Served, session: &mut Session) -> u64 {
    let due = served.metric("checkpoint_duration_seconds_count") + 4.0;
    until("it is durable", async || {
        session.tick(tick(0.1)).await.unwrap();
        served.metric("checkpoint_duration_seconds_count") >= due
    })
    .await;
    session.tick(tick(0.1)).await.unwrap().tick
}

#[track_caller]
pub(crate) fn assert_closed<T: std::fmt::Debug>(outcome: Result<T, Error>, reason: CloseReason) {
    assert!(matches!(outcome, Err(Error::Closed(given)) if given == reason), "{outcome:?}");
}

#[tokio::test]
async fn a_session_and_its_level_outlast_either_signal() {
    for signal in [Signal::KILL, Signal::TERM] {
        let site = Site::new();
        let mut served = site.serve(&[]);
        let client = served.client().await;
        let mut session = client.open(open_on_mesh(&client, "match").await).await.unwrap();
        let last = play_until_durable(&served, &mut session).await;

        served.signal(signal);
        served.exit().await;
        let served = site.serve(&[]);

        assert_eq!(session.tick(tick(0.1)).await.unwrap().tick, last + 1);
        assert_eq!(served.metric(r#"resumes_total{outcome="resumed"}"#), 1.0);
        session.close().await.unwrap();
        assert_eq!(site.records(), [] as [PathBuf; 0]);
    }
}

#[tokio::test]
async fn a_young_session_outlasts_a_restart_with_another_tuning_file() {
    let site = Site::new();
    let mut served = site.serve(&[]);
    let mut session = served.client().await.open(resumable("match")).await.unwrap();
    session.tick(tick(0.1)).await.unwrap();
    served.signal(Signal::TERM);
    served.exit().await;
    let file = site.0.path().join("game.yaml");
    fs::write(&file, "state: {max_health: 50}").unwrap();
    let _served = site.serve(&["--tuning", file.to_str().unwrap()]);

    let result = session.tick(tick(0.1)).await.unwrap();

    assert_eq!((result.tick, result.actors[0].health), (2, 50.0));
}

#[tokio::test]
async fn one_damaged_checkpoint_is_survived_and_two_are_a_lost_session() {
    for slots in [&["0"][..], &["1"], &["0", "1"]] {
        let site = Site::new();
        let served = site.serve(&[]);
        let mut session = served.client().await.open(open("match")).await.unwrap();
        let last = play_until_durable(&served, &mut session).await;
        drop(served);
        for slot in slots {
            let path = site.records()[0].join(slot);
            let mut bytes = fs::read(&path).unwrap();
            *bytes.get_mut(40).unwrap() ^= 1;
            fs::write(path, bytes).unwrap();
        }
        let served = site.serve(&[]);

        let next = session.tick(tick(0.1)).await;

        match slots.len() {
            1 => assert_eq!(next.unwrap().tick, last + 1),
            _ => assert_closed(next, CloseReason::SessionLost),
        }
        assert!(served.log().contains("a checkpoint is damaged"));
    }
}

#[tokio::test]
async fn play_goes_on_while_the_store_cannot_be_written() {
    let site = Site::new();
    fs::write(site.store(), "a file in the folder's place").unwrap();
    let served = site.serve(&[]);
    let mut session = served.client().await.open(open("match")).await.unwrap();

    for is_durable in [false, true] {
        until("the replies tell", async || {
            session.tick(tick(0.1)).await.unwrap();
            session.is_durable() == is_durable
        })
        .await;
        fs::remove_file(site.store()).ok();
    }
    assert!(served.log().contains("session is not durable"));
}

#[tokio::test]
async fn a_new_host_takes_over_and_the_old_one_is_superseded() {
    let served = Served::start(&[]);
    let client = served.client().await;
    let mut old = client.open(open("match")).await.unwrap();
    old.tick(tick_doing(0.1, [spawn("late")])).await.unwrap();

    assert_closed(client.take_over("match", TOKEN).await, CloseReason::SessionLost);
    let mut new = client.take_over("match", old.resume_token().unwrap()).await.unwrap();

    assert_closed(old.tick(tick(0.1)).await, CloseReason::Superseded);
    assert_eq!(new.names().number(NameTable::Actors, "late"), Some(2));
    assert_eq!(new.tick(tick(0.1)).await.unwrap().tick, 2);
    assert!(!served.log().contains(new.resume_token().unwrap()));
}

#[tokio::test]
async fn an_open_can_be_sent_twice_and_a_late_resume_loses() {
    let served = Served::start(&[]);
    let stream = async || RawPlay::start(served.channel().await).await;
    let resume = |epoch| {
        let (session_id, resume_token) = ("match".to_owned(), TOKEN.to_owned());
        Request::Resume(Resume { session_id, resume_token, epoch, ..Default::default() })
    };
    let superseded = Reply::Closed(CloseReason::Superseded.into());
    let (mut first, mut second) = (stream().await, stream().await);

    let opened = first.ask(Request::Open(resumable("match"))).await;
    assert_eq!(second.ask(Request::Open(resumable("match"))).await, opened);
    assert_eq!(first.receive().await.unwrap(), Some(superseded.clone()));

    let Reply::Result(result) = second.ask(Request::Tick(tick(0.1))).await else { panic!() };
    let Reply::Resumed(resumed) = stream().await.ask(resume(3)).await else { panic!() };
    assert_eq!(resumed.last, Some(v1::resumed::Last::Result(result)));
    assert_eq!(stream().await.ask(resume(2)).await, superseded);
}

#[tokio::test]
async fn a_token_needs_an_id_and_some_length() {
    let served = Served::start(&[]);
    let mut play = RawPlay::start(served.channel().await).await;
    let short = Open { resume_token: "short".to_owned(), ..open("match") };
    for (opening, field) in [(resumable(""), "session_id"), (short, "resume_token")] {
        let Reply::Refusal(refusal) = play.ask(Request::Open(opening)).await else { panic!() };
        assert_eq!((refusal.field.as_str(), refusal.value.as_str()), (field, ""));
    }
}

#[tokio::test]
async fn an_id_stays_taken_after_a_crash_until_it_is_closed_or_expires() {
    for flags in [&[][..], &["--keep-lost-session", "300ms"]] {
        let site = Site::new();
        let served = site.serve(flags);
        let _session = served.client().await.open(open("match")).await.unwrap();
        drop(served);
        let served = site.serve(flags);
        let client = served.client().await;

        if flags.is_empty() {
            assert_eq!(refusal(client.open(open("match")).await).code(), RefusalCode::Duplicate);
            client.close_session("match").await.unwrap();
        }
        until("the record is gone", async || site.records().is_empty()).await;
        client.open(open("match")).await.unwrap();
    }
}

#[tokio::test]
async fn a_snapshot_opens_as_a_session_that_plays_the_same() {
    let served = Served::start(&[]);
    let client = served.client().await;
    let mut original = client.open(open("original")).await.unwrap();
    original.tick(tick_doing(0.1, [spawn("late")])).await.unwrap();

    let exported = client.export_snapshot("original").await.unwrap();
    let mut copy =
        client.open(Open { snapshot: exported.snapshot, ..Default::default() }).await.unwrap();

    assert_eq!((exported.tick, copy.opened().tick), (1, 1));
    assert_eq!(client.export_snapshot(copy.id()).await.unwrap().state_hash, exported.state_hash);
    assert_eq!(copy.tick(tick(0.1)).await.unwrap(), original.tick(tick(0.1)).await.unwrap());
    assert_eq!(copy.close().await.unwrap().unwrap(), original.close().await.unwrap().unwrap());
    let damaged = Open { snapshot: b"no snapshot".to_vec(), ..Default::default() };
    assert_eq!(refusal(client.open(damaged).await).field, "snapshot");
}

#[tokio::test]
async fn a_snapshot_waits_for_the_end_of_the_tick() {
    let served = Served::start(&[]);
    let client = served.client().await;
    let mut session = client.open(open_probing("match")).await.unwrap();
    assert!(matches!(session.tick(tick(0.1)).await, Err(Error::ProbesUnanswered)));

    let finish = session.tick_with(tick(0.0), |_| v1::Answer::default());
    let (exported, _) = tokio::join!(client.export_snapshot("match"), finish);

    assert!(exported.unwrap().tick >= 1);
}

#[tokio::test]
async fn a_scenario_rides_out_a_restart() {
    let site = Site::new();
    let served = site.serve(&[]);
    let mut run = defilade();
    run.args([
        "run",
        "../../tests/scenarios/ai/flinch.yaml",
        "--json",
        "--endpoint",
        &served.endpoints[0],
    ]);
    let mut child = run.stdout(Stdio::piped()).spawn().unwrap();
    // It cannot get far ahead of this reader, so the kill falls in its play.
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(lines.by_ref().take(20).count(), 20);

    drop(served);
    let served = site.serve(&[]);

    assert!(lines.count() > 0 && child.wait().unwrap().success());
    assert_eq!(served.metric(r#"resumes_total{outcome="resumed"}"#), 1.0);
}

#[tokio::test(flavor = "current_thread")]
#[ignore = "opens 250,000 sessions"]
#[cfg(target_os = "linux")]
async fn long_opening_and_closing_sessions_leaves_memory_and_the_store_flat() {
    let site = Site::new();
    let served = site.serve(&["--log-level", "warn"]);
    let client = served.client().await;
    let churn = async |sessions: usize| {
        let host = async |_| {
            for _ in 0..sessions / 16 {
                let mut session = client.open(open("")).await.unwrap();
                session.tick(tick(0.1)).await.unwrap();
                session.close().await.unwrap();
            }
        };
        futures_util::future::join_all((0..16).map(host)).await;
        let status = fs::read_to_string(format!("/proc/{}/status", served.pid().as_raw_pid()));
        let line =
            status.unwrap().lines().find(|line| line.starts_with("VmRSS")).unwrap().to_owned();
        line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap()
    };

    // The allocator takes tens of thousands to reach its peak, over the store's many threads. It then
    // still varies by megabytes, so only a long run can tell a small leak from that.
    let mut resident_kib = Vec::new();
    for _ in 0..5 {
        resident_kib.push(churn(50_000).await);
    }

    println!("resident after each 50,000 sessions: {resident_kib:?} KiB");
    let grown_bytes = resident_kib[4].saturating_sub(resident_kib[0]) * 1024;
    assert!(grown_bytes < 35 * 200_000, "that is over 35 bytes a session");
    until("the store is empty", async || site.records().is_empty()).await;
}
