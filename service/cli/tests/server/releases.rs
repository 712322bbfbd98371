//! What each release has stored goes on in this one. `docs/formats.md` describes `tests/releases`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use defilade_scenario::run::Runner;
use defilade_scenario::{Host, Scenario};
use defilade_sdk::v1::{MovementMode, Multiplayer, Open, Traces};
use defilade_sdk::{Client, Session};
use rustix::process::Signal;

use crate::resume::{Site, TOKEN, entries};
use crate::support::{Served, defilade};

const RELEASES: &str = "../../tests/releases";

/// A scenario whose last step must hold after a restore, and the files that a release has stored
/// just before that step.
struct Moment {
    path: PathBuf,
    name: String,
    scenario: Scenario,
}

impl Moment {
    fn all_of(release: &Path) -> Vec<Self> {
        let mut paths = entries(release);
        paths.retain(|path| path.extension().is_some_and(|it| it == "yaml"));
        assert!(!paths.is_empty(), "{} has no scenario", release.display());
        paths.into_iter().map(Self::load).collect()
    }

    fn load(path: PathBuf) -> Self {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let mut scenario = Scenario::load(&path).unwrap();
        match name.starts_with("engine-") {
            true => scenario.set_modes(Traces::Engine, MovementMode::Engine),
            false => scenario.set_modes(Traces::Hosted, MovementMode::Hosted),
        }
        Self { path, name, scenario }
    }

    /// A scenario file cannot say that players may join.
    fn multiplayer(&self) -> Option<Multiplayer> {
        let terms = Multiplayer { tick_rate: 30, reveal_enemies: true, ..Multiplayer::default() };
        self.name.starts_with("players-").then_some(terms)
    }

    fn file(&self, extension: &str) -> PathBuf {
        self.path.with_extension(extension)
    }

    async fn play(&self, host: &mut Host, steps: std::ops::Range<usize>) {
        let mut runner = Runner::new(&self.scenario, ());
        runner.play_steps(host, steps).await.unwrap();
        let failures: Vec<_> =
            runner.failures().iter().flat_map(|it| it.lines(&self.scenario)).collect();
        assert!(failures.is_empty(), "{}", failures.join("\n"));
    }

    async fn play_last_step(&self, client: &Client, session: Session) {
        if self.multiplayer().is_some() {
            client.issue_ticket(session.id(), "hero", 0.0).await.unwrap();
        }
        let (scenario, count) = (&self.scenario, self.scenario.step_count());
        let mut host = Host::attach(session, scenario.opening(), scenario.meshes()).unwrap();
        self.play(&mut host, count - 1..count).await;
    }
}

fn releases() -> Vec<PathBuf> {
    let releases = entries(&Path::new(RELEASES).canonicalize().unwrap());
    assert!(!releases.is_empty());
    releases
}

fn copy_folder(from: &Path, to: &Path) {
    assert!(Command::new("cp").arg("-R").args([from, to]).status().unwrap().success());
}

#[tokio::test]
async fn the_snapshots_of_all_releases_open_and_play_on() {
    let served = Served::start(&[]);
    let client = served.client().await;
    for moment in releases().iter().flat_map(|release| Moment::all_of(release)) {
        moment.scenario.meshes().upload(&client).await.unwrap();
        let snapshot = fs::read(moment.file("snapshot")).unwrap();
        let client_info =
            defilade_scenario::Engine::open_for_service(moment.scenario.opening().clone()).client;
        let open = Open { snapshot, client: client_info, ..Open::default() };
        moment.play_last_step(&client, client.open(open).await.unwrap()).await;
    }
}

#[tokio::test]
async fn the_stores_of_all_releases_open_and_their_matches_play_on() {
    for release in releases() {
        let site = Site::new();
        copy_folder(&release.join("store"), &site.store());
        let mut served = site.serve(&[]);
        let client = served.client().await;
        let moments = Moment::all_of(&release);
        for moment in &moments {
            moment
                .play_last_step(&client, client.take_over(&moment.name, TOKEN).await.unwrap())
                .await;
        }

        // What this release has written over the older layout must open too.
        served.signal(Signal::TERM);
        served.exit().await;
        let served = site.serve(&[]);
        for moment in &moments {
            served.client().await.take_over(&moment.name, TOKEN).await.unwrap();
        }
    }
}

#[test]
fn the_scenarios_and_recordings_of_all_releases_play_to_their_ends() {
    let run = |arguments: &[&Path]| {
        let output = defilade().args(arguments).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (output.status.code(), text)
    };
    let folder = tempfile::tempdir().unwrap();
    for (index, moment) in releases().iter().flat_map(|it| Moment::all_of(it)).enumerate() {
        let (status, text) = run(&["run".as_ref(), &moment.path]);
        assert_eq!(status, Some(0), "{text}");

        let recording = moment.file("rec");
        let replay = ["replay".as_ref(), recording.as_path(), "--keep-going".as_ref()];
        let (status, text) = run(&replay);
        if !text.contains("recorded under rules version") {
            assert!(status == Some(0) && text.contains("play as recorded"), "{text}");
        }
        if moment.scenario.opening().traces() == Traces::Engine {
            assert!(status == Some(0) || text.contains("cannot be played on"), "{text}");
            continue;
        }
        let made = folder.path().join(format!("{index}.yaml"));
        let (status, text) = run(&[&replay[..], &["--to-scenario".as_ref(), &made]].concat());
        assert_eq!(status, Some(0), "{text}");
        let scenario = fs::read_to_string(made).unwrap();
        assert!(!scenario.contains("Left out"), "{}: something was refused", moment.name);
    }
}

/// Has the released binary in `RELEASE_BINARY` store the moments of its folder.
#[tokio::test]
#[ignore = "it writes fixtures, once for each release"]
async fn capture_a_release() {
    let binary = env::var("RELEASE_BINARY").expect("RELEASE_BINARY names the binary");
    let version = Command::new(&binary).arg("--version").output().unwrap().stdout;
    let version = String::from_utf8(version).unwrap();
    let release = Path::new(RELEASES).join(version.split_whitespace().last().unwrap());
    assert!(!release.join("store").exists(), "a release is captured only once");

    let site = Site::new();
    let recordings = site.0.path().join("recordings");
    let own = site.command(&["--recordings", recordings.to_str().unwrap()]);
    let mut command = Command::new(binary);
    command.args(own.get_args()).envs(own.get_envs().filter_map(|(name, it)| Some((name, it?))));
    let mut served = Served::spawn(&mut command);
    let (client, moments) = (served.client().await, Moment::all_of(&release));
    let mut hosts = Vec::new();
    for moment in &moments {
        let (session_id, resume_token) = (moment.name.clone(), TOKEN.to_owned());
        let open = Open {
            session_id,
            resume_token,
            record: true,
            multiplayer: moment.multiplayer(),
            ..moment.scenario.opening().clone()
        };
        let mut host = Host::open(&client, open, moment.scenario.meshes()).await.unwrap();
        moment.play(&mut host, 0..moment.scenario.step_count() - 1).await;
        let exported = client.export_snapshot(&moment.name).await.unwrap();
        fs::write(moment.file("snapshot"), exported.snapshot).unwrap();
        hosts.push(host);
    }
    // The shutdown ends the recordings, and writes a last checkpoint of each match.
    served.signal(Signal::TERM);
    served.exit().await;
    copy_folder(&site.store(), &release.join("store"));
    for moment in &moments {
        let is_its =
            |path: &PathBuf| path.to_str().unwrap().ends_with(&format!("Z-{}.rec", moment.name));
        fs::copy(entries(&recordings).into_iter().find(is_its).unwrap(), moment.file("rec"))
            .unwrap();
    }
}
