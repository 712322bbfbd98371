//! A folder as the store, and what can go wrong with it.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, SystemTime};

use defilade_sdk::v1::{Answer, Probe};
use defilade_sdk::{Error, level_hash};
use rustix::process::Signal;

use crate::resume::{Site, TRIANGLE, entries, open_on_mesh, play_until_durable};
use crate::support::messages::{open, open_probing, tick};
use crate::support::{Served, refusal, serve_command, until};

const BRIEFLY: [&str; 4] = ["--keep-lost-session", "300ms", "--keep-unused-level", "100ms"];

fn has_file_of(site: &Site, file: &[u8]) -> bool {
    let is_its = |path: &Path| path.to_string_lossy().contains(&level_hash(file));
    entries(&site.store().join("levels")).iter().any(|path| is_its(path))
}

/// Waits for a sweep, by an unused level that it removes.
async fn until_swept(site: &Site, served: &Served) {
    let file = [TRIANGLE, b"# unused"].concat();
    served.client().await.upload_level(&file).await.unwrap();
    until("the store is swept", async || !has_file_of(site, &file)).await;
}

#[tokio::test]
async fn a_users_files_in_the_stores_folder_are_left_alone() {
    let site = Site::new();
    let hash = level_hash(b"mine");
    let names = [
        "levels/arena.obj".to_owned(),
        format!("levels/{hash}"),
        "sessions/monday/notes.txt".to_owned(),
        format!("sessions/{hash}/0"),
        format!("sessions/{hash}/lock"),
        format!("sessions/{hash}/owner"),
    ];
    let mut paths = names.map(|name| site.store().join(name)).to_vec();
    for path in &paths {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "mine").unwrap();
        File::open(path).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    let before = site.records();
    let served = site.serve(&BRIEFLY);
    let session = served.client().await.open(open("match")).await.unwrap();
    let record = site.records().into_iter().find(|path| !before.contains(path)).unwrap();
    paths.push(record.join("notes.txt"));
    fs::write(record.join("notes.txt"), "mine").unwrap();

    session.close().await.unwrap();
    until_swept(&site, &served).await;

    for path in &paths {
        assert_eq!(fs::read_to_string(path).ok().as_deref(), Some("mine"), "{}", path.display());
    }
    assert_eq!(entries(&site.store().join("sessions/monday")).len(), 1);
    assert_eq!(entries(&record).len(), 1);
}

#[tokio::test]
#[cfg(target_os = "linux")]
async fn a_host_that_keeps_trying_outlasts_a_restart_on_a_disk_that_takes_no_byte() {
    use rustix::process::{Resource, Rlimit, prlimit};

    let (site, flags) =
        (Site::new(), ["--keep-lost-session", "1s", "--keep-unused-level", "100ms"]);
    let served = site.serve(&flags);
    let client = served.client().await;
    let mut session = client.open(open_on_mesh(&client, "match").await).await.unwrap();
    let last = play_until_durable(&served, &mut session).await;
    drop(served);
    let (plain, mut limited) = (site.command(&flags), Command::new("sh"));
    limited.args(["-c", r#"trap "" XFSZ; ulimit -S -f 0; exec "$0" "$@""#]);
    limited.arg(plain.get_program()).args(plain.get_args());
    limited.envs(plain.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let served = Served::spawn(&mut limited);

    let free_the_disk = async {
        tokio::time::sleep(Duration::from_millis(3500)).await;
        assert!(served.metric(r#"resumes_total{outcome="unavailable"}"#) > 0.0);
        let unlimited = Rlimit { current: None, maximum: None };
        prlimit(Some(served.pid()), Resource::Fsize, unlimited).unwrap();
    };
    let (next, ()) = tokio::join!(session.tick(tick(0.1)), free_the_disk);

    assert_eq!(next.unwrap().tick, last + 1);
}

#[tokio::test]
async fn a_service_leaves_the_match_and_the_level_of_another_that_is_down() {
    let site = Site::new();
    let served = site.serve(&BRIEFLY);
    let store = site.store().display().to_string();
    let neighbour = Served::start(
        &[&["--store", &store, "--checkpoint-interval", "10ms"], &BRIEFLY[..]].concat(),
    );
    let client = served.client().await;
    let mut session = client.open(open_on_mesh(&client, "match").await).await.unwrap();
    let last = play_until_durable(&served, &mut session).await;

    drop(served);
    for _ in 0..2 {
        until_swept(&site, &neighbour).await;
    }

    let _served = site.serve(&[]);
    assert_eq!(session.tick(tick(0.1)).await.unwrap().tick, last + 1);
}

#[tokio::test]
async fn unused_levels_make_room_on_the_disk_and_that_of_a_stored_match_does_not() {
    let (site, flags) = (Site::new(), ["--level-budget", "1MiB"]);
    let served = site.serve(&flags);
    let client = served.client().await;
    let mut session = client.open(open_on_mesh(&client, "match").await).await.unwrap();
    let last = play_until_durable(&served, &mut session).await;
    drop(served);
    let served = site.serve(&flags);
    let client = served.client().await;

    for number in 0..40 {
        let padding = format!("# level {number:7}\n").repeat(10_000);
        client.upload_level(&[TRIANGLE, padding.as_bytes()].concat()).await.unwrap();
    }

    let files = entries(&site.store().join("levels"));
    let bytes: u64 = files.iter().map(|path| path.metadata().unwrap().len()).sum();
    assert!((900_000..=1 << 20).contains(&bytes), "{bytes} bytes");
    assert_eq!(session.tick(tick(0.1)).await.unwrap().tick, last + 1);
}

#[tokio::test]
async fn a_paused_match_on_a_mesh_outlasts_the_removal_of_the_stores_folder() {
    for signal in [Signal::TERM, Signal::KILL] {
        let site = Site::new();
        let mut served = site.serve(&[]);
        let client = served.client().await;
        let mut session = client.open(open_on_mesh(&client, "match").await).await.unwrap();
        let last = play_until_durable(&served, &mut session).await;

        fs::rename(site.store(), site.0.path().join("removed")).unwrap();

        if signal == Signal::KILL {
            let is_back = || site.records().iter().any(|record| record.join("1").exists());
            until("it is stored again", async || is_back()).await;
        }
        served.signal(signal);
        served.exit().await;
        let _served = site.serve(&[]);
        assert_eq!(session.tick(tick(0.1)).await.unwrap().tick, last + 1);
    }
}

#[tokio::test]
async fn so_does_a_match_that_is_paused_within_a_tick() {
    let site = Site::new();
    let served = site.serve(&[]);
    let mut session = served.client().await.open(open_probing("match")).await.unwrap();
    let answer = |_: &Probe| Answer::default();
    until("it is durable", async || {
        session.tick_with(tick(0.1), answer).await.unwrap();
        served.metric("checkpoint_duration_seconds_count") >= 6.0
    })
    .await;
    let last = session.tick_with(tick(0.1), answer).await.unwrap().tick;
    assert!(matches!(session.tick(tick(0.1)).await, Err(Error::ProbesUnanswered)));

    fs::rename(site.store(), site.0.path().join("removed")).unwrap();

    let is_back = || site.records().iter().any(|record| record.join("1").exists());
    until("it is stored again", async || is_back()).await;
    drop(served);
    let _served = site.serve(&[]);
    assert_eq!(session.tick_with(tick(0.1), answer).await.unwrap().tick, last + 2);
}

#[tokio::test]
async fn a_store_that_cannot_be_written_is_warned_of_at_the_start() {
    let site = Site::new();
    fs::write(site.store(), "a file in the folder's place").unwrap();

    let served = site.serve(&[]);

    until("it warns", async || served.log().contains("the store cannot be written")).await;
    assert!(served.log().contains(site.store().to_str().unwrap()));
    assert!(!served.client().await.open(open("match")).await.unwrap().is_durable());
}

#[tokio::test]
async fn a_paused_game_that_makes_no_call_outlasts_a_graceful_restart() {
    let site = Site::new();
    let mut served = site.serve(&BRIEFLY);
    let client = served.client().await;
    let mut session = client.open(open_on_mesh(&client, "match").await).await.unwrap();
    let last = play_until_durable(&served, &mut session).await;

    served.signal(Signal::TERM);
    served.exit().await;
    let served = site.serve(&BRIEFLY);
    for _ in 0..2 {
        until_swept(&site, &served).await;
    }

    assert_eq!(session.tick(tick(0.1)).await.unwrap().tick, last + 1);
    drop(session);
    until("it expires as any other", async || site.records().is_empty()).await;
}

#[test]
fn a_url_that_cannot_be_used_is_refused_with_the_cause_and_without_the_password() {
    let cases = [
        ("redis://:hunter/2@localhost:6379", "%2F"),
        ("redis://user:12#hunter@localhost", "%23"),
        ("redis+sentinel://:hunter@localhost:26379/main", "Sentinel"),
        ("redis://:hunter@localhost:26379,localhost:26380", "lists of hosts"),
        ("hunter.example:6379", "put redis:// before it"),
        ("postgres://:hunter@localhost", "scheme"),
        ("redis:/:hunter@localhost", "begins with redis://"),
        ("redis://:hunter@localhost/zero", "database"),
    ];
    for (url, cause) in cases {
        // The address cannot be bound, so a service that takes the URL does not stay.
        let output =
            serve_command(&["--store", url, "--grpc", "unix:/dev/null/x"]).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains(cause) && !message.contains("hunter"), "{url}: {message}");
    }
}

/// Release 0.1.0 took UTF-16 without a byte order mark, and named the file by its hash alone.
#[tokio::test]
async fn a_stored_level_opens_in_an_encoding_that_an_upload_may_not_have() {
    let site = Site::new();
    let file: Vec<u8> = TRIANGLE.iter().flat_map(|&byte| [byte, 0]).collect();
    fs::create_dir_all(site.store().join("levels")).unwrap();
    fs::write(site.store().join("levels").join(level_hash(&file)), &file).unwrap();
    let served = site.serve(&[]);
    let client = served.client().await;

    assert_eq!(client.get_level(&level_hash(&file)).await.unwrap().unwrap().triangles, 1);
    let refused = refusal(client.upload_level(&[&file[..], b"\n\0"].concat()).await);
    assert!(refused.rule.contains("save the file as UTF-8"), "{refused}");
}
