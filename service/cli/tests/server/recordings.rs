//! What a server records, and what the command makes of it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Stdio};

use defilade_sdk::v1::command::Kind;
use defilade_sdk::v1::{self, Open, RefusalCode, Tick};
use defilade_sdk::{Client, Session};
use rustix::process::Signal;
use tempfile::TempDir;

use crate::support::messages::{
    actor, open, open_claimed, open_probing, tick, tick_doing, tick_with_hit_boxes,
};
use crate::support::{Served, defilade, refusal, until};

const BARRIER: &[u8] = include_bytes!("../../../../tests/scenarios/core/barrier.obj");

/// A folder for a server's socket, store and recordings, and for what is made of them.
struct Site(TempDir);

impl Site {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    fn endpoint(&self) -> String {
        format!("unix:{}", self.path("play.sock"))
    }

    fn serve(&self, flags: &[&str]) -> Served {
        let (endpoint, tapes) = (self.endpoint(), self.path("tapes"));
        Served::start(&[&["--grpc", &endpoint, "--recordings", &tapes], flags].concat())
    }

    fn serve_with_store(&self) -> Served {
        self.serve(&["--store", &self.path("store"), "--checkpoint-interval", "10ms"])
    }

    /// The server's files, oldest first.
    fn tapes(&self) -> Vec<String> {
        let entries = fs::read_dir(self.path("tapes")).into_iter().flatten().map(Result::unwrap);
        let mut files: Vec<_> =
            entries.map(|it| (it.metadata().unwrap().modified().unwrap(), it.path())).collect();
        files.sort();
        files.into_iter().map(|(_, path)| path.display().to_string()).collect()
    }

    /// Runs the command, and gives all that it printed.
    #[track_caller]
    fn run(&self, arguments: &[&str], status: i32) -> String {
        let mut command = defilade();
        command.current_dir(self.0.path()).env("DEFILADE_ENDPOINT", self.endpoint());
        let output = command.args(arguments).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(status), "{text}");
        text
    }
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "wanted `{part}` in:\n{text}");
    }
}

/// A barrier that is a file of its own, at this distance.
async fn barrier(client: &Client, id: &str, x: f64) -> v1::Shape {
    let file = [BARRIER, format!("# {id}\n").as_bytes()].concat();
    let hash = client.upload_level(&file).await.unwrap().hash;
    let mesh = v1::Mesh { hash, position: Some([x, 0.0, 0.0].into()), ..Default::default() };
    let geometry = Some(v1::shape::Geometry::Mesh(mesh));
    v1::Shape { id: id.to_owned(), geometry, ..Default::default() }
}

/// The hero, whom the engine moves, and a bot that shoots at it over a barrier.
async fn open_fight(client: &Client, id: &str, record: bool) -> Session {
    let mut open = Open { record, ..open(id) };
    open.level.as_mut().unwrap().shapes.push(barrier(client, "first", 300.0).await);
    open.actors.push(v1::Spawn {
        position: Some([900.0, 0.0, 0.0].into()),
        movement: v1::MovementMode::Hosted.into(),
        weapons: Some(v1::Loadout { names: vec!["rifle".to_owned()] }),
        ai: Some(v1::Ai { targets: vec!["hero".to_owned()], ..Default::default() }),
        ..actor("bot")
    });
    client.open(open).await.unwrap()
}

/// Ticks of a quarter second, as an engine sends them: by handle, and with all of the input.
async fn play(session: &mut Session, ticks: u32) {
    for count in 0..ticks {
        let position = Some([0.0, f64::from(count % 40), 0.0].into());
        let input = v1::Input {
            who: Some(v1::input::Who::Handle(1)),
            sequence: count,
            r#move: Some([0.0, 1.0, 0.0].into()),
            buttons: Some(v1::Buttons { crouch: count % 8 < 4, ..Default::default() }),
            body: Some(v1::Body { position, grounded: true, ..Default::default() }),
            ..Default::default()
        };
        session.tick(Tick { inputs: vec![input], ..tick(0.25) }).await.unwrap();
    }
}

#[tokio::test]
async fn the_last_minute_is_saved_replays_alone_and_becomes_a_scenario() {
    for has_store in [false, true] {
        let site = Site::new();
        let served = if has_store { site.serve_with_store() } else { site.serve(&[]) };
        let client = served.client().await;
        let mut session = open_fight(&client, "match", false).await;
        play(&mut session, 320).await;
        client.retune("match", "weapons: {rifle: {primary: {BaseDamage: 1}}}").await.unwrap();
        session.tick(tick(f64::NAN)).await.unwrap_err();
        let late = Kind::AddShape(barrier(&client, "second", 600.0).await);
        let bad = Kind::Despawn(v1::Despawn { actor: "nobody".to_owned() });
        session.tick(tick_doing(0.25, [bad, late])).await.unwrap();
        play(&mut session, 9).await;
        let saved = site.run(&["save", "recording", "match", "bug.rec"], 0);
        assert_has(&saved, &["wrote bug.rec", "ticks 61 to 330 (67.5 s)"]);
        drop(served);

        assert_has(&site.run(&["replay", "bug.rec"], 0), &["ticks 61 to 330 (67.5 s)"]);
        site.run(&["replay", "bug.rec", "--to-scenario", "case/bug.yaml"], 0);
        let scenario = fs::read_to_string(site.path("case/bug.yaml")).unwrap();
        assert_has(&scenario, &["bug-start.snapshot", "set_tuning", "# Left out", "crouch: true"]);
        fs::remove_file(site.path("bug.rec")).unwrap();
        fs::rename(site.path("case"), site.path("moved")).unwrap();
        assert_has(&site.run(&["run", "moved", "--traces", "engine"], 0), &["1 passed"]);
        assert_eq!(site.tapes(), [""; 0]);
    }
}

#[tokio::test]
async fn a_saved_snapshot_starts_a_scenario() {
    let site = Site::new();
    let served = site.serve(&[]);
    let mut session = served.client().await.open(open("match")).await.unwrap();
    play(&mut session, 8).await;
    site.run(&["save", "snapshot", "match", "now.snapshot"], 0);
    let scenario = "snapshot: now.snapshot\nsteps: [{expect: {hero.position: [0, 7, 0]}}]";
    fs::write(site.path("s.yaml"), scenario).unwrap();
    site.run(&["run", "s.yaml"], 0);

    assert_has(&site.run(&["save", "snapshot", "match", "s.yaml"], 2), &["is not a snapshot"]);
    assert_has(&site.run(&["save", "recording", "other", "x.rec"], 2), &["no such session"]);
    assert!(!Path::new(&site.path("x.rec")).exists());
}

#[tokio::test]
async fn a_whole_session_goes_to_a_file_with_a_safe_name_even_in_a_shutdown() {
    let site = Site::new();
    let mut served = site.serve(&["--recording-memory", "0"]);
    let client = served.client().await;
    let id = format!("../../{}\n\0é", "x".repeat(200));
    let mut closed = open_fight(&client, &id, true).await;
    play(&mut closed, 300).await;
    assert_has(&refusal(client.save_recording(&id).await).rule, &["--recording-memory"]);
    closed.close().await.unwrap();
    served.until_metric("recordings_saved_total", 1.0).await;

    let mut probing = client.open(Open { record: true, ..open_probing("probing") }).await.unwrap();
    for _ in 0..5 {
        probing.tick_with(tick(0.1), |_| v1::Answer::default()).await.unwrap();
    }
    served.signal(Signal::TERM);
    served.exit().await;

    let tapes = site.tapes();
    let [first, second] = [0, 1].map(|index| site.run(&["replay", &tapes[index]], 0));
    assert_has(&first, &["Z-______xxx", "ticks 1 to 300"]);
    assert_has(&second, &["Z-probing.rec", "ticks 1 to 5"]);
    assert!(!(first + &second).contains("cut short"));
}

#[tokio::test]
async fn a_killed_server_leaves_a_file_that_replays_and_the_session_goes_on_in_another() {
    let site = Site::new();
    let served = site.serve_with_store();
    let client = served.client().await;
    let mut session = open_fight(&client, "match", true).await;
    until("there are checkpoints and ticks in the file", async || {
        play(&mut session, 8).await;
        let size = site.tapes().first().map_or(0, |tape| fs::metadata(tape).unwrap().len());
        served.metric("checkpoint_duration_seconds_count") > 3.0 && size > 12_000
    })
    .await;
    drop(served);
    let served = site.serve_with_store();
    play(&mut session, 8).await;
    let last = session.tick(tick(0.1)).await.unwrap().tick;
    session.close().await.unwrap();
    served.until_metric("recordings_saved_total", 1.0).await;

    let tapes = site.tapes();
    assert_has(&site.run(&["replay", &tapes[0]], 0), &["cut short", "ticks 1 to "]);
    let second = site.run(&["replay", &tapes[1]], 0);
    assert!(second.contains(&format!(" to {last} ")) && !second.contains("ticks 1 "), "{second}");
}

#[tokio::test]
async fn old_files_make_room_and_one_that_cannot_fit_ends_early() {
    const BUDGET: u64 = 30_000;
    let site = Site::new();
    let served = site.serve(&["--recording-disk", &BUDGET.to_string()]);
    let client = served.client().await;
    fs::create_dir(site.path("tapes")).unwrap();
    fs::write(site.path("tapes/mine.rec"), [0; 40_000]).unwrap();
    for (saved, id, ticks) in [(1.0, "short", 4), (2.0, "long", 600)] {
        let mut session = client.open(Open { record: true, ..open(id) }).await.unwrap();
        play(&mut session, ticks).await;
        session.close().await.unwrap();
        served.until_metric("recordings_saved_total", saved).await;
    }
    assert_eq!(served.metric("recording_failures_total"), 1.0);
    assert_has(&served.log(), &["--recording-disk"]);
    let [mine, long] = &site.tapes()[..] else { panic!("{:?}", site.tapes()) };
    assert!(mine.ends_with("mine.rec") && fs::metadata(long).unwrap().len() <= BUDGET);
    assert_has(&site.run(&["replay", long], 0), &["-long.rec: ticks 1 to "]);
}

/// Records a whole session of so many ticks, and gives the file's path.
async fn record(site: &Site, served: &Served, id: &str, ticks: u32) -> String {
    let saved = served.metric("recordings_saved_total");
    let mut session = served.client().await.open(Open { record: true, ..open(id) }).await.unwrap();
    play(&mut session, ticks).await;
    session.close().await.unwrap();
    served.until_metric("recordings_saved_total", saved + 1.0).await;
    site.tapes().into_iter().find(|path| path.ends_with(&format!("Z-{id}.rec"))).unwrap()
}

fn exists(path: &str) -> bool {
    Path::new(path).exists()
}

#[tokio::test]
async fn the_recording_of_a_fault_outlasts_the_others() {
    let site = Site::new();
    let served = site.serve(&["--recording-disk", "30000"]);
    // Nothing makes the binary panic, so this file gets the name that a panic would give it.
    let doomed = record(&site, &served, "doomed", 4).await;
    let fault = doomed.replace("doomed", "doomed-fault");
    fs::rename(doomed, &fault).unwrap();
    let lookalike = record(&site, &served, "no-fault", 4).await;
    for number in 0..8 {
        record(&site, &served, &format!("routine-{number}"), 20).await;
    }
    assert!(exists(&fault) && !exists(&lookalike), "{:?}", site.tapes());

    record(&site, &served, "endless", 600).await;
    assert_eq!(served.metric("recording_failures_total"), 1.0);
    assert!(exists(&fault), "{:?}", site.tapes());
}

#[tokio::test]
async fn making_room_spares_what_a_user_has_put_in_the_folder() {
    let site = Site::new();
    let served = site.serve(&["--recording-disk", "30000"]);
    let first = record(&site, &served, "first", 4).await;
    let (copy, notes) = (first.replace("first", "first-keep"), first.replace("first", "notes"));
    fs::copy(&first, &copy).unwrap();
    fs::write(&notes, "n".repeat(40_000)).unwrap();
    for number in 0..8 {
        record(&site, &served, &format!("routine-{number}"), 20).await;
    }
    assert!(!exists(&first) && exists(&copy) && exists(&notes), "{:?}", site.tapes());
    assert_eq!(served.metric("recording_failures_total"), 0.0);
}

#[tokio::test]
async fn making_room_spares_the_file_that_another_service_is_writing() {
    let site = Site::new();
    let other = Served::start(&["--recordings", &site.path("tapes")]);
    let open = Open { record: true, ..open("paused") };
    let mut paused = other.client().await.open(open).await.unwrap();
    play(&mut paused, 8).await;
    until("its file is there", async || !site.tapes().is_empty()).await;
    let file = site.tapes().remove(0);

    let served = site.serve(&["--recording-disk", "30000"]);
    let first = record(&site, &served, "first", 20).await;
    for number in 0..8 {
        record(&site, &served, &format!("routine-{number}"), 20).await;
    }
    assert!(exists(&file) && !exists(&first), "{:?}", site.tapes());
}

#[tokio::test]
async fn only_the_user_of_the_service_can_read_its_recordings() {
    let site = Site::new();
    let file = record(&site, &site.serve(&[]), "match", 4).await;
    let mode = |path: &str| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    assert_eq!((mode(&site.path("tapes")), mode(&file)), (0o700, 0o600));
}

#[tokio::test]
async fn sixteen_claimed_actors_with_sixteen_hit_boxes_keep_a_minute() {
    let site = Site::new();
    let served = site.serve(&[]);
    let client = served.client().await.with_resume(None);
    let mut session = client.open(open_claimed("match", 16)).await.unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    // The oldest 15 seconds go once there are 75, so this is the most that is ever held.
    for _ in 0..74 * 60 {
        session.tick(tick_with_hit_boxes(16, 16, &mut random)).await.unwrap();
    }
    let saved = site.run(&["save", "recording", "match", "m.rec"], 0);
    assert_has(&saved, &["ticks 1 to 4440 (74.0 s)"]);
}

#[tokio::test]
async fn a_recording_without_a_tick_is_refused_and_the_older_file_stays() {
    let site = Site::new();
    let served = site.serve(&["--recording-memory", "64KiB"]);
    let client = served.client().await;
    let mut session = client.open(open("match")).await.unwrap();
    let save = |status| site.run(&["save", "recording", "match", "m.rec"], status);
    assert_has(&save(2), &["has no tick"]);
    assert!(!exists(&site.path("m.rec")));

    play(&mut session, 4).await;
    save(0);
    let text = format!("# {}", "x".repeat(100_000));
    session.tick(tick_doing(0.1, [Kind::SetTuning(v1::Tuning { text })])).await.unwrap();
    assert_eq!(refusal(client.save_recording("match").await).code(), RefusalCode::Limit);
    assert_has(&save(2), &["--recording-memory"]);
    assert_has(&site.run(&["replay", "m.rec"], 0), &["ticks 1 to 4"]);
}

#[tokio::test]
async fn a_save_that_finds_no_room_leaves_the_older_file_and_nothing_else() {
    let site = Site::new();
    let served = site.serve(&[]);
    let mut session = served.client().await.open(open("match")).await.unwrap();
    for kind in ["recording", "snapshot"] {
        let path = site.path(&format!("{kind}s/last"));
        play(&mut session, 4).await;
        site.run(&["save", kind, "match", &path], 0);
        let older = fs::read(&path).unwrap();
        play(&mut session, 4).await;

        // To the writer, a limit on the size of files is like a full disk.
        let mut limited = Command::new("sh");
        limited.args(["-c", r#"trap '' XFSZ; ulimit -f 1; exec "$@""#, "sh"]);
        limited.arg(defilade().get_program()).args(["save", kind, "match", &path]);
        let output = limited.env("DEFILADE_ENDPOINT", site.endpoint()).output().unwrap();
        assert_has(&String::from_utf8_lossy(&output.stderr), &["cannot write"]);
        assert!(fs::read(&path).unwrap() == older, "the older {kind} is lost");
        assert_eq!(fs::read_dir(site.path(&format!("{kind}s"))).unwrap().count(), 1);

        site.run(&["save", kind, "match", &path], 0);
        assert!(fs::read(&path).unwrap() != older);
    }
}

#[tokio::test]
async fn a_recording_can_be_saved_to_standard_output() {
    let site = Site::new();
    let served = site.serve(&[]);
    let mut session = served.client().await.open(open("match")).await.unwrap();
    play(&mut session, 4).await;
    let mut save = defilade();
    save.args(["save", "recording", "match", "/dev/stdout", "--endpoint", &site.endpoint()]);
    fs::write(site.path("piped.rec"), save.output().unwrap().stdout).unwrap();
    save.stdout(fs::File::create(site.path("redirected.rec")).unwrap()).output().unwrap();
    for file in ["piped.rec", "redirected.rec"] {
        assert_has(&site.run(&["replay", file], 0), &["ticks 1 to 4"]);
    }
}

#[tokio::test]
async fn a_conversion_replaces_no_side_file_unasked_and_a_refused_one_writes_none() {
    let site = Site::new();
    let served = site.serve(&[]);
    let mut session = open_fight(&served.client().await, "match", false).await;
    play(&mut session, 320).await;
    site.run(&["save", "recording", "match", "m.rec"], 0);
    let convert = |flags: &[&str], status| {
        site.run(&[&["replay", "m.rec", "--to-scenario", "case/x.yaml"], flags].concat(), status)
    };
    let count = || fs::read_dir(site.path("case")).unwrap().count();
    let (scenario, start) = (site.path("case/x.yaml"), site.path("case/x-start.snapshot"));
    fs::create_dir(site.path("case")).unwrap();

    for (path, words) in [(&scenario, "is not a scenario"), (&start, "is not a snapshot")] {
        fs::write(path, "mine").unwrap();
        assert_has(&convert(&[], 2), &[words]);
        assert_eq!(count(), 1);
        assert_has(&convert(&["--force"], 2), &[words]);
        assert_eq!((fs::read_to_string(path).unwrap().as_str(), count()), ("mine", 1));
        fs::remove_file(path).unwrap();
    }

    site.run(&["save", "snapshot", "match", &start], 0);
    let saved = fs::read(&start).unwrap();
    assert_has(&convert(&[], 2), &["x-start.snapshot", "--force"]);
    assert!(fs::read(&start).unwrap() == saved && count() == 1);
    convert(&["--force"], 0);
    assert_has(&site.run(&["run", "case"], 0), &["1 passed"]);
}

#[tokio::test]
async fn without_a_folder_it_is_refused_and_with_a_broken_one_play_goes_on() {
    let recorded = || Open { record: true, ..open("match") };
    let served = Served::start(&[]);
    let refused = refusal(served.client().await.open(recorded()).await);
    assert_eq!((refused.code(), refused.field.as_str()), (RefusalCode::Unexpected, "record"));

    let site = Site::new();
    fs::write(site.path("tapes"), "a file").unwrap();
    let served = site.serve(&[]);
    let mut session = served.client().await.open(recorded()).await.unwrap();
    play(&mut session, 20).await;
    served.until_metric("recording_failures_total", 1.0).await;
}

#[test]
fn the_runner_records_across_a_restart_of_a_service_with_a_tuning_of_its_own() {
    let site = Site::new();
    fs::write(site.path("tuning.yaml"), "body: {run_speed_cm_s: 30}").unwrap();
    let scenario =
        "level: {shapes: [{id: floor, box: {min: [-900, -900, -9], max: [900, 900, 0]}}]}
actors: [{id: hero}]
steps: [{input: {hero: {move: [1, 0, 0]}}, ticks: 400}]";
    fs::write(site.path("s.yaml"), scenario).unwrap();
    let flags = ["--store", &site.path("store"), "--tuning", &site.path("tuning.yaml")];
    let served = site.serve(&flags);
    let mut runner = defilade();
    runner.current_dir(site.0.path()).stdout(Stdio::piped()).stderr(Stdio::null());
    runner.args(["run", "s.yaml", "--json", "--record", "m.rec", "--endpoint", &site.endpoint()]);
    let mut runner = runner.spawn().unwrap();
    // The runner cannot get far ahead of the reader of its output.
    let mut lines = BufReader::new(runner.stdout.take().unwrap()).lines();
    assert_eq!(lines.by_ref().take(50).count(), 50);
    drop(served);
    let served = site.serve(&flags);
    assert_eq!(lines.count(), 350);
    assert!(runner.wait().unwrap().success());
    assert_has(&served.log(), &["session resumed"]);

    assert_has(&site.run(&["replay", "m.rec"], 0), &["ticks 1 to 400"]);
    site.run(&["replay", "m.rec", "--to-scenario", "made.yaml"], 0);
    site.run(&["run", "made.yaml"], 0);
}
