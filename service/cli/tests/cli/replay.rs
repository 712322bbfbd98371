//! `defilade run --record` and `defilade replay`.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use defilade_sdk::v1::{PlayRequest, play_request};
use defilade_session::RULES_VERSION;
use defilade_session::recording::{Log, Recording, Writer};
use prost::Message;
use walkdir::WalkDir;

use crate::support::{Folder, MODES, WALL, acceptance_folders, on_a_floor};

pub(crate) fn checkout(path: &str) -> String {
    format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))
}

fn recorded(scenario: &str, flags: &[&str]) -> Folder {
    let folder = Folder::new().with("s.yaml", scenario);
    folder.run(&[&["run", "s.yaml", "--record", "m.rec"], flags].concat()).assert(0, &[]);
    folder
}

fn read(folder: &Folder, name: impl AsRef<Path>) -> Vec<u8> {
    fs::read(folder.path().join(name)).unwrap()
}

/// Every tick's hashes.
fn hashes(file: &[u8]) -> Vec<(Vec<u64>, Option<u64>)> {
    let mut recording = Recording::read(file).unwrap();
    let ticks = std::iter::from_fn(|| recording.next_tick().unwrap());
    ticks.map(|tick| (tick.reply_hashes, tick.state_hash)).collect()
}

/// The paths within `directory` of the recordings beneath it.
fn recordings(directory: &Path) -> Vec<PathBuf> {
    let files = WalkDir::new(directory).into_iter().map(|entry| entry.unwrap().into_path());
    let files = files.filter(|path| path.extension().is_some_and(|it| it == "rec"));
    files.map(|path| path.strip_prefix(directory).unwrap().to_owned()).collect()
}

/// Records each scenario beneath `directory` and replays it into a scenario, whose own recording
/// must have the same hashes.
fn round_trip(directory: &str, flags: &[&str]) {
    let folder = Folder::new();
    let first = folder.run(&[&["run", directory, "--record", "first"], flags].concat());
    let names = recordings(&folder.path().join("first"));
    let all_passed = format!("{} passed, 0 failed", names.len());
    first.assert(0, &[&all_passed]);
    for name in &names {
        let (recording, scenario) = (Path::new("first").join(name), Path::new("made").join(name));
        let [recording, scenario] = [recording, scenario.with_extension("yaml")];
        let [recording, scenario] = [&recording, &scenario].map(|path| path.to_str().unwrap());
        folder.run(&["replay", recording, "--to-scenario", scenario]).assert(0, &["as recorded"]);
    }
    folder.run(&["run", "made", "--record", "second"]).assert(0, &[&all_passed]);
    for name in &names {
        let [first, second] = ["first", "second"].map(|it| read(&folder, Path::new(it).join(name)));
        assert!(hashes(&first) == hashes(&second), "{} plays differently", name.display());
    }
}

fn replay_with_engine_traces(directory: &str) {
    let folder = Folder::new();
    folder.run(&["run", directory, "--traces", "engine", "--record", "."]).assert(0, &[]);
    let names = recordings(folder.path());
    assert!(names.len() > 10);
    for name in names {
        folder.run(&["replay", name.to_str().unwrap()]).assert(0, &["as recorded"]);
    }
}

#[test]
fn a_scenario_records_replays_and_plays_the_same_as_a_scenario_again() {
    round_trip(&checkout("tests/scenarios/weapons"), &[]);
}

#[test]
fn so_does_a_match_whose_bodies_the_engine_moved() {
    round_trip(&checkout("tests/scenarios/core"), &["--movement", "engine"]);
}

#[test]
fn engine_traces_record_and_replay() {
    replay_with_engine_traces(&checkout("tests/scenarios/core"));
    let folder = recorded(WALL, &["--traces", "engine"]);
    folder.run(&["replay", "m.rec", "--to-scenario"]).assert(2, &["it has engine traces"]);
}

#[test]
#[ignore = "takes minutes"]
fn long_every_scenario_records_replays_and_plays_the_same_again() {
    round_trip(&checkout("tests/scenarios"), &[]);
    for folder in acceptance_folders() {
        round_trip(&checkout(&folder), &[]);
    }
}

#[test]
#[ignore = "takes minutes"]
fn long_every_scenario_records_and_replays_with_an_engine() {
    round_trip(&checkout("tests/scenarios"), &["--movement", "engine"]);
    replay_with_engine_traces(&checkout("tests/scenarios"));
}

#[test]
fn a_made_scenario_reads_like_a_written_one_and_fails_when_the_play_changes() {
    let folder = recorded(WALL, &[]);
    let made = folder.run(&["replay", "m.rec", "--to-scenario"]);
    made.assert(
        0,
        &[
            "{id: wall, box: {min: [180, -400, 0], max: [220, 400, 260]}}",
            "tuning: {body: {cover_speed_cm_s: 150}}",
            "  - input: {hero: {cover: true}}\n",
            "do: [{remove_shape: wall}]",
            "hero.cover.phase: cover",
            "{kind: damage, actor: hero, count: 1}",
        ],
    );
    let folder = folder.with("same.yaml", &made.stdout);
    folder.run(&["run", "same.yaml"]).assert(0, &[]);
    let folder = folder.with("edited.yaml", made.stdout.replace("[180, -400", "[190, -400"));
    folder.run(&["run", "edited.yaml"]).assert(1, &["hero.position"]);
}

#[test]
fn awkward_names_and_numbers_come_through() {
    let scenario = r#"
tick_rate: 59.94
seed: 18446744073709551615
actors:
  - {id: "null", team: "true", position: [1e-9, 0.1, 1e5], cover_target: false}
  - {id: "a.b: #c, {d}\n\u0085é", team: "007", weapons: []}
steps:
  - do: [{set_team: {actor: "null", team: ""}}]
    input: {"null": [{fire: true, camera: [0, 0, 1]}, {fire: false, camera: null}]}
  - {dt: 0}
  - {dt: 3, ticks: 2}
"#;
    round_trip(Folder::new().with("s.yaml", scenario).path().to_str().unwrap(), &[]);
}

#[test]
fn a_match_that_fails_its_checks_is_recorded_too() {
    let folder = Folder::new().with("s.yaml", on_a_floor("{ticks: 3, expect: {hero.health: 1}}"));
    folder.run(&["run", "s.yaml", "--record", "m.rec"]).assert(1, &[]);
    folder.run(&["replay", "m.rec"]).assert(0, &["ticks 1 to 3"]);
}

#[test]
fn several_scenarios_get_a_file_each_and_no_other_file_is_replaced() {
    let folder = Folder::new().with("a/s.yaml", WALL).with("b/s.yaml", WALL);
    folder.run(&["run", "a/s.yaml", "b/s.yaml", "--record", "all"]).assert(0, &[]);
    let mut names = recordings(&folder.path().join("all"));
    names.sort();
    assert_eq!(names, ["s.2.rec", "s.rec"].map(PathBuf::from));

    folder.run(&["run", "--record", "a/s.yaml", "b/s.yaml"]).assert(2, &["is not a recording"]);
    assert_eq!(read(&folder, "a/s.yaml"), WALL.as_bytes());
    let onto_itself = ["replay", "all/s.rec", "--to-scenario", "all/s.rec"];
    folder.run(&onto_itself).assert(2, &["is not a scenario"]);
    let onto = |file| folder.run(&["replay", "all/s.rec", "--to-scenario", file]);
    onto("a/s.yaml").assert(2, &["is not a scenario made from a recording"]);
    for _ in 0..2 {
        onto("made.yaml").assert(0, &["wrote made.yaml"]);
    }
    folder.run(&["replay", "all/s.rec"]).assert(0, &[]);
}

/// A sound file of the same messages, in which one reply was another.
pub(crate) fn with_other_reply(file: &[u8], number: u64) -> Writer<Cursor<Vec<u8>>> {
    let mut recording = Recording::read(file).unwrap();
    let mut writer = Writer::new(Cursor::new(Vec::new())).unwrap();
    writer.start(recording.snapshot().to_vec(), None).unwrap();
    while let Some(tick) = recording.next_tick().unwrap() {
        let (request, mut log) = (play_request::Kind::Tick(tick.tick), Log::default());
        log.request(&PlayRequest { kind: Some(request) }.encode_to_vec(), &[]);
        log.reply(tick.reply_hashes[0] ^ u64::from(tick.number == number));
        for (answers, &hash) in tick.answers.into_iter().zip(&tick.reply_hashes[1..]) {
            let request = play_request::Kind::Answers(answers);
            log.request(&PlayRequest { kind: Some(request) }.encode_to_vec(), &[]);
            log.reply(hash);
        }
        writer.append(&log).unwrap();
    }
    writer
}

#[test]
fn the_exit_status_tells_a_difference_from_damage_and_from_a_crash() {
    let folder = recorded(WALL, &[]);
    let sound = read(&folder, "m.rec");
    let differing = with_other_reply(&sound, 40).finish().unwrap().into_inner();
    let crashed = with_other_reply(&sound, 0).file().get_ref().clone();
    let mut altered = sound.clone();
    altered[sound.len() / 2] ^= 0x10;
    for (file, status, words) in [
        (&sound[..], 0, "ticks 1 to 63 (1.1 s) play as recorded"),
        (&differing, 1, "tick 40, which begins at 0.650 s, differs"),
        (&differing[..differing.len() - 1], 2, "has lost its end"),
        (&crashed[..crashed.len() - 1], 0, "cut short"),
        (&crashed[..crashed.len() - 1], 0, "ticks 1 to 62"),
        (&altered, 2, "x.rec: it is damaged at byte"),
        (WALL.as_bytes(), 2, "not a recording"),
        (&[], 2, "not a recording"),
    ] {
        Folder::new().with("x.rec", file).run(&["replay", "x.rec"]).assert(status, &[words]);
    }
    folder.run(&["replay", "absent.rec"]).assert(2, &["absent.rec"]);

    let folder = folder.with("x.rec", differing);
    folder.run(&["replay", "x.rec", "--to-scenario", "x.yaml"]).assert(1, &["tick 40"]);
    assert!(!folder.path().join("x.yaml").exists());
}

#[test]
fn a_recording_that_differs_can_be_played_to_its_end_and_made_a_scenario() {
    let folder = recorded(WALL, &[]);
    let differing = with_other_reply(&read(&folder, "m.rec"), 40).finish().unwrap().into_inner();
    let folder = folder.with("x.rec", differing);
    let report = ["ticks 1 to 63 (1.1 s) play to the end, but tick 40"];

    folder.run(&["replay", "x.rec", "--keep-going"]).assert(0, &report);
    folder.run(&["replay", "x.rec", "--keep-going", "--to-scenario", "x.yaml"]).assert(0, &report);

    assert_eq!(folder.run(&["run", "x.yaml", "--json"]).assert(0, &[]).json_lines().len(), 63);
    folder.run(&["replay", "m.rec", "--keep-going"]).assert(0, &["play as recorded"]);
}

#[test]
fn with_engine_traces_other_probes_end_the_play_and_the_rest_is_printed() {
    let folder = recorded(WALL, &["--traces", "engine"]);
    let differing = with_other_reply(&read(&folder, "m.rec"), 10).finish().unwrap().into_inner();

    let replayed = folder.with("x.rec", differing).run(&["replay", "x.rec", "--keep-going"]);

    let words = ["FAIL x.rec: tick 10,", "only by their position", "tick 10: {dt: ", "tick 63: {"];
    replayed.assert(1, &words[..2]);
    assert!(words.iter().all(|it| replayed.stdout.contains(it)), "{}", replayed.stdout);
    assert!(replayed.stdout.contains("fire: true") && !replayed.stdout.contains("tick 9:"));
    assert!(replayed.stdout.contains("{handle: 1, "), "{}", replayed.stdout);
}

#[test]
fn a_tuning_shows_what_it_would_have_changed() {
    let stronger = "weapons: {rifle: {primary: {BaseDamage: 500}}}";
    for mode in MODES {
        let folder = recorded(WALL, mode)
            .with("stronger.yaml", stronger)
            .with("idle.yaml", "cover: {CornerTurnHoldTime: 0.77}")
            .with("bad.yaml", "cover:\n  CornerTurnHoldTim: 1");
        let with = |tuning| folder.run(&["replay", "m.rec", "--tuning", tuning]);
        let changed =
            ["from tick 63", "rival.health: ", " -> 0\n", "state_changed of rival (0 -> 1)"];
        with("stronger.yaml").assert(1, &changed);
        with("idle.yaml").assert(0, &["idle.yaml changes nothing in this match"]);
        with("bad.yaml").assert(2, &["bad.yaml:2", "CornerTurnHoldTime"]);
    }
}

#[test]
fn a_comparison_ends_where_the_engine_would_have_been_asked_something_else() {
    let folder = recorded(WALL, &["--traces", "engine"])
        .with("short.yaml", "weapons: {rifle: {primary: {MaxRange: 300}}}");
    folder.run(&["replay", "m.rec", "--tuning", "short.yaml"]).assert(1, &["ends at tick"]);
}

#[test]
fn a_body_or_a_snapshot_in_the_wrong_place_is_an_error() {
    let body = on_a_floor("input: {hero: {body: {grounded: true}}}");
    let folder = Folder::new()
        .with("body.yaml", body)
        .with("both.yaml", "snapshot: body.yaml\nseed: 1\nsteps: [{}]")
        .with("other.yaml", "snapshot: body.yaml\nsteps: [{}]");
    folder.run(&["run", "body.yaml"]).assert(2, &["body.yaml:5", "unless `scripted` is true"]);
    folder.run(&["run", "both.yaml"]).assert(2, &["both.yaml:2", "the snapshot has this already"]);
    folder.run(&["run", "other.yaml"]).assert(2, &["other.yaml:1", "not a Defilade snapshot"]);
}

/// Each release's rules leave a recording here. None is ever changed after its release.
#[test]
fn the_recordings_of_all_releases_open() {
    let fixtures = PathBuf::from(checkout("service/cli/tests/cli/fixtures"));
    let newest = fixtures.join(format!("rules-{RULES_VERSION}.rec"));
    let folder = Folder::new();
    if std::env::var_os("UPDATE_FIXTURES").is_some() {
        let scenario = fixtures.join("recorded.yaml");
        let [scenario, newest] = [&scenario, &newest].map(|path| path.to_str().unwrap());
        folder.run(&["run", scenario, "--record", newest]).assert(0, &[]);
    }
    let replayed = folder.run(&["replay", newest.to_str().unwrap()]);
    let advice = "if the rules are meant to play differently, set UPDATE_FIXTURES=1, and raise \
                  RULES_VERSION first if that version has been released";
    assert_eq!(replayed.status, Some(0), "{replayed:?}: {advice}");
    for older in recordings(&fixtures).iter().map(|name| fixtures.join(name)) {
        let replayed = folder.run(&["replay", older.to_str().unwrap(), "--keep-going"]);
        replayed.assert(0, &["ticks 1 to 40 (2.0 s) play"]);
        assert_eq!(replayed.stderr.contains("recorded under rules version"), older != newest);
    }
}

#[test]
fn json_has_the_ticks_that_run_printed() {
    let folder = Folder::new().with("s.yaml", WALL);
    let mut played = folder.run(&["run", "s.yaml", "--json", "--record", "m.rec"]).json_lines();
    played.iter_mut().for_each(|tick| tick["step"] = 0.into());
    let replay = |flags: &[&str]| folder.run(&[&["replay", "m.rec", "--json"], flags].concat());

    assert_eq!(replay(&[]).assert(0, &["ticks 1 to 63"]).json_lines(), played);
    for range in [["--from", "31", "--until", "45"], ["--from", "0.5s", "--until", "750ms"]] {
        assert_eq!(replay(&range).assert(0, &["ticks 31 to 45"]).json_lines(), played[30..45]);
    }
    replay(&["--from", "2s"]).assert(2, &["it ends before 2 s; it has ticks 1 to 63"]);
    replay(&["--from", "40", "--until", "30"]).assert(2, &["ends before it begins"]);
    replay(&["--from", "1.5"]).assert(2, &["a time such as 90s"]);
    replay(&["--to-scenario"]).assert(2, &["cannot be used with"]);

    let differing = with_other_reply(&read(&folder, "m.rec"), 40).finish().unwrap().into_inner();
    let stopped = folder.with("x.rec", differing).run(&["replay", "x.rec", "--json"]);
    assert_eq!(stopped.assert(1, &["tick 40"]).json_lines(), played[..39]);
}

#[test]
fn a_part_of_a_recording_becomes_a_scenario() {
    for flags in &MODES[..2] {
        let folder = recorded(WALL, flags);
        let convert = ["replay", "m.rec", "--to-scenario", "part.yaml", "--from", "20"];
        folder.run(&[&convert[..], &["--until", "62"]].concat()).assert(0, &["ticks 20 to 62"]);

        let whole = folder.run(&["replay", "m.rec", "--json"]).json_lines();
        let part = folder.run(&["run", "part.yaml", "--json"]).assert(0, &[]).json_lines();
        assert_eq!(part.len(), 43);
        for (made, recorded) in part.iter().zip(&whole[19..]) {
            assert!(["tick", "actors", "events"].iter().all(|key| made[key] == recorded[key]));
        }
    }
}

/// The most memory that a command has held, in KiB.
#[cfg(target_os = "linux")]
fn peak_kib(folder: &Folder, arguments: &[&str]) -> u64 {
    let mut command = crate::binary::defilade();
    command.current_dir(folder.path()).args(arguments).stderr(std::process::Stdio::null());
    let (mut child, mut peak) = (command.spawn().unwrap(), 0);
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let figure = status.split("VmHWM:").nth(1).and_then(|it| it.split_whitespace().next());
        peak = figure.map_or(peak, |figure| figure.parse().unwrap());
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    assert!(child.wait().unwrap().success());
    peak
}

#[test]
#[cfg(target_os = "linux")]
fn making_a_scenario_takes_no_more_memory_for_a_longer_match() {
    let actors = (0..16).map(|it| format!("{{id: a{it}, position: [0, {}, 0]}}", it * 150));
    let moves = (0..16).map(|it| format!("a{it}: {{move: [1, 0, 0]}}"));
    let scenario = format!(
        "level: {{shapes: [{{id: floor, box: {{min: [-9000, -9000, -20], max: [9000, 9000, 0]}}}}]}}
actors: [{}]
steps: [{{input: {{{}}}, ticks: 180}}]",
        actors.collect::<Vec<_>>().join(", "),
        moves.collect::<Vec<_>>().join(", "),
    );
    let folder = recorded(&scenario, &["--movement", "engine"]);
    let [short, long] = ["30", "180"].map(|until| {
        peak_kib(
            &folder,
            &["replay", "m.rec", "--to-scenario", "x.yaml", "--force", "--until", until],
        )
    });
    // To hold the steps of the further 150 ticks would take over 6 MiB.
    assert!(long < short + 2048, "{short} KiB for 30 ticks, and {long} KiB for 180");
}
